// Which controls stand for which of a game's actions.
//
// Escape and a pad's Start button always open the menu and cannot be bound, so no binding can lock
// it away.
#pragma once

#include "platform/codes.h"
#include "sim/rules.h"

typedef enum { DEVICE_KEYBOARD, DEVICE_MOUSE, DEVICE_PAD, DEVICE_TOUCH, DEVICE_COUNT } Device;

// Stored, like the codes of codes.h. Each four directions are in the order of the actions.
enum {
    TOUCH_FINGER = 1, // anywhere but on an on-screen control
    TOUCH_SECOND_FINGER,
    TOUCH_DRAG_LEFT,
    TOUCH_DRAG_RIGHT,
    TOUCH_DRAG_UP,
    TOUCH_DRAG_DOWN,
    TOUCH_THUMB_LEFT, // the on-screen stick or direction pad
    TOUCH_THUMB_RIGHT,
    TOUCH_THUMB_UP,
    TOUCH_THUMB_DOWN,
    TOUCH_BUTTON, // the first of TOUCH_MAX_BUTTONS
    TOUCH_MAX_BUTTONS = 4,
    TOUCH_CODE_COUNT = TOUCH_BUTTON + TOUCH_MAX_BUTTONS,
};

enum { NO_CONTROL = 0, BINDING_SLOTS = 2, BINDING_NAME_CAPACITY = 32 };

typedef struct {
    Device device;
    int code;
} Control;

typedef struct {
    char action[BINDING_NAME_CAPACITY];
    int codes[DEVICE_COUNT][BINDING_SLOTS];
} Binding;

// A row for each of the game's actions but its choices, in their order; then any that only its view
// reads; and a last one for "pause".
typedef struct {
    char game[BINDING_NAME_CAPACITY];
    int count;
    Binding rows[MAX_ACTIONS + 1];
} Bindings;

extern const Record BINDINGS_RECORD;

// Takes over those of the stored rows whose actions still exist.
void bindings_adopt(Bindings *bindings, const Bindings *stored);

// A control stands for one action, so the slot that had it gets this slot's old control.
// Refuses a control that is kept for the menu or the window.
bool bindings_assign(Bindings *bindings, int row, int slot, Control control);

bool bindings_is_pause(const Bindings *bindings, Control control);
bool control_opens_menu(Control control);
