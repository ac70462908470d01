// Shots and pools, on the floor and in the air.

#include "games/brawl/view/view.h"

static bool is_shown(const Pane *pane, Vec2 position) {
    return rect_contains(rect_inset(pane->seen, -3 * CHEST_HEIGHT), position);
}

static void draw_pool(const BrawlView *view, const Scene *scene, const Pool *pool) {
    const BrawlTuning *tuning = scene->given.tuning;
    float age = (float)(pool->age - POOL_FLIGHT) + scene->blend;
    float left = tuning->kram.pool_time * TICKS_PER_SECOND - age;
    float scale = tuning->kram.pool_radius / 100 * pop(age / 12) * clamp(left / 20, 0, 1);
    paint(view, "hoop", pool->position, scale, colour_fade(SEAT_COLOURS[pool->seat], 0.7f));
    sprite_stretch(view->desc.gfx, paint_find(view, "pool"), pool->position,
                   vec2(0.78f * scale, 0.9f * scale), 0, WHITE);
}

void shots_draw_floor(const BrawlView *view, const Scene *scene, const Pane *pane) {
    const Brawl *sight = pane->sight;
    for (int i = 0; i < sight->pool_count; i++)
        draw_pool(view, scene, &sight->pools[i]);
    for (const Shot *shot = sight->shots; shot < sight->shots + sight->shot_count; shot++) {
        if (!is_shown(pane, shot->position))
            continue;
        if (shot->state != SHOT_LYING) {
            paint(view, "shadow", shot->position, 0.45f, colour_fade(INK, 0.22f));
            continue;
        }
        float falling = max_float(1 - (float)shot->age / 8, 0);
        float side = shot->heading.x < 0 ? -1 : 1;
        bool is_axe = shot->kind == KIND_AXE;
        paint(view, "ring", shot->position, 0.42f, colour_fade(SEAT_COLOURS[shot->seat], 0.8f));
        sprite_stretch(
            view->desc.gfx, paint_find(view, is_axe ? "axe_stuck" : "doll"),
            raised(shot->position, CHEST_HEIGHT * falling * falling + (is_axe ? 0.0f : 14.0f)),
            vec2(0.85f * side, 0.85f), is_axe ? 0 : 0.4f * side, WHITE);
    }
}

static void draw_shot(const BrawlView *view, const Scene *scene, const Shot *shot) {
    const BrawlTuning *tuning = scene->given.tuning;
    Gfx *gfx = view->desc.gfx;
    float age = (float)shot->age + scene->blend;
    float behind = (1 - scene->blend) * tuning->attack.speed / TICKS_PER_SECOND;
    Vec2 at = raised(vec2_advance(shot->position, shot->heading, -behind), CHEST_HEIGHT);
    float angle = vec2_angle(shot->heading);
    float size = shot->is_heavy ? 1.35f : 1;
    bool spins = shot->kind == KIND_AXE || shot->kind == KIND_DOLL;
    float spin = spins ? age * (shot->kind == KIND_AXE ? 0.5f : 0.22f) : 0;
    if (shot->is_heavy)
        paint(view, "glow", at, 1.6f, colour_fade(SEAT_COLOURS[shot->seat], 0.9f));
    sprite_stretch(gfx, paint_find(view, "trail"), at,
                   vec2(size * min_float(age / 5, 1.2f), 1.2f * size), angle,
                   SEAT_COLOURS[shot->seat]);
    if (shot->kind == KIND_AXE)
        sprite_draw(gfx, paint_find(view, "slash"), at, size, angle + spin, WHITE);
    sprite_draw(gfx, paint_find(view, BRAWL_KIND_NAMES[shot->kind]), at, size, angle + spin, WHITE);
}

void shots_draw_air(const BrawlView *view, const Scene *scene, const Pane *pane) {
    const Brawl *sight = pane->sight;
    for (const Pool *pool = sight->pools; pool < sight->pools + sight->pool_count; pool++) {
        float share = ((float)pool->age + scene->blend) / POOL_FLIGHT;
        if (share < 1)
            sprite_draw(view->desc.gfx, paint_find(view, "ink"),
                        raised(vec2_lerp(pool->from, pool->position, share),
                               CHEST_HEIGHT * (1 - share) + 130 * sine(PI * share)),
                        2, 6 * share, WHITE);
    }
    for (const Shot *shot = sight->shots; shot < sight->shots + sight->shot_count; shot++) {
        if (shot->state != SHOT_LYING && is_shown(pane, shot->position))
            draw_shot(view, scene, shot);
    }
}
