// The parts of the page that never change: the header, the casing and its trim.

#include "games/rpg/view/view.h"

static const Colour HEADER = HEX(0x121119);
static const Colour CASING = HEX(0x6b6c78);
static const Colour DISPLAY = HEX(0x16282a);
static const Colour SCAN_LINE = HEX(0x1a3030);
static const Colour DEEP_TEAL = HEX(0x10505f);
static const Colour BUTTON_RED = HEX(0xb3263f);

// Raised, and lit from the top left.
void rpg_draw_plate(RpgView *view, Rect area, Colour colour, float corner) {
    Gfx *gfx = view->desc.gfx;
    Rect lit = {area.x, area.y, area.width - 3, area.height - 3};
    gfx_box(gfx, (Box){area, colour_mix(colour, INK, 0.4f), corner, .round = true});
    gfx_box(gfx, (Box){lit, colour_mix(colour, WHITE, 0.2f), corner, .round = true});
    gfx_box(gfx, (Box){rect_inset(area, 3.5f), colour, corner - 2, true, .blur = 2});
}

// Sunk into the casing.
void rpg_draw_display(RpgView *view, Rect area) {
    Gfx *gfx = view->desc.gfx;
    Rect glass = {area.x + 4, area.y + 4, area.width - 5, area.height - 5};
    gfx_box(gfx, (Box){area, colour_mix(DISPLAY, BLACK, 0.6f), 6, .round = true});
    gfx_box(gfx, (Box){glass, DISPLAY, 5, true, .blur = 2});
    for (int line = 0; line < (int)(area.height - 12) / 4; line++)
        gfx_fill(gfx, (Rect){area.x + 7, area.y + 8 + 4 * (float)line, area.width - 13, 1},
                 SCAN_LINE);
}

static void draw_stripes(RpgView *view, Rect header, float clear) {
    const Colour colours[] = {MINT, TEAL, DEEP_TEAL};
    float middle = rect_centre(header).x;
    for (int i = 0; i < COUNT_OF(colours); i++) {
        float y = header.height * (0.3f + 0.148f * (float)i);
        float shift = -6 * (float)i;
        Rect left = {-20, y, middle - clear + 20 + shift, header.height * 0.08f};
        Rect right = {middle + clear + 16 + shift, y, middle, left.height};
        gfx_box(view->desc.gfx, (Box){left, colours[i], .slant = 0.5f});
        gfx_box(view->desc.gfx, (Box){right, colours[i], .slant = 0.5f});
    }
}

static void draw_header(RpgView *view, const Scene *scene, Rect header) {
    Gfx *gfx = view->desc.gfx;
    const Sprite *logo = atlas_frame(&view->atlas, "logo", 0);
    float scale = header.height > 70 ? 3 : min_float(2, (header.width - 12) / logo->bounds.width);
    float half = logo->bounds.width * scale / 2;
    Vec2 middle = vec2(floorf(rect_centre(header).x), floorf(header.height / 2) + 1);

    Rect edge = {header.x, rect_bottom(header) - 2, header.width, 2};
    gfx_box(gfx, (Box){edge, colour_glow(TEAL, 0.9f), .blur = 15});
    gfx_fill(gfx, header, HEADER);
    gfx_fill(gfx, edge, TEAL);
    gfx_box(gfx,
            (Box){rect_around(middle, vec2(2 * half, 20)), colour_glow(TEAL, 0.3f), .blur = 24});
    sprite_draw(gfx, logo, middle, scale, 0, WHITE);
    if (header.width < 1000)
        return;
    int step = scene->phase == PHASE_TITLE ? (int)fmod(scene->seconds * 4, 4) : 0;
    draw_stripes(view, header, half + 62);
    sprite_draw(gfx, atlas_frame(&view->atlas, "link_walk_down", step),
                vec2(middle.x - half - 32, middle.y - 3), 3, 0, WHITE);
    sprite_draw(gfx, atlas_frame(&view->atlas, "stalfos_down", step),
                vec2(middle.x + half + 38, middle.y - 3), 3, 0, WHITE);
}

static void draw_trim(RpgView *view, Rect area) {
    for (int i = 0; i < 6; i++) {
        Rect slot = {area.x + 8 + 13 * (float)i, area.y + 2, 5, area.height - 4};
        gfx_box(view->desc.gfx, (Box){slot, SLATE, .slant = -0.42f});
    }
    for (int i = 0; i < 2; i++)
        rpg_draw_plate(view,
                       (Rect){area.x + 118 + 32 * (float)i, area.y + 6 - 6 * (float)i, 26, 26},
                       BUTTON_RED, 13);
}

// The field hides the bezel's middle, so only its rim is drawn.
static void draw_bezel(RpgView *view, Rect bezel, Rect field) {
    float rim = field.x - bezel.x + 1;
    Rect rest = bezel;
    Rect strips[4];
    strips[0] = rect_cut_top(&rest, rim + 2);
    strips[1] = rect_cut_bottom(&rest, rim + 2);
    strips[2] = rect_cut_left(&rest, rim);
    strips[3] = rect_cut_right(&rest, rim);
    for (int i = 0; i < COUNT_OF(strips); i++) {
        gfx_enter_clip(view->desc.gfx, strips[i]);
        rpg_draw_plate(view, bezel, SLATE, rim);
        gfx_fill(view->desc.gfx, rect_inset(field, -3), INK);
        gfx_leave(view->desc.gfx);
    }
}

void rpg_draw_page(RpgView *view, const Scene *scene, const Layout *layout) {
    draw_header(view, scene, layout->header);
    draw_bezel(view, layout->bezel, layout->field);
    for (int i = 0; i < COUNT_OF(layout->shells) && layout->shells[i].width > 0; i++)
        rpg_draw_plate(view, layout->shells[i], CASING, 17);
    if (layout->trim.width > 0)
        draw_trim(view, layout->trim);
}
