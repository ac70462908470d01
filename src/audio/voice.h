// One sounding note: its oscillators, filter and envelope.
//
// A zeroed Voice is silent. A voice holds no pointers, and falls silent by itself.
#pragma once

#include "audio/room.h"
#include "audio/waves.h"
#include "base/rng.h"

typedef enum { STAGE_SILENT, STAGE_ATTACK, STAGE_HELD, STAGE_RELEASED, STAGE_CUT } Stage;

typedef struct {
    Instrument instrument;
    Stage stage;
    float pitch;
    float gain;
    float pan_gains[SIDE_COUNT];
    int frames_left; // until the release
    float age;       // seconds
    float envelope;
    float hertz;
    uint32_t phase;
    uint32_t detuned_phases[SIDE_COUNT];
    Rng noise;
    Filter filter;
} Voice;

// A note as it is to be played.
typedef struct {
    const Instrument *instrument;
    int pitch;
    int frames;
    Playing playing;
} Strike;

Voice voice_start(Strike strike, Rng *rng);

// Ends the note within a few milliseconds, which is as soon as it can without a click.
void voice_cut(Voice *voice);

// Whether it sounds and has not been cut.
bool voice_is_live(const Voice *voice);

// How much it would be missed. A note that is still rising counts at its peak.
float voice_loudness(const Voice *voice);

// Adds the next block of a voice that is not silent.
void voice_render(Voice *voice, const Waves *waves, Sends *sends);
