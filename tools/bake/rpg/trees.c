#include "trees.h"

#include "feature.h"
#include "style.h"

enum { FROND_COUNT = 9, LEAF_AREA = 21 };

#define GOLDEN_ANGLE 2.39996f // spreads leaves evenly, as on a sunflower
#define SQUASH 0.85f          // of a crown's height, as it is seen from the south

typedef struct {
    Vec2 centre;
    float radius;
    Ramp ramp;
    const Style *style;
} Crown;

// Where the crowns of the largest grove stand around its corner, from back to front.
static const Vec2 GROVE[] = {{1, -30}, {-16, -18}, {17, -17}, {-39, -2}, {38, -1}, {0, -8},
                             {-20, 1}, {20, 2},    {0, 10},   {-15, 18}, {16, 19}, {-1, 31}};
static const Vec2 OUTLINE[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

// `light` is added to the shades of the stamp, whose own ramp is kept only for RAMP_NONE.
static void press_leaves(Canvas *canvas, const Stamp *stamp, Vec2 centre, Ramp ramp, int light) {
    int left = round_to_int(centre.x) - stamp->width / 2;
    int top = round_to_int(centre.y) - stamp->height / 2;
    for (int i = 0; i < stamp->width * stamp->height; i++) {
        Colour colour = stamp->colours[i];
        if (colour.ramp != RAMP_NONE)
            canvas_at(canvas, left + i % stamp->width, top + i / stamp->width)->canopy =
                ramp == RAMP_NONE ? colour : colour_of(ramp, colour.shade + light);
    }
}

static Vec2 leaf_offset(Crown crown, int index, int count) {
    float distance = sqrtf((float)index / (float)count) * (crown.radius - 3);
    Vec2 way = vec2_from_angle((float)index * GOLDEN_ANGLE + crown.centre.x);
    return vec2(way.x * distance, way.y * distance * SQUASH);
}

static void paint_leafy(Canvas *canvas, Crown crown) {
    const Stamp *leaves = canvas_own_stamp(canvas, crown.style->leaves);
    int count = (int)(PI * crown.radius * crown.radius) / LEAF_AREA;
    for (int i = 0; i < count * COUNT_OF(OUTLINE); i++) {
        Vec2 offset = vec2_add(leaf_offset(crown, i % count, count), OUTLINE[i / count]);
        press_leaves(canvas, leaves, vec2_add(crown.centre, offset), crown.ramp, -SHADE_COUNT);
    }

    // The shaded leaves go first, so that those that face the light lie on top.
    for (int light = -2; light <= 1; light++) {
        for (int i = count - 1; i >= 0; i--) {
            Vec2 offset = leaf_offset(crown, i, count);
            float facing = -vec2_dot(offset, vec2(0.5f, 0.9f)) / crown.radius;
            if (clamp_int((int)floorf(facing * 2.4f + 0.15f), -2, 1) != light)
                continue;
            bool is_frosted = light >= 0 && crown.style->frosting != RAMP_NONE;
            Vec2 point = vec2_add(crown.centre, offset);
            press_leaves(canvas, leaves, point, is_frosted ? crown.style->frosting : crown.ramp,
                         max_int(light, -1) - (light == -2 && i % 2));
            if (light >= 0 && rng_chance(&canvas->rng, 0.12f))
                press_leaves(canvas, canvas_own_stamp(canvas, crown.style->fruit), point, RAMP_NONE,
                             0);
        }
    }
}

// It droops, swells and tapers, and is notched into leaflets.
static void paint_frond(Canvas *canvas, Crown crown, Vec2 way) {
    float length = crown.radius + 5;
    int lit = way.x + way.y < 0.5f;
    Box box = box_around(crown.centre, vec2(length, length), TILE / 2);
    for (int y = box.top; y < box.bottom; y++) {
        for (int x = box.left; x < box.right; x++) {
            Vec2 offset = offset_from(crown.centre, x, y);
            offset.y -= offset.x * offset.x / (length * 3.5f);
            float along = vec2_dot(offset, way);
            float aside = vec2_dot(offset, vec2(-way.y, way.x));
            bool is_notch = (int)(along - fabsf(aside) + TILE) % 3 == 0;
            float inset =
                sine(along / length * PI) * (is_notch ? 2.4f : 3.8f) + 0.6f - fabsf(aside);
            if (along < 0 || along > length || inset < 0)
                continue;
            int shade = fabsf(aside) < 0.6f ? LIGHT : DIM + (aside * way.x < 0);
            canvas_at(canvas, x, y)->canopy =
                colour_of(crown.ramp, inset < 1 ? DARKEST + lit : shade + lit);
        }
    }
}

static void paint_palm(Canvas *canvas, Crown crown) {
    // Every second frond first, so that they interleave.
    for (int i = 0; i < FROND_COUNT; i++)
        paint_frond(canvas, crown,
                    vec2_from_angle(TAU * (float)(i * 2) / FROND_COUNT + crown.centre.x));
    press_leaves(canvas, canvas_own_stamp(canvas, crown.style->fruit), crown.centre, RAMP_NONE, 0);
}

// Large and small groves alternate, so that no screen is hemmed in by four large ones.
static void grow_grove(Canvas *canvas, int screen) {
    bool is_large = (screen + screen / WORLD_SIDE) % 2 == 0;
    float spread = rng_between(&canvas->rng, 0, 0.25f) + (is_large ? 0.75f : 0.3f);
    const Style *style = &STYLES[canvas_under(canvas, screen_origin(screen))->land];
    Ramp ramp = style->crowns[rng_int(&canvas->rng, 0, STYLE_CHOICES - 1)];
    for (int i = 0; i < COUNT_OF(GROVE); i++) {
        Crown crown = {vec2_advance(screen_origin(screen), GROVE[i], spread), .style = style};
        crown.centre.x += rng_between(&canvas->rng, -3, 3);
        crown.radius = rng_between(&canvas->rng, 11, 16);
        crown.ramp = rng_chance(&canvas->rng, 0.7f) ? ramp : style->crowns[0];
        if (style->leaves && (is_large || i % 4 != 1))
            paint_leafy(canvas, crown);
        else if (!style->leaves && i % (is_large ? 2 : 3) == 1)
            paint_palm(canvas, crown);
    }
}

static bool is_overhung(const Canvas *canvas, int x, int y) {
    return canvas_at(canvas, x, y)->canopy.ramp != RAMP_NONE;
}

void trees_grow(Canvas *canvas) {
    for (int screen = 0; screen < SCREEN_COUNT; screen++)
        grow_grove(canvas, screen);
    for (int y = 0; y < WORLD_HEIGHT; y++) {
        for (int x = 0; x < WORLD_WIDTH; x++) {
            Pixel *pixel = canvas_at(canvas, x, y);
            if (is_overhung(canvas, x - 5, y - 7) || is_overhung(canvas, x - 2, y - 3))
                pixel->ground = colour_darker(pixel->ground);
        }
    }
}
