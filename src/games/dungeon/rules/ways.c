#include "games/dungeon/rules/ways.h"

#include <string.h>

static const int WAYS[4][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

static int window_index(const Flood *flood, int cell) {
    int x = cell % flood->map->grid.columns - flood->left;
    int y = cell / flood->map->grid.columns - flood->top;
    return x >= 0 && y >= 0 && x < flood->side && y < flood->side ? y * flood->side + x : NO_CELL;
}

void flood_fill(Flood *flood, int start, int most_steps) {
    int side = flood->side;
    int columns = flood->map->grid.columns;
    memset(flood->steps, 0xff, sizeof *flood->steps * (size_t)side * (size_t)side);
    if (start == NO_CELL)
        return;
    // Kept inside the map, a window as large as the map covers all of it.
    flood->left = max_int(min_int(start % columns - side / 2, columns - side), 0);
    flood->top = max_int(min_int(start / columns - side / 2, flood->map->grid.rows - side), 0);
    flood->queue[0] = (uint16_t)window_index(flood, start);
    flood->steps[flood->queue[0]] = 0;
    for (int next = 0, count = 1; next < count; next++) {
        int index = flood->queue[next];
        int x = index % side;
        int y = index / side;
        if (flood->steps[index] >= most_steps || x == 0 || y == 0 || x == side - 1 || y == side - 1)
            continue;
        const Cell *from = &flood->map->cells[(flood->top + y) * columns + flood->left + x];
        for (int way = 0; way < COUNT_OF(WAYS); way++) {
            int beside = index + WAYS[way][0] + WAYS[way][1] * side;
            const Cell *to = from + (WAYS[way][0] + WAYS[way][1] * columns);
            if (flood->steps[beside] != UNREACHED || !to->open ||
                !flood->spreads(flood->context, from, to))
                continue;
            flood->steps[beside] = (uint16_t)(flood->steps[index] + 1);
            flood->queue[count++] = (uint16_t)beside;
        }
    }
}

int flood_steps(const Flood *flood, int cell) {
    int index = cell != NO_CELL ? window_index(flood, cell) : NO_CELL;
    return index != NO_CELL ? flood->steps[index] : UNREACHED;
}

// Trying the ways in turn makes a staircase of a diagonal, and not two straight runs.
int flood_back(const Flood *flood, int cell) {
    int steps = flood_steps(flood, cell);
    for (int i = 0; i < COUNT_OF(WAYS) && steps != UNREACHED; i++) {
        const int *way = WAYS[(i + steps) % COUNT_OF(WAYS)];
        int beside = cell + way[0] + way[1] * flood->map->grid.columns;
        if (flood_steps(flood, beside) == steps - 1 &&
            flood->spreads(flood->context, &flood->map->cells[beside], &flood->map->cells[cell]))
            return beside;
    }
    return NO_CELL;
}

static Gap gap_of(Terrain terrain, const Cell *cell) {
    Gap gap = {cell->floor, cell->ceiling};
    if (cell->mover == NO_MOVER)
        return gap;
    return gap_shared(gap, terrain_gap(terrain, terrain.map->movers[cell->mover].sector));
}

bool ways_can_step(Terrain terrain, const Cell *from, const Cell *to) {
    if (!from->open || !to->open)
        return false;
    Gap here = gap_of(terrain, from);
    Gap both = gap_shared(here, gap_of(terrain, to));
    return both.floor - here.floor <= STEP_HEIGHT && both.ceiling - both.floor >= BODY_HEIGHT;
}

int ways_cell_of(Terrain terrain, const Body *body) {
    const Map *map = terrain.map;
    int best = NO_CELL;
    float least = 2 * CELL_SIZE;
    for (int i = 0; i < 9; i++) {
        int row = i / 3;
        int cell =
            map_cell_at(map, vec2_advance(body->position,
                                          vec2((float)(i % 3 - 1), (float)(row - 1)), CELL_SIZE));
        if (!map->cells[cell].open)
            continue;
        Gap gap = gap_of(terrain, &map->cells[cell]);
        float distance = vec2_distance(map_cell_centre(map, cell), body->position);
        if (distance < least && fabsf(gap.floor - body->z) <= STEP_HEIGHT &&
            gap.ceiling - gap.floor >= BODY_HEIGHT) {
            least = distance;
            best = cell;
        }
    }
    return best;
}

bool ways_is_clear(Terrain terrain, const Body *body, Vec2 to) {
    const Map *map = terrain.map;
    int start = ways_cell_of(terrain, body);
    if (start == NO_CELL)
        return false;
    const Cell *last = &map->cells[start];
    int samples = (int)(2 * vec2_distance(body->position, to) / CELL_SIZE);
    // Either end may be nearer to a wall than any open cell's middle.
    for (int i = 2; i < samples; i++) {
        const Cell *cell =
            &map->cells[map_cell_at(map, vec2_lerp(body->position, to, (float)i / (float)samples))];
        if (cell != last && !ways_can_step(terrain, last, cell))
            return false;
        last = cell;
    }
    return true;
}

bool ways_find_footing(Terrain terrain, const Body *body, Vec2 point, Body *found) {
    int index = map_cell_at(terrain.map, point);
    const Cell *cell = &terrain.map->cells[index];
    if (!cell->reachable || cell->mover != NO_MOVER)
        return false;
    *found = body_placed(terrain, map_cell_centre(terrain.map, index), body->yaw, BODY_RADIUS);
    // A clear way says nothing of its very ends, which may be in a ledge's side or on its brink.
    float distance = vec2_distance(body->position, found->position);
    return fabsf(found->z - cell->floor) <= STEP_HEIGHT &&
           fabsf(found->z - body->z) <= STEP_HEIGHT + distance / 2 &&
           ways_is_clear(terrain, body, found->position) &&
           ways_is_clear(terrain, found, body->position) &&
           terrain_sees(terrain, vec3(body->position, body->z + EYE_HEIGHT),
                        vec3(found->position, found->z + EYE_HEIGHT));
}
