#include "base/bytes.h"

#include <string.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

enum { COUNT_BITS = 7, COUNT_CONTINUES = 1 << COUNT_BITS, COUNT_MAX_BYTES = 4 };

uint64_t bytes_hash(Bytes bytes) {
    return XXH64(bytes.data ? bytes.data : (const uint8_t *)"", bytes.size, 0);
}

bool bytes_equal(Bytes a, Bytes b) {
    return a.size == b.size && (a.size == 0 || memcmp(a.data, b.data, a.size) == 0);
}

Bytes bytes_copy(Arena *arena, Bytes bytes) {
    return (Bytes){arena_copy(arena, bytes.data, bytes.size), bytes.size};
}

Writer writer_over(void *memory, size_t capacity) {
    return (Writer){.data = memory, .capacity = capacity};
}

Writer writer_in(Arena *arena, size_t capacity) {
    return writer_over(arena_take(arena, capacity), capacity);
}

Bytes writer_bytes(const Writer *writer) {
    return (Bytes){writer->data, writer->size};
}

void write_bytes(Writer *writer, Bytes bytes) {
    if (bytes.size > writer->capacity - writer->size)
        writer->full = true;
    if (writer->full || bytes.size == 0)
        return;
    memcpy(writer->data + writer->size, bytes.data, bytes.size);
    writer->size += bytes.size;
}

void write_u8(Writer *writer, uint8_t value) {
    write_bytes(writer, (Bytes){&value, 1});
}

void write_u64(Writer *writer, uint64_t value) {
    write_u32(writer, (uint32_t)value);
    write_u32(writer, (uint32_t)(value >> 32));
}

void write_count(Writer *writer, size_t count) {
    for (; count >= COUNT_CONTINUES; count >>= COUNT_BITS)
        write_u8(writer, (uint8_t)(count | COUNT_CONTINUES));
    write_u8(writer, (uint8_t)count);
}

void write_block(Writer *writer, Bytes bytes) {
    write_count(writer, bytes.size);
    write_bytes(writer, bytes);
}

Reader reader_over(Bytes bytes) {
    return (Reader){.rest = bytes};
}

Bytes read_bytes(Reader *reader, size_t size) {
    if (size > reader->rest.size)
        *reader = (Reader){.failed = true};
    if (reader->failed || size == 0)
        return (Bytes){0};
    Bytes taken = {reader->rest.data, size};
    reader->rest.data += size;
    reader->rest.size -= size;
    return taken;
}

uint8_t read_u8(Reader *reader) {
    Bytes bytes = read_bytes(reader, 1);
    return bytes.size > 0 ? bytes.data[0] : 0;
}

uint64_t read_u64(Reader *reader) {
    uint64_t low = read_u32(reader);
    uint64_t high = read_u32(reader);
    return high << 32 | low;
}

size_t read_count(Reader *reader) {
    size_t count = 0;
    for (int i = 0; i < COUNT_MAX_BYTES; i++) {
        uint8_t byte = read_u8(reader);
        count |= (size_t)(byte % COUNT_CONTINUES) << COUNT_BITS * i;
        if (byte < COUNT_CONTINUES)
            return count;
    }
    *reader = (Reader){.failed = true};
    return 0;
}

Bytes read_block(Reader *reader) {
    size_t size = read_count(reader);
    return read_bytes(reader, size);
}
