#include "net/timeline.h"

#include "net/messages.h"

#include <stdlib.h>
#include <string.h>

enum {
    // Behind the latest snapshot, so that there is one ahead even if the next is lost.
    DELAY = 2 * SNAPSHOT_PERIOD,
    LONGEST_DELAY = TICKS_PER_SECOND / 2,
    // It skips a tick, or shows one twice, once its error has summed to this.
    PATIENCE = 90,
};

static const float OFFSET_FADE = 0.8f;
static const float LONGEST_GLIDE = 3; // a larger correction is a teleport
static const float SMALLEST_OFFSET = 0.001f;

Timeline timeline_create(Arena *arena, const Rules *rules) {
    return (Timeline){rules, NO_TICK, .shown = arena_take(arena, rules->observation_size),
                      .forecast = arena_take(arena, rules->state->size),
                      .foreseen = ARENA_NEW(arena, Events)};
}

Vec2 timeline_rewind(Timeline *timeline, const History *history) {
    const Company *company = timeline->rules->company;
    Vec2 expected = company->forecast_position(timeline->forecast);
    company->forecast_begin(timeline->forecast, history->moments->observation);
    return expected;
}

void timeline_foresee(Timeline *timeline, Given given, const Command *command) {
    timeline->foreseen->count = 0;
    timeline->rules->company->forecast_tick(timeline->forecast, given, command, timeline->foreseen);
}

void timeline_settle(Timeline *timeline, Vec2 expected) {
    Vec2 error =
        vec2_subtract(expected, timeline->rules->company->forecast_position(timeline->forecast));
    timeline->correction = vec2_length(error);
    timeline->offset = vec2_add(timeline->offset, error);
    if (timeline->tick == NO_TICK || vec2_length(timeline->offset) > LONGEST_GLIDE)
        timeline->offset = vec2(0, 0);
}

static void move_on(Timeline *timeline, const History *history) {
    int latest = history->moments->tick;
    int oldest = history->moments[history->count - 1].tick;
    timeline->hurry += latest - timeline->tick - DELAY;
    int stride = 1;
    if (abs(timeline->hurry) >= PATIENCE) {
        stride = timeline->hurry > 0 ? 2 : 0;
        timeline->hurry = 0;
    }
    bool is_lost = timeline->tick == NO_TICK || latest - timeline->tick > LONGEST_DELAY;
    int wanted = is_lost ? latest - DELAY : timeline->tick + stride;
    timeline->tick = clamp_int(wanted, oldest, latest);
    timeline->hurry = is_lost ? 0 : timeline->hurry;
}

void timeline_advance(Timeline *timeline, const History *history, Given given) {
    const Company *company = timeline->rules->company;
    move_on(timeline, history);
    const Moment *earlier = history->moments;
    while (earlier->tick > timeline->tick)
        earlier++;
    memcpy(timeline->shown, earlier->observation, timeline->rules->observation_size);
    if (earlier > history->moments)
        company->blend(timeline->shown, earlier[-1].observation, timeline->tick - earlier->tick,
                       earlier[-1].tick - earlier->tick);

    company->forecast_show(timeline->forecast, given, timeline->offset, timeline->shown);
    bool has_faded = vec2_length(timeline->offset) < SMALLEST_OFFSET;
    timeline->offset = vec2_scale(timeline->offset, has_faded ? 0 : OFFSET_FADE);
}
