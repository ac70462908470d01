#include "gfx/font.h"

#include "base/text.h"
#include "gfx/atlas.h"

static const float LINE_HEIGHT = 1.85f;
static const float RANGES[FACE_COUNT] = {NEON_GLYPH_RANGE, PLAIN_GLYPH_RANGE, PLAIN_GLYPH_RANGE};
static const float OUTLINE_WIDTH = 0.11f;

struct Font {
    Gfx *gfx;
    Atlas faces[FACE_COUNT];
};

typedef struct {
    Face face;
    const Sprite *sprite;
    float advance;
} Glyph;

Font *font_create(Arena *arena, Gfx *gfx) {
    Font *font = ARENA_NEW(arena, Font);
    font->gfx = gfx;
    font->faces[FACE_NEON] = atlas_load(arena, gfx, "fonts", "neon", TEXTURE_GLYPHS);
    font->faces[FACE_PLAIN] = atlas_load(arena, gfx, "fonts", "plain", TEXTURE_GLYPHS);
    font->faces[FACE_SERIF] = atlas_load(arena, gfx, "fonts", "serif", TEXTURE_GLYPHS);
    return font;
}

static bool find_glyph(const Font *font, Face face, int code, Glyph *glyph) {
    const Atlas *atlas = &font->faces[face];
    int low = 0;
    for (int high = atlas->count - 1; low < high;) {
        int middle = (low + high) / 2;
        if (atlas->entries[middle].number < code)
            low = middle + 1;
        else
            high = middle;
    }
    *glyph = (Glyph){face, &atlas->sprites[low], atlas->entries[low].advance};
    return atlas->entries[low].number == code;
}

static Glyph next_glyph(const Font *font, Face face, Text *rest) {
    int code = (int)text_next_character(rest);
    int capital = code >= 'a' && code <= 'z' ? code - 'a' + 'A' : code;
    Glyph glyph;
    if (find_glyph(font, face, face == FACE_NEON ? capital : code, &glyph))
        return glyph;
    if (!find_glyph(font, FACE_PLAIN, code, &glyph))
        find_glyph(font, FACE_PLAIN, '?', &glyph);
    return glyph;
}

static float measure(const Font *font, Text text, TextStyle style) {
    float width = 0;
    while (text.length > 0)
        width += next_glyph(font, style.face, &text).advance;
    return width * style.size * (1 + style.stretch);
}

// The ink fades from full to nothing between `weight - blur` and `weight + blur` from a stroke.
static void draw_pass(Font *font, Text text, Vec2 pen, TextStyle style, float blur) {
    Vec2 scale = vec2(style.size * (1 + style.stretch), style.size);
    while (text.length > 0) {
        Glyph glyph = next_glyph(font, style.face, &text);
        float range = RANGES[glyph.face];
        float reach = min_float(style.weight + blur, range);
        float core = style.weight - blur;

        // The texture has room for a glow all round, which plain ink need not spend pixels on.
        Sprite sprite = *glyph.sprite;
        float spare = range - reach;
        if (sprite.bounds.width > 0) {
            float across =
                spare / sprite.bounds.width * (float)(sprite.source[2] - sprite.source[0]);
            float down =
                spare / sprite.bounds.height * (float)(sprite.source[3] - sprite.source[1]);
            sprite.source[0] += (uint16_t)across;
            sprite.source[1] += (uint16_t)down;
            sprite.source[2] -= (uint16_t)across;
            sprite.source[3] -= (uint16_t)down;
            sprite.bounds = rect_inset(sprite.bounds, spare);

            Quad *quad = sprite_stretch(font->gfx, &sprite, pen, scale, 0, style.colour);
            quad->shear.x = -style.slant;
            quad->edge = (uint16_t)(clamp(1 - (reach + core) / 2 / range, 0, 1) * QUAD_UNIT);
            quad->softness = (uint16_t)(clamp((reach - core) / 2 / range, 0, 1) * QUAD_UNIT);
        }
        pen.x += glyph.advance * scale.x;
    }
}

static void draw_line(Font *font, Text text, Vec2 position, TextStyle style) {
    float width = measure(font, text, style);
    if (style.max_width > 0 && width > style.max_width) {
        style.size *= style.max_width / width;
        width = style.max_width;
    }
    position.x -= width * style.align;
    if (style.weight == 0)
        style.weight = USUAL_WEIGHT;

    if (style.glow.red + style.glow.green + style.glow.blue + style.glow.alpha > 0) {
        TextStyle halo = style;
        halo.colour = style.glow;
        halo.weight = 0;
        draw_pass(font, text, position, halo, RANGES[style.face]);
    }
    float pixel = 1 / (style.size * gfx_pixels_per_unit(font->gfx));
    if (style.outline.alpha > 0) {
        TextStyle ink = style;
        ink.colour = style.outline;
        ink.weight += OUTLINE_WIDTH;
        draw_pass(font, text, position, ink, 0.7f * pixel);
    }
    draw_pass(font, text, position, style, 0.7f * pixel);
}

void font_draw(Font *font, const char *text, Vec2 position, TextStyle style) {
    draw_line(font, text_of(text), position, style);
}

float font_width(const Font *font, const char *text, TextStyle style) {
    return measure(font, text_of(text), style);
}

// Breaks at a space where it can, and otherwise, as in a long path, at the last letter that fits.
static Text take_line(const Font *font, Text *rest, float width, TextStyle style) {
    Text ahead = *rest;
    size_t fits = 0;
    size_t at_space = 0;
    for (float used = 0; ahead.length > 0; fits = rest->length - ahead.length) {
        at_space = ahead.start[0] == ' ' ? fits : at_space;
        used += next_glyph(font, style.face, &ahead).advance * style.size * (1 + style.stretch);
        if (used > width && fits > 0)
            break;
    }
    Text line = {rest->start, fits < rest->length && at_space > 0 ? at_space : fits};
    *rest = text_trim((Text){rest->start + line.length, rest->length - line.length});
    return line;
}

void font_draw_wrapped(Font *font, const char *text, Rect area, TextStyle style) {
    for (Text rest = text_of(text); rest.length > 0;) {
        Rect row = rect_cut_top(&area, LINE_HEIGHT * style.size);
        draw_line(font, take_line(font, &rest, area.width, style),
                  rect_point(row, style.align, 0.5f), style);
    }
}

float font_wrapped_height(const Font *font, const char *text, float width, TextStyle style) {
    float height = 0;
    for (Text rest = text_of(text); rest.length > 0; take_line(font, &rest, width, style))
        height += LINE_HEIGHT * style.size;
    return height;
}
