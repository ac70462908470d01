// Turns overlapping shapes into a map's lines.
#pragma once

#include "games/dungeon/map/map.h"

enum { MAX_CORNERS = 48, MAX_SHAPES = 1024, MAX_SHAPE_EDGES = 4096 };

typedef struct {
    int count;
    Vec2 corners[MAX_CORNERS];
} Outline;

typedef struct {
    Outline outline;
    int sector;     // NO_SECTOR for solid rock
    Material walls; // round it, as seen from inside
    Material sides; // as seen from outside, where it stands above the floor; or MATERIAL_NONE
    Material face;  // the same, where it hangs below the ceiling
} Patch;

// Later patches cover earlier ones. Needs the map's sectors. Fails if they cross too often.
bool shapes_outline(Map *map, Arena *arena, const Patch *patches, int count);

// Twice its area: positive if it runs clockwise.
float outline_turning(const Outline *outline);
