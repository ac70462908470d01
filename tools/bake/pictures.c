// Sprites and paintings, from XPM or from the PNG files that rsvg-convert has made of SVG.

#include "bake.h"

#include "base/text.h"

#include <stb_image.h>
#include <stb_image_write.h>
#include <stdlib.h>
#include <string.h>

enum { FAINTEST_KEPT = 4, PIXEL_PAINTING_ZOOM = 3 };

Image image_create(Arena *arena, int width, int height, int channels) {
    size_t size = (size_t)width * (size_t)height * (size_t)channels;
    return (Image){width, height, channels, arena_take(arena, size)};
}

uint8_t *image_pixel(Image image, int x, int y) {
    return image.pixels + (size_t)(y * image.width + x) * (size_t)image.channels;
}

static bool is_pixel_art(const char *path) {
    return strstr(strrchr(path, '/'), ".xpm");
}

Image read_image(Arena *arena, const char *path) {
    if (is_pixel_art(path))
        return read_xpm(arena, path);
    Bytes file = read_input(arena, path);
    int width;
    int height;
    stbi_uc *pixels = stbi_load_from_memory(file.data, (int)file.size, &width, &height, NULL, 4);
    if (!pixels)
        stop(&(Error){"cannot decode a picture"});
    Image image = image_create(arena, width, height, 4);
    memcpy(image.pixels, pixels, (size_t)(image_pixel(image, 0, height) - image.pixels));
    stbi_image_free(pixels);
    return image;
}

static Image enlarged(Arena *arena, Image small, int zoom) {
    Image large = image_create(arena, small.width * zoom, small.height * zoom, 4);
    for (int y = 0; y < large.height; y++) {
        for (int x = 0; x < large.width; x++)
            memcpy(image_pixel(large, x, y), image_pixel(small, x / zoom, y / zoom), 4);
    }
    return large;
}

void bake_painting(Order order) {
    Image image = read_image(order.arena, order.inputs[0]);
    if (is_pixel_art(order.inputs[0]))
        image = enlarged(order.arena, image, PIXEL_PAINTING_ZOOM);
    if (!stbi_write_jpg(order.output, image.width, image.height, 4, image.pixels,
                        is_pixel_art(order.inputs[0]) ? FINE_QUALITY : PAINTED_QUALITY))
        stop(&(Error){"cannot write the painting"});
}

typedef struct {
    int left, top, right, bottom;
} Extent;

// Empty pixels cost as much to draw as any.
static Extent visible_part(Cutting cutting) {
    int width = (int)cutting.area.width;
    int height = (int)cutting.area.height;
    if (cutting.whole)
        return (Extent){0, 0, width - 1, height - 1};
    Extent seen = {width, height, -1, -1};
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            if (image_pixel(cutting.from, (int)cutting.area.x + x,
                            (int)cutting.area.y + y)[ALPHA] >= FAINTEST_KEPT)
                seen = (Extent){min_int(seen.left, x), min_int(seen.top, y), max_int(seen.right, x),
                                max_int(seen.bottom, y)};
        }
    }
    return seen.right < 0 ? (Extent){0} : seen;
}

void sheet_add_cutting(Sheet *sheet, AtlasEntry entry, Cutting cutting) {
    Extent seen = visible_part(cutting);
    // A clear border lets the edge be filtered like the rest.
    Image image =
        image_create(sheet->arena, seen.right - seen.left + 3, seen.bottom - seen.top + 3, 4);
    for (int y = seen.top; y <= seen.bottom; y++) {
        for (int x = seen.left; x <= seen.right; x++) {
            const uint8_t *from =
                image_pixel(cutting.from, (int)cutting.area.x + x, (int)cutting.area.y + y);
            uint8_t *to = image_pixel(image, x - seen.left + 1, y - seen.top + 1);
            for (int channel = 0; channel < ALPHA; channel++)
                to[channel] = (uint8_t)((from[channel] * from[ALPHA] + 127) / 255);
            to[ALPHA] = from[ALPHA];
        }
    }
    entry.bounds = (Rect){((float)(seen.left - 1) - cutting.pivot.x) / cutting.zoom,
                          ((float)(seen.top - 1) - cutting.pivot.y) / cutting.zoom,
                          (float)image.width / cutting.zoom, (float)image.height / cutting.zoom};
    sheet_add(sheet, entry, image);
}

// NAME.xN.* is a strip of N frames.
static void bake_strips(Order order, Cutting cutting, int quality) {
    Sheet *sheet = sheet_create(order.arena);
    for (int i = 0; i < order.input_count; i++) {
        const char *name = strrchr(order.inputs[i], '/') + 1;
        const char *ending = strchr(name, '.');
        int frames = ending[1] == 'x' ? max_int((int)strtol(ending + 2, NULL, 10), 1) : 1;
        cutting.from = read_image(order.arena, order.inputs[i]);
        int width = cutting.from.width / frames;
        cutting.area = (Rect){0, 0, (float)width, (float)cutting.from.height};
        cutting.pivot = rect_centre(cutting.area);

        AtlasEntry entry = {0};
        text_copy(entry.name, sizeof entry.name, (Text){name, (size_t)(ending - name)});
        for (; entry.number < frames; entry.number++) {
            sheet_add_cutting(sheet, entry, cutting);
            cutting.area.x += cutting.area.width;
        }
    }
    sheet->quality = quality;
    sheet_write(sheet, SPRITE_GAP, order.output);
}

void bake_sprites(Order order) {
    bake_strips(order, (Cutting){.zoom = (float)SPRITE_ZOOM}, FINE_QUALITY);
}

void bake_pixels(Order order) {
    bake_strips(order, (Cutting){.zoom = 1}, 0);
}

void bake_props(Order order) {
    bake_strips(order, (Cutting){.zoom = 1}, PAINTED_QUALITY);
}

void bake_decals(Order order) {
    bake_strips(order, (Cutting){.zoom = 1, .whole = true}, PAINTED_QUALITY);
}
