// The brass and ink that every screen of the dungeon is made of.

#include "games/dungeon/view/weapon.h"

#include <stdio.h>

static const Colour PANEL = HEX(0x241a30);
static const Colour DARK_BRASS = HEX(0xa8661c);

const Skin DUNGEON_SKIN = {
    .ink = HEX(0x0c0814),
    .panel = HEX(0x1c1428),
    .fill = HEX(0x2e2140),
    .line = HEX(0xe8b040),
    .focus = HEX(0xffa838),
    .text = HEX(0xf4e4c4),
    .quiet = HEX(0xa898a8),
    .gold = HEX(0xffe08a),
    .label = FACE_SERIF,
    .body = FACE_SERIF,
};

void draw_plate(Gfx *gfx, Rect area, float corner, float lit) {
    float line = clamp(area.height / 14, 1.5f, 2.6f);
    gfx_box(gfx, (Box){rect_inset(area, -line * 1.4f), colour_fade(INK, 0.92f),
                       .corner = corner + line});
    gfx_box(gfx, (Box){area, colour_fade(PANEL, 0.85f), .corner = corner});
    gfx_box(gfx, (Box){area, colour_mix(colour_mix(DARK_BRASS, BRASS, 0.6f), WHITE, lit * 0.7f),
                       corner, .outline = line});
}

void draw_dial(const DungeonView *view, Vec2 centre, float radius, bool filled) {
    Rect area = rect_around(centre, vec2(2 * radius, 2 * radius));
    if (filled)
        gfx_box(view->desc.gfx, (Box){area, PANEL, radius, .round = true});
    draw_icon(view, radius > 50 ? "dial" : "badge", centre,
              2 * radius * (radius > 50 ? 1.09f : 1.2f), WHITE);
}

// It fits a square of this size.
void draw_sprite(const DungeonView *view, const Sprite *sprite, Vec2 centre, float size,
                 Colour tint) {
    float scale = size / max_float(sprite->bounds.width, sprite->bounds.height);
    sprite_draw(view->desc.gfx, sprite, vec2_advance(centre, rect_centre(sprite->bounds), -scale),
                scale, 0, tint);
}

void draw_icon(const DungeonView *view, const char *name, Vec2 centre, float size, Colour tint) {
    draw_sprite(view, prop(view, name), centre, size, tint);
}

void draw_portrait(const DungeonView *view, const Puppet *puppet, const Scene *scene, Rect area) {
    Pose pose;
    puppet_pose(puppet, FACING_FRONT,
                (Layering[]){{CLIP_IDLE, (float)fmod(scene->seconds / 2.4, 1), 1}}, 1, &pose);
    if (puppet == view->hero)
        pose_arm(&pose, weapon_of(view, scene, ((const Sight *)scene->current)->heroes),
                 blade_of(view, puppet, FACING_FRONT));
    pose_draw(&pose, view->desc.gfx, rect_point(area, 0.5f, 0.97f), area.height / 2.05f);
}

void draw_gauge(const DungeonView *view, Rect area, float share, Colour colour) {
    gfx_box(view->desc.gfx, (Box){rect_inset(area, -2.5f), INK, .corner = 3});
    gfx_fill(view->desc.gfx, (Rect){area.x, area.y, area.width * clamp(share, 0, 1), area.height},
             colour);
    gfx_fill(view->desc.gfx,
             (Rect){area.x, area.y, area.width * clamp(share, 0, 1), area.height * 0.35f},
             colour_mix(colour, WHITE, 0.35f));
}

TextStyle inked(float size, Colour colour, float align) {
    return (TextStyle){FACE_SERIF, size, colour, align,
                       .outline = colour_fade(INK, (float)colour.alpha / 255)};
}

Phrase grouped_number(int number) {
    if (number < 1000)
        return phrase_of_number(number);
    Phrase grouped;
    snprintf(grouped.text, sizeof grouped.text, "%.20s,%03d", grouped_number(number / 1000).text,
             number % 1000);
    return grouped;
}

Phrase health_text(Customer customer) {
    Phrase text;
    snprintf(text.text, sizeof text.text, "%d/%d", customer.hero->health,
             prowess_of(customer.hero, customer.tuning, &customer.content->items).health);
    return text;
}

void draw_name_tag(const DungeonView *view, const char *name, Rect speech) {
    TextStyle style = inked(11, DUNGEON_SKIN.gold, ALIGN_CENTRE);
    Rect tag = {speech.x + 20, speech.y - 18, font_width(view->desc.font, name, style) + 28, 26};
    draw_plate(view->desc.gfx, tag, 6, 0);
    font_draw(view->desc.font, name, rect_centre(tag), style);
}
