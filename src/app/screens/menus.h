// The small menus that every game shares.
#pragma once

#include "app/screens/play.h"

// REQUEST_PAUSE while it stays open, and REQUEST_NONE to go on playing. `reason` may be empty.
Request pause_menu(const Play *play, const char *reason);

// These return false once they are closed.
bool credits_menu(Shell *shell, const Game *game);
bool scores_menu(Shell *shell, const Game *game);
