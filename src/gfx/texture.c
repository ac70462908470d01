#include "gfx/texture.h"

#include "base/assets.h"

#include <stb_image.h>

// Deeper levels would bleed between neighbours in an atlas.
enum { DEEPEST_MIPMAP = 2 };

void texture_upload(Texture *texture) {
    bool grey = texture->kind == TEXTURE_GLYPHS;
    stbi_uc *pixels = stbi_load_from_memory(texture->image.data, (int)texture->image.size,
                                            &texture->width, &texture->height, NULL, grey ? 1 : 4);
    if (!pixels)
        asset_broken("an image does not decode", stbi_failure_reason());

    glGenTextures(1, &texture->name);
    glBindTexture(GL_TEXTURE_2D, texture->name);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glTexImage2D(GL_TEXTURE_2D, 0, grey ? GL_R8 : GL_RGBA8, texture->width, texture->height, 0,
                 grey ? GL_RED : GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    stbi_image_free(pixels);

    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    if (texture->kind == TEXTURE_SPRITES) {
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, DEEPEST_MIPMAP);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
        glGenerateMipmap(GL_TEXTURE_2D);
    }
}

Vec2 texture_size(const Texture *texture) {
    return vec2((float)texture->width, (float)texture->height);
}
