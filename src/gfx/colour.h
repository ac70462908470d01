// Colours, premultiplied by their alpha. One with no alpha adds its light to what is behind it, so
// glows and solid things share one blend mode and one batch.
#pragma once

#include "base/maths.h"

#include <stdint.h>

typedef struct {
    uint8_t red, green, blue, alpha;
} Colour;

// An opaque colour from 0xRRGGBB, as an initialiser.
// clang-format off
#define HEX(rgb) {(rgb) >> 16, (rgb) >> 8 & 0xff, (rgb) & 0xff, 0xff}
// clang-format on

static const Colour WHITE = HEX(0xffffff);
static const Colour BLACK = HEX(0x000000);

static inline Colour colour_mix(Colour from, Colour to, float share) {
    share = clamp(share, 0, 1);
    return (Colour){
        (uint8_t)lerp(from.red, to.red, share),
        (uint8_t)lerp(from.green, to.green, share),
        (uint8_t)lerp(from.blue, to.blue, share),
        (uint8_t)lerp(from.alpha, to.alpha, share),
    };
}

static inline Colour colour_fade(Colour colour, float opacity) {
    return colour_mix((Colour){0}, colour, opacity);
}

static inline Colour colour_glow(Colour colour, float strength) {
    colour.alpha = 0;
    return colour_fade(colour, strength);
}
