// Rays.

#include "games/dungeon/rules/terrain.h"

// A block lists every line within half of this from it, so a ray need only be sampled so often.
static const float SAMPLE_STEP = 4 * BODY_RADIUS;

// A ray must not slip between two lines where they meet.
static const float CORNER_SLACK = 1e-4f;
static const float NEVER = 2;

float terrain_floor(Terrain terrain, Vec2 point) {
    int sector = map_sector_at(terrain.map, point);
    return sector != NO_SECTOR ? terrain_gap(terrain, sector).floor : 0;
}

float line_crossing(const Line *line, Vec2 from, Vec2 to) {
    Vec2 way = vec2_subtract(to, from);
    Vec2 along = vec2_subtract(line->to, line->from);
    Vec2 apart = vec2_subtract(line->from, from);
    float slant = vec2_cross(way, along);
    if (slant == 0)
        return NEVER;
    float share = vec2_cross(apart, along) / slant;
    float place = vec2_cross(apart, way) / slant;
    return share >= 0 && place >= -CORNER_SLACK && place <= 1 + CORNER_SLACK ? share : NEVER;
}

typedef struct {
    const int *next, *end;
    int sample, samples;
} Walk;

// Gives the lines near a ray, some more than once, until it has passed `limit` of the way.
static const Line *next_line(const Map *map, Walk *walk, Vec2 from, Vec2 to, float limit) {
    if (walk->samples == 0)
        walk->samples = (int)(vec2_distance(from, to) / SAMPLE_STEP) + 1;
    while (walk->next == walk->end) {
        if ((float)walk->sample >= limit * (float)walk->samples)
            return NULL;
        float share = ((float)walk->sample++ + 0.5f) / (float)walk->samples;
        int block = map_block_at(map, vec2_lerp(from, to, share));
        walk->next = map->block_lines.items + map->block_lines.starts[block];
        walk->end = map->block_lines.items + map->block_lines.starts[block + 1];
    }
    return &map->lines[*walk->next++];
}

Hit terrain_cross(Terrain terrain, Vec3 from, Vec3 to, Stops stops) {
    Hit hit = {1, NULL};
    Walk walk = {0};
    for (const Line *line; (line = next_line(terrain.map, &walk, from.at, to.at, hit.share));) {
        float share = line_crossing(line, from.at, to.at);
        if (share < hit.share && stops(terrain, line, lerp(from.z, to.z, share)))
            hit = (Hit){share, line};
    }
    return hit;
}

static bool stops_sight(Terrain terrain, const Line *line, float z) {
    Gap opening = terrain_opening(terrain, line);
    return z < opening.floor || z >= opening.ceiling;
}

// Every line before the first that stops it was passed at a good height. So if the ray meets a
// floor or a ceiling, it does so in the sector where it ends.
Hit terrain_trace(Terrain terrain, Vec3 from, Vec3 to) {
    Hit hit = terrain_cross(terrain, from, to, stops_sight);
    Vec3 end = vec3_lerp(from, to, hit.share);
    int sector = hit.line ? hit.line->sides[line_side(hit.line, from.at)].sector
                          : map_sector_at(terrain.map, end.at);
    if (sector == NO_SECTOR)
        return (Hit){hit.line ? hit.share : 0, hit.line};
    Gap gap = terrain_gap(terrain, sector);
    float level = clamp(end.z, gap.floor, gap.ceiling);
    if (level == end.z)
        return hit;
    return (Hit){from.z == to.z ? 0 : clamp((level - from.z) / (to.z - from.z), 0, hit.share),
                 NULL};
}

static void mark(SeenSectors *seen, int sector) {
    if (sector != NO_SECTOR)
        seen[sector / 64].bits |= (uint64_t)1 << sector % 64;
}

// A view goes up and down stairs, so only a shut opening ends it.
static bool is_shut(Terrain terrain, const Line *line, float z) {
    Gap opening = terrain_opening(terrain, line);
    return opening.ceiling <= opening.floor || opening.floor > z + BODY_HEIGHT;
}

void terrain_reveal(Terrain terrain, Vec3 from, Vec3 to, SeenSectors *seen) {
    float clear = terrain_cross(terrain, from, to, is_shut).share;
    Walk walk = {0};
    mark(seen, map_sector_at(terrain.map, from.at));
    for (const Line *line; (line = next_line(terrain.map, &walk, from.at, to.at, clear));) {
        if (line_crossing(line, from.at, to.at) <= clear) {
            mark(seen, line->sides[0].sector);
            mark(seen, line->sides[1].sector);
        }
    }
}
