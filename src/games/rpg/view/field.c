// One screen of the world with all that stands on it, and the scroll to the next.

#include "games/rpg/view/view.h"

static const float STRONGEST_SHAKE = 2.5f;
static const float SHADOW_DEPTH = 0.32f;

// Tree crowns overhang only this near to a corner.
static const float CANOPY_REACH = 64;

// On the window's own pixels, so that art stays crisp and still moves smoothly.
static Vec2 snapped(const RpgView *view, Vec2 position) {
    float density = gfx_pixels_per_unit(view->desc.gfx);
    return vec2(floorf(position.x * density + 0.5f) / density,
                floorf(position.y * density + 0.5f) / density);
}

static void draw_part(RpgView *view, const Texture *layer, int screen, Rect part) {
    int row = screen / WORLD_SIDE;
    Rect texels = part;
    texels.x += (float)(screen % WORLD_SIDE * SCREEN_WIDTH);
    texels.y += (float)(row * SCREEN_HEIGHT);
    Sprite sprite = sprite_cut(layer, texels);
    sprite_draw(view->desc.gfx, &sprite, vec2(part.x, part.y), 1, 0, WHITE);
}

static void draw_figure(RpgView *view, const Figure *figure, float opacity) {
    Vec2 at = snapped(view, vec2(figure->position.x, figure->position.y - figure->lift));
    Vec2 scale = vec2(figure->mirrored ? -1 : 1, 1);
    sprite_stretch(view->desc.gfx, figure->sprite, at, scale, 0,
                   colour_fade(figure->tint, opacity));
    if (figure->flash > 0)
        sprite_stretch(view->desc.gfx, figure->sprite, at, scale, 0,
                       colour_glow(WHITE, figure->flash));
}

static void draw_shadow(RpgView *view, const Figure *figure) {
    Vec2 feet = vec2(figure->position.x, figure->position.y + (figure->large ? 14.0f : 7.0f));
    rpg_stamp(view, figure->large ? "shadow_big" : "shadow", snapped(view, feet), 1,
              colour_fade(WHITE, SHADOW_DEPTH * (float)figure->tint.alpha / 255));
}

static void draw_butterflies(RpgView *view, const Scene *scene, int screen) {
    for (int i = 0; i < 2; i++) {
        float phase = (float)(screen * 2 + i) * 2.4f;
        Vec2 at = rect_point(SCREEN, 0.5f + 0.4f * swing(scene, 0.021f, phase),
                             0.5f + 0.38f * swing(scene, 0.033f, 2 * phase));
        at.y += 3 * swing(scene, 1.1f, phase);
        sprite_draw(view->desc.gfx,
                    atlas_frame(&view->atlas, "butterfly", swing(scene, 3, phase) > 0),
                    snapped(view, at), 1, 0, WHITE);
    }
}

// Whoever is under a tree shows faintly through it.
static void draw_canopy(RpgView *view, int screen, const Figures *figures) {
    for (int corner = 0; corner < 4; corner++)
        draw_part(view, view->canopy, screen,
                  (Rect){corner % 2 ? SCREEN_WIDTH - CANOPY_REACH : 0,
                         corner / 2 ? SCREEN_HEIGHT - CANOPY_REACH : 0, CANOPY_REACH,
                         CANOPY_REACH});
    for (const Figure *figure = figures->items; figure < figures->items + figures->count;
         figure++) {
        Vec2 at = figure->position;
        if (min_float(at.x, SCREEN_WIDTH - at.x) < CANOPY_REACH &&
            min_float(at.y, SCREEN_HEIGHT - at.y) < CANOPY_REACH && !figure->shadowless)
            draw_figure(view, figure, 0.6f);
    }
}

void rpg_draw_place(RpgView *view, const Scene *scene, int screen, Figures *figures) {
    static const char *const SOLID_CLIPS[SOLID_KIND_COUNT] = {"solid_rock", "solid_column"};
    const Screen *place = &((const WorldMap *)scene->given.content)->screens[screen];
    for (const Solid *solid = place->solids; solid < place->solids + place->solid_count; solid++)
        rpg_add_figure(
            figures, (Figure){atlas_frame(&view->atlas, SOLID_CLIPS[solid->kind], (int)place->land),
                              solid_position(*solid), .shadowless = true, .tint = WHITE});

    draw_part(view, view->ground, screen, SCREEN);
    if (scene->phase == PHASE_PLAYING)
        rpg_draw_warnings(view, scene);
    for (int i = 0; i < figures->count; i++) {
        if (!figures->items[i].shadowless)
            draw_shadow(view, &figures->items[i]);
    }
    for (int i = 0; i < figures->count; i++)
        draw_figure(view, &figures->items[i], 1);
    if (place->land == LAND_MEADOW || place->land == LAND_FOREST)
        draw_butterflies(view, scene, screen);
    draw_canopy(view, screen, figures);
}

static void draw_world(RpgView *view, const Scene *scene) {
    Gfx *gfx = view->desc.gfx;
    const Rpg *world = scene->current;
    Vec2 way = facing_vector(world->link.facing);
    Vec2 span = vec2(way.x * SCREEN_WIDTH, way.y * SCREEN_HEIGHT);
    float left = max_float((float)world->scroll - scene->blend, 0) / SCROLL_TICKS;
    Vec2 offset = snapped(view, vec2_scale(span, left * left * (3 - 2 * left)));
    if (world->scroll > 0) {
        gfx_shift(gfx, vec2_subtract(offset, span));
        rpg_draw_place(view, scene, screen_beyond(world->screen, vec2_scale(way, -1)),
                       &(Figures){0});
        gfx_shift(gfx, span);
    }
    Figures figures = {0};
    rpg_add_cast(view, scene, &figures);
    rpg_draw_place(view, scene, world->screen, &figures);
    rpg_draw_effects(view, scene);
}

void rpg_draw_field(RpgView *view, const Scene *scene) {
    Gfx *gfx = view->desc.gfx;
    if (scene->phase != PHASE_OVER || scene->phase_seconds < ENDING_DELAY + 1) {
        float shake = min_float(view->shake, 1) * scene->comfort.shake * STRONGEST_SHAKE;
        gfx_enter_clip(gfx, SCREEN);
        gfx_shift(gfx,
                  snapped(view, vec2(shake * swing(scene, 13, 0), shake * swing(scene, 17, 1))));
        draw_world(view, scene);
        gfx_leave(gfx);
    }
    if (scene->phase == PHASE_OVER)
        rpg_draw_ending(view, scene);
    else
        rpg_draw_signs(view, scene);
}
