// Moving among the solids, and within the screen.

#include "games/rpg/rules/step.h"

// Nearer to head-on than this, a solid stops Link instead of turning him aside.
static const float HEAD_ON = 3;

Vec2 rpg_confine(Vec2 position, float radius) {
    float margin = radius + 3;
    return vec2(clamp(position.x, margin, SCREEN_WIDTH - margin),
                clamp(position.y, margin, SCREEN_HEIGHT - margin));
}

const Solid *rpg_solid_at(const Screen *screen, Vec2 position, float radius) {
    for (int i = 0; i < screen->solid_count; i++) {
        if (vec2_distance(position, solid_position(screen->solids[i])) < radius + SOLID_RADIUS)
            return &screen->solids[i];
    }
    return NULL;
}

Vec2 rpg_link_stride(const Screen *screen, Vec2 position, Facing facing, float distance) {
    Vec2 way = facing_vector(facing);
    Vec2 ahead = vec2_advance(position, way, distance);
    const Solid *solid = rpg_solid_at(screen, ahead, LINK_RADIUS);
    if (!solid)
        return ahead;
    Vec2 side = vec2(way.y, way.x);
    float offset = vec2_dot(vec2_subtract(position, solid_position(*solid)), side);
    return fabsf(offset) < HEAD_ON
               ? position
               : vec2_advance(position, side, offset < 0 ? -distance : distance);
}

Vec2 rpg_walk(const Screen *screen, Vec2 position, Vec2 motion, float radius) {
    Vec2 ahead = vec2_add(position, motion);
    const Solid *solid = rpg_solid_at(screen, ahead, radius);
    if (solid) {
        // The whole step goes round the rim, on whichever side it already leans to.
        Vec2 centre = solid_position(*solid);
        Vec2 out = direction_to(centre, position);
        Vec2 round = vec2(-out.y, out.x);
        float length = vec2_length(motion);
        ahead = vec2_advance(position, round, vec2_dot(round, motion) < 0 ? -length : length);
        ahead = vec2_advance(centre, direction_to(centre, ahead), radius + SOLID_RADIUS + 0.01f);
    }
    return rpg_confine(ahead, radius);
}

bool rpg_sword_reaches(Vec2 link, Facing facing, Vec2 target, float radius) {
    const float rounding = 9;
    Vec2 half = vec2(SWORD_REACH / 2 - rounding, SWORD_HALF_WIDTH - rounding);
    Mover arc = {
        .shape = {facing <= FACING_RIGHT ? half : vec2(half.y, half.x), rounding},
        .position = vec2_advance(link, facing_vector(facing), SWORD_REACH / 2),
    };
    Mover body = {.shape.radius = radius, .position = target};
    return collision_time(&arc, &body) != NO_CONTACT;
}
