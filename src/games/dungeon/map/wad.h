// Maps from Doom's editors: the binary format and UDMF, inside a WAD. docs/dungeon-wads.md has the
// table of what stands in for what.
#pragma once

#include "games/dungeon/map/map.h"

#define DOOM_UNITS_A_METRE 32.0f

typedef struct Wad Wad;

bool wad_is_one(Bytes file);

// Checks the directory. NULL on failure, which a WAD without maps is too. It points into `file`.
const Wad *wad_open(Arena *arena, Bytes file, const char *source, Error *error);

int wad_map_count(const Wad *wad);
const char *wad_map_name(const Wad *wad, int index);

// As counted in the file.
typedef struct {
    int sectors, lines, things;
} WadCounts;

// Reads and finishes a map. It may still have problems.
bool wad_read_map(const Wad *wad, int index, Arena *arena, Map *map, WadCounts *counts,
                  Error *error);
