#include "games/dungeon/view/camera.h"

enum { BOOM_STEPS = 22 };

// Where it wants to be, from the eye.
static const float BEHIND = 4;
static const float ASIDE = 1;
static const float ABOVE = 1.05f;
static const float DOWNWARD_TILT = 9 * DEGREE;
static const float BOOM_PITCH = 0.7f;

// More than the corners of the near plane reach, at the widest view.
static const float RADIUS = 0.25f;
static const float HEADROOM = 0.14f;

// Sliding any further along a wall would lose the hero from the picture.
static const float WIDEST_SLIDE = 0.3f; // aside, for each metre back
static const float USUAL_ASPECT = 16 / 9.0f;
static const float TALLEST_SPREAD = 1.05f;
static const float NARROWEST_SHARE = 0.62f;

// Moves the ball out of the walls, and under or over whatever else it touches.
static bool make_room(Terrain terrain, Vec3 *point) {
    const Map *map = terrain.map;
    int block = map_block_at(map, point->at);
    Gap gap = {-MAP_REACH, MAP_REACH};
    for (int pass = 0; pass < 3; pass++) {
        for (int i = map->block_lines.starts[block]; i < map->block_lines.starts[block + 1]; i++) {
            const Line *line = &map->lines[map->block_lines.items[i]];
            Vec2 nearest = segment_nearest(line->from, line->to, point->at);
            if (vec2_distance(nearest, point->at) >= RADIUS - 0.001f)
                continue;
            Gap opening = terrain_opening(terrain, line);
            bool is_wall = opening.ceiling - opening.floor < BODY_HEIGHT / 2;
            if (is_wall && pass == 2)
                return false;
            if (is_wall)
                point->at = vec2_advance(nearest, vec2_towards(nearest, point->at), RADIUS);
            else if (pass == 2)
                gap = gap_shared(gap, opening);
        }
    }
    int sector = map_sector_at(map, point->at);
    if (sector == NO_SECTOR)
        return false;
    gap = gap_shared(gap, terrain_gap(terrain, sector));
    point->z = clamp(point->z, gap.floor + RADIUS, gap.ceiling - HEADROOM);
    return gap.ceiling - gap.floor > RADIUS + HEADROOM;
}

static Vec3 extend_boom(Terrain terrain, CameraDesc desc) {
    Vec3 eye = desc.eye;
    Vec3 lowered = eye;
    eye.z = make_room(terrain, &lowered) ? lowered.z : eye.z;
    Vec3 boom = vec3_advance(vec3(vec2_scale(vec2_right(vec2_from_angle(desc.yaw)), ASIDE), ABOVE),
                             vec3_from_angles(desc.yaw, desc.pitch * BOOM_PITCH), -BEHIND);
    float length = sqrtf(vec3_dot(boom, boom));
    Vec3 at = eye;
    for (int i = 1; i <= BOOM_STEPS; i++) {
        float stride = clamp(desc.boom - vec3_distance(eye, at), 0, length / BOOM_STEPS);
        Vec3 ideal = vec3_advance(eye, boom, (float)(i - 1) / BOOM_STEPS + stride / length);
        Vec3 next = vec3(vec2_advance(at.at, boom.at, stride / length), ideal.z);
        if (stride == 0 || !make_room(terrain, &next) ||
            fabsf(vec2_cross(vec2_towards(eye.at, ideal.at), vec2_subtract(next.at, ideal.at))) >
                WIDEST_SLIDE * vec2_distance(eye.at, next.at) + 0.02f ||
            !terrain_sees(terrain, eye, next))
            break;
        at = next;
        if (stride < length / BOOM_STEPS)
            break;
    }
    return at;
}

// A wide picture sees no more to the sides than a usual one.
static Vec2 spread_for(CameraDesc desc) {
    float usual = tanf(desc.field_of_view * DEGREE / 2);
    float across = usual * clamp(desc.aspect / USUAL_ASPECT, NARROWEST_SHARE, 1);
    float upwards = min_float(across / desc.aspect, TALLEST_SPREAD);
    return vec2(upwards * desc.aspect, upwards);
}

Camera camera_place(Terrain terrain, CameraDesc desc) {
    float pitch = desc.pitch - DOWNWARD_TILT * min_float(desc.boom, 1);
    return (Camera){extend_boom(terrain, desc), vec3_from_angles(desc.yaw, pitch),
                    vec3(vec2_right(vec2_from_angle(desc.yaw)), 0),
                    vec3_from_angles(desc.yaw, pitch + PI / 2), spread_for(desc)};
}

Vec2 camera_share(const Camera *camera, Vec3 point) {
    Clip clip = camera_clip(camera, point);
    float depth = max_float(clip.depth, 0.5f);
    return vec2(clamp(0.5f + clip.x / depth / 2, 0, 1),
                clip.depth > 0 ? clamp(0.5f - clip.y / depth / 2, 0, 1) : 1);
}
