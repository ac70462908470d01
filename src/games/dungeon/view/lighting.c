#include "games/dungeon/view/lighting.h"

// In metres of rank.
static const float FADE = 2.5f;
static const float BRIGHTEST_FIGURE = 1.45f;

const Air AIRS[LOOK_COUNT] = {
    [LOOK_CELLARS] = {{0.035f, 0.085f, 0.19f}, {0.012f, 0.05f, 0.095f}},
    [LOOK_SEWERS] = {{0.04f, 0.125f, 0.115f}, {0.013f, 0.058f, 0.046f}},
    [LOOK_CRYPT] = {{0.065f, 0.085f, 0.155f}, {0.032f, 0.045f, 0.08f}},
    [LOOK_SANCTUM] = {{0.085f, 0.065f, 0.2f}, {0.036f, 0.018f, 0.09f}},
};

void lighting_offer(Lighting *lighting, const Camera *camera, Vec3 position, Glow glow,
                    float strength) {
    Clip clip = camera_clip(camera, position);
    float outside = (fabsf(clip.x) - clip.depth) * camera->spread.x /
                    sqrtf(1 + camera->spread.x * camera->spread.x);
    // One that shines into the picture from outside matters the less, the further out it is.
    float rank =
        vec3_distance(position, camera->position) - 2 * glow.radius + 5 * max_float(outside, 0);
    if (outside > glow.radius || clip.depth > SIGHT_RANGE || strength <= 0)
        return;
    for (int channel = 0; channel < 3; channel++)
        glow.colour[channel] *= strength;
    int at = lighting->count;
    for (; at > 0 && lighting->lights[at - 1].rank > rank; at--) {
        if (at <= MAX_LIGHTS)
            lighting->lights[at] = lighting->lights[at - 1];
    }
    if (at <= MAX_LIGHTS)
        lighting->lights[at] = (Light){position, glow, rank};
    lighting->count = min_int(lighting->count + 1, MAX_LIGHTS + 1);
}

void lighting_settle(Lighting *lighting) {
    if (lighting->count <= MAX_LIGHTS)
        return;
    float cut = lighting->lights[--lighting->count].rank;
    for (Light *light = lighting->lights; light < lighting->lights + lighting->count; light++) {
        for (int channel = 0; channel < 3; channel++)
            light->glow.colour[channel] *= min_float((cut - light->rank) / FADE, 1);
    }
}

Shade lighting_shade(const Lighting *lighting, Vec3 position, float sector_light, float base) {
    uint8_t tint[3];
    for (int channel = 0; channel < 3; channel++) {
        float sum = lighting->air->ambient[channel] * sector_light;
        for (const Light *light = lighting->lights; light < lighting->lights + lighting->count;
             light++) {
            Vec3 apart = vec3_subtract(light->position, position);
            float squared = vec3_dot(apart, apart);
            float within = max_float(1 - squared / (light->glow.radius * light->glow.radius), 0);
            sum += 0.4f * light->glow.colour[channel] * within * within / (1 + 0.35f * squared);
        }
        float light = base + 0.8f * sum;
        tint[channel] =
            (uint8_t)(128 * sqrtf(BRIGHTEST_FIGURE * (1 - expf(-1.9f * light / BRIGHTEST_FIGURE))));
    }
    return (Shade){.tint = {tint[0], tint[1], tint[2], 255}};
}

static float fog_share(float depth) {
    return clamp((depth - (float)FOG_START) / (SIGHT_RANGE - (float)FOG_START), 0, 1);
}

float fog_clearness(float depth) {
    float share = fog_share(depth);
    return (1 - share) * (1 - share) * (1 - 0.6f * share);
}

Colour fog_colour(const Lighting *lighting, float share) {
    uint8_t shown[3];
    for (int channel = 0; channel < 3; channel++) {
        float root = sqrtf(lighting->air->fog[channel] * share);
        shown[channel] = (uint8_t)(255 * max_float(root * (1.39f - 0.47f * root) - 0.03f, 0));
    }
    return (Colour){shown[0], shown[1], shown[2], 255};
}

// Thinner than on the walls, so that a monster stands out at the far end of a hall.
Shade shade_in_fog(const Lighting *lighting, Shade shade, float depth) {
    float clear = sqrtf(1 - fog_share(depth) * lerp(0.9f, 1, fog_share(depth)));
    uint8_t alpha = shade.tint.alpha;
    Colour fog = colour_fade(fog_colour(lighting, 1),
                             sqrtf(1 - 0.9f * fog_share(depth)) * (float)alpha / 255);
    shade = (Shade){colour_fade(shade.tint, clear), colour_mix(fog, shade.added, clear)};
    shade.tint.alpha = alpha;
    return shade;
}

Shade shade_faded(Shade shade, float opacity) {
    return (Shade){colour_fade(shade.tint, opacity), colour_fade(shade.added, opacity)};
}

Shade shade_flashed(Shade shade, Colour colour, float strength) {
    return (Shade){colour_mix(shade.tint, BLACK, strength),
                   colour_mix(shade.added, colour, strength)};
}

Shade shade_of_light(Colour colour, float strength) {
    return (Shade){.tint = colour_glow(colour, strength / 2)};
}
