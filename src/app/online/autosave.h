// A server's own save, which it goes on from when it is started again.
//
// It never writes over a save that it did not go on from or write itself: that gets a new name.
#pragma once

#include "run/keeper.h"
#include "run/save.h"

typedef struct {
    char name[64];
    Keeper *keeper;
    Arena arena;             // of the file
    Bytes file;              // as it was found, and from the first save on as it was last made
    Arena copies;            // of the file being written
    uint64_t known, pending; // the hashes of the stored file, and of that one
    bool has_saved;
    bool has_failed; // since the last save
} Autosave;

// Waits until the stored one, if there is any, is in `file`. Troubles go to standard error.
void autosave_open(Autosave *autosave, Arena *arena, const char *game);

// Says that the game goes on from the stored one.
void autosave_adopt(Autosave *autosave);
void autosave_write(Autosave *autosave, const Runner *runner);

// Waits for the writing, and returns whether the last save is safe.
bool autosave_close(Autosave *autosave);
