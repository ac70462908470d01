#include "terrain.h"

#include "style.h"

// In pixels.
enum {
    ROAD_RADIUS = 9,
    STREAM_RADIUS = 11,
    BANK_WIDTH = 4,
    SHALLOWS_WIDTH = 3,
    MEANDER = 8,
    MARGIN = 8
};

// Reading the noise this far away gives another that is unrelated.
enum { ELSEWHERE = 555 };

typedef void Lay(Pixel *pixel, float depth);

// How far a border strays from the screens' edge.
static int stray(const Pixel *pixel) {
    const float *noise = pixel->noise;
    return (int)(noise[NOISE_VAST] * 110 + noise[NOISE_BROAD] * 50 + noise[NOISE_FINE] * 12);
}

void terrain_lay_lands(Canvas *canvas, const WorldMap *map) {
    for (int y = 0; y < WORLD_HEIGHT; y++) {
        for (int x = 0; x < WORLD_WIDTH; x++) {
            int rough_y = y + blade(x, y);
            int across = x + stray(canvas_at(canvas, x, rough_y));
            int down = rough_y + stray(canvas_at(canvas, x + ELSEWHERE, rough_y)) * 2 / 3;
            int column = wrap_int(across, WORLD_WIDTH) / SCREEN_WIDTH;
            int row = wrap_int(down, WORLD_HEIGHT) / SCREEN_HEIGHT;
            canvas_at(canvas, x, y)->land = map->screens[row * WORLD_SIDE + column].land;
        }
    }
}

static void lay_ellipse(Canvas *canvas, Vec2 centre, Vec2 radii, float roughness, Lay *lay) {
    Box box = box_around(centre, radii, MARGIN + (int)roughness);
    for (int y = box.top; y < box.bottom; y++) {
        for (int x = box.left; x < box.right; x++) {
            Pixel *pixel = canvas_at(canvas, x, y);
            float depth = (1 - ellipse_reach(offset_from(centre, x, y), radii)) * radii.y;
            lay(pixel,
                depth + pixel->noise[NOISE_BROAD] * roughness + pixel->noise[NOISE_FINE] * 3);
        }
    }
}

static void lay_areas(Canvas *canvas, const Feature *areas, Lay *lay) {
    for (int i = 0; i < areas->count; i++)
        lay_ellipse(canvas, areas->points[i], areas->radii[i], areas->radii[i].y / 3, lay);
}

static void lay_route(Canvas *canvas, const Feature *route, float radius, Lay *lay) {
    // Discs overlap so much that every few steps will do.
    for (int step = 0; step < route_steps(route); step += 5) {
        Vec2 point = route_point(route, step);
        point = vec2_advance(point, vec2(MEANDER, MEANDER),
                             canvas_under(canvas, point)->noise[NOISE_BROAD]);
        lay_ellipse(canvas, point, vec2(radius, radius), 3, lay);
    }
}

static void lay_grass(Pixel *pixel, float depth) {
    if (depth + pixel->noise[NOISE_FINE] * 6 > 0)
        pixel->land = LAND_MEADOW;
}

static void lay_dirt(Pixel *pixel, float depth) {
    pixel->road = max_float(pixel->road, depth);
}

static void lay_water(Pixel *pixel, float depth) {
    pixel->water = max_float(pixel->water, depth);
}

void terrain_lay_lawn(Canvas *canvas, const Feature *areas) {
    lay_areas(canvas, areas, lay_grass);
}

void terrain_lay_clearing(Canvas *canvas, const Feature *areas) {
    lay_areas(canvas, areas, lay_dirt);
}

void terrain_lay_pond(Canvas *canvas, const Feature *areas) {
    lay_areas(canvas, areas, lay_water);
}

void terrain_lay_road(Canvas *canvas, const Feature *route) {
    lay_route(canvas, route, ROAD_RADIUS, lay_dirt);
}

void terrain_lay_stream(Canvas *canvas, const Feature *route) {
    lay_route(canvas, route, STREAM_RADIUS, lay_water);
}

// Patches of light gather in the middle of each screen, and shade in its corners.
static Shade patch_shade(const Canvas *canvas, int x, int y) {
    const float *noise = canvas_at(canvas, x, y)->noise;
    float patch = noise[NOISE_BROAD] * 1.3f + noise[NOISE_FINE] * 0.35f;
    float across = (float)(x % SCREEN_WIDTH) / SCREEN_WIDTH - 0.5f;
    float down = (float)wrap_int(y, SCREEN_HEIGHT) / SCREEN_HEIGHT - 0.5f;
    float gloom = (across * across + down * down) * 2.9f;
    if (fabsf(across * down) * 6 + patch * 0.5f > 0.85f)
        return DIM;
    return patch - gloom * 0.5f > -0.17f ? LIGHT : PLAIN;
}

// Pixel (x, y) as seen through the blades of grass, if there are any.
static int ragged_y(const Style *style, int x, int y) {
    return style->is_grassy ? y + blade(x, y) : y;
}

static bool is_bare(const Canvas *canvas, const Style *style, int x, int y) {
    const Pixel *pixel = canvas_at(canvas, x, ragged_y(style, x, y));
    return pixel->road > 0 || pixel->water > -BANK_WIDTH;
}

static Shade turf_shade(const Canvas *canvas, const Style *style, int x, int y) {
    Land land = canvas_at(canvas, x, y)->land;
    if (is_bare(canvas, style, x, y + 1) || canvas_at(canvas, x, y + 1)->land != land)
        return DIM;
    if (is_bare(canvas, style, x, y - 1) || canvas_at(canvas, x, y - 1)->land != land)
        return LIGHT;
    Shade shade = patch_shade(canvas, x, ragged_y(style, x, y));
    if (style->is_grassy)
        return shade;

    // A drift has a bright crest and a shadow in its lee.
    Shade above = patch_shade(canvas, x, y - 1);
    if (shade == LIGHT)
        return above == PLAIN && grain(x / 3, y) < 0.7f ? LIGHTEST : LIGHT;
    return above == LIGHT ? DIM : shade;
}

// The middle is worn pale. Reading the noise at twice the height squashes it into streaks.
static Shade road_shade(const Canvas *canvas, const Style *style, int x, int y) {
    const Pixel *pixel = canvas_at(canvas, x, y);
    if (!is_bare(canvas, style, x, y - 1) || pixel->water > -1.5f)
        return DIM;
    Shade shade =
        pixel->road + canvas_at(canvas, x, y * 2)->noise[NOISE_FINE] * 6 > 3.4f ? LIGHT : PLAIN;
    float speck = grain((x + y) / 2, y);
    if (speck < 0.015f)
        return shade - 1;
    return speck > 0.99f ? shade + 1 : shade;
}

// The north bank casts a shadow, and the water ripples most where a road fords it.
static Shade water_shade(const Canvas *canvas, int x, int y) {
    const Pixel *pixel = canvas_at(canvas, x, y);
    if (canvas_at(canvas, x, y - 2)->water <= 0)
        return DARK;
    if (canvas_at(canvas, x, y - 3)->water <= 0)
        return LIGHTEST;
    float ripple = grain((x + y * 3) / 5, y);
    if (pixel->water < SHALLOWS_WIDTH || ripple < (pixel->road > 0 && y % 2 ? 0.6f : 0.025f))
        return LIGHT;
    if (ripple > 0.994f)
        return LIGHTEST;
    return pixel->water + (float)(y % 2) * 2 + pixel->noise[NOISE_FINE] * 6 > 19 ? DIM : PLAIN;
}

void terrain_paint(Canvas *canvas) {
    for (int y = 0; y < WORLD_HEIGHT; y++) {
        for (int x = 0; x < WORLD_WIDTH; x++) {
            Pixel *pixel = canvas_at(canvas, x, y);
            const Style *style = &STYLES[pixel->land];
            if (pixel->water > 0) {
                pixel->cover = COVER_WATER;
                pixel->ground = colour_of(style->water, (int)water_shade(canvas, x, y));
            } else if (is_bare(canvas, style, x, y)) {
                pixel->cover = COVER_ROAD;
                pixel->ground = colour_of(style->road, (int)road_shade(canvas, style, x, y));
            } else {
                pixel->ground = colour_of(style->turf, (int)turf_shade(canvas, style, x, y));
            }
        }
    }
}
