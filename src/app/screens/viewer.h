// Watching a replay: its time, its speed and the seat that is shown.
#pragma once

#include "app/stage.h"

typedef enum {
    WISH_PAUSE, // or play
    WISH_STEP_BACK,
    WISH_STEP_ON,
    WISH_SKIP_BACK,
    WISH_SKIP_ON,
    WISH_SLOWER,
    WISH_FASTER,
    WISH_NEXT_SEAT,
    WISH_TAKE_OVER,
} Wish;

typedef enum { VIEWER_STAYS, VIEWER_LEAVES, VIEWER_TAKES_OVER } ViewerResult;

typedef struct {
    Arena arena;
    Bytes file;
    GameReplay *opened;
    Stage stage;
    bool paused;
    bool is_dragged;
    int doublings; // of the usual speed
    int wanted_seat;
    int seat; // NO_SEAT while nobody is in the game, and then the stage lies idle
    bool warned;
    bool is_barred; // from taking over, as that would end a shared game
    ViewerResult result;
} Viewer;

// Copies the file. After a failure there is nothing to close. `map` is as for game_open_replay.
bool viewer_open(Viewer *viewer, Shell *shell, Bytes file, const char *source, const char *map,
                 Error *error);
void viewer_close(Viewer *viewer);

static inline bool viewer_is_open(const Viewer *viewer) {
    return viewer->opened;
}

static inline const Runner *viewer_runner(const Viewer *viewer) {
    return playback_runner(viewer->opened->playback);
}

double viewer_speed(const Viewer *viewer);

// Whether it runs so fast that its sounds would be noise.
bool viewer_is_rushing(const Viewer *viewer);

// Whether several may sit in the game, each with a view of their own.
bool viewer_has_seats(const Viewer *viewer);

void viewer_seek(Viewer *viewer, int tick);
void viewer_grant(Viewer *viewer, Wish wish);
void viewer_advance(Viewer *viewer, double seconds);

// In viewer_controls.c. The first returns whether the control is one of the viewer's shortcuts.
bool viewer_take_press(Viewer *viewer, Control pressed);
ViewerResult viewer_draw(Viewer *viewer);
