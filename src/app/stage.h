// A game's view, kept in step with a run. Play, the replay viewer and the launcher's live card
// each show their run on one.
#pragma once

#include "app/shell.h"
#include "run/clock.h"

typedef struct {
    Shell *shell;
    const Game *game;
    Speaker *speaker;
    bool preview;
    bool has_menus, is_played, is_shared;
    Arena arena;
    void *view;
    Feed feed;
    void *previous, *current;
    Rect area;
    Phase phase;
    int ticks; // of every phase
    int phase_began;
    TickClock clock;
} Stage;

// A preview is silent.
void stage_open(Stage *stage, Shell *shell, const Game *game, bool preview);
void stage_close(Stage *stage);

// Shows the run as it stands, with nothing carried over from before.
void stage_begin(Stage *stage, Feed feed, Phase phase);

// Call it after each tick of the runner. In the other phases it just lets a tick of time pass.
void stage_tick(Stage *stage);

Scene stage_scene(const Stage *stage);
void stage_draw(Stage *stage);
