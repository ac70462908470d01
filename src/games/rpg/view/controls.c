// How the page's own controls look: the boxes, the neon button, the music and the About box.

#include "games/rpg/view/view.h"

#include "base/text.h"

static const Colour NEON = HEX(0xe2539a);
static const Colour MOSS = HEX(0x3a8549);
static const Colour PEWTER = HEX(0x9d9fae);

// Over two lines, broken at its first space, unless it fits on one.
static void write_label(RpgView *view, const char *text, Vec2 at, Lettering style) {
    Text first;
    Text second;
    if (rpg_text_width(view, text, style) <= style.max_width ||
        !text_split(text_of(text), ' ', &first, &second)) {
        rpg_write(view, text, at, style);
        return;
    }
    Vec2 down = vec2_scale(vec2_from_angle(style.angle + PI / 2), 4.7f * style.scale);
    Phrase line;
    text_copy(line.text, sizeof line.text, first);
    rpg_write(view, line.text, vec2_subtract(at, down), style);
    text_copy(line.text, sizeof line.text, second);
    rpg_write(view, line.text, vec2_add(at, down), style);
}

static void draw_box(RpgView *view, const Scene *scene, Rect row, PageBox box) {
    bool ticked = rpg_is_ticked(view, scene, box);
    Rect square = rect_around(rect_centre(rect_cut_left(&row, 46)), vec2(26, 26));
    gfx_fill(view->desc.gfx, square, ticked ? LIME : MOSS);
    gfx_fill(view->desc.gfx, rect_inset(square, 3), INK);
    if (ticked)
        rpg_stamp(view, "tick", vec2_add(rect_centre(square), vec2(3, -2)), 3, CREAM);
    write_label(view, rpg_box_name(view, box), rect_point(row, 0, 0.5f),
                (Lettering){2, LIME, .max_width = row.width - 4});
}

// It rocks to catch the eye whenever it is what the player should press.
static void draw_button(RpgView *view, const Scene *scene, Rect area) {
    Gfx *gfx = view->desc.gfx;
    bool waiting = scene->phase != PHASE_PLAYING;
    Rect sign = rect_around(vec2(0, 0), vec2(min_float(area.width - 32, 170), area.height * 0.68f));
    float angle = waiting ? 0.07f * swing(scene, 0.6f, 0) : -0.05f;
    float power = waiting ? 1 : 0.8f;
    sign = rect_around(rect_centre(area), rect_size(sign));
    gfx_box(gfx, (Box){area, colour_mix(INK, NEON, 0.05f), 8, .round = true});
    gfx_box(gfx, (Box){sign, colour_glow(NEON, 0.75f * power), 15, true, 6, 13, .angle = angle});
    gfx_box(gfx, (Box){sign, colour_fade(NEON, power), 15, true, 6, .angle = angle});
    gfx_box(gfx, (Box){sign, colour_fade(CREAM, power), 15, true, 2, .angle = angle});
    gfx_box(gfx, (Box){rect_inset(sign, sign.height / 3.5f), colour_glow(LIME, 0.2f * power),
                       .blur = 14});

    float scale = area.height > 90 ? 3 : 2;
    write_label(view, rpg_button_name(view, scene), rect_centre(sign),
                (Lettering){scale, colour_mix(LIME, CREAM, 0.4f), ALIGN_CENTRE, sign.width - 20,
                            angle, true, true});
}

static void draw_meter(RpgView *view, const Scene *scene, Rect area, bool playing) {
    enum { BARS = 10, CELLS = 8 };
    for (int bar = 0; bar < BARS; bar++) {
        float level = 4.5f + 2 * swing(scene, 1.1f, (float)bar * 1.9f) +
                      1.7f * swing(scene, 2.3f, (float)(bar * bar));
        Rect column = rect_column(area, bar, BARS, 3);
        for (int cell = 0; cell < CELLS; cell++) {
            Colour lit = cell < 3 ? TEAL : cell < 6 ? LIME : SCARLET;
            Rect light = rect_cut_bottom(&column, area.height / CELLS);
            light.height -= 2;
            gfx_fill(view->desc.gfx, light, playing && (float)cell < level ? lit : SLATE);
        }
    }
}

static void draw_music(RpgView *view, const Scene *scene, Rect area) {
    const Words *words = view->desc.words;
    bool on = rpg_is_ticked(view, scene, BOX_MUSIC);
    gfx_box(view->desc.gfx,
            (Box){area, colour_glow(MOSS, on ? 0.6f : 0.2f), 12, true, 2, .blur = 9});
    gfx_box(view->desc.gfx, (Box){area, CHARCOAL, 12, .round = true});
    gfx_box(view->desc.gfx, (Box){area, on ? MOSS : SLATE, 12, true, .outline = 2});
    if (rpg_is_small(area)) {
        rpg_write(view, word(words, "actions.music"), rect_centre(area),
                  (Lettering){2, on ? LIME : PEWTER, ALIGN_CENTRE, .max_width = area.width - 12});
        if (!on)
            gfx_fill(view->desc.gfx, rect_around(rect_centre(area), vec2(area.width - 24, 3)),
                     SCARLET);
        return;
    }
    Rect room = rect_inset(area, 12);
    Rect heading = rect_cut_top(&room, 18);
    rect_cut_top(&room, 8);
    rpg_write(view, word(words, "actions.music"), rect_point(heading, 0.02f, 0.5f),
              (Lettering){.scale = 2, LIME});
    rpg_write(view, word(words, on ? "page.on" : "page.off"), rect_point(heading, 0.98f, 0.5f),
              (Lettering){2, on ? MINT : PEWTER, .align = ALIGN_RIGHT});

    Rect knob = rect_cut_left(&room, room.height);
    rpg_draw_plate(view, knob, SLATE, knob.height / 2);
    for (int side = -1; side <= 1 && on; side += 2)
        gfx_fill(view->desc.gfx,
                 rect_around(vec2_advance(rect_centre(knob), vec2(6, 0), (float)side), vec2(6, 20)),
                 LIME);
    if (!on)
        sprite_draw(view->desc.gfx, atlas_frame(&view->atlas, "chevron", 0), rect_centre(knob), 3,
                    0, LIME);
    rect_cut_left(&room, 12);
    draw_meter(view, scene, room, on && scene->phase != PHASE_OVER);
}

static void draw_about(RpgView *view, const Layout *layout) {
    static const char *const ICONS[] = {"icon_credits", "icon_controls", "icon_scores",
                                        "icon_options"};
    const Words *words = view->desc.words;
    Gfx *gfx = view->desc.gfx;
    Rect area = rpg_about_area(view, layout);
    float growth = area.width / layout->about.width;
    gfx_box(gfx,
            (Box){area, colour_fade(BLACK, 0.7f), 12, true, .blur = 4 + 10 * view->about_growth});
    gfx_box(gfx, (Box){area, CHARCOAL, 12, .round = true});
    gfx_box(gfx, (Box){area, colour_mix(SLATE, PEWTER, 0.3f + 0.5f * view->about_growth), 12, true,
                       .outline = 2});
    if (rpg_is_small(layout->about)) {
        rpg_write(view, word(words, "about.title"), rect_centre(area),
                  (Lettering){2, MINT, ALIGN_CENTRE, .max_width = area.width - 12});
        return;
    }
    Lettering style = {.scale = 2 * growth, MINT};
    rpg_write(view, word(words, "about.title"), rect_point(area, 0.07f, 0.18f), style);
    style.colour = LIME;
    bool hovers = view->hovered_link != NO_WIDGET;
    rpg_write(view, hovers ? rpg_link_name(view, view->hovered_link) : word(words, "about.by"),
              rect_point(area, 0.07f, 0.41f), style);
    style = (Lettering){2 * growth, PEWTER, .align = ALIGN_RIGHT};
    rpg_write(view, word(words, "about.what"), rect_point(area, 0.94f, 0.18f), style);
    for (int i = 0; i < COUNT_OF(ICONS); i++) {
        Rect link = rpg_link_area(view, layout, i);
        rpg_stamp(view, ICONS[i], rect_point(link, 0.5f, 0.45f), 3 * growth, LIME);
        if (i == view->hovered_link)
            gfx_fill(gfx, rect_around(rect_point(link, 0.5f, 0.92f), vec2(32, 3)), MINT);
    }
}

void rpg_draw_controls(RpgView *view, const Scene *scene, const Layout *layout) {
    rpg_draw_display(view, layout->boxes);
    for (PageBox box = 0; box < BOX_MUSIC; box++)
        draw_box(view, scene, rpg_box_area(layout, box), box);
    draw_button(view, scene, layout->button);
    draw_music(view, scene, layout->music);
    draw_about(view, layout);
}
