// The one options screen. Every change takes effect, and is stored, at once.
#pragma once

#include "app/screens/rebinding.h"

enum { TAB_SOUND, TAB_PICTURE, TAB_CAMERA, TAB_CONTROLS, TAB_COUNT };

typedef struct {
    int tab;
    Rebinding rebinding;
} Options;

// The controls shown first are those of `game`, on the device last used.
void options_open(Options *options, const Shell *shell, const Game *game);

// Returns false once it is closed.
bool options_draw(Options *options, Shell *shell);
