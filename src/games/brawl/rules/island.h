// The island as its map file gives it, and the grids by which things move over it.
//
// tools/bake paints the ground from the same file, so what is seen is what is walked on.
#pragma once

#include "base/maths.h"
#include "base/text.h"

enum { ISLAND_WIDTH = 4608, ISLAND_HEIGHT = 3072, START_COUNT = 4 };

typedef enum {
    GROUND_SEA,
    GROUND_WATER,
    GROUND_CLIFF, // which stops shots too
    GROUND_FOREST,
    GROUND_DESERT,
    GROUND_SNOW,
    GROUND_BASALT,
    GROUND_TRAIL,
    GROUND_PAVING,
    GROUND_ICE,
    GROUND_LAVA,
    GROUND_COUNT,
} Ground;

typedef enum { PROP_PLAIN, PROP_SOLID, PROP_COVER } PropRole;

enum {
    MAX_OUTLINES = 96,
    MAX_POINTS = 8192,
    MAX_PROP_KINDS = 48,
    MAX_PROPS = 640,
    MAX_SPOTS = 16,
};

// A closed curve. A coast's ground is GROUND_SEA, which is what lies outside it.
typedef struct {
    Ground ground;
    int first, count; // of the island's points
} Outline;

typedef struct {
    char name[24]; // of its sprite
    PropRole role;
    float radius;
} PropKind;

typedef struct {
    int kind;
    Vec2 position; // of its foot
    float scale;
} Prop;

typedef struct {
    int count;
    Vec2 at[MAX_SPOTS];
} Spots;

typedef enum { SPOT_START, SPOT_YARD, SPOT_SHRINE, SPOT_VENT, SPOT_EYE, SPOT_KIND_COUNT } SpotKind;

typedef struct {
    int outline_count, point_count, kind_count, prop_count;
    Outline outlines[MAX_OUTLINES]; // later ones lie on top
    Vec2 points[MAX_POINTS];
    PropKind kinds[MAX_PROP_KINDS];
    Prop props[MAX_PROPS]; // from north to south
    Spots spots[SPOT_KIND_COUNT];
} IslandPlan;

// In island_read.c.
bool island_read(IslandPlan *plan, Bytes file, const char *source, Error *error);

enum { CELL = 8, COLUMNS = ISLAND_WIDTH / CELL, ROWS = ISLAND_HEIGHT / CELL };

typedef struct {
    uint8_t ground;
    bool stops_shots, is_cover;
    uint8_t room; // units to the nearest cell that cannot be walked, up to 255
} Cell;

typedef struct {
    IslandPlan plan;
    Cell cells[ROWS][COLUMNS];
} Island;

// Fills in the cells from the plan.
void island_survey(Island *island);

// Beyond the map it is sea.
Cell island_cell(const Island *island, Vec2 position);

// How far the nearest ground that cannot be walked is. It changes smoothly.
float island_room(const Island *island, Vec2 position);

// Where a round body ends up: it slides along whatever is in its way.
Vec2 island_slide(const Island *island, Vec2 from, Vec2 motion, float radius);

// The share of the way, up to 1, that a shot gets.
float island_reach(const Island *island, Vec2 from, Vec2 to);
