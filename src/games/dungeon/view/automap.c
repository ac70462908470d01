// The map of what the hero has seen: in a dial in the corner, or over the whole picture.

#include "games/dungeon/view/polygon.h"
#include "games/dungeon/view/view.h"

enum { DIAL_CORNERS = 16 };

static const float DIAL_SCALE = 5.2f; // units a metre
static const float SHEET_SCALE = 7;
static const float CURSOR_STEP = 14;
static const Colour WALL = HEX(0x9fc4d8);

typedef struct {
    const Frame *frame;
    Rect area;
    Vec2 middle; // the point of the map that is at the area's centre
    float scale;
    int corner_count;
    Vec2 outline[DIAL_CORNERS]; // on the map
    Rect bounds;
} Chart;

static Vec2 on_chart(const Chart *chart, Vec2 point) {
    return vec2_advance(rect_centre(chart->area), vec2_subtract(point, chart->middle),
                        chart->scale);
}

static bool is_charted(const Chart *chart, int sector) {
    if (!is_seen(chart->frame->locale.floor, sector))
        return false;
    Rect shared =
        rect_intersect(chart->bounds, chart->frame->locale.terrain.map->sectors[sector].bounds);
    return shared.width > 0 && shared.height > 0;
}

// Higher floors are lighter.
static Colour ground_colour(const Chart *chart, const Sector *sector) {
    if (sector->effect.exit != EXIT_NONE)
        return sector->effect.exit == EXIT_DOWN ? LOOT_COLOURS[LOOT_EXP] : (Colour)HEX(0x58c878);
    if (is_wet(sector->ground))
        return sector->ground == MATERIAL_WATER ? (Colour)HEX(0x1f5a66) : (Colour)HEX(0x56701c);
    float above = clamp((sector->floor - chart->frame->hero.body.z) / 2.5f, -1, 1);
    return colour_mix((Colour)HEX(0x34445e),
                      above > 0 ? (Colour)HEX(0x7488a8) : (Colour)HEX(0x1c2238), fabsf(above));
}

static void fill_sector(const Chart *chart, const Sector *sector) {
    const Sprite *solid = prop(chart->frame->view, "shard");
    Card card = card_of(solid, (Shade){BLACK, ground_colour(chart, sector)}, 0);
    for (int i = 0; i < sector->tile_count; i++) {
        Polygon part =
            polygon_of_tile(&chart->frame->locale.terrain.map->tiles[sector->first_tile + i]);
        polygon_cut(&part, chart->outline, chart->corner_count);
        for (int quad = 0; quad < polygon_quads(&part); quad++) {
            for (int k = 0; k < 4; k++) {
                Vec2 apart = vec2_scale(
                    vec2_subtract(polygon_corner(&part, quad, k), chart->middle), 2 * chart->scale);
                card.corners[k] =
                    (Clip){apart.x / chart->area.width, -apart.y / chart->area.height, 1};
                card.places[k] = sprite_place(solid, vec2(0.5f, 0.5f));
            }
            renderer_card(chart->frame->view->renderer, &card);
        }
    }
}

// No colour for a line that is not worth drawing.
static Colour line_colour(const Chart *chart, const Line *line, float *width) {
    const Map *map = chart->frame->locale.terrain.map;
    *width = 1.3f;
    if (line->sides[1].sector == NO_SECTOR)
        return WALL;
    const Sector *sides[] = {&map->sectors[line->sides[0].sector],
                             &map->sectors[line->sides[1].sector]};
    int mover = max_int(sides[0]->mover, sides[1]->mover);
    Gap opening = terrain_opening(chart->frame->locale.terrain, line);
    if (mover != NO_MOVER && map->movers[mover].is_hidden && opening.ceiling <= opening.floor)
        return WALL;
    if (mover != NO_MOVER &&
        (map->movers[mover].is_floor || opening.ceiling - opening.floor < BODY_HEIGHT)) {
        *width = map->movers[mover].is_floor ? 1.3f : 3;
        return map->movers[mover].key != NO_ITEM ? SEAL : BRASS;
    }
    float step = fabsf(sides[0]->floor - sides[1]->floor);
    return colour_fade(WALL, step > STEP_HEIGHT ? 0.7f : step > 0 ? 0.3f : 0);
}

static void outline_sector(const Chart *chart, int index) {
    const Map *map = chart->frame->locale.terrain.map;
    const Sector *sector = &map->sectors[index];
    for (int i = 0; i < sector->line_count; i++) {
        const Line *line = &map->lines[map->sector_lines[sector->first_line + i]];
        Vec2 from = line->from;
        Vec2 to = line->to;
        float width;
        Colour colour = line_colour(chart, line, &width);
        bool is_drawn_elsewhere =
            line->sides[0].sector != index && is_charted(chart, line->sides[0].sector);
        if (colour.alpha == 0 || is_drawn_elsewhere ||
            !segment_cut(&from, &to, chart->outline, chart->corner_count))
            continue;
        Rect stroke = rect_around(on_chart(chart, vec2_lerp(from, to, 0.5f)),
                                  vec2(vec2_distance(from, to) * chart->scale + width / 2, width));
        gfx_box(chart->frame->view->desc.gfx,
                (Box){stroke, colour, .angle = vec2_angle(vec2_subtract(to, from))});
    }
}

static void draw_mark(const Chart *chart, Vec2 position, Colour colour, bool is_round) {
    Vec2 end = position;
    if (!is_seen(chart->frame->locale.floor,
                 map_sector_at(chart->frame->locale.terrain.map, position)) ||
        !segment_cut(&position, &end, chart->outline, chart->corner_count))
        return;
    Rect mark = rect_around(on_chart(chart, position), is_round ? vec2(6, 6) : vec2(8, 6));
    gfx_box(chart->frame->view->desc.gfx, (Box){mark, colour, is_round ? 3 : 1, .round = is_round});
}

static void draw_hero(const Chart *chart) {
    const Body *body = &chart->frame->hero.body;
    Vec2 tip = vec2_advance(on_chart(chart, body->position), vec2_from_angle(body->yaw), 6);
    for (int i = 0; i < 4; i++) {
        float slope = body->yaw + (i % 2 ? 0.42f : -0.42f);
        Rect stroke = rect_around(vec2_advance(tip, vec2_from_angle(slope), -5.5f),
                                  i < 2 ? vec2(15, 6.5f) : vec2(12.5f, 3.6f));
        gfx_box(chart->frame->view->desc.gfx,
                (Box){stroke, i < 2 ? INK : WHITE, 1.5f, .angle = slope});
    }
}

// What lies beyond the chart is shown at its edge.
static Vec2 within_chart(const Chart *chart, Vec2 point) {
    Vec2 apart = vec2_subtract(on_chart(chart, point), rect_centre(chart->area));
    Vec2 room = vec2_scale(rect_size(rect_inset(chart->area, 11)), 0.5f);
    apart = chart->corner_count == DIAL_CORNERS
                ? vec2_limit(apart, room.x)
                : vec2(clamp(apart.x, -room.x, room.x), clamp(apart.y, -room.y, room.y));
    return vec2_add(rect_centre(chart->area), apart);
}

static void draw_party(const Chart *chart) {
    const DungeonView *view = chart->frame->view;
    const Sight *sight = chart->frame->sight;
    for (int i = 0; i < sight->hero_count; i++) {
        const Hero *hero = &sight->heroes[i];
        int seat = seat_in_sight(sight, hero->id);
        int age = ping_age(hero, &sight->progress);
        float ripple = (float)(age % TICKS_PER_SECOND) / TICKS_PER_SECOND;
        Vec2 ping = within_chart(chart, hero->ping);
        Vec2 at = within_chart(chart, hero->body.position);
        if (age < PING_TICKS) {
            draw_icon(view, "ring", ping, lerp(14, 44, ripple),
                      colour_fade(SEAT_COLOURS[seat], 1 - ripple));
            gfx_box(view->desc.gfx, (Box){rect_around(ping, vec2(12, 12)), INK, .angle = PI / 4});
            gfx_box(view->desc.gfx,
                    (Box){rect_around(ping, vec2(8, 8)), SEAT_COLOURS[seat], .angle = PI / 4});
        }
        if (i > 0 && hero->act == ACT_DEAD)
            draw_icon(view, "glow", at, 44, colour_glow(BLOOD, 1));
        if (i > 0)
            draw_seat_badge(view, seat, at, 6.5f, 1);
    }
}

static void draw_chart(Chart *chart) {
    const Map *map = chart->frame->locale.terrain.map;
    const Floor *floor = chart->frame->locale.floor;
    chart->bounds =
        rect_around(chart->middle, vec2_scale(rect_size(chart->area), 1 / chart->scale));
    for (int i = 0; i < map->sector_count; i++) {
        if (is_charted(chart, i))
            fill_sector(chart, &map->sectors[i]);
    }
    renderer_draw_flat(chart->frame->view->renderer, chart->area);
    for (int i = 0; i < map->sector_count; i++) {
        if (is_charted(chart, i))
            outline_sector(chart, i);
    }
    for (const Chest *chest = floor->chests; chest < floor->chests + floor->chest_count; chest++) {
        if (!chest->open)
            draw_mark(chart, chest->position, LOOT_COLOURS[LOOT_TREASURE], false);
    }
    for (const Monster *monster = floor->monsters; monster < floor->monsters + floor->monster_count;
         monster++) {
        if (monster->mood != MOOD_IDLE && monster->mood != MOOD_DEAD)
            draw_mark(chart, monster->body.position, (Colour)HEX(0xff5050), true);
    }
    for (const Thing *thing = map->things; thing < map->things + map->thing_count; thing++) {
        if (thing->kind == THING_RELIC
                ? !is_spent(floor, thing)
                : thing->kind == THING_LEVER &&
                      !effect_is_on(chart->frame->locale.terrain, thing->effect))
            draw_mark(chart, thing->position, SEAL, false);
    }
    draw_party(chart);
    draw_hero(chart);
}

void draw_minimap(const Frame *frame, Vec2 centre, float radius) {
    const DungeonView *view = frame->view;
    Chart chart = {frame, rect_around(centre, vec2(2 * radius, 2 * radius)),
                   frame->hero.body.position, DIAL_SCALE, .corner_count = DIAL_CORNERS};
    for (int i = 0; i < DIAL_CORNERS; i++)
        chart.outline[i] =
            vec2_advance(chart.middle, vec2_from_angle((float)i * TAU / DIAL_CORNERS),
                         (radius - 1) / DIAL_SCALE);
    gfx_box(view->desc.gfx, (Box){chart.area, DUNGEON_SKIN.panel, radius, .round = true});
    draw_chart(&chart);
    draw_dial(view, centre, radius, false);
    Vec2 north = vec2(centre.x, centre.y - radius - 2);
    draw_dial(view, north, 10, true);
    font_draw(view->desc.font, line_of(view, "hud", "north"), north,
              inked(8.5f, PARCHMENT, ALIGN_CENTRE));
}

static Rect sheet_area(const Scene *scene) {
    Rect sheet = rect_inset(scene->area, 12);
    rect_cut_bottom(&sheet, ROW_HEIGHT + 12);
    return sheet;
}

// Between the name of the floor and the objective.
static Rect chart_area(const Scene *scene) {
    Rect area = rect_inset(sheet_area(scene), 8);
    rect_cut_top(&area, 28);
    rect_cut_bottom(&area, 22);
    return area;
}

void draw_automap(const Frame *frame) {
    const DungeonView *view = frame->view;
    const Map *map = frame->locale.terrain.map;
    Rect sheet = sheet_area(frame->scene);
    draw_plate(view->desc.gfx, sheet, 10, 0);
    sheet = rect_inset(sheet, 8);
    const char *place =
        frame->locale.content->outside ? map->name : line_of(view, "places", map->name);
    font_draw(view->desc.font, place, rect_centre(rect_cut_top(&sheet, 28)),
              inked(14, BRASS, ALIGN_CENTRE));
    TextStyle style = inked(10, PARCHMENT, ALIGN_CENTRE);
    style.max_width = sheet.width;
    font_draw(view->desc.font, objective_line(view), rect_centre(rect_cut_bottom(&sheet, 22)),
              style);

    Chart chart = {frame, chart_area(frame->scene), frame->hero.body.position,
                   SHEET_SCALE * view->map_zoom, .corner_count = 4};
    box_corners(chart.middle, vec2_scale(rect_size(chart.area), 1 / chart.scale), -PI / 2,
                chart.outline);
    draw_chart(&chart);
}

// `offset` is from the middle of the chart.
static void ping_on_chart(DungeonView *view, const Scene *scene, Vec2 offset) {
    give_ping(view, vec2_advance(((const Sight *)scene->current)->heroes->body.position, offset,
                                 1 / (SHEET_SCALE * view->map_zoom)));
}

static void ping_at_click(DungeonView *view, const Scene *scene, Ui *ui) {
    Rect area = chart_area(scene);
    if (!ui->pointer_down || !rect_contains(area, ui->pressed_at) ||
        !rect_contains(area, ui->pointer) || !ui_take(ui, GESTURE_RELEASE))
        return;
    ui->pointer_down = view->is_pointing = false;
    ping_on_chart(view, scene, vec2_subtract(ui->pointer, rect_centre(area)));
}

// The directions move a cursor instead of the focus.
static void point_with_cursor(DungeonView *view, const Scene *scene, Ui *ui, Rect row) {
    Rect area = chart_area(scene);
    Vec2 *cursor = &view->map_cursor;
    ui_layer(ui, "pointing");
    ping_at_click(view, scene, ui);
    cursor->x -= ui_take(ui, GESTURE_LEFT) ? CURSOR_STEP : 0;
    cursor->x += ui_take(ui, GESTURE_RIGHT) ? CURSOR_STEP : 0;
    cursor->y -= ui_take(ui, GESTURE_UP) ? CURSOR_STEP : 0;
    cursor->y += ui_take(ui, GESTURE_DOWN) ? CURSOR_STEP : 0;
    *cursor = vec2(clamp(cursor->x, -area.width / 2, area.width / 2),
                   clamp(cursor->y, -area.height / 2, area.height / 2));
    for (int i = 0; i < 4; i++) {
        Vec2 way = vec2_from_angle((float)i * PI / 2);
        ui_chevron(ui, vec2_advance(vec2_add(rect_centre(area), *cursor), way, -9),
                   (float)i * PI / 2, BRASS);
    }
    bool pings = ui_button(ui, rect_column(row, 0, 2, ROW_GAP), line_of(view, "map", "here"));
    if (pings)
        ping_on_chart(view, scene, *cursor);
    if (ui_button(ui, rect_column(row, 1, 2, ROW_GAP), word(ui->words, "menu.back")) ||
        ui_backed(ui) || pings)
        view->is_pointing = false;
}

void automap_menus(DungeonView *view, const Scene *scene, Ui *ui) {
    Rect room = rect_inset(scene->area, 12);
    Rect row = rect_around(rect_centre(rect_cut_bottom(&room, ROW_HEIGHT)),
                           vec2(min_float(room.width, 400), ROW_HEIGHT));
    if (view->is_pointing) {
        point_with_cursor(view, scene, ui, row);
        return;
    }
    int count = 3 + has_company(scene);
    ui_layer(ui, "automap");
    if (has_company(scene))
        ping_at_click(view, scene, ui);
    float notches = ui->gesture.notches;
    if (ui_take(ui, GESTURE_SCROLL))
        view->map_zoom *= powf(0.85f, notches);
    if (ui_button(ui, rect_column(row, 0, count, ROW_GAP), line_of(view, "map", "out")))
        view->map_zoom /= 1.4f;
    if (ui_button(ui, rect_column(row, 1, count, ROW_GAP), line_of(view, "map", "in")))
        view->map_zoom *= 1.4f;
    view->map_zoom = clamp(view->map_zoom, 0.2f, 3);
    if (has_company(scene) &&
        ui_button(ui, rect_column(row, 2, count, ROW_GAP), line_of(view, "party", "ping"))) {
        view->is_pointing = true;
        view->map_cursor = vec2(0, 0);
    }
    ui_prefer_next(ui);
    if (ui_button(ui, rect_column(row, count - 1, count, ROW_GAP),
                  line_of(view, "menu", "close")) ||
        ui_backed(ui))
        view->panel = PANEL_NONE;
}
