// What the two halves of the reader of text floors share.
#pragma once

#include "games/dungeon/map/statement.h"

typedef struct {
    Map *map;
    const Items *items;
    Patch *patches;
    int patch_count, edge_count;
    Statement style; // what the statements so far have left in force
    Statement said;
    Error *error;
} Reading;

typedef struct {
    const char *name;
    uint64_t keys;
    bool (*read)(Reading *reading); // NULL for a thing
    ThingKind kind;
    int variant;
} Verb;

enum { MAX_VERBS = 160 };

#define EFFECT_KEYS (KEY_BIT(MOVES) | KEY_BIT(STEP) | KEY_BIT(EXIT))

bool has_points(Reading *reading, int count);
Effect effect_of(const Statement *said);

// In plan_things.c. Returns how many there are.
int list_thing_verbs(Verb *verbs);
bool add_thing(Reading *reading, const Verb *verb);
