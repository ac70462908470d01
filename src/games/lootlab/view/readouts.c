// The four readouts, and the loot on its way to them.

#include "games/lootlab/view/view.h"

#include <stdio.h>

enum { HEALTH_A_HEART = 2 };

static const Colour BRASS = HEX(0xe8b040);
static const Colour PARCHMENT = HEX(0xfff0c8);

static const Vec2 LEVEL_BADGE = {26, 26};
static const Vec2 FIRST_HEART = {60, 17};
static const float HEART_STEP = 19;
static const Rect EXP_BAR = {46, 31, 116, 10};
static const Rect TREASURE_PLATE = {410, 9, 78, 24};
static const Rect KEYS_PLATE = {516, 9, 52, 24};

typedef struct {
    LabView *view;
    const LabTuning *tuning;
    double shown[LOOT_KIND_COUNT];
    float pulses[LOOT_KIND_COUNT];
} Readouts;

static void draw_plate(Gfx *gfx, Rect area, float corner, bool round, float pulse) {
    gfx_box(gfx, (Box){area, colour_fade(LAB_INK, 0.9f), corner, .round = round});
    gfx_box(gfx, (Box){area, colour_mix(BRASS, WHITE, pulse / 2), corner, round, .outline = 1.4f});
}

static void draw_count(LabView *view, double count, Vec2 at, TextStyle style) {
    char digits[32];
    snprintf(digits, sizeof digits, "%.0f", count);
    style.face = FACE_PLAIN;
    style.colour = PARCHMENT;
    style.weight = 0.1f;
    font_draw(view->desc.font, digits, at, style);
}

// Each of these returns where its loot should land.
static Vec2 draw_counter(const Readouts *readouts, LootKind kind, Rect plate) {
    LabView *view = readouts->view;
    float pulse = readouts->pulses[kind];
    Vec2 icon = rect_point(plate, 0, 0.5f);
    draw_plate(view->desc.gfx, plate, 7, false, pulse);
    sprite_draw(
        view->desc.gfx,
        atlas_frame(&view->atlas, LOOT_PREFABS[readouts->tuning->loot.kinds[kind].prefab], 0), icon,
        0.8f + 0.25f * pulse, 0, WHITE);
    draw_count(view, readouts->shown[kind], vec2(rect_right(plate) - 8, icon.y),
               (TextStyle){
                   .size = 11 + 2.5f * pulse, .align = ALIGN_RIGHT, .max_width = plate.width - 26});
    return icon;
}

static Vec2 draw_hearts(const Readouts *readouts, int full_health) {
    Gfx *gfx = readouts->view->desc.gfx;
    int health = (int)fmin(readouts->shown[LOOT_HEALTH], full_health);
    int newest = max_int(health - 1, 0) / HEALTH_A_HEART;
    for (int i = 0; i * HEALTH_A_HEART < full_health; i++) {
        Vec2 at = vec2(FIRST_HEART.x + HEART_STEP * (float)i, FIRST_HEART.y);
        float scale = 0.52f + (i == newest ? 0.2f * readouts->pulses[LOOT_HEALTH] : 0);
        float share = clamp((float)(health - i * HEALTH_A_HEART) / HEALTH_A_HEART, 0, 1);
        sprite_draw(gfx, atlas_frame(&readouts->view->atlas, "heart_empty", 0), at, 0.52f, 0,
                    WHITE);
        gfx_enter_clip(gfx, (Rect){at.x - HEART_STEP, 0, 2 * HEART_STEP * share, ROOM_SIZE.y});
        sprite_draw(gfx, atlas_frame(&readouts->view->atlas, "heart", 0), at, scale, 0, WHITE);
        gfx_leave(gfx);
    }
    int next = min_int(health, full_health - 1) / HEALTH_A_HEART;
    return vec2(FIRST_HEART.x + HEART_STEP * (float)next, FIRST_HEART.y);
}

static Vec2 draw_experience(const Readouts *readouts) {
    Gfx *gfx = readouts->view->desc.gfx;
    float pulse = readouts->pulses[LOOT_EXP];
    double levels = readouts->shown[LOOT_EXP] / readouts->tuning->player.exp_per_level;
    Rect filled = rect_inset(EXP_BAR, 2);
    filled.width *= (float)(levels - floor(levels));
    Vec2 front = rect_point(filled, 1, 0.5f);

    draw_plate(gfx, EXP_BAR, 3, false, 0);
    gfx_fill(gfx, filled, colour_mix(LOOT_COLOURS[LOOT_EXP], WHITE, 0.1f + 0.25f * pulse));
    gfx_box(gfx,
            (Box){rect_around(front, vec2(2 + 3 * pulse, 10 + 8 * pulse)), WHITE, .corner = 1});
    draw_plate(gfx, rect_around(LEVEL_BADGE, vec2(38, 38)), 19, true, 0);
    font_draw(readouts->view->desc.font, word(readouts->view->desc.words, "readouts.level"),
              vec2(LEVEL_BADGE.x, LEVEL_BADGE.y - 9),
              (TextStyle){FACE_PLAIN, 6, colour_mix(LOOT_COLOURS[LOOT_EXP], WHITE, 0.5f),
                          .align = ALIGN_CENTRE});
    draw_count(readouts->view, floor(levels) + 1, vec2(LEVEL_BADGE.x, LEVEL_BADGE.y + 4),
               (TextStyle){.size = 13, .align = ALIGN_CENTRE, .max_width = 28});
    return front;
}

void lab_draw_readouts(LabView *view, const Scene *scene) {
    const Lab *lab = scene->current;
    Readouts readouts = {view, .tuning = scene->given.tuning};
    for (LootKind kind = 0; kind < LOOT_KIND_COUNT; kind++) {
        readouts.shown[kind] = fmax(
            (double)lab->purse.counts[kind] - flights_in_the_air(&view->flights, (int)kind), 0);
        readouts.pulses[kind] = flights_pulse(&view->flights, (int)kind, scene->seconds);
    }
    Vec2 targets[LOOT_KIND_COUNT];
    targets[LOOT_TREASURE] = draw_counter(&readouts, LOOT_TREASURE, TREASURE_PLATE);
    targets[LOOT_HEALTH] = draw_hearts(&readouts, lab->purse.full_health);
    targets[LOOT_EXP] = draw_experience(&readouts);
    targets[LOOT_KEY] = draw_counter(&readouts, LOOT_KEY, KEYS_PLATE);
    flights_draw(&view->flights, view->desc.gfx, scene->seconds,
                 (Rect){0, 0, ROOM_SIZE.x, ROOM_SIZE.y}, targets, 1);
}
