#include "gfx/atlas.h"

#include "base/assets.h"

#include <stdio.h>
#include <string.h>

static Bytes part_of(const char *folder, const char *name, const char *extension) {
    char file[ATLAS_NAME_CAPACITY * 2];
    snprintf(file, sizeof file, "%s.%s", name, extension);
    return asset(folder, file);
}

static uint16_t in_quad_units(int texels, float size) {
    return (uint16_t)round_to_int((float)texels / size * QUAD_UNIT);
}

Atlas atlas_load(Arena *arena, Gfx *gfx, const char *folder, const char *name, TextureKind kind) {
    Atlas atlas = {
        .texture = gfx_load_texture(gfx, part_of(folder, name, "png"), kind),
        .index = ARENA_NEW(arena, AtlasIndex),
    };
    Error error;
    if (!fields_read(&ATLAS_INDEX_RECORD, atlas.index, part_of(folder, name, "atlas"), &error))
        asset_broken(name, error.message);

    Vec2 size = texture_size(atlas.texture);
    atlas.sprites = ARENA_ARRAY(arena, Sprite, atlas.index->count);
    for (int i = 0; i < atlas.index->count; i++) {
        const AtlasEntry *entry = &atlas.index->entries[i];
        atlas.sprites[i] = (Sprite){
            .texture = atlas.texture,
            .source = {in_quad_units(entry->x, size.x), in_quad_units(entry->y, size.y),
                       in_quad_units(entry->x + entry->width, size.x),
                       in_quad_units(entry->y + entry->height, size.y)},
            .bounds = entry->bounds,
        };
    }
    return atlas;
}

const Sprite *atlas_find(const Atlas *atlas, const char *name) {
    for (int i = 0; i < atlas->index->count; i++) {
        if (strcmp(atlas->index->entries[i].name, name) == 0)
            return &atlas->sprites[i];
    }
    asset_broken("no such sprite", name);
}

int atlas_frame_count(const Atlas *atlas, const char *name) {
    int count = 0;
    for (int i = 0; i < atlas->index->count; i++)
        count += strcmp(atlas->index->entries[i].name, name) == 0;
    return count;
}
