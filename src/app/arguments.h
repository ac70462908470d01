// The command line, read and checked. docs/command-line.md describes it.
#pragma once

#include "app/tuner.h"

enum { EXIT_DONE = 0, EXIT_FAILED = 1, EXIT_USAGE = 2 };

typedef enum {
    VERB_OPEN,
    VERB_SIM,
    VERB_SHOT,
    VERB_REPLAY,
    VERB_TUNING,
    VERB_CHECK,
    VERB_SCORES,
    VERB_GAMES,
    VERB_SERVE,
    VERB_JOIN,
    VERB_HELP,
    VERB_VERSION,
    VERB_COUNT,
} Verb;

enum { USUAL_PORT_WANTED = -1 };

typedef enum { TRACE_NOTHING, TRACE_ALL, TRACE_EVENTS } Trace;

typedef struct {
    Verb verb;
    const Game *game;
    const char *file;
    const char *address; // to join

    bool seeded;
    uint64_t seed;
    int ticks, runs;
    int width, height;
    Trace trace;
    bool bot, verify, json;
    const char *input, *record, *out, *data_dir, *map, *load, *save;
    const char *bind, *name;
    int port; // or USUAL_PORT_WANTED
    bool is_new;
    Quality quality;
    Override *overrides;
    int override_count;
} Arguments;

// `words` leaves out the program's name. A failure is always wrong usage.
bool arguments_read(Arguments *arguments, Arena *arena, int count, char **words, Error *error);
