// A map of the player's own, in place of a game's built-in ones.
#pragma once

#include "sim/rules.h"

#define OUTSIDE_MAX_SIZE (64 * MIB)

enum { OUTSIDE_LABEL_CAPACITY = 240 };

// Saves and replays name their map by the first two. Both are zero for the built-in maps.
typedef struct {
    char label[OUTSIDE_LABEL_CAPACITY]; // FILE[:NAME], as it was given
    uint64_t hash;
    const void *content;
    uint64_t content_hash; // of the built-in content that the map was put into
} Outside;

#define FIELDS_OF_OUTSIDE(Type) \
    FIELD_STRING("map", Type, outside.label), FIELD_BITS("map_hash", Type, outside.hash)

bool outside_open(Outside *outside, Arena *arena, const Rules *rules, const char *label,
                  Error *error);

// Opens the map that the file `source` names, unless one is open already, and compares the two.
bool outside_match(Outside *outside, Arena *arena, const Rules *rules, const Outside *named,
                   const char *source, Error *error);
