#include "run/delta.h"

// A difference is a series of pairs: how many bytes to keep, and a block of bytes to put in.

// A shorter match costs more to describe than to repeat.
enum { SHORTEST_MATCH = 3 };

static size_t match_length(Bytes base, Bytes next, size_t at) {
    size_t end = at;
    while (end < base.size && end < next.size && base.data[end] == next.data[end])
        end++;
    return end - at;
}

void delta_write(Bytes base, Bytes next, Writer *delta) {
    for (size_t at = 0; at < next.size;) {
        size_t kept = match_length(base, next, at);
        size_t changed = at + kept;
        for (at = changed; at < next.size && match_length(base, next, at) < SHORTEST_MATCH;)
            at++;
        write_count(delta, kept);
        write_block(delta, (Bytes){next.data + changed, at - changed});
    }
}

bool delta_apply(Writer *base, Bytes delta) {
    size_t base_size = base->size;
    Reader reader = reader_over(delta);
    base->size = 0;
    while (reader.rest.size > 0) {
        size_t kept = read_count(&reader);
        if (kept > 0 && base->size + kept > base_size)
            return false;
        base->size += kept;
        write_bytes(base, read_block(&reader));
    }
    return !reader.failed && !base->full;
}
