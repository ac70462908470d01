#include "listening.h"

enum { SPEECH_RATE = 16000 };

// Low sines move so little from one sample to the next that any click stands out.
static const float CLICK = 0.012f;

static const char SCORE[] = "instrument tone sustain=1 release=0.01\n"
                            "instrument faint sustain=1 attack=0.02 level=-36\n"
                            "instrument blast wave=noise lowpass=900 reverb=0.5 level=6\n"
                            "effect beep tone: A4:100\n"
                            "effect hum tone: A2:100\n"
                            "effect murmur faint: A2:100\n"
                            "effect late tone: .:25 A5:5\n"
                            "effect explosion blast: x:50 tone: A1:50\n"
                            "section held tone: E2:64\n"
                            "section scale tone: :4 C5 D5 E5 G5\n"
                            "section click tone: A6 .:2\n"
                            "music drone held\n"
                            "music tune scale\n"
                            "music metronome tempo=300 click\n";

// A second of a sine at a quarter of full scale.
static void speak(Rig *rig, Arena *arena, int hertz) {
    int16_t *samples = ARENA_ARRAY(arena, int16_t, SPEECH_RATE);
    for (int i = 0; i < SPEECH_RATE; i++)
        samples[i] = (int16_t)(8192 * sinf(TAU * (float)(i * hertz % SPEECH_RATE) / SPEECH_RATE));
    mixer_speak(rig->mixer, samples, SPEECH_RATE, SPEECH_RATE);
}

TEST(an_effect_sounds_at_once_and_keeps_time) {
    Rig rig = rig_open(SCORE);
    assert_true(peak(record(&rig, 0.0101f)) == 0);
    play(&rig, "late");
    assert_near(onset(record(&rig, 1)), 0.25, 0.003);
    play(&rig, "beep");
    assert_true(peak(record(&rig, (MIXER_LATENCY + 1.0f) / MIXER_RATE)) > 0);
    rig_close(&rig);
}

TEST(an_effect_can_be_panned_transposed_and_turned_down) {
    Rig rig = rig_open(SCORE);
    mixer_play(rig.mixer, score_find(rig.score, "beep"),
               (Playing){.pan = -1, .semitones = 12, .decibels = -6});
    Take left = record(&rig, 0.5f);
    assert_near(frequency(left), 880, 0.5);
    assert_near(decibels(left), -12 - 6, 0.2); // one side's 3 dB make up for a sine's
    assert_true(peak(right_side(left)) == 0);
    rig_close(&rig);
}

TEST(the_size_of_a_fill_changes_nothing) {
    Rig whole = rig_open(SCORE);
    Rig pieces = rig_open(SCORE);
    play(&whole, "explosion");
    play(&pieces, "explosion");
    Take expected = record(&whole, 0.2f);
    for (int frame = 0, size = 0; frame + size < expected.frames; frame += size++) {
        Take piece = record(&pieces, (float)size / MIXER_RATE);
        for (int i = 0; i < size; i++)
            assert_true(sample_at(piece, i) == sample_at(expected, frame + i));
    }
    rig_close(&whole);
    rig_close(&pieces);
}

TEST(hundreds_of_explosions_never_clip_and_the_volume_comes_back) {
    Rig rig = rig_open(SCORE);
    for (int volley = 0; volley < 3; volley++) {
        for (int i = 0; i < 200; i++)
            play(&rig, "explosion");
        Take take = record(&rig, 0.1f);
        assert_near(peak(take), 0.8, 0.05);
        assert_near(peak(right_side(take)), 0.8, 0.05);
    }
    record(&rig, 3.5f);
    play(&rig, "beep");
    assert_near(decibels(record(&rig, 0.5f)), -15, 0.2);
    rig_close(&rig);
}

TEST(limiting_does_not_distort) {
    Rig rig = rig_open(SCORE);
    mixer_play(rig.mixer, score_find(rig.score, "hum"), (Playing){.decibels = 30});
    Take take = between(record(&rig, 0.9f), 0.5f, 0.9f);
    assert_true(strength(take, 330) < strength(take, 110) / 1000);
    rig_close(&rig);
}

TEST(a_crowd_of_effects_steals_smoothly_and_spares_the_music) {
    Rig rig = rig_open(SCORE);
    play_music(&rig, "drone");
    Take before = record(&rig, 0.1f);
    for (int i = 0; i < 100; i++) {
        play(&rig, "murmur");
        Take after = record(&rig, 0.004f);
        assert_true(largest_step(before, after) < CLICK);
        before = after;
    }
    play(&rig, "beep");
    Take take = record(&rig, 0.3f);
    assert_near(strength(take, 82.41f), 0.25, 0.01);
    assert_near(strength(take, 440), 0.25, 0.01);
    rig_close(&rig);
}

TEST(volume_zero_is_exact_silence_from_the_start) {
    Rig rig = rig_open(SCORE);
    for (Bus bus = 0; bus < BUS_COUNT; bus++)
        mixer_set_volume(rig.mixer, bus, 0);
    play(&rig, "explosion");
    play_music(&rig, "tune");
    speak(&rig, &rig.arena, 1000);
    assert_true(peak(record(&rig, 0.3f)) == 0);
    rig_close(&rig);
}

TEST(a_volume_glides_and_moves_only_its_own_bus) {
    Rig rig = rig_open(SCORE);
    play_music(&rig, "drone");
    Take full = record(&rig, 0.3f);
    mixer_set_volume(rig.mixer, BUS_EFFECTS, 0);
    mixer_set_volume(rig.mixer, BUS_MUSIC, 0.5f);
    Take half = record(&rig, 0.4f);
    assert_true(largest_step(full, half) < CLICK);
    assert_near(decibels(between(half, 0.1f, 0.4f)), decibels(full) - 12, 0.3);
    mixer_set_volume(rig.mixer, BUS_MUSIC, 0);
    assert_true(peak(between(record(&rig, 0.2f), 0.05f, 0.2f)) == 0);
    rig_close(&rig);
}

TEST(music_loops_without_drifting) {
    Rig rig = rig_open(SCORE);
    play_music(&rig, "metronome");
    record(&rig, 100 * 0.15f - 0.03f);
    assert_near(onset(record(&rig, 0.1f)), 0.03, 0.002);
    rig_close(&rig);
}

TEST(the_piece_that_is_playing_goes_on) {
    Rig rig = rig_open(SCORE);
    play_music(&rig, "tune");
    record(&rig, 1.1f);
    play_music(&rig, "tune");
    assert_near(frequency(record(&rig, 0.3f)), 659.26, 0.5);
    rig_close(&rig);
}

TEST(music_changes_and_stops_without_a_click) {
    Rig rig = rig_open(SCORE);
    play_music(&rig, "drone");
    Take before = record(&rig, 0.1f);
    play_music(&rig, "tune");
    assert_true(largest_step(before, record(&rig, 0.29f)) < CLICK);
    assert_near(frequency(between(record(&rig, 0.4f), 0.1f, 0.4f)), 523.25, 0.5);
    mixer_play_music(rig.mixer, NULL);
    assert_true(peak(record(&rig, 0.5f)) > 0.2f);
    assert_true(peak(record(&rig, 0.5f)) == 0);
    rig_close(&rig);
}

TEST(held_music_is_silent_and_resumes_where_it_was) {
    Rig rig = rig_open(SCORE);
    play_music(&rig, "tune");
    record(&rig, 0.6f);
    mixer_hold_music(rig.mixer, true);
    assert_true(peak(between(record(&rig, 0.7f), 0.2f, 0.7f)) == 0);
    mixer_hold_music(rig.mixer, false);
    Take take = record(&rig, 0.8f);
    assert_near(frequency(between(take, 0.05f, 0.35f)), 587.33, 0.5);
    assert_near(frequency(between(take, 0.42f, 0.8f)), 659.26, 0.5);
    rig_close(&rig);
}

TEST(a_piece_chosen_during_a_hold_starts_when_it_ends) {
    Rig rig = rig_open(SCORE);
    play_music(&rig, "drone");
    Take before = record(&rig, 0.1f);
    mixer_hold_music(rig.mixer, true);
    assert_true(largest_step(before, record(&rig, 0.2f)) < CLICK);
    play_music(&rig, "tune");
    assert_true(peak(record(&rig, 0.7f)) == 0);
    mixer_hold_music(rig.mixer, false);
    assert_near(frequency(record(&rig, 0.4f)), 523.25, 0.5);
    rig_close(&rig);
}

TEST(speech_keeps_its_pitch_and_length_and_gains_no_images) {
    Rig rig = rig_open(SCORE);
    speak(&rig, &rig.arena, 5000);
    Take take = record(&rig, 1.1f);
    Take spoken = between(take, 0.1f, 0.99f);
    assert_near(strength(spoken, 5000), 0.25, 0.005);
    assert_true(strength(spoken, SPEECH_RATE - 5000) < 0.00025f);
    assert_true(strength(spoken, SPEECH_RATE + 5000) < 0.00025f);
    assert_true(peak(between(take, 1.04f, 1.1f)) < 0.002f);
    rig_close(&rig);
}

TEST(speech_ducks_the_rest_while_it_lasts) {
    Rig rig = rig_open(SCORE);
    play_music(&rig, "drone");
    play(&rig, "beep");
    speak(&rig, &rig.arena, 1000);
    Take during = between(record(&rig, 0.5f), 0.1f, 0.5f);
    assert_near(strength(during, 82.41f), 0.075, 0.005);
    assert_near(strength(during, 440), 0.113, 0.005);
    mixer_speak(rig.mixer, NULL, 0, 0);
    Take after = record(&rig, 1);
    assert_true(strength(after, 1000) < 0.001f);
    assert_near(strength(between(after, 0.6f, 1), 82.41f), 0.25, 0.01);
    rig_close(&rig);
}

TEST(muted_speech_ducks_nothing) {
    Rig rig = rig_open(SCORE);
    mixer_set_volume(rig.mixer, BUS_SPEECH, 0);
    play(&rig, "beep");
    speak(&rig, &rig.arena, 1000);
    assert_near(strength(record(&rig, 0.5f), 440), 0.25, 0.01);
    rig_close(&rig);
}

// The address sanitizer catches any pointer that is kept.
TEST(forgotten_sounds_can_be_released_and_do_not_click) {
    Rig rig = rig_open("");
    Rig game = rig_open(SCORE);
    rig.score = game.score;
    play_music(&rig, "drone");
    play(&rig, "hum");
    play(&rig, "late");
    speak(&rig, &game.arena, 50);
    Take before = record(&rig, 0.106f);
    mixer_forget(rig.mixer);
    rig_close(&game);
    assert_true(largest_step(before, record(&rig, 0.5f)) < CLICK);
    assert_true(peak(record(&rig, 0.1f)) == 0);
    rig_close(&rig);
}

RUN_TESTS(CASE(an_effect_sounds_at_once_and_keeps_time),
          CASE(an_effect_can_be_panned_transposed_and_turned_down),
          CASE(the_size_of_a_fill_changes_nothing),
          CASE(hundreds_of_explosions_never_clip_and_the_volume_comes_back),
          CASE(limiting_does_not_distort),
          CASE(a_crowd_of_effects_steals_smoothly_and_spares_the_music),
          CASE(volume_zero_is_exact_silence_from_the_start),
          CASE(a_volume_glides_and_moves_only_its_own_bus), CASE(music_loops_without_drifting),
          CASE(the_piece_that_is_playing_goes_on), CASE(music_changes_and_stops_without_a_click),
          CASE(held_music_is_silent_and_resumes_where_it_was),
          CASE(a_piece_chosen_during_a_hold_starts_when_it_ends),
          CASE(speech_keeps_its_pitch_and_length_and_gains_no_images),
          CASE(speech_ducks_the_rest_while_it_lasts), CASE(muted_speech_ducks_nothing),
          CASE(forgotten_sounds_can_be_released_and_do_not_click))
