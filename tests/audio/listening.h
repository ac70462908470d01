// What the audio tests share: a mixer with a score, and measurements of what it plays.
#pragma once

#include "audio/mixer.h"
#include "base/maths.h"
#include "base/text.h"
#include "support/test.h"

typedef struct {
    Arena arena;
    const Score *score;
    Mixer *mixer;
} Rig;

// One side of some interleaved stereo.
typedef struct {
    const float *samples;
    int frames;
} Take;

static inline Rig rig_open(const char *score) {
    Rig rig = {0};
    Error error = {""};
    rig.score = score_read(&rig.arena, text_bytes(text_of(score)), "test.score", &error);
    assert_string_equal(error.message, "");
    rig.mixer = mixer_create(&rig.arena);
    return rig;
}

static inline void rig_close(Rig *rig) {
    arena_release(&rig->arena);
}

static inline void play(Rig *rig, const char *effect) {
    mixer_play(rig->mixer, score_find(rig->score, effect), (Playing){0});
}

static inline void play_music(Rig *rig, const char *music) {
    mixer_play_music(rig->mixer, score_find(rig->score, music));
}

static inline int frames_in(float seconds) {
    return round_to_int(seconds * MIXER_RATE);
}

// The left side of what comes next.
static inline Take record(Rig *rig, float seconds) {
    int frames = frames_in(seconds);
    float *stereo = ARENA_ARRAY(&rig->arena, float, 2 * frames);
    mixer_fill(rig->mixer, stereo, frames);
    return (Take){stereo, frames};
}

static inline Take right_side(Take left) {
    return (Take){left.samples + 1, left.frames};
}

static inline float sample_at(Take take, int frame) {
    return take.samples[2 * (size_t)frame];
}

static inline Take between(Take take, float from, float to) {
    return (Take){take.samples + 2 * (size_t)frames_in(from), frames_in(to) - frames_in(from)};
}

// Infinite if any sample is not a number.
static inline float peak(Take take) {
    float most = 0;
    for (int i = 0; i < take.frames; i++)
        most = max_float(most, isnan(sample_at(take, i)) ? INFINITY : fabsf(sample_at(take, i)));
    return most;
}

static inline float decibels(Take take) {
    float sum = 0;
    for (int i = 0; i < take.frames; i++)
        sum += sample_at(take, i) * sample_at(take, i);
    return 10 * log10f(sum / (float)take.frames);
}

// The amplitude of one frequency, through a Hann window.
static inline float strength(Take take, float hertz) {
    Vec2 sum = {0};
    for (int i = 0; i < take.frames; i++) {
        float window = 1 - cosf(TAU * (float)i / (float)take.frames);
        float angle = TAU * (float)fmod((double)hertz * i / MIXER_RATE, 1);
        sum = vec2_advance(sum, vec2(cosf(angle), sinf(angle)), sample_at(take, i) * window);
    }
    return 2 * vec2_length(sum) / (float)take.frames;
}

// The frequency of a plain tone, from its rising zero crossings.
static inline float frequency(Take take) {
    int first = 0;
    int last = 0;
    int cycles = -1;
    for (int i = 1; i < take.frames; i++) {
        if (sample_at(take, i - 1) < 0 && sample_at(take, i) >= 0) {
            first = ++cycles == 0 ? i : first;
            last = i;
        }
    }
    return cycles > 0 ? (float)cycles * MIXER_RATE / (float)(last - first) : 0;
}

// The seconds before anything is heard, or all of them.
static inline float onset(Take take) {
    int frame = 0;
    while (frame < take.frames && fabsf(sample_at(take, frame)) < 0.02f)
        frame++;
    return (float)frame / MIXER_RATE;
}

// The largest step between samples, from the end of one take through the next. A click is a step.
static inline float largest_step(Take before, Take after) {
    float previous = sample_at(before, before.frames - 1);
    float most = 0;
    for (int i = 0; i < after.frames; i++) {
        most = max_float(most, fabsf(sample_at(after, i) - previous));
        previous = sample_at(after, i);
    }
    return most;
}
