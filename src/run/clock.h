// Turns real time into whole ticks, so that a game runs at one speed on any display.
#pragma once

#include <stdbool.h>

typedef struct {
    double owed;  // the part of a tick that is left over
    bool is_fast; // it last ran faster than real time
} TickClock;

// How many ticks to run now. A long stall is forgiven instead of being caught up.
int clock_advance(TickClock *clock, double seconds, double speed);

// For a clock that others depend on: it makes up for a stall of up to two seconds.
int clock_catch_up(TickClock *clock, double seconds);

// How far the picture should be from the last observation but one to the last.
float clock_blend(const TickClock *clock);
