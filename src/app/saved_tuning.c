#include "app/saved_tuning.h"

#include "base/assets.h"

#include <stdlib.h>

static const char FILE_NAME[] = "tuning.ini";

typedef struct {
    Shell *shell;
    Tuner *tuner;
    const Game *game;
} Errand;

static void take_saved(void *context, StorageResult result) {
    const Errand *errand = context;
    if (result.status != FILE_MISSING &&
        (result.failed ||
         !tuner_use_saved(errand->tuner, result.bytes, result.name, &result.error)))
        shell_notify(errand->shell, "tuning.unused", result.error.message);
}

void saved_tuning_load(Shell *shell, Tuner *tuner) {
    storage_read(FILE_NAME, TUNING_MAX_SIZE, take_saved, &(Errand){shell, tuner, NULL});
    storage_flush();
}

static bool rewrite(const Errand *errand, Bytes old, const char *name, Arena *arena, Bytes *new,
                    Error *error) {
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    if (!out)
        return fail(error, "out of memory");
    bool printed =
        tuning_print_into(tuner_tuning(errand->tuner, errand->game), old, name, out, error);
    fclose(out);
    *new = (Bytes){arena_copy(arena, text, size), size};
    free(text);
    return printed;
}

static void report(void *shell, StorageResult result) {
    shell_notify(shell, result.failed ? "storage.not_saved" : "tuning.saved",
                 result.failed ? result.error.message : result.name);
}

// A download needs no storage, so it is offered even where that is blocked.
static void replace_saved(void *context, StorageResult old) {
    const Errand *errand = context;
    Arena arena = {0};
    Bytes new;
    bool usable = !old.failed || old.status == FILE_MISSING;
    Bytes text = old.failed ? asset(errand->game->rules->name, "tuning.ini") : old.bytes;
    bool rewritten = rewrite(errand, text, old.name, &arena, &new, &old.error);
    if (rewritten && storage_can_pick())
        storage_export(FILE_NAME, new, report, errand->shell);
    if (rewritten && usable)
        storage_write(FILE_NAME, new, report, errand->shell);
    if (!rewritten || !usable || !tuner_use_saved(errand->tuner, new, old.name, &old.error))
        shell_notify(errand->shell, rewritten && usable ? "tuning.unused" : "storage.not_saved",
                     old.error.message);
    arena_release(&arena);
}

void saved_tuning_write(Shell *shell, Tuner *tuner, const Game *game) {
    Errand errand = {shell, tuner, game};
    const char *path = tuner_last_file(tuner);
    if (!path) {
        storage_read(FILE_NAME, TUNING_MAX_SIZE, replace_saved, &errand);
        storage_flush();
        return;
    }
    Arena arena = {0};
    StorageResult result = {.name = path};
    Bytes new;
    result.failed =
        file_read(path, TUNING_MAX_SIZE, &arena, &result.bytes, &result.error) != FILE_READ ||
        !rewrite(&errand, result.bytes, path, &arena, &new, &result.error) ||
        !file_write(path, new, &result.error);
    report(shell, result);
    arena_release(&arena);
}
