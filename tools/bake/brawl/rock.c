// Cliffs, and the face that the island shows to the sea.

#include "painters.h"
#include "scatter.h"

enum { CLIFF_HEIGHT = 58, MOST_SIDES = 12, SHADES = 3 };

#define FACETS(light, middle, dark, seam) \
    { FILL(light) STROKE(seam, 2), FILL(middle) STROKE(seam, 2), FILL(dark) STROKE(seam, 2) }

typedef struct {
    const char *facets[SHADES];
    const char *top, *rim, *patch, *shadow;
    Mark marks[3];
} Rock;

static const Rock GRANITE = {
    FACETS("#8890c0", "#6a70a4", "#4c5088", "#404478"),
    FILL("#9ca4d0"),
    STROKE("#f0f8ff", 18),
    FILL("#e0ecfc"),
    SNOW_SHADOW,
    {{PATH("M-22 2l14-7l14 8l17-6m-17 6l-3 10", STROKE("#62669c", 3)), 90, 0}},
};

static const Rock SANDSTONE = {
    FACETS("#dc8a54", "#c06c4c", "#98484c", "#7c3c48"),
    FILL("#e89860"),
    STROKE("#fcc88c", 16),
    FILL("#f4b074"),
    SHADOW,
    {{PATH("M-22 2l14-7l14 8l17-6m-17 6l-3 10", STROKE("#b8604c", 3)), 90, 0},
     {PATH("M-13 5l3-12l13-4l11 8l-3 10Z", FILL("#fcc88c") STROKE("#98484c", 2.5)), 120, 0}},
};

static const char *const EARTH[] = FACETS("#b87848", "#9c5e3a", "#7c4840", "#68384a");
static const char *const SLAG[] = FACETS("#5e5478", "#483a60", "#382848", INK);
static const char *const LAVA_FALL[] = FACETS("#ffe468", "#ffa030", "#ff6428", "#ff6428");

static const char *const *facets_under(Ground ground) {
    switch (ground) {
    case GROUND_FOREST:
        return EARTH;
    case GROUND_SNOW:
        return GRANITE.facets;
    case GROUND_BASALT:
        return SLAG;
    case GROUND_LAVA:
        return LAVA_FALL;
    default:
        return SANDSTONE.facets;
    }
}

// A coast is made of the land that it holds up, even where a cliff stands on that.
static const char *const *facets_at(const IslandPlan *plan, Vec2 at) {
    Ground ground = GROUND_CLIFF;
    for (int count = plan->outline_count; ground == GROUND_CLIFF; count--)
        ground = ground_at(plan, count, at);
    return facets_under(ground);
}

// The wall under some sides of an outline, between two drops. It is lighter if it faces west.
static void paint_facet(Easel *easel, const Shape *shape, int first, int sides, float top,
                        float bottom, const char *const *styles) {
    Vec2 corners[2 * MOST_SIDES + 3];
    int count = 0;
    for (int i = 0; i <= sides; i++)
        corners[count++] = vec2_add(shape_point(shape, first + i), vec2(0, top));
    for (int i = sides; i >= 0; i--)
        corners[count++] = vec2_add(shape_point(shape, first + i), vec2(0, bottom));
    // It bulges over the facet before it.
    Vec2 outward = shape_outward(shape, first);
    float bulge = rng_between(&easel->rng, 2, 12) * (shape->is_clockwise ? outward.y : -outward.y);
    float waist = lerp(top, bottom, rng_between(&easel->rng, 0.25f, 0.75f));
    corners[count++] = vec2_add(shape_point(shape, first), vec2(bulge, waist));
    int shade = round_to_int(1 + outward.x + rng_between(&easel->rng, -1, 1));
    easel_polygon(easel, corners, count, styles[clamp_int(shade, 0, SHADES - 1)]);
}

// With no `styles`, the wall changes with the land.
static void paint_wall(Easel *easel, const Shape *shape, float top, float bottom,
                       const char *const *styles) {
    for (int first = 0; first < shape->count;) {
        Vec2 start = shape->points[first];
        float width = rng_between(&easel->rng, 18, 56);
        int sides = 1;
        while (sides < MOST_SIDES && shape_outward(shape, first + sides).y > 0 &&
               vec2_distance(start, shape_point(shape, first + sides)) < width)
            sides++;
        Vec2 outward = shape_outward(shape, first);
        if (outward.y > 0) {
            Vec2 inland = vec2_advance(shape_point(shape, first + sides / 2), outward, -6);
            paint_facet(easel, shape, first, sides, top, bottom,
                        styles ? styles : facets_at(easel->plan, inland));
        }
        first += outward.y > 0 ? sides : 1;
    }
}

void paint_coast_face(Easel *easel, const Shape *shape) {
    easel_shape(easel, shape, COAST_HEIGHT, FILL(INK) STROKE(INK, 9));
    paint_wall(easel, shape, 0, COAST_HEIGHT, NULL);
}

// The outline is its foot, and its top is the part that the same outline covers when raised.
void paint_cliff(Easel *easel, const Shape *shape) {
    bool is_sandy = ground_at(easel->plan, shape->id, rect_centre(shape->bounds)) == GROUND_DESERT;
    const Rock *rock = is_sandy ? &SANDSTONE : &GRANITE;
    easel_shape(easel, shape, 16, rock->shadow);
    easel_clip(easel, shape, 0);
    easel_shape(easel, shape, 0, rock->facets[1]);
    paint_wall(easel, shape, -CLIFF_HEIGHT, 2, rock->facets);
    easel_shape(easel, shape, -CLIFF_HEIGHT, STROKE(INK, 6));
    easel_clip(easel, shape, -CLIFF_HEIGHT);
    easel_shape(easel, shape, 0, rock->top);
    scatter_blotches(easel, shape, 130, rock->patch);
    scatter_marks(easel, shape, rock->marks);
    easel_shape(easel, shape, 0, rock->rim);
    easel_shape(easel, shape, -CLIFF_HEIGHT, rock->rim);
    easel_unclip(easel);
    easel_unclip(easel);
    easel_shape(easel, shape, 0, STROKE(INK, 4.5));
}
