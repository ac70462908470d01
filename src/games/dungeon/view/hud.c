// The readouts round the edge of the picture. They are laid out as for a picture of 1280 by 720.

#include "games/dungeon/view/view.h"

#include "ui/prompts.h"

enum { MOST_HEARTS = 10, BELT_PLACES = BELT_SIZE + 2 };

static const Vec2 BADGE = {54, 56};
static const Vec2 FIRST_HEART = {114, 40};
static const float HEART_STEP = 38;
static const float HEARTS_WIDTH = 6 * 38;
static const Rect EXP_BAR = {76, 68, 252, 16};
static const Rect MANA_BAR = {76, 90, 170, 11};
static const float MAP_RADIUS = 68;
static const Colour MANA = HEX(0x3c8cff);

static bool has_fingers(const DungeonView *view, const Scene *scene) {
    return scene->has_menus && view->desc.input->touch.layout.desc.thumb != THUMB_NONE;
}

// In a small window it is larger in proportion, to stay readable.
float hud_scale(const Scene *scene) {
    float fitting = min_float(scene->area.width / 1280, scene->area.height / 720);
    return scene->preview ? fitting * 1.3f
                          : max_float(fitting, min_float(0.56f, scene->area.width / 700));
}

static Vec2 hud_size(const Scene *scene) {
    return vec2_scale(rect_size(scene->area), 1 / hud_scale(scene));
}

static Vec2 map_centre(Vec2 size) {
    return vec2(size.x - MAP_RADIUS - 24, size.y - MAP_RADIUS - 24);
}

// The potions, and then the weapon and the spell.
static Rect belt_place(const DungeonView *view, const Scene *scene, int index) {
    float side = has_fingers(view, scene) ? 68 : 51;
    return (Rect){28 + (side + 7) * (float)index + (index >= BELT_SIZE ? 30.0f : 0.0f),
                  hud_size(scene).y - side - 18, side, side};
}

static Vec2 draw_hearts(const DungeonView *view, int health, int most, float pulse) {
    Gfx *gfx = view->desc.gfx;
    // Once the row is full, each heart stands for more.
    int each = max_int(HEALTH_A_HEART, (most + MOST_HEARTS - 1) / MOST_HEARTS);
    int count = (most + each - 1) / each;
    float step = min_float(HEART_STEP, HEARTS_WIDTH * 1.25f / (float)count);
    int newest = max_int(health - 1, 0) / each;
    for (int i = 0; i < count; i++) {
        Vec2 at = vec2(FIRST_HEART.x + step * (float)i, FIRST_HEART.y);
        // The last heart may hold less than the others, and is smaller for it.
        int room = min_int(most - i * each, each);
        float size = (3 * room < 2 * each ? 23.0f : 32.0f) * (i == newest ? 1 + 0.3f * pulse : 1);
        float share = clamp((float)(health - i * each) / (float)room, 0, 1);
        if (share < 1)
            draw_icon(view, "heart_empty", at, size, WHITE);
        if (share < 1 && share > 0)
            gfx_enter_clip(gfx,
                           (Rect){at.x - size / 2, 0, size * lerp(0.15f, 0.9f, share), 2 * at.y});
        if (share > 0)
            draw_icon(view, "heart", at, size, WHITE);
        if (share < 1 && share > 0)
            gfx_leave(gfx);
    }
    return vec2(FIRST_HEART.x + step * (float)newest, FIRST_HEART.y);
}

// Returns its front.
static Vec2 draw_bar(Gfx *gfx, Rect area, float share, Colour colour, int notches) {
    Rect inside = {area.x + 12, area.y + 3, area.width - 17, area.height - 6};
    Rect filled = {inside.x, inside.y, inside.width * clamp(share, 0, 1), inside.height};
    draw_plate(gfx, area, area.height / 3, 0);
    gfx_fill(gfx, filled, colour);
    gfx_fill(gfx, (Rect){filled.x, filled.y, filled.width, filled.height * 0.4f},
             colour_mix(colour, WHITE, 0.45f));
    for (int i = 1; i < notches; i++)
        gfx_fill(gfx,
                 (Rect){rect_point(inside, (float)i / (float)notches, 0).x, inside.y, 1.5f,
                        inside.height},
                 colour_fade(INK, 0.6f));
    return rect_point(filled, 1, 0.5f);
}

static Vec2 draw_experience(const Frame *frame, double exp, float pulse, Prowess prowess) {
    const DungeonView *view = frame->view;
    const DungeonTuning *tuning = frame->locale.tuning;
    Gfx *gfx = view->desc.gfx;
    int level = frame->hero.level;
    float from = (float)exp_for_level(tuning, level);
    draw_bar(gfx, MANA_BAR, frame->hero.mana / (float)prowess.mana, MANA,
             min_int(prowess.mana / max_int(tuning->ember.cost, 1), 12));
    Vec2 front = draw_bar(gfx, EXP_BAR,
                          ((float)exp - from) / ((float)exp_for_level(tuning, level + 1) - from),
                          LOOT_COLOURS[LOOT_EXP], 10);
    gfx_box(gfx,
            (Box){rect_around(front, vec2(3 + 4 * pulse, 13 + 10 * pulse)), WHITE, .corner = 1});
    draw_dial(view, BADGE, 33, true);
    font_draw(view->desc.font, line_of(view, "hud", "level"), vec2(BADGE.x, BADGE.y - 15),
              inked(8.5f, (Colour)HEX(0xd8b0ff), ALIGN_CENTRE));
    font_draw(view->desc.font, phrase_of_number(level).text, vec2(BADGE.x, BADGE.y + 7),
              inked(21, PARCHMENT, ALIGN_CENTRE));
    return front;
}

static Vec2 draw_counter(const DungeonView *view, Rect plate, const char *icon, double count,
                         float pulse) {
    Vec2 at = rect_point(plate, 0, 0.5f);
    TextStyle style = inked(16.5f + 3 * pulse, (Colour)HEX(0xffe9a8), ALIGN_RIGHT);
    style.max_width = plate.width - 44;
    draw_plate(view->desc.gfx, plate, 9, pulse);
    draw_icon(view, icon, vec2(at.x + 6, at.y), 44 + 10 * pulse, WHITE);
    font_draw(view->desc.font, grouped_number((int)count).text, vec2(rect_right(plate) - 14, at.y),
              style);
    return at;
}

static void draw_readouts(const Frame *frame, Vec2 size) {
    const DungeonView *view = frame->view;
    const Scene *scene = frame->scene;
    const Hero *hero = &frame->hero;
    Prowess prowess = prowess_of(hero, frame->locale.tuning, &frame->locale.content->items);
    double shown[] = {hero->gold, hero->health, hero->exp, hero->keys};
    float pulses[LOOT_KIND_COUNT];
    for (int kind = 0; kind < LOOT_KIND_COUNT; kind++) {
        shown[kind] = fmax(shown[kind] - flights_in_the_air(&view->flights, kind) *
                                             (kind == LOOT_HEALTH ? HEALTH_A_HEART / 2.0 : 1),
                           0);
        pulses[kind] = flights_pulse(&view->flights, kind, scene->seconds);
    }
    float beat = hero->health <= HEALTH_A_HEART ? max_float(swing(scene, 1.1f, 0), 0)
                                                : fading(scene, view->hurt_at, 0.4f);
    Vec2 targets[LOOT_KIND_COUNT];
    targets[LOOT_HEALTH] = draw_hearts(view, (int)shown[LOOT_HEALTH], prowess.health,
                                       max_float(pulses[LOOT_HEALTH], beat));
    targets[LOOT_EXP] = draw_experience(frame, shown[LOOT_EXP], pulses[LOOT_EXP], prowess);
    targets[LOOT_TREASURE] = draw_counter(view, (Rect){size.x - 276, 24, 140, 38}, "coin",
                                          shown[LOOT_TREASURE], pulses[LOOT_TREASURE]);
    targets[LOOT_KEY] = draw_counter(view, (Rect){size.x - 100, 24, 78, 38}, "key", shown[LOOT_KEY],
                                     pulses[LOOT_KEY]);
    float fresh = min_float(3 * fading(scene, view->gained_at, 2), 1);
    if (fresh > 0 && !has_fingers(view, scene))
        font_draw(view->desc.font, phrase_number(view->desc.words, "hud.gained", view->gained).text,
                  vec2(size.x - 144, 82),
                  inked(12.5f, colour_fade(LOOT_COLOURS[LOOT_TREASURE], fresh), ALIGN_RIGHT));
    flights_draw(&view->flights, view->desc.gfx, scene->seconds, (Rect){0, 0, size.x, size.y},
                 targets, 0.42f);
}

static void draw_belt_place(const Frame *frame, int index, const Sprite *icon, int count,
                            Colour tint) {
    static const int ROWS[BELT_PLACES] = {ACTION_POTION,     ACTION_POTION + 1, ACTION_POTION + 2,
                                          ACTION_POTION + 3, ACTION_SWAP,       ACTION_CAST};
    const DungeonView *view = frame->view;
    Rect place = belt_place(view, frame->scene, index);
    draw_plate(view->desc.gfx, place, 7, (float)(view->controls.held >> ROWS[index] & 1));
    if (icon)
        draw_sprite(view, icon, rect_centre(place), place.width * 0.8f, tint);
    if (count > 0)
        font_draw(view->desc.font, phrase_of_number(count).text, rect_point(place, 0.94f, 0.84f),
                  inked(11, PARCHMENT, ALIGN_RIGHT));
    TextStyle style = inked(8.5f, (Colour)HEX(0xd8c0a0), 0);
    style.max_width = place.width - 4;
    if (frame->scene->ui && view->desc.input->last_device != DEVICE_TOUCH)
        font_draw(view->desc.font,
                  prompt_for_action(frame->scene->ui, view->desc.bindings, ROWS[index]).text,
                  rect_point(place, 0.05f, 0.08f), style);
}

static void draw_belt(const Frame *frame) {
    const DungeonView *view = frame->view;
    const Hero *hero = &frame->hero;
    const Items *items = &frame->locale.content->items;
    Rect last = belt_place(view, frame->scene, BELT_SIZE - 1);
    Rect strap = {14, rect_centre(last).y - 14, rect_right(last) + 8, 28};
    gfx_box(view->desc.gfx, (Box){rect_inset(strap, -3), INK, .corner = 11});
    gfx_box(view->desc.gfx, (Box){strap, HEX(0x80502e), .corner = 9});
    gfx_box(view->desc.gfx, (Box){rect_inset(strap, 4), HEX(0xc08850), 7, .outline = 1});
    for (int i = 0; i < BELT_SIZE; i++) {
        const ItemKind *kind = item_kind(items, hero->belt[i].kind);
        draw_belt_place(frame, i, kind ? item_sprite(view, kind) : NULL, hero->belt[i].count,
                        WHITE);
    }
    const ItemKind *weapon =
        item_kind(items, hero->worn[hero->bow_out ? SLOT_BOW : SLOT_SWORD].kind);
    draw_belt_place(frame, BELT_SIZE, weapon ? item_sprite(view, weapon) : NULL, 0, WHITE);
    int casts = (int)hero->mana / max_int(spell_cost(frame->locale.tuning, hero->spell), 1);
    draw_belt_place(frame, BELT_SIZE + 1, prop(view, spell_icon(hero->spell)), casts,
                    colour_fade(WHITE, casts > 0 ? 1 : 0.3f));
}

void draw_hud(const Frame *frame) {
    Gfx *gfx = frame->view->desc.gfx;
    Vec2 size = hud_size(frame->scene);
    gfx_enter(gfx, frame->scene->area, size);
    draw_captions(frame, size);
    draw_belt(frame);
    draw_minimap(frame, map_centre(size), MAP_RADIUS);
    draw_standings(frame, size);
    draw_readouts(frame, size);
    if (frame->scene->custom)
        font_draw(frame->view->desc.font, line_of(frame->view, "hud", "custom"),
                  vec2(size.x - 24, 12), inked(9, PARCHMENT, ALIGN_RIGHT));
    gfx_leave(gfx);
}

static Rect on_screen(const Scene *scene, Rect part) {
    float scale = hud_scale(scene);
    return (Rect){scene->area.x + part.x * scale, scene->area.y + part.y * scale,
                  part.width * scale, part.height * scale};
}

static void offer_row(DungeonView *view, const Scene *scene, Ui *ui, Rect part, int row) {
    if (part.height > 0)
        view->controls.tapped |=
            ui_widget(ui, on_screen(scene, part), DUNGEON_BINDINGS.rows[row].action).chosen << row;
}

// Fingers have no keys, so the readouts are buttons, and a few more appear.
Request hud_menus(DungeonView *view, const Scene *scene, Ui *ui) {
    static const struct {
        const char *icon;
        int row;
    } BUTTONS[] = {{"pack", ROW_PACK}, {"eye", ROW_CAMERA}};
    ui_layer(ui, "dungeon");
    Vec2 size = hud_size(scene);
    if (may_give_up(scene) &&
        ui_widget(ui, on_screen(scene, give_up_area(size)), line_of(view, "party", "give_up"))
            .chosen)
        give_order(view, ACTION_TALK, 1);
    if (!has_fingers(view, scene))
        return REQUEST_NONE;
    const Binding *rows = DUNGEON_BINDINGS.rows;
    for (int i = 0; i < BELT_PLACES; i++) {
        int row = i < BELT_SIZE ? ACTION_POTION + i : i == BELT_SIZE ? ACTION_SWAP : ACTION_SPELL;
        offer_row(view, scene, ui, belt_place(view, scene, i), row);
    }
    offer_row(view, scene, ui, followers_area(scene->current), ACTION_ORDER);
    offer_row(view, scene, ui, companions_area(scene->current), ROW_PARTY);
    offer_row(view, scene, ui, rect_around(map_centre(size), vec2(2 * MAP_RADIUS, 2 * MAP_RADIUS)),
              ROW_MAP);
    for (int i = 0; i < COUNT_OF(BUTTONS); i++) {
        Rect area = on_screen(scene, (Rect){size.x - 258 + 84 * (float)i, 80, 66, 66});
        WidgetState state = ui_widget(ui, area, rows[BUTTONS[i].row].action);
        draw_plate(ui->gfx, area, 6, state.held);
        draw_icon(view, BUTTONS[i].icon, rect_centre(area), area.width * 0.75f, WHITE);
        view->controls.tapped |= state.chosen << BUTTONS[i].row;
    }
    return ui_pause_button(ui, on_screen(scene, (Rect){size.x - 90, 80, 66, 66})) ? REQUEST_PAUSE
                                                                                  : REQUEST_NONE;
}
