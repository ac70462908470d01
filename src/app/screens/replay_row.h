// How one stored replay is shown in a list.
#pragma once

#include "app/shell.h"

// Its game, date, length and result, in one line.
Phrase replay_summary(Shell *shell, const LibraryEntry *entry);

// Returns whether it was chosen.
bool replay_row(Shell *shell, Rect area, const LibraryEntry *entry);
