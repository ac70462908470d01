// The displays: level, scores, foes, hearts and the map. Each fits itself to the room that it has.

#include "games/rpg/view/view.h"

#include <stdio.h>

enum { LEVEL_PIPS = 10 };

static const Colour LAND_COLOURS[LAND_COUNT] = {
    [LAND_MEADOW] = HEX(0x80c054), [LAND_FOREST] = HEX(0x3a8549), [LAND_DESERT] = HEX(0xe8c686),
    [LAND_SNOW] = HEX(0xc4f6f4),   [LAND_MARSH] = HEX(0x1c9c94),  [LAND_ASHES] = HEX(0x73718f),
};

// Returns the room that is left under the heading.
static Rect open_display(RpgView *view, Rect area, const char *heading) {
    rpg_draw_display(view, area);
    Rect room = rect_inset(area, 6);
    if (!rpg_is_small(area))
        rpg_write(view, word(view->desc.words, heading), rect_centre(rect_cut_top(&room, 22)),
                  (Lettering){2, LIME, ALIGN_CENTRE, .max_width = room.width});
    return room;
}

static void draw_number(RpgView *view, Rect area, Rect room, const char *heading, Phrase digits,
                        Colour colour) {
    Lettering style = {floorf(room.height / 8.5f), colour, ALIGN_CENTRE, room.width, .bold = true};
    if (!rpg_is_small(area)) {
        rpg_write(view, digits.text, rect_centre(room), style);
        return;
    }
    room = rect_inset(room, 2);
    rpg_write(view, word(view->desc.words, heading), rect_point(room, 0, 0.5f),
              (Lettering){1.7f, LIME, .max_width = room.width * 0.66f});
    rpg_write(view, digits.text, rect_point(room, 1, 0.5f),
              (Lettering){2.2f, colour, ALIGN_RIGHT, room.width * 0.32f, .bold = true});
}

static Phrase padded(int number, int digits) {
    Phrase text;
    snprintf(text.text, sizeof text.text, "%0*d", digits, number);
    return text;
}

static void draw_level(RpgView *view, const Rpg *world, Rect area) {
    Rect room = open_display(view, area, "page.level");
    if (area.height > 85) {
        Rect pips = rect_inset(rect_cut_bottom(&room, 14), 4.5f);
        for (int i = 0; i < LEVEL_PIPS; i++) {
            Colour colour = i == LEVEL_PIPS - 1 ? SCARLET : TEAL;
            gfx_fill(view->desc.gfx, rect_column(pips, i, LEVEL_PIPS, 4),
                     colour_fade(colour, i <= (world->level - 1) % LEVEL_PIPS ? 1 : 0.25f));
        }
    }
    draw_number(view, area, room, "page.level", padded(world->level, 2), LIME);
}

static void draw_scores(RpgView *view, const Scene *scene, const Layout *layout) {
    const Rpg *world = scene->current;
    bool competes = !world->was_invincible && !scene->custom;
    const char *heading = competes ? "page.score" : scene->custom ? "page.custom" : "page.assisted";
    Colour lit =
        colour_mix(LIME, CREAM, flights_pulse(&view->flights, READOUT_SCORE, scene->seconds));
    int score = world->score - (int)flights_in_the_air(&view->flights, READOUT_SCORE);
    draw_number(view, layout->score, open_display(view, layout->score, heading), heading,
                padded(score, 3), lit);
    int best = max_int(scene->best_score, competes ? score : 0);
    draw_number(view, layout->high_score, open_display(view, layout->high_score, "page.high_score"),
                "page.high_score", padded(best, 3), GOLD);
}

static void draw_foes(RpgView *view, const Scene *scene, Rect area) {
    const Rpg *world = scene->current;
    Rect room = open_display(view, area, "page.foes");
    room = rect_around(rect_centre(room), vec2(min_float(room.width, 132), 34));
    int count = scene->phase == PHASE_TITLE ? 0 : world->enemy_count;
    for (int i = 0; i < ENEMY_KIND_COUNT; i++) {
        Vec2 at = rect_point(rect_column(room, i % 5, 5, 0), 0.5f, i < 5 ? 0.24f : 0.74f);
        bool boss = i < count && world->enemies[i].kind == KIND_MOBLIN;
        rpg_stamp(view, boss ? "crowned_skull" : "skull", vec2(floorf(at.x), floorf(at.y)), 2,
                  colour_fade(WHITE, i < count ? 1 : 0.08f));
    }
}

// A half is dim, and a whole one that is lost is gone.
static void draw_hearts(RpgView *view, const Scene *scene, Rect area) {
    const Rpg *world = scene->current;
    const RpgTuning *tuning = scene->given.tuning;
    Rect room = open_display(view, area, "page.health");
    int slots = max_int(tuning->link.hearts, (world->link.health + 1) / 2);
    float step = min_float(room.width / (float)slots, 42);
    float throb = world->link.health <= 2 ? 0.06f * swing(scene, 1.5f, 0) : 0;
    float scale =
        min_float(step / 14, 3) *
        (1 + throb + 0.15f * flights_pulse(&view->flights, READOUT_HEALTH, scene->seconds));
    float jolt = 3 * fading(scene, view->hit_at[KIND_LINK], 0.3f) * scene->comfort.shake;
    int flying = (int)flights_in_the_air(&view->flights, READOUT_HEALTH);
    int health = max_int(world->link.health - flying, min_int(world->link.health, 1));
    for (int i = 0; 2 * i < health; i++) {
        Vec2 at = rect_centre(room);
        at.x += ((float)i - (float)(slots - 1) / 2) * step + jolt * swing(scene, 14, 0);
        rpg_stamp(view, 2 * i + 1 == health ? "hud_heart_dim" : "hud_heart", at, scale, WHITE);
    }
}

static void draw_map(RpgView *view, const Scene *scene, Rect area) {
    const Rpg *world = scene->current;
    const WorldMap *map = scene->given.content;
    Gfx *gfx = view->desc.gfx;
    rpg_draw_display(view, area);
    Rect grid = rect_fit(rect_inset(area, 8), rect_size(SCREEN));
    Vec2 cell = vec2(floorf(grid.width / WORLD_SIDE), floorf(grid.height / WORLD_SIDE));
    grid = rect_around(rect_centre(grid), vec2_scale(cell, WORLD_SIDE));
    for (int screen = 0; screen < SCREEN_COUNT; screen++) {
        int row = screen / WORLD_SIDE;
        Rect spot = {grid.x + cell.x * (float)(screen % WORLD_SIDE), grid.y + cell.y * (float)row,
                     cell.x - 1, cell.y - 1};
        bool seen = scene->phase != PHASE_TITLE && world->visited >> screen & 1;
        gfx_fill(gfx, spot,
                 seen ? LAND_COLOURS[map->screens[screen].land] : colour_fade(TEAL, 0.16f));
        if (!seen || screen != world->screen)
            continue;
        Vec2 here = rect_point(rect_inset(spot, 2), world->link.position.x / SCREEN_WIDTH,
                               world->link.position.y / SCREEN_HEIGHT);
        gfx_fill(gfx, rect_around(here, vec2(7, 7)), INK);
        gfx_fill(gfx, rect_around(here, vec2(4, 4)), SCARLET);
    }
}

void rpg_draw_readouts(RpgView *view, const Scene *scene, const Layout *layout) {
    draw_level(view, scene->current, layout->level);
    draw_scores(view, scene, layout);
    draw_foes(view, scene, layout->foes);
    draw_map(view, scene, layout->map);
    draw_hearts(view, scene, layout->hearts);
}

void rpg_draw_flights(RpgView *view, const Scene *scene, const Layout *layout) {
    const Vec2 readouts[] = {
        [READOUT_HEALTH] = rect_point(layout->hearts, 0.5f, 0.6f),
        [READOUT_SCORE] = rect_point(layout->score, 0.5f, 0.6f),
    };
    flights_draw(&view->flights, view->desc.gfx, scene->seconds, layout->field, readouts,
                 layout->field.width / SCREEN_WIDTH);
}
