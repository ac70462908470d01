// The whole island, with the storm, the power-ups, and whoever the pane can see.

#include "games/brawl/view/view.h"

static Vec2 on_map(Rect area, Vec2 position) {
    return rect_point(area, position.x / ISLAND_WIDTH, position.y / ISLAND_HEIGHT);
}

// Without a pane it is everybody's, and shows nobody.
void minimap_draw(const BrawlView *view, const Scene *scene, Rect area, const Pane *pane) {
    const Island *island = scene->given.content;
    const Brawl *sight = pane ? pane->sight : sight_of(scene, 0);
    const Storm *storm = &sight->storm;
    Gfx *gfx = view->desc.gfx;
    float scale = area.width / ISLAND_WIDTH;
    float next = storm->next.radius * scale;
    gfx_painting(gfx, view->chart, area, (Rect){0, 0, 1, 1}, WHITE);
    storm_shade(gfx, area, (Circle){on_map(area, storm->now.centre), storm->now.radius * scale}, 1,
                colour_fade(colour_mix(VIOLET, INK, 0.4f), 0.68f));
    Rect circle = rect_around(on_map(area, storm->next.centre), vec2(2 * next, 2 * next));
    gfx_enter_clip(gfx, area);
    gfx_box(gfx, (Box){circle, INK, next, true, .outline = 4});
    gfx_box(gfx, (Box){circle, WHITE, next, true, .outline = 2});
    gfx_leave(gfx);
    gfx_box(gfx, (Box){area, INK, 5, true, .outline = 6});
    for (int i = 0; i < sight->power_up_count; i++)
        paint(view, BRAWL_KIND_NAMES[sight->power_ups[i].kind],
              on_map(area, island->plan.spots[SPOT_SHRINE].at[sight->power_ups[i].shrine]),
              pane ? 0.26f : 0.36f, WHITE);
    for (int seat = 0; seat < MAX_SEATS && pane; seat++) {
        const Fighter *fighter = &sight->fighters[seat];
        if (fighter->is_seen && is_alive(fighter) && rect_contains(pane->seen, fighter->position))
            paint_mark(view, seat, on_map(area, fighter->position),
                       seat == pane->seat ? 0.66f : 0.48f);
    }
}
