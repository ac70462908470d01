// Oscillators that do not alias.
//
// Each wave is tabled once for every octave, with only the harmonics that stay below half the
// sample rate there.
#pragma once

#include "audio/block.h"
#include "audio/instrument.h"

enum { WAVE_TABLE_BITS = 11, WAVE_TABLE_SIZE = 1 << WAVE_TABLE_BITS, WAVE_OCTAVES = 10 };

typedef struct {
    // Table n holds 2^n harmonics. Its first sample is repeated at the end, for interpolation.
    float tables[WAVE_NOISE][WAVE_OCTAVES][WAVE_TABLE_SIZE + 1];
} Waves;

// A frequency that changes steadily during a block.
typedef struct {
    float from, to; // hertz
} Glide;

const Waves *waves_create(Arena *arena);

// Writes a block of any wave but noise. `phase` wraps once a cycle.
void waves_render(const Waves *waves, Wave wave, Glide glide, uint32_t *phase,
                  float samples[BLOCK_FRAMES]);
