#include "games/dungeon/map/content.h"

#include "base/assets.h"
#include "base/text.h"
#include "games/dungeon/map/plan.h"
#include "games/dungeon/map/wad.h"

// From the top down.
static const char *const FLOOR_FILES[] = {"cellars.map", "vaults.map", "sewers.map",
                                          "sump.map",    "crypt.map",  "barrow.map",
                                          "library.map", "sanctum.map"};

static bool is_playable(const Map *map, const char *source, bool from_wad, Error *error) {
    if (map->problem_count > 0)
        describe_problem(map, map->problems, source, from_wad, error);
    return map->problem_count == 0;
}

uint64_t content_load_tables(void *block) {
    Content *content = block;
    return items_load(&content->items) ^ bestiary_load(&content->bestiary);
}

uint64_t content_load(void *block, Arena *arena) {
    Content *content = block;
    uint64_t hash = content_load_tables(content);
    for (int i = 0; i < COUNT_OF(FLOOR_FILES); i++) {
        Bytes file = asset("dungeon", FLOOR_FILES[i]);
        Map *map = &content->floors[content->floor_count++];
        Error error;
        if (!plan_read(map, arena, &content->items, file, FLOOR_FILES[i], &error) ||
            !is_playable(map, FLOOR_FILES[i], false, &error))
            asset_broken("dungeon", error.message);
        hash = hash * 31 + bytes_hash(file);
    }
    return hash;
}

static bool read_from_wad(Map *map, Arena *arena, MapFile file, Error *error) {
    const Wad *wad = wad_open(arena, file.bytes, file.path, error);
    if (!wad)
        return false;
    for (int i = 0; i < wad_map_count(wad); i++) {
        if (!*file.name || text_is(text_of(file.name), wad_map_name(wad, i)))
            return wad_read_map(wad, i, arena, map, &(WadCounts){0}, error);
    }
    error_set(error, "%s: has no map '%s'; it has", file.path, file.name);
    for (int i = 0; i < wad_map_count(wad); i++)
        error_set(error, "%s %s", error->message, wad_map_name(wad, i));
    return false;
}

static bool read_from_plan(Content *content, Arena *arena, MapFile file, Error *error) {
    Map *map = content->floors;
    return plan_read(map, arena, &content->items, file.bytes, file.path, error) &&
           (!*file.name || text_is(text_of(file.name), map->name) ||
            fail(error, "%s: has no map '%s'; it has %s", file.path, file.name, map->name));
}

bool content_load_map(void *block, Arena *arena, MapFile file, uint64_t *hash, Error *error) {
    Content *content = block;
    Map *map = content->floors;
    bool from_wad = wad_is_one(file.bytes);
    content->outside = true;
    content->floor_count = 1;
    if (!(from_wad ? read_from_wad(map, arena, file, error)
                   : read_from_plan(content, arena, file, error)))
        return false;
    *hash = (bytes_hash(file.bytes) ^ (uint64_t)text_tag(text_of(map->name))) | 1;
    return is_playable(map, file.path, from_wad, error);
}
