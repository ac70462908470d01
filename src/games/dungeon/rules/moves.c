// A monster's moves: when each can be made, and what it does.

#include "games/dungeon/rules/step.h"

#include "games/dungeon/rules/ways.h"

enum {
    MISSILE_TICKS = 4 * TICKS_PER_SECOND,
    MOST_MINIONS = 4,
    REELING_TICKS = 80,
    BLINK_TRIES = 12
};

static const float BLOW_ARC = 110;
static const float TURN_RATE = 9 * DEGREE;
static const float SHOT_RANGE = 15;
static const float POINT_BLANK = 3.5f;
static const float CHARGE_SPEED = 10.5f / TICKS_PER_SECOND;
static const float MEND_RANGE = 9;
static const float MEND_SHARE = 0.3f;
static const float BLINK_AWAY = 8;
static const float BRUTAL_POWER = 1.5f;
static const int VAMPIRIC_LEECH = 250;

// In metres a second.
static const float SPEEDS[MISSILE_COUNT] = {16, 12, 10, 9.5f, 11, 9, 0};

typedef struct {
    const Step *step;
    Monster *self;
    const Nature *nature;
    const MonsterTuning *tuning;
    Victim quarry;
    const Body *target;
    float distance;
    int damage;
} Turn;

static bool can_strike(const Turn *turn, float reach, float arc) {
    const Body *body = &turn->self->body;
    return turn->distance < reach && fabsf(body->z - turn->target->z) < STRIKING_HEIGHT &&
           (arc >= 360 || body_faces(body, turn->target->position, arc)) &&
           terrain_sees(turn->step->terrain, monster_middle(turn->self),
                        vec3(turn->target->position, turn->target->z + EYE_HEIGHT));
}

static bool is_in_reach(const Turn *turn) {
    return can_strike(turn, turn->tuning->reach + turn->tuning->lunge * 0.7f, BLOW_ARC);
}

static bool is_in_blast(const Turn *turn) {
    return can_strike(turn, turn->nature->blast * 0.7f, 360);
}

static bool is_in_range(const Turn *turn) {
    return turn->self->in_sight && turn->distance < SHOT_RANGE &&
           body_faces(&turn->self->body, turn->target->position, 60);
}

// One that has a blow prefers it at close quarters.
static bool has_a_shot(const Turn *turn) {
    return is_in_range(turn) && (turn->nature->attack != MOVE_BLOW || turn->distance > POINT_BLANK);
}

static bool has_a_run(const Turn *turn) {
    return turn->self->direct && has_a_shot(turn) && turn->distance < CHARGE_SPEED * CHARGE_TICKS;
}

static bool needs_mending(const Turn *turn, const Monster *other) {
    return other != turn->self && other->mood != MOOD_DEAD &&
           other->health < other->full_health * 3 / 4 && !nature_in(turn->step, other)->is_boss &&
           vec2_distance(other->body.position, turn->self->body.position) < MEND_RANGE;
}

static bool has_a_patient(const Turn *turn) {
    bool found = false;
    for (int i = 0; i < turn->step->floor->monster_count; i++)
        found |= needs_mending(turn, &turn->step->floor->monsters[i]);
    return found;
}

static bool lacks_minions(const Turn *turn) {
    const Floor *floor = turn->step->floor;
    int count = turn->nature->minions;
    for (int i = 0; i < floor->monster_count; i++)
        count += floor->monsters[i].is_summoned && floor->monsters[i].mood != MOOD_DEAD;
    return count <= max_int(MOST_MINIONS, turn->nature->minions) && is_in_range(turn);
}

static bool is_ill_placed(const Turn *turn) {
    return is_in_range(turn) &&
           (turn->nature->gait == GAIT_KEEP_AWAY) == (turn->distance < POINT_BLANK + 1);
}

static void attack_quarry(const Turn *turn, bool can_be_blocked) {
    Monster *self = turn->self;
    int kind = KIND_MONSTER + (int)self->kind;
    int leech = turn->nature->leech + (self->trait == TRAIT_VAMPIRIC ? VAMPIRIC_LEECH : 0);
    if (victim_suffer(turn->step, turn->quarry,
                      (Attack){kind, turn->damage, self->body.position, can_be_blocked, self}) ==
        HARM_TAKEN)
        monster_heal(turn->step, self, turn->damage * leech / 100, kind);
}

static void land_blow(const Turn *turn) {
    if (can_strike(turn, turn->tuning->reach, BLOW_ARC))
        attack_quarry(turn, true);
}

// They go the way that it faces, and rise or fall towards the quarry.
static void shoot_fan(const Turn *turn, int count, float gap) {
    Missile missile = (Missile)turn->nature->missile;
    Vec3 from = monster_middle(turn->self);
    float pitch = vec2_angle(vec2(max_float(turn->distance, POINT_BLANK),
                                  turn->target->z + BODY_HEIGHT * 0.6f - from.z));
    for (int i = 0; i < count; i++) {
        float yaw = turn->self->body.yaw + gap * ((float)i - (float)(count - 1) / 2);
        shot_launch(turn->step, (Shot){.missile = missile,
                                       .position = from,
                                       .velocity = vec3_scale(vec3_from_angles(yaw, pitch),
                                                              SPEEDS[missile] / TICKS_PER_SECOND),
                                       .damage = turn->damage,
                                       .seat = HOSTILE,
                                       .ticks_left = MISSILE_TICKS});
    }
}

static void shoot_one(const Turn *turn) {
    shoot_fan(turn, 1, 0);
}

static void shoot_volley(const Turn *turn) {
    shoot_fan(turn, 5, 15 * DEGREE);
}

static void shoot_nova(const Turn *turn) {
    shoot_fan(turn, 15, TAU / 15);
}

static void slam(const Turn *turn) {
    const Body *body = &turn->self->body;
    victims_suffer_near(
        turn->step, vec3(body->position, body->z + 1), turn->nature->blast,
        (Attack){KIND_MONSTER + (int)turn->self->kind, turn->damage, .from = body->position});
}

static void burst(const Turn *turn) {
    slam(turn);
    monster_die(turn->step, turn->self, KIND_MONSTER + turn->self->kind);
}

static void mend(const Turn *turn) {
    for (int i = 0; i < turn->step->floor->monster_count; i++) {
        Monster *other = &turn->step->floor->monsters[i];
        if (needs_mending(turn, other))
            monster_heal(turn->step, other, points_of((float)other->full_health * MEND_SHARE),
                         KIND_MONSTER + (int)turn->self->kind);
    }
}

static void summon(const Turn *turn) {
    monster_raise_minions(turn->step, turn->self);
}

// It lands only where its quarry could walk straight to.
static void blink(const Turn *turn) {
    const Step *step = turn->step;
    Body *body = &turn->self->body;
    float distance = turn->nature->gait == GAIT_KEEP_AWAY ? BLINK_AWAY : turn->tuning->reach;
    for (int i = 0; i < BLINK_TRIES; i++) {
        float angle = turn->target->yaw + rng_between(&step->game->rng, 1, TAU - 1);
        Body there;
        if (!ways_find_footing(
                step->terrain, turn->target,
                vec2_advance(turn->target->position, vec2_from_angle(angle), distance), &there))
            continue;
        announce(step, monster_event(EVENT_TELEPORT, turn->self, 0));
        *body = there;
        body->yaw = wrap_angle(angle + PI);
        announce(step, monster_event(EVENT_SPAWN, turn->self, 0));
        return;
    }
}

// The first stroke is for where the quarry stands, and the second for where it is going.
static void call_storm(const Turn *turn) {
    enum { STROKES = 6, GAP = 9 };
    for (int i = 0; i < STROKES; i++) {
        Vec2 at = vec2_advance(turn->target->position, turn->target->velocity,
                               i == 1 ? THUNDER_TICKS : 0);
        if (i > 1)
            at = vec2_advance(at, vec2_from_angle(rng_between(&turn->step->game->rng, 0, TAU)),
                              1.5f + (float)i * 0.8f);
        if (map_sector_at(turn->step->terrain.map, at) != NO_SECTOR)
            shot_launch(turn->step,
                        (Shot){.missile = MISSILE_THUNDER,
                               .position = vec3(at, terrain_floor(turn->step->terrain, at) + 1),
                               .damage = turn->damage,
                               .seat = HOSTILE,
                               .ticks_left = THUNDER_TICKS + GAP * i});
    }
}

static const struct {
    bool (*is_possible)(const Turn *turn);
    void (*make)(const Turn *turn); // at BLOW_TICK
    float power;
} MOVES[MOVE_COUNT] = {
    [MOVE_BLOW] = {is_in_reach, land_blow, 1},        [MOVE_SHOT] = {has_a_shot, shoot_one, 0.8f},
    [MOVE_VOLLEY] = {has_a_shot, shoot_volley, 0.7f}, [MOVE_NOVA] = {is_in_range, shoot_nova, 0.7f},
    [MOVE_CHARGE] = {has_a_run, NULL, 1.3f},          [MOVE_SLAM] = {is_in_blast, slam, 1.1f},
    [MOVE_BURST] = {is_in_blast, burst, 1},           [MOVE_MEND] = {has_a_patient, mend, 0},
    [MOVE_SUMMON] = {lacks_minions, summon, 0},       [MOVE_BLINK] = {is_ill_placed, blink, 0},
    [MOVE_STORM] = {is_in_range, call_storm, 1},
};

int monster_damage(const Step *step, const Monster *monster, Move move) {
    float power = MOVES[move].power *
                  ferocity_at(locale_in(step), step->game->progress.difficulty,
                              nature_in(step, monster)->depth) *
                  (monster->trait != TRAIT_NONE ? step->tuning->elite.damage : 1) *
                  (monster->trait == TRAIT_BRUTAL ? BRUTAL_POWER : 1);
    return points_of((float)step->tuning->monsters[monster->kind].damage * power);
}

static Turn turn_of(const Step *step, Monster *monster, Victim quarry) {
    return (Turn){step,
                  monster,
                  nature_in(step, monster),
                  &step->tuning->monsters[monster->kind],
                  quarry,
                  body_of(quarry),
                  vec2_distance(monster->body.position, body_of(quarry)->position),
                  monster_damage(step, monster, monster->move)};
}

Move monster_choose_move(const Step *step, Monster *monster, Victim quarry) {
    if (monster->pause > 0)
        return MOVE_NONE;
    Turn turn = turn_of(step, monster, quarry);
    const Nature *nature = turn.nature;
    const int moves[] = {monster->turn ? nature->other : nature->special,
                         monster->turn ? nature->special : nature->other, nature->attack};
    for (int i = monster->recharge > 0 ? 2 : 0; i < COUNT_OF(moves); i++) {
        if (moves[i] != MOVE_NONE && MOVES[moves[i]].is_possible(&turn))
            return (Move)moves[i];
    }
    return MOVE_NONE;
}

static void finish(const Turn *turn) {
    Monster *self = turn->self;
    float share = rng_between(&turn->step->game->rng, 0.7f, 1.3f);
    monster_set_mood(self, MOOD_CHASING);
    self->pause = self->move == MOVE_BLINK
                      ? 0
                      : ticks_from_seconds(turn->tuning->pause * share / turn->nature->haste);
    // Only the guard can hold a monster's attention.
    self->decoy = self->decoy == 1 + ROLE_GUARD ? self->decoy : 0;
}

static void release(const Turn *turn) {
    Monster *self = turn->self;
    monster_set_mood(self, MOOD_STRIKING);
    if (self->move == MOVE_BLOW)
        knock_back(&self->body, vec2_from_angle(self->body.yaw), turn->tuning->lunge);
    if ((int)self->move != turn->nature->attack) {
        self->recharge = ticks_from_seconds(turn->nature->recharge);
        self->turn = (int)self->move == turn->nature->special;
    }
    Event event = monster_event(EVENT_SHOT, self, KIND_MONSTER + (int)self->kind);
    event.amount = 1;
    event.name = MOVE_NAMES[self->move];
    announce(turn->step, event);
}

// One that hits nothing, or a wall, is left reeling.
static Vec2 charge(const Turn *turn) {
    Monster *self = turn->self;
    Vec2 ahead = vec2_from_angle(self->body.yaw);
    float radius = BUILDS[self->kind].radius;
    if (can_strike(turn, radius + 2 * BODY_RADIUS, 180)) {
        attack_quarry(turn, false);
        finish(turn);
    } else if (self->mood_ticks >= CHARGE_TICKS ||
               !ways_is_clear(turn->step->terrain, &self->body,
                              vec2_advance(self->body.position, ahead, 1))) {
        monster_set_reeling(self, REELING_TICKS);
    }
    return vec2_scale(ahead, self->mood == MOOD_STRIKING ? CHARGE_SPEED : 0);
}

// It follows its quarry only through the first half of its warning, so a late step aside escapes
// it. One that shoots keeps its aim, since a missile can be dodged.
Vec2 monster_make_move(const Step *step, Monster *monster, Victim quarry) {
    Turn turn = turn_of(step, monster, quarry);
    bool shoots = monster->move >= MOVE_SHOT && monster->move <= MOVE_NOVA;
    if (monster->mood == MOOD_WINDING_UP) {
        int windup = windup_ticks(locale_in(step), monster);
        body_turn_towards(&monster->body, turn.target->position,
                          shoots || 2 * monster->mood_ticks < windup ? TURN_RATE : TURN_RATE / 8);
        if (monster->mood_ticks >= windup)
            release(&turn);
    } else if (monster->move == MOVE_CHARGE) {
        return charge(&turn);
    } else if (monster->mood_ticks == BLOW_TICK && MOVES[monster->move].make) {
        MOVES[monster->move].make(&turn);
    } else if (monster->mood_ticks >= STRIKE_TICKS) {
        finish(&turn);
    }
    return vec2(0, 0);
}
