// Keeps the mix under a ceiling by turning it down, never by clipping it.
//
// It delays the sound by one block, so that the gain has already fallen when a peak arrives. A
// zeroed Limiter is ready to use.
#pragma once

#include "audio/block.h"

#define LIMITER_CEILING 0.84f // -1.5 dB, which leaves room for the peaks between samples

typedef struct {
    Block waiting;
    float waiting_peak;
    float reduction; // 1 less the gain
    int hold_blocks;
} Limiter;

// Takes a block, and replaces it with the one before.
void limiter_apply(Limiter *limiter, Block *block);
