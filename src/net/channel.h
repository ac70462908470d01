// Where whole messages are sent, and a queue in memory that can take them.
#pragma once

#include "base/arena.h"
#include "base/bytes.h"

typedef enum {
    DELIVERY_SURE,   // it arrives once, and in order with the other sure ones
    DELIVERY_PROMPT, // it may be lost or overtaken, and holds nothing up
    DELIVERY_COUNT,
} Delivery;

typedef struct {
    void *self;
    // Fails if the other end has fallen too far behind.
    bool (*send)(void *self, Bytes message, Delivery delivery);
} Channel;

typedef struct Queue Queue;

// It holds `capacity` bytes, with no socket, no loss and no delay.
Queue *queue_create(Arena *arena, size_t capacity);
Channel queue_channel(Queue *queue);
bool queue_add(Queue *queue, Bytes message);

// These fail if nothing is waiting. The message is valid until another is added.
bool queue_peek(const Queue *queue, Bytes *message);
bool queue_take(Queue *queue, Bytes *message);
