#include "audio/limiter.h"
#include "audio/sound.h"
#include "base/assets.h"
#include "listening.h"

static float seconds_of(const Sound *sound) {
    return (float)(sound->steps * sound->step_frames) / MIXER_RATE;
}

static Rig open_score(Bytes file, const char *source) {
    Rig rig = rig_open("");
    Error error = {""};
    rig.score = score_read(&rig.arena, file, source, &error);
    assert_string_equal(error.message, "");
    return rig;
}

static void check_each(DefinitionKind kind, bool (*is_fit)(Rig *rig, const Sound *sound)) {
    int checked = 0;
    for (const Asset *file = ASSETS; file->name; file++) {
        const char *extension = strrchr(file->name, '.');
        if (!extension || strcmp(extension, ".score") != 0)
            continue;
        Rig rig = open_score(file->bytes, file->name);
        for (const Definition *each = rig.score->newest; each; each = each->older) {
            if (each->kind == kind && !is_fit(&rig, &each->sound))
                assert_string_equal(each->name, "a sound that is audible, finite and ends");
            checked += each->kind == kind;
        }
        rig_close(&rig);
    }
    assert_true(checked > 0);
}

static bool falls_silent(Rig *rig) {
    for (int i = 0; i < 20; i++) {
        if (peak(record(rig, 0.25f)) == 0)
            return true;
    }
    return false;
}

static bool effect_is_fit(Rig *rig, const Sound *effect) {
    mixer_play(rig->mixer, effect, (Playing){0});
    Take take = record(rig, seconds_of(effect));
    return onset(take) < 0.03f && peak(take) > 0.1f && peak(take) < 1 && falls_silent(rig);
}

// Music alone should never need the limiter. The quick run hears only how each piece opens.
static bool music_is_fit(Rig *rig, const Sound *music) {
    mixer_play_music(rig->mixer, music);
    for (int second = 0; second < sweep(4, (int)seconds_of(music) + 4); second += 2) {
        Take take = record(rig, 2);
        if (peak(take) > LIMITER_CEILING * 0.95f || decibels(take) < -32 || decibels(take) > -18)
            return false;
    }
    mixer_play_music(rig->mixer, NULL);
    return falls_silent(rig);
}

TEST(every_effect_is_prompt_audible_and_ends) {
    check_each(KIND_EFFECT, effect_is_fit);
}

TEST(all_music_keeps_a_steady_level_and_can_be_stopped) {
    check_each(KIND_MUSIC, music_is_fit);
}

TEST(the_theme_of_cosmic_horizon_lasts_two_minutes) {
    Rig rig = open_score(asset("cosmic", "sounds.score"), "cosmic");
    assert_true(seconds_of(score_find(rig.score, "theme")) >= 120);
    rig_close(&rig);
}

RUN_TESTS(CASE(every_effect_is_prompt_audible_and_ends),
          CASE(all_music_keeps_a_steady_level_and_can_be_stopped),
          CASE(the_theme_of_cosmic_horizon_lasts_two_minutes))
