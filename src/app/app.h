// The windowed program: which screen is showing, and where events and time go.
#pragma once

#include "app/coop.h"
#include "app/screens/launcher.h"
#include "app/screens/options.h"
#include "app/screens/replays.h"
#include "app/screens/saves.h"
#include "app/screens/viewer.h"

// Over the launcher or the game. The options can lie over the pause menu.
typedef enum {
    MENU_NONE,
    MENU_OPTIONS,
    MENU_SCORES,
    MENU_CREDITS,
    MENU_REPLAYS,
    MENU_SAVE,
    MENU_LOAD,
    MENU_COOP,
} Menu;

typedef struct {
    Shell *shell;
    Tuner *tuner;
    PlayDesc wanted; // by the command line; its game may be NULL

    // One of the first two is open. The viewer hides it while it is open too.
    Launcher launcher;
    Play play;
    Viewer viewer;
    Coop *coop;

    bool paused;
    Phrase pause_reason;
    Menu menu;
    Options options;
    SaveMenu saving;
    ReplayMenu replays;

    bool unfocused;
    bool pointer_locked;
    bool was_looking; // with the mouse, in the last frame
    bool quitting;
    bool failed; // a file that was asked for could not be written
    double now;
    bool disturbed;     // by an event, since the last frame
    int frames_to_draw; // before a still picture may be left as it is
} App;

// Opens the wanted game, or else the launcher.
void app_open(App *app, Shell *shell, Tuner *tuner, PlayDesc wanted, CoopDesc coop);
void app_close(App *app);

void app_open_launcher(App *app, const Game *first);
bool app_watch(App *app, Bytes replay, const char *source, const char *map, Error *error);
void app_pause(App *app, const char *reason);
void app_resume(App *app);

// In app_requests.c.
void app_grant(App *app, Request request);

// In app_events.c.
void app_handle(App *app, PlatformEvent event);

// Pauses a contest that begins without the pad of one of its seats.
void app_name_missing_pads(App *app);

FrameResult app_frame(App *app, double now);
