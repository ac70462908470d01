// Watching a replay: pause, speed, a timeline, and keeping a copy.
#pragma once

#include "app/stage.h"

typedef struct {
    Arena arena;
    Bytes file;
    GameReplay *opened;
    Stage stage;
    bool paused;
    int speed; // among those offered
    bool warned;
} Viewer;

// Copies the file. After a failure there is nothing to close. `map` is as for game_open_replay.
bool viewer_open(Viewer *viewer, Shell *shell, Bytes file, const char *source, const char *map,
                 Error *error);
void viewer_close(Viewer *viewer);

static inline bool viewer_is_open(const Viewer *viewer) {
    return viewer->opened;
}

void viewer_advance(Viewer *viewer, double seconds);

// Returns false once the player has left.
bool viewer_draw(Viewer *viewer);
