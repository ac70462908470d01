// A texture as gfx.c sees it. It remembers its image, so that it can be made again.
#pragma once

#include "gfx/gfx.h"
#include "platform/gl.h"

struct Texture {
    Bytes image; // empty in a free slot
    Bytes mask;  // its alpha, if that is apart
    TextureKind kind;
    bool halved, coarse;
    GLuint name; // 0 until it is needed
    int width, height;
};

// Reads its size alone.
void texture_measure(Texture *texture);

// Decodes the image into a new OpenGL texture.
void texture_upload(Texture *texture);

// For sprites, which must be bound.
void texture_choose_mipmaps(const Texture *texture);
