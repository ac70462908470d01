// The few shapes that the whole game is drawn with.

#include "games/brawl/view/view.h"

const Sprite *paint_find(const BrawlView *view, const char *name) {
    return atlas_find(&view->sprites, name);
}

void paint(const BrawlView *view, const char *name, Vec2 at, float scale, Colour tint) {
    sprite_draw(view->desc.gfx, paint_find(view, name), at, scale, 0, tint);
}

void paint_text(const BrawlView *view, const char *text, Vec2 at, TextStyle style) {
    style.weight = 0.115f;
    style.stretch = 0.08f;
    style.outline = colour_fade(INK, (float)style.colour.alpha / 255);
    font_draw(view->desc.font, text, at, style);
}

void paint_pill(const BrawlView *view, Rect area, Colour colour) {
    float corner = min_float(min_float(area.width, area.height) / 2, 14);
    gfx_box(view->desc.gfx, (Box){area, colour, corner, .round = true});
}

void paint_plate(const BrawlView *view, Rect area, Colour colour) {
    paint_pill(view, (Rect){area.x - 3, area.y - 3, area.width + 6, area.height + 8}, INK);
    gfx_box(view->desc.gfx, (Box){area, colour, min_float(area.height / 2, 11), .round = true});
    paint_pill(view, (Rect){area.x + 11, area.y + 3, area.width - 22, 2.5f},
               colour_mix(colour, WHITE, 0.22f));
}

void paint_bar(const BrawlView *view, Rect area, float share, Colour colour) {
    area.width *= min_float(share, 1);
    if (area.width <= 0)
        return;
    paint_pill(view, area, colour);
    if (area.width > area.height && area.height > 8)
        paint_pill(view, (Rect){area.x + 4, area.y + area.height / 6, area.width - 8, 2},
                   colour_mix(colour, WHITE, 0.5f));
}

void paint_mark(const BrawlView *view, int seat, Vec2 at, float scale) {
    sprite_draw(view->desc.gfx, paint_find(view, "mark") + seat, at, scale, 0, SEAT_COLOURS[seat]);
    font_draw(
        view->desc.font, phrase_of_number(seat + 1).text, at,
        (TextStyle){.size = 13 * scale, .colour = INK, .align = ALIGN_CENTRE, .weight = 0.14f});
}

void paint_portrait(const BrawlView *view, Kind champion, int seat, Circle circle, float light) {
    float scale = circle.radius / 40;
    paint(view, "disc", circle.centre, 1.22f * scale, INK);
    paint(view, "disc", circle.centre, 1.11f * scale, colour_mix(INK, WHITE, light));
    paint(view, "disc", circle.centre, scale, colour_mix(INK, SEAT_COLOURS[seat], light));
    sprite_draw(view->desc.gfx, view->parts[champion][PART_PORTRAIT], circle.centre, scale, 0,
                colour_mix(INK, WHITE, light));
}

// Clockwise from the top.
void paint_arc(const BrawlView *view, Circle circle, float share, float width, Colour colour) {
    int count = (int)ceilf(clamp(share, 0, 1) * 20);
    for (int i = 0; i < count; i++) {
        float step = TAU * clamp(share, 0, 1) / (float)count;
        float angle = ((float)i + 0.5f) * step - PI / 2;
        Rect piece = rect_around(vec2_advance(circle.centre, vec2_from_angle(angle), circle.radius),
                                 vec2(width, step * circle.radius + width));
        gfx_box(view->desc.gfx, (Box){piece, colour, width / 2, true, .angle = angle});
    }
}

const char *champion_name(const BrawlView *view, Kind champion) {
    return word_in(view->desc.words, "names", BRAWL_KIND_NAMES[champion]);
}
