// Power-ups appear on free shrines outside the storm, and go to whoever is nearest.

#include "games/brawl/rules/step.h"

static Vec2 position_of(Step step, int shrine) {
    return step.island->plan.spots[SPOT_SHRINE].at[shrine];
}

static bool is_free(Step step, int shrine) {
    bool free = is_inside(step.world->storm.now, position_of(step, shrine));
    for (int i = 0; i < step.world->power_up_count; i++)
        free &= step.world->power_ups[i].shrine != shrine;
    return free;
}

static void add_one(Step step) {
    Brawl *world = step.world;
    int free[MAX_SPOTS];
    int count = 0;
    for (int shrine = 0; shrine < step.island->plan.spots[SPOT_SHRINE].count; shrine++) {
        if (is_free(step, shrine))
            free[count++] = shrine;
    }
    if (count == 0)
        return;
    PowerUp *added = &world->power_ups[world->power_up_count++];
    added->id = world->next_id++;
    added->kind = (Kind)rng_int(&world->rng, KIND_RAGE, KIND_CHARGE);
    added->shrine = free[rng_int(&world->rng, 0, count - 1)];
    events_add(step.events, (Event){EVENT_SPAWN, (int)added->kind, .id = added->id,
                                    .position = position_of(step, added->shrine)});
}

void power_ups_scatter(Step step) {
    step.world->power_up_count = 0;
    step.world->power_up_wait = ticks_from_seconds(step.tuning->power_ups.gap);
    for (int i = 0; i < step.tuning->power_ups.at_start; i++)
        add_one(step);
}

// Returns what it is worth.
static float grant(Step step, int seat, Kind kind) {
    const BrawlTuning *tuning = step.tuning;
    Fighter *fighter = &step.world->fighters[seat];
    if (kind == KIND_RAGE) {
        fighter->rage = ticks_from_seconds(tuning->power_ups.rage);
        return tuning->power_ups.rage;
    }
    if (kind == KIND_CHARGE) {
        abilities_fill(step, seat, tuning->power_ups.charge);
        return tuning->power_ups.charge;
    }
    int armour = round_to_int((float)tuning->champion.health * tuning->power_ups.shield / 100);
    fighter->armour = min_int(fighter->armour + armour, tuning->power_ups.shield_stacks * armour);
    return (float)armour;
}

static bool is_taken(Step step, PowerUp power_up) {
    Vec2 at = position_of(step, power_up.shrine);
    int taker = NOBODY;
    float nearest = PICKUP_RADIUS;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const Fighter *fighter = &step.world->fighters[seat];
        float distance = vec2_distance(fighter->position, at);
        if (is_alive(fighter) && distance < nearest) {
            taker = seat;
            nearest = distance;
        }
    }
    if (taker == NOBODY)
        return false;
    step.world->players[taker].power_ups++;
    events_add(step.events,
               (Event){EVENT_PICKUP, (int)power_up.kind, .id = power_up.id, .position = at,
                       .amount = (double)grant(step, taker, power_up.kind), .seat = taker + 1});
    return true;
}

void power_ups_advance(Step step) {
    Brawl *world = step.world;
    int kept = 0;
    for (int i = 0; i < world->power_up_count; i++) {
        if (!is_taken(step, world->power_ups[i]))
            world->power_ups[kept++] = world->power_ups[i];
    }
    world->power_up_count = kept;
    world->power_up_wait = count_down(world->power_up_wait);
    if (world->power_up_wait > 0)
        return;
    world->power_up_wait = ticks_from_seconds(step.tuning->power_ups.gap);
    add_one(step);
}
