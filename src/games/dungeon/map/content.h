// All that the dungeon's rules, bot and view read and never change.
#pragma once

#include "games/dungeon/map/bestiary.h"
#include "games/dungeon/map/map.h"
#include "sim/rules.h"

enum { MAX_FLOORS = 10 };

typedef struct {
    Items items;
    Bestiary bestiary;
    bool outside; // its one floor is a map of the player's, and there is no town or story
    int floor_count;
    Map floors[MAX_FLOORS]; // from the top down
} Content;

// For the Rules table.
uint64_t content_load_tables(void *block);
uint64_t content_load(void *block, Arena *arena);
bool content_load_map(void *block, Arena *arena, MapFile file, uint64_t *hash, Error *error);

// In check.c.
MapVerdict content_check_map(MapFile file, Json *json, Error *error);

// The error for a map's first problem, in the file's own coordinates.
void describe_problem(const Map *map, const Problem *problem, const char *source, bool from_wad,
                      Error *error);
