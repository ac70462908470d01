// Batched 2D drawing: every sprite, letter and box is one instanced quad.
//
// Quads are drawn in the order given, and a batch lasts until the texture or the space changes.
// Spaces nest: each has its own units, and clips to its area.
#pragma once

#include "base/arena.h"
#include "base/bytes.h"
#include "gfx/colour.h"

typedef struct Gfx Gfx;
typedef struct Texture Texture;

typedef enum {
    TEXTURE_PAINTING, // opaque
    TEXTURE_SPRITES,  // premultiplied, with mipmaps
    TEXTURE_PIXELS,   // premultiplied pixel art, crisp at any scale
    TEXTURE_TILES,    // opaque and repeating, with mipmaps; decoded when first bound
    TEXTURE_GLYPHS,   // one channel of distances
} TextureKind;

enum { QUAD_UNIT = 0xffff };

typedef struct {
    Vec2 position;
    Rect bounds; // around the position, before the angle and the shear
    float angle;
    Vec2 shear;         // x moves by shear.x times y, and y by shear.y times x
    uint16_t source[4]; // left, top, right, bottom, in QUAD_UNITs of the texture
    Colour colour;
    uint16_t edge, softness; // of a glyph, in QUAD_UNITs of its texture's values
} Quad;

#define BOX_LARGEST_CORNER 256

typedef struct {
    Rect area;
    Colour colour;
    float corner;  // how much is cut off each corner
    bool round;    // instead of cut straight
    float outline; // the width of a line along the edge; with none, it is filled
    float blur;
    float slant;
    float angle;
} Box;

// Needs the platform's window. The arena must outlive gfx_destroy.
Gfx *gfx_create(Arena *arena);
void gfx_destroy(Gfx *gfx);

// Makes every OpenGL object anew, after the context was lost.
void gfx_restore(Gfx *gfx);

// Goes up with each gfx_restore, so that an owner of other OpenGL objects knows to do the same.
int gfx_generation(const Gfx *gfx);

// `image` is a PNG or JPEG among the assets.
Texture *gfx_load_texture(Gfx *gfx, Bytes image, TextureKind kind);

// Sprites whose colours are a JPEG, and whose alpha is a grey PNG. They are decoded when they
// are first drawn or bound.
Texture *gfx_load_masked(Gfx *gfx, Bytes colours, Bytes mask);

// Keeps a texture at half its size each way, for a small picture.
void gfx_halve_texture(Gfx *gfx, Texture *texture, bool halved);

// Draws sprites from their smallest mipmap alone. Choosing one is dear on a software renderer.
void gfx_coarsen_texture(Gfx *gfx, Texture *texture, bool coarse);

void gfx_unload_texture(Gfx *gfx, Texture *texture);
Vec2 texture_size(const Texture *texture);

// The outermost space covers the target with `size` units.
void gfx_begin(Gfx *gfx, int width, int height, Vec2 size, Colour background);
void gfx_end(Gfx *gfx);

// Enters a space in which `area` runs from zero to `size`, or one that only clips.
void gfx_enter(Gfx *gfx, Rect area, Vec2 size);
void gfx_enter_clip(Gfx *gfx, Rect area);
void gfx_leave(Gfx *gfx);

// Moves all that is drawn in this space from now on.
void gfx_shift(Gfx *gfx, Vec2 offset);

// Throws pixel art out of focus, until it is called again.
void gfx_blur_pixels(Gfx *gfx, bool blurred);
float gfx_pixels_per_unit(const Gfx *gfx);

// Between these two the caller may use OpenGL as it likes.
void gfx_suspend(Gfx *gfx);
void gfx_resume(Gfx *gfx);
void gfx_bind(Gfx *gfx, const Texture *texture);

// In the window's pixels, from its bottom left, as OpenGL counts them.
Rect gfx_window_area(const Gfx *gfx, Rect area);

// Returns the next quad, for the caller to fill in.
Quad *gfx_quad(Gfx *gfx, const Texture *texture);

void gfx_fill(Gfx *gfx, Rect area, Colour colour);
void gfx_box(Gfx *gfx, Box box);

// Draws the part `source`, in shares of the texture. It is opaque, whatever the tint's alpha.
void gfx_painting(Gfx *gfx, const Texture *painting, Rect area, Rect source, Colour tint);

// Three bytes a pixel, top row first. Call it after gfx_end.
uint8_t *gfx_read_pixels(Gfx *gfx, Arena *arena);
