#include "bake.h"

#include "base/file.h"

#include <limits.h>
#include <stb_image_write.h>
#include <stb_rect_pack.h>
#include <stdio.h>
#include <string.h>

Sheet *sheet_create(Arena *arena) {
    Sheet *sheet = ARENA_NEW(arena, Sheet);
    sheet->arena = arena;
    return sheet;
}

void sheet_add(Sheet *sheet, AtlasEntry entry, Image image) {
    if (sheet->index.count == ATLAS_CAPACITY)
        stop(&(Error){"too many pictures for one atlas"});
    entry.width = image.width;
    entry.height = image.height;
    sheet->images[sheet->index.count] = image;
    sheet->index.entries[sheet->index.count++] = entry;
}

// Every picture starts on a multiple of the gap, so that mipmaps do not mix neighbours.
static Image pack(Sheet *sheet, int gap) {
    int count = sheet->index.count;
    stbrp_rect *cells = ARENA_ARRAY(sheet->arena, stbrp_rect, count);
    for (int i = 0; i < count; i++) {
        cells[i].w = (sheet->images[i].width + 2 * gap - 1) / gap;
        cells[i].h = (sheet->images[i].height + 2 * gap - 1) / gap;
    }
    stbrp_context packer;
    int side = ATLAS_MAX_SIZE / gap - 1;
    stbrp_init_target(&packer, side, side, ARENA_ARRAY(sheet->arena, stbrp_node, side), side);
    if (!stbrp_pack_rects(&packer, cells, count))
        stop(&(Error){"the pictures do not fit in one atlas"});

    int width = 0;
    int height = 0;
    for (int i = 0; i < count; i++) {
        sheet->index.entries[i].x = (cells[i].x + 1) * gap;
        sheet->index.entries[i].y = (cells[i].y + 1) * gap;
        width = max_int(width, (cells[i].x + cells[i].w + 1) * gap);
        height = max_int(height, (cells[i].y + cells[i].h + 1) * gap);
    }
    return image_create(sheet->arena, width, height, sheet->images[0].channels);
}

// Writes the colours, and returns the alpha.
static Image split_off_colours(Arena *arena, Image atlas, int quality, const char *output) {
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s.jpg", output);
    if (!stbi_write_jpg(path, atlas.width, atlas.height, 4, atlas.pixels, quality))
        stop(&(Error){"cannot write the atlas"});
    Image mask = image_create(arena, atlas.width, atlas.height, 1);
    for (int i = 0; i < atlas.width * atlas.height; i++)
        mask.pixels[i] = image_pixel(atlas, i, 0)[ALPHA];
    return mask;
}

void sheet_write(Sheet *sheet, int gap, const char *output) {
    Image atlas = pack(sheet, gap);
    for (int i = 0; i < sheet->index.count; i++) {
        const AtlasEntry *entry = &sheet->index.entries[i];
        for (int y = 0; y < entry->height; y++)
            memcpy(image_pixel(atlas, entry->x, entry->y + y), image_pixel(sheet->images[i], 0, y),
                   (size_t)entry->width * (size_t)atlas.channels);
    }
    if (sheet->quality > 0)
        atlas = split_off_colours(sheet->arena, atlas, sheet->quality, output);
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s.png", output);
    if (!stbi_write_png(path, atlas.width, atlas.height, atlas.channels, atlas.pixels, 0))
        stop(&(Error){"cannot write the atlas"});

    size_t capacity = fields_max_size(&ATLAS_INDEX_RECORD);
    Writer writer = writer_in(sheet->arena, capacity);
    fields_write(&ATLAS_INDEX_RECORD, &sheet->index, &writer);
    snprintf(path, sizeof path, "%s.atlas", output);
    Error error;
    if (!file_write(path, writer_bytes(&writer), &error))
        stop(&error);
}
