// The storm waits, closes to the circle that it has shown, and waits again, until nothing is left.

#include "games/brawl/rules/step.h"

static const float RADII[STORM_STAGES + 1] = {2500, 1350, 750, 330, 0};

// Each circle lies within the one before, as long as the eye is in the first.
static Circle circle_of(const Storm *storm, int stage) {
    Vec2 middle = vec2(ISLAND_WIDTH / 2.0f, ISLAND_HEIGHT / 2.0f);
    return (Circle){vec2_lerp(storm->eye, middle, RADII[stage] / RADII[0]), RADII[stage]};
}

static void begin_stage(Storm *storm, int stage) {
    storm->stage = stage;
    storm->tick = 0;
    storm->now = storm->from = circle_of(storm, stage);
    storm->next = circle_of(storm, min_int(stage + 1, STORM_STAGES));
}

void storm_gather(Step step) {
    const Spots *eyes = &step.island->plan.spots[SPOT_EYE];
    step.world->storm.eye = eyes->at[rng_int(&step.world->rng, 0, eyes->count - 1)];
    begin_stage(&step.world->storm, 0);
}

int brawl_storm_wait(const Storm *storm, const BrawlTuning *tuning) {
    int wait = ticks_from_seconds(tuning->storm.wait) - storm->tick;
    return wait > 0 ? wait : -(wait + ticks_from_seconds(tuning->storm.closing));
}

void storm_advance(Step step) {
    Storm *storm = &step.world->storm;
    if (storm->stage == STORM_STAGES)
        return;
    int closed = ++storm->tick - ticks_from_seconds(step.tuning->storm.wait);
    float share =
        clamp((float)closed / (float)ticks_from_seconds(step.tuning->storm.closing), 0, 1);
    if (closed == 0)
        events_add(step.events, (Event){EVENT_WARN, KIND_STORM, .position = storm->next.centre});
    storm->now = (Circle){vec2_lerp(storm->from.centre, storm->next.centre, share),
                          lerp(storm->from.radius, storm->next.radius, share)};
    if (share == 1)
        begin_stage(storm, storm->stage + 1);
}
