// A map with its doors and lifts where they are now: heights, rays, and bodies that move through
// it.
//
// The server moves everything with these, and a client aims its camera with them.
#pragma once

#include "games/dungeon/rules/dungeon.h"

typedef struct {
    const Map *map;
    const Machine *movers;
} Terrain;

typedef struct {
    float floor, ceiling;
} Gap;

static inline Gap terrain_gap(Terrain terrain, int index) {
    const Sector *sector = &terrain.map->sectors[index];
    Gap gap = {sector->floor, sector->ceiling};
    if (sector->mover == NO_MOVER)
        return gap;
    const MoverPlan *plan = &terrain.map->movers[sector->mover];
    float share = terrain.movers[sector->mover].share;
    if (plan->is_floor)
        gap.floor = lerp(gap.floor, plan->moved, share);
    else
        gap.ceiling = lerp(gap.ceiling, plan->moved, share);
    return gap;
}

static inline Gap gap_shared(Gap a, Gap b) {
    return (Gap){max_float(a.floor, b.floor), min_float(a.ceiling, b.ceiling)};
}

// What is open through the line. A solid wall's ceiling is below its floor.
static inline Gap terrain_opening(Terrain terrain, const Line *line) {
    if (line->sides[1].sector == NO_SECTOR)
        return (Gap){MAP_REACH, -MAP_REACH};
    return gap_shared(terrain_gap(terrain, line->sides[0].sector),
                      terrain_gap(terrain, line->sides[1].sector));
}

// At a point, or 0 outside the world.
float terrain_floor(Terrain terrain, Vec2 point);

typedef struct {
    float share;      // of the way that is clear
    const Line *line; // that stopped it; NULL for a floor, a ceiling or nothing
} Hit;

// Says whether a line stops a ray that meets it at this height.
typedef bool (*Stops)(Terrain terrain, const Line *line, float z);

// The first such line on the way. Floors and ceilings are not looked at.
Hit terrain_cross(Terrain terrain, Vec3 from, Vec3 to, Stops stops);

// The first wall, floor or ceiling on the way.
Hit terrain_trace(Terrain terrain, Vec3 from, Vec3 to);

static inline bool terrain_sees(Terrain terrain, Vec3 from, Vec3 to) {
    return terrain_trace(terrain, from, to).share == 1;
}

// Marks every sector that can be seen along the ray.
void terrain_reveal(Terrain terrain, Vec3 from, Vec3 to, SeenSectors *seen);

// The share of the way at which it crosses the line, or more than 1.
float line_crossing(const Line *line, Vec2 from, Vec2 to);

// The highest floor and the lowest ceiling that a body touches.
Gap body_footing(Terrain terrain, const Body *body, float radius);
bool body_touches(Terrain terrain, const Body *body, float radius, int sector);

// Slides along whatever is in the way. It never passes through a wall or leaves the world.
void body_slide(Terrain terrain, Body *body, float radius, Vec2 motion);

// Steps up, or falls for a tick.
void body_settle(Terrain terrain, Body *body, float radius);

// Standing on the floor there.
Body body_placed(Terrain terrain, Vec2 position, float yaw, float radius);

// By no more than `rate`.
void body_turn_towards(Body *body, Vec2 point, float rate);

// The share of its velocity that a body trades in a tick for the one that it wants.
#define GRIP 0.2f

void body_steer(Body *body, Vec2 wanted);

// Throws a body about this far.
static inline void knock_back(Body *body, Vec2 direction, float metres) {
    body->velocity = vec2_scale(direction, metres * GRIP / (1 - GRIP));
}
