// Where the bot goes when nothing is attacking it, and how it gets there.
#pragma once

#include "games/dungeon/rules/queries.h"

enum { BOT_WINDOW = 255, ROUTE_CAPACITY = 96, SHUNNED_CAPACITY = 64 };

typedef struct {
    int id; // of a thing that the floor holds, or below 0 for a part of the map
    Vec2 position;
    bool by_hand; // it must be faced and used
    bool is_trifle;
} Errand;

typedef struct {
    bool is_homeward; // it is making for the town on foot
    Errand errand;
    int spent;             // ticks on it
    int former, reversals; // the id of the errand before, and how often the two have swapped
    int until_planning;
    int route_count, route_next;
    int route[ROUTE_CAPACITY]; // cells
    Vec2 checkpoint;
    int walked;             // ticks
    int stuck;              // checkpoints in a row
    int careful, wriggling; // ticks left
    float wriggle;
    int aimless; // ticks since it last had an errand that it could reach
    int whim;    // picks the sector that it roams towards when it has nothing to do
    int shunned_count;
    int shunned[SHUNNED_CAPACITY]; // errands that came to nothing
    uint16_t steps[BOT_WINDOW * BOT_WINDOW], queue[BOT_WINDOW * BOT_WINDOW];
} Errands;

// What it wants to do with its feet, its eyes and its hand.
typedef struct {
    Vec2 way; // on the map
    Vec2 look_at;
    bool uses;
} Intent;

Intent errands_pursue(Errands *errands, Locale locale, const Sight *sight, SkillLine line,
                      Rng *rng);
