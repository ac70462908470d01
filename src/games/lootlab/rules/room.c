#include "games/lootlab/rules/room.h"

// Shorter than a piece is wide, so that no step can skip a corner.
static const float LONGEST_STEP = 0.25f;
static const float SIGHT_STEP = 0.05f;

// How far ahead a trace looks, in turn. With a piece's width, each stays under one tile.
static const float LOOK_AHEADS[] = {0.55f, 0.12f};

// The box is under a tile wide, so its corners tell all.
static bool box_is_open(const Room *room, Vec2 centre, Vec2 half) {
    if (centre.x < 1 || centre.x >= ROOM_WIDTH - 1 || centre.y < 1 || centre.y >= ROOM_HEIGHT - 1)
        return false;
    const bool *above = room->open[(int)(centre.y - half.y)];
    const bool *below = room->open[(int)(centre.y + half.y)];
    int left = (int)(centre.x - half.x);
    int right = (int)(centre.x + half.x);
    return above[left] & above[right] & below[left] & below[right];
}

bool room_has_space(const Room *room, Vec2 centre, float half) {
    return box_is_open(room, centre, vec2(half, half));
}

Vec2 room_walk(const Room *room, Vec2 position, Vec2 motion, float half) {
    if (room_has_space(room, vec2(position.x + motion.x, position.y), half))
        position.x += motion.x;
    if (room_has_space(room, vec2(position.x, position.y + motion.y), half))
        position.y += motion.y;
    return position;
}

// One axis at a time, which tells which face was struck.
static LootTrace trace_in_steps(const Room *room, Vec2 from, Vec2 motion) {
    LootTrace trace = {.end = from, .ceiling = ROOM_CEILING};
    int steps = 1 + (int)(max_float(fabsf(motion.x), fabsf(motion.y)) / LONGEST_STEP);
    Vec2 step = vec2_scale(motion, 1 / (float)steps);
    for (; steps > 0; steps--) {
        Vec2 next = vec2_add(trace.end, step);
        if (!room_has_space(room, vec2(next.x, trace.end.y), PIECE_RADIUS)) {
            trace.normal.x = step.x > 0 ? -1 : 1;
            break;
        }
        if (!room_has_space(room, next, PIECE_RADIUS)) {
            trace.normal.y = step.y > 0 ? -1 : 1;
            break;
        }
        trace.end = next;
    }
    return trace;
}

// Solids reach the ceiling for loot, so that none lands on a table.
static LootTrace trace(const void *owner, Vec2 from, float z, Vec2 heading, float distance) {
    (void)z;
    for (int i = 0; i < COUNT_OF(LOOK_AHEADS) && distance < LOOK_AHEADS[i]; i++) {
        // A hair wider than the whole sweep, for the sake of rounding.
        Vec2 reach = vec2_scale(heading, LOOK_AHEADS[i] / 2);
        Vec2 half =
            vec2(fabsf(reach.x) + PIECE_RADIUS + 0.001f, fabsf(reach.y) + PIECE_RADIUS + 0.001f);
        if (box_is_open(owner, vec2_add(from, reach), half))
            return (LootTrace){vec2_advance(from, heading, distance), .ceiling = ROOM_CEILING,
                               LOOK_AHEADS[i] - distance};
    }
    return trace_in_steps(owner, from, vec2_scale(heading, distance));
}

static Vec2 nearest_open(const void *owner, Vec2 point) {
    const Room *room = owner;
    if (room_has_space(room, point, PIECE_RADIUS))
        return point;
    const float play = 0.49f - PIECE_RADIUS;
    Vec2 best = room->start;
    for (int tile = 0; tile < ROOM_WIDTH * ROOM_HEIGHT; tile++) {
        Vec2 centre = tile_centre(tile % ROOM_WIDTH, tile / ROOM_WIDTH);
        Vec2 spot = vec2(clamp(point.x, centre.x - play, centre.x + play),
                         clamp(point.y, centre.y - play, centre.y + play));
        if (room->open[tile / ROOM_WIDTH][tile % ROOM_WIDTH] &&
            vec2_distance(spot, point) < vec2_distance(best, point))
            best = spot;
    }
    return best;
}

// The line of sight has a little width, so it does not slip between tiles that touch at a corner.
static bool can_see(const void *owner, Vec2 from, Vec2 to) {
    int steps = 1 + (int)(vec2_distance(from, to) / SIGHT_STEP);
    for (int step = 1; step <= steps; step++) {
        if (!room_has_space(owner, vec2_lerp(from, to, (float)step / (float)steps), SIGHT_STEP))
            return false;
    }
    return true;
}

LootWorld room_loot_world(const Room *room) {
    return (LootWorld){room, trace, nearest_open, can_see};
}
