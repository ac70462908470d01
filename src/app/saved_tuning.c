#include "app/saved_tuning.h"

#include "base/assets.h"

#include <stdlib.h>

static const char FILE_NAME[] = "tuning.ini";

typedef struct {
    Shell *shell;
    Tuner *tuner;
    const Game *game;
    Arena arena;
    Bytes text; // to be written
} Errand;

static void take_saved(void *context, StorageResult result) {
    const Errand *errand = context;
    if (result.status != FILE_MISSING &&
        (result.failed ||
         !tuner_use_saved(errand->tuner, result.bytes, result.name, &result.error)))
        shell_notify(errand->shell, "tuning.unused", result.error.message);
}

void saved_tuning_load(Shell *shell, Tuner *tuner) {
    storage_read(FILE_NAME, TUNING_MAX_SIZE, take_saved, &(Errand){shell, .tuner = tuner});
    storage_flush();
}

// A file that does not load is left for its owner to mend: saving into it would help nobody.
static bool rewrite(Errand *errand, Bytes old, const char *name, Error *error) {
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    if (!out)
        return fail(error, "out of memory");
    bool printed = tuner_check_file(old, name, error) &&
                   tuning_print_changes(tuner_tuning(errand->tuner, errand->game),
                                        errand->tuner->unedited[game_index(errand->game)], old,
                                        name, out, error);
    fclose(out);
    errand->text = (Bytes){arena_copy(&errand->arena, text, size), size};
    free(text);
    return printed;
}

static void report(void *shell, StorageResult result) {
    shell_notify(shell, result.failed ? "storage.not_saved" : "tuning.saved",
                 result.failed ? result.error.message : result.name);
}

static void finish_stored(void *context, StorageResult result) {
    const Errand *errand = context;
    if (!result.failed)
        tuner_note_saved(errand->tuner, errand->game, &errand->text);
    report(errand->shell, result);
}

// A download needs no storage, so it is offered even where that is blocked.
static void replace_stored(void *context, StorageResult old) {
    Errand *errand = context;
    Bytes text = old.failed ? asset(errand->game->rules->name, "tuning.ini") : old.bytes;
    bool rewritten = rewrite(errand, text, old.name, &old.error);
    if (rewritten && storage_can_pick())
        storage_export(FILE_NAME, errand->text, report, errand->shell);
    if (rewritten && (!old.failed || old.status == FILE_MISSING))
        storage_write(FILE_NAME, errand->text, finish_stored, errand);
    else
        shell_notify(errand->shell, "storage.not_saved", old.error.message);
}

static void replace_file(Errand *errand, const char *path) {
    StorageResult result = {.name = path};
    result.failed = file_read(path, TUNING_MAX_SIZE, &errand->arena, &result.bytes,
                              &result.error) != FILE_READ ||
                    !rewrite(errand, result.bytes, path, &result.error) ||
                    !file_write(path, errand->text, &result.error);
    if (!result.failed)
        tuner_note_saved(errand->tuner, errand->game, NULL);
    report(errand->shell, result);
}

void saved_tuning_write(Shell *shell, Tuner *tuner, const Game *game) {
    Errand errand = {shell, tuner, .game = game};
    const char *path = tuner_last_file(tuner);
    if (path)
        replace_file(&errand, path);
    else
        storage_read(FILE_NAME, TUNING_MAX_SIZE, replace_stored, &errand);
    storage_flush();
    arena_release(&errand.arena);
}
