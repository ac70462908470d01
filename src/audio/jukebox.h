// Loops one piece of music at a time.
//
// The owner sets `wanted` and `held` whenever it likes, and the jukebox gets there without a
// click. One piece fades out before the next starts, so two keys are never heard together.
#pragma once

#include "audio/synth.h"

typedef struct {
    const Sound *wanted;
    bool held;
    Playhead playhead;
    float gain;
    Synth synth;
} Jukebox;

// Drops its pointers to music. The notes that are sounding fade out.
void jukebox_forget(Jukebox *jukebox);

// Writes the next block. Returns false if it is silent.
bool jukebox_render(Jukebox *jukebox, const Waves *waves, Block *block);
