// The latest observations of one seat, by their ticks. A snapshot is written against one of them.
#pragma once

#include "base/arena.h"

// A distant client's covers a second and a half. One in memory is never more than a tick behind.
enum { DISTANT_HISTORY = 32, NEAR_HISTORY = 2, NO_TICK = -1 };

typedef struct {
    int tick;
    void *observation;
} Moment;

typedef struct {
    int capacity, count;
    Moment moments[DISTANT_HISTORY]; // the latest first
} History;

// Empties it, and takes from the arena only what it has not got yet.
void history_reset(History *history, Arena *arena, size_t observation_size, int capacity);

// Forgets the oldest if it must, and returns the block to fill.
void *history_add(History *history, int tick);

// NULL if there is none.
const void *history_find(const History *history, int tick);
