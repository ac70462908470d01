#include "sim/collision.h"

// Narrows the span of time in which a point is within `half` of zero along one axis.
static bool clip_axis(float start, float motion, float half, float *enter, float *leave) {
    if (motion == 0)
        return fabsf(start) <= half;
    float near = (-half - start) / motion;
    float far = (half - start) / motion;
    *enter = max_float(*enter, min_float(near, far));
    *leave = min_float(*leave, max_float(near, far));
    return *enter <= *leave;
}

static float time_to_box(Vec2 start, Vec2 motion, Vec2 half) {
    float enter = 0;
    float leave = 1;
    bool meets = clip_axis(start.y, motion.y, half.y, &enter, &leave) &&
                 clip_axis(start.x, motion.x, half.x, &enter, &leave);
    return meets ? enter : NO_CONTACT;
}

static float time_to_circle(Vec2 start, Vec2 motion, float radius) {
    if (vec2_dot(start, start) <= radius * radius)
        return 0;
    float approach = -vec2_dot(start, motion);
    if (approach <= 0)
        return NO_CONTACT;
    float speed_squared = vec2_dot(motion, motion);
    float closest_time = approach / speed_squared;
    Vec2 closest = vec2_advance(start, motion, closest_time);
    float depth_squared = radius * radius - vec2_dot(closest, closest);
    if (depth_squared < 0)
        return NO_CONTACT;
    float time = closest_time - sqrtf(depth_squared / speed_squared);
    return time <= 1 ? max_float(time, 0) : NO_CONTACT;
}

float collision_time(const Mover *a, const Mover *b) {
    // Seen from b, a is a point that moves towards the sum of the two shapes.
    Vec2 start = vec2_subtract(a->position, b->position);
    Vec2 motion = vec2_subtract(a->motion, b->motion);
    Vec2 half = vec2_add(a->shape.half, b->shape.half);
    float radius = a->shape.radius + b->shape.radius;

    float time = time_to_box(start, motion, vec2(half.x + radius, half.y + radius));
    if (time == NO_CONTACT || radius == 0)
        return time;

    time = min_float(time_to_box(start, motion, vec2(half.x + radius, half.y)),
                     time_to_box(start, motion, vec2(half.x, half.y + radius)));
    for (int i = 0; i < 4; i++) {
        Vec2 corner = vec2(i % 2 ? half.x : -half.x, i / 2 ? half.y : -half.y);
        time = min_float(time, time_to_circle(vec2_subtract(start, corner), motion, radius));
    }
    return time;
}
