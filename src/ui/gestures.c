#include "ui/gestures.h"

#include <string.h>

static const double REPEAT_DELAY = 0.4;
static const double REPEAT_PERIOD = 0.09;

static const struct {
    Control control;
    GestureType type;
} MEANINGS[] = {
    {{DEVICE_KEYBOARD, KEY_LEFT}, GESTURE_LEFT},
    {{DEVICE_KEYBOARD, KEY_RIGHT}, GESTURE_RIGHT},
    {{DEVICE_KEYBOARD, KEY_UP}, GESTURE_UP},
    {{DEVICE_KEYBOARD, KEY_DOWN}, GESTURE_DOWN},
    {{DEVICE_KEYBOARD, KEY_TAB}, GESTURE_NEXT},
    {{DEVICE_KEYBOARD, KEY_ENTER}, GESTURE_ACCEPT},
    {{DEVICE_KEYBOARD, KEY_KEYPAD_ENTER}, GESTURE_ACCEPT},
    {{DEVICE_KEYBOARD, KEY_SPACE}, GESTURE_ACCEPT},
    {{DEVICE_KEYBOARD, KEY_ESCAPE}, GESTURE_BACK},
    {{DEVICE_KEYBOARD, KEY_BACKSPACE}, GESTURE_ERASE},
    {{DEVICE_PAD, PAD_LEFT}, GESTURE_LEFT},
    {{DEVICE_PAD, PAD_RIGHT}, GESTURE_RIGHT},
    {{DEVICE_PAD, PAD_UP}, GESTURE_UP},
    {{DEVICE_PAD, PAD_DOWN}, GESTURE_DOWN},
    {{DEVICE_PAD, PAD_STICK_LEFT}, GESTURE_LEFT},
    {{DEVICE_PAD, PAD_STICK_RIGHT}, GESTURE_RIGHT},
    {{DEVICE_PAD, PAD_STICK_UP}, GESTURE_UP},
    {{DEVICE_PAD, PAD_STICK_DOWN}, GESTURE_DOWN},
    {{DEVICE_PAD, PAD_A}, GESTURE_ACCEPT},
    {{DEVICE_PAD, PAD_START}, GESTURE_ACCEPT},
    {{DEVICE_PAD, PAD_B}, GESTURE_BACK},
};

static GestureType meaning_of(Control control) {
    for (int i = 0; i < COUNT_OF(MEANINGS); i++) {
        if (MEANINGS[i].control.device == control.device &&
            MEANINGS[i].control.code == control.code)
            return MEANINGS[i].type;
    }
    return GESTURE_NONE;
}

static bool repeats(GestureType type) {
    return type >= GESTURE_LEFT && type <= GESTURE_PREVIOUS;
}

static void add(Gestures *gestures, Gesture gesture) {
    Gesture *last = gestures->count > 0 ? &gestures->queue[gestures->count - 1] : NULL;
    if (last && last->type == gesture.type &&
        (gesture.type == GESTURE_POINT || gesture.type == GESTURE_SCROLL)) {
        gesture.notches += last->notches;
        *last = gesture;
    } else if (gesture.type != GESTURE_NONE && gestures->count < GESTURE_CAPACITY) {
        gestures->queue[gestures->count++] = gesture;
    }
}

void gestures_add_pointing(Gestures *gestures, const PlatformEvent *event) {
    if (event->type == PLATFORM_FINGER && event->down)
        gestures->finger = event->device;
    bool is_pointer = event->device == gestures->finger;
    Gesture gesture = {.position = event->position, .notches = event->value};

    if ((event->type == PLATFORM_MOUSE_BUTTON && event->code == MOUSE_LEFT) ||
        (event->type == PLATFORM_FINGER && is_pointer))
        gesture.type = event->down ? GESTURE_PRESS : GESTURE_RELEASE;
    else if (event->type == PLATFORM_MOUSE_MOVE ||
             (event->type == PLATFORM_FINGER_MOVE && is_pointer))
        gesture.type = GESTURE_POINT;
    else if (event->type == PLATFORM_WHEEL)
        gesture.type = GESTURE_SCROLL;
    add(gestures, gesture);
}

void gestures_add_keying(Gestures *gestures, const Input *input, const PlatformEvent *event,
                         Control pressed, double now) {
    GestureType type = meaning_of(pressed);
    if (event->type == PLATFORM_TEXT)
        type = GESTURE_TYPE;
    if (event->type == PLATFORM_KEY && event->repeat && gestures->count == 0) {
        GestureType again = meaning_of((Control){DEVICE_KEYBOARD, event->code});
        type = repeats(again) || again == GESTURE_ERASE ? again : GESTURE_NONE;
    }
    const bool *keys = input->held[DEVICE_KEYBOARD];
    if (type == GESTURE_NEXT && (keys[KEY_LEFT_SHIFT] || keys[KEY_RIGHT_SHIFT]))
        type = GESTURE_PREVIOUS;
    if (pressed.device == DEVICE_KEYBOARD && (keys[KEY_LEFT_CONTROL] || keys[KEY_RIGHT_CONTROL]) &&
        (pressed.code == KEY_V || strcmp(platform_key_label(pressed.code), "V") == 0))
        type = GESTURE_PASTE;
    if (pressed.device == DEVICE_PAD && repeats(type)) {
        gestures->repeating = pressed;
        gestures->repeat_at = now + REPEAT_DELAY;
    }
    add(gestures, (Gesture){type, .character = event->code});
}

Gesture gestures_next(Gestures *gestures, const Input *input, double now) {
    if (input_strength(input, gestures->repeating) < 0.3f) {
        gestures->repeating = (Control){0};
    } else if (now >= gestures->repeat_at && gestures->count == 0) {
        gestures->repeat_at = now + REPEAT_PERIOD;
        return (Gesture){.type = meaning_of(gestures->repeating)};
    }
    if (gestures->count == 0)
        return (Gesture){.type = GESTURE_NONE};
    Gesture oldest = gestures->queue[0];
    memmove(gestures->queue, gestures->queue + 1, sizeof oldest * (size_t)--gestures->count);
    return oldest;
}

bool control_works_menus(Control control) {
    bool points = control.device == DEVICE_TOUCH ||
                  (control.device == DEVICE_MOUSE && control.code == MOUSE_LEFT);
    return points || meaning_of(control) != GESTURE_NONE;
}
