#include "games/brawl/rules/island.h"

#include <string.h>

enum { MOST_ROOM = 255, DIAGONAL = 11 };

static Vec2 centre_of(int column, int row) {
    return vec2(((float)column + 0.5f) * CELL, ((float)row + 0.5f) * CELL);
}

// A cell is inside if the outline crosses its row an odd number of times to its left.
static void lay(Island *island, Outline outline) {
    const Vec2 *points = island->plan.points + outline.first;
    for (int row = 0; row < ROWS; row++) {
        bool crossed[COLUMNS + 1] = {0};
        int first = COLUMNS;
        float y = centre_of(0, row).y;
        for (int i = 0; i < outline.count; i++) {
            Vec2 from = points[i > 0 ? i - 1 : outline.count - 1];
            Vec2 to = points[i];
            if ((from.y > y) == (to.y > y))
                continue;
            float x = lerp(from.x, to.x, (y - from.y) / (to.y - from.y));
            int column = clamp_int(round_to_int(x / CELL), 0, COLUMNS);
            crossed[column] ^= true;
            first = min_int(first, column);
        }
        bool inside = false;
        for (int column = first; column < COLUMNS; column++) {
            uint8_t *ground = &island->cells[row][column].ground;
            inside ^= crossed[column];
            // Land is desert until something is laid on it, and nothing is laid on the sea.
            if (inside && (outline.ground == GROUND_SEA || *ground != GROUND_SEA))
                *ground = (uint8_t)(outline.ground == GROUND_SEA ? GROUND_DESERT : outline.ground);
        }
    }
}

static void stand(Island *island, Prop prop) {
    const PropKind *kind = &island->plan.kinds[prop.kind];
    float radius = kind->radius * prop.scale;
    int cells = (int)radius / CELL + 1;
    int left = (int)prop.position.x / CELL - cells;
    int top = (int)prop.position.y / CELL - cells;
    for (int row = max_int(top, 0); row <= min_int(top + 2 * cells, ROWS - 1); row++) {
        for (int column = max_int(left, 0); column <= min_int(left + 2 * cells, COLUMNS - 1);
             column++) {
            bool inside = vec2_distance(centre_of(column, row), prop.position) <= radius;
            island->cells[row][column].stops_shots |= inside && kind->role == PROP_SOLID;
            island->cells[row][column].is_cover |= inside && kind->role == PROP_COVER;
        }
    }
}

// Two sweeps, one from each end, carry distances to every cell.
static void spread_room(Island *island, int way) {
    for (int i = 1; i < ROWS - 1; i++) {
        int row = way > 0 ? i : ROWS - 1 - i;
        const Cell *before = island->cells[row - way];
        Cell *cells = island->cells[row];
        for (int k = 1; k < COLUMNS - 1; k++) {
            int column = way > 0 ? k : COLUMNS - 1 - k;
            int straight = min_int(cells[column - way].room, before[column].room) + CELL;
            int slanting = min_int(before[column - 1].room, before[column + 1].room) + DIAGONAL;
            cells[column].room = (uint8_t)min_int(cells[column].room, min_int(straight, slanting));
        }
    }
}

void island_survey(Island *island) {
    const IslandPlan *plan = &island->plan;
    memset(island->cells, 0, sizeof island->cells);
    for (int i = 0; i < plan->outline_count; i++)
        lay(island, plan->outlines[i]);
    for (int i = 0; i < plan->prop_count; i++)
        stand(island, plan->props[i]);
    for (int row = 1; row < ROWS - 1; row++) {
        for (Cell *cell = island->cells[row] + 1; cell < island->cells[row] + COLUMNS - 1; cell++) {
            cell->stops_shots |= cell->ground == GROUND_CLIFF;
            cell->room = cell->ground > GROUND_CLIFF && !cell->stops_shots ? MOST_ROOM : 0;
        }
    }
    spread_room(island, 1);
    spread_room(island, -1);
}

Cell island_cell(const Island *island, Vec2 position) {
    if (!rect_contains((Rect){0, 0, ISLAND_WIDTH, ISLAND_HEIGHT}, position))
        return (Cell){0};
    return island->cells[(int)position.y / CELL][(int)position.x / CELL];
}

float island_room(const Island *island, Vec2 position) {
    float x = clamp(position.x / CELL - 0.5f, 0, COLUMNS - 2);
    float y = clamp(position.y / CELL - 0.5f, 0, ROWS - 2);
    const Cell *upper = &island->cells[(int)y][(int)x];
    const Cell *lower = &island->cells[(int)y + 1][(int)x];
    float across = x - (float)(int)x;
    return lerp(lerp(upper[0].room, upper[1].room, across),
                lerp(lower[0].room, lower[1].room, across), y - (float)(int)y);
}

static Vec2 way_out(const Island *island, Vec2 at) {
    const float reach = 1.5f * CELL;
    Vec2 behind = vec2(island_room(island, vec2(at.x - reach, at.y)),
                       island_room(island, vec2(at.x, at.y - reach)));
    Vec2 ahead = vec2(island_room(island, vec2(at.x + reach, at.y)),
                      island_room(island, vec2(at.x, at.y + reach)));
    return vec2_towards(behind, ahead);
}

Vec2 island_slide(const Island *island, Vec2 from, Vec2 motion, float radius) {
    int steps = (int)vec2_length(motion) / CELL + 1;
    for (int step = 0; step < steps; step++) {
        Vec2 to = vec2_advance(from, motion, 1 / (float)steps);
        float lack = radius - island_room(island, to);
        for (int push = 0; push < 3 && lack > 0; push++) {
            to = vec2_advance(to, way_out(island, to), lack);
            lack = radius - island_room(island, to);
        }
        // A gap that is too narrow pushes from both sides.
        if (lack < 2)
            from = to;
    }
    return from;
}

float island_reach(const Island *island, Vec2 from, Vec2 to) {
    float length = vec2_distance(from, to);
    for (int gone = 0; (float)gone < length;) {
        Cell cell = island_cell(island, vec2_lerp(from, to, (float)gone / length));
        if (cell.stops_shots)
            return (float)gone / length;
        gone += max_int(cell.room * 3 / 4 - CELL, CELL / 2);
    }
    return 1;
}
