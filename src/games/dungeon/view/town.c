// The town: its painting, the life in it, and the places that can be chosen.

#include "games/dungeon/view/view.h"

static const Vec2 PAINTING = {1280, 720};
static const float BAR_HEIGHT = 44;
static const Vec2 COMPANION = {186, 30};

// On the painting. No two overlap. A place's light is the prop spot_NAME, at half size, centred
// here.
static const Rect SPOTS[SPOT_COUNT] = {
    [SPOT_CASTLE] = {830, 30, 320, 276},      [SPOT_SITE] = {522, 450, 300, 204},
    [SPOT_BLACKSMITH] = {850, 474, 220, 196}, [SPOT_TEMPLE] = {530, 180, 214, 266},
    [SPOT_TRAINING] = {1030, 310, 230, 160},  [SPOT_TAVERN] = {276, 400, 230, 210},
    [SPOT_SEWER] = {100, 594, 134, 116},      [SPOT_CRYPT] = {44, 336, 190, 150},
};
static const Vec2 CHIMNEYS[] = {{985, 476}, {398, 400}};
static const Vec2 LAMPS[] = {{243, 560},  {509, 609}, {610, 617}, {847, 642}, {1148, 573},
                             {1018, 461}, {962, 612}, {650, 414}, {381, 582}};
static const Vec2 PIT = {686, 602};

typedef struct {
    Rect picture;
    Rect plate, buttons, party;
    Rect list; // of the places, where the picture is too small to point at; or empty
} Layout;

static Rect spot_area(Rect picture, Spot spot) {
    float scale = picture.width / PAINTING.x;
    return (Rect){picture.x + SPOTS[spot].x * scale, picture.y + SPOTS[spot].y * scale,
                  SPOTS[spot].width * scale, SPOTS[spot].height * scale};
}

static Layout layout_of(const Scene *scene) {
    Rect area = scene->area;
    float companions = (float)((const Sight *)scene->current)->companion_count;
    Layout layout = {.picture =
                         scene->preview ? rect_cover(area, PAINTING) : rect_fit(area, PAINTING)};
    if (area.width > area.height * 1.1f) {
        // They share the sky to the left of the castle.
        Rect sky = {area.x + 8, area.y + 8,
                    min_float(spot_area(layout.picture, SPOT_CASTLE).x - area.x - 16, 620),
                    BAR_HEIGHT};
        layout.buttons =
            rect_inset(rect_cut_right(&sky, has_company(scene) ? sky.width * 0.52f
                                                               : min_float(sky.width * 0.44f, 240)),
                       2);
        layout.plate = (Rect){sky.x, sky.y, sky.width - ROW_GAP, sky.height};
        layout.party = (Rect){sky.x, rect_bottom(sky) + 10, COMPANION.x, COMPANION.y * companions};
        return layout;
    }
    layout.buttons = rect_inset(rect_cut_top(&area, BAR_HEIGHT + ROW_HEIGHT + 26), 8);
    layout.plate = rect_cut_top(&layout.buttons, BAR_HEIGHT);
    rect_cut_top(&layout.buttons, 10);
    layout.party = rect_cut_top(&area, companions > 0 ? COMPANION.y : 0);
    layout.party = (Rect){layout.plate.x, layout.party.y, layout.plate.width, layout.party.height};
    layout.list =
        rect_inset(rect_cut_bottom(&area, SPOT_COUNT * (ROW_HEIGHT + ROW_GAP) / 2 + 16), 8);
    rect_cut_bottom(&area, 44);
    layout.picture = rect_fit(area, PAINTING);
    return layout;
}

// The first place with business, or else the way down.
static Spot cued_spot(const Scene *scene) {
    Customer customer = customer_of(scene->current, scene->given);
    if (has_business_at(customer, SPOT_CASTLE))
        return SPOT_CASTLE;
    return customer.hero->portal != TOWN ? SPOT_TEMPLE : deepest_entrance(customer.progress);
}

static void draw_life(const DungeonView *view, const Scene *scene) {
    enum { PUFFS = 6 };
    for (int i = 0; i < COUNT_OF(CHIMNEYS) * PUFFS; i++) {
        float age = (float)fmod(scene->seconds / 6 + (double)i / PUFFS, 1);
        Vec2 at = vec2_add(CHIMNEYS[i / PUFFS],
                           vec2(34 * age * age + 5 * sine(9 * age + (float)i), -95 * age));
        sprite_draw(view->desc.gfx, atlas_frame(&view->props, "puff", i), at, 0.25f + 0.7f * age,
                    age * 2 + (float)i, colour_fade((Colour)HEX(0xb8a0c0), 0.8f * age * (1 - age)));
    }
    for (int i = 0; i < COUNT_OF(LAMPS); i++)
        draw_icon(view, "glow", LAMPS[i], 70, colour_glow(FIRE, 4 * (flicker(scene, i) - 0.88f)));
    draw_icon(view, "glow", PIT, 190,
              colour_glow(LOOT_COLOURS[LOOT_EXP], 0.4f + 0.25f * swing(scene, 0.3f, 0)));
}

static void light_spot(const DungeonView *view, Spot spot, Colour colour) {
    sprite_draw(view->desc.gfx, prop(view, fill_blank("spot_{}", SPOT_NAMES[spot]).text),
                rect_centre(SPOTS[spot]), 2, 0, colour);
}

static void draw_sign(const DungeonView *view, const Scene *scene, Layout layout, Spot spot) {
    const Sight *sight = scene->current;
    const char *name = line_of(view, "spots", SPOT_NAMES[spot]);
    const char *reason =
        is_open(&sight->progress, spot) ? "" : line_of(view, "shut", SPOT_NAMES[spot]);
    TextStyle title = inked(12, *reason ? DUNGEON_SKIN.quiet : DUNGEON_SKIN.gold, ALIGN_CENTRE);
    TextStyle body = {FACE_SERIF, 9, PARCHMENT, .align = ALIGN_CENTRE};
    float width = *reason ? (layout.list.width > 0 ? layout.list.width : 250)
                          : font_width(view->desc.font, name, title) + 30;
    float height = 30 + font_wrapped_height(view->desc.font, reason, width - 20, body) +
                   (*reason ? 6.0f : 0.0f);
    Rect area = spot_area(layout.picture, spot);
    Vec2 centre = vec2(rect_centre(area).x + 5 * fading(scene, view->refused_at, 0.4f) *
                                                 swing(scene, 7, 0) * scene->comfort.shake,
                       spot == SPOT_CASTLE ? rect_bottom(area) + height / 2 : area.y - height / 2);
    if (layout.list.width > 0)
        centre.y = layout.list.y - height / 2 - 10;
    centre.x =
        clamp(centre.x, scene->area.x + width / 2 + 8, rect_right(scene->area) - width / 2 - 8);
    Rect sign = rect_around(centre, vec2(width, height));
    draw_plate(view->desc.gfx, sign, 7, fading(scene, view->refused_at, 0.6f));
    font_draw(view->desc.font, name, rect_centre(rect_cut_top(&sign, 30)), title);
    font_draw_wrapped(view->desc.font, reason, (Rect){sign.x + 10, sign.y - 2, sign.width - 20, 0},
                      body);
}

static void draw_bar(const DungeonView *view, const Scene *scene, Layout layout) {
    const Hero *hero = ((const Sight *)scene->current)->heroes;
    Rect plate = layout.plate;
    draw_plate(view->desc.gfx, plate, 8, fading(scene, view->objective_at, 2));
    Rect inside = {plate.x + 14, plate.y + 3, plate.width - 28, plate.height - 6};
    Rect first = rect_cut_top(&inside, inside.height / 2);
    TextStyle style = inked(9.5f, DUNGEON_SKIN.gold, ALIGN_RIGHT);
    Phrase gold = grouped_number(hero->gold);
    font_draw(view->desc.font, gold.text, rect_point(first, 1, 0.5f), style);
    rect_cut_right(&first, font_width(view->desc.font, gold.text, style) + 12);
    draw_icon(view, "coin", rect_point(first, 1, 0.5f), 15, WHITE);
    rect_cut_right(&first, 16);
    Phrase health = health_text(customer_of(scene->current, scene->given));
    font_draw(view->desc.font, health.text, rect_point(first, 1, 0.5f), style);
    rect_cut_right(&first, font_width(view->desc.font, health.text, style) + 11);
    draw_icon(view, "heart", rect_point(first, 1, 0.5f), 14, WHITE);
    style.align = 0;
    style.max_width = first.width - 16;
    font_draw(view->desc.font, hero_name(view, hero), rect_point(first, 0, 0.5f), style);
    style.colour = PARCHMENT;
    style.max_width = inside.width;
    font_draw(view->desc.font, objective_line(view), rect_point(inside, 0, 0.5f), style);
}

// One above another, or side by side where the screen is tall.
static void draw_companions(const DungeonView *view, const Scene *scene, Layout layout) {
    const Sight *sight = scene->current;
    Rect area = layout.party;
    if (sight->companion_count > 0)
        draw_plate(view->desc.gfx, (Rect){area.x, area.y - 2, area.width, area.height + 4}, 8, 0);
    area = (Rect){area.x + 4, area.y, area.width - 14, area.height};
    for (int i = 0; i < sight->companion_count; i++)
        draw_companion(view, scene, &sight->companions[i],
                       layout.list.width > 0 ? rect_column(area, i, sight->companion_count, 4)
                                             : rect_cut_top(&area, COMPANION.y));
}

void draw_town(DungeonView *view, const Scene *scene) {
    Gfx *gfx = view->desc.gfx;
    Layout layout = layout_of(scene);
    Spot cued = cued_spot(scene);
    if (layout.picture.width * layout.picture.height <
        0.99f * scene->area.width * scene->area.height)
        draw_painting(view, "town", scene->area, (Colour)HEX(0x282034));
    draw_painting(view, "town", layout.picture, WHITE);
    gfx_enter(gfx, layout.picture, PAINTING);
    draw_life(view, scene);
    if (view->spot != (int)cued)
        light_spot(view, cued, colour_glow(BRASS, 0.45f + 0.25f * swing(scene, 0.7f, 0)));
    if (view->spot >= 0) {
        bool open = is_open(&((const Sight *)scene->current)->progress, (Spot)view->spot);
        light_spot(view, (Spot)view->spot,
                   colour_glow(open ? (Colour)HEX(0xffd47a) : (Colour)HEX(0x8890c0),
                               1 - fading(scene, view->spot_at, 0.12f) / 2));
    }
    for (Spot spot = 0; spot < SPOT_COUNT; spot++) {
        if (spot == cued || has_business_at(customer_of(scene->current, scene->given), spot))
            draw_icon(view, "alert",
                      vec2_add(rect_point(SPOTS[spot], 0.38f, 0.62f),
                               vec2(0, -34 + 7 * swing(scene, 1, (float)spot))),
                      spot == cued ? 58 : 40, WHITE);
    }
    gfx_leave(gfx);
    if (scene->preview)
        return;
    draw_bar(view, scene, layout);
    draw_companions(view, scene, layout);
    if (view->spot >= 0 && view->panel == PANEL_NONE)
        draw_sign(view, scene, layout, (Spot)view->spot);
    bool is_beside = layout.party.height > 0 && layout.list.width == 0;
    float top =
        is_beside ? rect_bottom(layout.buttons) : rect_bottom(layout.buttons) + layout.party.height;
    draw_toasts(view, scene, vec2(rect_centre(scene->area).x, top + 14),
                scene->area.width - 30 - (is_beside ? 2 * COMPANION.x : 0), 11);
}

static WidgetState spot_widget(const DungeonView *view, Ui *ui, Layout layout, Spot spot,
                               Customer customer) {
    bool open = is_open(customer.progress, spot);
    const char *name = line_of(view, "spots", SPOT_NAMES[spot]);
    if (layout.list.width == 0)
        return ui_widget(ui, spot_area(layout.picture, spot), name);
    Rect rows = layout.list;
    int row = (int)spot / 2;
    rect_cut_top(&rows, (ROW_HEIGHT + ROW_GAP) * (float)row);
    Rect area = rect_column(ui_row(&rows), (int)spot % 2, 2, ROW_GAP);
    WidgetState state = ui_widget(ui, area, name);
    ui_frame(ui, area, state);
    ui_label(ui, rect_inset(area, 8), name, ALIGN_CENTRE, open ? ui->skin->gold : ui->skin->quiet);
    if (has_business_at(customer, spot))
        draw_icon(view, "alert", rect_point(area, 0.97f, 0.15f), 22, WHITE);
    return state;
}

Request town_menus(DungeonView *view, const Scene *scene, Ui *ui) {
    const Progress *progress = &((const Sight *)scene->current)->progress;
    Layout layout = layout_of(scene);
    int lit = -1;
    ui_layer(ui, "town");
    for (Spot spot = 0; spot < SPOT_COUNT; spot++) {
        if (spot == cued_spot(scene))
            ui_prefer_next(ui);
        WidgetState state =
            spot_widget(view, ui, layout, spot, customer_of(scene->current, scene->given));
        lit = state.focused ? (int)spot : lit;
        if (state.chosen && is_open(progress, spot)) {
            give_order(view, ACTION_VISIT, (int)spot + 1);
        } else if (state.chosen) {
            view->refused_at = scene->seconds;
            play_here(view, "locked", 0);
        }
    }
    if (lit != view->spot && lit >= 0)
        play_here(view, "hover", -4);
    view->spot_at = lit != view->spot ? scene->seconds : view->spot_at;
    view->spot = lit;

    int count = 3 + has_company(scene);
    if (ui_button(ui, rect_column(layout.buttons, 0, count, 4), line_of(view, "pack", "title")))
        view->controls.tapped |= 1 << ROW_PACK;
    if (ui_button(ui, rect_column(layout.buttons, 1, count, 4), line_of(view, "journal", "title")))
        view->controls.tapped |= 1 << ROW_JOURNAL;
    if (has_company(scene) &&
        ui_button(ui, rect_column(layout.buttons, 2, count, 4), line_of(view, "party", "title")))
        view->controls.tapped |= 1 << ROW_PARTY;
    return ui_button(ui, rect_column(layout.buttons, count - 1, count, 4),
                     line_of(view, "menu", "menu"))
               ? REQUEST_PAUSE
               : REQUEST_NONE;
}
