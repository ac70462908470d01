#include "base/bytes.h"

#include <string.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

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

void write_u64(Writer *writer, uint64_t value) {
    write_u32(writer, (uint32_t)value);
    write_u32(writer, (uint32_t)(value >> 32));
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

uint64_t read_u64(Reader *reader) {
    uint64_t low = read_u32(reader);
    uint64_t high = read_u32(reader);
    return high << 32 | low;
}

Bytes read_block(Reader *reader) {
    size_t size = read_count(reader);
    return read_bytes(reader, size);
}
