// The steps of map_finish.
#pragma once

#include "games/dungeon/map/map.h"

typedef struct {
    Map *map;
    Arena *arena;   // the map's
    Arena *scratch; // released at the end
    int64_t budget; // of small steps, so that no file can take minutes
} Finishing;

// Returns false once the budget is spent.
static inline bool spend(Finishing *finishing, int64_t steps) {
    finishing->budget -= steps;
    return finishing->budget >= 0;
}

// Each returns false if it runs out of budget.
bool cut_tiles(Finishing *finishing);
bool list_tiles_by_block(Finishing *finishing);
bool list_lines_by_block(Finishing *finishing);
void place_things(Finishing *finishing);
bool lay_grid(Finishing *finishing);

// The left and right ends of the tile at this y.
static inline Vec2 tile_span(const Tile *tile, float y) {
    float share = clamp((y - tile->top) / (tile->bottom - tile->top), 0, 1);
    return vec2(lerp(tile->top_left, tile->bottom_left, share),
                lerp(tile->top_right, tile->bottom_right, share));
}
