// One line of scenery from world.map, and the geometry of its places.
#pragma once

#include "canvas.h"

enum { MAX_PLACES = 24 };

typedef struct {
    const Stamp *stamp;
    int count;
    Vec2 points[MAX_PLACES]; // each is as near the one before as wrapping round allows
    Vec2 radii[MAX_PLACES];  // of areas only
} Feature;

// Whole pixels, from the first of each pair up to the second.
typedef struct {
    int left, right, top, bottom;
} Box;

// Reads the places, which count tiles from `origin` unless they name another screen.
bool feature_read(Feature *feature, Text rest, bool has_areas, Vec2 origin, Place place,
                  Error *error);

// A smooth curve through the points, in steps of a pixel or so.
int route_steps(const Feature *route);
Vec2 route_point(const Feature *route, int step);

// The north-west corner of a screen.
Vec2 screen_origin(int index);

Box box_around(Vec2 centre, Vec2 radii, int margin);
Vec2 offset_from(Vec2 centre, int x, int y);
