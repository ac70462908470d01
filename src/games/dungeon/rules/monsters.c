// What monsters notice, how they find their way, and how each kind fights.

#include "games/dungeon/rules/step.h"

#include "games/dungeon/rules/ways.h"

enum {
    LOOK_PERIOD = 12,  // ticks between an idle monster's looks
    ROUTE_PERIOD = 12, // and between plans of the way
    PATIENCE = 12 * TICKS_PER_SECOND,
    WINDOW = 81, // cells
    LONGEST_WAY = 90,
    LOOK_AHEAD = 6,
};

static const float FIELD_OF_VIEW = 200;
static const float SENSED_BEHIND = 2.5f;
static const float BLOW_ARC = 110;
static const float TURN_RATE = 9 * DEGREE;
static const float DIRECT_RANGE = 14;
static const float SHOVE = 0.04f; // in a tick, between two that overlap

void monster_set_mood(Monster *monster, Mood mood) {
    monster->mood = mood;
    monster->mood_ticks = 0;
}

static Event event_of(EventType type, const Monster *monster) {
    Vec3 middle = monster_middle(monster);
    int kind = KIND_MONSTER + (int)monster->kind;
    return (Event){type, kind, kind, monster->id, 1, middle.at, .height = middle.z};
}

void monster_wake(const Step *step, Monster *monster, int seat) {
    monster->seat = seat;
    monster->lost = 0;
    if (monster->mood != MOOD_IDLE)
        return;
    monster_set_mood(monster, MOOD_CHASING);
    monster->goal = monster->body.position;
    monster->direct = false;
    announce(step, event_of(EVENT_NOTICE, monster));
}

typedef struct {
    Flood flood;
    uint16_t steps[WINDOW * WINDOW], queue[WINDOW * WINDOW];
} Surroundings;

// The flood runs from the hero, against the way that monsters walk.
static bool leads_back(const void *terrain, const Cell *from, const Cell *to) {
    return ways_can_step(*(const Terrain *)terrain, to, from);
}

// Sound goes over a ledge either way.
static bool carries_sound(const void *terrain, const Cell *from, const Cell *to) {
    return leads_back(terrain, from, to) || leads_back(terrain, to, from);
}

static void survey(const Step *step, Surroundings *around, const Hero *hero, Spreads spreads,
                   int most) {
    around->flood = (Flood){step->terrain.map,     spreads, &step->terrain, WINDOW, around->steps,
                            .queue = around->queue};
    flood_fill(&around->flood, ways_cell_of(step->terrain, &hero->body), most);
}

void monsters_hear(const Step *step, const Hero *hero) {
    Surroundings around;
    bool surveyed = false;
    for (int i = 0; i < step->floor->monster_count; i++) {
        Monster *monster = &step->floor->monsters[i];
        float hearing = step->tuning->monsters[monster->kind].hearing;
        if (monster->mood != MOOD_IDLE ||
            vec2_distance(monster->body.position, hero->body.position) > hearing)
            continue;
        if (!surveyed)
            survey(step, &around, hero, carries_sound, WINDOW / 2);
        surveyed = true;
        if ((float)flood_steps(&around.flood, ways_cell_of(step->terrain, &monster->body)) *
                CELL_SIZE <=
            hearing)
            monster_wake(step, monster, seat_of(step, hero));
    }
}

static bool sees(const Step *step, const Monster *monster, const Hero *hero) {
    return terrain_sees(step->terrain, monster_middle(monster), eye_of(hero));
}

static void keep_watch(const Step *step, Monster *monster) {
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const Hero *hero = &step->game->heroes[seat];
        if (!is_prey(step, hero))
            continue;
        float distance = vec2_distance(monster->body.position, hero->body.position);
        if (distance < step->tuning->monsters[monster->kind].sight &&
            (distance < SENSED_BEHIND ||
             body_faces(&monster->body, hero->body.position, FIELD_OF_VIEW)) &&
            sees(step, monster, hero))
            monster_wake(step, monster, seat);
    }
}

// The furthest of the next few cells that it can walk straight to.
static bool follow_flood(const Step *step, Monster *monster, const Flood *flood) {
    int cell = ways_cell_of(step->terrain, &monster->body);
    if (flood_steps(flood, cell) == UNREACHED)
        return false;
    for (int i = 0; i < LOOK_AHEAD && (cell = flood_back(flood, cell)) != NO_CELL; i++) {
        Vec2 centre = map_cell_centre(step->terrain.map, cell);
        if (i == 0 || (i % 2 == 1 && ways_is_clear(step->terrain, &monster->body, centre)))
            monster->goal = centre;
    }
    return true;
}

// The flood is made only if some monster needs it, and is no part of the state.
static void plan_ways(const Step *step, const Hero *hero) {
    Surroundings around;
    bool surveyed = false;
    for (int i = 0; i < step->floor->monster_count; i++) {
        Monster *monster = &step->floor->monsters[i];
        if (monster->mood != MOOD_CHASING || monster->seat != seat_of(step, hero))
            continue;
        float distance = vec2_distance(monster->body.position, hero->body.position);
        bool in_sight = distance < SIGHT_RANGE && sees(step, monster, hero);
        monster->direct = in_sight && distance < DIRECT_RANGE &&
                          ways_is_clear(step->terrain, &monster->body, hero->body.position);
        if (!monster->direct && !surveyed) {
            survey(step, &around, hero, leads_back, LONGEST_WAY);
            surveyed = true;
        }
        bool has_way = monster->direct || follow_flood(step, monster, &around.flood);
        if (monster->direct || (in_sight && !has_way))
            monster->goal = hero->body.position;
        monster->lost = has_way || in_sight ? 0 : min_int(monster->lost + ROUTE_PERIOD, PATIENCE);
    }
}

// How a kind closes in: each returns where it wants to go, given the way to the hero.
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
    return vec2_scale(towards, distance > tuning->reach * 0.75f);
}

static const Approach APPROACHES[MONSTER_KIND_COUNT] = {
    [MONSTER_RAT] = scurry,
    [MONSTER_BAT] = circle,
    [MONSTER_SKELETON] = march,
};

static void turn_towards(Body *body, Vec2 point, float rate) {
    if (vec2_distance(body->position, point) > 0.05f)
        body->yaw = wrap_angle(
            body->yaw +
            clamp(wrap_angle(vec2_angle(vec2_subtract(point, body->position)) - body->yaw), -rate,
                  rate));
}

static bool can_strike(const Step *step, const Monster *monster, const Hero *hero, float reach) {
    return vec2_distance(monster->body.position, hero->body.position) < reach &&
           fabsf(monster->body.z - hero->body.z) < BODY_HEIGHT * 0.7f &&
           body_faces(&monster->body, hero->body.position, BLOW_ARC) && sees(step, monster, hero);
}

// These return the direction in which it wants to walk.
static Vec2 chase(const Step *step, Monster *monster, const Hero *hero) {
    const MonsterTuning *tuning = &step->tuning->monsters[monster->kind];
    Body *body = &monster->body;
    Vec2 goal = monster->direct ? hero->body.position : monster->goal;
    float distance = vec2_distance(body->position, goal);
    turn_towards(body, goal, TURN_RATE);
    if (monster->pause == 0 &&
        can_strike(step, monster, hero, tuning->reach + tuning->lunge * 0.7f)) {
        monster_set_mood(monster, MOOD_WINDING_UP);
        announce(step, event_of(EVENT_WARN, monster));
    } else if (monster->lost >= PATIENCE) {
        monster_set_mood(monster, MOOD_IDLE);
    }
    Vec2 towards = vec2_towards(body->position, goal);
    return monster->direct ? APPROACHES[monster->kind](monster, towards, distance, tuning)
                           : vec2_scale(towards, distance > 0.1f);
}

// It follows the hero only through the first half of its warning, so a late step aside escapes it.
static void attack(const Step *step, Monster *monster, Hero *hero) {
    const MonsterTuning *tuning = &step->tuning->monsters[monster->kind];
    int windup = ticks_from_seconds(tuning->windup);
    if (monster->mood == MOOD_WINDING_UP) {
        turn_towards(&monster->body, hero->body.position,
                     2 * monster->mood_ticks < windup ? TURN_RATE : TURN_RATE / 8);
        if (monster->mood_ticks < windup)
            return;
        monster_set_mood(monster, MOOD_STRIKING);
        knock_back(&monster->body, vec2_from_angle(monster->body.yaw), tuning->lunge);
        announce(step, event_of(EVENT_SHOT, monster));
    } else if (monster->mood_ticks == BLOW_TICK && can_strike(step, monster, hero, tuning->reach)) {
        monster_land_blow(step, monster, hero);
    } else if (monster->mood_ticks >= STRIKE_TICKS) {
        monster_set_mood(monster, MOOD_CHASING);
        float share = rng_between(&step->game->rng, 0.7f, 1.3f);
        monster->pause = ticks_from_seconds(tuning->pause * share);
    }
}

static Vec2 think(const Step *step, Monster *monster) {
    Hero *hero = &step->game->heroes[monster->seat];
    monster->pause = max_int(monster->pause - 1, 0);
    if (!is_prey(step, hero))
        monster_set_mood(monster, MOOD_IDLE);
    else if (monster->mood == MOOD_CHASING)
        return chase(step, monster, hero);
    else if (monster->mood != MOOD_STAGGERED)
        attack(step, monster, hero);
    else if (monster->pause == 0)
        monster_set_mood(monster, MOOD_CHASING);
    return vec2(0, 0);
}

// How far a body at this distance must move to be clear, and which way.
static Vec2 overlap(const Body *body, const Body *other, float reach) {
    Vec2 apart = vec2_subtract(body->position, other->position);
    if (vec2_dot(apart, apart) >= reach * reach || fabsf(body->z - other->z) > BODY_HEIGHT)
        return vec2(0, 0);
    float distance = vec2_length(apart);
    return distance > 0 ? vec2_scale(apart, reach / distance - 1)
                        : vec2_scale(vec2_from_angle(body->yaw), -reach);
}

static Vec2 make_room(const Step *step, const Monster *monster, Monster *const *awake, int count) {
    float radius = BUILDS[monster->kind].radius;
    Vec2 shove = {0};
    for (int i = 0; i < count; i++) {
        if (awake[i] != monster)
            shove = vec2_add(shove, overlap(&monster->body, &awake[i]->body,
                                            radius + BUILDS[awake[i]->kind].radius));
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

static void move(const Step *step, Monster *monster, Vec2 direction, Vec2 shove) {
    Body *body = &monster->body;
    float radius = BUILDS[monster->kind].radius;
    float speed = step->tuning->monsters[monster->kind].speed / TICKS_PER_SECOND;
    body->velocity = vec2_lerp(body->velocity, vec2_scale(vec2_limit(direction, 1), speed), GRIP);
    if (vec2_length(body->velocity) < 1e-4f)
        body->velocity = vec2(0, 0);
    body_slide(step->terrain, body, radius, vec2_add(body->velocity, shove));
    body_settle(step->terrain, body, radius);
}

void monsters_step(const Step *step) {
    Floor *floor = step->floor;
    int clock = step->game->progress.clock;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if ((clock + seat) % ROUTE_PERIOD == 0 && is_prey(step, &step->game->heroes[seat]))
            plan_ways(step, &step->game->heroes[seat]);
    }
    Monster *awake[MAX_MONSTERS];
    int count = 0;
    for (int i = 0; i < floor->monster_count; i++) {
        Monster *monster = &floor->monsters[i];
        if (monster->mood == MOOD_DEAD && monster->mood_ticks >= CORPSE_TICKS)
            *monster = floor->monsters[--floor->monster_count];
        if (monster->mood != MOOD_IDLE)
            monster->mood_ticks = (monster->mood_ticks + 1) % LONGEST_WAIT;
        if (monster->mood == MOOD_DEAD || (monster->mood == MOOD_IDLE && monster->body.rise != 0))
            move(step, monster, vec2(0, 0), vec2(0, 0));
        else if (monster->mood != MOOD_IDLE)
            awake[count++] = monster;
        else if ((clock + i) % LOOK_PERIOD == 0)
            keep_watch(step, monster);
    }
    for (int i = 0; i < count; i++) {
        Vec2 direction = think(step, awake[i]);
        move(step, awake[i], direction, make_room(step, awake[i], awake, count));
    }
}
