// The replays that are kept without being asked for, and the menu that opens them.
#pragma once

#include "app/shell.h"

typedef enum { REPLAY_LATEST, REPLAY_BEST, REPLAY_SLOT_COUNT } ReplaySlot;

void replays_store(Shell *shell, const Game *game, ReplaySlot slot, Bytes replay);

// The chosen replay is read, and handed to `opened`. Returns false once the menu is closed.
bool replays_menu(Shell *shell, StorageDone opened, void *context);
