#include "shape.h"

Shape shape_of(const IslandPlan *plan, int id) {
    Outline outline = plan->outlines[id];
    Shape shape = {id, outline.ground, plan->points + outline.first, .count = outline.count};
    Vec2 least = shape.points[0];
    Vec2 most = least;
    float turning = 0;
    for (int i = 0; i < shape.count; i++) {
        Vec2 point = shape.points[i];
        least = vec2(min_float(least.x, point.x), min_float(least.y, point.y));
        most = vec2(max_float(most.x, point.x), max_float(most.y, point.y));
        turning += vec2_cross(point, shape_point(&shape, i + 1));
    }
    shape.bounds = (Rect){least.x, least.y, most.x - least.x, most.y - least.y};
    shape.is_clockwise = turning > 0;
    return shape;
}

Vec2 shape_point(const Shape *shape, int index) {
    return shape->points[wrap_int(index, shape->count)];
}

Vec2 shape_outward(const Shape *shape, int index) {
    Vec2 along = vec2_towards(shape_point(shape, index), shape_point(shape, index + 1));
    return vec2_scale(vec2_right(along), shape->is_clockwise ? -1 : 1);
}

bool shape_contains(const Shape *shape, Vec2 point) {
    bool inside = false;
    for (int i = 0; i < shape->count; i++) {
        Vec2 from = shape->points[i];
        Vec2 to = shape_point(shape, i + 1);
        if ((from.y > point.y) != (to.y > point.y))
            inside ^= point.x > lerp(from.x, to.x, (point.y - from.y) / (to.y - from.y));
    }
    return inside;
}

Ground ground_at(const IslandPlan *plan, int outline_count, Vec2 point) {
    Ground ground = GROUND_SEA;
    for (int id = 0; id < outline_count; id++) {
        Shape shape = shape_of(plan, id);
        bool is_coast = shape.ground == GROUND_SEA;
        if ((is_coast || ground != GROUND_SEA) && shape_contains(&shape, point))
            ground = is_coast ? GROUND_DESERT : shape.ground;
    }
    return ground;
}
