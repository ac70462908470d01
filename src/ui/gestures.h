// What keys, pads, the mouse and fingers mean to a menu, queued so that none is lost to a slow
// frame. These controls are fixed, so that rebinding a game can never break its menus.
#pragma once

#include "input/input.h"

typedef enum {
    GESTURE_NONE,
    GESTURE_LEFT,
    GESTURE_RIGHT,
    GESTURE_UP,
    GESTURE_DOWN,
    GESTURE_NEXT,
    GESTURE_PREVIOUS,
    GESTURE_ACCEPT,
    GESTURE_BACK,
    GESTURE_TYPE,
    GESTURE_ERASE,
    GESTURE_PASTE,
    GESTURE_POINT,
    GESTURE_PRESS,
    GESTURE_RELEASE,
    GESTURE_SCROLL,
} GestureType;

typedef struct {
    GestureType type;
    Vec2 position;
    int character;
    float notches;
} Gesture;

enum { GESTURE_CAPACITY = 64 };

typedef struct {
    Gesture queue[GESTURE_CAPACITY];
    int count;
    int finger;        // the newest one down is the pointer
    Control repeating; // a pad's direction, while it is held
    double repeat_at;
} Gestures;

void gestures_add_pointing(Gestures *gestures, const PlatformEvent *event);
void gestures_add_keying(Gestures *gestures, const Input *input, const PlatformEvent *event,
                         Control pressed, double now);

// Takes the oldest, or repeats a held direction.
Gesture gestures_next(Gestures *gestures, const Input *input, double now);

bool control_works_menus(Control control);
