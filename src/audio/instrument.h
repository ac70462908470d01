// How a note sounds: a wave, shaped by a filter and an envelope.
//
// An instrument is plain values, so a sounding note keeps a copy and can outlive its score. Times
// are in seconds. docs/sound.md lists each setting's range.
#pragma once

#include "audio/filter.h"
#include "base/text.h"

typedef enum {
    WAVE_SINE,
    WAVE_TRIANGLE,
    WAVE_SAW,
    WAVE_SQUARE,
    WAVE_PULSE,
    WAVE_NOISE, // last, as it alone has no table
    WAVE_COUNT,
} Wave;

typedef struct {
    Wave wave;
    float detune;            // cents between the wave and a copy on each side
    float slide, slide_time; // a note starts this many semitones away from its pitch
    float vibrato;           // semitones
    float vibrato_rate;      // hertz

    FilterKind filter;
    float cutoff; // hertz
    float resonance;
    float sweep, sweep_time; // the filter starts this many octaves away from its cutoff

    float attack, decay, sustain, release;

    float level; // decibels
    float pan;
    float echo, reverb; // the shares sent to each
} Instrument;

Instrument instrument_default(void);

// Applies one `name=value` of a score.
bool instrument_set(Instrument *instrument, Text name, Text value, Place place, Error *error);
