#include "audio/voice.h"

#include "audio/sound.h"

#include <string.h>

static const float HERTZ_A4 = 440;
static const float CENTS_PER_OCTAVE = 1200;
static const float VIBRATO_ONSET_SECONDS = 0.35f;
static const float CUT_SECONDS = 0.015f;
static const float ENVELOPE_FLOOR = 0.0005f;

// The shares of a detuned voice's middle and side oscillators. Together they keep its power.
static const float MIDDLE_SHARE = 0.8f;
static const float SIDE_SHARE = 0.6f;

// Time constants in a decay or release, which falls by 60 dB, and in a slide or sweep, which goes
// 95% of its way.
static const float FALL_CONSTANTS = 6.9f;
static const float SETTLE_CONSTANTS = 3;

// What is left of a slide or a sweep.
static float unsettled(float amount, float age, float seconds) {
    return amount == 0 ? 0 : amount * expf(-SETTLE_CONSTANTS * age / seconds);
}

static float hertz_now(const Voice *voice) {
    const Instrument *instrument = &voice->instrument;
    float pitch = voice->pitch + unsettled(instrument->slide, voice->age, instrument->slide_time);
    if (instrument->vibrato > 0) {
        float depth = instrument->vibrato * min_float(voice->age / VIBRATO_ONSET_SECONDS, 1);
        pitch += depth * sinf(TAU * instrument->vibrato_rate * voice->age);
    }
    return HERTZ_A4 * exp2f((pitch - PITCH_A4) / OCTAVE);
}

Voice voice_start(Strike strike, Rng *rng) {
    float pan = clamp(strike.instrument->pan + strike.playing.pan, -1, 1);
    Voice voice = {
        .instrument = *strike.instrument,
        .stage = STAGE_ATTACK,
        .pitch = (float)strike.pitch + strike.playing.semitones,
        .gain = gain_of_decibels(strike.instrument->level + strike.playing.decibels),
        .pan_gains = {sqrtf(1 - pan), sqrtf(1 + pan)},
        .frames_left = strike.frames,
        .noise = rng_seeded(rng_next(rng), RNG_EFFECTS),
    };
    // Copies that started in step would sweep alike on every note.
    for (int side = 0; side < SIDE_COUNT; side++)
        voice.detuned_phases[side] = rng_next(rng);
    voice.hertz = hertz_now(&voice);
    return voice;
}

bool voice_is_live(const Voice *voice) {
    return voice->stage != STAGE_SILENT && voice->stage != STAGE_CUT;
}

void voice_cut(Voice *voice) {
    if (voice_is_live(voice))
        voice->stage = STAGE_CUT;
}

float voice_loudness(const Voice *voice) {
    return voice->gain * (voice->stage == STAGE_ATTACK ? 1 : voice->envelope);
}

static float fall(float from, float to, float seconds) {
    return lerp(to, from, expf(-FALL_CONSTANTS * BLOCK_SECONDS / seconds));
}

static void advance_envelope(Voice *voice) {
    const Instrument *instrument = &voice->instrument;
    if (voice->frames_left > 0)
        voice->frames_left -= BLOCK_FRAMES;
    else if (voice->stage != STAGE_CUT)
        voice->stage = STAGE_RELEASED;

    if (voice->stage == STAGE_ATTACK) {
        voice->envelope = gain_towards(voice->envelope, 1, instrument->attack);
        if (voice->envelope == 1)
            voice->stage = STAGE_HELD;
        return;
    }
    if (voice->stage == STAGE_HELD)
        voice->envelope = fall(voice->envelope, instrument->sustain, instrument->decay);
    else if (voice->stage == STAGE_RELEASED)
        voice->envelope = fall(voice->envelope, 0, instrument->release);
    else
        voice->envelope = fall(voice->envelope, 0, CUT_SECONDS);
    if (voice->envelope < ENVELOPE_FLOOR) {
        voice->envelope = 0;
        voice->stage = STAGE_SILENT;
    }
}

// Blends a slightly flat copy of the wave into the left side, and a sharp one into the right.
static void add_detuned(Voice *voice, const Waves *waves, Glide glide, Block *block) {
    float sharp = exp2f(voice->instrument.detune / CENTS_PER_OCTAVE);
    for (int side = 0; side < SIDE_COUNT; side++) {
        float ratio = side == LEFT ? 1 / sharp : sharp;
        float copy[BLOCK_FRAMES];
        waves_render(waves, voice->instrument.wave, (Glide){glide.from * ratio, glide.to * ratio},
                     &voice->detuned_phases[side], copy);
        for (int i = 0; i < BLOCK_FRAMES; i++)
            block->sides[side][i] = block->sides[side][i] * MIDDLE_SHARE + copy[i] * SIDE_SHARE;
    }
}

static Block oscillate(Voice *voice, const Waves *waves) {
    Block block;
    if (voice->instrument.wave == WAVE_NOISE) {
        for (int i = 0; i < BLOCK_FRAMES; i++)
            block.sides[LEFT][i] = block.sides[RIGHT][i] = rng_between(&voice->noise, -1, 1);
        return block;
    }

    Glide glide = {voice->hertz, hertz_now(voice)};
    voice->hertz = glide.to;
    waves_render(waves, voice->instrument.wave, glide, &voice->phase, block.sides[LEFT]);
    memcpy(block.sides[RIGHT], block.sides[LEFT], sizeof block.sides[RIGHT]);
    if (voice->instrument.detune > 0)
        add_detuned(voice, waves, glide, &block);
    return block;
}

void voice_render(Voice *voice, const Waves *waves, Sends *sends) {
    float gain_before = voice->gain * voice->envelope;
    advance_envelope(voice);
    float gain_after = voice->gain * voice->envelope;
    voice->age += BLOCK_SECONDS;

    Block block = oscillate(voice, waves);
    const Instrument *instrument = &voice->instrument;
    if (instrument->filter != FILTER_NONE) {
        float octaves = unsettled(instrument->sweep, voice->age, instrument->sweep_time);
        FilterShape shape = {instrument->filter, instrument->cutoff * exp2f(octaves),
                             instrument->resonance};
        filter_apply(&voice->filter, shape, &block);
    }

    // Local copies let the compiler see that the sends cannot overwrite them.
    float left_gain = voice->pan_gains[LEFT];
    float right_gain = voice->pan_gains[RIGHT];
    float echo = instrument->echo;
    float reverb = instrument->reverb;
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        float gain = lerp(gain_before, gain_after, (float)(i + 1) / BLOCK_FRAMES);
        float left = block.sides[LEFT][i] * gain;
        float right = block.sides[RIGHT][i] * gain;
        sends->direct.sides[LEFT][i] += left * left_gain;
        sends->direct.sides[RIGHT][i] += right * right_gain;
        sends->echo[i] += (left + right) / 2 * echo;
        sends->reverb[i] += (left + right) / 2 * reverb;
    }
}
