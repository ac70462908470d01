// A real host and a real guest, with an input that meddles with the packets between them.
//
// The program that links this has neither Argon2 nor a cipher: a sealed packet holds its message in
// the clear, and always opens. So a change reaches the readers, in whatever stage they are.
#pragma once

#include "fuzz/trial.h"

void tampering_prepare(Trial *shared);

// An input that changes the packet of this number in this way. There are TAMPERING_WAYS.
enum { TAMPERING_WAYS = 7 };
Bytes tampering_seed(Arena *arena, int packet, int way);

void tampering_take(Bytes input, Arena *arena);
