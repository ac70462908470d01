// The menus for saving and loading a game.
#pragma once

#include "app/screens/play.h"

typedef struct {
    SaveSlot *naming; // the slot whose title is being typed, if any
    char title[SAVE_TITLE_CAPACITY];
} SaveMenu;

// These return false once they are closed.
bool save_menu(SaveMenu *menu, Play *play);

// The player's choice is left in `chosen`.
bool load_menu(Play *play, const SaveSlot **chosen);
