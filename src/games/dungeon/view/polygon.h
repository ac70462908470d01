// Convex polygons, cut by straight lines.
#pragma once

#include "games/dungeon/map/map.h"

enum { POLYGON_CAPACITY = 32 };

typedef struct {
    int count;
    Vec2 corners[POLYGON_CAPACITY];
} Polygon;

// Clockwise from its top left.
Polygon polygon_of_tile(const Tile *tile);

// Keeps what lies within a clockwise outline. Each of its sides may add a corner.
void polygon_cut(Polygon *polygon, const Vec2 *outline, int count);

// Shortens a segment in the same way. Returns whether any of it is left.
bool segment_cut(Vec2 *from, Vec2 *to, const Vec2 *outline, int count);

// A fan of quadrilaterals covers it. These are their number, and the corners of each.
static inline int polygon_quads(const Polygon *polygon) {
    return (polygon->count - 1) / 2;
}

static inline Vec2 polygon_corner(const Polygon *polygon, int quad, int corner) {
    return polygon->corners[corner == 0 ? 0 : min_int(2 * quad + corner, polygon->count - 1)];
}
