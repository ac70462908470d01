// What the player is holding on every device, and the command that this makes.
//
// A press is remembered until a tick has seen it, so a tap shorter than a frame still counts. One
// that was meant for a menu gives no command once play goes on, however long it is held.
#pragma once

#include "input/pads.h"
#include "input/touch.h"

typedef enum { PRESS_FOR_PLAY, PRESS_FOR_MENU, PRESS_SPENT } PressUse;

typedef struct {
    bool held[DEVICE_COUNT][KEY_CODE_COUNT]; // keys and mouse buttons
    bool tapped[DEVICE_COUNT][KEY_CODE_COUNT];
    bool tapped_on_pad[MAX_SEATS][PAD_CODE_COUNT];
    uint8_t uses[DEVICE_COUNT][KEY_CODE_COUNT]; // the PressUse of each control's last press
    uint8_t uses_on_pad[MAX_SEATS][PAD_CODE_COUNT];
    Pads pads;
    Vec2 pointer; // where the mouse is
    Touch touch;
    Vec2 motion;         // of a locked mouse, in points, and not yet spent
    Device last_device;  // whose names prompts should use
    Device last_by_hand; // the same, but never a pad
    int last_pad;        // the seat of the pad that was last pressed
    bool was_touched;
} Input;

typedef struct {
    Control pressed; // NO_CONTROL unless one has just gone down
    int pad_seat;    // of the pad that the event concerned, or NO_SEAT
} InputChange;

// Positions must be in the units of the touch layout.
InputChange input_handle(Input *input, const PlatformEvent *event);

void input_release_all(Input *input);

// Forgets taps and drags, such as those that were meant for a menu.
void input_forget_gestures(Input *input);

// The press is a menu's. It gives commands as usual until input_spend_menu_presses.
void input_give_to_menu(Input *input, InputChange change);

// Play goes on, and the menus' presses give no more commands. Directions still steer.
void input_spend_menu_presses(Input *input);

// From 0 to 1, on whichever pad is pushed furthest.
float input_strength(const Input *input, Control control);

// One tick's command. A drag of `drag_reach` holds a direction fully for one tick.
Command input_command(Input *input, const Bindings *bindings, float drag_reach);

// Stands in a pad's place for keys, the mouse and fingers together.
enum { NO_PAD = -1 };

// The command of one of several players. Call input_forget_gestures once all have been read.
Command input_command_of(const Input *input, const Bindings *bindings, int pad);

// How far the player has moved a locked mouse or dragged a finger since the last command. A drag
// that is bound to an action does not count.
Vec2 input_look(const Input *input, const Bindings *bindings);
