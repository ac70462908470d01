// The orders that a server takes on standard input, a line each.
#pragma once

#include "app/online/log.h"
#include "online/host.h"

typedef struct {
    Log *log;
    char line[256];
    size_t length;
    bool is_closed;
} Console;

typedef enum { CONSOLE_NOTHING, CONSOLE_SAVE, CONSOLE_STOP } ConsoleWish;

// Carries out an order, if a whole one is waiting, and returns what is left for the caller to do.
ConsoleWish console_poll(Console *console, Host *host, const Runner *runner);
