// A server's output. A reader that has stopped costs it lines, and never holds up the game.
#pragma once

#include "base/error.h"
#include "base/json.h"

// Room for the longest line: every character, each with a name that is all escapes.
enum { LOG_LINE_CAPACITY = 16384 };

// A zeroed one is ready.
typedef struct {
    char line[LOG_LINE_CAPACITY];
    size_t length, sent;
} Log;

// Opens an object of this type for standard output. Fails if the line is to be left out.
bool log_begin(Log *log, const char *type, Json *json);
void log_end(Log *log, Json *json);

// Sends what it can of a line that did not fit at once. Call it for every tick.
void log_flush(Log *log);

// A short line for standard error.
PRINTF_LIKE(1) void log_remark(const char *format, ...);
