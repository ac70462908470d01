// Each champion's special and ultimate, and the meters that they use.

#include "games/brawl/rules/step.h"

#include <string.h>

static const float YARD_HASTE = 8; // nobody should wait to try an ability

void abilities_fill(Step step, int seat, float amount) {
    float *meters = step.world->fighters[seat].meters;
    for (Ability ability = 0; ability < ABILITY_COUNT; ability++)
        meters[ability] = min_float(meters[ability] + amount, step.tuning->meters.needs[ability]);
}

static void invert_others(Step step, int seat) {
    for (int other = 0; other < MAX_SEATS; other++) {
        Fighter *fighter = &step.world->fighters[other];
        if (other != seat && is_alive(fighter) &&
            !harm_is_blocked(step, other, (Blow){seat, KIND_KRAM, 0}))
            fighter->inverted = ticks_from_seconds(step.tuning->kram.inversion);
    }
}

static void drop_oldest_pool(Brawl *world) {
    memmove(world->pools, world->pools + 1, sizeof(Pool) * (size_t)--world->pool_count);
}

static void throw_pool(Step step, int seat) {
    Brawl *world = step.world;
    const Fighter *fighter = &world->fighters[seat];
    if (world->pool_count == MAX_POOLS)
        drop_oldest_pool(world);
    world->pools[world->pool_count++] =
        (Pool){world->next_id++, seat, fighter->position,
               .position = vec2_advance(fighter->position, vec2_from_angle(fighter->aim),
                                        step.tuning->kram.pool_range)};
}

void abilities_age_pools(Step step) {
    Brawl *world = step.world;
    for (int i = 0; i < world->pool_count; i++)
        world->pools[i].age++;
    while (world->pool_count > 0 &&
           world->pools->age >= POOL_FLIGHT + ticks_from_seconds(step.tuning->kram.pool_time))
        drop_oldest_pool(world);
}

// One of them always goes where the champion aims.
static void throw_fan(Step step, int seat, int count, float gap, int damage) {
    Shot shot = {.range = step.tuning->attack.charged_range,
                 .damage = harm_enraged(step, seat, damage)};
    for (int place = -(count / 2); place < count - count / 2; place++)
        shots_throw(step, seat, step.world->fighters[seat].aim + (float)place * gap, shot);
    brawl_tell(step, seat,
               (Event){EVENT_SHOT, .by = (int)step.world->players[seat].champion, .amount = count});
}

static void throw_daggers(Step step, int seat) {
    int count = step.tuning->luar.daggers;
    throw_fan(step, seat, count, TAU / (float)count, step.tuning->luar.damage);
}

static void vanish(Step step, int seat) {
    step.world->fighters[seat].invisible = ticks_from_seconds(step.tuning->luar.invisibility);
}

static void parry(Step step, int seat) {
    step.world->fighters[seat].parry = ticks_from_seconds(step.tuning->usollip.parry);
}

// The last place on the way at which a champion can stand. A dash never crosses the sea.
static Vec2 footing(const Island *island, Vec2 from, Vec2 to) {
    int steps = (int)vec2_distance(from, to) / CELL + 1;
    Vec2 last = from;
    for (int step = 1; step <= steps; step++) {
        Vec2 at = vec2_lerp(from, to, (float)step / (float)steps);
        if (island_cell(island, at).ground == GROUND_SEA)
            break;
        last = island_room(island, at) >= BODY_RADIUS ? at : last;
    }
    return last;
}

static void begin_dash(Step step, int seat) {
    Fighter *fighter = &step.world->fighters[seat];
    fighter->is_dashing = true;
    fighter->dash_hits = 1 << seat;
    fighter->dash_end =
        footing(step.island, fighter->position, brawl_last_doll(step.world, seat)->position);
}

static bool has_arrived(const Fighter *fighter) {
    return vec2_distance(fighter->position, fighter->dash_end) == 0;
}

void abilities_dash(Step step, int seat) {
    const BrawlTuning *tuning = step.tuning;
    Fighter *fighter = &step.world->fighters[seat];
    Vec2 from = fighter->position;
    float length = tuning->usollip.dash_speed / TICKS_PER_SECOND;
    fighter->velocity = vec2_scale(vec2_towards(from, fighter->dash_end), length);
    fighter->position = vec2_distance(from, fighter->dash_end) <= length
                            ? fighter->dash_end
                            : vec2_add(from, fighter->velocity);
    for (int other = 0; other < MAX_SEATS; other++) {
        Vec2 at = step.world->fighters[other].position;
        if (!(fighter->dash_hits >> other & 1) &&
            is_inside((Circle){at, HIT_RADIUS + BODY_RADIUS},
                      segment_nearest(from, fighter->position, at))) {
            fighter->dash_hits |= 1 << other;
            harm_attack(step, other, (Blow){seat, KIND_DASH, tuning->usollip.dash_damage});
        }
        if (has_arrived(fighter) && other != seat &&
            is_inside((Circle){fighter->position, tuning->usollip.blast_radius}, at))
            harm_attack(step, other, (Blow){seat, KIND_DASH, tuning->usollip.blast_damage});
    }
}

// This waits until every dash has struck, or the lower seat would land in the higher one's blast.
void abilities_land(Step step, int seat) {
    Fighter *fighter = &step.world->fighters[seat];
    if (!has_arrived(fighter))
        return;
    brawl_tell(step, seat, (Event){EVENT_EXPIRE, .kind = KIND_DASH});
    fighter->is_dashing = false;
    fighter->velocity = vec2(0, 0);
    fighter->position = fighter_find_room(step, seat, fighter->position);
}

static void throw_axes(Step step, int seat) {
    throw_fan(step, seat, 3, step.tuning->dracir.spread * DEGREE, step.tuning->dracir.damage);
}

static bool is_own_floor_axe(const Shot *shot, int seat) {
    return shot->seat == seat && shot->kind == KIND_AXE && shot->state == SHOT_LYING;
}

static void recall_axes(Step step, int seat) {
    for (Shot *shot = step.world->shots; shot < step.world->shots + step.world->shot_count;
         shot++) {
        if (!is_own_floor_axe(shot, seat))
            continue;
        shot->state = SHOT_RETURNING;
        shot->damage = step.tuning->dracir.recall_damage;
        shot->is_heavy = false;
        shot->age = 0;
    }
}

bool brawl_can_use(const Brawl *world, const BrawlTuning *tuning, int seat, Ability ability) {
    Kind champion = world->players[seat].champion;
    if (world->fighters[seat].meters[ability] < tuning->meters.needs[ability])
        return false;
    if (ability == ABILITY_ULTIMATE && champion == KIND_USOLLIP)
        return brawl_last_doll(world, seat);
    bool has_means = ability == ABILITY_SPECIAL || champion != KIND_DRACIR;
    for (int i = 0; i < world->shot_count && !has_means; i++)
        has_means = is_own_floor_axe(&world->shots[i], seat);
    return has_means;
}

void abilities_use(Step step, int seat, const Command *command) {
    static void (*const ABILITIES[CHAMPION_COUNT][ABILITY_COUNT])(Step, int) = {
        [KIND_KRAM] = {invert_others, throw_pool},
        [KIND_LUAR] = {throw_daggers, vanish},
        [KIND_USOLLIP] = {parry, begin_dash},
        [KIND_DRACIR] = {throw_axes, recall_axes},
    };
    Fighter *fighter = &step.world->fighters[seat];
    Kind champion = step.world->players[seat].champion;
    abilities_fill(step, seat,
                   step.tuning->meters.per_second / TICKS_PER_SECOND *
                       (step.world->stage == STAGE_YARD ? YARD_HASTE : 1));
    for (Ability ability = 0; ability < ABILITY_COUNT; ability++) {
        bool was_held = fighter->holds[ability];
        fighter->holds[ability] = command->actions[ACTION_SPECIAL + ability] > 0;
        if (was_held || !fighter->holds[ability] || fighter->is_shielding || fighter->is_dashing ||
            !brawl_can_use(step.world, step.tuning, seat, ability))
            continue;
        fighter->meters[ability] = 0;
        brawl_tell(step, seat,
                   (Event){EVENT_ABILITY, (int)champion, .name = BRAWL_ABILITY_NAMES[ability]});
        ABILITIES[champion][ability](step, seat);
    }
}
