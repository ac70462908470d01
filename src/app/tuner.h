// The tuning in force for every game: the built-in values, and then the command line's files and
// settings in their order. It can watch the files, and keeps the last good values when they break.
#pragma once

#include "app/games.h"

typedef struct {
    bool is_file;
    const char *text; // a path, or SECTION.NAME=VALUE
    Bytes piped;      // what a pipe gave, which it cannot give again
} Override;

typedef struct {
    Override *overrides;
    int override_count;
    Arena arena; // of the tunings
    Arena pipes;
    Tuning tunings[MAX_GAMES];
    uint64_t loaded_stamp, seen_stamp;
    double next_look;
} Tuner;

typedef enum { TUNER_UNCHANGED, TUNER_LOADED, TUNER_BAD_FILE, TUNER_BAD_SETTING } TunerStatus;

TunerStatus tuner_load(Tuner *tuner, Error *error);
void tuner_close(Tuner *tuner);

// Loads again once a file has changed and has then been still for a moment.
TunerStatus tuner_watch(Tuner *tuner, double now, Error *error);

static inline Tuning tuner_tuning(const Tuner *tuner, const Game *game) {
    return tuner->tunings[game_index(game)];
}
