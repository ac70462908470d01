#include "app/games.h"
#include "base/assets.h"
#include "base/ini.h"
#include "games/cosmic/rules/cosmic.h"
#include "support/scratch.h"

#include "support/test.h"

static Tuning fresh(void) {
    return tuning_built_in(scratch_arena(), &COSMIC_RULES);
}

static const char *error_of(const char *file) {
    static Error error;
    Tuning tuning = fresh();
    assert_false(tuning_apply_file(&tuning, 1, bytes_of(file), "t.ini", &error));
    return error.message;
}

TEST(keys_ignore_case_and_may_split_anywhere) {
    Tuning tuning = fresh();
    const CosmicTuning *values = tuning.values;
    Error error;
    assert_true(tuning_apply_file(
        &tuning, 1, bytes_of("[COSMIC]\nPlayer.Health = 7\n[cosmic.player]\nhealth=7"), "t.ini",
        &error));
    assert_true(tuning_apply_setting(&tuning, 1, "cosmic.player.cooldown = 2", &error));
    assert_int_equal(values->player.health, 7);
    assert_near(values->player.cooldown, 2, 0);
}

TEST(mistakes_name_the_line_and_the_fix) {
    assert_contains(error_of("[cosmic.player]\nhelth = 5"),
                    "t.ini:2: unknown key 'cosmic.player.helth'; did you mean "
                    "'cosmic.player.health'?");
    assert_contains(error_of("[player]\ncooldown = 1"), "did you mean 'cosmic.player.cooldown'?");
    assert_contains(error_of("[cosmic.player]\n\ncooldown = 0"),
                    "t.ini:3: cosmic.player.cooldown is '0', but must be a number from 0.01 to 60");
    assert_contains(error_of("[cosmic.player]\nhealth = 5\nhealth = 6"),
                    "t.ini:3: cosmic.player.health has another value on line 2");
}

TEST(printed_tuning_reads_back_exactly) {
    Rng rng = rng_seeded(1, RNG_RULES);
    for (int round = 0; round < 20 * GAME_COUNT; round++) {
        const Rules *rules = GAMES[round % GAME_COUNT].rules;
        Tuning tuning = tuning_built_in(scratch_arena(), rules);
        for (int i = 0; i < rules->tuning->count; i++) {
            const Field *field = &rules->tuning->fields[i];
            double share = (double)rng_between(&rng, 0, 1);
            field_set(field, tuning.values, field->least + share * (field->most - field->least));
        }
        char *text;
        size_t size;
        FILE *out = open_memstream(&text, &size);
        tuning_print(tuning, out);
        fclose(out);

        Tuning read = tuning_built_in(scratch_arena(), rules);
        Error error;
        assert_true(tuning_apply_file(&read, 1, bytes_of(text), "t.ini", &error));
        assert_int_equal(tuning_hash(read), tuning_hash(tuning));
        free(text);
    }
}

typedef struct {
    const Record *record;
    int seen;
} Listing;

static bool check_comment(void *context, IniEntry entry, Error *error) {
    Listing *listing = context;
    assert_in_range(listing->seen, 0, listing->record->count - 1);
    const Field *field = &listing->record->fields[listing->seen++];
    assert_string_equal(entry.key, field->name);
    char line[200];
    text_copy(line, sizeof line, (Text){entry.value.start, strcspn(entry.value.start, "\n")});
    error_set(error, ", %.15g to %.15g", field->least, field->most);
    if (field->choices)
        error_set(error, " or %s", field->choices[(int)field->most]);
    assert_contains(line, field->type == FIELD_TYPE_BOOL ? "true or false" : error->message);
    return true;
}

TEST(every_built_in_file_has_every_key_with_its_true_range) {
    for (int i = 0; i < GAME_COUNT; i++) {
        Listing listing = {GAMES[i].rules->tuning, 0};
        Error error;
        assert_true(ini_read(asset(GAMES[i].rules->name, "tuning.ini"), "", check_comment, &listing,
                             &error));
        assert_int_equal(listing.seen, listing.record->count);
    }
}

RUN_TESTS(CASE(keys_ignore_case_and_may_split_anywhere), CASE(mistakes_name_the_line_and_the_fix),
          CASE(printed_tuning_reads_back_exactly),
          CASE(every_built_in_file_has_every_key_with_its_true_range))
