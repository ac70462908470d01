// A visitor to the Loot Lab, who strikes whatever is nearest and picks up what comes out.
#pragma once

#include "sim/rules.h"

typedef struct {
    Vec2 way;
    int ticks_until_thought;
} LabBot;

void lab_bot_start(void *memory, uint64_t seed);
Command lab_bot_think(void *memory, const void *observation, Given given);
