// The storm, and the circle that it will close to.

#include "games/brawl/view/view.h"

static const Colour GLOOM = HEX(0x3a1484);

// One box, in a space so small that its corner can be as round as the circle.
void storm_shade(Gfx *gfx, Rect area, Circle safe, float softness, Colour colour) {
    Vec2 apart = vec2_subtract(safe.centre, rect_centre(area));
    float furthest =
        vec2_length(vec2(fabsf(apart.x) + area.width / 2, fabsf(apart.y) + area.height / 2));
    if (furthest < safe.radius - softness)
        return;
    float width = furthest - safe.radius + 3 * softness;
    float shrink = 0.9f * BOX_LARGEST_CORNER / (safe.radius + width);
    float radius = (safe.radius + width / 2) * shrink;
    Vec2 centre = vec2_scale(vec2_subtract(safe.centre, vec2(area.x, area.y)), shrink);
    gfx_enter(gfx, area, vec2_scale(rect_size(area), shrink));
    gfx_box(gfx, (Box){rect_around(centre, vec2(2 * radius, 2 * radius)), colour, radius, true,
                       width * shrink, .blur = softness * shrink});
    gfx_leave(gfx);
}

enum { TILES_ACROSS = 24, TILES_UP = 4 };

typedef enum { SHADE_NONE, SHADE_EDGE, SHADE_FULL } Shade;

static Shade shade_of(Rect tile, Circle safe, float softness) {
    Vec2 apart = vec2_subtract(safe.centre, rect_centre(tile));
    apart = vec2(fabsf(apart.x), fabsf(apart.y));
    Vec2 nearest =
        vec2(max_float(apart.x - tile.width / 2, 0), max_float(apart.y - tile.height / 2, 0));
    if (vec2_length(nearest) > safe.radius + softness)
        return SHADE_FULL;
    Vec2 furthest = vec2_advance(apart, rect_size(tile), 0.5f);
    return vec2_length(furthest) < safe.radius - softness ? SHADE_NONE : SHADE_EDGE;
}

// The edges fall between pixels, or rounding could leave a bright seam between two tiles.
static Rect tiles_of(Gfx *gfx, Rect area, int row, int first, int end) {
    Rect pixels = gfx_window_area(gfx, area);
    float left = roundf(pixels.x + pixels.width * (float)first / TILES_ACROSS) - pixels.x;
    float right = roundf(pixels.x + pixels.width * (float)end / TILES_ACROSS) - pixels.x;
    float low = roundf(pixels.y + pixels.height * (float)row / TILES_UP) - pixels.y;
    float high = roundf(pixels.y + pixels.height * (float)(row + 1) / TILES_UP) - pixels.y;
    Vec2 corner = rect_point(area, left / pixels.width, 1 - high / pixels.height);
    return (Rect){corner.x, corner.y, area.width * (right - left) / pixels.width,
                  area.height * (high - low) / pixels.height};
}

// The soft edge is dear on a software renderer, so only the tiles that it crosses get it. So is
// each draw call, so like tiles in a row are drawn as one.
static void shade_in_tiles(Gfx *gfx, Rect area, Circle safe, float softness, Colour colour) {
    for (int row = 0; row < TILES_UP; row++) {
        Shade shades[TILES_ACROSS];
        for (int column = 0; column < TILES_ACROSS; column++)
            shades[column] = shade_of(tiles_of(gfx, area, row, column, column + 1), safe, softness);
        for (int first = 0, end = 1; first < TILES_ACROSS; first = end++) {
            while (end < TILES_ACROSS && shades[end] == shades[first])
                end++;
            if (shades[first] == SHADE_NONE)
                continue;
            gfx_enter_clip(gfx, tiles_of(gfx, area, row, first, end));
            if (shades[first] == SHADE_FULL)
                gfx_fill(gfx, area, colour);
            else
                storm_shade(gfx, area, safe, softness, colour);
            gfx_leave(gfx);
        }
    }
}

typedef struct {
    const Sprite *sprite;
    int frames;
    int count; // all the way round
    float turn;
    Vec2 scale;
    Colour tint;
} Wreath;

// Each sprite has its top towards the centre.
static void draw_wreath(Gfx *gfx, Rect seen, Circle circle, Wreath wreath) {
    Rect near = rect_inset(seen, -wreath.sprite->bounds.width * wreath.scale.x / 2 - 20);
    for (int i = 0; i < wreath.count; i++) {
        float angle = wreath.turn + TAU * (float)i / (float)wreath.count;
        Vec2 at = vec2_advance(circle.centre, vec2_from_angle(angle), circle.radius);
        if (rect_contains(near, at))
            sprite_stretch(gfx, wreath.sprite + i % wreath.frames, at, wreath.scale, angle - PI / 2,
                           wreath.tint);
    }
}

// Its pieces show only the middle of the sprite, so that they join.
static void draw_rim(const BrawlView *view, Rect seen, Circle circle) {
    Sprite piece = *paint_find(view, "storm_edge");
    piece.source[0] = piece.source[2] = (uint16_t)((piece.source[0] + piece.source[2]) / 2);
    int count = (int)(TAU * circle.radius / 44) + 24;
    float length = 1.01f * TAU * circle.radius / (float)count;
    draw_wreath(view->desc.gfx, seen, circle,
                (Wreath){&piece, 1, count, 0, vec2(length / piece.bounds.width, 1), WHITE});
}

static void draw_next(const BrawlView *view, Rect seen, Circle circle) {
    int count = (int)(TAU * circle.radius / 56);
    for (int i = 0; i < count; i++) {
        float angle = TAU * (float)i / (float)count;
        Vec2 at = vec2_advance(circle.centre, vec2_from_angle(angle), circle.radius);
        if (!rect_contains(rect_inset(seen, -20), at))
            continue;
        gfx_box(view->desc.gfx,
                (Box){rect_around(at, vec2(12, 34)), VIOLET, 6, true, .angle = angle});
        gfx_box(view->desc.gfx,
                (Box){rect_around(at, vec2(5, 27)), WHITE, 2.5f, true, .angle = angle});
    }
}

static void draw_bolts(const BrawlView *view, const Scene *scene, Rect seen, Circle circle) {
    enum { BOLTS = 14 };
    for (int i = 0; i < BOLTS; i++) {
        double time = scene->seconds * 0.6 + i * 0.37;
        float life = 1 - 2.5f * (float)fmod(time, 1);
        Vec2 at =
            vec2_advance(circle.centre, vec2_from_angle((float)fmod(floor(time) * 2.4 + i, 44)),
                         circle.radius + 110);
        if (life > 0 && rect_contains(seen, at))
            sprite_draw(view->desc.gfx, paint_find(view, "bolt") + i % 2, at, 1.15f, 0,
                        colour_fade(WHITE, 2 * life * scene->comfort.flashes));
    }
}

void storm_draw(const BrawlView *view, const Scene *scene, const Pane *pane) {
    const Storm *storm = &pane->sight->storm;
    const Circle *before =
        pane->sight->round == pane->before->round ? &pane->before->storm.now : &storm->now;
    Circle safe = {vec2_lerp(before->centre, storm->now.centre, scene->blend),
                   lerp(before->radius, storm->now.radius, scene->blend)};
    draw_next(view, pane->seen, storm->next);
    shade_in_tiles(view->desc.gfx, pane->seen, safe, 40, colour_fade(GLOOM, 0.72f));

    // Their number goes by the stage, so that the clouds crowd together as it closes.
    float drift = (float)fmod(scene->seconds * 0.03, (double)TAU);
    int count = (int)(TAU * (storm->from.radius + 150) / 250) + 2;
    for (int layer = 0; layer < 2; layer++) {
        Circle bank = {safe.centre, safe.radius + 84 + 62 * (float)layer};
        draw_wreath(view->desc.gfx, pane->seen, bank,
                    (Wreath){paint_find(view, "cloud"), 3, count, layer == 0 ? drift : 0.1f - drift,
                             vec2(1.25f, 1.1f),
                             colour_fade(colour_mix(WHITE, GLOOM, 0.4f * (float)layer), 0.85f)});
    }
    draw_rim(view, pane->seen, safe);
    draw_bolts(view, scene, pane->seen, safe);
}
