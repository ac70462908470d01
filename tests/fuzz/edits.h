// Reads an input as edits to a struct's listed fields, each of which stays within its range.
//
// Changing a stored file's bytes nearly always breaks a tag or a range. Edits reach what lies
// beyond those checks: values that are each allowed, and make no sense together.
#pragma once

#include "base/fields.h"

enum { EDIT_SIZE = 16 };

void edits_apply(const Record *record, void *value, Bytes edits);

// Random ones, for a seed.
Bytes edits_make(Arena *arena, int count, uint64_t seed);
