// The floors, ceilings and walls of the sectors that show.

#include "games/dungeon/view/polygon.h"
#include "games/dungeon/view/view.h"

// How many metres each texture covers, and how bright it is made.
static const struct {
    Vec2 size;
    float tint;
} LOOKS[MATERIAL_COUNT] = {
    [MATERIAL_WALL] = {{2.6f, 2.6f}, 1},      [MATERIAL_FLOOR] = {{2.8f, 2.8f}, 1},
    [MATERIAL_PILLAR] = {{0.65f, 2}, 1},      [MATERIAL_STEP] = {{2, 0.5f}, 0.8f},
    [MATERIAL_TRIM] = {{2, 0.5f}, 1},         [MATERIAL_WOOD] = {{1.5f, 1.5f}, 1},
    [MATERIAL_WATER] = {{2.4f, 2.4f}, 1.2f},  [MATERIAL_CHEST] = {{1.2f, 0.6f}, 1},
    [MATERIAL_GOLD] = {{0.8f, 0.8f}, 1},      [MATERIAL_BRICK] = {{2.6f, 2.6f}, 1},
    [MATERIAL_EARTH] = {{3, 3}, 1.2f},        [MATERIAL_ROCK] = {{3.5f, 3.5f}, 1},
    [MATERIAL_CRYPT] = {{2.6f, 2.6f}, 1},     [MATERIAL_TILES] = {{2, 2}, 1},
    [MATERIAL_PLANKS] = {{2, 2}, 1},          [MATERIAL_DOOR] = {{2, 2.8f}, 1.2f},
    [MATERIAL_GATE] = {{2.4f, 3.4f}, 1},      [MATERIAL_METAL] = {{1.5f, 1.5f}, 1},
    [MATERIAL_SILVER] = {{3, 3.6f}, 1.3f},    [MATERIAL_SEWER] = {{2.6f, 2.6f}, 1.1f},
    [MATERIAL_COBBLES] = {{2, 2}, 1},         [MATERIAL_SLUDGE] = {{2.4f, 2.4f}, 1.5f},
    [MATERIAL_TOMB] = {{2.6f, 2.6f}, 0.8f},   [MATERIAL_SLABS] = {{3.2f, 3.2f}, 0.9f},
    [MATERIAL_BONE] = {{1.6f, 1.6f}, 0.8f},   [MATERIAL_BASALT] = {{2.6f, 2.6f}, 1.2f},
    [MATERIAL_MARBLE] = {{3.2f, 3.2f}, 0.9f}, [MATERIAL_BOOKS] = {{2.6f, 2.6f}, 1.1f},
};

static const float TRIM_HEIGHT = 0.5f;
static const float TRIM_GAP = 0.012f;
static const float ROOF_LIGHT = 0.55f;

typedef struct {
    const Frame *frame;
    const Sector *sector;
    Window window;
    Gap gap;
} Room;

static void add_level(const Room *room, Material material, float z, bool is_floor) {
    const Scene *scene = room->frame->scene;
    const Tile *tiles = room->frame->locale.terrain.map->tiles + room->sector->first_tile;
    Vec2 drift = is_wet(material)
                     ? vec2(0.05f * swing(scene, 0.23f, 0), (float)fmod(scene->seconds / 14, 1))
                     : vec2(0, 0);
    Facet face = {material, .normal.z = is_floor ? 1 : -1,
                  .light = room->sector->light * (is_floor ? 1 : ROOF_LIGHT),
                  .tint = LOOKS[material].tint, .foot = NO_FOOT};
    for (int i = 0; i < room->sector->tile_count; i++) {
        Polygon tile = polygon_of_tile(&tiles[i]);
        for (int k = 0; k < 4; k++) {
            face.corners[k] = vec3(tile.corners[k], z);
            face.places[k] = vec2_advance(drift, tile.corners[k], 1 / LOOKS[material].size.x);
        }
        add_facet(room->frame, room->window, &face);
    }
}

// A wall runs from left to right as it is seen.
typedef struct {
    Vec2 left, right, normal;
} Wall;

// `texture` is the part of it that the wall shows, in repeats.
static void add_stretched(const Room *room, Wall wall, Gap span, Material material, Rect texture) {
    if (span.ceiling <= span.floor)
        return;
    // What is wet falls, in streaks.
    if (is_wet(material))
        texture =
            (Rect){2 * texture.x, texture.y / 4 - (float)fmod(room->frame->scene->seconds * 0.3, 1),
                   2 * texture.width, texture.height / 4};
    Facet face = {material,
                  {{wall.left, span.ceiling},
                   {wall.right, span.ceiling},
                   {wall.right, span.floor},
                   {wall.left, span.floor}},
                  {rect_point(texture, 0, 0), rect_point(texture, 1, 0), rect_point(texture, 1, 1),
                   rect_point(texture, 0, 1)},
                  {wall.normal, 0},
                  room->sector->light,
                  LOOKS[material].tint,
                  room->gap.floor};
    if (material == MATERIAL_SILVER)
        face.foot = NO_FOOT;
    add_facet(room->frame, room->window, &face);
}

// Stones line up from one wall to the next. The texture's top is at the height `peg`.
static void add_wall(const Room *room, Wall wall, Gap span, Material material, float peg) {
    Vec2 size = LOOKS[material].size;
    if (material == MATERIAL_STEP || material == MATERIAL_TRIM) {
        peg = span.ceiling;
        size.y = clamp(span.ceiling - span.floor, 0.01f, 2 * size.y);
    }
    add_stretched(room, wall, span, material,
                  (Rect){vec2_dot(wall.left, vec2_towards(wall.left, wall.right)) / size.x,
                         (peg - span.ceiling) / size.y,
                         vec2_distance(wall.left, wall.right) / size.x,
                         (span.ceiling - span.floor) / size.y});
}

static void add_trim(const Room *room, Wall wall, Gap span) {
    Gap band = {room->gap.floor + room->sector->trim,
                room->gap.floor + room->sector->trim + TRIM_HEIGHT};
    wall.left = vec2_advance(wall.left, wall.normal, TRIM_GAP);
    wall.right = vec2_advance(wall.right, wall.normal, TRIM_GAP);
    if (room->sector->trim > 0 && band.floor >= span.floor && band.ceiling <= span.ceiling)
        add_wall(room, wall, band, MATERIAL_TRIM, 0);
}

static Material usual_wall(const Map *map, const Sector *sector) {
    for (int i = 0; i < sector->line_count; i++) {
        const Line *line = &map->lines[map->sector_lines[sector->first_line + i]];
        if (line->sides[1].sector == NO_SECTOR)
            return line->sides[0].wall;
    }
    return MATERIAL_WALL;
}

// A door's leaf rises into the wall above its doorway.
static void add_upper(const Room *room, Wall wall, Material material, const Sector *beyond,
                      Gap gap) {
    const Map *map = room->frame->locale.terrain.map;
    Gap span = {max_float(gap.ceiling, room->gap.floor), room->gap.ceiling};
    if (beyond->mover != NO_MOVER && !map->movers[beyond->mover].is_floor) {
        float top = max_float(beyond->ceiling, map->movers[beyond->mover].moved);
        float height = max_float(top - beyond->floor, 0.1f);
        Gap leaf = {span.floor, min_float(top, span.ceiling)};
        float leaves =
            max_float(roundf(vec2_distance(wall.left, wall.right) / LOOKS[material].size.x), 1);
        add_stretched(room, wall, leaf, material,
                      (Rect){0, 1 - (leaf.ceiling - gap.ceiling) / height, leaves,
                             (leaf.ceiling - leaf.floor) / height});
        span.floor = max_float(leaf.ceiling, span.floor);
        material = usual_wall(map, room->sector);
    }
    add_wall(room, wall, span, material, 0);
    if (material != MATERIAL_TRIM)
        add_trim(room, wall, span);
}

static void add_side(const Room *room, const Line *line, int side) {
    Terrain terrain = room->frame->locale.terrain;
    Wall wall = {side == 0 ? line->from : line->to, side == 0 ? line->to : line->from,
                 line_normal(line, side)};
    int beyond = line->sides[1 - side].sector;
    if (beyond == NO_SECTOR) {
        add_wall(room, wall, room->gap, line->sides[side].wall, 0);
        if (line->sides[side].wall != MATERIAL_PILLAR)
            add_trim(room, wall, room->gap);
        return;
    }
    Gap gap = terrain_gap(terrain, beyond);
    add_wall(room, wall, (Gap){room->gap.floor, min_float(gap.floor, room->gap.ceiling)},
             line->sides[side].wall, gap.floor - terrain.map->sectors[beyond].floor);
    if (gap.ceiling < room->gap.ceiling)
        add_upper(room, wall, line->sides[side].upper, &terrain.map->sectors[beyond], gap);
}

void add_sectors(const Frame *frame) {
    const Portals *portals = &frame->view->portals;
    const Map *map = frame->locale.terrain.map;
    Vec3 eye = frame->camera.position;
    for (int i = 0; i < portals->count; i++) {
        int index = portals->order[i];
        Room room = {frame, &map->sectors[index], portals->windows[index],
                     terrain_gap(frame->locale.terrain, index)};
        for (int k = 0; k < room.sector->line_count; k++) {
            const Line *line = &map->lines[map->sector_lines[room.sector->first_line + k]];
            int side = line->sides[0].sector != index;
            if (line_side(line, eye.at) == side)
                add_side(&room, line, side);
        }
        if (eye.z > room.gap.floor)
            add_level(&room, room.sector->ground, room.gap.floor, true);
        if (eye.z < room.gap.ceiling)
            add_level(&room, room.sector->roof, room.gap.ceiling, false);
    }
}
