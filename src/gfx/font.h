// Text, drawn from distance fields so that it is sharp at every size.
//
// The neon face has capitals alone. The plain one is for sentences, and stands in for whatever the
// others lack.
#pragma once

#include "gfx/gfx.h"

typedef struct Font Font;

typedef enum { FACE_NEON, FACE_PLAIN, FACE_SERIF, FACE_COUNT } Face;

#define ALIGN_CENTRE 0.5f
#define ALIGN_RIGHT 1.0f

// Whatever is left zero has its ordinary value.
typedef struct {
    Face face;
    float size; // the height of a capital
    Colour colour;
    float align;     // the share of the width that lies left of the position
    float max_width; // a longer text is shrunk to fit
    float weight;    // half a stroke's width, in cap heights
    float slant;
    float stretch; // how much wider than usual the letters are
    Colour glow;
    Colour outline;
} TextStyle;

Font *font_create(Arena *arena, Gfx *gfx);

// The position is half way up the capitals.
void font_draw(Font *font, const char *text, Vec2 position, TextStyle style);
float font_width(const Font *font, const char *text, TextStyle style);

// Wraps the text to the area's width, from its top down.
void font_draw_wrapped(Font *font, const char *text, Rect area, TextStyle style);
float font_wrapped_height(const Font *font, const char *text, float width, TextStyle style);
