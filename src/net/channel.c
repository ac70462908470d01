#include "net/channel.h"

#include <string.h>

struct Queue {
    Writer written;
    size_t read;
};

Queue *queue_create(Arena *arena, size_t capacity) {
    Queue *queue = ARENA_NEW(arena, Queue);
    queue->written = writer_in(arena, capacity);
    return queue;
}

bool queue_add(Queue *queue, Bytes message) {
    // A reader that is always a little behind never empties the queue.
    queue->written.size -= queue->read;
    memmove(queue->written.data, queue->written.data + queue->read, queue->written.size);
    queue->read = 0;
    if (queue->written.capacity - queue->written.size < message.size + sizeof(uint32_t))
        return false;
    write_block(&queue->written, message);
    return true;
}

static bool send_message(void *queue, Bytes message, Delivery delivery) {
    (void)delivery;
    return queue_add(queue, message);
}

Channel queue_channel(Queue *queue) {
    return (Channel){queue, send_message};
}

static Reader unread(const Queue *queue) {
    return reader_over(
        (Bytes){queue->written.data + queue->read, queue->written.size - queue->read});
}

bool queue_peek(const Queue *queue, Bytes *message) {
    Reader reader = unread(queue);
    *message = read_block(&reader);
    return !reader.failed;
}

bool queue_take(Queue *queue, Bytes *message) {
    Reader reader = unread(queue);
    *message = read_block(&reader);
    queue->read = queue->written.size - reader.rest.size;
    return !reader.failed;
}
