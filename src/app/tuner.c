#include "app/tuner.h"

#include "base/file.h"

#include <string.h>

static const double LOOK_PERIOD = 0.15;

static uint64_t stamp_of_files(const Tuner *tuner) {
    uint64_t stamp = 0;
    for (int i = 0; i < tuner->override_count; i++) {
        if (tuner->overrides[i].is_file)
            stamp = stamp * 31 + file_stamp(tuner->overrides[i].text);
    }
    return stamp;
}

static bool read_file(Tuner *tuner, Override *override, Arena *arena, Bytes *file, Error *error) {
    if (file_stamp(override->text) != 0)
        return file_read(override->text, TUNING_MAX_SIZE, arena, file, error) == FILE_READ;
    bool read = override->piped.data ||
                file_read(override->text, TUNING_MAX_SIZE, &tuner->kept, file, error) == FILE_READ;
    if (read && !override->piped.data)
        override->piped = *file;
    *file = override->piped;
    return read;
}

static TunerStatus apply(Tuner *tuner, Override *override, Arena *arena, const Tuning *tunings,
                         Error *error) {
    if (!override->is_file)
        return tuning_apply_setting(tunings, GAME_COUNT, override->text, error) ? TUNER_LOADED
                                                                                : TUNER_BAD_SETTING;
    Bytes file;
    bool applied = read_file(tuner, override, arena, &file, error) &&
                   tuning_apply_file(tunings, GAME_COUNT, file, override->text, error);
    return applied ? TUNER_LOADED : TUNER_BAD_FILE;
}

TunerStatus tuner_load(Tuner *tuner, Error *error) {
    tuner->loaded_stamp = tuner->seen_stamp = stamp_of_files(tuner);
    Arena arena = {0};
    Tuning fresh[MAX_GAMES] = {0};
    for (int i = 0; i < GAME_COUNT; i++)
        fresh[i] = tuning_built_in(&arena, GAMES[i].rules);

    bool sound = tuning_apply_file(fresh, GAME_COUNT, tuner->saved,
                                   tuner->saved_name ? tuner->saved_name : "", error);
    TunerStatus status = sound ? TUNER_LOADED : TUNER_BAD_FILE;
    for (int i = 0; i < tuner->override_count && status == TUNER_LOADED; i++)
        status = apply(tuner, &tuner->overrides[i], &arena, fresh, error);
    if (status != TUNER_LOADED) {
        arena_release(&arena);
        return status;
    }
    for (int i = 0; i < GAME_COUNT; i++)
        tuner->unedited[i] = arena_copy(&arena, fresh[i].values, GAMES[i].rules->tuning->size);
    arena_release(&tuner->arena);
    tuner->arena = arena;
    memcpy(tuner->tunings, fresh, sizeof fresh);
    return status;
}

bool tuner_use_saved(Tuner *tuner, Bytes file, const char *name, Error *error) {
    tuner->saved = bytes_copy(&tuner->kept, file);
    tuner->saved_name = arena_copy(&tuner->kept, name, strlen(name) + 1);
    if (tuner_load(tuner, error) == TUNER_LOADED)
        return true;
    tuner->saved = (Bytes){0};
    return false;
}

bool tuner_check_file(Bytes file, const char *name, Error *error) {
    Tuner trial = {.saved = file, .saved_name = name};
    bool sound = tuner_load(&trial, error) == TUNER_LOADED;
    tuner_close(&trial);
    return sound;
}

// Nothing is loaded again: a --set would undo the edit that has just been saved.
void tuner_note_saved(Tuner *tuner, const Game *game, const Bytes *saved) {
    memcpy(tuner->unedited[game_index(game)], tuner_tuning(tuner, game).values,
           game->rules->tuning->size);
    if (saved)
        tuner->saved = (Bytes){arena_copy(&tuner->kept, saved->data, saved->size), saved->size};
    else
        tuner->loaded_stamp = tuner->seen_stamp = stamp_of_files(tuner);
}

const char *tuner_last_file(const Tuner *tuner) {
    for (int i = tuner->override_count - 1; i >= 0; i--) {
        if (tuner->overrides[i].is_file && file_stamp(tuner->overrides[i].text) != 0)
            return tuner->overrides[i].text;
    }
    return NULL;
}

void tuner_close(Tuner *tuner) {
    arena_release(&tuner->kept);
    arena_release(&tuner->arena);
}

TunerStatus tuner_watch(Tuner *tuner, double now, Error *error) {
    if (now < tuner->next_look)
        return TUNER_UNCHANGED;
    tuner->next_look = now + LOOK_PERIOD;

    // An editor may empty or remove the file before it writes it.
    uint64_t stamp = stamp_of_files(tuner);
    bool settled = stamp == tuner->seen_stamp;
    tuner->seen_stamp = stamp;
    return settled && stamp != tuner->loaded_stamp ? tuner_load(tuner, error) : TUNER_UNCHANGED;
}
