// The part of the options in which a game's actions get other controls.
//
// A key or a pad's control is given by pressing it. Those of the mouse and of touch are picked from
// a list, since pressing them is also how the menu is worked.
#pragma once

#include "app/shell.h"

typedef struct {
    int game;
    int device;
    int seat;    // whose pad it is, in a contest
    bool asking; // for the control of this slot
    int row, slot;
    bool listening; // for a press, which then cannot work the menu
} Rebinding;

// Of the choosers and the bindings together.
int rebinding_row_count(const Rebinding *rebinding);

// These cut their rows off the top of `rows`.
void rebinding_choosers(Rebinding *rebinding, Shell *shell, Rect *rows);
void rebinding_rows(Rebinding *rebinding, Shell *shell, Rect *rows);

// Draws the question, while there is one.
void rebinding_modal(Rebinding *rebinding, Shell *shell);

// Returns whether the press answered the question, and so must do nothing else.
bool rebinding_take_press(Rebinding *rebinding, Shell *shell, Control pressed);
