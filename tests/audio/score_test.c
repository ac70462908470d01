#include "audio/sound.h"
#include "base/rng.h"
#include "listening.h"

#include <stdio.h>

#define BAND "instrument lead\ninstrument bass wave=saw\n"

// Lists the notes of the sound called `it` as START:PITCH:STEPS, and then its length.
static void assert_notes(const char *score, const char *expected) {
    Rig rig = rig_open(score);
    const Sound *sound = score_find(rig.score, "it");
    char list[256];
    size_t length = 0;
    for (int i = 0; i < sound->count; i++) {
        Note note = sound->notes[i];
        assert_non_null(note.instrument);
        length += (size_t)snprintf(list + length, sizeof list - length, "%d:%d:%d%s ", note.start,
                                   note.pitch, note.steps, note.soft ? "?" : "");
    }
    snprintf(list + length, sizeof list - length, "(%d)", sound->steps);
    assert_string_equal(list, expected);
    rig_close(&rig);
}

TEST(notes_have_letters_accidentals_and_octaves) {
    assert_notes(BAND "effect it lead: C4 Fs4 Bb3 A0 x?",
                 "0:60:1 1:66:1 2:58:1 3:21:1 4:69:1? (5)");
}

TEST(lengths_rests_and_ties_take_their_steps) {
    assert_notes(BAND "effect it lead: C4:3 . :2 D4 - .:8 | E4*2",
                 "0:60:3 4:62:4 16:64:2 18:64:2 (20)");
}

TEST(a_tie_holds_a_whole_chord) {
    assert_notes(BAND "effect it lead: G4 C4,E4:2 -:3", "0:67:1 1:60:5 1:64:5 (6)");
}

TEST(patterns_nest_transpose_and_repeat) {
    assert_notes(BAND "pattern one C4 .\npattern two one one+2\neffect it lead: two-12 one+7*2",
                 "0:48:1 2:50:1 4:67:1 6:67:1 (8)");
}

TEST(short_parts_repeat_in_a_section_but_not_in_an_effect) {
    assert_notes(BAND "section both lead: C5:4 bass: C2:2\nmusic it both both+1",
                 "0:72:4 0:36:2 2:36:2 4:73:4 4:37:2 6:37:2 (8)");
    assert_notes(BAND "effect it lead: C5:4 bass: C2:2", "0:72:4 0:36:2 (4)");
}

TEST(only_effects_and_music_can_be_found) {
    Rig rig = rig_open(BAND "pattern riff C4\nsection verse lead: riff\nmusic song verse");
    assert_non_null(score_find(rig.score, "song"));
    assert_null(score_find(rig.score, "lead"));
    assert_null(score_find(rig.score, "riff"));
    assert_null(score_find(rig.score, "verse"));
    assert_null(score_find(rig.score, ""));
    rig_close(&rig);
}

static const struct {
    const char *score;
    const char *message;
} MISTAKES[] = {
    {"\nC4", "bad:2: cannot read 'C4'; expected instrument"},
    {"pattern", "bad:1: '' is not a name"},
    {"pattern Riff C4", "bad:1: 'Riff' is not a name"},
    {"instrument lead wave=sore", "bad:1: wave is 'sore'"},
    {"instrument lead\n  colour=red", "bad:2: an instrument has no setting 'colour'"},
    {"instrument lead pan=2", "bad:1: pan is '2', but must be a number from -1 to 1"},
    {"instrument lead saw", "bad:1: cannot read 'saw'; expected a setting"},
    {BAND "instrument lead", "bad:3: 'lead' is already defined"},
    {BAND "effect it lead: C4\nmusic it", "bad:4: 'it' is already defined"},
    {BAND "effect it\n\neffect other", "bad:3: 'it' is empty"},
    {BAND "effect it C4", "bad:3: 'C4' needs an instrument"},
    {BAND "effect it tuba: C4", "bad:3: no instrument 'tuba'"},
    {BAND "effect it tempo=90", "bad:3: this effect has no setting 'tempo'"},
    {BAND "section it lead: C4:4\nbass: C2:3", "bad:4: a part of 3 steps cannot fill"},
    {BAND "section it lead: C4:4\nbass:", "bad:4: a part of 0 steps cannot fill"},
    {"music it tempo=0", "bad:1: tempo is '0'"},
    {"music it C4", "bad:1: no section 'C4'"},
    {"pattern it it", "bad:1: no pattern 'it' is defined above"},
    {"pattern it H4", "bad:1: cannot read 'H4'; expected a note"},
    {"pattern it F#4", "bad:1: cannot read 'F'; expected a note"},
    {"pattern it C4,", "bad:1: cannot read 'C4,'"},
    {"pattern it C4:0", "bad:1: a length is '0'"},
    {"pattern it C4 *2", "bad:1: a repeat must be joined"},
    {"pattern it C4 . -", "bad:1: a tie must follow a note"},
    {"pattern it C4:15 |", "bad:1: a bar has 16 steps, but this bar line comes after 15"},
    {"pattern up C9\npattern it up+12", "bad:2: a note is too high"},
    {"pattern many C4*256\npattern it many*256", "bad:2: this makes more than 16384 notes"},
    {"pattern it .:1024*256", "bad:1: this lasts more than 65536 steps"},
};

TEST(mistakes_are_named_with_their_line) {
    for (int i = 0; i < COUNT_OF(MISTAKES); i++) {
        Arena arena = {0};
        Error error;
        assert_null(score_read(&arena, text_bytes(text_of(MISTAKES[i].score)), "bad", &error));
        assert_contains(error.message, MISTAKES[i].message);
        arena_release(&arena);
    }
}

TEST(a_score_with_typing_errors_is_refused_or_plays) {
    static const char SCORE[] = "instrument lead wave=saw lowpass=900 resonance=0.5 echo=0.5\n"
                                "pattern riff :2 C4,Eb4? - . Fs4:10 |\n"
                                "section verse lead: riff+2*2 lead: x\n"
                                "music it tempo=200 verse-1*2\n";
    static const char KEYS[] = " \n:*+-,.?|=019Cbsx";
    Rig rig = rig_open("");
    Rng rng = rng_seeded(1, RNG_EFFECTS);
    for (int round = 0; round < sweep(1000, 10000); round++) {
        char typed[sizeof SCORE];
        memcpy(typed, SCORE, sizeof SCORE);
        char key = KEYS[rng_int(&rng, 0, COUNT_OF(KEYS) - 2)];
        typed[rng_int(&rng, 0, COUNT_OF(SCORE) - 2)] = key;

        Error error;
        rig.score = score_read(&rig.arena, text_bytes(text_of(typed)), "typed", &error);
        if (!rig.score) {
            assert_contains(error.message, "typed:");
            continue;
        }
        play(&rig, "it");
        assert_true(peak(record(&rig, 0.002f)) < 1);
    }
    rig_close(&rig);
}

RUN_TESTS(CASE(notes_have_letters_accidentals_and_octaves),
          CASE(lengths_rests_and_ties_take_their_steps), CASE(a_tie_holds_a_whole_chord),
          CASE(patterns_nest_transpose_and_repeat),
          CASE(short_parts_repeat_in_a_section_but_not_in_an_effect),
          CASE(only_effects_and_music_can_be_found), CASE(mistakes_are_named_with_their_line),
          CASE(a_score_with_typing_errors_is_refused_or_plays))
