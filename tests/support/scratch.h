// Files and memory for one test, which are gone when the test program ends.
#pragma once

#include "base/arena.h"
#include "base/text.h"

Arena *scratch_arena(void);

// A new empty folder, and a path inside one.
const char *scratch_folder(void);
const char *path_in(const char *folder, const char *name);

Bytes bytes_of(const char *string);
void put_file(const char *path, Bytes bytes);
Bytes get_file(const char *path);
Bytes with_byte_flipped(Bytes bytes, size_t at);

// How many names in the folder contain `part`.
int count_files(const char *folder, const char *part);
