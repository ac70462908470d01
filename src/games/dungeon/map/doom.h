// A Doom map as its file has it, and the steps that turn it into one of ours.
//
// Lengths here are in Doom's units and angles in degrees, with y growing northwards.
#pragma once

#include "base/text.h"
#include "games/dungeon/map/wad.h"

enum {
    DOOM_NAME_LENGTH = 8,
    DOOM_ARGUMENTS = 5,
    DOOM_MAX_VERTICES = 2 * MAX_LINES,
    DOOM_MAX_SIDES = 2 * MAX_LINES,
    NO_SIDE = -1,
    TYPE_START = 1,
    TYPE_DESTINATION = 14,
};

// Of a lump, a texture or a flat, in capitals.
typedef struct {
    char text[DOOM_NAME_LENGTH + 1];
} DoomName;

// In each record, `text_line` is where it starts in a TEXTMAP, or 0.
typedef struct {
    int text_line;
    Vec2 at;
} DoomVertex;

typedef struct {
    int text_line;
    int vertices[2], sides[2];
    bool blocks;
    int type;
    int arguments[DOOM_ARGUMENTS]; // with Doom's own types, just the tag
    int id, lock;
    bool on_cross, on_use, on_shot; // only with Hexen's types
} DoomLine;

typedef struct {
    int text_line;
    int sector;
    DoomName upper, lower, middle;
} DoomSide;

typedef struct {
    int text_line;
    float floor, ceiling;
    DoomName ground, roof;
    int light, type, tag;
} DoomSector;

typedef struct {
    int text_line;
    Vec2 at;
    int angle, type, id;
    int action; // a Hexen line type that it sets off
    bool in_medium_skill, in_single_player;
} DoomThing;

typedef struct {
    const char *source;
    Error *error;
    Arena *scratch; // holds the records
    Map *map;       // in the making

    bool has_hexen_lines;
    const char *other_game; // whose numbers its things have, or NULL for Doom's
    int vertex_count, line_count, side_count, sector_count, thing_count;
    DoomVertex *vertices;
    DoomLine *lines;
    DoomSide *sides;
    DoomSector *sectors;
    DoomThing *things;
} DoomMap;

typedef enum {
    LUMP_THINGS,
    LUMP_LINEDEFS,
    LUMP_SIDEDEFS,
    LUMP_VERTEXES,
    LUMP_SECTORS,
    RECORD_LUMP_COUNT,
} RecordLump;
#define RECORD_LUMP_NAMES "THINGS", "LINEDEFS", "SIDEDEFS", "VERTEXES", "SECTORS"

// The two readers fill in the records, and leave their indices and ranges unchecked.
bool doom_read_binary(DoomMap *doom, const Bytes lumps[RECORD_LUMP_COUNT]);
bool doom_read_udmf(DoomMap *doom, Bytes textmap);

// Checks the records, and fills in the first part of the map.
bool doom_convert(DoomMap *doom, Arena *arena);

// Its steps. Until they are over, the map's lines and sectors match the records one for one.
void doom_add_start(const DoomMap *doom);
void doom_add_movers(const DoomMap *doom);
void doom_add_things(const DoomMap *doom);
void doom_dress(const DoomMap *doom);

// The message starts with the WAD, the map and any line of its TEXTMAP.
PRINTF_LIKE(3) void doom_error(const DoomMap *doom, int text_line, const char *format, ...);
#define doom_fail(...) (doom_error(__VA_ARGS__), false)

// Lists as unsupported something with a number, such as "line type 48".
void doom_list(const DoomMap *doom, const char *what, int number);

// Ends at the first zero byte. Anything unprintable becomes a question mark.
DoomName doom_name(Text text);

static inline float doom_metres(float units) {
    return units / DOOM_UNITS_A_METRE;
}

static inline Vec2 doom_point(Vec2 at) {
    return vec2(doom_metres(at.x), 0 - doom_metres(at.y));
}

static inline float doom_yaw(int degrees) {
    return wrap_angle((float)-(degrees % 360) * DEGREE);
}
