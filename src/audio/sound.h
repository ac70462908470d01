// What a score holds once it is read: the one thing that its reader and its players share.
//
// Time is counted in steps, which are sixteenth notes in music and hundredths of a second in an
// effect. Pitches are MIDI numbers.
#pragma once

#include "audio/instrument.h"
#include "audio/score.h"

enum { STEPS_PER_BEAT = 4, STEPS_PER_BAR = 16, EFFECT_STEPS_PER_SECOND = 100 };
enum { OCTAVE = 12, PITCH_A4 = 69, PITCH_HIGHEST = 127, SCORE_NAME_CAPACITY = 32 };

typedef struct {
    const Instrument *instrument; // NULL in a pattern, which any instrument may play
    int start, steps;
    int pitch;
    bool soft;
} Note;

struct Sound {
    const Note *notes; // in the order of their starts
    int count;
    int steps;
    int step_frames;
    float level; // decibels
};

typedef enum {
    KIND_INSTRUMENT,
    KIND_PATTERN,
    KIND_SECTION,
    KIND_EFFECT,
    KIND_MUSIC,
    KIND_COUNT,
} DefinitionKind;

typedef struct Definition {
    const struct Definition *older;
    DefinitionKind kind;
    char name[SCORE_NAME_CAPACITY];
    union {
        Instrument instrument;
        Sound sound; // for every other kind
    };
} Definition;

struct Score {
    const Definition *newest;
};

// The word that starts a definition of this kind in a score.
const char *definition_keyword(DefinitionKind kind);

// Returns NULL if there is none. Each kind has its own names.
const Definition *definition_find(const Score *score, DefinitionKind kind, Text name);
