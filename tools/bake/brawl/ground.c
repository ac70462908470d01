// Paints island.map as one SVG of the ground. docs/brawl.md describes the map.

#include "bake.h"
#include "painters.h"

static Painter *const PAINTERS[GROUND_COUNT] = {
    [GROUND_SEA] = paint_desert,    [GROUND_WATER] = paint_water,   [GROUND_CLIFF] = paint_cliff,
    [GROUND_FOREST] = paint_forest, [GROUND_DESERT] = paint_desert, [GROUND_SNOW] = paint_snow,
    [GROUND_BASALT] = paint_basalt, [GROUND_TRAIL] = paint_trail,   [GROUND_PAVING] = paint_paving,
    [GROUND_ICE] = paint_ice,       [GROUND_LAVA] = paint_lava,
};

static void paint_coasts(Easel *easel, Painter *paint) {
    for (int id = 0; id < easel->plan->outline_count; id++) {
        Shape shape = shape_of(easel->plan, id);
        if (shape.ground == GROUND_SEA)
            paint(easel, &shape);
    }
}

static void ink_coast(Easel *easel, const Shape *coast) {
    easel_shape(easel, coast, 0, STROKE(INK, 4.5));
}

// The light comes from the north-west.
static void paint_shadow(Easel *easel, Prop prop) {
    float radius = easel->plan->kinds[prop.kind].radius * prop.scale;
    bool is_on_snow =
        ground_at(easel->plan, easel->plan->outline_count, prop.position) == GROUND_SNOW;
    Vec2 centre = vec2_advance(prop.position, vec2(0.15f, 0.1f), radius);
    easel_ellipse(easel, centre, vec2(radius * 1.1f + 9, radius * 0.48f + 3),
                  is_on_snow ? SNOW_SHADOW : SHADOW);
}

static void paint_island(Easel *easel) {
    const IslandPlan *plan = easel->plan;
    paint_sea(easel);
    paint_coasts(easel, paint_coast_face);
    easel_clip_to_land(easel);
    for (int id = 0; id < plan->outline_count; id++) {
        Shape shape = shape_of(plan, id);
        // With its own seed, an area keeps its look when another is redrawn.
        easel->rng = rng_seeded((uint64_t)id, RNG_EFFECTS);
        PAINTERS[shape.ground](easel, &shape);
    }
    for (int i = 0; i < plan->spots[SPOT_VENT].count; i++)
        paint_vent(easel, plan->spots[SPOT_VENT].at[i]);
    for (int i = 0; i < plan->prop_count; i++)
        paint_shadow(easel, plan->props[i]);
    easel_unclip(easel);
    paint_coasts(easel, ink_coast);
}

void bake_brawl_ground(Order order) {
    IslandPlan *plan = ARENA_NEW(order.arena, IslandPlan);
    Error error;
    if (!island_read(plan, read_input(order.arena, order.inputs[0]), order.inputs[0], &error))
        stop(&error);
    Easel easel = {fopen(order.output, "w"), plan, .rng = rng_seeded(0, RNG_EFFECTS)};
    if (!easel.out)
        stop(&(Error){"cannot create the ground"});
    easel_begin(&easel);
    paint_island(&easel);
    easel_end(&easel);
    if (ferror(easel.out) || fclose(easel.out) != 0)
        stop(&(Error){"cannot write the ground"});
}
