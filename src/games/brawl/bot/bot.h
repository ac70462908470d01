// A bot of any of the three strengths. They differ only in how soon they react, how well they aim
// and how often they think of the shield.
#pragma once

#include "games/brawl/rules/brawl.h"

enum {
    PATCH = 32,
    PATCH_COLUMNS = ISLAND_WIDTH / PATCH,
    PATCH_COUNT = PATCH_COLUMNS * (ISLAND_HEIGHT / PATCH),
    ROUTE_CAPACITY = 256,
};

// A way round the island's obstacles, by patches of ground.
typedef struct {
    bool is_surveyed;
    uint8_t tolls[PATCH_COUNT]; // for entering each; 0 where that cannot be done
    Vec2 goal;
    int length, gone;
    uint16_t patches[ROUTE_CAPACITY];
} Route;

// In route.c. The point to walk straight to, in order to reach the goal in the end.
Vec2 route_follow(Route *route, const Island *island, Vec2 from, Vec2 goal);

typedef struct {
    Rng rng;
    int round;
    Route route;
    Vec2 way;   // in which it walks until it thinks again
    Vec2 haunt; // where it looks for the others
    int wait;   // until it thinks again
    int foe;
    int watched; // ticks for which it has seen the foe
    float circling;
    float aim_error;
    float patience; // the charge at which it lets fly
    int judged_shot;
    int shielding;
    int inverted; // ticks for which its controls have been
    int habit;    // ticks for which it will go on pushing the wrong way round
} BrawlBot;

void brawl_bot_start(void *memory, uint64_t seed);
Command brawl_bot_think(void *memory, const void *observation, Given given);
