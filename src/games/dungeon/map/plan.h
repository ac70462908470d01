// The text format of floors, which docs/dungeon-maps.md describes.
//
// Its shapes are laid one over another like paint, and the lines are found where they meet.
#pragma once

#include "games/dungeon/map/map.h"

#define PLAN_MAX_SIZE (256 * KIB)

// Whether the file opens as a floor does.
bool plan_is_one(Bytes file);

// Reads and finishes a map. It may still have problems.
bool plan_read(Map *map, Arena *arena, const Items *items, Bytes file, const char *source,
               Error *error);
