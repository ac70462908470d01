// Sprites, found by name in a baked atlas.
#pragma once

#include "gfx/atlas_index.h"
#include "gfx/gfx.h"

typedef struct {
    const Texture *texture;
    uint16_t source[4];
    Rect bounds; // around the pivot
} Sprite;

typedef struct {
    Texture *texture;
    int count;
    const AtlasEntry *entries;
    Sprite *sprites; // one for each entry
} Atlas;

// Loads FOLDER/NAME.png and FOLDER/NAME.atlas. Unload the texture when done.
Atlas atlas_load(Arena *arena, Gfx *gfx, const char *folder, const char *name, TextureKind kind);

// The same, for an atlas whose colours are in FOLDER/NAME.jpg.
Atlas atlas_load_masked(Arena *arena, Gfx *gfx, const char *folder, const char *name);

// The first frame; the others follow it. Asking for a sprite that does not exist is a bug.
const Sprite *atlas_find(const Atlas *atlas, const char *name);
int atlas_frame_count(const Atlas *atlas, const char *name);

// The frames repeat.
const Sprite *atlas_frame(const Atlas *atlas, const char *name, int frame);

// Part of a whole texture, with its pivot at the top left and a unit for each texel.
Sprite sprite_cut(const Texture *texture, Rect texels);

static inline Quad *sprite_stretch(Gfx *gfx, const Sprite *sprite, Vec2 position, Vec2 scale,
                                   float angle, Colour tint) {
    Rect bounds = sprite->bounds;
    Quad *quad = gfx_quad(gfx, sprite->texture);
    *quad = (Quad){
        .position = position,
        .bounds = {bounds.x * scale.x, bounds.y * scale.y, bounds.width * scale.x,
                   bounds.height * scale.y},
        .angle = angle,
        .source = {sprite->source[0], sprite->source[1], sprite->source[2], sprite->source[3]},
        .colour = tint,
    };
    return quad;
}

static inline void sprite_draw(Gfx *gfx, const Sprite *sprite, Vec2 position, float scale,
                               float angle, Colour tint) {
    sprite_stretch(gfx, sprite, position, vec2(scale, scale), angle, tint);
}
