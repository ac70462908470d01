// The island as one pane shows it, from the ground up.

#include "games/brawl/view/view.h"

static const float REACH = 320;           // of the largest thing from its foot
static const float COARSE_GROUND = 1.63f; // texels a pixel
// Pixels a unit, below which a prop of the usual size is drawn from the smallest mipmap anyway.
static const float COARSE_SCENERY = 0.44f;

static void draw_vent(const BrawlView *view, const Scene *scene, const Pane *pane, int vent,
                      Vec2 at) {
    int age = brawl_vent_age(pane->sight, scene->given.tuning, vent);
    float size = VENT_RADIUS / 40.0f;
    paint(view, "vent", at, 1, WHITE);
    if (pane->sight->stage != STAGE_FIGHT || age >= VENT_WARNING + VENT_BLAZE)
        return;
    paint(view, "disc", at, size * min_float((float)age / VENT_WARNING, 1), colour_fade(RED, 0.4f));
    paint(view, "hoop", at, VENT_RADIUS / 100.0f, GOLD);
}

static void draw_ground(const BrawlView *view, Rect seen) {
    static const Colour OPEN_SEA = HEX(0x2f8fd8);
    // A small pane would skip most texels, which shimmers and is slow.
    float texels_a_pixel =
        texture_size(view->ground).x / ISLAND_WIDTH / gfx_pixels_per_unit(view->desc.gfx);
    gfx_halve_texture(view->desc.gfx, view->ground, texels_a_pixel > COARSE_GROUND);
    Rect part = rect_intersect(seen, (Rect){0, 0, ISLAND_WIDTH, ISLAND_HEIGHT});
    if (part.width < seen.width - 1 || part.height < seen.height - 1)
        gfx_fill(view->desc.gfx, seen, OPEN_SEA);
    gfx_painting(view->desc.gfx, view->ground, part,
                 (Rect){part.x / ISLAND_WIDTH, part.y / ISLAND_HEIGHT, part.width / ISLAND_WIDTH,
                        part.height / ISLAND_HEIGHT},
                 WHITE);
}

static void draw_floor(const BrawlView *view, const Scene *scene, const Pane *pane) {
    const Island *island = scene->given.content;
    const Spots *spots = island->plan.spots;
    Rect near = rect_inset(pane->seen, -VENT_RADIUS);
    draw_ground(view, pane->seen);
    for (int i = 0; i < spots[SPOT_SHRINE].count; i++) {
        if (rect_contains(near, spots[SPOT_SHRINE].at[i]))
            paint(view, "shrine", spots[SPOT_SHRINE].at[i], 1, WHITE);
    }
    for (int i = 0; i < spots[SPOT_VENT].count; i++) {
        if (rect_contains(near, spots[SPOT_VENT].at[i]))
            draw_vent(view, scene, pane, i, spots[SPOT_VENT].at[i]);
    }
    shots_draw_floor(view, scene, pane);
    for (int seat = 0; seat < MAX_SEATS; seat++)
        champion_draw_footing(view, scene, pane, seat);
}

// It fades where it would hide a champion whom the player may see.
static void draw_prop(const BrawlView *view, const Scene *scene, const Pane *pane, Prop prop) {
    const Island *island = scene->given.content;
    const PropKind *kind = &island->plan.kinds[prop.kind];
    const Sprite *sprite = atlas_find(&view->scenery, kind->name);
    float scale = prop.scale;
    Rect area = {prop.position.x + sprite->bounds.x * scale,
                 prop.position.y + sprite->bounds.y * scale, sprite->bounds.width * scale,
                 sprite->bounds.height * scale};
    Rect shown = rect_intersect(area, pane->seen);
    if (shown.width <= 0 || shown.height <= 0)
        return;
    float opacity = 1;
    for (int seat = 0; seat < MAX_SEATS && area.height > 2 * CHEST_HEIGHT; seat++) {
        const Fighter *fighter = &pane->sight->fighters[seat];
        Vec2 chest = raised(fighter->position, CHEST_HEIGHT);
        float depth = min_float(min_float(chest.x - area.x, rect_right(area) - chest.x),
                                min_float(chest.y - area.y, prop.position.y - fighter->position.y));
        if (fighter->is_seen && is_alive(fighter))
            opacity = min_float(opacity, 1 - clamp(depth / 50, 0, 0.5f));
    }
    Quad *quad = sprite_stretch(view->desc.gfx, sprite, prop.position, vec2(scale, scale), 0,
                                colour_fade(WHITE, opacity));
    if (kind->role == PROP_COVER)
        quad->shear.x = 0.03f * swing(scene, 0.4f, prop.position.x);
}

static void draw_standing(const BrawlView *view, const Scene *scene, const Pane *pane) {
    const IslandPlan *plan = &((const Island *)scene->given.content)->plan;
    const Fighter *fighters = pane->sight->fighters;
    int order[MAX_SEATS];
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        int at = seat;
        for (; at > 0 && fighters[order[at - 1]].position.y > fighters[seat].position.y; at--)
            order[at] = order[at - 1];
        order[at] = seat;
    }
    gfx_coarsen_texture(view->desc.gfx, view->scenery.texture,
                        gfx_pixels_per_unit(view->desc.gfx) < COARSE_SCENERY);
    int drawn = 0;
    for (const Prop *prop = plan->props; prop < plan->props + plan->prop_count; prop++) {
        while (drawn < MAX_SEATS && fighters[order[drawn]].position.y < prop->position.y)
            champion_draw(view, scene, pane, order[drawn++]);
        if (rect_contains(rect_inset(pane->seen, -REACH * prop->scale), prop->position))
            draw_prop(view, scene, pane, *prop);
    }
    while (drawn < MAX_SEATS)
        champion_draw(view, scene, pane, order[drawn++]);
}

static void draw_power_ups(const BrawlView *view, const Scene *scene, const Pane *pane) {
    const Island *island = scene->given.content;
    for (int i = 0; i < pane->sight->power_up_count; i++) {
        const PowerUp *power_up = &pane->sight->power_ups[i];
        Vec2 at = island->plan.spots[SPOT_SHRINE].at[power_up->shrine];
        paint(view, "beam", at, 1, colour_fade(power_up->kind == KIND_SHIELD ? SKY : GOLD, 0.7f));
        paint(view, BRAWL_KIND_NAMES[power_up->kind],
              raised(at, 52 + 6 * swing(scene, 0.7f, (float)power_up->id)), 1.05f, WHITE);
    }
}

static void draw_geysers(const BrawlView *view, const Scene *scene, const Pane *pane) {
    const Spots *vents = &((const Island *)scene->given.content)->plan.spots[SPOT_VENT];
    for (int vent = 0; vent < vents->count && pane->sight->stage == STAGE_FIGHT; vent++) {
        int blaze = brawl_vent_age(pane->sight, scene->given.tuning, vent) - VENT_WARNING;
        float height = pop((float)min_int(blaze + 2, VENT_BLAZE - blaze) / 8);
        if (height > 0)
            sprite_stretch(view->desc.gfx, atlas_frame(&view->sprites, "geyser", beat(scene, 12)),
                           raised(vents->at[vent], -24), vec2(1.15f, height), 0, WHITE);
    }
}

void field_draw(const BrawlView *view, const Scene *scene, const Pane *pane) {
    Gfx *gfx = view->desc.gfx;
    gfx_enter(gfx, pane->area, rect_size(pane->seen));
    gfx_shift(gfx, vec2(-pane->seen.x, -pane->seen.y));
    draw_floor(view, scene, pane);
    draw_standing(view, scene, pane);
    draw_power_ups(view, scene, pane);
    draw_geysers(view, scene, pane);
    if (pane->sight->stage != STAGE_YARD)
        storm_draw(view, scene, pane);
    for (int seat = 0; seat < MAX_SEATS; seat++)
        champion_draw_label(view, scene, pane, seat);
    particles_draw(view, scene, pane);
    shots_draw_air(view, scene, pane);
    gfx_leave(gfx);
}
