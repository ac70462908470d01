// The programs behind gfx.h. They share one vertex layout, the Quad.
#pragma once

#include "platform/gl.h"

#include <stdbool.h>
#include <stddef.h>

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

// Any other program. The definitions go in front of both of its sources.
GLuint shader_link(const char *definitions, const char *vertex, const char *fragment);

// Whole numbers are read as shares of their largest value.
typedef struct {
    GLint count;
    GLenum type;
    size_t offset;
} Attribute;

// These describe what is in the bound buffer to the bound vertex array.
void shader_describe(const Attribute *attributes, int count, size_t stride, bool per_instance);
void shader_describe_quads(void);
