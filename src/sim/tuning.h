// The numbers that designers change: each game's built-in tuning.ini, and overrides on top of it.
//
// The rules list the keys with their ranges. One file may tune several games, so overrides are
// applied to a list of tunings. After a failure the values are unfit for use: a caller that wants
// to keep the last good ones works on a fresh set.
#pragma once

#include "base/arena.h"
#include "base/ini.h"
#include "sim/rules.h"

#define TUNING_MAX_SIZE (256 * KIB)

enum { TUNING_MAX_KEYS = 2048 }; // of all the games together

typedef struct {
    const Rules *rules;
    void *values;
} Tuning;

Tuning tuning_built_in(Arena *arena, const Rules *rules);
uint64_t tuning_hash(Tuning tuning);

bool tuning_apply_file(const Tuning *tunings, int count, Bytes file, const char *source,
                       Error *error);

// Takes `SECTION.NAME=VALUE`.
bool tuning_apply_setting(const Tuning *tunings, int count, const char *setting, Error *error);

// For any table that is written as tuning is.
bool tuning_read_field(const Field *field, void *values, IniEntry entry, Error *error);

// NULL if it has no such key.
const Field *tuning_find(Tuning tuning, const char *key);

// In tuning_print.c. Prints the built-in file, comments and all, with these values in it.
void tuning_print(Tuning tuning, FILE *out);

// Prints `file` with those values in it that differ from `before`, and all else as it was. Keys
// that it lacks are added at its end. Fails on a file that is not INI.
bool tuning_print_changes(Tuning tuning, const void *before, Bytes file, const char *source,
                          FILE *out, Error *error);
