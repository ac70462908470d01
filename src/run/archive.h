// Changes to the library of replays: keeping a run, pinning and deleting.
//
// Each is a series of storage requests. No file of a newer version is written over or deleted.
#pragma once

#include "run/keeper.h"
#include "run/library.h"
#include "run/recorder.h"

// Who hears of trouble. The context must outlive the requests.
typedef struct {
    void (*tell)(void *context, StoreTrouble trouble, const char *detail);
    void *context;
} Archive;

// Dates and finishes the recording. A run is never ranked if it is practice, assisted, retuned or
// on an outside map.
Bytes archive_finish(Recorder *recorder, const Runner *runner, ReplayNotes notes, Arena *arena);

// Stores the run, renews its game's copies, and deletes what has become surplus.
void archive_keep(Archive archive, Bytes replay);

void archive_pin(Archive archive, const LibraryEntry *entry, bool pinned);
void archive_delete(Archive archive, const LibraryEntry *entry);
