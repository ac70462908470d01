// A pilot for Cosmic Horizon.
//
// It sees only what is on the field, changes its mind a few times a second as a person would, and
// holds the same keys. Each time it tries a handful of short flights in its head, and takes the
// one that promises the most.
#pragma once

#include "base/rng.h"
#include "sim/rules.h"

typedef struct {
    Rng rng;
    Vec2 heading;
    int ticks_flying; // left of the chosen flight
    int ticks_until_thought;
} CosmicBot;

void cosmic_bot_start(void *memory, uint64_t seed);
Command cosmic_bot_think(void *memory, const void *observation, Given given);
