// The replays that are kept without being asked for, and the menu that opens them.
#pragma once

#include "app/shell.h"

typedef enum { REPLAY_LATEST, REPLAY_BEST, REPLAY_SLOT_COUNT } ReplaySlot;

// The best is replaced only by a higher score, and a newer version's file never.
void replays_store(Shell *shell, const Game *game, ReplaySlot slot, Bytes replay, int score);

// The chosen replay is read, and handed to `opened`. Returns false once the menu is closed.
bool replays_menu(Shell *shell, StorageDone opened, void *context);
