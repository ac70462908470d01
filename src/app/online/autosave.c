#include "app/online/autosave.h"

#include "app/online/log.h"
#include "platform/storage.h"

#include <stdio.h>

static void tell_trouble(void *context, StoreTrouble trouble, const char *detail) {
    static const char *const MESSAGES[] = {
        [STORE_SET_ASIDE] = "the autosave was damaged, and has been set aside as",
        [STORE_RECOVERED] = "the autosave has been recovered from",
        [STORE_REFUSED] = "the autosave is left as it is, and the game is not saved:",
        [STORE_NOT_SAVED] = "the game is not saved:",
    };
    Autosave *autosave = context;
    autosave->has_failed |= trouble == STORE_REFUSED || trouble == STORE_NOT_SAVED;
    log_remark("quarters: %s %s", MESSAGES[trouble], detail);
}

static void report_move(void *context, StorageResult result) {
    if (result.failed)
        tell_trouble(context, STORE_NOT_SAVED, result.error.message);
}

// Requests are carried out in order, so it has moved before the keeper writes.
static void put_aside(Autosave *autosave, const char *source, uint64_t hash) {
    char aside[STORAGE_NAME_CAPACITY];
    snprintf(aside, sizeof aside, "%s-%08x.dat", autosave->name, (uint32_t)hash);
    storage_move(source, aside, report_move, autosave);
    log_remark("quarters: the earlier autosave is kept as %s in the data folder", aside);
}

static Bytes copy_into(Arena *arena, Bytes bytes) {
    arena_release(arena);
    return bytes_copy(arena, bytes);
}

static EnvelopeStatus read_stored(void *owner, Bytes file, const char *source, Error *error) {
    Autosave *autosave = owner;
    EnvelopeStatus status = save_open(&(Save){0}, file, source, error);
    if (status == ENVELOPE_SOUND && !autosave->has_saved)
        autosave->file = copy_into(&autosave->arena, file);
    else if (status == ENVELOPE_SOUND && bytes_hash(file) != autosave->known)
        put_aside(autosave, source, bytes_hash(file));
    return status;
}

static Bytes compose(void *owner, bool found) {
    (void)found;
    Autosave *autosave = owner;
    autosave->pending = bytes_hash(autosave->file);
    return copy_into(&autosave->copies, autosave->file);
}

static void written(void *owner) {
    Autosave *autosave = owner;
    autosave->known = autosave->has_saved ? autosave->pending : 0;
    autosave->has_failed = false;
}

void autosave_open(Autosave *autosave, Arena *arena, const char *game) {
    *autosave = (Autosave){0};
    snprintf(autosave->name, sizeof autosave->name, "saves/%s-server", game);
    for (int number = 2; !storage_lock(autosave->name); number++) {
        snprintf(autosave->name, sizeof autosave->name, "saves/%s-server%d", game, number);
        fprintf(stderr,
                "quarters: another server uses this data folder; trying the autosave %s.dat\n",
                autosave->name);
    }
    autosave->keeper =
        keeper_open(arena, (KeeperDesc){autosave->name, SAVE_MAX_SIZE, autosave, read_stored,
                                        compose, written, tell_trouble, autosave});
    storage_flush();
}

void autosave_adopt(Autosave *autosave) {
    autosave->known = bytes_hash(autosave->file);
}

void autosave_write(Autosave *autosave, const Runner *runner) {
    arena_release(&autosave->arena);
    autosave->file = save_make(&autosave->arena, runner, "", 0);
    autosave->has_saved = true;
    keeper_save(autosave->keeper);
}

bool autosave_close(Autosave *autosave) {
    storage_flush();
    arena_release(&autosave->arena);
    arena_release(&autosave->copies);
    return !autosave->has_failed;
}
