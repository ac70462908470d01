// Fingers, and the on-screen controls that a game declares.
//
// The controls get room of their own, beside the scene or below it, and so never cover it. A finger
// belongs to whatever it first touched until it lifts.
#pragma once

#include "input/bindings.h"

typedef enum { THUMB_NONE, THUMB_STICK, THUMB_PAD } Thumb;

typedef struct {
    Thumb thumb; // a stick is analogue; a pad gives one direction at a time
    int button_count;
    Vec2 scene_shape; // the proportions that the game fills best
} TouchDesc;

typedef struct {
    TouchDesc desc; // zeroed while the controls are hidden
    Rect scene;     // what is left for the game
    Rect thumb;
    Rect buttons[TOUCH_MAX_BUTTONS];
} TouchLayout;

TouchLayout touch_layout(TouchDesc desc, Rect screen, bool left_handed);

enum { MAX_FINGERS = 10 };

typedef struct {
    int id;
    int code; // TOUCH_FINGER, TOUCH_THUMB_LEFT or a button's; NO_CONTROL in a free slot
    Vec2 position;
} Finger;

typedef struct {
    TouchLayout layout;
    Finger fingers[MAX_FINGERS];
    int dragging; // the id of the finger whose motion counts
    Vec2 drag;    // dragged and not yet spent
} Touch;

// The code of the on-screen control at this point, or else TOUCH_FINGER.
int touch_control_at(const Touch *touch, Vec2 position);

// Returns the code that went down.
int touch_press(Touch *touch, int id, Vec2 position);
void touch_move(Touch *touch, int id, Vec2 position);
void touch_release(Touch *touch, int id);

// From 0 to 1, for any code but a drag's.
float touch_strength(const Touch *touch, int code);

// A finger that first touched this control, or NULL.
const Finger *touch_finger_on(const Touch *touch, int code);
Vec2 touch_thumb_direction(const Touch *touch);

// Spends at most `reach` of the drag, and returns that as a share of the reach.
Vec2 touch_spend_drag(Touch *touch, float reach);
