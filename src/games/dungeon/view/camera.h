// Where the picture is taken from. The camera is a small ball that never enters a wall.
#pragma once

#include "games/dungeon/rules/terrain.h"

#define CAMERA_NEAR 0.06f

typedef struct {
    Vec3 position;
    Vec3 forward, right, up;
    Vec2 spread; // the tangents of half the field of view, across and upwards
} Camera;

typedef struct {
    Vec3 eye;
    float yaw, pitch;
    float boom;          // the furthest that it may be from the eye; 0 for the first person
    float field_of_view; // in degrees, across a 16:9 picture
    float aspect;
} CameraDesc;

// How long the boom is in the open.
#define LONGEST_BOOM 4.3f

Camera camera_place(Terrain terrain, CameraDesc desc);

// On the picture, from -1 to 1 with y upwards, once divided by `depth`.
typedef struct {
    float x, y, depth;
} Clip;

static inline Clip camera_clip(const Camera *camera, Vec3 point) {
    Vec3 apart = vec3_subtract(point, camera->position);
    return (Clip){vec3_dot(apart, camera->right) / camera->spread.x,
                  vec3_dot(apart, camera->up) / camera->spread.y, vec3_dot(apart, camera->forward)};
}

// In shares of the picture from its top left. What is behind the camera goes to the bottom edge.
Vec2 camera_share(const Camera *camera, Vec3 point);
