// A room of square tiles, and its answers to the questions that loot asks. Units are tiles.
#pragma once

#include "base/bytes.h"
#include "sim/loot.h"

enum { ROOM_WIDTH = 18, ROOM_HEIGHT = 14, MAX_BLOCKS = ROOM_WIDTH * ROOM_HEIGHT };

#define PIECE_RADIUS 0.2f
#define ROOM_CEILING 4.0f

// The letters of room.map. The capitals are solid.
enum {
    TILE_WALL = 'W',
    TILE_PILLAR = 'P',
    TILE_TABLE = 'T',
    TILE_CHEST = 'C',
    TILE_SPIKES = '^',
    TILE_SKELETON = 's',
    TILE_RAT = 'r',
    TILE_PLAYER = '@',
};

// A rectangle of one kind of solid tile.
typedef struct {
    char tile;
    Rect area;
} Block;

typedef struct {
    char tiles[ROOM_HEIGHT][ROOM_WIDTH];
    bool open[ROOM_HEIGHT][ROOM_WIDTH]; // the player can walk there; a sealed nook counts as solid
    Vec2 start;
    int block_count;
    Block blocks[MAX_BLOCKS];
} Room;

bool room_read(Room *room, Bytes file, const char *source, Error *error);

// Whether a square of this half width, which is under half a tile, lies wholly in the open.
bool room_has_space(const Room *room, Vec2 centre, float half);

// Where a walker ends up, sliding along whatever is in the way.
Vec2 room_walk(const Room *room, Vec2 position, Vec2 motion, float half);

LootWorld room_loot_world(const Room *room);

static inline Vec2 tile_centre(int column, int row) {
    return vec2((float)column + 0.5f, (float)row + 0.5f);
}
