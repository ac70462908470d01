#include "scatter.h"

enum { MARK_REACH = 20, OFFING = 100, PLAIN_BORDER = 50 };

// One point falls somewhere in each of its cells, so there are neither heaps nor bare stretches.
typedef struct {
    Rect area;
    int columns, rows;
} Grid;

static Grid grid_over(Rect area, int spacing) {
    return (Grid){area, (int)area.width / spacing + 1, (int)area.height / spacing + 1};
}

static Vec2 point_in_cell(Easel *easel, Grid grid, int cell) {
    int row = cell / grid.columns;
    float across = (float)(cell % grid.columns) + rng_between(&easel->rng, 0, 1);
    float down = (float)row + rng_between(&easel->rng, 0, 1);
    return rect_point(grid.area, across / (float)grid.columns, down / (float)grid.rows);
}

static bool is_amid(const IslandPlan *plan, Ground ground, Vec2 at, float reach) {
    for (int side = 0; side < 4; side++) {
        Vec2 probe = vec2_advance(at, vec2_from_angle((float)side * TAU / 4), reach);
        if (ground_at(plan, plan->outline_count, probe) != ground)
            return false;
    }
    return true;
}

void scatter_blotches(Easel *easel, const Shape *shape, int spacing, const char *style) {
    Grid grid = grid_over(shape->bounds, spacing);
    for (int cell = 0; cell < grid.columns * grid.rows; cell++) {
        Vec2 at = point_in_cell(easel, grid, cell);
        float size = (float)spacing * rng_between(&easel->rng, 0.18f, 0.42f);
        float flatness = rng_between(&easel->rng, 0.24f, 0.42f);
        if (shape_contains(shape, at))
            easel_blob(easel, at, vec2(size, size * flatness), style);
    }
}

static void stamp_bunch(Easel *easel, Mark mark, Vec2 centre) {
    float angle = rng_between(&easel->rng, 0, TAU);
    for (int i = 0; i <= mark.bunch; i++) {
        // Steps of the golden angle keep the members apart.
        Vec2 way = vec2_from_angle(angle + (float)i * 137.5f * DEGREE);
        Vec2 at = vec2_advance(centre, vec2(way.x, way.y * 0.6f), 22 * sqrtf((float)i));
        easel_stamp(easel, at, rng_between(&easel->rng, 0.8f, 1.25f), mark.drawing);
    }
}

void scatter_marks(Easel *easel, const Shape *shape, const Mark *marks) {
    Ground ground = shape->ground == GROUND_SEA ? GROUND_DESERT : shape->ground;
    for (const Mark *mark = marks; mark->drawing; mark++) {
        Grid grid = grid_over(shape->bounds, mark->spacing);
        for (int cell = 0; cell < grid.columns * grid.rows; cell++) {
            Vec2 at = point_in_cell(easel, grid, cell);
            if (shape_contains(shape, at) && is_amid(easel->plan, ground, at, MARK_REACH))
                stamp_bunch(easel, *mark, at);
        }
    }
}

void scatter_at_sea(Easel *easel, Mark mark) {
    Rect sea = rect_inset((Rect){0, 0, ISLAND_WIDTH, ISLAND_HEIGHT}, PLAIN_BORDER);
    Grid grid = grid_over(sea, mark.spacing);
    for (int cell = 0; cell < grid.columns * grid.rows; cell++) {
        Vec2 at = point_in_cell(easel, grid, cell);
        if (is_amid(easel->plan, GROUND_SEA, at, OFFING))
            stamp_bunch(easel, mark, at);
    }
}
