// Whole files, read within a limit and replaced in one step.
#pragma once

#include "base/arena.h"
#include "base/bytes.h"
#include "base/error.h"

typedef enum { FILE_READ, FILE_MISSING, FILE_TOO_LARGE, FILE_UNREADABLE } FileStatus;

// Reads a file or a pipe. Any status but FILE_READ comes with an error.
FileStatus file_read(const char *path, size_t limit, Arena *arena, Bytes *bytes, Error *error);

// The error for input over its limit, wherever it came from.
void file_too_large(const char *source, size_t limit, Error *error);

// Changes whenever the file does, or comes or goes. It is 0 for all but a plain file.
uint64_t file_stamp(const char *path);

// Writes a temporary file, flushes it and renames it, so a crash leaves the old file or the new.
bool file_write(const char *path, Bytes bytes, Error *error);

// Likewise, but only its owner can read it, and a file that is there already stays.
bool file_create_secret(const char *path, Bytes bytes, Error *error);

// Fails where file_write could not even begin, so that long work need not be lost to a typo.
bool file_check_writable(const char *path, Error *error);
