// Lists the tiles and the lines near each block, so that a query looks at a handful of them.

#include "games/dungeon/map/finish.h"

// A body's radius, and the most that it is pushed aside in one step.
static const float LINE_MARGIN = 2 * BODY_RADIUS;
static const float TILE_MARGIN = 0.01f;

// A list costs memory as well as time.
enum { LISTING_COST = 3 };

// A line is a tile without width, unless it is level.
static Tile tile_of_line(const Line *line) {
    Vec2 top = line->from.y < line->to.y ? line->from : line->to;
    Vec2 bottom = line->from.y < line->to.y ? line->to : line->from;
    if (top.y < bottom.y)
        return (Tile){0, top.y, bottom.y, top.x, top.x, bottom.x, bottom.x};
    float left = min_float(top.x, bottom.x);
    float right = max_float(top.x, bottom.x);
    return (Tile){0, top.y, top.y + TILE_MARGIN, left, right, left, right};
}

// Without items it only counts. With them it fills each block's run from the back.
static bool enter(Finishing *finishing, BlockLists lists, Tile tile, int item, float margin) {
    const Map *map = finishing->map;
    int first_row = map_block_at(map, vec2(0, tile.top - margin)) / map->blocks.columns;
    int last_row = map_block_at(map, vec2(0, tile.bottom + margin)) / map->blocks.columns;
    for (int row = first_row; row <= last_row; row++) {
        float middle = map->origin.y + ((float)row + 0.5f) * BLOCK_SIZE;
        Vec2 above = tile_span(&tile, middle - BLOCK_SIZE / 2 - margin);
        Vec2 below = tile_span(&tile, middle + BLOCK_SIZE / 2 + margin);
        int first = map_block_at(map, vec2(min_float(above.x, below.x) - margin, middle));
        int last = map_block_at(map, vec2(max_float(above.y, below.y) + margin, middle));
        if (!spend(finishing, (int64_t)LISTING_COST * (max_int(last - first, 0) + 1)))
            return false;
        for (int block = first; block <= last; block++) {
            if (lists.items)
                lists.items[--lists.starts[block]] = item;
            else
                lists.starts[block]++;
        }
    }
    return true;
}

static bool enter_all(Finishing *finishing, BlockLists lists, bool of_lines) {
    const Map *map = finishing->map;
    for (int i = 0; i < (of_lines ? map->line_count : map->tile_count); i++) {
        if (!enter(finishing, lists, of_lines ? tile_of_line(&map->lines[i]) : map->tiles[i], i,
                   of_lines ? LINE_MARGIN : TILE_MARGIN))
            return false;
    }
    return true;
}

static bool list_by_block(Finishing *finishing, BlockLists *lists, bool of_lines) {
    int count = finishing->map->blocks.columns * finishing->map->blocks.rows;
    *lists = (BlockLists){.starts = ARENA_ARRAY(finishing->arena, int, count + 1)};
    if (!enter_all(finishing, *lists, of_lines))
        return false;
    for (int block = 1; block <= count; block++)
        lists->starts[block] += lists->starts[block - 1];
    lists->items = ARENA_ARRAY(finishing->arena, int, lists->starts[count]);
    return enter_all(finishing, *lists, of_lines);
}

bool list_tiles_by_block(Finishing *finishing) {
    return list_by_block(finishing, &finishing->map->block_tiles, false);
}

bool list_lines_by_block(Finishing *finishing) {
    return list_by_block(finishing, &finishing->map->block_lines, true);
}
