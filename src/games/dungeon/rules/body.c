// Bodies: upright cylinders that stand on the highest floor that they touch.

#include "games/dungeon/rules/terrain.h"

enum { PUSHES = 3 };

static const float LONGEST_STRIDE = 0.2f;
static const float GRAVITY = 20.0f / (TICKS_PER_SECOND * TICKS_PER_SECOND);
static const float FASTEST_FALL = 0.6f;

// A body that has just been pushed off a ledge's side does not stand on it.
static const float SKIN = 0.02f;

typedef struct {
    const int *first, *end;
} Nearby;

static Nearby lines_near(const Map *map, Vec2 point) {
    const int *starts = &map->block_lines.starts[map_block_at(map, point)];
    return (Nearby){map->block_lines.items + starts[0], map->block_lines.items + starts[1]};
}

static inline Vec2 offset_from(const Line *line, Vec2 point) {
    return vec2_subtract(point, segment_nearest(line->from, line->to, point));
}

static bool is_within(Vec2 offset, float radius) {
    return vec2_dot(offset, offset) < radius * radius;
}

static bool stops_body(Terrain terrain, const Line *line, float z) {
    Gap opening = terrain_opening(terrain, line);
    return line->fence || opening.floor - z > STEP_HEIGHT ||
           opening.ceiling - max_float(z, opening.floor) < BODY_HEIGHT;
}

Gap body_footing(Terrain terrain, const Body *body, float radius) {
    int sector = map_sector_at(terrain.map, body->position);
    if (sector == NO_SECTOR)
        return (Gap){body->z, body->z + BODY_HEIGHT};
    Gap gap = terrain_gap(terrain, sector);
    Nearby near = lines_near(terrain.map, body->position);
    for (const int *index = near.first; index < near.end; index++) {
        const Line *line = &terrain.map->lines[*index];
        if (line->sides[1].sector != NO_SECTOR &&
            is_within(offset_from(line, body->position), radius - SKIN) &&
            !stops_body(terrain, line, body->z))
            gap = gap_shared(gap, terrain_opening(terrain, line));
    }
    return gap;
}

bool body_touches(Terrain terrain, const Body *body, float radius, int sector) {
    Nearby near = lines_near(terrain.map, body->position);
    for (const int *index = near.first; index < near.end; index++) {
        const Line *line = &terrain.map->lines[*index];
        if ((line->sides[0].sector == sector || line->sides[1].sector == sector) &&
            is_within(offset_from(line, body->position), radius - SKIN))
            return true;
    }
    return map_sector_at(terrain.map, body->position) == sector;
}

// Returns whether any line has pushed it.
static bool push_out(Terrain terrain, Nearby near, float z, float radius, Vec2 *point) {
    bool pushed = false;
    for (const int *index = near.first; index < near.end; index++) {
        const Line *line = &terrain.map->lines[*index];
        Vec2 offset = offset_from(line, *point);
        if (!is_within(offset, radius - SKIN / 4) || !stops_body(terrain, line, z))
            continue;
        float distance = vec2_length(offset);
        if (distance > 0)
            *point = vec2_advance(*point, offset, (radius - distance) / distance);
        pushed = true;
    }
    return pushed;
}

// In a sharp corner each wall pushes a body into the other. It may then not end any deeper in.
static bool is_fair_move(Terrain terrain, Nearby near, const Body *body, float radius, Vec2 to) {
    for (const int *index = near.first; index < near.end; index++) {
        const Line *line = &terrain.map->lines[*index];
        float room = min_float(radius - SKIN, vec2_length(offset_from(line, body->position)));
        if ((is_within(offset_from(line, to), room) ||
             line_crossing(line, body->position, to) <= 1) &&
            stops_body(terrain, line, body->z))
            return false;
    }
    return vec2_distance(body->position, to) < 2 * LONGEST_STRIDE &&
           map_sector_at(terrain.map, to) != NO_SECTOR;
}

static void stride(Terrain terrain, Body *body, float radius, Vec2 motion) {
    Nearby near = lines_near(terrain.map, body->position);
    Vec2 to = vec2_add(body->position, motion);
    int pushes = 0;
    while (pushes < PUSHES && push_out(terrain, near, body->z, radius, &to))
        pushes++;
    if (pushes == 0 || is_fair_move(terrain, near, body, radius, to))
        body->position = to;
}

void body_slide(Terrain terrain, Body *body, float radius, Vec2 motion) {
    // Even one that stands still is pushed clear of a lintel that a lift has raised it to.
    int strides = max_int((int)ceilf(vec2_length(motion) / LONGEST_STRIDE), 1);
    for (int i = 0; i < strides; i++)
        stride(terrain, body, radius, vec2_scale(motion, 1 / (float)strides));
}

void body_settle(Terrain terrain, Body *body, float radius) {
    float floor = body_footing(terrain, body, radius).floor;
    // Feet follow stairs and lifts downwards, instead of hopping.
    bool grounded = body->rise == 0 && body->z - floor <= STEP_HEIGHT / 2;
    body->rise = max_float(body->rise - GRAVITY, -FASTEST_FALL);
    body->z += body->rise;
    if (grounded || body->z <= floor) {
        body->z = floor;
        body->rise = 0;
    }
}

Body body_placed(Terrain terrain, Vec2 position, float yaw, float radius) {
    Body body = {position, .z = terrain_floor(terrain, position), .yaw = wrap_angle(yaw)};
    body.z = body_footing(terrain, &body, radius).floor;
    return body;
}

void body_turn_towards(Body *body, Vec2 point, float rate) {
    if (vec2_distance(body->position, point) <= 0.05f)
        return;
    float turn = wrap_angle(vec2_angle(vec2_subtract(point, body->position)) - body->yaw);
    body->yaw = wrap_angle(body->yaw + clamp(turn, -rate, rate));
}

void body_steer(Body *body, Vec2 wanted) {
    body->velocity = vec2_lerp(body->velocity, wanted, GRIP);
    if (vec2_length(body->velocity) < 1e-4f)
        body->velocity = vec2(0, 0);
}
