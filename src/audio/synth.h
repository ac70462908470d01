// A set of voices in a room, and the playheads that feed them the notes of a sound.
//
// A new note always sounds: when the synth is full, the quietest one is cut to make room. Effects
// and music each have their own synth, so neither takes voices from the other.
#pragma once

#include "audio/voice.h"

// A voice that is cut needs a moment to fade, so there are more slots than live voices.
enum { SYNTH_LIVE_VOICES = 32, SYNTH_SLOTS = 2 * SYNTH_LIVE_VOICES };

typedef struct {
    const Waves *waves;
    Rng rng;
    Voice voices[SYNTH_SLOTS];
    Room room;
} Synth;

// A place in a sound.
typedef struct {
    const Sound *sound; // NULL once it has ended
    Playing playing;
    bool loops;
    int frame;
    int next_note;
} Playhead;

// Prepares a synth, or silences one at once.
void synth_reset(Synth *synth, const Waves *waves, int echo_frames);

// Starts the notes that fall in the next block, and moves the playhead past it.
void synth_follow(Synth *synth, Playhead *playhead);

// Cuts every note. The room rings on.
void synth_cut(Synth *synth);

// Writes the next block. Returns false if it is silent.
bool synth_render(Synth *synth, Block *block);
