#include "run/keeper.h"

#include "platform/platform.h"
#include "platform/storage.h"

#include <stdio.h>

struct Keeper {
    KeeperDesc desc;
    char file[STORAGE_NAME_CAPACITY];
    char copy[STORAGE_NAME_CAPACITY];
    Bytes writing;
    bool loaded;
    bool busy;
    bool wants_save;
    bool blocked;        // by a file that cannot be read or set aside, and is not written over
    const char *reading; // `file` or `copy`
};

static void begin_round(Keeper *keeper);

static void end_round(Keeper *keeper) {
    keeper->loaded = true;
    keeper->busy = false;
    if (keeper->wants_save)
        begin_round(keeper);
}

static void abandon_round(Keeper *keeper, StoreTrouble trouble, const char *detail) {
    keeper->desc.tell(keeper->desc.context, trouble, detail);
    keeper->wants_save = false;
    end_round(keeper);
}

static void copy_written(void *context, StorageResult result) {
    if (result.failed)
        abandon_round(context, STORE_NOT_SAVED, result.error.message);
    else
        end_round(context);
}

static void file_written(void *context, StorageResult result) {
    Keeper *keeper = context;
    if (result.failed) {
        abandon_round(keeper, STORE_NOT_SAVED, result.error.message);
        return;
    }
    keeper->desc.written(keeper->desc.owner);
    storage_write(keeper->copy, keeper->writing, copy_written, keeper);
}

static void write_if_wanted(Keeper *keeper, bool found) {
    bool wanted = keeper->wants_save && !keeper->blocked;
    keeper->loaded = true;
    keeper->wants_save = false;
    if (!wanted) {
        end_round(keeper);
        return;
    }
    keeper->writing = keeper->desc.compose(keeper->desc.owner, found);
    storage_write(keeper->file, keeper->writing, file_written, keeper);
}

static void file_read_back(void *context, StorageResult result);

static void try_next_file(Keeper *keeper) {
    if (keeper->reading == keeper->copy) {
        write_if_wanted(keeper, false);
        return;
    }
    keeper->reading = keeper->copy;
    storage_read(keeper->copy, keeper->desc.limit, file_read_back, keeper);
}

// Says so once, however many of the files are at fault.
static void refuse_writing(Keeper *keeper, const char *detail) {
    if (!keeper->blocked)
        keeper->desc.tell(keeper->desc.context, STORE_REFUSED, detail);
    keeper->blocked = true;
}

static void file_set_aside(void *context, StorageResult result) {
    Keeper *keeper = context;
    if (result.failed)
        refuse_writing(keeper, result.error.message);
    try_next_file(keeper);
}

static void set_aside(Keeper *keeper) {
    char name[STORAGE_NAME_CAPACITY];
    snprintf(name, sizeof name, "%s.damaged-%08x", keeper->reading, (unsigned)platform_entropy());
    keeper->desc.tell(keeper->desc.context, STORE_SET_ASIDE, name);
    storage_move(keeper->reading, name, file_set_aside, keeper);
}

static void file_read_back(void *context, StorageResult result) {
    Keeper *keeper = context;
    const KeeperDesc *desc = &keeper->desc;
    if (result.status == FILE_MISSING) {
        try_next_file(keeper);
        return;
    }
    EnvelopeStatus status = result.status == FILE_READ ? desc->read(desc->owner, result.bytes,
                                                                    keeper->reading, &result.error)
                                                       : ENVELOPE_DAMAGED;
    if (result.status == FILE_UNREADABLE) {
        refuse_writing(keeper, result.error.message);
        try_next_file(keeper);
        return;
    }
    if (status == ENVELOPE_NEWER) {
        abandon_round(keeper, STORE_REFUSED, result.error.message);
        return;
    }
    if (status == ENVELOPE_DAMAGED) {
        set_aside(keeper);
        return;
    }
    if (keeper->reading == keeper->copy) {
        desc->tell(desc->context, STORE_RECOVERED, keeper->copy);
        keeper->wants_save = true;
    }
    write_if_wanted(keeper, true);
}

static void begin_round(Keeper *keeper) {
    keeper->busy = true;
    keeper->blocked = false;
    keeper->reading = keeper->file;
    storage_read(keeper->file, keeper->desc.limit, file_read_back, keeper);
}

Keeper *keeper_open(Arena *arena, KeeperDesc desc) {
    Keeper *keeper = ARENA_NEW(arena, Keeper);
    keeper->desc = desc;
    snprintf(keeper->file, sizeof keeper->file, "%s.dat", desc.name);
    snprintf(keeper->copy, sizeof keeper->copy, "%s.bak", desc.name);
    begin_round(keeper);
    return keeper;
}

void keeper_save(Keeper *keeper) {
    keeper->wants_save = true;
    if (!keeper->busy)
        begin_round(keeper);
}

bool keeper_has_loaded(const Keeper *keeper) {
    return keeper->loaded;
}
