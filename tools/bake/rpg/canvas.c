#include "canvas.h"

#include <string.h>

enum { SEED = 7, FAR_OUTSIDE = -100, BLADE_HEIGHT = 4, NAME_CAPACITY = 64 };

// The size of one bump. Each divides the world's, so that the noise wraps round too.
static const struct {
    int width, height;
} BUMPS[NOISE_COUNT] = {
    [NOISE_VAST] = {128, 88},
    [NOISE_BROAD] = {32, 22},
    [NOISE_FINE] = {8, 8},
};

float grain(int x, int y) {
    uint32_t bits = (uint32_t)x * 0x9e3779b1u + (uint32_t)y * 0x85ebca77u;
    bits = (bits ^ bits >> 15) * 0x2c1b3c6du;
    bits = (bits ^ bits >> 13) * 0x297a2d39u;
    return (float)(bits >> 16) / (UINT16_MAX + 1);
}

int blade(int x, int y) {
    static const int TEETH[] = {0, 2, 1, -1, 1, 3, 0, -1};
    return TEETH[wrap_int(x + y / BLADE_HEIGHT * 3, COUNT_OF(TEETH))];
}

float ellipse_reach(Vec2 offset, Vec2 radii) {
    return vec2_length(vec2(offset.x / radii.x, offset.y / radii.y));
}

Pixel *canvas_at(const Canvas *canvas, int x, int y) {
    return &canvas->pixels[wrap_int(y, WORLD_HEIGHT) * WORLD_WIDTH + wrap_int(x, WORLD_WIDTH)];
}

Pixel *canvas_under(const Canvas *canvas, Vec2 point) {
    return canvas_at(canvas, round_to_int(point.x), round_to_int(point.y));
}

static float ease(int step, int count) {
    float share = (float)step / (float)count;
    return share * share * (3 - 2 * share);
}

static void fill_noise_row(Pixel *row, int y, Noise noise) {
    int width = BUMPS[noise].width;
    int height = BUMPS[noise].height;
    int above = y / height * height;
    int below = (above + height) % WORLD_HEIGHT;
    float down = ease(y - above, height);
    for (int left = 0; left < WORLD_WIDTH; left += width) {
        int right = (left + width) % WORLD_WIDTH + (int)noise;
        float from = lerp(grain(left + (int)noise, above), grain(left + (int)noise, below), down);
        float to = lerp(grain(right, above), grain(right, below), down);
        for (int step = 0; step < width; step++)
            row[left + step].noise[noise] = lerp(from, to, ease(step, width)) - 0.5f;
    }
}

static Stamp read_stamp(Arena *arena, const char *path) {
    const char *slash = strrchr(path, '/');
    const char *name = slash ? slash + 1 : path;
    Image image = read_xpm(arena, path);
    Stamp stamp = {{name, strcspn(name, ".")}, image.width, image.height, NULL};
    stamp.colours = ARENA_ARRAY(arena, Colour, image.width * image.height);
    for (int i = 0; i < image.width * image.height; i++) {
        const uint8_t *rgba = image_pixel(image, i % image.width, i / image.width);
        if (colour_from_rgba(rgba, &stamp.colours[i]))
            continue;
        Error error;
        error_set(&error, "%s: #%02X%02X%02X is not in the palette", path, rgba[0], rgba[1],
                  rgba[2]);
        stop(&error);
    }
    return stamp;
}

Canvas canvas_create(Order order) {
    Canvas canvas = {
        .pixels = ARENA_ARRAY(order.arena, Pixel, WORLD_WIDTH * WORLD_HEIGHT),
        .stamps = ARENA_ARRAY(order.arena, Stamp, order.input_count),
        .rng = rng_seeded(SEED, RNG_EFFECTS),
    };
    for (int i = 1; i < order.input_count; i++)
        canvas.stamps[canvas.stamp_count++] = read_stamp(order.arena, order.inputs[i]);
    for (int y = 0; y < WORLD_HEIGHT; y++) {
        Pixel *row = canvas_at(&canvas, 0, y);
        for (int x = 0; x < WORLD_WIDTH; x++)
            row[x].road = row[x].water = FAR_OUTSIDE;
        for (Noise noise = 0; noise < NOISE_COUNT; noise++)
            fill_noise_row(row, y, noise);
    }
    return canvas;
}

const Stamp *canvas_stamp(const Canvas *canvas, Text name, Place place) {
    char wanted[NAME_CAPACITY];
    text_copy(wanted, sizeof wanted, name);
    for (int i = 0; i < canvas->stamp_count; i++) {
        if (text_is(canvas->stamps[i].name, wanted))
            return &canvas->stamps[i];
    }
    Error error;
    error_set_at(&error, place, "there is no scenery/%s.xpm", wanted);
    stop(&error);
}

const Stamp *canvas_own_stamp(const Canvas *canvas, const char *name) {
    return canvas_stamp(canvas, text_of(name), (Place){"the world's painter", 0});
}
