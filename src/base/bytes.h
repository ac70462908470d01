// Little-endian bytes, written and read within bounds.
//
// Neither side checks each call: a writer that runs out of room sets `full`, a reader that runs
// out of bytes sets `failed` and returns zeros, and the caller looks once at the end.
#pragma once

#include "base/arena.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#define KIB ((size_t)1024)
#define MIB (1024 * KIB)

typedef struct {
    const uint8_t *data;
    size_t size;
} Bytes;

typedef struct {
    uint8_t *data;
    size_t size;
    size_t capacity;
    bool full;
} Writer;

typedef struct {
    Bytes rest;
    bool failed;
} Reader;

uint64_t bytes_hash(Bytes bytes);
bool bytes_equal(Bytes a, Bytes b);
Bytes bytes_copy(Arena *arena, Bytes bytes);

Writer writer_over(void *memory, size_t capacity);
Writer writer_in(Arena *arena, size_t capacity);
Bytes writer_bytes(const Writer *writer);
void write_bytes(Writer *writer, Bytes bytes);
void write_u64(Writer *writer, uint64_t value);

// A count and then that many bytes.
void write_block(Writer *writer, Bytes bytes);

Reader reader_over(Bytes bytes);
Bytes read_bytes(Reader *reader, size_t size);
uint64_t read_u64(Reader *reader);
Bytes read_block(Reader *reader);

// Nearly every field goes through these, on every tick of a game with messages.
static inline void write_u8(Writer *writer, uint8_t value) {
    writer->full |= writer->size == writer->capacity;
    if (!writer->full)
        writer->data[writer->size++] = value;
}

static inline uint8_t read_u8(Reader *reader) {
    if (reader->rest.size == 0 || reader->failed) {
        *reader = (Reader){.failed = true};
        return 0;
    }
    reader->rest.size--;
    return *reader->rest.data++;
}

enum { COUNT_BITS = 7, COUNT_CONTINUES = 1 << COUNT_BITS, COUNT_MAX_BYTES = 4 };

// Seven bits a byte, so that small counts take one.
static inline void write_count(Writer *writer, size_t count) {
    for (; count >= COUNT_CONTINUES; count >>= COUNT_BITS)
        write_u8(writer, (uint8_t)(count | COUNT_CONTINUES));
    write_u8(writer, (uint8_t)count);
}

static inline size_t read_count(Reader *reader) {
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

static inline void write_u32(Writer *writer, uint32_t value) {
    writer->full |= writer->capacity - writer->size < sizeof value;
    if (writer->full)
        return;
    const uint8_t bytes[] = {(uint8_t)value, (uint8_t)(value >> 8), (uint8_t)(value >> 16),
                             (uint8_t)(value >> 24)};
    memcpy(writer->data + writer->size, bytes, sizeof bytes);
    writer->size += sizeof bytes;
}

static inline uint32_t read_u32(Reader *reader) {
    const uint8_t *bytes = reader->rest.data;
    if (reader->rest.size < sizeof(uint32_t)) {
        *reader = (Reader){.failed = true};
        return 0;
    }
    reader->rest = (Bytes){bytes + sizeof(uint32_t), reader->rest.size - sizeof(uint32_t)};
    return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

static inline void write_float(Writer *writer, float value) {
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    write_u32(writer, bits);
}

static inline float read_float(Reader *reader) {
    uint32_t bits = read_u32(reader);
    float value;
    memcpy(&value, &bits, sizeof value);
    return value;
}
