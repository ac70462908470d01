#include "app/online/log.h"

#include <limits.h>
#include <poll.h>
#include <stdarg.h>
#include <unistd.h>

// If so, a pipe takes PIPE_BUF bytes without waiting. It may not take more.
static bool has_room(int file) {
    return poll(&(struct pollfd){file, .events = POLLOUT}, 1, 0) > 0;
}

void log_flush(Log *log) {
    while (log->sent < log->length && has_room(STDOUT_FILENO)) {
        size_t rest = log->length - log->sent;
        ssize_t size =
            write(STDOUT_FILENO, log->line + log->sent, rest < PIPE_BUF ? rest : PIPE_BUF);
        log->sent += size > 0 ? (size_t)size : rest;
    }
}

bool log_begin(Log *log, const char *type, Json *json) {
    log_flush(log);
    if (log->sent < log->length)
        return false;
    *json = (Json){.out = fmemopen(log->line, sizeof log->line, "w")};
    if (!json->out)
        return false;
    json_object(json, NULL);
    json_string(json, "type", type);
    return true;
}

void log_end(Log *log, Json *json) {
    json_end(json);
    long length = fflush(json->out) == 0 ? ftell(json->out) : 0;
    fclose(json->out);
    log->length = length > 0 ? (size_t)length : 0;
    log->sent = 0;
    log_flush(log);
}

void log_remark(const char *format, ...) {
    char text[PIPE_BUF - 1];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    if (has_room(STDERR_FILENO))
        fprintf(stderr, "%s\n", text);
}
