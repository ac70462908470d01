// The player's stored files, by name.
//
// Requests are carried out in order, away from the frame, and each reports back during a later
// platform_poll. A write replaces the whole file or nothing. Names under "replays/" may be large;
// a browser keeps them apart, so that they can never crowd out the rest.
#pragma once

#include "base/file.h"

enum { STORAGE_NAME_CAPACITY = 96 };

typedef struct {
    const char *name;
    bool failed;
    FileStatus status; // of a read
    Bytes bytes;       // of a read; valid during the call alone
    Error error;
} StorageResult;

typedef void (*StorageDone)(void *context, StorageResult result);

// NULL stands for the platform's usual folder. Nothing is created until something is written.
void storage_open(const char *folder);

// Waits for every request, and for those that their reports make. A browser cannot wait for a
// replay, so that reports later.
void storage_flush(void);

void storage_read(const char *name, size_t limit, StorageDone done, void *context);
void storage_write(const char *name, Bytes bytes, StorageDone done, void *context);
void storage_move(const char *from, const char *to, StorageDone done, void *context);

// For names under "replays/" alone. Removing a file that is not there is no failure.
void storage_remove(const char *name, StorageDone done, void *context);

// Reads the start of every file in `folder`, which ends in a slash. For each, the result holds its
// size, its name within the folder, and up to `head_size` bytes. Each of the last two comes after
// its length, and all numbers take four bytes.
void storage_list(const char *folder, size_t head_size, StorageDone done, void *context);

// For the desktop alone, which can host. The first writes a file that only its owner can read,
// unless there is one already. The second makes the reports that are due, where nothing polls.
void storage_create_secret(const char *name, Bytes bytes, StorageDone done, void *context);
void storage_report(void);

// For the desktop too: holds NAME.lock until the program ends. Fails only if another program does.
bool storage_lock(const char *name);

// Gives the player a file to keep: a download, or a file in the folder. The result names it.
void storage_export(const char *name, Bytes bytes, StorageDone done, void *context);

// Reports each file that the player drops on the window or picks, as a read.
void storage_watch_imports(size_t limit, StorageDone done, void *context);
bool storage_can_pick(void);
void storage_pick(void);
