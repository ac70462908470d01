// Failures as sentences for the user.
//
// A function that can fail returns false and fills in an Error. Both helpers return false, so
// that a check reads `return fail(error, ...)`.
#pragma once

#include <stdbool.h>

#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

typedef struct {
    char message[1024];
} Error;

// Where some input came from. Line 0 stands for the source as a whole.
typedef struct {
    const char *source;
    int line;
} Place;

PRINTF_LIKE(2) void error_set(Error *error, const char *format, ...);

// The message starts with `SOURCE:LINE: `.
PRINTF_LIKE(3) void error_set_at(Error *error, Place place, const char *format, ...);

// Macros, so that compilers and linters can see that the result is false.
#define fail(...) (error_set(__VA_ARGS__), false)
#define fail_at(...) (error_set_at(__VA_ARGS__), false)
