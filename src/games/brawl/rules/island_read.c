// The map file, which docs/brawl.md describes.

#include "games/brawl/rules/island.h"

#include <string.h>

enum { ROUNDINGS = 2, MAX_CORNERS = 128, MARGIN = 512 };

typedef enum { LINE_COAST = SPOT_KIND_COUNT, LINE_AREA, LINE_KIND, LINE_PROP } LineType;

static const char *const LINE_NAMES[] = {"start", "yard", "shrine", "vent", "eye",
                                         "coast", "area", "kind",   "prop"};
static const char *const ROLE_NAMES[] = {"plain", "solid", "cover"};
static const char *const AREA_NAMES[] = {"water",  "cliff", "forest", "desert", "snow",
                                         "basalt", "trail", "paving", "ice",    "lava"};

typedef struct {
    IslandPlan *plan;
    Lines lines;
    Text rest; // of the line
    Error *error;
} Reading;

static bool read_number(Reading *reading, Text text, NumberRule rule, float *value) {
    double number;
    if (!text_to_number(text, rule, reading->lines.place, &number, reading->error))
        return false;
    *value = (float)number;
    return true;
}

static bool read_choice(Reading *reading, const char *what, const char *const *names, int count,
                        int *choice) {
    return text_to_choice(text_next_word(&reading->rest), what, names, count, reading->lines.place,
                          choice, reading->error);
}

static bool read_point(Reading *reading, Vec2 *point) {
    Text x = text_next_word(&reading->rest);
    Text y = text_next_word(&reading->rest);
    return read_number(reading, x, (NumberRule){"x", -MARGIN, ISLAND_WIDTH + MARGIN, true},
                       &point->x) &&
           read_number(reading, y, (NumberRule){"y", -MARGIN, ISLAND_HEIGHT + MARGIN, true},
                       &point->y);
}

// A line that starts with a number carries on the one before.
static bool has_more(Reading *reading) {
    Lines ahead = reading->lines;
    Text next;
    if (text_trim(reading->rest).length == 0 && lines_next(&ahead, &next) && next.start[0] <= '9') {
        reading->lines = ahead;
        reading->rest = next;
    }
    return text_trim(reading->rest).length > 0;
}

static bool has_room(Reading *reading, int count, int most, const char *what) {
    return count < most ||
           fail_at(reading->error, reading->lines.place, "more than %d %s", most, what);
}

// Cuts off every corner, which doubles the points.
static int round_off(Vec2 *points, int count) {
    Vec2 next = points[0];
    for (int i = count - 1; i >= 0; i--) {
        Vec2 corner = points[i];
        points[i + i] = vec2_lerp(corner, next, 0.25f);
        points[i + i + 1] = vec2_lerp(corner, next, 0.75f);
        next = corner;
    }
    return 2 * count;
}

static bool read_outline(Reading *reading, Ground ground) {
    IslandPlan *plan = reading->plan;
    Vec2 *points = plan->points + plan->point_count;
    int most = min_int(MAX_CORNERS, (MAX_POINTS - plan->point_count) >> ROUNDINGS);
    int count = 0;
    for (; has_more(reading); count++) {
        if (!has_room(reading, count, most, "corners") || !read_point(reading, &points[count]))
            return false;
    }
    if (count < 3)
        return fail_at(reading->error, reading->lines.place, "an outline needs three corners");
    if (!has_room(reading, plan->outline_count, MAX_OUTLINES, "outlines"))
        return false;
    for (int i = 0; i < ROUNDINGS; i++)
        count = round_off(points, count);
    plan->outlines[plan->outline_count++] = (Outline){ground, plan->point_count, count};
    plan->point_count += count;
    return true;
}

// Sprites are named in lower case.
static bool read_name(Reading *reading, PropKind *kind) {
    Text name = text_next_word(&reading->rest);
    if (name.length >= sizeof kind->name)
        return fail_at(reading->error, reading->lines.place, "the name '%.*s' is too long",
                       TEXT_QUOTE(name));
    for (const PropKind *earlier = reading->plan->kinds; earlier < kind; earlier++) {
        if (text_is(name, earlier->name))
            return fail_at(reading->error, reading->lines.place, "there is already a kind '%s'",
                           earlier->name);
    }
    text_copy(kind->name, sizeof kind->name, name);
    for (char *letter = kind->name; *letter; letter++) {
        if (*letter >= 'A' && *letter <= 'Z')
            *letter = (char)(*letter - 'A' + 'a');
    }
    return true;
}

static bool read_kind(Reading *reading) {
    IslandPlan *plan = reading->plan;
    if (!has_room(reading, plan->kind_count, MAX_PROP_KINDS, "kinds"))
        return false;
    PropKind *kind = &plan->kinds[plan->kind_count++];
    int role;
    if (!read_name(reading, kind) ||
        !read_choice(reading, "role", ROLE_NAMES, COUNT_OF(ROLE_NAMES), &role))
        return false;
    kind->role = (PropRole)role;
    return read_number(reading, text_trim(reading->rest), (NumberRule){"the radius", 0, 400, true},
                       &kind->radius);
}

static void insert_prop(IslandPlan *plan, Prop prop) {
    int at = plan->prop_count++;
    for (; at > 0 && plan->props[at - 1].position.y > prop.position.y; at--)
        plan->props[at] = plan->props[at - 1];
    plan->props[at] = prop;
}

static bool read_props(Reading *reading) {
    IslandPlan *plan = reading->plan;
    const char *names[MAX_PROP_KINDS];
    for (int i = 0; i < plan->kind_count; i++)
        names[i] = plan->kinds[i].name;
    if (plan->kind_count == 0)
        return fail_at(reading->error, reading->lines.place, "a prop needs a kind line above it");
    Prop prop;
    if (!read_choice(reading, "kind", names, plan->kind_count, &prop.kind))
        return false;
    while (has_more(reading)) {
        if (!has_room(reading, plan->prop_count, MAX_PROPS, "props") ||
            !read_point(reading, &prop.position) ||
            !read_number(reading, text_next_word(&reading->rest),
                         (NumberRule){"the scale", 0.3, 3, false}, &prop.scale))
            return false;
        insert_prop(plan, prop);
    }
    return true;
}

static bool read_spots(Reading *reading, Spots *spots) {
    while (has_more(reading)) {
        if (!has_room(reading, spots->count, MAX_SPOTS, "spots of one kind") ||
            !read_point(reading, &spots->at[spots->count++]))
            return false;
    }
    return true;
}

static bool read_line(Reading *reading) {
    int type;
    int area;
    if (!read_choice(reading, "line", LINE_NAMES, COUNT_OF(LINE_NAMES), &type))
        return false;
    switch (type) {
    case LINE_COAST:
        return read_outline(reading, GROUND_SEA);
    case LINE_AREA:
        return read_choice(reading, "ground", AREA_NAMES, COUNT_OF(AREA_NAMES), &area) &&
               read_outline(reading, (Ground)(GROUND_WATER + area));
    case LINE_KIND:
        return read_kind(reading);
    case LINE_PROP:
        return read_props(reading);
    default:
        return read_spots(reading, &reading->plan->spots[type]);
    }
}

bool island_read(IslandPlan *plan, Bytes file, const char *source, Error *error) {
    Reading reading = {plan, .error = error};
    memset(plan, 0, sizeof *plan);
    if (!lines_open(&reading.lines, file, source, error))
        return false;
    while (lines_next(&reading.lines, &reading.rest)) {
        if (!read_line(&reading))
            return false;
    }
    const Spots *spots = plan->spots;
    return (spots[SPOT_START].count == START_COUNT && spots[SPOT_YARD].count == 1 &&
            spots[SPOT_SHRINE].count > 0 && spots[SPOT_EYE].count > 0) ||
           fail_at(error, ((Place){source, 0}),
                   "an island needs four starts, one yard, a shrine and an eye");
}
