#include "games/cosmic/rules/cosmic.h"
#include "net/session.h"
#include "support/scratch.h"

#include "support/test.h"

enum { MINUTE = 60 * TICKS_PER_SECOND, LONGEST = 20 * MINUTE };

static int median_length(bool bots, int runs) {
    static int ended_at[LONGEST];
    memset(ended_at, 0, sizeof ended_at);
    Session session = session_create(scratch_arena(), (SessionDesc){&COSMIC_RULES, .bots = bots});
    const void *tuning = tuning_built_in(scratch_arena(), &COSMIC_RULES).values;
    for (int seed = 1; seed <= runs; seed++) {
        session_start(&session, (uint64_t)seed, tuning);
        int tick = 0;
        for (; !session_is_over(&session); tick++) {
            assert_true(tick < LONGEST - 1);
            session_tick(&session, (Command){0});
        }
        ended_at[tick]++;
    }
    int median = 0;
    for (int ended = 0; ended <= runs / 2; median++)
        ended += ended_at[median];
    return median;
}

TEST(every_run_ends_and_the_bot_lasts_two_to_eight_minutes) {
    int bot = median_length(true, sweep(7, 200));
    int idle = median_length(false, sweep(7, 200));
    print_message("median ticks: bot %d, idle %d\n", bot, idle);
    assert_in_range(bot, 2 * MINUTE, 8 * MINUTE);
    assert_true(bot >= 2 * idle);
}

RUN_TESTS(CASE(every_run_ends_and_the_bot_lasts_two_to_eight_minutes))
