// The world's colours. Each is a shade of a ramp, so a shadow is a step down and never a blend.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    RAMP_NONE,
    RAMP_GRASS,
    RAMP_MOSS,
    RAMP_SAND,
    RAMP_SNOW,
    RAMP_SEDGE,
    RAMP_ASH,
    RAMP_EARTH,
    RAMP_LOAM,
    RAMP_CLAY,
    RAMP_SLUSH,
    RAMP_DUST,
    RAMP_STONE,
    RAMP_BASALT,
    RAMP_WATER,
    RAMP_BOG,
    RAMP_ICE,
    RAMP_RED,
    RAMP_GOLD,
    RAMP_RUST,
    RAMP_PINK,
    RAMP_VIOLET,
    RAMP_COUNT,
} Ramp;

typedef enum { DARKEST, DARK, DIM, PLAIN, LIGHT, LIGHTEST, SHADE_COUNT } Shade;

typedef struct {
    uint8_t ramp, shade;
} Colour;

#define CLEAR ((Colour){RAMP_NONE, DARKEST})

// A shade beyond either end of the ramp is that end.
Colour colour_of(Ramp ramp, int shade);
Colour colour_darker(Colour colour);

// Fails if the palette has no such colour.
bool colour_from_rgba(const uint8_t *rgba, Colour *colour);
void colour_to_rgba(Colour colour, uint8_t *rgba);
