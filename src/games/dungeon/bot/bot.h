// A player for the dungeon. It knows the floors' layout, and learns the rest by looking.
#pragma once

#include "games/dungeon/bot/errands.h"

typedef struct {
    Rng rng;
    int waited; // ticks, in town
    int place;
    Errands errands;

    int foe; // the id of the monster in hand
    int foe_health;
    int stalemate; // ticks since that last changed
    int spared;    // the id of one that it cannot get at
    int warned_by; // the id of the monster whose warning it has last seen
    bool heeds;    // that warning: it misses some
} DungeonBot;

void dungeon_bot_start(void *bot, uint64_t seed);
Command dungeon_bot_think(void *bot, const void *observation, Given given);
