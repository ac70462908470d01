#include "plants.h"

#include "style.h"

// Attempts on each screen, of which many find no room.
enum { THICKET_TRIES = 20, WATERSIDE_TRIES = 260, LITTER_TRIES = 380 };

enum { GAP = 3, OPEN_WATER = 6 }; // pixels
enum { ELBOW_ROOM = 40 };         // square pixels, so that small flowers do not crowd a bed

#define BED_FULLNESS 3.3f

static Box stamp_box(const Stamp *stamp, Vec2 centre) {
    int left = round_to_int(centre.x) - stamp->width / 2;
    int top = round_to_int(centre.y) - stamp->height / 2;
    return (Box){left, left + stamp->width, top, top + stamp->height};
}

// `lightening` suits a stamp that was drawn for plain turf to a light or a dark patch.
static void press(Canvas *canvas, const Stamp *stamp, Vec2 centre, int lightening) {
    Ramp turf = STYLES[canvas_under(canvas, centre)->land].turf;
    Box box = stamp_box(stamp, centre);
    const Colour *colour = stamp->colours;
    for (int y = box.top; y < box.bottom; y++) {
        for (int x = box.left; x < box.right; x++, colour++) {
            if (colour->ramp == RAMP_NONE)
                continue;
            Pixel *pixel = canvas_at(canvas, x, y);
            pixel->ground =
                colour->ramp == RAMP_GRASS ? colour_of(turf, colour->shade + lightening) : *colour;
            pixel->cover = COVER_TAKEN;
        }
    }
}

// A plant's top may overlap what is behind it.
static bool has_room(const Canvas *canvas, const Stamp *stamp, Vec2 centre, Cover cover) {
    Box box = stamp_box(stamp, centre);
    for (int y = box.top + stamp->height / 3; y < box.bottom; y++) {
        for (int x = box.left; x < box.right; x++) {
            if (canvas_at(canvas, x, y)->cover != cover)
                return false;
        }
    }
    return true;
}

static void sow(Canvas *canvas, const Stamp *stamp, Vec2 centre, Cover cover) {
    if (has_room(canvas, stamp, centre, cover))
        press(canvas, stamp, centre, 0);
}

void plants_put(Canvas *canvas, const Feature *points) {
    for (int i = 0; i < points->count; i++)
        press(canvas, points->stamp, points->points[i], 0);
}

void plants_trail(Canvas *canvas, const Feature *route) {
    Vec2 last = {INFINITY, INFINITY};
    for (int step = 0; step < route_steps(route); step++) {
        Vec2 point = route_point(route, step);
        if (vec2_distance(point, last) < (float)(route->stamp->width + GAP))
            continue;
        press(canvas, route->stamp, point, 0);
        last = point;
    }
}

void plants_ring(Canvas *canvas, const Feature *areas) {
    for (int i = 0; i < areas->count; i++) {
        Vec2 radii = areas->radii[i];
        int count = (int)(PI * (radii.x + radii.y)) / (areas->stamp->width + GAP);
        for (int place = 0; place < count; place++) {
            Vec2 way = vec2_from_angle(TAU * (float)place / (float)count);
            Vec2 offset = vec2(way.x * radii.x, way.y * radii.y);
            press(canvas, areas->stamp, vec2_add(areas->points[i], offset), 0);
        }
    }
}

void plants_rows(Canvas *canvas, const Feature *areas) {
    const Stamp *stamp = areas->stamp;
    for (int i = 0; i < areas->count; i++) {
        Box box = box_around(areas->points[i], areas->radii[i], -GAP);
        for (int y = box.top; y <= box.bottom; y += stamp->height + GAP) {
            for (int x = box.left + GAP; x <= box.right; x += stamp->width) {
                if (rng_chance(&canvas->rng, 0.92f))
                    press(canvas, stamp, vec2((float)x, (float)y + grain(x, y)), 0);
            }
        }
    }
}

// It thins out towards the rim, and goes from back to front so that plants overlap rightly.
static void sow_bed(Canvas *canvas, const Stamp *stamp, Vec2 centre, Vec2 radii) {
    float density = BED_FULLNESS / (float)(stamp->width * stamp->height + ELBOW_ROOM);
    Box box = box_around(centre, radii, TILE / 2);
    for (int y = box.top; y < box.bottom; y++) {
        for (int x = box.left; x < box.right; x++) {
            float reach = ellipse_reach(offset_from(centre, x, y), radii);
            if (rng_chance(&canvas->rng, density * (1.2f - reach)))
                sow(canvas, stamp, vec2((float)x, (float)y), COVER_TURF);
        }
    }
}

void plants_bed(Canvas *canvas, const Feature *areas) {
    for (int i = 0; i < areas->count; i++)
        sow_bed(canvas, areas->stamp, areas->points[i], areas->radii[i]);
}

static Vec2 anywhere(Canvas *canvas, int screen) {
    float x = rng_between(&canvas->rng, 0, SCREEN_WIDTH);
    float y = rng_between(&canvas->rng, 0, SCREEN_HEIGHT);
    return vec2_add(screen_origin(screen), vec2(x, y));
}

static const Stamp *any_of(Canvas *canvas, const char *const *names) {
    return canvas_own_stamp(canvas, names[rng_int(&canvas->rng, 0, STYLE_CHOICES - 1)]);
}

// Thickets keep off the middle of the screen, where most of the fighting is.
static void grow_thicket(Canvas *canvas, int screen) {
    Vec2 half = {SCREEN_WIDTH / 2.0f, SCREEN_HEIGHT / 2.0f};
    Vec2 point = anywhere(canvas, screen);
    if (ellipse_reach(vec2_subtract(point, vec2_add(screen_origin(screen), half)), half) < 0.55f)
        return;
    const Stamp *stamp = any_of(canvas, STYLES[canvas_under(canvas, point)->land].thickets);
    float radius = rng_between(&canvas->rng, 11, 19);
    sow_bed(canvas, stamp, point, vec2(radius, radius * 0.6f));
}

static void grow_by_water(Canvas *canvas, Vec2 point) {
    const Pixel *pixel = canvas_under(canvas, point);
    const Style *style = &STYLES[pixel->land];
    if (pixel->cover == COVER_TAKEN || pixel->road > -GAP || pixel->noise[NOISE_BROAD] < -0.05f)
        return;
    if (pixel->water > OPEN_WATER) {
        bool flowers = style->is_grassy && rng_chance(&canvas->rng, 0.2f);
        sow(canvas, canvas_own_stamp(canvas, flowers ? "lotus" : style->afloat), point,
            COVER_WATER);
    } else if (fabsf(pixel->water + 1) < GAP) {
        press(canvas, canvas_own_stamp(canvas, style->ashore), point, 0);
    }
}

static void drop_litter(Canvas *canvas, Vec2 point) {
    const Pixel *pixel = canvas_under(canvas, point);
    const Stamp *stamp = any_of(canvas, STYLES[pixel->land].litter);
    if (has_room(canvas, stamp, point, COVER_TURF))
        press(canvas, stamp, point, clamp_int(pixel->ground.shade - PLAIN, -1, 1));
    else if (pixel->road > GAP && rng_chance(&canvas->rng, 0.1f))
        sow(canvas, canvas_own_stamp(canvas, "gravel"), point, COVER_ROAD);
}

void plants_grow_wild(Canvas *canvas) {
    for (int screen = 0; screen < SCREEN_COUNT; screen++) {
        for (int i = 0; i < WATERSIDE_TRIES; i++)
            grow_by_water(canvas, anywhere(canvas, screen));
        for (int i = 0; i < THICKET_TRIES; i++)
            grow_thicket(canvas, screen);
        for (int i = 0; i < LITTER_TRIES; i++)
            drop_litter(canvas, anywhere(canvas, screen));
    }
}
