// Scripted input: one line for each held action, `FIRST-LAST ACTION [VALUE] [seat=N]`.
//
// Where lines overlap on one action, the later line wins.
#pragma once

#include "base/arena.h"
#include "sim/rules.h"

#define SCRIPT_MAX_SIZE (4 * MIB)

typedef struct Script Script;

// NULL on failure.
Script *script_read(Arena *arena, const Rules *rules, Bytes file, const char *source, Error *error);

bool script_has_seat(const Script *script, int seat);
void script_rewind(Script *script);

// Sets every seat's command. Ticks must not go backwards between rewinds.
void script_commands(Script *script, int tick, Command *commands);
