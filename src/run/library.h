// The replays in storage, and which of them are worth keeping.
//
// There is no index to lose or to fight over: all of this comes from a listing of the folder. A run
// has a file whose name comes from its contents, and a pin is an empty file beside it.
#pragma once

#include "platform/storage.h"
#include "run/replay.h"

#define LIBRARY_FOLDER "replays/"
#define PIN_ENDING ".pin"

// So many of the latest runs are kept, as far as they fit in so many bytes.
enum { LIBRARY_LATEST = 20 };
#define LIBRARY_SIZE (256 * MIB)

// Each game's latest and best runs have a copy under a name that never changes.
typedef enum { COPY_LATEST, COPY_BEST, COPY_COUNT } ReplayCopy;

typedef struct {
    char text[STORAGE_NAME_CAPACITY];
} StoredName;

typedef struct {
    StoredName name;
    size_t size;
    EnvelopeStatus status; // the header is empty unless this is sound
    ReplayHeader header;
    bool is_managed; // it has a run's name; no other file is deleted unasked
    bool has_copy[COPY_COUNT];
    bool is_pinned;
    bool is_best;
    bool is_surplus;
} LibraryEntry;

typedef struct {
    int count;
    LibraryEntry *entries; // the newest first
} Library;

StoredName library_run_name(const char *game, Bytes replay);
StoredName library_copy_name(const char *game, ReplayCopy copy);

// `listing` is what storage_list gives for LIBRARY_FOLDER and REPLAY_HEAD_SIZE.
Library library_read(Arena *arena, Bytes listing);

// What a game's best copy is measured by. An undated one has only its score.
int library_merit_of_best(const ReplayHeader *header);
