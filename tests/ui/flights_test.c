#include "ui/flights.h"

#include "support/test.h"

TEST(a_readout_counts_up_and_pulses_as_each_piece_lands) {
    static Flights flights;
    for (int i = 0; i < MAX_FLIGHTS + 50; i++)
        flights_launch(&flights, (Flight){.readout = i % 2, .value = 2}, i < 10 ? 1 : 1.3);
    assert_near(flights_in_the_air(&flights, 0), MAX_FLIGHTS + 50, 0);
    assert_false(flights_land(&flights, 1.2));
    assert_near(flights_pulse(&flights, 0, 1.2), 0, 0);
    assert_true(flights_land(&flights, 1.6));
    assert_near(flights_in_the_air(&flights, 0), MAX_FLIGHTS + 46, 0);
    assert_near(flights_pulse(&flights, 0, 1.6), 1, 0);
    flights_land(&flights, 2.5);
    assert_near(flights_in_the_air(&flights, 0) + flights_in_the_air(&flights, 1), 0, 0);
}

TEST(a_run_of_pickups_rises_in_pitch_and_a_pause_starts_it_again) {
    static Flights flights;
    float last = -1;
    float pitch;
    for (int i = 0; i < 6; i++) {
        assert_true(flights_pitch(&flights, 1 + 0.1 * i, &pitch));
        assert_true(pitch > last);
        last = pitch;
        assert_false(flights_pitch(&flights, 1 + 0.1 * i, &pitch));
    }
    assert_true(flights_pitch(&flights, 5, &pitch));
    assert_near(pitch, 0, 0);
}

RUN_TESTS(CASE(a_readout_counts_up_and_pulses_as_each_piece_lands),
          CASE(a_run_of_pickups_rises_in_pitch_and_a_pause_starts_it_again))
