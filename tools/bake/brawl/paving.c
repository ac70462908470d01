// Paving: riveted plates in the ruins, and rings of flagstones elsewhere.

#include "painters.h"

enum { LIP = 9, PLATE_WIDTH = 66, PLATE_HEIGHT = 44, RING_WIDTH = 50, STONE_LENGTH = 64 };

#define RIVETS PATH("M-24-13h0M24-13h0M-24 13h0M24 13h0", STROKE("#a094b4", 4.5))
#define PLATE(colour) "<rect x='-31' y='-20' width='62' height='40' rx='4'" FILL(colour) "/>" RIVETS
#define STONE(colour) FILL(colour) STROKE("#a094b4", 2.5)

static void lay_plates(Easel *easel, const Shape *shape) {
    static const char *const PLATES[] = {
        PLATE("#7c7094"),
        PLATE("#7c7094"),
        PLATE("#7c7094"),
        PLATE("#74668a"),
        PLATE("#74668a"),
        PLATE("#867a9c"),
        PLATE("#867a9c") PATH("M-12 6l10-9l7 5l9-7", STROKE("#584666", 2.5)),
        PLATE("#6c5c7e") PATH("M-11-8v16M0-8v16M11-8v16", STROKE("#e8683c", 4)),
    };
    Rect area = shape->bounds;
    easel_shape(easel, shape, LIP, FILL("#80463c") STROKE(INK, 9));
    easel_shape(easel, shape, LIP - 1, STROKE("#80463c", 4));
    easel_shape(easel, shape, 0, FILL("#5c4e74"));
    easel_clip(easel, shape, 0);
    for (int row = 0; row * PLATE_HEIGHT < (int)area.height; row++) {
        for (int x = row % 2 * PLATE_WIDTH / 2; x < (int)area.width + PLATE_WIDTH / 2;
             x += PLATE_WIDTH) {
            Vec2 at = vec2(area.x + (float)x, area.y + ((float)row + 0.5f) * PLATE_HEIGHT);
            easel_stamp(easel, at, 1, PLATES[rng_int(&easel->rng, 0, COUNT_OF(PLATES) - 1)]);
        }
    }
    easel_unclip(easel);
    easel_shape(easel, shape, 0, STROKE(INK, 11));
    easel_shape(easel, shape, 0, STROKE("#c07c3c", 6));
}

// A point of the outline drawn in towards the middle. `turn` goes once round from 0 to 1.
static Vec2 ring_point(const Shape *shape, float share, float turn) {
    float place = turn * (float)shape->count;
    int index = (int)place;
    Vec2 edge =
        vec2_lerp(shape_point(shape, index), shape_point(shape, index + 1), place - (float)index);
    return vec2_lerp(rect_centre(shape->bounds), edge, share);
}

// Each stone is a wedge from the middle, whose point the next ring covers.
static void lay_ring(Easel *easel, const Shape *shape, float share, const char *const styles[3]) {
    enum { STEPS = 4 };
    float girth = share * (shape->bounds.width + shape->bounds.height) * PI / 2;
    int count = (int)girth / STONE_LENGTH + 1;
    float start = rng_between(&easel->rng, 0, 1);
    for (int stone = 0; stone < count; stone++) {
        Vec2 corners[STEPS + 2] = {rect_centre(shape->bounds)};
        for (int step = 0; step <= STEPS; step++) {
            float turn = start + ((float)stone + (float)step / STEPS) / (float)count;
            corners[step + 1] = ring_point(shape, share, turn);
        }
        easel_polygon(easel, corners, COUNT_OF(corners), styles[rng_int(&easel->rng, 0, 2)]);
    }
}

static void lay_flagstones(Easel *easel, const Shape *shape) {
    static const char *const PALE[] = {STONE("#ccc4d8"), STONE("#c4bad2"), STONE("#d4ccde")};
    static const char *const DARK[] = {STONE("#b4a8c6"), STONE("#aca0c0"), STONE("#bab0cc")};
    static const char *const WARM[] = {STONE("#e8d0a4"), STONE("#e0c498"), STONE("#ecd8b0")};
    easel_shape(easel, shape, LIP + 9, FILL(INK) FAINT(.18));
    easel_shape(easel, shape, LIP + 2, FILL("#8a7c9c") STROKE(INK, 3.5));
    int rings = (int)shape->bounds.width / (2 * RING_WIDTH) + 1;
    for (int ring = rings; ring > 0; ring--) {
        const char *const *styles = ring == rings ? DARK : PALE;
        lay_ring(easel, shape, (float)ring / (float)rings, ring == rings / 2 + 1 ? WARM : styles);
    }
    Vec2 boss = vec2_scale(rect_size(shape->bounds), 0.5f / (float)rings);
    easel_ellipse(easel, rect_centre(shape->bounds), boss, WARM[0]);
    easel_shape(easel, shape, 0, STROKE(INK, 3.5));
}

void paint_paving(Easel *easel, const Shape *shape) {
    // A corner decides, as the middle of a plaza may lie on any of the lands that meet there.
    Ground under = ground_at(easel->plan, shape->id, rect_point(shape->bounds, 0, 0));
    if (under == GROUND_BASALT || under == GROUND_LAVA)
        lay_plates(easel, shape);
    else
        lay_flagstones(easel, shape);
}
