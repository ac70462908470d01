#include "run/clock.h"

#include "sim/rules.h"

static const double LONGEST_FRAME = 0.15;

int clock_advance(TickClock *clock, double seconds, double speed) {
    clock->owed += fmin(seconds, LONGEST_FRAME) * speed * TICKS_PER_SECOND;
    int ticks = (int)clock->owed;
    clock->owed -= ticks;
    return ticks;
}

float clock_blend(const TickClock *clock) {
    return (float)clock->owed;
}
