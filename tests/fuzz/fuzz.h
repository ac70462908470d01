// What a fuzz target is, and what the targets share.
//
// Each NAME_fuzz.c is linked to libFuzzer by libfuzzer.c, or to a small stand-in by rehearsal.c.
// A finding ends the program, by a sanitizer or by fuzz_require.
#pragma once

#include "app/games.h"
#include "base/text.h"
#include "support/bulky.h"

// A target defines these two. The first loads what its inputs share, and offers its seeds.
void fuzz_prepare(void);
// The arena is released after each input.
void fuzz_take(Bytes input, Arena *arena);

// Whatever drives the target defines this. It keeps no pointer.
void fuzz_offer(Bytes seed);

// The seed's first byte is `choice`.
void fuzz_offer_with(int choice, Bytes seed);

// Cuts a text into seeds of so many lines, each of them after `opening`.
void fuzz_offer_pieces(const char *opening, Bytes text, int lines);

// For what lasts as long as the program.
Arena *fuzz_arena(void);
// Takes whatever is printed.
FILE *fuzz_sink(void);

void fuzz_require(bool holds, const char *promise, const Error *error);
// A refusal must say something.
void fuzz_refused(const Error *error);

// A stored file's contents. bulky_sealed puts them back.
Bytes fuzz_unseal(Bytes file, StoredKind kind);
