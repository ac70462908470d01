// Finds each thing's sector, hangs it on its wall, and fences in whatever is solid.

#include "games/dungeon/map/finish.h"

#include <string.h>

enum { FENCE_CORNERS = 6 };

static const float RELIC_RADIUS = 0.5f;

// How far from its wall a thing may be given, and how far it then stands off.
static const float WALL_REACH = 2 * BODY_RADIUS;
static const float FLAT_GAP = 0.03f;
static const float BRACKET_GAP = 0.14f;

static void report(Map *map, const Thing *thing, const char *message) {
    map_add_problem(map, (Problem){thing->sector, thing->source_line, thing->position, message});
}

static Mount mount_of(const Thing *thing) {
    bool is_on_wall =
        thing->kind == THING_LEVER || (thing->kind == THING_TRAP && thing->variant == TRAP_DARTS);
    return thing->kind == THING_PROP ? PROPS[thing->variant].mount
           : is_on_wall              ? MOUNT_WALL
                                     : MOUNT_STANDING;
}

static bool can_hold(const Map *map, const Line *line, const Thing *thing) {
    if (line->sides[1].sector == NO_SECTOR)
        return true;
    // Only what lies flat can frame a doorway, and a WAD's lever marks a line wherever that is.
    if (thing->kind == THING_PROP || thing->source_line == 0)
        return mount_of(thing) != MOUNT_BRACKET;
    float z = map->sectors[thing->sector].floor + thing->z;
    const Sector *beyond =
        &map->sectors[line->sides[line->sides[0].sector == thing->sector].sector];
    return z < beyond->floor || z > beyond->ceiling;
}

static void hang_on_wall(Map *map, Thing *thing) {
    const Line *wall = NULL;
    float least = WALL_REACH;
    int block = map_block_at(map, thing->position);
    for (int i = map->block_lines.starts[block]; i < map->block_lines.starts[block + 1]; i++) {
        const Line *line = &map->lines[map->block_lines.items[i]];
        float distance =
            vec2_distance(segment_nearest(line->from, line->to, thing->position), thing->position);
        if (distance < least && can_hold(map, line, thing)) {
            least = distance;
            wall = line;
        }
    }
    if (!wall) {
        report(map, thing, "this hangs on a wall, but there is none within 0.8 m");
        return;
    }
    Vec2 normal = line_normal(wall, line_side(wall, thing->position));
    thing->yaw = vec2_angle(normal);
    thing->position = vec2_advance(segment_nearest(wall->from, wall->to, thing->position), normal,
                                   mount_of(thing) == MOUNT_BRACKET ? BRACKET_GAP : FLAT_GAP);
}

static int fence_corners(const Thing *thing, Vec2 *corners) {
    if (thing->kind == THING_CHEST || mount_of(thing) == MOUNT_TABLE) {
        box_corners(thing->position, thing->kind == THING_CHEST ? CHEST_SIZE : thing->size,
                    thing->yaw, corners);
        return 4;
    }
    float radius = thing->kind == THING_PROP    ? PROPS[thing->variant].radius
                   : thing->kind == THING_RELIC ? RELIC_RADIUS
                                                : 0;
    for (int i = 0; i < FENCE_CORNERS; i++)
        corners[i] =
            vec2_advance(thing->position, vec2_from_angle((float)i * TAU / FENCE_CORNERS), radius);
    return radius > 0 ? FENCE_CORNERS : 0;
}

static void add_fence(Map *map, const Thing *thing) {
    Vec2 corners[FENCE_CORNERS];
    int count = fence_corners(thing, corners);
    Side side = {.sector = thing->sector};
    for (int i = 0; i < count; i++)
        map->lines[map->line_count++] =
            (Line){corners[(i + 1) % count], corners[i], {side, side}, .fence = true};
}

static bool is_cramped(const Map *map, const Thing *thing) {
    const Sector *sector = &map->sectors[thing->sector];
    return thing->kind <= THING_REFUGE && sector->ceiling - sector->floor < BODY_HEIGHT;
}

void place_things(Finishing *finishing) {
    Map *map = finishing->map;
    Line *lines =
        ARENA_ARRAY(finishing->arena, Line, map->line_count + FENCE_CORNERS * map->thing_count);
    map->lines = memcpy(lines, map->lines, sizeof(Line) * (size_t)map->line_count);

    map->traps = ARENA_ARRAY(finishing->arena, int, map->thing_count);
    int kept = 0;
    for (int i = 0; i < map->thing_count; i++) {
        Thing thing = map->things[i];
        thing.sector = map_sector_at(map, thing.position);
        // Doom's editors often leave things in the void, where its engine ignores them too.
        if (thing.sector == NO_SECTOR && thing.source_line == 0 && thing.kind != THING_START)
            map_add_unsupported(map, "thing outside the map");
        else if (thing.sector == NO_SECTOR)
            report(map, &thing, "this lies outside every sector");
        if (thing.sector == NO_SECTOR)
            continue;
        if (thing.source_line > 0 && is_cramped(map, &thing))
            report(map, &thing, "there is no room for a hero to stand here");
        Mount mount = mount_of(&thing);
        if (mount == MOUNT_BRACKET || mount == MOUNT_WALL || mount == MOUNT_SHINING)
            hang_on_wall(map, &thing);
        add_fence(map, &thing);
        if (thing.kind == THING_TRAP)
            map->traps[map->trap_count++] = kept;
        map->things[kept++] = thing;
    }
    map->thing_count = kept;
    if (!map_find(map, THING_START) && map->problem_count == 0)
        map_add_problem(map, (Problem){NO_SECTOR, .message = "there is no start for the hero"});
}
