// Every edge is first bent through the corners and crossings that lie near it. Edges that nearly
// coincide then do so exactly, and what lies on either side of each can be asked without doubt.

#include "games/dungeon/map/shapes.h"

enum { MAX_POINTS = 2 * MAX_SHAPE_EDGES, MAX_STOPS = 6 * MAX_SHAPE_EDGES, NO_PATCH = -1 };

// Points are listed by strips of x, a metre wide.
enum { STRIP_COUNT = 1024 };

// Points nearer than this are one point, and an edge passes through any that is as near.
static const float TOLERANCE = 0.002f;

// How far beside an edge its two sides are looked at.
static const double PROBE = 1e-7;

// Any riser up to this height is a dressed step.
static const float TALLEST_STEP = 0.8f;

typedef struct {
    Vec2 from, to; // with its patch on the right
    int patch;
    int first_stop, stop_count;
} Edge;

typedef struct {
    Map *map;
    const Patch *patches;
    int patch_count;
    Rect bounds[MAX_SHAPES]; // with a margin
    int first_edges[MAX_SHAPES + 1];
    int edge_count, point_count, stop_count;
    Edge edges[MAX_SHAPE_EDGES];
    Vec2 points[MAX_POINTS];
    int latest[STRIP_COUNT], earlier[MAX_POINTS]; // in a strip, counting from 1
    Vec2 stops[MAX_STOPS];                        // the points on each edge, in order
} Drawing;

float outline_turning(const Outline *outline) {
    float sum = 0;
    for (int i = 1; i + 1 < outline->count; i++)
        sum += vec2_cross(vec2_subtract(outline->corners[i], outline->corners[0]),
                          vec2_subtract(outline->corners[i + 1], outline->corners[0]));
    return sum;
}

static bool patch_contains(const Drawing *drawing, int patch, double x, double y) {
    bool inside = false;
    for (int i = drawing->first_edges[patch]; i < drawing->first_edges[patch + 1]; i++) {
        const Vec2 *stops = drawing->stops + drawing->edges[i].first_stop;
        for (const Vec2 *a = stops, *b = a + 1; b < stops + drawing->edges[i].stop_count;
             a++, b++) {
            if (((double)a->y > y) == ((double)b->y > y))
                continue;
            double share = (y - (double)a->y) / ((double)b->y - (double)a->y);
            inside ^= x < (double)a->x + share * ((double)b->x - (double)a->x);
        }
    }
    return inside;
}

// The last patch that covers the point just to the right of a stretch's middle.
static int patch_beside(const Drawing *drawing, Vec2 from, Vec2 to) {
    Vec2 right = vec2_right(vec2_towards(from, to));
    double x = ((double)from.x + (double)to.x) / 2 + PROBE * (double)right.x;
    double y = ((double)from.y + (double)to.y) / 2 + PROBE * (double)right.y;
    int patch = drawing->patch_count - 1;
    while (patch != NO_PATCH && !(rect_contains(drawing->bounds[patch], vec2((float)x, (float)y)) &&
                                  patch_contains(drawing, patch, x, y)))
        patch--;
    return patch;
}

static int strip_of(float x) {
    return clamp_int((int)(x + STRIP_COUNT / 2.0f), 0, STRIP_COUNT - 1);
}

static bool add_point(Drawing *drawing, Vec2 point) {
    for (int strip = strip_of(point.x - TOLERANCE); strip <= strip_of(point.x + TOLERANCE);
         strip++) {
        for (int i = drawing->latest[strip]; i > 0; i = drawing->earlier[i - 1]) {
            Vec2 apart = vec2_subtract(drawing->points[i - 1], point);
            if (vec2_dot(apart, apart) < TOLERANCE * TOLERANCE)
                return true;
        }
    }
    if (drawing->point_count == MAX_POINTS)
        return false;
    drawing->points[drawing->point_count] = point;
    drawing->earlier[drawing->point_count] = drawing->latest[strip_of(point.x)];
    drawing->latest[strip_of(point.x)] = ++drawing->point_count;
    return true;
}

static void add_edges(Drawing *drawing, int patch) {
    const Outline *outline = &drawing->patches[patch].outline;
    bool clockwise = outline_turning(outline) > 0;
    Vec2 least = outline->corners[0];
    Vec2 most = least;
    for (int i = 0; i < outline->count; i++) {
        Vec2 a = outline->corners[i];
        Vec2 b = outline->corners[(i + 1) % outline->count];
        drawing->edges[drawing->edge_count++] =
            (Edge){clockwise ? a : b, clockwise ? b : a, .patch = patch};
        add_point(drawing, a);
        least = vec2(min_float(least.x, a.x), min_float(least.y, a.y));
        most = vec2(max_float(most.x, a.x), max_float(most.y, a.y));
    }
    drawing->first_edges[patch + 1] = drawing->edge_count;
    drawing->bounds[patch] =
        rect_inset((Rect){least.x, least.y, most.x - least.x, most.y - least.y}, -2 * TOLERANCE);
}

// How far to the right of the edge the point is.
static float offset_from(const Edge *edge, Vec2 point) {
    return vec2_cross(vec2_towards(edge->from, edge->to), vec2_subtract(point, edge->from));
}

// A quick test, by their boxes.
static bool is_clear_of(const Edge *edge, Vec2 from, Vec2 to) {
    return max_float(from.x, to.x) < min_float(edge->from.x, edge->to.x) - TOLERANCE ||
           min_float(from.x, to.x) > max_float(edge->from.x, edge->to.x) + TOLERANCE ||
           max_float(from.y, to.y) < min_float(edge->from.y, edge->to.y) - TOLERANCE ||
           min_float(from.y, to.y) > max_float(edge->from.y, edge->to.y) + TOLERANCE;
}

static bool straddles(const Edge *edge, const Edge *other) {
    float from = offset_from(edge, other->from);
    float to = offset_from(edge, other->to);
    return min_float(from, to) < -TOLERANCE && max_float(from, to) > TOLERANCE;
}

static bool cross_patches(Drawing *drawing, int patch, int earlier, int *attempts) {
    const Edge *edges = drawing->edges;
    const int *firsts = drawing->first_edges;
    for (const Edge *a = edges + firsts[patch]; a < edges + firsts[patch + 1]; a++) {
        for (const Edge *b = edges + firsts[earlier]; b < edges + firsts[earlier + 1] && b < a;
             b++) {
            if (is_clear_of(a, b->from, b->to) || !straddles(a, b) || !straddles(b, a))
                continue;
            float before = offset_from(b, a->from);
            Vec2 crossing = vec2_lerp(a->from, a->to, before / (before - offset_from(b, a->to)));
            if (++*attempts > MAX_POINTS || !add_point(drawing, crossing))
                return false;
        }
    }
    return true;
}

static bool add_crossings(Drawing *drawing) {
    int attempts = 0;
    for (int patch = 0; patch < drawing->patch_count; patch++) {
        for (int earlier = 0; earlier <= patch; earlier++) {
            Rect shared = rect_intersect(drawing->bounds[patch], drawing->bounds[earlier]);
            if (shared.width > 0 && shared.height > 0 &&
                !cross_patches(drawing, patch, earlier, &attempts))
                return false;
        }
    }
    return true;
}

static bool add_stop(Drawing *drawing, Edge *edge, Vec2 point) {
    Vec2 along = vec2_subtract(edge->to, edge->from);
    Vec2 *stops = drawing->stops + edge->first_stop;
    if (drawing->stop_count++ == MAX_STOPS)
        return false;
    int at = edge->stop_count++;
    for (; at > 0 && vec2_dot(vec2_subtract(stops[at - 1], point), along) > 0; at--)
        stops[at] = stops[at - 1];
    stops[at] = point;
    return true;
}

static bool find_stops(Drawing *drawing, Edge *edge) {
    int last = strip_of(max_float(edge->from.x, edge->to.x) + TOLERANCE);
    edge->first_stop = drawing->stop_count;
    for (int strip = strip_of(min_float(edge->from.x, edge->to.x) - TOLERANCE); strip <= last;
         strip++) {
        for (int i = drawing->latest[strip]; i > 0; i = drawing->earlier[i - 1]) {
            Vec2 point = drawing->points[i - 1];
            if (!is_clear_of(edge, point, point) &&
                vec2_distance(segment_nearest(edge->from, edge->to, point), point) <= TOLERANCE &&
                !add_stop(drawing, edge, point))
                return false;
        }
    }
    return true;
}

static Material first_of(Material wanted, Material otherwise) {
    return wanted != MATERIAL_NONE ? wanted : otherwise;
}

static Side side_of(const Map *map, const Patch *near, const Patch *far) {
    if (near->sector == NO_SECTOR)
        return (Side){.sector = NO_SECTOR};
    bool is_step =
        far->sector != NO_SECTOR &&
        map->sectors[far->sector].floor - map->sectors[near->sector].floor <= TALLEST_STEP;
    return (Side){near->sector, first_of(far->sides, is_step ? MATERIAL_STEP : near->walls),
                  first_of(far->face, near->walls)};
}

static void add_line(const Drawing *drawing, Vec2 from, Vec2 to, int inner, int outer) {
    static const Patch ROCK = {.sector = NO_SECTOR};
    Map *map = drawing->map;
    const Patch *right = &drawing->patches[inner];
    const Patch *left = outer != NO_PATCH ? &drawing->patches[outer] : &ROCK;
    Side sides[] = {side_of(map, right, left), side_of(map, left, right)};
    if (right->sector != NO_SECTOR)
        map->lines[map->line_count++] = (Line){from, to, .sides = {sides[0], sides[1]}};
    else if (left->sector != NO_SECTOR)
        map->lines[map->line_count++] = (Line){to, from, .sides = {sides[1], sides[0]}};
}

// A border belongs to the later of the two patches that it parts, so each is drawn once.
static void trace_edge(const Drawing *drawing, const Edge *edge) {
    enum { HIDDEN = NO_PATCH - 1 };
    const Vec2 *stops = drawing->stops + edge->first_stop;
    int start = 0;
    int outer = HIDDEN;
    for (int i = 0; i < edge->stop_count; i++) {
        int beside =
            i + 1 < edge->stop_count ? patch_beside(drawing, stops[i + 1], stops[i]) : HIDDEN;
        if (beside >= edge->patch ||
            (beside != HIDDEN && patch_beside(drawing, stops[i], stops[i + 1]) != edge->patch))
            beside = HIDDEN;
        if (beside == outer)
            continue;
        if (outer != HIDDEN)
            add_line(drawing, stops[start], stops[i], edge->patch, outer);
        start = i;
        outer = beside;
    }
}

bool shapes_outline(Map *map, Arena *arena, const Patch *patches, int count) {
    Arena scratch = {0};
    Drawing *drawing = ARENA_NEW(&scratch, Drawing);
    drawing->map = map;
    drawing->patches = patches;
    drawing->patch_count = count;
    map->lines = ARENA_ARRAY(&scratch, Line, MAX_STOPS);
    for (int patch = 0; patch < count; patch++)
        add_edges(drawing, patch);
    bool traced = add_crossings(drawing);
    for (int i = 0; i < drawing->edge_count && traced; i++)
        traced = find_stops(drawing, &drawing->edges[i]);
    for (int i = 0; i < drawing->edge_count && traced; i++)
        trace_edge(drawing, &drawing->edges[i]);
    map->lines = arena_copy(arena, map->lines, sizeof(Line) * (size_t)map->line_count);
    arena_release(&scratch);
    return traced;
}
