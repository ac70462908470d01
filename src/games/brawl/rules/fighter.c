// Moving, aiming, the shield and the basic attack, which are the same for every champion.

#include "games/brawl/rules/step.h"

enum { MENDED_SHIELD = 35 };

void fighter_arrive(Step step, int seat, Vec2 position) {
    Vec2 middle = vec2(ISLAND_WIDTH / 2.0f, ISLAND_HEIGHT / 2.0f);
    step.world->fighters[seat] = (Fighter){
        .position = position,
        .aim = vec2_angle(vec2_subtract(middle, position)),
        .health = step.tuning->champion.health,
        .is_seen = true,
        .shield = FULL_SHIELD,
        .killer = NOBODY,
    };
}

static bool is_crowded(const Brawl *world, int seat, Vec2 position) {
    bool crowded = false;
    for (int other = 0; other < MAX_SEATS; other++) {
        const Fighter *fighter = &world->fighters[other];
        crowded |= other != seat && is_alive(fighter) &&
                   is_inside((Circle){fighter->position, 2 * BODY_RADIUS}, position);
    }
    return crowded;
}

// It tries ever wider rings, and slides to each place so that no wall or water comes between.
Vec2 fighter_find_room(Step step, int seat, Vec2 wanted) {
    enum { WAYS = 16, FURTHEST = 8 * BODY_RADIUS };
    for (int distance = 0; distance <= FURTHEST; distance += CELL) {
        for (int way = 0; way < WAYS; way++) {
            Vec2 motion = vec2_scale(vec2_from_angle((float)way * TAU / WAYS), (float)distance);
            Vec2 place = island_slide(step.island, wanted, motion, BODY_RADIUS);
            if (!is_crowded(step.world, seat, place))
                return place;
        }
    }
    return wanted;
}

static void wear_off(Step step, int seat, int *ticks, Kind kind) {
    if (*ticks == 1)
        brawl_tell(step, seat, (Event){EVENT_EXPIRE, .kind = (int)kind});
    *ticks = count_down(*ticks);
}

static void count_waits(Step step, int seat) {
    Fighter *fighter = &step.world->fighters[seat];
    wear_off(step, seat, &fighter->rage, KIND_RAGE);
    wear_off(step, seat, &fighter->invisible, KIND_LUAR);
    fighter->inverted = count_down(fighter->inverted);
    fighter->parry = count_down(fighter->parry);
    fighter->exposed = count_down(fighter->exposed);
    fighter->cooldown = count_down(fighter->cooldown);
    fighter->shield_rest = count_down(fighter->shield_rest);
}

void fighter_defend(Step step, int seat, const Command *command) {
    Fighter *fighter = &step.world->fighters[seat];
    const BrawlTuning *tuning = step.tuning;
    bool held = command->actions[ACTION_SHIELD] > 0;
    count_waits(step, seat);
    if (fighter->shield == 0 && !fighter->is_shield_broken) {
        fighter->is_shield_broken = true;
        brawl_tell(step, seat, (Event){EVENT_EXPIRE, .kind = KIND_SHIELD});
    }
    // A broken shield must be let go of, or holding it would flicker on for ever.
    fighter->is_shield_broken &= held || fighter->shield < MENDED_SHIELD;
    fighter->is_shielding = held && !fighter->is_shield_broken && !fighter->is_dashing;

    float change = fighter->shield_rest > 0 ? 0 : tuning->shield.recharge;
    if (fighter->is_shielding) {
        change = -tuning->shield.drain;
        fighter->shield_rest = ticks_from_seconds(tuning->shield.rest);
    }
    fighter->shield = clamp(fighter->shield + change / TICKS_PER_SECOND, 0, FULL_SHIELD);
}

static Vec2 in_eight_directions(Vec2 direction) {
    static const float SLANT = 0.70710678f;
    static const float HALF_WAY = 0.41421356f; // the tangent of 22.5 degrees
    Vec2 size = vec2(fabsf(direction.x), fabsf(direction.y));
    Vec2 way = vec2(size.x > HALF_WAY * size.y ? (direction.x > 0 ? 1.0f : -1.0f) : 0,
                    size.y > HALF_WAY * size.x ? (direction.y > 0 ? 1.0f : -1.0f) : 0);
    return way.x != 0 && way.y != 0 ? vec2_scale(way, SLANT) : way;
}

static bool is_in_ink(Step step, int seat) {
    const Brawl *world = step.world;
    bool inked = false;
    for (const Pool *pool = world->pools; pool < world->pools + world->pool_count; pool++)
        inked |= pool->seat != seat && pool->age >= POOL_FLIGHT &&
                 is_inside((Circle){pool->position, step.tuning->kram.pool_radius},
                           world->fighters[seat].position);
    return inked;
}

static void take_aim(Fighter *fighter, const Command *command, Vec2 way) {
    const uint16_t *held = command->actions;
    Vec2 aim = vec2((float)(held[ACTION_AIM_RIGHT] - held[ACTION_AIM_LEFT]),
                    (float)(held[ACTION_AIM_DOWN] - held[ACTION_AIM_UP]));
    if (aim.x != 0 || aim.y != 0)
        fighter->aim = vec2_angle(vec2_scale(aim, fighter->inverted > 0 ? -1 : 1));
    else if ((way.x != 0 || way.y != 0) && !fighter->is_charging && fighter->parry == 0)
        fighter->aim = vec2_angle(way);
}

void fighter_move(Step step, int seat, const Command *command) {
    static const float GRIP = 0.4f; // of the wanted change of velocity, each tick
    Fighter *fighter = &step.world->fighters[seat];
    const BrawlTuning *tuning = step.tuning;
    Vec2 way =
        vec2_scale(in_eight_directions(command_direction(command)), fighter->inverted > 0 ? -1 : 1);
    take_aim(fighter, command, way);
    fighter->is_slowed = is_in_ink(step, seat);
    if (fighter->is_dashing || step.world->stage == STAGE_COUNTDOWN)
        return;

    float speed = tuning->champion.speed / TICKS_PER_SECOND;
    speed *= fighter->is_slowed ? tuning->kram.pool_speed / 100 : 1;
    speed *= fighter->is_shielding ? tuning->shield.speed / 100 : 1;
    bool on_ice = island_cell(step.island, fighter->position).ground == GROUND_ICE;
    Vec2 velocity = vec2_lerp(fighter->velocity, vec2_scale(way, speed),
                              on_ice ? GRIP * tuning->champion.ice_grip / 100 : GRIP);
    fighter->velocity = vec2_length(velocity) < 0.01f ? vec2(0, 0) : velocity;
    fighter->position =
        island_slide(step.island, fighter->position, fighter->velocity, BODY_RADIUS);
}

void fighters_part(Step step) {
    Fighter *fighters = step.world->fighters;
    for (Fighter *one = fighters; one < fighters + MAX_SEATS; one++) {
        for (Fighter *other = fighters; other < one; other++) {
            float overlap = 2 * BODY_RADIUS - vec2_distance(one->position, other->position);
            if (overlap <= 0 || !is_alive(one) || !is_alive(other) || one->is_dashing ||
                other->is_dashing)
                continue;
            Vec2 apart = vec2_from_angle(vec2_angle(vec2_subtract(one->position, other->position)));
            one->position = island_slide(step.island, one->position, vec2_scale(apart, overlap / 2),
                                         BODY_RADIUS);
            other->position = island_slide(step.island, other->position,
                                           vec2_scale(apart, -overlap / 2), BODY_RADIUS);
        }
    }
}

float brawl_charge(const Fighter *fighter, const BrawlTuning *tuning) {
    return min_float((float)fighter->charge / (float)ticks_from_seconds(tuning->attack.charge_time),
                     1);
}

float brawl_range(const Fighter *fighter, const BrawlTuning *tuning) {
    return lerp(tuning->attack.range, tuning->attack.charged_range, brawl_charge(fighter, tuning));
}

static void let_fly(Step step, int seat) {
    Fighter *fighter = &step.world->fighters[seat];
    const BrawlTuning *tuning = step.tuning;
    float charge = brawl_charge(fighter, tuning);
    int damage = round_to_int(
        lerp((float)tuning->attack.damage, (float)tuning->attack.charged_damage, charge));
    shots_throw(step, seat, fighter->aim,
                (Shot){.range = brawl_range(fighter, tuning),
                       .damage = harm_enraged(step, seat, damage),
                       .is_heavy = charge == 1});
    brawl_tell(step, seat,
               (Event){EVENT_SHOT, .by = (int)step.world->players[seat].champion, .amount = 1});
    fighter->cooldown = ticks_from_seconds(tuning->attack.cooldown);
}

// A release during the cooldown is kept until that ends, so no tap is lost.
void fighter_attack(Step step, int seat, const Command *command) {
    Fighter *fighter = &step.world->fighters[seat];
    bool is_busy = fighter->is_shielding || fighter->is_dashing;
    if (!is_busy && command->actions[ACTION_FIRE] > 0) {
        fighter->charge =
            min_int(fighter->charge + (fighter->is_charging && fighter->cooldown == 0),
                    ticks_from_seconds(step.tuning->attack.charge_time));
        fighter->is_charging = true;
    } else if (is_busy || fighter->cooldown == 0) {
        if (fighter->is_charging && !is_busy)
            let_fly(step, seat);
        fighter->is_charging = false;
        fighter->charge = 0;
    }
}
