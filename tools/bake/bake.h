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
    int quality; // of a JPEG for its colours, which is a fraction of the size; 0 for a PNG
} Sheet;

enum { SPRITE_GAP = 4, ALPHA = 3 };

// Only the fine one keeps colour at full resolution, as neon and pixel art need, at twice the size.
enum { PAINTED_QUALITY = 82, FINE_QUALITY = 92 };

// A part of a picture.
typedef struct {
    Image from;
    Rect area;
    Vec2 pivot; // within the area
    float zoom; // texels to the unit
    bool whole; // it keeps its empty margins
} Cutting;

// Each step takes its output and its inputs.
typedef struct {
    Arena *arena;
    const char *output;
    char **inputs;
    int input_count;
} Order;

void bake_sprites(Order order);
void bake_pixels(Order order);
void bake_props(Order order);
void bake_decals(Order order);
void bake_figure_sheet(Order order);
void bake_figure(Order order);
void bake_painting(Order order);
void bake_stroke_font(Order order);
void bake_outline_font(Order order);
void bake_rpg_world(Order order);
void bake_brawl_ground(Order order);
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
void sheet_add_cutting(Sheet *sheet, AtlasEntry entry, Cutting cutting);

// Packs the pictures `gap` texels apart, and writes OUTPUT.png and OUTPUT.atlas.
void sheet_write(Sheet *sheet, int gap, const char *output);
