// The boss, in his three stages: he circles, he charges, and he runs.

#include "games/rpg/rules/step.h"

static const Vec2 CIRCLE_RADII = {80, 52};
static const float CLEAR_OF_LINK = 64;

// He heads a little way further round the ellipse than he is.
static void circle(Step *step, Enemy *self) {
    Vec2 off = vec2_subtract(self->position, rect_centre(SCREEN));
    Vec2 out = direction_to(vec2(0, 0), vec2(off.x / CIRCLE_RADII.x, off.y / CIRCLE_RADII.y));
    Vec2 lead = direction_to(vec2(0, 0), vec2_advance(out, vec2(-out.y, out.x), 0.5f));
    Vec2 goal =
        vec2_add(rect_centre(SCREEN), vec2(lead.x * CIRCLE_RADII.x, lead.y * CIRCLE_RADII.y));
    float pace = rpg_pace(step, step->tuning->enemies[KIND_MOBLIN].speed);
    self->mode = MODE_MOVING;
    self->heading = direction_to(self->position, goal);
    self->position = rpg_walk(current_screen(step), self->position, vec2_scale(self->heading, pace),
                              enemy_radius(KIND_MOBLIN));
}

// He comes back at an edge, in line with Link but never near him, and on a new heading.
static void return_to_charge(Step *step, Enemy *self) {
    Vec2 link = step->world->link.position;
    Facing last = facing_of(self->heading);
    for (int turn = rng_int(&step->world->rng, 0, FACING_COUNT - 1);; turn++) {
        Facing way = (Facing)(turn % FACING_COUNT);
        Vec2 start = rpg_confine(vec2_advance(link, facing_vector(way), -SCREEN_WIDTH), 0);
        if (way == last || vec2_distance(start, link) < CLEAR_OF_LINK)
            continue;
        self->position = start;
        self->heading = facing_vector(way);
        rpg_warn(step, self);
        return;
    }
}

static void charge(Step *step, Enemy *self) {
    if (self->mode == MODE_CHARGING) {
        if (rpg_charge(self, rpg_pace(step, step->tuning->moblin.charge_speed)))
            return_to_charge(step, self);
    } else if (self->mode != MODE_WARNING) {
        self->heading =
            facing_vector(facing_of(vec2_subtract(step->world->link.position, self->position)));
        rpg_warn(step, self);
    } else if (self->timer == 0) {
        self->mode = MODE_CHARGING;
    }
}

void rpg_moblin_think(Step *step, Enemy *self) {
    if (self->life > step->tuning->moblin.charges_at)
        circle(step, self);
    else if (self->life > step->tuning->moblin.flees_at)
        charge(step, self);
    else
        rpg_flee(step, self);
}
