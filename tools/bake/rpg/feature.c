#include "feature.h"

#include <ctype.h>

enum { STEPS_PER_LEG = 160 };

static const NumberRule POSITION = {"a position", 0, SCREEN_COLUMNS, false};
static const NumberRule RADIUS = {"a half width or height", 0.25, SCREEN_COLUMNS, false};

Vec2 screen_origin(int index) {
    int column = index % WORLD_SIDE;
    int row = index / WORLD_SIDE;
    return vec2((float)column * SCREEN_WIDTH, (float)row * SCREEN_HEIGHT);
}

Box box_around(Vec2 centre, Vec2 radii, int margin) {
    return (Box){
        round_to_int(centre.x - radii.x) - margin, round_to_int(centre.x + radii.x) + margin,
        round_to_int(centre.y - radii.y) - margin, round_to_int(centre.y + radii.y) + margin};
}

Vec2 offset_from(Vec2 centre, int x, int y) {
    return vec2((float)x - centre.x, (float)y - centre.y);
}

// Takes a screen's name, such as C4, off `rest` if it starts with one.
static void read_origin(Text *rest, Vec2 *origin) {
    Text after = *rest;
    Text name = text_next_word(&after);
    if (name.length != 2)
        return;
    int column = toupper((uint8_t)name.start[0]) - 'A';
    int row = name.start[1] - '1';
    if (column < 0 || column >= WORLD_SIDE || row < 0 || row >= WORLD_SIDE)
        return;
    *origin = screen_origin(row * WORLD_SIDE + column);
    *rest = after;
}

static bool read_tiles(Text *rest, NumberRule rule, Place place, Vec2 *pixels, Error *error) {
    double x;
    double y;
    if (!text_to_number(text_next_word(rest), rule, place, &x, error) ||
        !text_to_number(text_next_word(rest), rule, place, &y, error))
        return false;
    *pixels = vec2(roundf((float)x * TILE), roundf((float)y * TILE));
    return true;
}

static Vec2 nearest_copy(Vec2 point, Vec2 target) {
    return vec2(target.x + remainderf(point.x - target.x, WORLD_WIDTH),
                target.y + remainderf(point.y - target.y, WORLD_HEIGHT));
}

bool feature_read(Feature *feature, Text rest, bool has_areas, Vec2 origin, Place place,
                  Error *error) {
    for (bool has_more = true; has_more; feature->count++) {
        int i = feature->count;
        if (i == MAX_PLACES)
            return fail_at(error, place, "a line has at most %d places", MAX_PLACES);
        Text item = rest;
        has_more = text_split(rest, ',', &item, &rest);
        read_origin(&item, &origin);
        Vec2 point;
        if (!read_tiles(&item, POSITION, place, &point, error) ||
            (has_areas && !read_tiles(&item, RADIUS, place, &feature->radii[i], error)))
            return false;
        if (item.length > 0)
            return fail_at(error, place, "expected a comma before '%.*s'",
                           TEXT_QUOTE(text_trim(item)));
        point = vec2_add(origin, point);
        feature->points[i] = i > 0 ? nearest_copy(point, feature->points[i - 1]) : point;
    }
    return true;
}

int route_steps(const Feature *route) {
    return (route->count - 1) * STEPS_PER_LEG;
}

// A Catmull-Rom spline: at each point it heads from the point before towards the point after.
Vec2 route_point(const Feature *route, int step) {
    int leg = step / STEPS_PER_LEG;
    float share = (float)(step % STEPS_PER_LEG) / STEPS_PER_LEG;
    Vec2 before = route->points[max_int(leg - 1, 0)];
    Vec2 from = route->points[leg];
    Vec2 to = route->points[leg + 1];
    Vec2 after = route->points[min_int(leg + 2, route->count - 1)];
    Vec2 leaving = vec2_advance(from, vec2_subtract(to, before), share / 2);
    Vec2 arriving = vec2_advance(to, vec2_subtract(from, after), (1 - share) / 2);
    return vec2_lerp(leaving, arriving, share * share * (3 - 2 * share));
}
