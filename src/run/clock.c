#include "run/clock.h"

#include "sim/rules.h"

static const double LONGEST_FRAME = 0.15;
static const double LONGEST_SHARED_FRAME = 2;

static int take_ticks(TickClock *clock, double seconds) {
    clock->owed += seconds * TICKS_PER_SECOND;
    int ticks = (int)clock->owed;
    clock->owed -= ticks;
    return ticks;
}

int clock_advance(TickClock *clock, double seconds, double speed) {
    clock->is_fast = speed > 1;
    return take_ticks(clock, fmin(seconds, LONGEST_FRAME) * speed);
}

int clock_catch_up(TickClock *clock, double seconds) {
    clock->is_fast = false;
    return take_ticks(clock, fmin(seconds, LONGEST_SHARED_FRAME));
}

float clock_blend(const TickClock *clock) {
    return (float)clock->owed;
}
