// What `quarters check` says of a map.

#include "games/dungeon/map/content.h"

#include "games/dungeon/map/plan.h"
#include "games/dungeon/map/wad.h"

// A WAD counts in units of its own, with y growing northwards.
static Vec2 in_file_units(Vec2 position, bool from_wad) {
    return from_wad ? vec2(position.x * DOOM_UNITS_A_METRE, 0 - position.y * DOOM_UNITS_A_METRE)
                    : position;
}

void describe_problem(const Map *map, const Problem *problem, const char *source, bool from_wad,
                      Error *error) {
    Vec2 at = in_file_units(problem->position, from_wad);
    Place place = {source, problem->source_line};
    if (problem->sector == NO_SECTOR)
        error_set_at(error, place, "%s, at %g,%g: %s", map->name, (double)at.x, (double)at.y,
                     problem->message);
    else
        error_set_at(error, place, "%s, sector %d, at %g,%g: %s", map->name, problem->sector,
                     (double)at.x, (double)at.y, problem->message);
}

static void print_json(const Map *map, WadCounts counts, bool from_wad, Json *json) {
    float unit = from_wad ? DOOM_UNITS_A_METRE : 1;
    json_object(json, NULL);
    json_string(json, "map", map->name);
    json_int(json, "sectors", counts.sectors);
    json_int(json, "lines", counts.lines);
    json_int(json, "things", counts.things);
    json_float(json, "floor_area", map_floor_area(map) * unit * unit);
    json_array(json, "problems");
    for (int i = 0; i < map->problem_count; i++) {
        Vec2 at = in_file_units(map->problems[i].position, from_wad);
        json_object(json, NULL);
        json_int(json, "sector", map->problems[i].sector);
        json_float(json, "x", at.x);
        json_float(json, "y", at.y);
        json_string(json, "message", map->problems[i].message);
        json_end(json);
    }
    json_end(json);
    json_array(json, "unsupported");
    for (int i = 0; i < map->unsupported_count; i++) {
        json_object(json, NULL);
        json_string(json, "what", map->unsupported[i].what);
        json_int(json, "count", map->unsupported[i].count);
        json_end(json);
    }
    json_end(json);
    json_end(json);
}

static void print_text(const Map *map, WadCounts counts, const char *source) {
    printf("%s: %s (map %s: %d sectors, %d lines, %d things)\n", source,
           map->problem_count > 0 ? "broken" : "ok", map->name, counts.sectors, counts.lines,
           counts.things);
    for (int i = 0; i < map->unsupported_count; i++)
        printf("%s%s (%d)%s", i == 0 ? "  unsupported: " : ", ", map->unsupported[i].what,
               map->unsupported[i].count, i + 1 == map->unsupported_count ? "\n" : "");
}

// Returns whether it has no problems. Each one is a line on standard error.
static bool report(const Map *map, WadCounts counts, MapFile file, Json *json) {
    if (json)
        print_json(map, counts, wad_is_one(file.bytes), json);
    else
        print_text(map, counts, file.path);
    for (int i = 0; i < map->problem_count; i++) {
        Error line;
        describe_problem(map, &map->problems[i], file.path, wad_is_one(file.bytes), &line);
        fprintf(stderr, "%s\n", line.message);
    }
    return map->problem_count == 0;
}

static MapVerdict check_wad(Arena *arena, MapFile file, Json *json, Error *error) {
    const Wad *wad = wad_open(arena, file.bytes, file.path, error);
    MapVerdict verdict = wad ? MAP_SOUND : MAP_UNREADABLE;
    for (int i = 0; verdict != MAP_UNREADABLE && i < wad_map_count(wad); i++) {
        Arena own = {0};
        Map *map = ARENA_NEW(&own, Map);
        WadCounts counts;
        if (!wad_read_map(wad, i, &own, map, &counts, error))
            verdict = MAP_UNREADABLE;
        else if (!report(map, counts, file, json))
            verdict = MAP_BROKEN;
        arena_release(&own);
    }
    return verdict;
}

static MapVerdict check_plan(Arena *arena, MapFile file, Json *json, Error *error) {
    Items *items = ARENA_NEW(arena, Items);
    Map *map = ARENA_NEW(arena, Map);
    items_load(items);
    if (!plan_read(map, arena, items, file.bytes, file.path, error))
        return MAP_UNREADABLE;
    WadCounts counts = {map->sector_count, map->line_count, map->thing_count};
    return report(map, counts, file, json) ? MAP_SOUND : MAP_BROKEN;
}

MapVerdict content_check_map(MapFile file, Json *json, Error *error) {
    Arena arena = {0};
    *error = (Error){""};
    MapVerdict verdict = wad_is_one(file.bytes)    ? check_wad(&arena, file, json, error)
                         : plan_is_one(file.bytes) ? check_plan(&arena, file, json, error)
                                                   : MAP_UNKNOWN;
    arena_release(&arena);
    return verdict;
}
