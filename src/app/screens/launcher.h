// The arcade front: a card for each game. The one in focus is played live by its bot.
#pragma once

#include "app/stage.h"
#include "gfx/atlas.h"
#include "net/session.h"

typedef struct {
    Shell *shell;
    Arena arena;
    Texture *hall;
    Texture *stills[MAX_GAMES];
    Atlas atlas;
    const Game *focused; // NULL while the focus is on a button
    const Game *described;
    double focused_for;
    Stage stage;
    Session session;
    const void *tuning;
} Launcher;

typedef enum { LAUNCH_NOTHING, LAUNCH_GAME, LAUNCH_REPLAYS, LAUNCH_OPTIONS, LAUNCH_QUIT } Launch;

// `first` is the card that starts in focus.
void launcher_open(Launcher *launcher, Shell *shell, const Game *first);
void launcher_close(Launcher *launcher);
void launcher_advance(Launcher *launcher, double seconds);

// LAUNCH_GAME means the focused one.
Launch launcher_draw(Launcher *launcher);
