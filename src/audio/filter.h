// A resonant stereo filter of 12 dB an octave.
//
// It is a state-variable filter with trapezoidal integrators, which stays stable however fast its
// cutoff moves. A zeroed Filter is ready to use.
#pragma once

#include "audio/block.h"

typedef enum { FILTER_NONE, FILTER_LOW, FILTER_BAND, FILTER_HIGH, FILTER_COUNT } FilterKind;

typedef struct {
    FilterKind kind;
    float cutoff;    // hertz
    float resonance; // from 0, which is flat, to just under 1
} FilterShape;

typedef struct {
    float band[SIDE_COUNT];
    float low[SIDE_COUNT];
} Filter;

void filter_apply(Filter *filter, FilterShape shape, Block *block);
