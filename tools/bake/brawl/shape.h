// Questions about the island's outlines.
#pragma once

#include "games/brawl/rules/island.h"

typedef struct {
    int id; // its place among the outlines
    Ground ground;
    const Vec2 *points;
    int count;
    Rect bounds;
    bool is_clockwise;
} Shape;

Shape shape_of(const IslandPlan *plan, int id);

// The index wraps round.
Vec2 shape_point(const Shape *shape, int index);

// The direction out of the shape, across the side that starts at this point.
Vec2 shape_outward(const Shape *shape, int index);

bool shape_contains(const Shape *shape, Vec2 point);

// What the first `outline_count` outlines leave on top at a point.
Ground ground_at(const IslandPlan *plan, int outline_count, Vec2 point);
