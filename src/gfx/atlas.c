#include "gfx/atlas.h"

#include "base/assets.h"

#include <stdio.h>
#include <string.h>

static Bytes part_of(const char *folder, const char *name, const char *extension) {
    char file[ATLAS_NAME_CAPACITY * 2];
    snprintf(file, sizeof file, "%s.%s", name, extension);
    return asset(folder, file);
}

Sprite sprite_cut(const Texture *texture, Rect texels) {
    Vec2 size = texture_size(texture);
    float shares[] = {texels.x / size.x, texels.y / size.y, rect_right(texels) / size.x,
                      rect_bottom(texels) / size.y};
    Sprite sprite = {texture, .bounds = {0, 0, texels.width, texels.height}};
    for (int i = 0; i < COUNT_OF(shares); i++)
        sprite.source[i] = (uint16_t)round_to_int(shares[i] * QUAD_UNIT);
    return sprite;
}

static Atlas read_index(Arena *arena, Texture *texture, const char *folder, const char *name) {
    // An index has room for far more entries than most atlases have, so only those are kept.
    Arena scratch = {0};
    AtlasIndex *index = ARENA_NEW(&scratch, AtlasIndex);
    Error error;
    if (!fields_read(&ATLAS_INDEX_RECORD, index, part_of(folder, name, "atlas"), &error))
        asset_broken(name, error.message);
    size_t size = sizeof(AtlasEntry) * (size_t)index->count;
    Atlas atlas = {texture, index->count, .entries = arena_copy(arena, index->entries, size)};
    arena_release(&scratch);

    atlas.sprites = ARENA_ARRAY(arena, Sprite, atlas.count);
    for (int i = 0; i < atlas.count; i++) {
        const AtlasEntry *entry = &atlas.entries[i];
        atlas.sprites[i] =
            sprite_cut(atlas.texture, (Rect){(float)entry->x, (float)entry->y, (float)entry->width,
                                             (float)entry->height});
        atlas.sprites[i].bounds = entry->bounds;
    }
    return atlas;
}

Atlas atlas_load(Arena *arena, Gfx *gfx, const char *folder, const char *name, TextureKind kind) {
    return read_index(arena, gfx_load_texture(gfx, part_of(folder, name, "png"), kind), folder,
                      name);
}

Atlas atlas_load_masked(Arena *arena, Gfx *gfx, const char *folder, const char *name) {
    Texture *texture =
        gfx_load_masked(gfx, part_of(folder, name, "jpg"), part_of(folder, name, "png"));
    return read_index(arena, texture, folder, name);
}

const Sprite *atlas_find(const Atlas *atlas, const char *name) {
    for (int i = 0; i < atlas->count; i++) {
        if (strcmp(atlas->entries[i].name, name) == 0)
            return &atlas->sprites[i];
    }
    asset_broken("no such sprite", name);
}

int atlas_frame_count(const Atlas *atlas, const char *name) {
    int count = 0;
    for (int i = 0; i < atlas->count; i++)
        count += strcmp(atlas->entries[i].name, name) == 0;
    return count;
}

const Sprite *atlas_frame(const Atlas *atlas, const char *name, int frame) {
    const Sprite *first = atlas_find(atlas, name);
    return frame == 0 ? first : first + wrap_int(frame, max_int(atlas_frame_count(atlas, name), 1));
}
