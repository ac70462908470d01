#include "run/clock.h"

#include "support/test.h"

TEST(every_refresh_rate_gives_one_speed_and_even_motion) {
    const int rates[] = {30, 60, 144, 240};
    for (int i = 0; i < 4; i++) {
        TickClock clock = {0};
        int ticks = 0;
        for (int frame = 1; frame <= 10 * rates[i]; frame++) {
            ticks += clock_advance(&clock, 1.0 / rates[i], 1);
            assert_near((float)ticks + clock_blend(&clock), frame * 60.0 / rates[i], 0.001);
        }
    }
}

TEST(a_stall_is_not_caught_up) {
    TickClock clock = {0};
    assert_in_range(clock_advance(&clock, 30, 1), 1, 9);
    assert_in_range(clock_advance(&clock, 1.0 / 60, 1), 1, 2);
}

RUN_TESTS(CASE(every_refresh_rate_gives_one_speed_and_even_motion), CASE(a_stall_is_not_caught_up))
