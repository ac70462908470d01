#include "gfx/texture.h"

#include "base/assets.h"

#include <stb_image.h>

// Deeper levels would bleed between neighbours in an atlas.
enum { DEEPEST_MIPMAP = 2 };

static stbi_uc *decode(Texture *texture, Bytes image, int channels) {
    stbi_uc *pixels = stbi_load_from_memory(image.data, (int)image.size, &texture->width,
                                            &texture->height, NULL, channels);
    if (!pixels)
        asset_broken("an image does not decode", stbi_failure_reason());
    return pixels;
}

// JPEG spills colour past an edge, and colour without alpha would glow.
static void apply_mask(Texture *texture, stbi_uc *pixels) {
    stbi_uc *mask = decode(texture, texture->mask, 1);
    for (int i = 0; i < texture->width * texture->height; i++, pixels += 4) {
        for (int channel = 0; channel < 3; channel++)
            pixels[channel] = (stbi_uc)min_int(pixels[channel], mask[i]);
        pixels[3] = mask[i];
    }
    stbi_image_free(mask);
}

void texture_measure(Texture *texture) {
    if (!stbi_info_from_memory(texture->image.data, (int)texture->image.size, &texture->width,
                               &texture->height, NULL))
        asset_broken("an image does not decode", stbi_failure_reason());
}

// In place. Its sides must be even.
static void halve(const Texture *texture, stbi_uc *pixels) {
    size_t row = 4 * (size_t)texture->width;
    stbi_uc *to = pixels;
    for (int y = 0; y < texture->height / 2; y++) {
        for (size_t i = 0; i < row / 2; i++) {
            const stbi_uc *from = pixels + 2 * row * (size_t)y + 2 * i - i % 4;
            *to++ = (stbi_uc)((from[0] + from[4] + from[row] + from[row + 4] + 2) / 4);
        }
    }
}

void texture_choose_mipmaps(const Texture *texture) {
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_BASE_LEVEL, texture->coarse ? DEEPEST_MIPMAP : 0);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                    texture->coarse ? GL_LINEAR : GL_LINEAR_MIPMAP_NEAREST);
}

void texture_upload(Texture *texture) {
    bool grey = texture->kind == TEXTURE_GLYPHS;
    stbi_uc *pixels = decode(texture, texture->image, grey ? 1 : 4);
    if (texture->mask.data)
        apply_mask(texture, pixels);
    if (texture->halved)
        halve(texture, pixels);

    glGenTextures(1, &texture->name);
    glBindTexture(GL_TEXTURE_2D, texture->name);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glTexImage2D(GL_TEXTURE_2D, 0, grey ? GL_R8 : GL_RGBA8, texture->width >> texture->halved,
                 texture->height >> texture->halved, 0, grey ? GL_RED : GL_RGBA, GL_UNSIGNED_BYTE,
                 pixels);
    stbi_image_free(pixels);

    GLint wrap = texture->kind == TEXTURE_TILES ? GL_REPEAT : GL_CLAMP_TO_EDGE;
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrap);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wrap);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    if (texture->kind == TEXTURE_SPRITES)
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, DEEPEST_MIPMAP);
    if (texture->kind == TEXTURE_SPRITES || texture->kind == TEXTURE_TILES) {
        glGenerateMipmap(GL_TEXTURE_2D);
        texture_choose_mipmaps(texture);
    }
}

Vec2 texture_size(const Texture *texture) {
    return vec2((float)texture->width, (float)texture->height);
}
