// A struct written as its changes from an earlier one, for a reader that has both that one and the
// very same list of fields. docs/formats.md has the layout.
//
// Nothing is lost. Small changes are cheap, and so are floats that have been rounded.
#pragma once

#include "base/fields.h"

enum { CHANGES_GRID = 64 };

static inline float changes_round(float value) {
    return floorf(value * CHANGES_GRID + 0.5f) / CHANGES_GRID;
}

// `base` may be NULL, for a struct of zeros. It writes no more than fields_max_size.
void changes_write(const Record *record, const void *base, const void *value, Writer *writer);

// Fails on malformed bytes or a value out of range, and then leaves `value` unfit for use.
bool changes_read(const Record *record, const void *base, void *value, Reader *reader);

void write_float_change(Writer *writer, float base, float value);
float read_float_change(Reader *reader, float base);
