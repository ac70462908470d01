#include "listening.h"

#include <stdio.h>

// One second of a held note, and the second after it.
static Take record_note(Rig *rig, const char *settings, const char *note) {
    char score[256];
    snprintf(score, sizeof score, "instrument it sustain=1 %s\neffect it it: %s:100", settings,
             note);
    *rig = rig_open(score);
    play(rig, "it");
    return record(rig, 2);
}

static Take held_note(Rig *rig, const char *settings, const char *note) {
    return between(record_note(rig, settings, note), 0.1f, 0.9f);
}

TEST(notes_are_in_tune) {
    static const struct {
        const char *settings, *note;
        float hertz;
    } NOTES[] = {
        {"wave=sine", "A4", 440},         {"wave=triangle", "C4", 261.63f}, {"wave=saw", "A1", 55},
        {"wave=square", "Fs6", 1479.98f}, {"wave=pulse", "Bb2", 116.54f},
    };
    for (int i = 0; i < COUNT_OF(NOTES); i++) {
        Rig rig;
        Take take = held_note(&rig, NOTES[i].settings, NOTES[i].note);
        assert_near(frequency(take), NOTES[i].hertz, 0.1);
        rig_close(&rig);
    }
}

TEST(a_high_saw_does_not_alias) {
    Rig rig;
    Take take = held_note(&rig, "wave=saw", "A7");
    for (int harmonic = 7; harmonic <= 13; harmonic++) {
        float mirrored = MIXER_RATE - 3520 * (float)harmonic;
        assert_true(strength(take, mirrored) < strength(take, 3520) / 10000);
    }
    rig_close(&rig);
}

TEST(a_lopsided_wave_has_no_offset) {
    Rig rig;
    assert_true(strength(held_note(&rig, "wave=pulse", "A2"), 0) < 1e-4f);
    rig_close(&rig);
}

TEST(a_slide_settles_on_the_pitch) {
    Rig rig;
    Take take = record_note(&rig, "slide=12 slide_time=0.2", "A4");
    assert_true(frequency(between(take, 0, 0.02f)) > 750);
    assert_near(frequency(between(take, 0.7f, 1)), 440, 0.2);
    rig_close(&rig);
}

TEST(the_envelope_rises_holds_and_ends) {
    Rig rig;
    Take take = record_note(&rig, "attack=0.2 decay=0.2 sustain=0.5 release=0.3 level=-6", "A5");
    assert_near(peak(between(take, 0, 0.1f)), 0.25, 0.01);
    assert_near(peak(take), 0.5, 0.01);
    assert_near(peak(between(take, 0.5f, 1)), 0.25, 0.01);
    assert_near(peak(between(take, 1.1f, 2)), 0.025, 0.003);
    assert_true(peak(between(take, 1.5f, 2)) == 0);
    rig_close(&rig);
}

TEST(filters_pass_their_band) {
    static const struct {
        const char *settings;
        float gain; // at 440 Hz
    } FILTERS[] = {
        {"lowpass=4400", 1},
        {"lowpass=44", 0.01f},
        {"highpass=44", 1},
        {"highpass=4400", 0.01f},
        {"bandpass=440", 1},
        {"bandpass=44", 0.14f},
        {"lowpass=440 resonance=0.5", 1.41f},
    };
    for (int i = 0; i < COUNT_OF(FILTERS); i++) {
        Rig rig;
        float gain = strength(held_note(&rig, FILTERS[i].settings, "A4"), 440) / 0.251f;
        assert_near(gain / FILTERS[i].gain, 1, 0.1);
        rig_close(&rig);
    }
}

TEST(detuning_puts_a_copy_on_each_side) {
    Rig rig;
    Take left = held_note(&rig, "detune=100", "A4");
    assert_true(strength(left, 415.3f) > 0.1f && strength(left, 466.2f) < 0.001f);
    assert_true(strength(right_side(left), 466.2f) > 0.1f);
    rig_close(&rig);
}

TEST(an_echo_bounces_between_the_sides_on_the_beat) {
    Rig rig = rig_open("instrument it echo=1 release=0.01\nsection it it: A4 .:63\nmusic it it");
    play_music(&rig, "it");
    Take take = between(record(&rig, 1), 0.2f, 1);
    assert_near(0.2f + onset(take), 0.375, 0.003);
    assert_near(0.2f + onset(right_side(take)), 0.75, 0.003);
    rig_close(&rig);
}

TEST(reverberation_rings_on_and_ends_in_exact_silence) {
    Rig rig;
    assert_true(peak(between(record_note(&rig, "wave=noise reverb=1", "x"), 1.3f, 2)) > 0.01f);
    assert_true(peak(between(record(&rig, 4), 3.5f, 4)) == 0);
    rig_close(&rig);
}

RUN_TESTS(CASE(notes_are_in_tune), CASE(a_high_saw_does_not_alias),
          CASE(a_lopsided_wave_has_no_offset), CASE(a_slide_settles_on_the_pitch),
          CASE(the_envelope_rises_holds_and_ends), CASE(filters_pass_their_band),
          CASE(detuning_puts_a_copy_on_each_side),
          CASE(an_echo_bounces_between_the_sides_on_the_beat),
          CASE(reverberation_rings_on_and_ends_in_exact_silence))
