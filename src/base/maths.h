// Numbers, vectors and rectangles that give the same bits on every compiler and platform.
//
// The C library's trigonometry differs between glibc and WebAssembly, so rules use the functions
// here. Angles are in radians, and y grows downwards.
#pragma once

#include <math.h>
#include <stdbool.h>

#define PI 3.14159265f
#define TAU (2 * PI)
#define DEGREE (PI / 180)
#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

typedef struct {
    float x, y;
} Vec2;

// A point of the plane, and a height.
typedef struct {
    Vec2 at;
    float z;
} Vec3;

typedef struct {
    float x, y, width, height;
} Rect;

float sine(float angle);
float cosine(float angle);

// From -PI to PI. Zero has the angle 0.
float vec2_angle(Vec2 v);

// The same direction, from -PI to PI.
static inline float wrap_angle(float angle) {
    return angle - TAU * floorf(angle / TAU + 0.5f);
}

static inline int min_int(int a, int b) {
    return a < b ? a : b;
}

static inline int max_int(int a, int b) {
    return a > b ? a : b;
}

static inline int clamp_int(int value, int least, int most) {
    return min_int(max_int(value, least), most);
}

// The remainder that is never negative.
static inline int wrap_int(int value, int count) {
    return (value % count + count) % count;
}

static inline float min_float(float a, float b) {
    return a < b ? a : b;
}

static inline float max_float(float a, float b) {
    return a > b ? a : b;
}

static inline float clamp(float value, float least, float most) {
    return min_float(max_float(value, least), most);
}

static inline float lerp(float from, float to, float share) {
    return from + (to - from) * share;
}

// Halves round upwards.
static inline int round_to_int(float value) {
    return (int)floorf(value + 0.5f);
}

static inline Vec2 vec2(float x, float y) {
    return (Vec2){x, y};
}

static inline Vec2 vec2_add(Vec2 a, Vec2 b) {
    return vec2(a.x + b.x, a.y + b.y);
}

static inline Vec2 vec2_subtract(Vec2 a, Vec2 b) {
    return vec2(a.x - b.x, a.y - b.y);
}

static inline Vec2 vec2_scale(Vec2 v, float factor) {
    return vec2(v.x * factor, v.y * factor);
}

// The point reached from `start` after `count` times `step`.
static inline Vec2 vec2_advance(Vec2 start, Vec2 step, float count) {
    return vec2_add(start, vec2_scale(step, count));
}

static inline Vec2 vec2_lerp(Vec2 from, Vec2 to, float share) {
    return vec2_advance(from, vec2_subtract(to, from), share);
}

static inline float vec2_dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}

// Positive if `b` points to the right of `a`.
static inline float vec2_cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}

static inline Vec2 vec2_right(Vec2 v) {
    return vec2(-v.y, v.x);
}

static inline float vec2_length(Vec2 v) {
    return sqrtf(vec2_dot(v, v));
}

static inline float vec2_distance(Vec2 a, Vec2 b) {
    return vec2_length(vec2_subtract(a, b));
}

// Shortens `v` to `most` if it is longer.
static inline Vec2 vec2_limit(Vec2 v, float most) {
    float length = vec2_length(v);
    return length > most ? vec2_scale(v, most / length) : v;
}

static inline Vec2 vec2_from_angle(float angle) {
    return vec2(cosine(angle), sine(angle));
}

// The direction from one point to another, or zero if they are the same.
static inline Vec2 vec2_towards(Vec2 from, Vec2 to) {
    float distance = vec2_distance(from, to);
    return distance > 0 ? vec2_scale(vec2_subtract(to, from), 1 / distance) : vec2(0, 0);
}

static inline Vec2 segment_nearest(Vec2 from, Vec2 to, Vec2 point) {
    Vec2 along = vec2_subtract(to, from);
    float squared = vec2_dot(along, along);
    float share = squared > 0 ? vec2_dot(vec2_subtract(point, from), along) / squared : 0;
    return vec2_advance(from, along, clamp(share, 0, 1));
}

static inline Vec3 vec3(Vec2 at, float z) {
    return (Vec3){at, z};
}

static inline Vec3 vec3_scale(Vec3 v, float factor) {
    return vec3(vec2_scale(v.at, factor), v.z * factor);
}

static inline Vec3 vec3_advance(Vec3 start, Vec3 step, float count) {
    return vec3(vec2_advance(start.at, step.at, count), start.z + step.z * count);
}

static inline Vec3 vec3_subtract(Vec3 a, Vec3 b) {
    return vec3_advance(a, b, -1);
}

static inline Vec3 vec3_lerp(Vec3 from, Vec3 to, float share) {
    return vec3_advance(from, vec3_subtract(to, from), share);
}

static inline float vec3_dot(Vec3 a, Vec3 b) {
    return vec2_dot(a.at, b.at) + a.z * b.z;
}

static inline float vec3_distance(Vec3 a, Vec3 b) {
    Vec3 apart = vec3_subtract(a, b);
    return sqrtf(vec3_dot(apart, apart));
}

// The pitch rises from the plane.
static inline Vec3 vec3_from_angles(float yaw, float pitch) {
    return vec3(vec2_scale(vec2_from_angle(yaw), cosine(pitch)), sine(pitch));
}

static inline Rect rect_around(Vec2 centre, Vec2 size) {
    return (Rect){centre.x - size.x / 2, centre.y - size.y / 2, size.x, size.y};
}

static inline Vec2 rect_size(Rect r) {
    return vec2(r.width, r.height);
}

static inline float rect_right(Rect r) {
    return r.x + r.width;
}

static inline float rect_bottom(Rect r) {
    return r.y + r.height;
}

// The point at these shares of the width and height.
static inline Vec2 rect_point(Rect r, float across, float down) {
    return vec2(r.x + r.width * across, r.y + r.height * down);
}

static inline Vec2 rect_centre(Rect r) {
    return rect_point(r, 0.5f, 0.5f);
}

static inline Rect rect_inset(Rect r, float margin) {
    return (Rect){r.x + margin, r.y + margin, r.width - 2 * margin, r.height - 2 * margin};
}

static inline bool rect_contains(Rect r, Vec2 point) {
    return point.x >= r.x && point.x < rect_right(r) && point.y >= r.y && point.y < rect_bottom(r);
}

// The common part, which has no width or no height where there is none.
Rect rect_intersect(Rect a, Rect b);

// The largest rectangle of `shape`'s proportions inside `area`, and the smallest that covers it.
Rect rect_fit(Rect area, Vec2 shape);
Rect rect_cover(Rect area, Vec2 shape);

// Each cuts a strip off one side of `area` and returns it.
Rect rect_cut_top(Rect *area, float height);
Rect rect_cut_bottom(Rect *area, float height);
Rect rect_cut_left(Rect *area, float width);
Rect rect_cut_right(Rect *area, float width);

// One of `count` equal columns with gaps between them.
Rect rect_column(Rect area, int index, int count, float gap);
