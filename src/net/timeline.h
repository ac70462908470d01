// What a distant client shows in each tick, although snapshots come seldom, late or never.
#pragma once

#include "net/history.h"
#include "run/runner.h"
#include "sim/company.h"

typedef struct {
    const Rules *rules;
    int tick;  // of the server, that is shown
    int hurry; // how far it has lately been behind its place, summed
    void *shown;

    void *forecast;
    Events *foreseen;
    Vec2 offset;      // from the forecast, which fades, so that a correction is no jump
    float correction; // how far the latest snapshot moved the forecast
} Timeline;

Timeline timeline_create(Arena *arena, const Rules *rules);

// Starts the forecast again from the latest snapshot. The commands that it has not answered follow,
// and then timeline_settle, which takes what this returns.
Vec2 timeline_rewind(Timeline *timeline, const History *history);
void timeline_settle(Timeline *timeline, Vec2 expected);

// What the command sets off is left in `foreseen`.
void timeline_foresee(Timeline *timeline, Given given, const Command *command);

void timeline_advance(Timeline *timeline, const History *history, Given given);
