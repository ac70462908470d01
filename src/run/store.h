// Keeps one struct in storage, as keeper.h keeps a file. Whatever happens to the file, the struct
// in memory stays usable.
#pragma once

#include "base/fields.h"
#include "run/keeper.h"

#define STORE_MAX_SIZE (256 * KIB)

typedef void (*StoreMerge)(void *value, const void *stored);

typedef struct {
    const char *name; // the files are NAME.dat and NAME.bak
    StoredKind kind;
    const Record *record;
    void *value; // holds the defaults at first
    // Without one, the stored value is taken at the first load, and a save changes only those of
    // its fields that have changed here.
    StoreMerge merge;
    StoreTell tell;
    void *context;
} StoreDesc;

typedef struct Store Store;

// Starts loading. The arena must outlive the storage's pending work.
Store *store_open(Arena *arena, StoreDesc desc);
void store_save(Store *store);

// Reads a stored file's bytes into `value`, which is unfit for use after a failure.
EnvelopeStatus store_decode(StoreDesc desc, Bytes file, Error *error);
