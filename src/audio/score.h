// Effects and music, read from a text score. docs/sound.md describes the format.
//
// Reading unrolls every pattern and repeat, so that playing only walks a list of notes. The result
// lives in the arena and keeps no pointer into the file.
#pragma once

#include "base/arena.h"
#include "base/bytes.h"
#include "base/error.h"

typedef struct Score Score;
typedef struct Sound Sound; // a named effect or piece of music

// Returns NULL, with a `SOURCE:LINE: ` message, if the file is malformed.
const Score *score_read(Arena *arena, Bytes file, const char *source, Error *error);

// Returns NULL if there is no such effect or music.
const Sound *score_find(const Score *score, const char *name);
