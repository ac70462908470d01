// The grid on which monsters and the bot find their way, and loot finds a place to land.

#include "games/dungeon/map/finish.h"

static void touch_sector(const Map *map, Cell *cell, int index) {
    const Sector *sector = &map->sectors[index];
    const MoverPlan *mover = sector->mover != NO_MOVER ? &map->movers[sector->mover] : NULL;
    // A cell follows one mover, and takes any other to be out of the way.
    if (mover && cell->mover == NO_MOVER)
        cell->mover = (int16_t)sector->mover;
    bool follows = mover && cell->mover == sector->mover;
    if (!mover || !mover->is_floor)
        cell->floor = max_float(cell->floor, sector->floor);
    else if (!follows)
        cell->floor = max_float(cell->floor, min_float(sector->floor, mover->moved));
    if (!mover || mover->is_floor)
        cell->ceiling = min_float(cell->ceiling, sector->ceiling);
}

typedef struct {
    float lowest, highest, ceiling;
} Range;

static Range range_of(const Map *map, const Cell *cell) {
    Range range = {cell->floor, cell->floor, cell->ceiling};
    if (cell->mover == NO_MOVER)
        return range;
    const MoverPlan *mover = &map->movers[cell->mover];
    const Sector *sector = &map->sectors[mover->sector];
    if (mover->is_floor) {
        range.lowest = max_float(cell->floor, min_float(sector->floor, mover->moved));
        range.highest = max_float(cell->floor, max_float(sector->floor, mover->moved));
    } else {
        range.ceiling = min_float(cell->ceiling, max_float(sector->ceiling, mover->moved));
    }
    return range;
}

static Cell survey(const Map *map, Vec2 centre) {
    Cell cell = {-MAP_REACH, MAP_REACH, NO_MOVER, .open = true};
    int sector = map_sector_at(map, centre);
    if (sector == NO_SECTOR)
        return (Cell){.mover = NO_MOVER};
    touch_sector(map, &cell, sector);
    int block = map_block_at(map, centre);
    for (int i = map->block_lines.starts[block]; i < map->block_lines.starts[block + 1]; i++) {
        const Line *line = &map->lines[map->block_lines.items[i]];
        if (vec2_distance(segment_nearest(line->from, line->to, centre), centre) >= BODY_RADIUS)
            continue;
        if (line->fence || line->sides[1].sector == NO_SECTOR)
            return (Cell){.mover = NO_MOVER};
        touch_sector(map, &cell, line->sides[0].sector);
        touch_sector(map, &cell, line->sides[1].sector);
    }
    const Sector *under = &map->sectors[sector];
    cell.brink = (under->mover == NO_MOVER || !map->movers[under->mover].is_floor) &&
                 range_of(map, &cell).highest - under->floor > STEP_HEIGHT;
    return cell;
}

bool map_could_step(const Map *map, const Cell *from, const Cell *to) {
    if (!from->open || !to->open)
        return false;
    Range here = range_of(map, from);
    Range there = range_of(map, to);
    return there.lowest - here.highest <= STEP_HEIGHT &&
           min_float(here.ceiling, there.ceiling) - max_float(here.lowest, there.lowest) >=
               BODY_HEIGHT;
}

// Starts from the open cells all round the point, as its own may be just too near a wall.
static void mark_reachable(const Map *map, Vec2 start, int *queue) {
    const int ways[] = {-1, 1, -map->grid.columns, map->grid.columns};
    int count = 0;
    for (int corner = 0; corner < 4; corner++) {
        Vec2 offset = vec2(corner % 2 ? 0.5f : -0.5f, corner < 2 ? 0.5f : -0.5f);
        int cell = map_cell_at(map, vec2_advance(start, offset, CELL_SIZE));
        if (map->cells[cell].open && !map->cells[cell].reachable) {
            map->cells[cell].reachable = true;
            queue[count++] = cell;
        }
    }
    for (int next = 0; next < count; next++) {
        for (int way = 0; way < COUNT_OF(ways); way++) {
            Cell *to = &map->cells[queue[next] + ways[way]];
            if (!to->reachable && map_could_step(map, &map->cells[queue[next]], to)) {
                to->reachable = true;
                queue[count++] = queue[next] + ways[way];
            }
        }
    }
}

static void follow_teleport(const Map *map, Effect effect, int *queue) {
    if (effect.exit == EXIT_TELEPORT)
        mark_reachable(map, effect.destination, queue);
}

bool lay_grid(Finishing *finishing) {
    Map *map = finishing->map;
    int count = map->grid.columns * map->grid.rows;
    map->cells = ARENA_ARRAY(finishing->arena, Cell, count);
    for (int cell = 0; cell < count; cell++) {
        Vec2 centre = map_cell_centre(map, cell);
        const int *lines = &map->block_lines.starts[map_block_at(map, centre)];
        const int *tiles = &map->block_tiles.starts[map_block_at(map, centre)];
        if (tiles[0] == tiles[1])
            continue;
        if (!spend(finishing, lines[1] - lines[0] + tiles[1] - tiles[0]))
            return false;
        map->cells[cell] = survey(map, centre);
    }

    int *queue = ARENA_ARRAY(finishing->scratch, int, count);
    const Thing *start = map_find(map, THING_START);
    if (start)
        mark_reachable(map, start->position, queue);
    for (int i = 0; i < map->line_count; i++)
        follow_teleport(map, map->lines[i].effect, queue);
    for (int i = 0; i < map->thing_count; i++)
        follow_teleport(map, map->things[i].effect, queue);
    return true;
}
