// A frame's lights, and the same light and fog for figures as the shader gives to walls.
#pragma once

#include "games/dungeon/view/camera.h"
#include "gfx/colour.h"

enum { MAX_LIGHTS = 14 };

// In linear RGB: the light of a sector whose own is 1, and the fog's.
typedef struct {
    float ambient[3], fog[3];
} Air;
extern const Air AIRS[LOOK_COUNT];

// Where the fog begins.
#define FOG_START 5.0

typedef struct {
    Vec3 position;
    Glow glow;
    float rank; // the lower, the more it matters
} Light;

// It keeps one more than it may use, to know how near each is to dropping out.
typedef struct {
    const Air *air;
    int count;
    Light lights[MAX_LIGHTS + 1];
} Lighting;

void lighting_offer(Lighting *lighting, const Camera *camera, Vec3 position, Glow glow,
                    float strength);

// Call it after the last offer. The lights that matter least fade, so that none ever pops.
void lighting_settle(Lighting *lighting);

// A sprite's colours are multiplied by twice `tint`, and `added` goes on wherever it is opaque.
typedef struct {
    Colour tint, added;
} Shade;

static const Shade UNLIT = {{128, 128, 128, 255}, {0}};

// `base` is the light that it has anywhere.
Shade lighting_shade(const Lighting *lighting, Vec3 position, float sector_light, float base);

// How much of a thing's own colour is left at this depth.
float fog_clearness(float depth);
Shade shade_in_fog(const Lighting *lighting, Shade shade, float depth);

// As the screen shows this share of it.
Colour fog_colour(const Lighting *lighting, float share);

Shade shade_faded(Shade shade, float opacity);
Shade shade_flashed(Shade shade, Colour colour, float strength);

// Pure light, which adds to what is behind it.
Shade shade_of_light(Colour colour, float strength);
