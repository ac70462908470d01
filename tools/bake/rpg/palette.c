#include "palette.h"

#include "base/maths.h"

#include <string.h>

static const uint32_t RAMPS[RAMP_COUNT][SHADE_COUNT] = {
    [RAMP_GRASS] = {0x15343c, 0x215c45, 0x3a8549, 0x5ba64c, 0x80c054, 0xbfe06e},
    [RAMP_MOSS] = {0x102a34, 0x19493f, 0x246549, 0x347f50, 0x4b9755, 0x8cc765},
    [RAMP_SAND] = {0x5a2f35, 0xa4603f, 0xd09a58, 0xe5b96e, 0xf1d089, 0xfdeebb},
    [RAMP_SNOW] = {0x2f3f78, 0x6f8ac2, 0xa3bde3, 0xc7dcf1, 0xe3effa, 0xffffff},
    [RAMP_SEDGE] = {0x1c2c30, 0x334a33, 0x4f6b3b, 0x6c8944, 0x8aa350, 0xc5cc74},
    [RAMP_ASH] = {0x1f1829, 0x382e44, 0x51425a, 0x6a586b, 0x856e78, 0xab9290},
    [RAMP_EARTH] = {0x42202e, 0x7a4236, 0xab7046, 0xd2a062, 0xe8c686, 0xf8e6b4},
    [RAMP_LOAM] = {0x2e1c28, 0x55372f, 0x7d573c, 0xa07a4c, 0xb9965e, 0xd6bb80},
    [RAMP_CLAY] = {0x4a2230, 0x84412f, 0xac6240, 0xc67f4e, 0xd99a60, 0xeebf88},
    [RAMP_SLUSH] = {0x3a3558, 0x625c82, 0x8a84a4, 0xa9a3ba, 0xc2bccb, 0xe6e1e4},
    [RAMP_DUST] = {0x33202e, 0x543a44, 0x7a5554, 0x9e7868, 0xb8937a, 0xd6b694},
    [RAMP_STONE] = {0x2b2140, 0x4c4669, 0x73718f, 0x9d9fae, 0xc9c9c4, 0xfff8e6},
    [RAMP_BASALT] = {0x170f24, 0x272038, 0x38314e, 0x484364, 0x5d5a7e, 0x8583a6},
    [RAMP_WATER] = {0x0c3345, 0x10505f, 0x188787, 0x1c9c94, 0x5fdfb8, 0xc4f6f4},
    [RAMP_BOG] = {0x14262e, 0x1d3f45, 0x2c6663, 0x37796f, 0x66ab8c, 0xb5dcb0},
    [RAMP_ICE] = {0x1a2456, 0x2a55a5, 0x3a8fd6, 0x68cdee, 0x97dff3, 0xdcf9fb},
    [RAMP_RED] = {0x35102a, 0x5e1435, 0xb3263f, 0xee4b45, 0xff9478, 0xffc9ad},
    [RAMP_GOLD] = {0x54231f, 0x873620, 0xbd501f, 0xf28d28, 0xffc93d, 0xfff192},
    [RAMP_RUST] = {0x33162e, 0x64253a, 0x9c3d34, 0xcb632f, 0xe8953a, 0xf9cd62},
    [RAMP_PINK] = {0x4a1c4e, 0x9c4580, 0xe2539a, 0xf383b2, 0xffb0c8, 0xffe0e8},
    [RAMP_VIOLET] = {0x22143e, 0x391a5c, 0x70379f, 0xa65fd0, 0xdba0ee, 0xf3d9fa},
};

Colour colour_of(Ramp ramp, int shade) {
    return (Colour){(uint8_t)ramp, (uint8_t)clamp_int(shade, DARKEST, LIGHTEST)};
}

Colour colour_darker(Colour colour) {
    return colour_of(colour.ramp, colour.shade - 1);
}

bool colour_from_rgba(const uint8_t *rgba, Colour *colour) {
    for (int i = 0; i < RAMP_COUNT * SHADE_COUNT; i++) {
        uint8_t candidate[4];
        *colour = colour_of((Ramp)(i / SHADE_COUNT), i % SHADE_COUNT);
        colour_to_rgba(*colour, candidate);
        if (memcmp(candidate, rgba, sizeof candidate) == 0)
            return true;
    }
    return false;
}

void colour_to_rgba(Colour colour, uint8_t *rgba) {
    uint32_t rgb = RAMPS[colour.ramp][colour.shade];
    rgba[0] = (uint8_t)(rgb >> 16);
    rgba[1] = (uint8_t)(rgb >> 8);
    rgba[2] = (uint8_t)rgb;
    rgba[3] = colour.ramp == RAMP_NONE ? 0 : UINT8_MAX;
}
