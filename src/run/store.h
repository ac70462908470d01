// Keeps one struct in storage, with a checksum and a second copy.
//
// Every save looks at the stored file first. A damaged file is set aside under another name and
// the copy takes its place; a file from a newer version, or one that cannot be read, is left as it
// is and never written over. Whatever happens, the struct in memory stays usable.
#pragma once

#include "base/arena.h"
#include "base/fields.h"
#include "run/envelope.h"

#define STORE_MAX_SIZE (256 * KIB)

typedef enum {
    STORE_SET_ASIDE, // a damaged file
    STORE_RECOVERED, // from the copy
    STORE_REFUSED,   // newer or unreadable, so changes are not saved
    STORE_NOT_SAVED,
} StoreTrouble;

typedef void (*StoreMerge)(void *value, const void *stored);
typedef void (*StoreTell)(void *context, StoreTrouble trouble, const char *detail);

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
