#include "run/archive.h"

#include <stdio.h>
#include <time.h>

// A run on its way into storage.
typedef struct {
    Arena arena;
    Archive archive;
    Bytes replay;
    ReplayHeader header;
    ReplayCopy copy; // being renewed
    bool has_failed;
} Deposit;

typedef struct {
    Arena arena;
    Archive archive;
} Errand;

Bytes archive_finish(Recorder *recorder, const Runner *runner, ReplayNotes notes, Arena *arena) {
    const RunFacts *facts = runner_facts(runner);
    struct timespec now = {0};
    clock_gettime(CLOCK_REALTIME, &now);
    notes.date = (uint64_t)now.tv_sec * 1000 + (uint64_t)now.tv_nsec / 1000000;
    notes.ranked &=
        !notes.practice && !facts->result.assisted && !facts->custom && !facts->outside.content;
    recorder_annotate(recorder, notes);
    return recorder_finish(recorder, runner, arena);
}

static Errand *errand_for(Archive archive) {
    Arena arena = {0};
    Errand *errand = ARENA_NEW(&arena, Errand);
    *errand = (Errand){arena, archive};
    return errand;
}

static void end_errand(void *context, StorageResult result) {
    Errand *errand = context;
    if (result.failed)
        errand->archive.tell(errand->archive.context, STORE_NOT_SAVED, result.error.message);
    arena_release(&errand->arena);
}

static void delete_surplus(void *context, StorageResult listing) {
    Deposit *deposit = context;
    Library library = listing.failed ? (Library){0} : library_read(&deposit->arena, listing.bytes);
    for (int i = 0; i < library.count; i++) {
        if (library.entries[i].is_surplus)
            storage_remove(library.entries[i].name.text, end_errand, errand_for(deposit->archive));
    }
    arena_release(&deposit->arena);
}

static void note_failure(void *context, StorageResult result) {
    Deposit *deposit = context;
    if (result.failed && !deposit->has_failed)
        deposit->archive.tell(deposit->archive.context, STORE_NOT_SAVED, result.error.message);
    deposit->has_failed |= result.failed;
}

static void weigh_copy(void *context, StorageResult stored);

static void read_copy(Deposit *deposit) {
    storage_read(library_copy_name(deposit->header.game, deposit->copy).text, REPLAY_MAX_SIZE,
                 weigh_copy, deposit);
}

static void go_on(Deposit *deposit) {
    if (++deposit->copy == COPY_BEST && deposit->header.notes.ranked && deposit->header.merit > 0)
        read_copy(deposit);
    else
        storage_list(LIBRARY_FOLDER, REPLAY_HEAD_SIZE, delete_surplus, deposit);
}

static void write_copy(void *context, StorageResult before) {
    Deposit *deposit = context;
    note_failure(deposit, before);
    if (!deposit->has_failed)
        storage_write(library_copy_name(deposit->header.game, deposit->copy).text, deposit->replay,
                      note_failure, deposit);
    go_on(deposit);
}

// An undated replay has no run's file behind it, so it gets a name of its own that is kept for
// good.
static void put_aside(Deposit *deposit, Bytes replay) {
    StoredName name;
    snprintf(name.text, sizeof name.text, LIBRARY_FOLDER "%s-earlier-%08x.replay",
             deposit->header.game, (uint32_t)bytes_hash(replay));
    storage_write(name.text, replay, write_copy, deposit);
}

// The copy is looked at first, as another window, or another Quarters, may have written it.
static void weigh_copy(void *context, StorageResult stored) {
    Deposit *deposit = context;
    Bytes contents;
    Replay old;
    bool is_refused = stored.status == FILE_UNREADABLE || stored.status == FILE_TOO_LARGE ||
                      (!stored.failed && envelope_open(stored.bytes, STORED_REPLAY, stored.name,
                                                       &contents, &stored.error) == ENVELOPE_NEWER);
    if (is_refused && !deposit->has_failed)
        deposit->archive.tell(deposit->archive.context, STORE_REFUSED, stored.error.message);
    bool is_sound = !stored.failed && replay_open(&old, stored.bytes, stored.name, &stored.error);
    bool is_better = is_sound && deposit->copy == COPY_BEST &&
                     library_merit_of_best(&old.header) >= deposit->header.merit;
    if (is_refused || is_better)
        go_on(deposit);
    else if (is_sound && old.header.notes.date == 0)
        put_aside(deposit, stored.bytes);
    else
        write_copy(deposit, (StorageResult){0});
}

void archive_keep(Archive archive, Bytes replay) {
    ReplayHeader header;
    if (replay_peek(&header, replay) != ENVELOPE_SOUND || header.ticks == 0)
        return;
    Arena arena = {0};
    Deposit *deposit = ARENA_NEW(&arena, Deposit);
    replay = bytes_copy(&arena, replay);
    *deposit = (Deposit){arena, archive, replay, header, .copy = COPY_LATEST};
    storage_write(library_run_name(header.game, replay).text, replay, note_failure, deposit);
    read_copy(deposit);
}

void archive_pin(Archive archive, const LibraryEntry *entry, bool pinned) {
    char name[sizeof entry->name.text + sizeof PIN_ENDING];
    snprintf(name, sizeof name, "%s" PIN_ENDING, entry->name.text);
    if (pinned)
        storage_write(name, (Bytes){(const uint8_t *)"", 0}, end_errand, errand_for(archive));
    else
        storage_remove(name, end_errand, errand_for(archive));
}

void archive_delete(Archive archive, const LibraryEntry *entry) {
    if (entry->status == ENVELOPE_NEWER)
        return;
    for (ReplayCopy copy = 0; copy < COPY_COUNT; copy++) {
        if (entry->has_copy[copy])
            storage_remove(library_copy_name(entry->header.game, copy).text, end_errand,
                           errand_for(archive));
    }
    storage_remove(entry->name.text, end_errand, errand_for(archive));
    archive_pin(archive, entry, false);
}
