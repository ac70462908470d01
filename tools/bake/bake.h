// Turns the sources in assets/ into what the program embeds. CMakeLists.txt says which step each
// file goes through.
#pragma once

#include "base/arena.h"
#include "gfx/atlas_index.h"

typedef struct {
    int width, height, channels;
    uint8_t *pixels;
} Image;

// Pictures on their way into one atlas.
typedef struct {
    Arena *arena;
    AtlasIndex index;
    Image images[ATLAS_CAPACITY];
} Sheet;

// Each step takes its output and its inputs.
typedef struct {
    Arena *arena;
    const char *output;
    char **inputs;
    int input_count;
} Order;

void bake_sprites(Order order);
void bake_painting(Order order);
void bake_stroke_font(Order order);
void bake_outline_font(Order order);
void bake_rpg_world(Order order);
void bake_embedding(Order order);

_Noreturn void stop(const Error *error);
Bytes read_input(Arena *arena, const char *path);

// These give four channels.
Image read_image(Arena *arena, const char *path);
Image read_xpm(Arena *arena, const char *path);

Image image_create(Arena *arena, int width, int height, int channels);
uint8_t *image_pixel(Image image, int x, int y);

Sheet *sheet_create(Arena *arena);
void sheet_add(Sheet *sheet, AtlasEntry entry, Image image);

// Packs the pictures `gap` texels apart, and writes OUTPUT.png and OUTPUT.atlas.
void sheet_write(Sheet *sheet, int gap, const char *output);
