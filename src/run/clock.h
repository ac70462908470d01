// Turns real time into whole ticks, so that a game runs at one speed on any display.
#pragma once

typedef struct {
    double owed; // the part of a tick that is left over
} TickClock;

// How many ticks to run now. A long stall is forgiven instead of being caught up.
int clock_advance(TickClock *clock, double seconds, double speed);

// How far the picture should be from the last observation but one to the last.
float clock_blend(const TickClock *clock);
