// Reads room.map, and works out what follows from its tiles.

#include "games/lootlab/rules/room.h"

#include "base/text.h"

static bool is_solid(char tile) {
    return tile >= 'A' && tile <= 'Z';
}

// The rim is never open, so nothing can leave the room.
static void flood(Room *room, int column, int row) {
    if (column < 1 || column >= ROOM_WIDTH - 1 || row < 1 || row >= ROOM_HEIGHT - 1 ||
        room->open[row][column] || is_solid(room->tiles[row][column]))
        return;
    room->open[row][column] = true;
    flood(room, column - 1, row);
    flood(room, column + 1, row);
    flood(room, column, row - 1);
    flood(room, column, row + 1);
}

// Each run of like tiles in a row is a block, or extends the one that ends right above it.
static void add_run(Room *room, char tile, Rect run) {
    for (Block *block = room->blocks; block < room->blocks + room->block_count; block++) {
        if (tile == TILE_WALL && block->tile == tile && block->area.x == run.x &&
            block->area.width == run.width && rect_bottom(block->area) == run.y) {
            block->area.height++;
            return;
        }
    }
    room->blocks[room->block_count++] = (Block){tile, run};
}

static void find_blocks(Room *room) {
    for (int row = 0; row < ROOM_HEIGHT; row++) {
        for (int column = 0, end; column < ROOM_WIDTH; column = end) {
            char tile = room->tiles[row][column];
            for (end = column + 1;
                 end < ROOM_WIDTH && room->tiles[row][end] == tile && tile != TILE_CHEST;)
                end++;
            if (is_solid(tile))
                add_run(room, tile, (Rect){(float)column, (float)row, (float)(end - column), 1});
        }
    }
}

bool room_read(Room *room, Bytes file, const char *source, Error *error) {
    *room = (Room){0};
    Lines lines;
    if (!lines_open(&lines, file, source, error))
        return false;
    for (int row = 0; row < ROOM_HEIGHT; row++) {
        Text line;
        if (!lines_next(&lines, &line) || line.length != ROOM_WIDTH)
            return fail_at(error, lines.place, "expected %d rows of %d tiles", ROOM_HEIGHT,
                           ROOM_WIDTH);
        for (int column = 0; column < ROOM_WIDTH; column++) {
            room->tiles[row][column] = line.start[column];
            room->start =
                line.start[column] == TILE_PLAYER ? tile_centre(column, row) : room->start;
        }
    }
    flood(room, (int)room->start.x, (int)room->start.y);
    find_blocks(room);
    return room_has_space(room, room->start, 0) ||
           fail_at(error, lines.place, "the room needs an @ inside it");
}
