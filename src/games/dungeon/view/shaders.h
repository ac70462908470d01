// The world's programs.
#pragma once

#include "games/dungeon/view/lighting.h"
#include "gfx/shaders.h"

// Far enough that the fog is complete before it.
#define CAMERA_FAR 128.0f

typedef struct {
    GLuint program;
    GLint eye, axes, size, places, colours, air;
} FaceShader;

FaceShader face_shader_build(bool is_full, bool is_decal);
void face_shader_use(const FaceShader *shader, const Camera *camera, const Lighting *lighting,
                     Vec2 size);

GLuint card_shader_build(void);
