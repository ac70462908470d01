// The backdrop: a nebula, planets and three depths of stars, each scrolling at its own rate.

#include "games/cosmic/view/view.h"

static const float NEBULA_WIDTH = 1280;
static const float NEBULA_DEPTH = 0.035f;

// Where something that starts at `x` has got to, in a band that repeats every `period` units.
static float scrolled_x(double scrolled, float x, float depth, float period) {
    float moved = (float)fmod(scrolled * (double)depth, (double)period);
    return fmodf(x - moved + 2 * period, period);
}

static void draw_nebula(CosmicView *view, double scrolled) {
    float seam = scrolled_x(scrolled, 0, NEBULA_DEPTH, NEBULA_WIDTH);
    for (int copy = -1; copy <= 0; copy++) {
        Rect area = {seam + (float)copy * NEBULA_WIDTH, 0, NEBULA_WIDTH, FIELD_HEIGHT};
        gfx_painting(view->desc.gfx, view->nebula, area, (Rect){0, 0, 1, 1}, WHITE);
    }
}

typedef struct {
    int count;
    float depth;   // of the furthest; the nearest moves twice as fast
    float size;    // likewise
    float stretch; // added to the width with each step of pace
    float brightness;
    float twinkle;
} StarLayer;

// The same seed each frame puts every star in its place again, with nothing stored.
static void draw_stars(CosmicView *view, const Scene *scene, double scrolled, const Sprite *sprite,
                       StarLayer layer) {
    const float margin = 150;
    const Cosmic *world = scene->current;
    Rng rng = rng_seeded((uint64_t)layer.count, RNG_EFFECTS);
    for (int i = 0; i < layer.count; i++) {
        float period = FIELD_WIDTH + 2 * margin;
        float nearness = rng_between(&rng, 1, 2);
        float x =
            scrolled_x(scrolled, rng_between(&rng, 0, period), layer.depth * nearness, period);
        float y = rng_between(&rng, 0, FIELD_HEIGHT);
        float pulse = 1 - layer.twinkle * (1 + swing(scene, 0.3f * nearness, (float)i)) / 2;
        Vec2 scale = vec2(1 + layer.stretch * min_float(world->pace, 3), 1);
        sprite_stretch(view->desc.gfx, sprite, vec2(x - margin, y),
                       vec2_scale(scale, layer.size * nearness), 0,
                       colour_glow(WHITE, layer.brightness * nearness / 2 * pulse));
    }
}

static void draw_world(CosmicView *view, double scrolled, const Sprite *sprite, Vec2 start,
                       float depth, float period) {
    float margin = sprite->bounds.width / 2 + 10;
    float x = scrolled_x(scrolled, start.x + margin, depth, period) - margin;
    if (x < FIELD_WIDTH + margin)
        sprite_draw(view->desc.gfx, sprite, vec2(x, start.y), 1, 0, WHITE);
}

void cosmic_draw_sky(CosmicView *view, const Scene *scene) {
    const Art *art = &view->art;
    double scrolled =
        view->last_scrolled + (view->scrolled - view->last_scrolled) * (double)scene->blend;
    draw_nebula(view, scrolled);
    draw_stars(view, scene, scrolled, art->dot,
               (StarLayer){150, .depth = 0.06f, .size = 0.3f, .brightness = 0.9f, .twinkle = 0.4f});
    draw_stars(view, scene, scrolled, art->star,
               (StarLayer){6, .depth = 0.1f, .size = 0.5f, .brightness = 1.3f, .twinkle = 0.5f});
    draw_world(view, scrolled, art->moon, vec2(260, 84), 0.045f, 1000);
    draw_world(view, scrolled, art->planet_far, vec2(1180, 110), 0.06f, 1500);
    draw_world(view, scrolled, art->planet, vec2(770, 336), 0.075f, 1330);
    draw_stars(view, scene, scrolled, art->dot,
               (StarLayer){46, .depth = 0.35f, .size = 0.33f, .stretch = 2, .brightness = 0.8f});
    draw_stars(view, scene, scrolled, art->streak,
               (StarLayer){11, .depth = 2.4f, .size = 0.35f, .stretch = 0.4f, .brightness = 0.3f});
}
