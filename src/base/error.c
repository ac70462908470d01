#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>

void error_set(Error *error, const char *format, ...) {
    // Formatted aside, so that a message can quote the one it replaces.
    Error next;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(next.message, sizeof next.message, format, arguments);
    va_end(arguments);

    // Messages quote users' files, whose control characters must not drive a terminal.
    for (char *c = next.message; *c; c++) {
        if ((unsigned char)*c < ' ' || *c == '\x7f')
            *c = '?';
    }
    *error = next;
}

void error_set_at(Error *error, Place place, const char *format, ...) {
    Error cause;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause.message, sizeof cause.message, format, arguments);
    va_end(arguments);

    if (place.line > 0)
        error_set(error, "%s:%d: %s", place.source, place.line, cause.message);
    else
        error_set(error, "%s: %s", place.source, cause.message);
}
