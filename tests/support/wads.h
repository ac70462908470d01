// WADs built in memory, which last until the test program ends.
#pragma once

#include "base/bytes.h"

typedef enum {
    WAD_BINARY,
    WAD_UDMF,
    WAD_HEXEN, // binary, with Hexen's line types
    WAD_ZDOOM, // UDMF, with Hexen's line types
    WAD_FORMAT_COUNT,
} WadFormat;

// The sample is a row of sectors 128 units wide, from y = 0 to 128, in this order from the west.
enum {
    SAMPLE_HALL,    // x from 0 to 128: the start, at 96,64 and facing east
    SAMPLE_DOOR,    // to 144: opens by hand
    SAMPLE_ROOM,    // to 400: a skeleton at 336,64
    SAMPLE_LIFT,    // to 464: 64 units up, and comes down when its west side is used
    SAMPLE_LEDGE,   // to 592: as high, with a switch in the middle of its north wall
    SAMPLE_GATE,    // to 608: the switch opens it
    SAMPLE_LANDING, // to 736: the exit switch is on its east wall
    SAMPLE_SECTOR_COUNT,
};

// Each sector has three lines, in this order. The map's east wall comes last.
enum { SAMPLE_WEST, SAMPLE_NORTH, SAMPLE_SOUTH, SAMPLE_LINES_A_SECTOR };
#define SAMPLE_LINE(sector, wall) ((sector)*SAMPLE_LINES_A_SECTOR + (wall))

enum { SKETCH_CAPACITY = 32, SKETCH_MAX_THINGS = 1024, SKETCH_NONE = -1 };

typedef struct {
    int from, to;    // vertices
    int front, back; // sectors; the sidedefs are made to match
    int type;
    int arguments[5]; // with Doom's types, just the tag
    bool blocks;
    bool on_cross; // with Hexen's types; otherwise it is used
} SketchLine;

typedef struct {
    int floor, ceiling, tag, type;
} SketchSector;

typedef struct {
    int x, y, angle, type, id;
    bool hard_only, multiplayer_only;
} SketchThing;

// A map that a test can change before it becomes a WAD.
typedef struct {
    WadFormat format;
    int vertex_count, line_count, sector_count, thing_count;
    int vertices[SKETCH_CAPACITY][2];
    SketchLine lines[SKETCH_CAPACITY];
    SketchSector sectors[SKETCH_CAPACITY];
    SketchThing things[SKETCH_MAX_THINGS];
} Sketch;

Sketch *sample_sketch(WadFormat format);

// Each has one map, MAP01, and no nodes.
Bytes sample_wad(WadFormat format);
Bytes wad_of_sketch(const Sketch *sketch);
Bytes wad_of_textmap(Bytes textmap);

typedef struct {
    const char *name;
    Bytes bytes;
} WadLump;

Bytes wad_of_lumps(const WadLump *lumps, int count);
