#include "games/dungeon/map/finish.h"

#include "base/text.h"

// Many times what the largest of Freedoom's maps needs.
enum { BUDGET = 60000000, MAX_CELLS = 4000000 };

// Keeps every open cell's neighbours inside the grid.
static const float MARGIN = 2;

// Covers the rounding where two tiles meet.
static const float SEAM = 0.001f;

Thing map_prop(int variant, Vec2 position) {
    return (Thing){THING_PROP,
                   variant,
                   position,
                   .z = PROPS[variant].z,
                   .size = PROPS[variant].size,
                   .glow = PROPS[variant].glow};
}

void map_add_problem(Map *map, Problem problem) {
    if (problem.source_line == 0 && problem.sector != NO_SECTOR)
        problem.source_line = map->sectors[problem.sector].source_line;
    if (map->problem_count < MAX_PROBLEMS)
        map->problems[map->problem_count++] = problem;
}

void map_add_unsupported(Map *map, const char *what) {
    int index = 0;
    while (index < map->unsupported_count && !text_is(text_of(what), map->unsupported[index].what))
        index++;
    // The last entry gathers whatever the others have no room for.
    if (index >= MAX_UNSUPPORTED - 1) {
        index = MAX_UNSUPPORTED - 1;
        what = "others";
    }
    map->unsupported_count = max_int(map->unsupported_count, index + 1);
    text_copy(map->unsupported[index].what, sizeof map->unsupported[index].what, text_of(what));
    map->unsupported[index].count++;
}

int map_sector_at(const Map *map, Vec2 point) {
    const BlockLists *lists = &map->block_tiles;
    int block = map_block_at(map, point);
    int near_miss = NO_SECTOR;
    for (int i = lists->starts[block]; i < lists->starts[block + 1]; i++) {
        const Tile *tile = &map->tiles[lists->items[i]];
        if (point.y < tile->top || point.y > tile->bottom)
            continue;
        Vec2 span = tile_span(tile, point.y);
        if (point.x >= span.x && point.x <= span.y)
            return tile->sector;
        if (point.x >= span.x - SEAM && point.x <= span.y + SEAM)
            near_miss = tile->sector;
    }
    return near_miss;
}

float map_floor_area(const Map *map) {
    double area = 0;
    for (const Tile *tile = map->tiles; tile < map->tiles + map->tile_count; tile++) {
        float widths = tile->top_right - tile->top_left + (tile->bottom_right - tile->bottom_left);
        area += (double)(widths / 2 * (tile->bottom - tile->top));
    }
    return (float)area;
}

const Thing *map_find(const Map *map, ThingKind kind) {
    for (const Thing *thing = map->things; thing < map->things + map->thing_count; thing++) {
        if (thing->kind == kind)
            return thing;
    }
    return NULL;
}

void box_corners(Vec2 centre, Vec2 size, float yaw, Vec2 corners[4]) {
    static const Vec2 SHARES[] = {{-0.5f, -0.5f}, {-0.5f, 0.5f}, {0.5f, 0.5f}, {0.5f, -0.5f}};
    Vec2 ahead = vec2_from_angle(yaw);
    for (int i = 0; i < COUNT_OF(SHARES); i++)
        corners[i] = vec2_advance(vec2_advance(centre, vec2_right(ahead), SHARES[i].x * size.x),
                                  ahead, SHARES[i].y * size.y);
}

// A line with one sector on both sides bounds nothing, and is left out.
static void list_lines_by_sector(Map *map, Arena *arena) {
    map->sector_lines = ARENA_ARRAY(arena, int, 2 * map->line_count);
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0, first = 0; i < map->sector_count; i++) {
            map->sectors[i].first_line = first;
            first += pass > 0 ? map->sectors[i].line_count : 0;
            map->sectors[i].line_count = 0;
        }
        for (int i = 0; i < 2 * map->line_count; i++) {
            const Side *sides = map->lines[i / 2].sides;
            if (sides[i % 2].sector == NO_SECTOR || sides[0].sector == sides[1].sector)
                continue;
            Sector *sector = &map->sectors[sides[i % 2].sector];
            map->sector_lines[sector->first_line + sector->line_count++] = i / 2;
        }
    }
}

static void bound_sector(const Map *map, Sector *sector) {
    Vec2 least = vec2(MAP_REACH, MAP_REACH);
    Vec2 most = vec2(-MAP_REACH, -MAP_REACH);
    for (int i = 0; i < 2 * sector->line_count; i++) {
        const Line *line = &map->lines[map->sector_lines[sector->first_line + i / 2]];
        Vec2 end = i % 2 ? line->to : line->from;
        least = vec2(min_float(least.x, end.x), min_float(least.y, end.y));
        most = vec2(max_float(most.x, end.x), max_float(most.y, end.y));
    }
    sector->bounds = (Rect){least.x, least.y, most.x - least.x, most.y - least.y};
}

static void measure(Map *map) {
    Vec2 least = map->line_count > 0 ? map->lines[0].from : vec2(0, 0);
    Vec2 most = least;
    for (int i = 0; i < 2 * map->line_count; i++) {
        Vec2 end = i % 2 ? map->lines[i / 2].to : map->lines[i / 2].from;
        least = vec2(min_float(least.x, end.x), min_float(least.y, end.y));
        most = vec2(max_float(most.x, end.x), max_float(most.y, end.y));
    }
    // Cells are centred on whole and half metres, and so on the middle of most passages.
    map->origin =
        vec2(floorf(least.x) - MARGIN - CELL_SIZE / 2, floorf(least.y) - MARGIN - CELL_SIZE / 2);
    Vec2 size = vec2_subtract(vec2_add(most, vec2(MARGIN, MARGIN)), map->origin);
    map->blocks = (Lattice){(int)(size.x / BLOCK_SIZE) + 1, (int)(size.y / BLOCK_SIZE) + 1};
    map->grid = (Lattice){(int)(size.x / CELL_SIZE) + 1, (int)(size.y / CELL_SIZE) + 1};
}

static bool derive(Finishing *finishing) {
    if (!cut_tiles(finishing) || !list_tiles_by_block(finishing) || !list_lines_by_block(finishing))
        return false;
    // Things need the lines to find their walls, and then add fences of their own.
    place_things(finishing);
    return list_lines_by_block(finishing) && lay_grid(finishing);
}

bool map_finish(Map *map, Arena *arena, const char *source, Error *error) {
    measure(map);
    map->depth = max_int(map->depth, 1);
    if (map->grid.columns * map->grid.rows > MAX_CELLS)
        return fail(error, "%s: %s spreads over more than a square kilometre, which is the limit",
                    source, map->name);
    for (int i = 0; i < map->sector_count; i++)
        map->sectors[i].mover = NO_MOVER;
    for (int i = 0; i < map->mover_count; i++)
        map->sectors[map->movers[i].sector].mover = i;
    list_lines_by_sector(map, arena);
    for (int i = 0; i < map->sector_count; i++)
        bound_sector(map, &map->sectors[i]);
    map->tag = text_tag(text_of(map->name));

    Arena scratch = {0};
    bool derived = derive(&(Finishing){map, arena, &scratch, BUDGET});
    arena_release(&scratch);
    return derived ||
           fail(error, "%s: %s is too intricate: it has too many long or overlapping lines", source,
                map->name);
}
