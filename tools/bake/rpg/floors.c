#include "floors.h"

#include "style.h"

// In pixels.
enum {
    SLAB_WIDTH = 13,
    SLAB_HEIGHT = 12,
    COBBLE_SIZE = 8,
    PLATE_SIZE = 14,
    FLOE_SIZE = 34,
    FURROW_WIDTH = 6,
    PLANK_WIDTH = 5,
    BOARDWALK_RADIUS = 11,
    MARGIN = 26,
};

// A pixel, as a pattern sees it.
typedef struct {
    int x, y;
    Vec2 offset, radii; // from the centre of the nearest area, and of that area
    float reach;        // 1 on the area's rim, which wanders
    bool is_wet;
    const float *noise;
    const Style *style;
} Spot;

// One of the irregular plates into which the plane is cracked.
typedef struct {
    float lot;   // its own random number
    float inset; // from its edge, in pixels
    Vec2 offset; // from its middle
} Plate;

// Returns CLEAR to leave the ground as it is.
typedef Colour Pattern(Spot spot);

// Each cell of a grid has one plate's middle, so the nearest is in the nine cells around.
static Plate plate_at(Spot spot, int size) {
    int height = size * 3 / 4;
    Plate plate = {0};
    float nearest = INFINITY;
    float second = INFINITY;
    for (int i = 0; i < 9; i++) {
        int column = spot.x / size + i % 3 - 1;
        int row = spot.y / height + i / 3 - 1;
        Vec2 middle = vec2(((float)column + grain(column, row) * 0.7f) * (float)size,
                           ((float)row + grain(row, -column) * 0.7f) * (float)height);
        Vec2 offset = offset_from(middle, spot.x, spot.y);
        float distance = ellipse_reach(offset, vec2(1, 0.75f));
        second = min_float(second, max_float(distance, nearest));
        if (distance < nearest) {
            nearest = distance;
            plate = (Plate){.lot = grain(-column, -row), .offset = offset};
        }
    }
    plate.inset = (second - nearest) / 2;
    return plate;
}

// Judged at its middle, so that a plate is wholly in or out.
static float plate_reach(Spot spot, Plate plate) {
    return ellipse_reach(vec2_subtract(spot.offset, plate.offset), spot.radii);
}

static bool is_lit(Plate plate) {
    return plate.inset < 1.5f && plate.offset.x / 2 + plate.offset.y < -1;
}

// A crack, a carved curl or nothing, by the slab's lot.
static bool is_marked(int across, int down, float lot) {
    static const char CURL[][6] = {"#####", "#...#", "#.#.#", "#.###"};
    if (lot < 0.35f)
        return down < 4 + (int)(lot * 14) &&
               across == 3 + (int)(lot * 12 + grain(down / 2, (int)(lot * 999)) * 2.5f);
    return lot > 0.8f && across >= 4 && across < 9 && down >= 4 && down < 8 &&
           CURL[down - 4][across - 4] == '#';
}

// Slabs thin out towards the rim, where they are chipped and the ground shows through.
static Colour plaza(Spot spot) {
    int across = spot.x % SLAB_WIDTH;
    int down = spot.y % SLAB_HEIGHT;
    int column = spot.x / SLAB_WIDTH;
    int row = spot.y / SLAB_HEIGHT;
    Vec2 in_slab = offset_from(vec2(SLAB_WIDTH / 2.0f, SLAB_HEIGHT / 2.0f), across, down);
    Vec2 middle = vec2_subtract(spot.offset, in_slab);
    float squarish = powf(middle.x / spot.radii.x, 4) + powf(middle.y / spot.radii.y, 4);
    float lot = grain(column, row);
    bool is_missing = squarish > (lot < 0.2f ? 2.2f : 0.5f + lot * 0.7f);
    bool is_chipped = squarish > 0.5f && across + SLAB_HEIGHT - down < 5;
    float weeds = spot.noise[NOISE_FINE] + (float)blade(spot.x, spot.y) * 0.05f;
    if (is_missing || is_chipped || weeds + spot.reach * spot.reach * 0.3f > 0.62f)
        return CLEAR;

    bool is_rim_x = across == 0 || across == SLAB_WIDTH - 2;
    bool is_rim_y = down == 0 || down == SLAB_HEIGHT - 2;
    if (across == SLAB_WIDTH - 1 || down == SLAB_HEIGHT - 1 || (is_rim_x && is_rim_y))
        return colour_of(spot.style->paving, PLAIN);
    if (across == 0 || down == 0)
        return colour_of(spot.style->trim, LIGHTEST);
    Ramp ramp =
        (column + row) % 2 && grain(row, column) < 0.6f ? spot.style->trim : spot.style->paving;
    return colour_of(ramp, is_marked(across, down, grain(column, -row)) ? PLAIN : LIGHT);
}

static Colour cobbles(Spot spot) {
    Plate plate = plate_at(spot, COBBLE_SIZE);
    float reach = plate_reach(spot, plate);
    if (spot.is_wet || reach > 0.8f + plate.lot * plate.lot * 0.4f ||
        (reach > 0.75f && plate.inset < 0.5f))
        return CLEAR;
    if (plate.inset < 0.5f)
        return colour_of(spot.style->paving, DIM);
    Ramp ramp = plate.lot < 0.15f ? spot.style->trim : spot.style->paving;
    return colour_of(ramp, is_lit(plate) || plate.lot > 0.7f ? LIGHT : PLAIN);
}

static Colour ice(Spot spot) {
    float depth = (1 - spot.reach) * spot.radii.y;
    if (depth < 0)
        return CLEAR;
    if (depth < 1.5f)
        return colour_of(RAMP_SNOW, spot.offset.y < 0 ? DIM : LIGHTEST);
    if (depth < 3.5f && spot.offset.y < 0)
        return colour_of(RAMP_ICE, depth < 2.5f ? DIM : PLAIN);
    Plate plate = plate_at(spot, FLOE_SIZE);
    if (plate.inset < 0.5f && spot.noise[NOISE_BROAD] > -0.2f)
        return colour_of(RAMP_ICE, LIGHTEST);
    bool is_gleam = grain((spot.x + spot.y) / 2, 0) < 0.2f && spot.noise[NOISE_FINE] > 0.15f;
    bool is_deep = spot.reach + (float)(spot.y % 2) * 0.08f < 0.6f;
    return colour_of(RAMP_ICE, LIGHT - is_deep + is_gleam);
}

static Colour lava(Spot spot) {
    Plate plate = plate_at(spot, PLATE_SIZE);
    if (plate_reach(spot, plate) > 1)
        return CLEAR;
    if (plate.inset < 0.6f) {
        float heat = 1.1f - spot.reach + spot.noise[NOISE_FINE] * 0.9f;
        return colour_of(RAMP_RUST, min_int(DARK + (int)(heat * 3), LIGHT));
    }
    if (is_lit(plate))
        return colour_of(RAMP_BASALT, LIGHT);
    return colour_of(RAMP_BASALT, plate.inset < 1.3f || plate.lot < 0.25f ? DIM : PLAIN);
}

static Colour mud(Spot spot) {
    Plate plate = plate_at(spot, PLATE_SIZE);
    if (spot.is_wet || plate_reach(spot, plate) > 0.85f + plate.lot * 0.25f)
        return CLEAR;
    if (plate.inset < 0.6f)
        return colour_of(spot.style->road, spot.reach < 0.7f ? DIM : PLAIN);
    return colour_of(spot.style->road, is_lit(plate) ? LIGHTEST : LIGHT);
}

static Colour field(Spot spot) {
    static const Shade FURROW[FURROW_WIDTH] = {PLAIN, PLAIN, DIM, DIM, DARK, DIM};
    float inset =
        min_float(spot.radii.x - fabsf(spot.offset.x), spot.radii.y - fabsf(spot.offset.y));
    if (inset + spot.noise[NOISE_FINE] * 3 + (float)blade(spot.x, spot.y) / 2 < 0)
        return CLEAR;
    int clod = grain(spot.x / 2, spot.y) < 0.15f;
    return colour_of(RAMP_LOAM, (int)FURROW[(spot.y + clod) % FURROW_WIDTH]);
}

// Planks lie across the way, and no two are quite the same length.
static Colour planks(Spot spot) {
    bool runs_east = spot.radii.x > spot.radii.y;
    int along = runs_east ? spot.x : spot.y;
    float lot = grain(along / PLANK_WIDTH, 0);
    Vec2 inset = vec2(spot.radii.x - fabsf(spot.offset.x), spot.radii.y - fabsf(spot.offset.y));
    int from_end = (int)floorf((runs_east ? inset.y : inset.x) - lot * 2);
    if (inset.x < 0 || inset.y < 0 || from_end < 0)
        return CLEAR;
    int line = along % PLANK_WIDTH;
    if (line == PLANK_WIDTH - 1 || (line == 2 && from_end == 2))
        return colour_of(RAMP_LOAM, line == 2 ? DARK : DIM);
    if (from_end == 0)
        return colour_of(RAMP_LOAM, DIM);
    bool is_worn = grain(along, (runs_east ? spot.y : spot.x) / 4) < 0.12f;
    return colour_of(lot < 0.3f ? RAMP_CLAY : RAMP_LOAM, line == 0 ? LIGHT : PLAIN + is_worn);
}

static Spot spot_at(const Canvas *canvas, const Feature *areas, int x, int y) {
    Spot spot = {
        .x = wrap_int(x, WORLD_WIDTH),
        .y = wrap_int(y, WORLD_HEIGHT),
        .reach = INFINITY,
        .is_wet = canvas_at(canvas, x, y)->water > -1,
        .noise = canvas_at(canvas, x, y)->noise,
        .style = &STYLES[canvas_under(canvas, areas->points[0])->land],
    };
    for (int i = 0; i < areas->count; i++) {
        Vec2 offset = offset_from(areas->points[i], x, y);
        float reach = ellipse_reach(offset, areas->radii[i]);
        if (reach < spot.reach) {
            spot.offset = offset;
            spot.radii = areas->radii[i];
            spot.reach = reach;
        }
    }
    spot.reach += spot.noise[NOISE_BROAD] * 0.25f + spot.noise[NOISE_FINE] * 0.06f;
    return spot;
}

// A raised floor has a dark lip along its south edge, and a shadow under that.
static void lay(Canvas *canvas, const Feature *areas, Pattern *pattern, bool is_raised) {
    Box box = box_around(areas->points[0], areas->radii[0], MARGIN);
    for (int i = 1; i < areas->count; i++) {
        Box other = box_around(areas->points[i], areas->radii[i], MARGIN);
        box = (Box){min_int(box.left, other.left), max_int(box.right, other.right),
                    min_int(box.top, other.top), max_int(box.bottom, other.bottom)};
    }
    for (int x = box.left; x < box.right; x++) {
        Colour above = CLEAR;
        for (int y = box.top; y < box.bottom; y++) {
            Pixel *pixel = canvas_at(canvas, x, y);
            Colour colour = pattern(spot_at(canvas, areas, x, y));
            if (colour.ramp != RAMP_NONE) {
                pixel->ground = colour;
                pixel->cover = COVER_TAKEN;
            } else if (is_raised && above.ramp != RAMP_NONE) {
                canvas_at(canvas, x, y - 1)->ground = colour_darker(above);
                pixel->ground = colour_darker(pixel->ground);
            }
            above = colour;
        }
    }
}

void floor_plaza(Canvas *canvas, const Feature *areas) {
    lay(canvas, areas, plaza, true);
}

void floor_cobbles(Canvas *canvas, const Feature *areas) {
    lay(canvas, areas, cobbles, true);
}

void floor_ice(Canvas *canvas, const Feature *areas) {
    lay(canvas, areas, ice, false);
}

void floor_lava(Canvas *canvas, const Feature *areas) {
    lay(canvas, areas, lava, true);
}

void floor_mud(Canvas *canvas, const Feature *areas) {
    lay(canvas, areas, mud, false);
}

void floor_field(Canvas *canvas, const Feature *areas) {
    lay(canvas, areas, field, false);
}

void floor_deck(Canvas *canvas, const Feature *areas) {
    lay(canvas, areas, planks, true);
}

void floor_boardwalk(Canvas *canvas, const Feature *route) {
    for (int i = 1; i < route->count; i++) {
        Vec2 half = vec2_scale(vec2_subtract(route->points[i], route->points[i - 1]), 0.5f);
        Feature leg = {
            .count = 1,
            .points = {vec2_add(route->points[i - 1], half)},
            .radii = {{fabsf(half.x) + BOARDWALK_RADIUS, fabsf(half.y) + BOARDWALK_RADIUS}},
        };
        floor_deck(canvas, &leg);
    }
}
