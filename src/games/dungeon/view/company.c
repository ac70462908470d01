// The other players in a list, and the party's panel.

#include "games/dungeon/view/view.h"

static const float PANEL_WIDTH = 440;
static const float MEMBER_HEIGHT = 38;

const char *companion_name(const DungeonView *view, const char *name) {
    return *name ? name : line_of(view, "game", "nameless");
}

// Its number tells it apart for those who cannot go by its colour.
void draw_seat_badge(const DungeonView *view, int seat, Vec2 centre, float radius, float opacity) {
    Gfx *gfx = view->desc.gfx;
    Rect disc = rect_around(centre, vec2(2 * radius, 2 * radius));
    float rim = radius / 5;
    gfx_box(gfx,
            (Box){rect_inset(disc, -rim), colour_fade(INK, opacity), radius + rim, .round = true});
    gfx_box(gfx, (Box){disc, colour_fade(SEAT_COLOURS[seat], opacity), radius, .round = true});
    gfx_box(gfx,
            (Box){disc, colour_fade(WHITE, 0.45f * opacity), radius, true, .outline = rim / 1.5f});
    font_draw(
        view->desc.font, phrase_of_number(seat + 1).text, centre,
        (TextStyle){FACE_SERIF, radius * 1.1f, colour_fade(INK, opacity), .align = ALIGN_CENTRE});
}

// Crossed swords.
void draw_duel_mark(const DungeonView *view, Vec2 centre, float size) {
    const Sprite *sword = atlas_find(&view->items, "short_sword");
    float scale = size / max_float(sword->bounds.width, sword->bounds.height);
    draw_icon(view, "glow", centre, 1.7f * size, colour_glow(BLOOD, 1));
    for (int i = 0; i < 2; i++) {
        float angle = -PI / 2 * (float)i;
        Vec2 middle = vec2_scale(rect_centre(sword->bounds), scale);
        middle = i == 0 ? middle : vec2(middle.y, -middle.x);
        sprite_draw(view->desc.gfx, sword, vec2_subtract(centre, middle), scale, angle, WHITE);
    }
}

// NULL for one who is alive and in the same place.
static const char *whereabouts(const DungeonView *view, const Scene *scene, const Companion *who) {
    if (who->has_fallen)
        return line_of(view, "party", "fallen");
    if (who->place == ((const Sight *)scene->current)->heroes->place)
        return NULL;
    return word_if_any(view->desc.words, "places", name_of_place(scene->given.content, who->place));
}

// All of it is in proportion to the area's height.
void draw_companion(const DungeonView *view, const Scene *scene, const Companion *who, Rect area) {
    Font *font = view->desc.font;
    float unit = area.height / MEMBER_HEIGHT;
    const char *where = whereabouts(view, scene, who);
    draw_seat_badge(view, who->seat, rect_centre(rect_cut_left(&area, 30 * unit)), 11 * unit, 1);
    rect_cut_left(&area, 4 * unit);

    Rect upper = rect_cut_top(&area, 22 * unit);
    Phrase level = phrase_number(view->desc.words, "party.level", who->level);
    TextStyle style = inked(8.5f * unit, (Colour)HEX(0xd8b0ff), ALIGN_RIGHT);
    font_draw(font, level.text, rect_point(upper, 1, 0.55f), style);
    rect_cut_right(&upper, font_width(font, level.text, style) + 5 * unit);
    if (who->duels)
        draw_duel_mark(view, rect_centre(rect_cut_right(&upper, 22 * unit)), 19 * unit);
    style = inked(11 * unit, who->has_fallen ? DUNGEON_SKIN.quiet : PARCHMENT, 0);
    style.max_width = upper.width;
    font_draw(font, companion_name(view, who->name), rect_point(upper, 0, 0.5f), style);

    Rect lower = rect_cut_top(&area, 11 * unit);
    if (where) {
        style = inked(8.5f * unit, who->has_fallen ? (Colour)HEX(0xff8878) : SEAL, ALIGN_RIGHT);
        style.max_width = lower.width * 0.72f;
        font_draw(font, where, rect_point(lower, 1, 0.5f), style);
        rect_cut_right(&lower,
                       min_float(font_width(font, where, style), style.max_width) + 6 * unit);
    }
    draw_gauge(view, rect_around(rect_centre(lower), vec2(lower.width - 5, 5 * unit)),
               (float)who->health / (float)who->full_health, HALE);
}

// In the order of their seats, one's own among them.
static void show_members(const DungeonView *view, const Scene *scene, Ui *ui, Rect area,
                         int columns) {
    const Sight *sight = scene->current;
    Companion own = companion_of(sight->heroes, sight->seat, scene->given);
    int own_index = 0;
    for (int i = 0; i < sight->companion_count; i++)
        own_index += sight->companions[i].seat < sight->seat;
    Rect row = {0};
    for (int i = 0; i <= sight->companion_count; i++) {
        row = i % columns == 0 ? ui_row(&area) : row;
        Rect cell = rect_column(row, i % columns, columns, ROW_GAP);
        gfx_box(ui->gfx, (Box){cell, colour_fade(ui->skin->ink, 0.55f), .corner = 6});
        draw_companion(view, scene, i == own_index ? &own : &sight->companions[i - (i > own_index)],
                       (Rect){cell.x + 4, cell.y + 2, cell.width - 14, cell.height - 4});
    }
}

static Request offer_deeds(DungeonView *view, const Scene *scene, Ui *ui, Rect row) {
    bool may_ping = ((const Sight *)scene->current)->floor_count > 0;
    int count = may_ping + 2 * scene->is_shared;
    if (may_ping &&
        ui_button(ui, rect_column(row, 0, count, ROW_GAP), line_of(view, "party", "ping"))) {
        view->controls.tapped |= 1 << ROW_PING;
        view->panel = PANEL_NONE;
    }
    if (!scene->is_shared)
        return REQUEST_NONE;
    bool chats =
        ui_button(ui, rect_column(row, count - 2, count, ROW_GAP), line_of(view, "party", "chat"));
    bool lists = ui_button(ui, rect_column(row, count - 1, count, ROW_GAP),
                           line_of(view, "party", "players"));
    view->panel = chats ? PANEL_NONE : view->panel;
    return chats ? REQUEST_CHAT : lists ? REQUEST_PLAYERS : REQUEST_NONE;
}

Request party_menus(DungeonView *view, const Scene *scene, Ui *ui) {
    const Sight *sight = scene->current;
    const char *note = line_of(view, "party", "duel_note");
    int columns = ui_is_wide(ui) && sight->companion_count > 0 ? 2 : 1;
    int member_rows = (sight->companion_count + columns) / columns;
    bool has_deeds = scene->is_shared || sight->floor_count > 0;
    float width = min_float(PANEL_WIDTH, ui->screen.width - 60);
    float rows = (float)(member_rows + has_deeds + 2) * (ROW_HEIGHT + ROW_GAP);
    Rect room = ui_modal(ui, "party", line_of(view, "party", "title"),
                         vec2(width, rows + ui_note_height(ui, note, width)));
    show_members(view, scene, ui, rect_cut_top(&room, (float)member_rows * (ROW_HEIGHT + ROW_GAP)),
                 columns);
    bool duels = sight->heroes->duels;
    if (ui_checkbox(ui, ui_row(&room), line_of(view, "party", "duel"), &duels))
        give_order(view, ACTION_DUEL, duels ? DUEL_ON : DUEL_OFF);
    Rect footer = rect_cut_bottom(&room, ROW_HEIGHT);
    rect_cut_bottom(&room, ROW_GAP);
    Request request = REQUEST_NONE;
    if (has_deeds) {
        ui_prefer_next(ui);
        request = offer_deeds(view, scene, ui, rect_cut_bottom(&room, ROW_HEIGHT));
    }
    room.y -= ROW_GAP / 2;
    ui_note(ui, &room, note);
    if (ui_button(ui, footer, line_of(view, "menu", "close")) || ui_backed(ui))
        view->panel = PANEL_NONE;
    return request;
}
