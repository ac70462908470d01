// Finding the way, on the map's grid.
#pragma once

#include "games/dungeon/rules/terrain.h"

enum { UNREACHED = UINT16_MAX, NO_CELL = -1 };

// Says whether a flood may spread from one cell to its neighbour.
typedef bool (*Spreads)(const void *context, const Cell *from, const Cell *to);

// How many steps each cell of a square window lies from the start.
typedef struct {
    const Map *map;
    Spreads spreads;
    const void *context;
    int side;                // of the window, in cells; at most 255
    uint16_t *steps, *queue; // each with room for the whole window
    int left, top;
} Flood;

void flood_fill(Flood *flood, int start, int most_steps);
int flood_steps(const Flood *flood, int cell);

// The neighbour from which the flood came, or NO_CELL.
int flood_back(const Flood *flood, int cell);

// Whether a body can step between neighbouring cells, as the doors and lifts are now.
bool ways_can_step(Terrain terrain, const Cell *from, const Cell *to);

// The open cell nearest to where the body stands, or NO_CELL.
int ways_cell_of(Terrain terrain, const Body *body);

// Whether it could walk straight there.
bool ways_is_clear(Terrain terrain, const Body *body, Vec2 to);

// Stands another body at the open place nearest to the point, if this one could walk straight there
// and back.
bool ways_find_footing(Terrain terrain, const Body *body, Vec2 point, Body *found);
