// When a run's kills and deaths happened, for its timeline.
//
// They are counted in bins of equal length. A run that outgrows its bins doubles their length, so
// the marks of any run fit the same small space.
#pragma once

#include "sim/rules.h"

enum { MARK_BINS = 1024 };

// A zeroed one is empty.
typedef struct {
    int doublings;                        // a bin lasts two to this power, in ticks
    uint8_t counts[MARK_BINS][MARK_NONE]; // by Mark; each stops at 255
} Marks;

#define MARKS_MAX_SIZE sizeof(Marks)

void marks_add(Marks *marks, int tick, Mark mark);

// The middle of a bin.
int marks_tick_of(const Marks *marks, int bin);

void marks_write(const Marks *marks, Writer *writer);

// No bytes are no marks.
bool marks_read(Marks *marks, Bytes bytes);
