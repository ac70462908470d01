// Mercenaries on a floor. Nothing collides with them, so they are never in the way.

#include "games/dungeon/rules/step.h"

#include "games/dungeon/rules/ways.h"

enum {
    PLANNING_PERIOD = 10,
    LONGEST_APART = 2 * TICKS_PER_SECOND,
    RECOVERY_PERIOD = 30,
    RECOVERY_PARTS = 60, // of its health, one of which comes back each period of peace
};

static const float LEASH = 13;
static const float AT_HEEL = 3.6f;
static const float PACE = 1.2f; // of the hero's
static const float TURN_RATE = 14 * DEGREE;
static const float REACH = 1.3f; // to a monster's edge
static const float HURT_SHARE = 0.7f;
static const float SELLSWORD_DRAW = 0.35f; // the chance that her blow turns a monster on her

static const struct {
    float range; // from the hero, within which it takes a monster on
    Vec2 post;   // to the hero's right, and ahead; clear of the camera's line
} ROLES[ROLE_COUNT] = {
    [ROLE_SELLSWORD] = {12, {2.6f, 0.9f}}, // further than monsters shoot from
    [ROLE_GUARD] = {4.5f, {-1.7f, 0.7f}},
    [ROLE_HEALER] = {8, {-2.4f, -0.9f}},
};

typedef struct {
    const Step *step;
    Hero *hero;
    Role role;
    Follower *self;
    FollowerTuning prowess;
} Duty;

// Its post, or else at the hero's heels.
static Body post_of(const Step *step, const Hero *hero, Role role) {
    Vec2 ahead = vec2_from_angle(hero->body.yaw);
    Vec2 offset =
        vec2_advance(vec2_scale(ahead, ROLES[role].post.y), vec2_right(ahead), ROLES[role].post.x);
    const Vec2 offsets[] = {offset, vec2_scale(offset, 0.5f),
                            vec2_scale(ahead, -1 - 0.6f * (float)role)};
    Body post;
    for (int i = 0; i < COUNT_OF(offsets); i++) {
        if (ways_find_footing(step->terrain, &hero->body, vec2_add(hero->body.position, offsets[i]),
                              &post))
            return post;
    }
    return hero->body;
}

static void set_mood(Follower *follower, Mood mood) {
    follower->mood = mood;
    follower->mood_ticks = 0;
}

static void rejoin(const Step *step, Hero *hero, Role role) {
    Follower *follower = &hero->followers[role];
    follower->body = post_of(step, hero, role);
    follower->goal = follower->body.position;
    follower->apart = follower->foe = 0;
    set_mood(follower, MOOD_IDLE);
}

void followers_gather(const Step *step, Hero *hero) {
    for (Role role = 0; role < ROLE_COUNT; role++) {
        if (is_with(&hero->followers[role]))
            rejoin(step, hero, role);
        else
            hero->followers[role].mood_ticks = CORPSE_TICKS;
    }
}

void followers_order(const Step *step, Hero *hero) {
    bool any = false;
    for (Role role = 0; role < ROLE_COUNT; role++)
        any |= is_with(&hero->followers[role]);
    hero->goes_alone = any && !hero->goes_alone;
    if (any)
        confide(step, hero, (Event){EVENT_USE, KIND_ORDER, .id = hero->id});
    else
        tell(step, hero, "tell.no_followers");
}

static Monster *foe_of(const Duty *duty) {
    Floor *floor = duty->step->floor;
    for (int i = 0; i < floor->monster_count && duty->self->foe != 0; i++) {
        if (floor->monsters[i].id == duty->self->foe && floor->monsters[i].mood != MOOD_DEAD)
            return &floor->monsters[i];
    }
    return NULL;
}

// The guard goes for the one nearest to the hero. One who waits only defends the spot.
static int pick_foe(const Duty *duty) {
    const Step *step = duty->step;
    const Body *body = &duty->self->body;
    bool waits = duty->hero->goes_alone;
    Vec2 centre = waits ? body->position : duty->hero->body.position;
    int foe = 0;
    float least = 2 * LEASH;
    for (int i = 0; i < step->floor->monster_count; i++) {
        const Monster *monster = &step->floor->monsters[i];
        if (monster->mood == MOOD_IDLE || monster->mood == MOOD_DEAD)
            continue;
        float from_centre = vec2_distance(monster->body.position, centre);
        float distance = duty->role == ROLE_GUARD
                             ? from_centre
                             : vec2_distance(monster->body.position, body->position);
        if (distance < least &&
            from_centre <
                (waits ? REACH + BUILDS[monster->kind].radius : ROLES[duty->role].range) &&
            fabsf(monster->body.z - body->z) < BODY_HEIGHT &&
            ways_is_clear(step->terrain, body, monster->body.position)) {
            foe = monster->id;
            least = distance;
        }
    }
    return foe;
}

// Out of a straight line of the hero, it makes for where the hero last was, and soon turns up.
static void plan(const Duty *duty) {
    const Step *step = duty->step;
    Follower *self = duty->self;
    const Body *leader = &duty->hero->body;
    float distance = vec2_distance(self->body.position, leader->position);
    self->foe = pick_foe(duty);
    if (duty->hero->goes_alone) {
        self->goal = self->body.position;
        return;
    }
    bool is_near =
        distance < LEASH &&
        (distance < BODY_RADIUS || ways_is_clear(step->terrain, &self->body, leader->position)) &&
        terrain_sees(step->terrain, vec3(self->body.position, self->body.z + EYE_HEIGHT),
                     eye_of(duty->hero)) &&
        fabsf(self->body.z - leader->z) < STEP_HEIGHT + distance / 2;
    self->apart = is_near ? 0 : self->apart + PLANNING_PERIOD;
    if (self->apart >= LONGEST_APART) {
        rejoin(step, duty->hero, duty->role);
        announce(step, (Event){EVENT_SPAWN, KIND_FOLLOWER + (int)duty->role, .id = self->id,
                               .position = self->body.position, .height = self->body.z + 1});
    } else if (is_near && (distance > AT_HEEL || vec2_length(leader->velocity) > 0.02f)) {
        Vec2 post = post_of(step, duty->hero, duty->role).position;
        self->goal = ways_is_clear(step->terrain, &self->body, post) ? post : leader->position;
    }
}

static bool is_in_reach(const Duty *duty, const Monster *foe, float slack) {
    return foe && vec2_distance(foe->body.position, duty->self->body.position) <
                      REACH + slack + BUILDS[foe->kind].radius;
}

static Follower *hurt_follower(const Duty *duty) {
    for (Role role = 0; role < ROLE_COUNT; role++) {
        Follower *other = &duty->hero->followers[role];
        if (is_with(other) &&
            other->health < follower_prowess(duty->hero, duty->step->tuning, role).health / 2)
            return other;
    }
    return NULL;
}

static bool hero_is_hurt(const Duty *duty) {
    return duty->hero->poison > 0 ||
           (float)duty->hero->health <
               HURT_SHARE * (float)prowess_in(duty->step, duty->hero).health;
}

static bool has_work(const Duty *duty, const Monster *foe) {
    if (duty->role != ROLE_HEALER)
        return is_in_reach(duty, foe, 0);
    return duty->hero->act != ACT_DEAD &&
           vec2_distance(duty->self->body.position, duty->hero->body.position) < LEASH &&
           (hero_is_hurt(duty) || (foe && (duty->hero->ward == 0 || hurt_follower(duty))));
}

static void bless(const Duty *duty) {
    int kind = KIND_FOLLOWER + ROLE_HEALER;
    Follower *patient = hurt_follower(duty);
    if (duty->hero->act == ACT_DEAD)
        return;
    if (hero_is_hurt(duty)) {
        hero_heal(duty->step, duty->hero, duty->prowess.damage, kind);
    } else if (patient) {
        Role role = (Role)(patient - duty->hero->followers);
        int health = follower_prowess(duty->hero, duty->step->tuning, role).health / 3;
        patient->health += health;
        announce(duty->step,
                 (Event){EVENT_HEAL, KIND_FOLLOWER + (int)role, kind, patient->id, health,
                         patient->body.position, .height = patient->body.z + 1});
    } else {
        hero_ward(duty->step, duty->hero, duty->prowess.damage / 2);
    }
}

// The guard's blow also calls off every monster that is close to the hero.
static void strike(const Duty *duty, Monster *foe) {
    const Step *step = duty->step;
    int seat = seat_of(step, duty->hero);
    if (is_in_reach(duty, foe, 0.6f)) {
        monster_suffer(step, foe,
                       (Blow){KIND_FOLLOWER + duty->role, duty->prowess.damage, seat,
                              vec2_towards(duty->self->body.position, foe->body.position)});
        if (foe->decoy == 0 && foe->mood == MOOD_CHASING &&
            rng_chance(&step->game->rng, SELLSWORD_DRAW))
            foe->decoy = 1 + (int)duty->role;
    }
    for (int i = 0; i < step->floor->monster_count && duty->role == ROLE_GUARD; i++) {
        Monster *monster = &step->floor->monsters[i];
        if (monster->seat == seat && monster->mood != MOOD_DEAD && monster->mood != MOOD_STRIKING &&
            !nature_in(step, monster)->is_boss && nature_in(step, monster)->attack == MOVE_BLOW &&
            vec2_distance(monster->body.position, duty->self->body.position) <
                ROLES[ROLE_GUARD].range)
            monster->decoy = 1 + ROLE_GUARD;
    }
}

static void carry_on(const Duty *duty, Monster *foe) {
    Follower *self = duty->self;
    int kind = KIND_FOLLOWER + (int)duty->role;
    if (self->mood == MOOD_WINDING_UP && self->mood_ticks >= FOLLOWER_WINDUP) {
        set_mood(self, MOOD_STRIKING);
        announce(duty->step, (Event){EVENT_SHOT, kind, kind, self->id, 1, self->body.position,
                                     .height = self->body.z + 1});
    } else if (self->mood == MOOD_STRIKING && self->mood_ticks == BLOW_TICK) {
        if (duty->role == ROLE_HEALER)
            bless(duty);
        else
            strike(duty, foe);
    } else if (self->mood == MOOD_STRIKING && self->mood_ticks >= STRIKE_TICKS) {
        set_mood(self, MOOD_IDLE);
        self->pause = ticks_from_seconds(duty->prowess.pause);
    } else if (self->mood == MOOD_IDLE && self->pause == 0 && has_work(duty, foe)) {
        set_mood(self, MOOD_WINDING_UP);
    }
}

static void walk(const Duty *duty, const Monster *foe) {
    Follower *self = duty->self;
    bool fights = foe && duty->role != ROLE_HEALER;
    Vec2 goal = fights ? foe->body.position : self->goal;
    float distance = vec2_distance(self->body.position, goal);
    bool stays =
        self->mood != MOOD_IDLE || (fights ? is_in_reach(duty, foe, -0.2f) : distance < 0.3f);
    float speed =
        duty->step->tuning->hero.speed * PACE / TICKS_PER_SECOND * min_float(distance + 0.3f, 1);
    if (!stays || foe)
        body_turn_towards(&self->body, stays ? foe->body.position : goal, TURN_RATE);
    if (fights)
        self->goal = self->body.position;
    body_steer(&self->body, vec2_scale(vec2_towards(self->body.position, goal), stays ? 0 : speed));
    body_slide(duty->step->terrain, &self->body, BODY_RADIUS, self->body.velocity);
    body_settle(duty->step->terrain, &self->body, BODY_RADIUS);
}

void followers_step(const Step *step, Hero *hero) {
    int clock = step->game->progress.clock;
    for (Role role = 0; role < ROLE_COUNT; role++) {
        Follower *self = &hero->followers[role];
        self->mood_ticks = min_int(self->mood_ticks + (self->id != 0), CORPSE_TICKS);
        if (!is_with(self))
            continue;
        Duty duty = {step, hero, role, self, follower_prowess(hero, step->tuning, role)};
        self->pause = max_int(self->pause - 1, 0);
        if (clock % PLANNING_PERIOD == (int)role)
            plan(&duty);
        Monster *foe = foe_of(&duty);
        if (!foe && clock % RECOVERY_PERIOD == 0)
            self->health = min_int(self->health + duty.prowess.health / RECOVERY_PARTS + 1,
                                   duty.prowess.health);
        carry_on(&duty, foe);
        walk(&duty, foe);
    }
}
