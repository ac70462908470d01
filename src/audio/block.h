// The unit in which all sound is made: two thirds of a millisecond of stereo.
//
// Envelopes, pitches and volumes are worked out once a block and ramp across it, which keeps the
// costly functions out of the loops over samples.
#pragma once

#include "audio/mixer.h"
#include "base/maths.h"

// One block may be waiting to be handed out, and the limiter holds back another.
enum { BLOCK_FRAMES = MIXER_LATENCY / 2 };
enum { LEFT, RIGHT, SIDE_COUNT };

#define BLOCK_SECONDS ((float)BLOCK_FRAMES / MIXER_RATE)
#define HIGHEST_HERTZ 20000.0f
#define INAUDIBLE 1e-5f // -100 dB, where a tail is dropped

typedef struct {
    float sides[SIDE_COUNT][BLOCK_FRAMES];
} Block;

// Adds `source` to `target` with a gain that ramps from one value to the other.
void block_add(Block *restrict target, const Block *restrict source, float from, float to);
float block_peak(const Block *block);

// A gain one block later, in a fade that would take `seconds` to go all the way from 0 to 1.
static inline float gain_towards(float gain, float goal, float seconds) {
    float step = BLOCK_SECONDS / seconds;
    return clamp(goal, gain - step, gain + step);
}

static inline float gain_of_decibels(float decibels) {
    return powf(10, decibels / 20);
}
