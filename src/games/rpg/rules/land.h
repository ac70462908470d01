// The world as world.map describes it: the land of each screen, and the few solid things on it.
// It wraps round in both directions. The rules read it, and tools/bake paints it.
#pragma once

#include "base/bytes.h"
#include "base/error.h"

enum {
    TILE = 16, // pixels
    SCREEN_COLUMNS = 16,
    SCREEN_ROWS = 11,
    SCREEN_WIDTH = SCREEN_COLUMNS * TILE,
    SCREEN_HEIGHT = SCREEN_ROWS * TILE,
    WORLD_SIDE = 8, // screens
    SCREEN_COUNT = WORLD_SIDE * WORLD_SIDE,
    MAX_SOLIDS = 4, // on one screen
};

typedef enum {
    LAND_MEADOW,
    LAND_FOREST,
    LAND_DESERT,
    LAND_SNOW,
    LAND_MARSH,
    LAND_ASHES,
    LAND_COUNT,
} Land;

typedef enum { SOLID_ROCK, SOLID_COLUMN, SOLID_KIND_COUNT } SolidKind;

// It fills one tile, which is never within two of an edge, at the centre, or near another solid.
typedef struct {
    SolidKind kind;
    int column, row;
} Solid;

typedef struct {
    Land land;
    int solid_count;
    Solid solids[MAX_SOLIDS];
} Screen;

// Row by row, from the north-west.
typedef struct {
    Screen screens[SCREEN_COUNT];
} WorldMap;

extern const char *const LAND_NAMES[LAND_COUNT];
extern const char *const SOLID_NAMES[SOLID_KIND_COUNT];

bool world_map_read(WorldMap *map, Bytes file, const char *source, Error *error);
