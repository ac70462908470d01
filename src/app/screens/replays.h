// The list of stored replays, from which one is watched, pinned or deleted.
#pragma once

#include "app/shell.h"

typedef struct {
    Shell *shell;
    Arena arena;
    Library library;
    int awaited; // listings
    bool is_open;
    bool is_new; // the focus has yet to go to the first row
    int filter;  // a game's index from 1, or 0 for all
    int page;
    bool is_deleting;
    LibraryEntry doomed;
} ReplayMenu;

// The menu starts zeroed, and must outlive the storage's requests.
void replays_open(ReplayMenu *menu, Shell *shell);
void replays_close(ReplayMenu *menu);

// The chosen replay is read, and handed to `opened`. Returns false once the player has left.
bool replays_draw(ReplayMenu *menu, StorageDone opened, void *context);
