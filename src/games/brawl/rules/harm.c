// Damage, and what stops it.

#include "games/brawl/rules/step.h"

enum { BURN_PERIOD = TICKS_PER_SECOND / 2 };

void harm_deal(Step step, int seat, Blow blow) {
    Brawl *world = step.world;
    Fighter *fighter = &world->fighters[seat];
    if (!is_alive(fighter) || fighter->is_dashing || blow.damage == 0 ||
        (world->stage != STAGE_FIGHT && world->stage != STAGE_YARD))
        return;
    int absorbed = min_int(fighter->armour, blow.damage);
    int wound = min_int(fighter->health, blow.damage - absorbed);
    fighter->armour -= absorbed;
    fighter->health -= wound;
    fighter->exposed = EXPOSURE;
    fighter->killer = blow.seat;
    fighter->killed_by = blow.kind;
    brawl_tell(step, seat,
               (Event){EVENT_HIT, (int)world->players[seat].champion, (int)blow.kind,
                       .amount = blow.damage, .by_seat = blow.seat + 1});
    if (blow.seat == NOBODY)
        return;
    Player *dealer = &world->players[blow.seat];
    abilities_fill(step, blow.seat, (float)(absorbed + wound) * step.tuning->meters.per_damage);
    if (world->stage == STAGE_FIGHT)
        dealer->damage = min_int(dealer->damage + absorbed + wound, MOST_COUNTED);
}

bool harm_is_blocked(Step step, int seat, Blow blow) {
    Fighter *fighter = &step.world->fighters[seat];
    if (!fighter->is_shielding)
        return false;
    fighter->shield =
        max_float(fighter->shield - (float)blow.damage * step.tuning->shield.hit_cost, 0);
    brawl_tell(step, seat,
               (Event){EVENT_BLOCK, KIND_SHIELD, (int)blow.kind, .by_seat = blow.seat + 1});
    return true;
}

void harm_attack(Step step, int seat, Blow blow) {
    if (is_alive(&step.world->fighters[seat]) && !harm_is_blocked(step, seat, blow))
        harm_deal(step, seat, blow);
}

int harm_enraged(Step step, int seat, int damage) {
    return step.world->fighters[seat].rage > 0
               ? round_to_int((float)damage * step.tuning->power_ups.rage_factor)
               : damage;
}

int brawl_vent_age(const Brawl *world, const BrawlTuning *tuning, int vent) {
    int period = ticks_from_seconds(tuning->hazards.vent_period);
    return (world->stage_tick + vent * period * 3 / 8) % period;
}

static void harm_from_vents(Step step, int seat) {
    enum { PULSE = VENT_BLAZE / 3 };
    const Spots *vents = &step.island->plan.spots[SPOT_VENT];
    for (int vent = 0; vent < vents->count; vent++) {
        if (!is_inside((Circle){vents->at[vent], VENT_RADIUS}, step.world->fighters[seat].position))
            continue;
        int blaze = brawl_vent_age(step.world, step.tuning, vent) - VENT_WARNING;
        if (blaze >= 0 && blaze < VENT_BLAZE && blaze % PULSE == 0)
            harm_deal(step, seat, (Blow){NOBODY, KIND_VENT, step.tuning->hazards.vent_damage});
    }
}

// None of this is an attack, so no shield stops it.
void harm_from_ground(Step step, int seat) {
    const Brawl *world = step.world;
    const BrawlTuning *tuning = step.tuning;
    Vec2 position = world->fighters[seat].position;
    harm_from_vents(step, seat);
    if (world->stage_tick % (BURN_PERIOD / 2) == 0 &&
        island_cell(step.island, position).ground == GROUND_LAVA)
        harm_deal(step, seat, (Blow){NOBODY, KIND_LAVA, tuning->hazards.lava_damage});
    if (world->stage_tick % BURN_PERIOD == 0 && !is_inside(world->storm.now, position))
        harm_deal(step, seat,
                  (Blow){NOBODY, KIND_STORM,
                         tuning->storm.damage + world->storm.stage * tuning->storm.damage_growth});
}
