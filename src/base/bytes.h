// Little-endian bytes, written and read within bounds.
//
// Neither side checks each call: a writer that runs out of room sets `full`, a reader that runs
// out of bytes sets `failed` and returns zeros, and the caller looks once at the end.
#pragma once

#include "base/arena.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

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

Writer writer_over(void *memory, size_t capacity);
Writer writer_in(Arena *arena, size_t capacity);
Bytes writer_bytes(const Writer *writer);
void write_bytes(Writer *writer, Bytes bytes);
void write_u8(Writer *writer, uint8_t value);
void write_u32(Writer *writer, uint32_t value);
void write_u64(Writer *writer, uint64_t value);
void write_float(Writer *writer, float value);

// Seven bits a byte, so that small counts take one.
void write_count(Writer *writer, size_t count);

// A count and then that many bytes.
void write_block(Writer *writer, Bytes bytes);

Reader reader_over(Bytes bytes);
Bytes read_bytes(Reader *reader, size_t size);
uint8_t read_u8(Reader *reader);
uint32_t read_u32(Reader *reader);
uint64_t read_u64(Reader *reader);
float read_float(Reader *reader);
size_t read_count(Reader *reader);
Bytes read_block(Reader *reader);
