// A picture with depth, drawn by OpenGL calls of the caller's own and then shown among the quads.
#pragma once

#include "gfx/gfx.h"
#include "platform/gl.h"

// Zeroed, it is ready. Zero it again after the context was lost.
typedef struct {
    int width, height, samples;
    GLuint drawn, resolved; // framebuffers; the second only with samples
    GLuint buffers[3];
} Target;

// Draws into the target from now on, at this size, with depth testing and no blending.
void target_begin(Target *target, Gfx *gfx, int width, int height, int samples);

// Stretches the picture over `area` of the current space, and goes back to quads.
void target_end(Target *target, Gfx *gfx, Rect area);

void target_release(Target *target);
