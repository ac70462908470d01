#include "run/store.h"

#include "platform/platform.h"
#include "platform/storage.h"

#include <stdio.h>
#include <string.h>

struct Store {
    StoreDesc desc;
    char file[STORAGE_NAME_CAPACITY];
    char copy[STORAGE_NAME_CAPACITY];
    void *defaults;
    void *stored;
    void *saved, *saving; // the value as of the last save that was finished, and begun
    Writer encoded;
    bool loaded;
    bool busy;
    bool wants_save;
    bool blocked;        // by a damaged file that could not be moved: it must not be written over
    const char *reading; // `file` or `copy`
};

static void begin_round(Store *store);

static void end_round(Store *store) {
    store->loaded = true;
    store->busy = false;
    if (store->wants_save)
        begin_round(store);
}

static void abandon_round(Store *store, StoreTrouble trouble, const char *detail) {
    store->desc.tell(store->desc.context, trouble, detail);
    store->wants_save = false;
    end_round(store);
}

static void copy_written(void *context, StorageResult result) {
    if (result.failed)
        abandon_round(context, STORE_NOT_SAVED, result.error.message);
    else
        end_round(context);
}

static void file_written(void *context, StorageResult result) {
    Store *store = context;
    if (result.failed) {
        abandon_round(store, STORE_NOT_SAVED, result.error.message);
        return;
    }
    memcpy(store->saved, store->saving, store->desc.record->size);
    storage_write(store->copy, writer_bytes(&store->encoded), copy_written, store);
}

static void write_if_wanted(Store *store, const void *contents) {
    store->loaded = true;
    if (!store->wants_save || store->blocked) {
        store->wants_save = false;
        end_round(store);
        return;
    }
    store->wants_save = false;
    store->encoded.size = 0;
    envelope_begin(&store->encoded, store->desc.kind);
    memcpy(store->saving, store->desc.value, store->desc.record->size);
    fields_write(store->desc.record, contents, &store->encoded);
    envelope_seal(&store->encoded);
    storage_write(store->file, writer_bytes(&store->encoded), file_written, store);
}

static void take_stored(Store *store) {
    const StoreDesc *desc = &store->desc;
    if (desc->merge) {
        desc->merge(desc->value, store->stored);
    } else if (store->loaded) {
        fields_copy_changes(desc->record, store->stored, store->saved, desc->value);
    } else {
        memcpy(desc->value, store->stored, desc->record->size);
        memcpy(store->saved, store->stored, desc->record->size);
    }
    if (store->reading == store->copy) {
        store->desc.tell(store->desc.context, STORE_RECOVERED, store->copy);
        store->wants_save = true;
    }
    write_if_wanted(store, desc->merge ? desc->value : store->stored);
}

static void file_read_back(void *context, StorageResult result);

static void try_next_file(Store *store) {
    if (store->reading == store->copy) {
        write_if_wanted(store, store->desc.value);
        return;
    }
    store->reading = store->copy;
    storage_read(store->copy, STORE_MAX_SIZE, file_read_back, store);
}

static void file_set_aside(void *context, StorageResult result) {
    Store *store = context;
    if (result.failed) {
        store->desc.tell(store->desc.context, STORE_REFUSED, result.error.message);
        store->blocked = true;
    }
    try_next_file(store);
}

static void set_aside(Store *store) {
    char name[STORAGE_NAME_CAPACITY];
    snprintf(name, sizeof name, "%s.damaged-%08x", store->reading, (unsigned)platform_entropy());
    store->desc.tell(store->desc.context, STORE_SET_ASIDE, name);
    storage_move(store->reading, name, file_set_aside, store);
}

static void file_read_back(void *context, StorageResult result) {
    Store *store = context;
    if (result.status == FILE_MISSING) {
        try_next_file(store);
        return;
    }
    if (result.status == FILE_UNREADABLE) {
        abandon_round(store, STORE_REFUSED, result.error.message);
        return;
    }
    StoreDesc target = store->desc;
    target.name = store->reading;
    target.value = memcpy(store->stored, store->defaults, target.record->size);
    EnvelopeStatus status = result.status == FILE_READ
                                ? store_decode(target, result.bytes, &result.error)
                                : ENVELOPE_DAMAGED;
    if (status == ENVELOPE_SOUND)
        take_stored(store);
    else if (status == ENVELOPE_NEWER)
        abandon_round(store, STORE_REFUSED, result.error.message);
    else
        set_aside(store);
}

static void begin_round(Store *store) {
    store->busy = true;
    store->blocked = false;
    store->reading = store->file;
    storage_read(store->file, STORE_MAX_SIZE, file_read_back, store);
}

Store *store_open(Arena *arena, StoreDesc desc) {
    Store *store = ARENA_NEW(arena, Store);
    size_t capacity = fields_max_size(desc.record) + ENVELOPE_SIZE;
    store->desc = desc;
    store->defaults = arena_copy(arena, desc.value, desc.record->size);
    store->saved = arena_copy(arena, desc.value, desc.record->size);
    store->saving = arena_take(arena, desc.record->size);
    store->stored = arena_take(arena, desc.record->size);
    store->encoded = writer_over(arena_take(arena, capacity), capacity);
    snprintf(store->file, sizeof store->file, "%s.dat", desc.name);
    snprintf(store->copy, sizeof store->copy, "%s.bak", desc.name);
    begin_round(store);
    return store;
}

void store_save(Store *store) {
    store->wants_save = true;
    if (!store->busy)
        begin_round(store);
}

EnvelopeStatus store_decode(StoreDesc desc, Bytes file, Error *error) {
    Bytes contents;
    EnvelopeStatus status = envelope_open(file, desc.kind, desc.name, &contents, error);
    if (status != ENVELOPE_SOUND || fields_read(desc.record, desc.value, contents, error))
        return status;
    error_set(error, "%s: damaged; %s", desc.name, error->message);
    return ENVELOPE_DAMAGED;
}
