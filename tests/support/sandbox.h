// A network for tests that type addresses at random. Whatever is typed, a window finds and reaches
// only the one server here, on loopback; no name is looked up, and no search is sent.
//
// It takes the place of three functions, so it links only with the flags in tests/CMakeLists.txt.
#pragma once

#include "online/host.h"

#define SANDBOX_PASSWORD "a long enough password"

// A bot plays at the server's end. Only one can be open.
void sandbox_open(void);
void sandbox_close(void);

// A bot calls the window that hosts at this port of loopback, in place of any that did before.
void sandbox_send_guest(int port, const char *password);

// For Arcade's `beside`.
void sandbox_tick(void *unused, double now);
