// Large files, and small ones that claim to be large, for the test and the benchmark of the limits.
#pragma once

#include "run/envelope.h"

// `head`, and then `piece` so many times. In a piece, each @ becomes the number of that time.
Bytes bulky_text(Arena *arena, const char *head, const char *piece, size_t count);

// A WAD whose maps all have this one TEXTMAP.
Bytes bulky_wad(Arena *arena, Bytes textmap, int maps);

// With the right checksum.
Bytes bulky_sealed(Arena *arena, StoredKind kind, Bytes contents);

typedef struct Excess {
    const char *name;
    const char *arguments; // that come before the file's path
    const char *message;   // a part of the refusal
    Bytes (*make)(const struct Excess *excess, Arena *arena);
    const char *head, *piece;
    size_t count;
    StoredKind kind;
} Excess;

// One input past each limit.
extern const Excess EXCESSES[];
extern const int EXCESS_COUNT;
