// One end of a connection that carries whole messages, in order.
#pragma once

#include "base/arena.h"
#include "base/bytes.h"

typedef struct {
    void *self;
    // Fails if the other end has fallen too far behind.
    bool (*send)(void *self, Bytes message);
    // Fails if nothing is waiting. The message is valid until the other end sends again.
    bool (*receive)(void *self, Bytes *message);
} Channel;

// Joins two ends through memory, with no socket and no delay. Each way holds `capacity` bytes.
void channel_in_memory(Arena *arena, size_t capacity, Channel *first, Channel *second);
