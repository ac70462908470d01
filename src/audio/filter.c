#include "audio/filter.h"

// Every kind of filter is a blend of the input and the two integrators.
typedef struct {
    float input, band, low;
} Blend;

static const Blend BLENDS[FILTER_COUNT] = {
    [FILTER_NONE] = {.input = 1},
    [FILTER_LOW] = {.low = 1},
    [FILTER_BAND] = {.band = 1},
    [FILTER_HIGH] = {.input = 1, .band = -1, .low = -1},
};

void filter_apply(Filter *filter, FilterShape shape, Block *block) {
    float speed = tanf(PI * min_float(shape.cutoff, HIGHEST_HERTZ) / MIXER_RATE);
    float damping = sqrtf(2) * (1 - shape.resonance);
    float scale = 1 / (1 + speed * (speed + damping));
    Blend blend = BLENDS[shape.kind];
    blend.band *= damping;

    // Each sample waits for the one before, so working on both sides in turn costs little more.
    Filter state = *filter;
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        for (int side = 0; side < SIDE_COUNT; side++) {
            float input = block->sides[side][i];
            float band = scale * state.band[side] + scale * speed * (input - state.low[side]);
            float low = state.low[side] + speed * band;
            state.band[side] = 2 * band - state.band[side];
            state.low[side] += 2 * speed * band;
            block->sides[side][i] = blend.input * input + blend.band * band + blend.low * low;
        }
    }
    *filter = state;
}
