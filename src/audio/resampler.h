// Plays borrowed mono samples at the mixer's rate, through a windowed sinc filter.
//
// It is made for rates up to the mixer's own. Samples that are replaced are never read again, so
// their owner may already have freed them.
#pragma once

#include "audio/block.h"

// The filter reaches this many samples to each side, and is tabled this finely between them.
enum { RESAMPLER_REACH = 12, RESAMPLER_PHASES = 192 };

typedef struct {
    const int16_t *samples;
    int count;
    int rate;
} Recording;

typedef struct {
    float kernel[RESAMPLER_REACH * RESAMPLER_PHASES + 1];
    Recording recording;
    int64_t frame;
    float latest; // the last sample made from the recording
    float tail;   // stands in for one that was cut off, and dies away instead of clicking
} Resampler;

void resampler_init(Resampler *resampler);

// Replaces what is playing. An empty recording just stops it.
void resampler_play(Resampler *resampler, Recording recording);
bool resampler_is_playing(const Resampler *resampler);

// Writes the next block. Returns false if it is silent.
bool resampler_render(Resampler *resampler, Block *block);
