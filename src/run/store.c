#include "run/store.h"

#include <string.h>

struct Store {
    StoreDesc desc;
    Keeper *keeper;
    void *defaults;
    void *stored;
    void *saved, *saving; // the value as of the last save that was finished, and begun
    Writer encoded;
};

static EnvelopeStatus read_stored(void *owner, Bytes file, const char *source, Error *error) {
    Store *store = owner;
    const StoreDesc *desc = &store->desc;
    StoreDesc target = *desc;
    target.name = source;
    target.value = memcpy(store->stored, store->defaults, desc->record->size);
    EnvelopeStatus status = store_decode(target, file, error);
    if (status != ENVELOPE_SOUND)
        return status;
    if (desc->merge) {
        desc->merge(desc->value, store->stored);
    } else if (keeper_has_loaded(store->keeper)) {
        fields_copy_changes(desc->record, store->stored, store->saved, desc->value);
    } else {
        memcpy(desc->value, store->stored, desc->record->size);
        memcpy(store->saved, store->stored, desc->record->size);
    }
    return status;
}

static Bytes compose(void *owner, bool found) {
    Store *store = owner;
    const StoreDesc *desc = &store->desc;
    memcpy(store->saving, desc->value, desc->record->size);
    store->encoded.size = 0;
    envelope_begin(&store->encoded, desc->kind);
    fields_write(desc->record, found && !desc->merge ? store->stored : desc->value,
                 &store->encoded);
    envelope_seal(&store->encoded);
    return writer_bytes(&store->encoded);
}

static void written(void *owner) {
    Store *store = owner;
    memcpy(store->saved, store->saving, store->desc.record->size);
}

Store *store_open(Arena *arena, StoreDesc desc) {
    Store *store = ARENA_NEW(arena, Store);
    store->desc = desc;
    store->defaults = arena_copy(arena, desc.value, desc.record->size);
    store->saved = arena_copy(arena, desc.value, desc.record->size);
    store->saving = arena_take(arena, desc.record->size);
    store->stored = arena_take(arena, desc.record->size);
    store->encoded = writer_in(arena, fields_max_size(desc.record) + ENVELOPE_SIZE);
    store->keeper = keeper_open(arena, (KeeperDesc){desc.name, STORE_MAX_SIZE, store, read_stored,
                                                    compose, written, desc.tell, desc.context});
    return store;
}

void store_save(Store *store) {
    keeper_save(store->keeper);
}

EnvelopeStatus store_decode(StoreDesc desc, Bytes file, Error *error) {
    Bytes contents;
    EnvelopeStatus status = envelope_open(file, desc.kind, desc.name, &contents, error);
    if (status != ENVELOPE_SOUND || fields_read(desc.record, desc.value, contents, error))
        return status;
    error_set(error, "%s: damaged; %s", desc.name, error->message);
    return ENVELOPE_DAMAGED;
}
