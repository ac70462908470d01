// Clips and pixel lettering.

#include "games/rpg/view/view.h"

#include "base/text.h"

#include <ctype.h>

enum { FIRST_LETTER = ' ', LAST_LETTER = '_' };

const Sprite *rpg_frame_at(const RpgView *view, const char *clip, float share) {
    int count = atlas_frame_count(&view->atlas, clip);
    return atlas_find(&view->atlas, clip) +
           min_int((int)(clamp(share, 0, 1) * (float)count), count - 1);
}

void rpg_stamp(RpgView *view, const char *name, Vec2 position, float scale, Colour tint) {
    sprite_draw(view->desc.gfx, atlas_find(&view->atlas, name), position, scale, 0, tint);
}

typedef struct {
    const Sprite *sprite;
    float pivot, advance; // from the letter's left edge, in pixels
} Letter;

static Letter next_letter(const RpgView *view, Text *rest, bool bold) {
    uint32_t code = text_next_character(rest);
    int capital = code < 0x80 ? toupper((int)code) : 0;
    int index = (capital >= FIRST_LETTER && capital <= LAST_LETTER ? capital : '?') - FIRST_LETTER;
    Letter letter = {(bold ? view->bold_letters : view->letters) + index, bold ? 4 : 3, 6};
    if (code == ' ')
        letter.advance = 4;
    else if (bold)
        letter.advance = letter.pivot + rect_right(letter.sprite->bounds);
    return letter;
}

float rpg_text_width(const RpgView *view, const char *text, Lettering style) {
    float width = -1;
    for (Text rest = text_of(text); rest.length > 0;)
        width += next_letter(view, &rest, style.bold).advance;
    return width * style.scale;
}

static void write_pass(RpgView *view, const char *text, Vec2 pen, Lettering style) {
    Vec2 along = style.angle == 0 ? vec2(1, 0) : vec2_from_angle(style.angle);
    along = vec2_scale(along, style.scale);
    for (Text rest = text_of(text); rest.length > 0;) {
        Letter letter = next_letter(view, &rest, style.bold);
        sprite_draw(view->desc.gfx, letter.sprite, vec2_advance(pen, along, letter.pivot),
                    style.scale, style.angle, style.colour);
        pen = vec2_advance(pen, along, letter.advance);
    }
}

// The position is half way up the letters.
void rpg_write(RpgView *view, const char *text, Vec2 position, Lettering style) {
    float width = rpg_text_width(view, text, style);
    if (style.max_width > 0 && width > style.max_width) {
        style.scale *= style.max_width / width;
        width = style.max_width;
    }
    Vec2 pen = vec2_advance(position, vec2_from_angle(style.angle), -width * style.align);
    pen.y += style.scale / 2;
    // Whole units keep the edges crisp.
    if (style.angle == 0)
        pen = vec2(floorf(pen.x + 0.5f), floorf(pen.y + 0.5f));
    if (!style.flat) {
        Lettering shadow = style;
        shadow.colour = colour_fade(INK, (float)style.colour.alpha / 255);
        float drop = min_float(style.scale, 3);
        write_pass(view, text, vec2_add(pen, vec2(drop, drop)), shadow);
    }
    write_pass(view, text, pen, style);
}
