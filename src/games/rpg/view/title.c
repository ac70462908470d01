// The title scene: the first four enemies brawl, out of focus, somewhere new every few seconds.
// It is only a picture, so it has its own few rules.

#include "games/rpg/view/view.h"

#include <string.h>

enum { PLACE_TICKS = 7 * TICKS_PER_SECOND, FADE_TICKS = 18, DAZE_TICKS = 26, HOP_TICKS = 24 };
enum { WOUNDS_BORNE = 3 };

static const float SPEEDS[BRAWLER_COUNT] = {0.9f, 1.1f, 0.55f, 0.85f}; // pixels a tick
static const float REACH = 13;

// They fight in two pairs, one above the banner and one below it.
static int rival_of(int index) {
    return BRAWLER_COUNT - 1 - index;
}

static Vec2 pick_spot(RpgView *view, const Scene *scene, int index) {
    const WorldMap *map = scene->given.content;
    float top = min_int(index, rival_of(index)) == 0 ? TILE : SCREEN_HEIGHT - 3.5f * TILE;
    Vec2 spot;
    do {
        spot.x = rng_between(&view->rng, 2 * TILE, SCREEN_WIDTH - 2 * TILE);
        spot.y = rng_between(&view->rng, top, top + 2.5f * TILE);
    } while (rpg_solid_at(&map->screens[view->title_screen], spot, TILE / 2.0f));
    return spot;
}

static void place_brawler(RpgView *view, const Scene *scene, int index) {
    Vec2 spot = pick_spot(view, scene, index);
    view->brawlers[index] = (Brawler){.position = spot, .last_position = spot};
}

void rpg_start_brawl(RpgView *view, const Scene *scene) {
    const Rpg *world = scene->current;
    // Never the same place twice running, and another tour for each seed.
    int onwards = 1 + (world->screen + rng_int(&view->rng, 0, SCREEN_COUNT)) % (SCREEN_COUNT - 1);
    view->title_screen = (view->title_screen + onwards) % SCREEN_COUNT;
    view->title_ticks = 0;
    memset(view->effects, 0, sizeof view->effects);
    for (int i = 0; i < BRAWLER_COUNT; i++)
        place_brawler(view, scene, i);
}

static void strike(RpgView *view, const Scene *scene, int index) {
    Brawler *victim = &view->brawlers[index];
    Brawler *striker = &view->brawlers[rival_of(index)];
    rpg_add_effect(
        view, scene,
        (Effect){"spark", .life = 0.2f, vec2_lerp(striker->position, victim->position, 0.6f)});
    view->hit_at[index] = scene->seconds;
    victim->heading = vec2_limit(vec2_subtract(striker->position, victim->position), 1);
    victim->dazed = DAZE_TICKS;
    victim->errand = pick_spot(view, scene, index);
    victim->running_off = true;
    striker->dazed = DAZE_TICKS / 2;
    if (++victim->wounds < WOUNDS_BORNE)
        return;
    rpg_add_effect(view, scene, (Effect){"poof", .life = 0.5f, victim->position});
    place_brawler(view, scene, index);
    rpg_add_effect(view, scene, (Effect){"appear", .life = 0.4f, victim->position});
}

void rpg_step_brawl(RpgView *view, const Scene *scene) {
    const WorldMap *map = scene->given.content;
    if (++view->title_ticks == PLACE_TICKS)
        rpg_start_brawl(view, scene);
    for (int i = 0; i < BRAWLER_COUNT; i++) {
        Brawler *self = &view->brawlers[i];
        const Brawler *rival = &view->brawlers[rival_of(i)];
        self->running_off &= vec2_distance(self->position, self->errand) > REACH;
        Vec2 goal = self->running_off ? self->errand : rival->position;
        float speed = SPEEDS[i];
        self->last_position = self->position;
        if (self->dazed > 0)
            speed = -(float)self->dazed-- / 12;
        else
            self->heading = vec2_limit(vec2_subtract(goal, self->position), 1);
        self->position = rpg_walk(&map->screens[view->title_screen], self->position,
                                  vec2_scale(self->heading, speed), enemy_radius((Kind)i));
        if (self->dazed + rival->dazed == 0 &&
            vec2_distance(self->position, rival->position) < REACH)
            strike(view, scene, rng_chance(&view->rng, 0.5f) ? i : rival_of(i));
    }
}

void rpg_draw_title(RpgView *view, const Scene *scene) {
    Gfx *gfx = view->desc.gfx;
    Figures figures = {0};
    for (int i = 0; i < BRAWLER_COUNT; i++) {
        const Brawler *brawler = &view->brawlers[i];
        Enemy enemy = {
            .kind = (Kind)i,
            .position = vec2_lerp(brawler->last_position, brawler->position, scene->blend),
            .heading = brawler->heading,
            .mode = MODE_MOVING,
            .timer = HOP_TICKS - 1 - view->title_ticks % HOP_TICKS,
            .duration = HOP_TICKS,
        };
        rpg_add_figure(&figures, rpg_enemy_figure(view, scene, &enemy, true));
    }
    gfx_blur_pixels(gfx, true);
    rpg_draw_place(view, scene, view->title_screen, &figures);
    rpg_draw_effects(view, scene);
    gfx_blur_pixels(gfx, false);

    int from_change = min_int(view->title_ticks, PLACE_TICKS - view->title_ticks);
    if (from_change < FADE_TICKS)
        gfx_fill(gfx, SCREEN, colour_fade(INK, 1 - (float)from_change / FADE_TICKS));
    Rect banner = rect_around(rect_centre(SCREEN), vec2(SCREEN_WIDTH, 28));
    gfx_fill(gfx, rect_inset(banner, -1), colour_fade(INK, 0.72f));
    gfx_fill(gfx, (Rect){0, banner.y - 1, SCREEN_WIDTH, 1}, MINT);
    gfx_fill(gfx, (Rect){0, rect_bottom(banner), SCREEN_WIDTH, 1}, MINT);
    rpg_write(view, word(view->desc.words, "field.title"), rect_centre(SCREEN),
              (Lettering){2, colour_mix(LIME, CREAM, 0.4f + 0.4f * swing(scene, 0.7f, 0)),
                          ALIGN_CENTRE, SCREEN_WIDTH - 12, .bold = true});
}
