// The programs behind gfx.h. They share one vertex layout, the Quad.
#pragma once

#include "platform/gl.h"

typedef enum {
    SHADER_FILL,
    SHADER_BOX,
    SHADER_IMAGE,
    SHADER_PIXELS,
    SHADER_BLURRED,
    SHADER_GLYPH,
    SHADER_COUNT
} ShaderKind;

// A box's quad carries its corner, outline, blur and roundness in `source`, up to this many units.
#define BOX_MEASURE_RANGE BOX_LARGEST_CORNER

typedef struct {
    GLuint program;
    GLint transform; // a vec4: the scale, then the offset, into clip space
} Shader;

Shader shader_build(ShaderKind kind);

// Describes the Quads in the bound buffer to the bound vertex array.
void shader_describe_quads(void);
