// A player for Top-Down RPG.
//
// It looks at the screen a few times a second, as a person would, and guesses where each enemy is
// going from how it is moving and from its warnings. It swings at whatever is in reach, and
// otherwise takes the step that leads towards its goal with the least danger.
#pragma once

#include "base/rng.h"
#include "sim/rules.h"

typedef struct {
    Rng rng;
    Command command;
    int ticks_until_thought;
    int exit;       // the way that it will leave this level
    int exit_level; // for which that was chosen
    int progress;   // anything that changes when the run moves on
    int stalled;    // ticks since it last did
    Vec2 elsewhere;
} RpgBot;

void rpg_bot_start(void *memory, uint64_t seed);
Command rpg_bot_think(void *memory, const void *observation, Given given);
