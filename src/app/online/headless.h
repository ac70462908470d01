// What `serve` and `join --bot` share: real time without a window, and being told to stop.
#pragma once

#include <stdbool.h>

// From now on SIGINT, SIGTERM and SIGHUP only ask.
void headless_catch_signals(void);
bool headless_is_stopping(void);

// Sleeps until the tick that is due, sets when the next one is, and returns the time.
double headless_await_tick(double *due, double pace);
