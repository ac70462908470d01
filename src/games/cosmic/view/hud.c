// The title strip, and the readouts of score, health and power-ups.

#include "games/cosmic/view/view.h"

enum { HEALTH_CELLS = 20 };

static const float SLANT = 0.41f;
static const Colour STRIP = HEX(0x08031a);
static const Colour BAR_FILL = HEX(0x061428);

// Where the readouts go, in a space of their own that is `size` units large.
typedef struct {
    Vec2 size;
    Vec2 score;
    Rect health;
    Vec2 first_timer, timer_step;
    float timer_width;
} Readouts;

static const Readouts ON_THE_FIELD = {
    .size = {FIELD_WIDTH, FIELD_HEIGHT},
    .score = {16, 19},
    .health = {296, 11.5f, 208, 15},
    .first_timer = {671, 20},
    .timer_step = {0, 26},
    .timer_width = 90,
};

static const Readouts UPRIGHT = {
    .size = {360, 90},
    .score = {12, 17},
    .health = {68, 35, 240, 15},
    .first_timer = {22, 71},
    .timer_step = {116, 0},
    .timer_width = 80,
};

static void draw_rules(CosmicView *view, Vec2 from, float side) {
    const Sprite *line = view->art.streak;
    Gfx *gfx = view->desc.gfx;
    sprite_stretch(gfx, line, vec2(from.x + side * 82, from.y), vec2(side * 1.64f, 1.4f), 0, CYAN);
    for (int i = -1; i <= 1; i += 2)
        sprite_stretch(gfx, line, vec2(from.x + side * 53, from.y + 6.2f * (float)i),
                       vec2(side * 0.94f, 1), 0, MAGENTA);
}

void cosmic_draw_title(CosmicView *view, Layout layout) {
    Gfx *gfx = view->desc.gfx;
    Vec2 size = vec2(layout.title.width / layout.title.height * 50, 50);
    Vec2 middle = vec2(size.x / 2, 24.5f);
    const char *title = word(view->desc.words, "game.title");
    gfx_enter(gfx, layout.title, size);
    gfx_fill(gfx, (Rect){0, 0, size.x, size.y}, STRIP);
    gfx_fill(gfx, (Rect){0, size.y - 1, size.x, 1}, colour_fade(CYAN, 0.8f));
    sprite_stretch(gfx, view->art.glow, middle, vec2(14, 2.2f), 0, colour_glow(MAGENTA, 0.3f));
    for (int side = -1; side <= 1 && !layout.upright; side += 2)
        draw_rules(view, vec2(middle.x + 225 * (float)side, middle.y), (float)side);

    TextStyle tube = {.size = 24,
                      .colour = MAGENTA,
                      .align = ALIGN_CENTRE,
                      .max_width = layout.upright ? 296 : 420,
                      .weight = 0.08f,
                      .slant = 0.22f,
                      .stretch = 0.2f,
                      .glow = colour_glow(colour_mix(MAGENTA, WHITE, 0.3f), 0.9f)};
    font_draw(view->desc.font, title, middle, tube);
    tube.colour = colour_mix(MAGENTA, WHITE, 0.9f);
    tube.weight = 0.042f;
    tube.glow = (Colour){0};
    font_draw(view->desc.font, title, middle, tube);
    gfx_leave(gfx);
}

static TextStyle lit(float size, Colour colour) {
    return (TextStyle){
        .size = size, .colour = colour, .stretch = 0.05f, .glow = colour_glow(colour, 0.45f)};
}

static void draw_score(CosmicView *view, const Scene *scene, Vec2 at) {
    const Cosmic *world = scene->current;
    Font *font = view->desc.font;
    const char *label = word(view->desc.words, "hud.score");
    font_draw(font, label, at, lit(9, CYAN));
    at.x += font_width(font, label, lit(9, CYAN)) + 8;
    TextStyle digits = lit(16, WHITE);
    digits.weight = 0.06f;
    digits.max_width = 150;
    font_draw(font, phrase_of_number(world->score).text, at, digits);
}

static void draw_health(CosmicView *view, const Scene *scene, Rect bar) {
    const Player *player = &((const Cosmic *)scene->current)->player;
    Gfx *gfx = view->desc.gfx;
    float cells = HEALTH_CELLS * (float)player->health / (float)player->full_health;
    float lost_cells = HEALTH_CELLS * view->shown_health / (float)player->full_health;
    Colour colour = cells < HEALTH_CELLS / 4.0f ? RED : CYAN;
    colour = colour_mix(colour, WHITE, 0.1f);

    gfx_box(gfx, (Box){bar, colour_glow(colour, 0.3f), .blur = 8, .slant = SLANT});
    gfx_box(gfx, (Box){bar, BAR_FILL, .slant = SLANT});
    gfx_box(gfx, (Box){bar, colour, .outline = 1, .slant = SLANT});
    for (int i = 0; i < HEALTH_CELLS; i++) {
        Colour cell = (float)i < cells        ? colour
                      : (float)i < lost_cells ? RED
                                              : colour_fade(colour, 0.15f);
        Rect inside = {bar.x + 3.5f, bar.y + 2.5f, bar.width - 7, bar.height - 5};
        gfx_box(gfx, (Box){rect_column(inside, i, HEALTH_CELLS, 2.3f), cell, .slant = SLANT});
    }

    TextStyle label = lit(7.5f, CYAN);
    label.align = ALIGN_RIGHT;
    font_draw(view->desc.font, word(view->desc.words, "hud.health"),
              vec2(bar.x - 11, rect_centre(bar).y), label);
    TextStyle digits = lit(11, WHITE);
    digits.max_width = 44;
    font_draw(view->desc.font, phrase_of_number(player->health).text,
              vec2(rect_right(bar) + 10, rect_centre(bar).y), digits);
}

static void draw_timer(CosmicView *view, Kind kind, float share, Vec2 at, float width) {
    Gfx *gfx = view->desc.gfx;
    Colour colour = cosmic_kind_colour(kind);
    sprite_draw(gfx, view->art.kinds[kind], at, 0.82f, 0, WHITE);
    Rect bar = {at.x + 17, at.y + 4.5f, width, 3};
    gfx_box(gfx, (Box){bar, colour_mix(BLACK, colour, 0.25f), 1.5f, .round = true});
    bar.width *= min_float(share, 1);
    gfx_box(gfx, (Box){bar, colour_glow(colour, 0.6f), .blur = 4});
    gfx_box(gfx, (Box){bar, colour, 1.5f, .round = true});

    TextStyle label = lit(7, colour_mix(colour, WHITE, 0.6f));
    label.max_width = width;
    font_draw(view->desc.font, word_in(view->desc.words, "power_ups", COSMIC_KIND_NAMES[kind]),
              vec2(bar.x, at.y - 4), label);
}

void cosmic_draw_hud(CosmicView *view, const Scene *scene, Layout layout) {
    const Cosmic *world = scene->current;
    const CosmicTuning *tuning = scene->given.tuning;
    const Readouts *places = layout.upright ? &UPRIGHT : &ON_THE_FIELD;
    gfx_enter(view->desc.gfx, layout.hud, places->size);
    draw_score(view, scene, places->score);
    draw_health(view, scene, places->health);

    Vec2 at = places->first_timer;
    for (Boost boost = 0; boost < BOOST_COUNT; boost++) {
        float seconds = (float)world->player.boosts[boost] / TICKS_PER_SECOND;
        if (seconds == 0)
            continue;
        draw_timer(view, boost_kind(boost), seconds / tuning->power_ups.duration, at,
                   places->timer_width);
        at = vec2_add(at, places->timer_step);
    }
    if (scene->custom) {
        TextStyle mark = lit(7, YELLOW);
        mark.align = layout.upright ? ALIGN_RIGHT : 0;
        font_draw(view->desc.font, word(view->desc.words, "hud.custom"),
                  layout.upright ? vec2(places->size.x - 12, 17) : vec2(16, 38), mark);
    }
    gfx_leave(view->desc.gfx);
}
