// What the targets for settings and scores share.
#pragma once

#include "fuzz/fuzz.h"
#include "run/store.h"

void stored_offer(StoredKind kind, const Record *record, const void *value);

// The first byte says what the rest is: a file, a file's contents, or edits to desc.value.
// Returns whether it was accepted, into desc.value.
bool stored_take(StoreDesc desc, Bytes input, Arena *arena);

// The value must come back from a file as it is.
void stored_keep(StoreDesc desc, Arena *arena);
