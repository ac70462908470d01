#include "net/channel.h"

#include <string.h>

typedef struct {
    Writer written;
    size_t read;
} Queue;

typedef struct {
    Queue *out, *in;
} End;

static bool send_message(void *self, Bytes message) {
    Queue *queue = ((End *)self)->out;
    // A reader that is always a little behind never empties the queue.
    queue->written.size -= queue->read;
    memmove(queue->written.data, queue->written.data + queue->read, queue->written.size);
    queue->read = 0;
    if (queue->written.capacity - queue->written.size < message.size + sizeof(uint32_t))
        return false;
    write_block(&queue->written, message);
    return true;
}

static bool receive_message(void *self, Bytes *message) {
    Queue *queue = ((End *)self)->in;
    if (queue->read == queue->written.size)
        return false;
    Reader reader = reader_over(writer_bytes(&queue->written));
    read_bytes(&reader, queue->read);
    *message = read_block(&reader);
    queue->read = queue->written.size - reader.rest.size;
    return true;
}

void channel_in_memory(Arena *arena, size_t capacity, Channel *first, Channel *second) {
    Queue *queues = ARENA_ARRAY(arena, Queue, 2);
    End *ends = ARENA_ARRAY(arena, End, 2);
    Channel *channels[] = {first, second};
    for (int i = 0; i < 2; i++) {
        queues[i].written = writer_in(arena, capacity);
        ends[i] = (End){&queues[i], &queues[1 - i]};
        *channels[i] = (Channel){&ends[i], send_message, receive_message};
    }
}
