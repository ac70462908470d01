// Sprites and paintings, from XPM or from the PNG files that rsvg-convert has made of SVG.

#include "bake.h"

#include "base/text.h"

#include <stb_image.h>
#include <stb_image_write.h>
#include <stdlib.h>
#include <string.h>

enum { JPEG_QUALITY = 92, SPRITE_GAP = 4, ALPHA = 3, FAINTEST_KEPT = 4, PIXEL_PAINTING_ZOOM = 3 };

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
    if (!stbi_write_jpg(order.output, image.width, image.height, 4, image.pixels, JPEG_QUALITY))
        stop(&(Error){"cannot write the painting"});
}

// Trims the frame to what can be seen of it, since empty pixels cost as much to draw as any.
static void add_frame(Sheet *sheet, AtlasEntry entry, Image strip, int frame_width, float zoom) {
    int start = entry.number * frame_width;
    int left = frame_width / 2;
    int top = strip.height / 2;
    int right = left;
    int bottom = top;
    for (int y = 0; y < strip.height; y++) {
        for (int x = 0; x < frame_width; x++) {
            if (image_pixel(strip, start + x, y)[ALPHA] < FAINTEST_KEPT)
                continue;
            left = min_int(left, x);
            right = max_int(right, x);
            top = min_int(top, y);
            bottom = max_int(bottom, y);
        }
    }

    // A clear border lets the edge be filtered like the rest.
    Image image = image_create(sheet->arena, right - left + 3, bottom - top + 3, 4);
    for (int y = top; y <= bottom; y++) {
        for (int x = left; x <= right; x++) {
            const uint8_t *from = image_pixel(strip, start + x, y);
            uint8_t *to = image_pixel(image, x - left + 1, y - top + 1);
            for (int channel = 0; channel < ALPHA; channel++)
                to[channel] = (uint8_t)((from[channel] * from[ALPHA] + 127) / 255);
            to[ALPHA] = from[ALPHA];
        }
    }
    entry.bounds = (Rect){((float)(left - 1) - (float)frame_width / 2) / zoom,
                          ((float)(top - 1) - (float)strip.height / 2) / zoom,
                          (float)image.width / zoom, (float)image.height / zoom};
    sheet_add(sheet, entry, image);
}

// NAME.xN.* is a strip of N frames.
void bake_sprites(Order order) {
    Sheet *sheet = sheet_create(order.arena);
    for (int i = 0; i < order.input_count; i++) {
        const char *name = strrchr(order.inputs[i], '/') + 1;
        const char *ending = strchr(name, '.');
        int frames = ending[1] == 'x' ? max_int((int)strtol(ending + 2, NULL, 10), 1) : 1;
        Image strip = read_image(order.arena, order.inputs[i]);

        float zoom = is_pixel_art(order.inputs[i]) ? 1 : (float)SPRITE_ZOOM;
        AtlasEntry entry = {0};
        text_copy(entry.name, sizeof entry.name, (Text){name, (size_t)(ending - name)});
        for (; entry.number < frames; entry.number++)
            add_frame(sheet, entry, strip, strip.width / frames, zoom);
    }
    sheet_write(sheet, SPRITE_GAP, order.output);
}
