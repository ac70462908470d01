// The tuning in force for every game: the built-in values, then those that a window has saved,
// and then the command line's files and settings in their order. It can watch the files, and keeps
// the last good values when they break.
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
    Arena kept;  // of what pipes gave, and the saved file
    Bytes saved;
    const char *saved_name;
    Tuning tunings[MAX_GAMES];
    void *unedited[MAX_GAMES]; // the values as they were last loaded or saved
    uint64_t loaded_stamp, seen_stamp;
    double next_look;
} Tuner;

typedef enum { TUNER_UNCHANGED, TUNER_LOADED, TUNER_BAD_FILE, TUNER_BAD_SETTING } TunerStatus;

TunerStatus tuner_load(Tuner *tuner, Error *error);

// Puts the saved file under the overrides. If it is broken, the tuning goes on without it.
bool tuner_use_saved(Tuner *tuner, Bytes file, const char *name, Error *error);

// Whether the file would load, on top of the built-in values.
bool tuner_check_file(Bytes file, const char *name, Error *error);

// The game's edits have been saved: to the saved file if that is given, or else to an override's.
void tuner_note_saved(Tuner *tuner, const Game *game, const Bytes *saved);

// The last plain file among the overrides, or NULL.
const char *tuner_last_file(const Tuner *tuner);
void tuner_close(Tuner *tuner);

// Loads again once a file has changed and has then been still for a moment.
TunerStatus tuner_watch(Tuner *tuner, double now, Error *error);

static inline Tuning tuner_tuning(const Tuner *tuner, const Game *game) {
    return tuner->tunings[game_index(game)];
}
