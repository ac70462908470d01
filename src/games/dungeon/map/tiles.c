// Cuts each sector's floor into trapezoids. That copes with holes, islands and outlines that touch
// themselves, and needs no ordering of the lines into loops.

#include "games/dungeon/map/finish.h"

#include <stdlib.h>

enum { MAX_TILES = 4 * MAX_LINES, NO_TILE = -1, SORTING_COST = 8 };

typedef struct Edge {
    Vec2 top, bottom;
    int winding; // 1 if the sector lies to its east, -1 if to its west
    int line;
    float middle;               // its x half way down the strip in hand
    const struct Edge *partner; // the right side of its latest tile
    int tile;
} Edge;

typedef struct {
    Vec2 at;
    int balance; // 1 where a line leaves, -1 where one arrives
} End;

typedef struct {
    Finishing *finishing;
    int sector;
    Edge *edges, **active;
    End *ends;
} Cutting;

static int order_of(float a, float b) {
    return (a > b) - (a < b);
}

static int compare_ends(const void *first, const void *second) {
    const End *a = first;
    const End *b = second;
    return a->at.y != b->at.y ? order_of(a->at.y, b->at.y) : order_of(a->at.x, b->at.x);
}

// No two edges compare as equal, so every C library sorts them alike.
static int compare_tops(const void *first, const void *second) {
    const Edge *a = first;
    const Edge *b = second;
    return a->top.y != b->top.y ? order_of(a->top.y, b->top.y) : a->line - b->line;
}

static int compare_middles(const void *first, const void *second) {
    const Edge *a = *(const Edge *const *)first;
    const Edge *b = *(const Edge *const *)second;
    return a->middle != b->middle ? order_of(a->middle, b->middle) : a->line - b->line;
}

static float edge_x(const Edge *edge, float y) {
    return y == edge->bottom.y ? edge->bottom.x
                               : lerp(edge->top.x, edge->bottom.x,
                                      (y - edge->top.y) / (edge->bottom.y - edge->top.y));
}

static int gather_edges(const Cutting *cutting) {
    const Map *map = cutting->finishing->map;
    const Sector *sector = &map->sectors[cutting->sector];
    End *end = cutting->ends;
    int count = 0;
    for (int i = 0; i < sector->line_count; i++) {
        int index = map->sector_lines[sector->first_line + i];
        const Line *line = &map->lines[index];
        int balance = line->sides[0].sector == cutting->sector ? 1 : -1;
        *end++ = (End){line->from, balance};
        *end++ = (End){line->to, -balance};
        if (line->from.y < line->to.y)
            cutting->edges[count++] = (Edge){line->from, line->to, -balance, .line = index};
        else if (line->from.y > line->to.y)
            cutting->edges[count++] = (Edge){line->to, line->from, balance, .line = index};
    }
    qsort(cutting->ends, 2 * (size_t)sector->line_count, sizeof(End), compare_ends);
    qsort(cutting->edges, (size_t)count, sizeof(Edge), compare_tops);
    return count;
}

static void report(const Cutting *cutting, Vec2 position, const char *message) {
    map_add_problem(cutting->finishing->map, (Problem){cutting->sector, 0, position, message});
}

// Round a closed outline, as many lines leave each corner as arrive at it.
static bool check_closed(const Cutting *cutting, int end_count) {
    int balance = 0;
    for (const End *end = cutting->ends; end < cutting->ends + end_count; end++) {
        balance += end->balance;
        if (balance != 0 && (end + 1 == cutting->ends + end_count || compare_ends(end, end + 1))) {
            report(cutting, end->at, "its outline is not closed here");
            return false;
        }
    }
    return true;
}

// A tile between the same two edges as the one above just makes that one longer.
static void add_tile(const Cutting *cutting, Edge *left, const Edge *right, Vec2 strip) {
    Map *map = cutting->finishing->map;
    if (left->partner != right || map->tiles[left->tile].bottom != strip.x) {
        left->partner = right;
        left->tile = map->tile_count++;
        map->tiles[left->tile] = (Tile){cutting->sector, strip.x, .top_left = edge_x(left, strip.x),
                                        .top_right = edge_x(right, strip.x)};
    }
    Tile *tile = &map->tiles[left->tile];
    tile->bottom = strip.y;
    tile->bottom_left = edge_x(left, strip.y);
    tile->bottom_right = edge_x(right, strip.y);
}

// `strip` is its top and its bottom.
static void cut_strip(const Cutting *cutting, int count, Vec2 strip) {
    Edge **active = cutting->active;
    for (int i = 0; i < count; i++)
        active[i]->middle = edge_x(active[i], (strip.x + strip.y) / 2);
    qsort(active, (size_t)count, sizeof *active, compare_middles);
    int winding = 0;
    for (int i = 0; i + 1 < count; i++) {
        winding += active[i]->winding;
        if (winding > 0 && active[i]->middle < active[i + 1]->middle)
            add_tile(cutting, active[i], active[i + 1], strip);
    }
}

static bool cut_sector(const Cutting *cutting) {
    Map *map = cutting->finishing->map;
    Sector *sector = &map->sectors[cutting->sector];
    int edge_count = gather_edges(cutting);
    int end_count = 2 * sector->line_count;
    sector->first_tile = map->tile_count;
    if (end_count == 0 || !check_closed(cutting, end_count))
        return true;

    int begun = 0;
    int count = 0;
    for (int i = 0; i + 1 < end_count; i++) {
        Vec2 strip = vec2(cutting->ends[i].at.y, cutting->ends[i + 1].at.y);
        if (strip.x == strip.y)
            continue;
        while (begun < edge_count && cutting->edges[begun].top.y <= strip.x)
            cutting->active[count++] = &cutting->edges[begun++];
        for (int k = count - 1; k >= 0; k--) {
            if (cutting->active[k]->bottom.y <= strip.x)
                cutting->active[k] = cutting->active[--count];
        }
        if (!spend(cutting->finishing, (int64_t)SORTING_COST * count) ||
            map->tile_count + count > MAX_TILES)
            return false;
        cut_strip(cutting, count, strip);
    }
    sector->tile_count = map->tile_count - sector->first_tile;
    if (sector->tile_count == 0 && edge_count > 2)
        report(cutting, cutting->ends[0].at, "it has no floor: its lines face outwards");
    return true;
}

bool cut_tiles(Finishing *finishing) {
    Map *map = finishing->map;
    Cutting cutting = {
        .finishing = finishing,
        .edges = ARENA_ARRAY(finishing->scratch, Edge, map->line_count),
        .active = ARENA_ARRAY(finishing->scratch, Edge *, map->line_count),
        .ends = ARENA_ARRAY(finishing->scratch, End, 2 * map->line_count),
    };
    map->tiles = ARENA_ARRAY(finishing->scratch, Tile, MAX_TILES);
    for (; cutting.sector < map->sector_count; cutting.sector++) {
        if (!cut_sector(&cutting))
            return false;
    }
    map->tiles = arena_copy(finishing->arena, map->tiles, sizeof(Tile) * (size_t)map->tile_count);
    return true;
}
