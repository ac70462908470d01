// The monsters' tick: how each gait closes in, and how they make room for each other.

#include "games/dungeon/rules/step.h"

enum {
    LOOK_PERIOD = 12, // ticks between an idle monster's looks
    BURN_PERIOD = 30,
};

static const float TURN_RATE = 9 * DEGREE;
static const float HEAVY_TURN_RATE = 2.2f * DEGREE; // of one whose back is its weak side
static const float SWIFT_PACE = 1.45f;
static const float CHILLED_PACE = 0.5f;
static const float SAFE_DISTANCE = 5.5f;
static const float SHOOTING_DISTANCE = 11;
static const float SHOVE = 0.04f; // in a tick, between two that overlap

void monster_set_mood(Monster *monster, Mood mood) {
    monster->mood = mood;
    monster->mood_ticks = 0;
    monster->reeling *= mood == MOOD_STAGGERED;
}

// Each gait returns where it wants to go, given the way to its quarry.
typedef Vec2 (*Approach)(const Monster *self, Vec2 towards, float distance,
                         const MonsterTuning *tuning);

static float flank_of(const Monster *self) {
    return self->id % 2 ? 1 : -1;
}

static Vec2 scurry(const Monster *self, Vec2 towards, float distance, const MonsterTuning *tuning) {
    if (self->pause > 0 && distance < tuning->reach + 1)
        return vec2_advance(vec2_scale(towards, -0.35f), vec2_right(towards),
                            0.4f * flank_of(self));
    return vec2_advance(towards, vec2_right(towards),
                        0.5f * sine((float)(self->mood_ticks + self->id % 97 * 17) * 0.11f));
}

static Vec2 circle(const Monster *self, Vec2 towards, float distance, const MonsterTuning *tuning) {
    float inwards =
        clamp(distance - (tuning->reach + tuning->lunge) * (self->pause > 0 ? 1 : 0.7f), -1, 1);
    return vec2_advance(vec2_scale(towards, inwards), vec2_right(towards), 0.45f * flank_of(self));
}

static Vec2 march(const Monster *self, Vec2 towards, float distance, const MonsterTuning *tuning) {
    (void)self;
    return vec2_scale(towards, distance > tuning->reach * 0.75f ? 1 : 0);
}

static Vec2 keep_away(const Monster *self, Vec2 towards, float distance,
                      const MonsterTuning *tuning) {
    (void)tuning;
    float inwards = distance < SAFE_DISTANCE ? -0.8f : distance > SHOOTING_DISTANCE ? 1 : 0;
    return vec2_advance(vec2_scale(towards, inwards), vec2_right(towards), 0.35f * flank_of(self));
}

static const Approach APPROACHES[GAIT_COUNT] = {
    [GAIT_MARCH] = march,
    [GAIT_SCURRY] = scurry,
    [GAIT_CIRCLE] = circle,
    [GAIT_KEEP_AWAY] = keep_away,
};

static float speed_of(const Step *step, const Monster *monster) {
    return step->tuning->monsters[monster->kind].speed / TICKS_PER_SECOND *
           nature_in(step, monster)->haste * (monster->trait == TRAIT_SWIFT ? SWIFT_PACE : 1) *
           (monster->chill > 0 ? CHILLED_PACE : 1);
}

// These return the velocity that it wants.
static Vec2 chase(const Step *step, Monster *monster, Victim quarry) {
    const Nature *nature = nature_in(step, monster);
    Body *body = &monster->body;
    Vec2 there = body_of(quarry)->position;
    // One that shoots is content with a ledge that it can see from.
    bool is_perched = !monster->direct && monster->in_sight && nature->gait == GAIT_KEEP_AWAY &&
                      vec2_distance(body->position, there) < DIRECT_RANGE;
    Vec2 goal = monster->direct || is_perched ? there : monster->goal;
    float distance = vec2_distance(body->position, goal);
    body_turn_towards(body, goal, nature->front < 100 ? HEAVY_TURN_RATE : TURN_RATE);
    Move move = monster_choose_move(step, monster, quarry);
    if (move != MOVE_NONE) {
        monster->move = move;
        monster_set_mood(monster, MOOD_WINDING_UP);
        announce(step, monster_event(EVENT_WARN, monster, KIND_MONSTER + (int)monster->kind));
    } else if (monster->lost >= MONSTER_PATIENCE) {
        monster_set_mood(monster, MOOD_IDLE);
    }
    Vec2 towards = vec2_towards(body->position, goal);
    Vec2 way = monster->direct ? APPROACHES[nature->gait](monster, towards, distance,
                                                          &step->tuning->monsters[monster->kind])
                               : vec2_scale(towards, distance > 0.1f && !is_perched ? 1 : 0);
    return vec2_scale(vec2_limit(way, 1), speed_of(step, monster));
}

static Vec2 think(const Step *step, Monster *monster) {
    Victim quarry = monster_quarry(step, monster);
    monster->pause = max_int(monster->pause - 1, 0);
    monster->recharge = max_int(monster->recharge - 1, 0);
    monster->reeling = max_int(monster->reeling - 1, 0);
    monster->chill = max_int(monster->chill - 1, 0);
    if (monster->burn > 0 && --monster->burn % BURN_PERIOD == 0)
        monster_suffer(step, monster,
                       (Blow){KIND_FLAMES, monster->burn_damage, .seat = monster->seat});
    if (monster->mood == MOOD_DEAD)
        return vec2(0, 0);
    if (!is_prey(step, quarry.hero))
        monster_set_mood(monster, MOOD_IDLE);
    else if (monster->mood == MOOD_CHASING)
        return chase(step, monster, quarry);
    else if (monster->mood != MOOD_STAGGERED)
        return monster_make_move(step, monster, quarry);
    else if (monster->pause == 0)
        monster_set_mood(monster, MOOD_CHASING);
    return vec2(0, 0);
}

// How far a body at this distance must move to be clear, and which way.
static inline Vec2 overlap(const Body *body, const Body *other, float reach) {
    Vec2 apart = vec2_subtract(body->position, other->position);
    if (vec2_dot(apart, apart) >= reach * reach || fabsf(body->z - other->z) > BODY_HEIGHT)
        return vec2(0, 0);
    float distance = vec2_length(apart);
    return distance > 0 ? vec2_scale(apart, reach / distance - 1)
                        : vec2_scale(vec2_from_angle(body->yaw), -reach);
}

// The monsters that are awake. Every pair is compared in each tick, so their places lie together.
typedef struct {
    int count;
    float widest; // radius
    Monster *monsters[MAX_MONSTERS];
    Vec2 places[MAX_MONSTERS];
} Crowd;

static void join_crowd(Crowd *crowd, Monster *monster) {
    crowd->widest = max_float(crowd->widest, BUILDS[monster->kind].radius);
    crowd->places[crowd->count] = monster->body.position;
    crowd->monsters[crowd->count++] = monster;
}

static Vec2 make_room(const Step *step, const Monster *monster, const Crowd *crowd) {
    float radius = BUILDS[monster->kind].radius;
    float furthest = radius + crowd->widest;
    Vec2 shove = {0};
    for (int i = 0; i < crowd->count; i++) {
        Vec2 apart = vec2_subtract(monster->body.position, crowd->places[i]);
        if (vec2_dot(apart, apart) >= furthest * furthest)
            continue;
        const Monster *other = crowd->monsters[i];
        if (other != monster)
            shove = vec2_add(
                shove, overlap(&monster->body, &other->body, radius + BUILDS[other->kind].radius));
    }
    shove = vec2_limit(shove, SHOVE);
    Body next = monster->body;
    next.position = vec2_add(next.position, next.velocity);
    for (const Hero *hero = step->game->heroes; hero < step->game->heroes + MAX_SEATS; hero++) {
        if (is_prey(step, hero))
            shove = vec2_add(shove, overlap(&next, &hero->body, radius + BODY_RADIUS));
    }
    return shove;
}

static void move(const Step *step, Monster *monster, Vec2 wanted, Vec2 shove) {
    Body *body = &monster->body;
    body_steer(body, wanted);
    body_slide(step->terrain, body, footprint_of(monster->kind), vec2_add(body->velocity, shove));
    body_settle(step->terrain, body, footprint_of(monster->kind));
}

void monsters_step(const Step *step) {
    Floor *floor = step->floor;
    int clock = step->game->progress.clock;
    monsters_plan_ways(step);
    Crowd awake;
    awake.count = 0;
    awake.widest = 0;
    for (int i = 0; i < floor->monster_count; i++) {
        Monster *monster = &floor->monsters[i];
        if (monster->mood == MOOD_DEAD && monster->mood_ticks >= CORPSE_TICKS)
            *monster = floor->monsters[--floor->monster_count];
        if (monster->mood != MOOD_IDLE)
            monster->mood_ticks = (monster->mood_ticks + 1) % LONGEST_WAIT;
        if (monster->mood == MOOD_DEAD || (monster->mood == MOOD_IDLE && monster->body.rise != 0))
            move(step, monster, vec2(0, 0), vec2(0, 0));
        else if (monster->mood != MOOD_IDLE)
            join_crowd(&awake, monster);
        else if ((clock + i) % LOOK_PERIOD == 0)
            monster_keep_watch(step, monster);
    }
    for (int i = 0; i < awake.count; i++) {
        Monster *monster = awake.monsters[i];
        Vec2 wanted = think(step, monster);
        move(step, monster, wanted, make_room(step, monster, &awake));
        awake.places[i] = monster->body.position;
    }
}
