// A saved game: a snapshot of the whole state. docs/formats.md has the layout.
#pragma once

#include "run/envelope.h"
#include "run/runner.h"

#define SAVE_MAX_SIZE (16 * MIB)

enum { SAVE_TITLE_CAPACITY = 48 };

typedef struct {
    char game[32];
    char title[SAVE_TITLE_CAPACITY]; // that the player gave it, if any
    int serial;                      // the latest of a player's saves has the highest
    uint64_t seed;
    bool custom;
    Outside outside;
    SaveCaption caption;
    Claims claims;
} SaveHeader;

typedef struct {
    const char *source;
    SaveHeader header;
    Bytes snapshot;
} Save;

Bytes save_make(Arena *arena, const Runner *runner, const char *title, int serial);

// Checks the checksum and the header. The save points into `file` and `source`.
EnvelopeStatus save_open(Save *save, Bytes file, const char *source, Error *error);

// Starts the runner anew in the saved state, at tick 0. Changes nothing if the save is unsound.
bool save_load(const Save *save, Runner *runner, const void *tuning, Error *error);
