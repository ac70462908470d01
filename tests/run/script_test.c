#include "games/cosmic/rules/cosmic.h"
#include "run/script.h"
#include "support/scratch.h"

#include "support/test.h"

static Error error;

static Script *script_of(const char *text) {
    return script_read(scratch_arena(), &COSMIC_RULES, bytes_of(text), "s.txt", &error);
}

static int strength(Script *script, int tick, int action) {
    Command commands[MAX_SEATS] = {0};
    script_commands(script, tick, commands);
    return commands[0].actions[action];
}

TEST(holds_from_the_first_tick_to_the_last) {
    Script *script =
        script_of("\xef\xbb\xbf# intro\r\n 3 - 4\tFIRE \r\n\r\n4-9 up 0.25 Seat = 1 ; x\r\n"
                  "9-9 left seat=1");
    assert_non_null(script);
    assert_int_equal(strength(script, 2, ACTION_FIRE), 0);
    assert_int_equal(strength(script, 3, ACTION_FIRE), ACTION_FULL);
    assert_int_equal(strength(script, 4, ACTION_FIRE), ACTION_FULL);
    assert_int_equal(strength(script, 5, ACTION_FIRE), 0);
    assert_int_equal(strength(script, 9, ACTION_UP), ACTION_FULL / 4);
    assert_int_equal(strength(script, 9, ACTION_LEFT), ACTION_FULL);
    script_rewind(script);
    assert_int_equal(strength(script, 3, ACTION_FIRE), ACTION_FULL);
}

TEST(the_later_line_wins_in_any_order) {
    Rng rng = rng_seeded(1, RNG_RULES);
    char text[4000] = "";
    int expected[131] = {0};
    for (int line = 1; line <= 100; line++) {
        int first = rng_int(&rng, 1, 100);
        int last = first + rng_int(&rng, 0, 30);
        snprintf(text + strlen(text), 40, "%d-%d up 0.%03d\n", first, last, line);
        for (int tick = first; tick <= last; tick++)
            expected[tick] = line;
    }
    Script *script = script_of(text);
    for (int tick = 1; tick <= 130; tick++)
        assert_int_equal(strength(script, tick, ACTION_UP), expected[tick]);
}

TEST(mistakes_name_the_line_and_the_fix) {
    const char *const cases[][2] = {
        {"1-2 up\nfire", "s.txt:2: cannot read 'fire'; expected FIRST-LAST ACTION"},
        {"0-5 up", "the first tick is '0'"},
        {"9-5 up", "write 5-9"},
        {"1-5 jump", "unknown action 'jump'; cosmic has left, right, up, down, fire"},
        {"1-5", "unknown action ''"},
        {"1-5 up 2", "the value is '2', but must be a number from 0 to 1"},
        {"1-5 up 0,5", "ambiguous"},
        {"1-5 up seat=2", "the seat is '2', but must be a whole number from 1 to 1"},
        {"1-5 up 1 more", "unexpected 'more'"},
        {"1-5 up chair=1", "unexpected 'chair'"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_null(script_of(cases[i][0]));
        assert_contains(error.message, cases[i][1]);
    }
}

RUN_TESTS(CASE(holds_from_the_first_tick_to_the_last), CASE(the_later_line_wins_in_any_order),
          CASE(mistakes_name_the_line_and_the_fix))
