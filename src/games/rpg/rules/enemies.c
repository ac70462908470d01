// How each enemy behaves. The Moblin has a file of his own.

#include "games/rpg/rules/step.h"

// In ticks.
enum {
    SHORTEST_REST = 15,
    LONGEST_REST = 70,
    LONGEST_WAIT = 160,
    KEESE_PAUSE = 5,
    CROUCH = 20,
    SHORTEST_JUMP = 20
};

static const float FASTEST_FLIGHT = 0.85f; // of Link's speed, so whoever flees can be caught
static const float CORNER_SIZE = 14;
static const float TELEPORT_CLEARANCE = 28;
static const float FASTEST_STEP = 6; // pixels a tick: nothing may skip over Link or a solid

// Pixels a tick. Past the first Moblin, each level is a little faster.
float rpg_pace(const Step *step, float pixels_a_second) {
    int beyond = step->world->level - step->tuning->enemies[KIND_MOBLIN].from_level;
    float growth = step->tuning->speed_growth / 100 * (float)max_int(beyond, 0);
    return min_float(pixels_a_second * (1 + growth) / TICKS_PER_SECOND, FASTEST_STEP);
}

static float pace_of(const Step *step, const Enemy *self) {
    return rpg_pace(step, step->tuning->enemies[self->kind].speed);
}

static Vec2 towards_link(const Step *step, const Enemy *self) {
    return direction_to(self->position, step->world->link.position);
}

static bool link_is_within(const Step *step, const Enemy *self, float distance) {
    return vec2_distance(self->position, step->world->link.position) < distance;
}

static void warn_for(Step *step, Enemy *self, int ticks) {
    enter_mode(self, MODE_WARNING, ticks);
    report_enemy(step, self, (Event){.type = EVENT_WARN});
}

void rpg_warn(Step *step, Enemy *enemy) {
    warn_for(step, enemy, ticks_from_seconds(step->tuning->warning));
}

static void walk(Step *step, Enemy *self, float distance) {
    self->position = rpg_walk(current_screen(step), self->position,
                              vec2_scale(self->heading, distance), enemy_radius(self->kind));
}

// Returns whether it is wholly past the edge that it was heading for.
bool rpg_charge(Enemy *enemy, float distance) {
    enemy->position = vec2_advance(enemy->position, enemy->heading, distance);
    Vec2 off_centre = vec2_subtract(enemy->position, rect_centre(SCREEN));
    return !rect_contains(rect_inset(SCREEN, -enemy_radius(enemy->kind) - 3), enemy->position) &&
           vec2_dot(off_centre, enemy->heading) > 0;
}

// Straight away from Link; with its back to an edge, along that edge.
void rpg_flee(Step *step, Enemy *enemy) {
    float radius = enemy_radius(enemy->kind);
    Vec2 away = vec2_scale(towards_link(step, enemy), -1);
    Vec2 possible = rpg_confine(vec2_add(enemy->position, away), radius);
    bool trapped = vec2_distance(enemy->position, possible) < 0.05f;
    enemy->mode = trapped ? MODE_RESTING : MODE_MOVING;
    if (trapped) {
        enemy->heading = towards_link(step, enemy);
        return;
    }
    enemy->heading = direction_to(enemy->position, possible);
    float catchable = FASTEST_FLIGHT * step->tuning->link.speed / TICKS_PER_SECOND;
    walk(step, enemy, min_float(pace_of(step, enemy), catchable));
}

// Covers the rest of the way to the target in the ticks that are left.
static void glide(Enemy *self) {
    self->position = vec2_lerp(self->position, self->target, 1 / (float)(self->timer + 1));
}

static void aim_at(Enemy *self, Vec2 target) {
    self->target = rpg_confine(target, enemy_radius(self->kind));
    self->heading = direction_to(self->position, self->target);
}

static int ticks_to_target(const Step *step, const Enemy *self) {
    return max_int(round_to_int(vec2_distance(self->position, self->target) / pace_of(step, self)),
                   1);
}

static void tektite_think(Step *step, Enemy *self) {
    Rng *rng = &step->world->rng;
    if (self->mode == MODE_MOVING)
        glide(self);
    if (self->timer > 0)
        return;
    if (self->mode == MODE_WARNING) {
        enter_mode(self, MODE_MOVING, max_int(ticks_to_target(step, self), SHORTEST_JUMP));
    } else if (self->mode == MODE_MOVING) {
        enter_mode(self, MODE_RESTING, rng_int(rng, SHORTEST_REST, LONGEST_REST));
    } else {
        Vec2 way = vec2_from_angle(rng_between(rng, 0, TAU));
        float tiles = rng_between(rng, 1, step->tuning->longest_jump);
        aim_at(self, vec2_advance(self->position, way, tiles * TILE));
        if (!rpg_solid_at(current_screen(step), self->target, enemy_radius(self->kind)))
            warn_for(step, self, CROUCH);
    }
}

static void keese_think(Step *step, Enemy *self) {
    if (self->mode == MODE_MOVING)
        glide(self);
    if (self->timer > 0)
        return;
    if (self->mode == MODE_MOVING) {
        enter_mode(self, MODE_RESTING, KEESE_PAUSE);
        return;
    }
    Vec2 way = vec2_from_angle((float)rng_int(&step->world->rng, 0, 7) * TAU / 8);
    aim_at(self, vec2_advance(self->position, way, TILE));
    enter_mode(self, MODE_MOVING, ticks_to_target(step, self));
}

// Along one axis at a time, keeping to it until Link is level with it or the other is far longer.
static void chaser_think(Step *step, Enemy *self) {
    Vec2 apart = vec2_subtract(step->world->link.position, self->position);
    float ahead = vec2_dot(apart, self->heading);
    if (ahead < 1 || ahead < vec2_length(apart) / 3)
        self->heading = facing_vector(facing_of(apart));
    self->mode = MODE_MOVING;
    walk(step, self, pace_of(step, self));
}

// Waits at its edge, gives warning, and crosses the screen once.
static void charger_think(Step *step, Enemy *self) {
    if (self->mode == MODE_RESTING && self->timer == 0)
        rpg_warn(step, self);
    else if (self->mode == MODE_WARNING && self->timer == 0)
        self->mode = MODE_CHARGING;
    else if (self->mode == MODE_CHARGING && rpg_charge(self, pace_of(step, self)))
        self->id = 0;
}

static void aquamentus_think(Step *step, Enemy *self) {
    bool near = link_is_within(step, self, step->tuning->aquamentus_attention);
    if (self->mode == MODE_CHARGING)
        self->heading = near ? towards_link(step, self) : facing_vector(FACING_LEFT);
    charger_think(step, self);
}

static void armos_think(Step *step, Enemy *self) {
    if (!link_is_within(step, self, step->tuning->armos_attention)) {
        enter_mode(self, MODE_RESTING, 0);
    } else if (self->mode == MODE_RESTING) {
        warn_for(step, self, CROUCH);
    } else if (self->timer == 0) {
        self->mode = MODE_MOVING;
        self->heading = towards_link(step, self);
        walk(step, self, pace_of(step, self));
    }
}

static bool is_cornered(const Enemy *self) {
    return min_float(self->position.x, SCREEN_WIDTH - self->position.x) < CORNER_SIZE &&
           min_float(self->position.y, SCREEN_HEIGHT - self->position.y) < CORNER_SIZE;
}

// He never appears on top of Link: while Link holds the centre, he keeps casting.
static void wizzrobe_think(Step *step, Enemy *self) {
    Vec2 centre = rect_centre(SCREEN);
    if (self->mode != MODE_WARNING) {
        rpg_flee(step, self);
        if (is_cornered(self))
            rpg_warn(step, self);
    } else if (self->timer == 0 &&
               vec2_distance(step->world->link.position, centre) > TELEPORT_CLEARANCE) {
        report_enemy(step, self, (Event){.type = EVENT_TELEPORT});
        self->position = centre;
        self->mode = MODE_MOVING;
    }
}

static void (*const THINK[ENEMY_KIND_COUNT])(Step *step, Enemy *self) = {
    [KIND_TEKTITE] = tektite_think,       [KIND_KEESE] = keese_think,
    [KIND_GIBDO] = chaser_think,          [KIND_STALFOS] = chaser_think,
    [KIND_DODONGO] = charger_think,       [KIND_ARMOS] = armos_think,
    [KIND_WIZZROBE] = wizzrobe_think,     [KIND_DARKNUT] = charger_think,
    [KIND_AQUAMENTUS] = aquamentus_think, [KIND_MOBLIN] = rpg_moblin_think,
};

// A blow throws back, and then dazes, those that come for Link or run from him. It breaks no jump,
// spell or straight charge.
static bool yields_to_blows(const Enemy *self) {
    if (self->kind == KIND_AQUAMENTUS)
        return self->mode == MODE_CHARGING;
    return self->mode == MODE_MOVING && self->kind != KIND_TEKTITE && self->kind != KIND_KEESE;
}

static bool is_reeling(Step *step, Enemy *self) {
    bool yields = yields_to_blows(self);
    if (self->recoil_ticks == 0)
        return false;
    if (self->recoil_ticks-- > RECOIL_TICKS && yields)
        self->position =
            rpg_walk(current_screen(step), self->position, self->recoil, enemy_radius(self->kind));
    return yields;
}

void rpg_move_enemy(Step *step, Enemy *enemy) {
    if (is_reeling(step, enemy))
        return;
    enemy->timer = max_int(enemy->timer - 1, 0);
    if (enemy->mode != MODE_ARRIVING) {
        THINK[enemy->kind](step, enemy);
    } else if (enemy->timer == 0) {
        // Those that wait for their moment, as chargers do, set off at different times.
        int longest =
            enemy->kind == KIND_TEKTITE || enemy->kind == KIND_KEESE ? SHORTEST_REST : LONGEST_WAIT;
        enter_mode(enemy, MODE_RESTING, rng_int(&step->world->rng, 0, longest));
    }
}
