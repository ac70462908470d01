// Keeps one file in storage, with a second copy.
//
// Every save looks at the stored file first. A damaged file is set aside under another name and
// the copy takes its place; a file from a newer version, or one that cannot be read, is left as it
// is and never written over. The copy is read in place of an unreadable one.
#pragma once

#include "base/arena.h"
#include "run/envelope.h"

typedef enum {
    STORE_SET_ASIDE, // a damaged file
    STORE_RECOVERED, // from the copy
    STORE_REFUSED,   // newer or unreadable, so changes are not saved
    STORE_NOT_SAVED,
} StoreTrouble;

typedef void (*StoreTell)(void *context, StoreTrouble trouble, const char *detail);

typedef struct {
    const char *name; // the files are NAME.dat and NAME.bak
    size_t limit;
    void *owner;
    // Judges a stored file, and takes it in if it is sound.
    EnvelopeStatus (*read)(void *owner, Bytes file, const char *source, Error *error);
    // What to write, which must last until the next call. `found`: a sound file has just been read.
    Bytes (*compose)(void *owner, bool found);
    void (*written)(void *owner);
    StoreTell tell;
    void *context;
} KeeperDesc;

typedef struct Keeper Keeper;

// Starts loading. The arena must outlive the storage's pending work.
Keeper *keeper_open(Arena *arena, KeeperDesc desc);
void keeper_save(Keeper *keeper);

// Whether the first look at the stored file is over.
bool keeper_has_loaded(const Keeper *keeper);
