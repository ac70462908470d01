// Finding a computer by its name, which may take seconds, on a thread of its own.
#pragma once

#include "base/error.h"

#include <stdint.h>

// Waits for the answer. An address is in the network's byte order.
bool lookup_now(const char *name, uint32_t *address, Error *error);

typedef struct Lookup Lookup;
typedef enum { LOOKUP_WORKING, LOOKUP_FOUND, LOOKUP_FAILED } LookupState;

// NULL on failure.
Lookup *lookup_begin(const char *name, Error *error);
LookupState lookup_poll(const Lookup *lookup, uint32_t *address, Error *error);

// It does not wait, so that a player can give up at once. It takes NULL.
void lookup_end(Lookup *lookup);
