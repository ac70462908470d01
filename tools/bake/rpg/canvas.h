// The picture of the world while it is painted, with the noise and stamps that all painters share.
//
// Positions are in pixels and wrap round, so nothing is ever clipped and the picture has no seam.
#pragma once

#include "bake.h"
#include "base/rng.h"
#include "base/text.h"
#include "games/rpg/rules/land.h"
#include "palette.h"

enum { WORLD_WIDTH = WORLD_SIDE * SCREEN_WIDTH, WORLD_HEIGHT = WORLD_SIDE * SCREEN_HEIGHT };

// What lies on a pixel, so that plants grow only where there is room.
typedef enum { COVER_TURF, COVER_ROAD, COVER_WATER, COVER_TAKEN } Cover;

typedef enum { NOISE_VAST, NOISE_BROAD, NOISE_FINE, NOISE_COUNT } Noise;

typedef struct {
    Colour ground, canopy;
    Land land;
    Cover cover;
    float road, water;        // how far inside the nearest edge, in pixels; negative outside
    float noise[NOISE_COUNT]; // smooth, from -0.5 to 0.5
} Pixel;

typedef struct {
    Text name;
    int width, height;
    Colour *colours;
} Stamp;

typedef struct {
    Pixel *pixels;
    Stamp *stamps;
    int stamp_count;
    Rng rng;
} Canvas;

// The inputs after the first are the stamps.
Canvas canvas_create(Order order);
Pixel *canvas_at(const Canvas *canvas, int x, int y);
Pixel *canvas_under(const Canvas *canvas, Vec2 point);

// Stops the bake, blaming `place`, if there is no such stamp.
const Stamp *canvas_stamp(const Canvas *canvas, Text name, Place place);

// For the stamps that the painter itself names.
const Stamp *canvas_own_stamp(const Canvas *canvas, const char *name);

// From 0 up to 1, always the same for one pair and unrelated to its neighbours'.
float grain(int x, int y);

// A saw-tooth to add to y, which turns any smooth edge into blades of grass.
int blade(int x, int y);

// 0 at the centre of an ellipse with these radii, and 1 on its rim.
float ellipse_reach(Vec2 offset, Vec2 radii);
