#include "input/input.h"

#include <string.h>

// The mouse can work the on-screen controls, as one more finger.
enum { MOUSE_FINGER = INT32_MIN };

// A thumb has much less room than a mouse.
static const float DRAG_GAIN = 3;

static Control handle_button(Input *input, Device device, const PlatformEvent *event) {
    int code_count = device == DEVICE_MOUSE ? MOUSE_CODE_COUNT : KEY_CODE_COUNT;
    if (event->code <= NO_CONTROL || event->code >= code_count)
        return (Control){0};
    input->held[device][event->code] = event->down;
    return (Control){device, event->down && !event->repeat ? event->code : NO_CONTROL};
}

static Control handle_mouse_button(Input *input, const PlatformEvent *event) {
    if (event->code == MOUSE_LEFT) {
        touch_release(&input->touch, MOUSE_FINGER);
        if (event->down && touch_control_at(&input->touch, event->position) != TOUCH_FINGER)
            return (Control){DEVICE_TOUCH,
                             touch_press(&input->touch, MOUSE_FINGER, event->position)};
    }
    return handle_button(input, DEVICE_MOUSE, event);
}

static Control handle_finger(Input *input, const PlatformEvent *event) {
    input->was_touched = true;
    if (event->down)
        return (Control){DEVICE_TOUCH, touch_press(&input->touch, event->device, event->position)};
    touch_move(&input->touch, event->device, event->position);
    touch_release(&input->touch, event->device);
    return (Control){0};
}

static void note_press(Input *input, InputChange change) {
    Control pressed = change.pressed;
    input->tapped[pressed.device][pressed.code] = true;
    input->last_device = pressed.device;
    if (pressed.device == DEVICE_PAD) {
        input->tapped_on_pad[change.pad_seat][pressed.code] = true;
        input->uses_on_pad[change.pad_seat][pressed.code] = PRESS_FOR_PLAY;
        input->last_pad = change.pad_seat;
    } else {
        input->uses[pressed.device][pressed.code] = PRESS_FOR_PLAY;
        input->last_by_hand = pressed.device;
    }
}

InputChange input_handle(Input *input, const PlatformEvent *event) {
    InputChange change = {.pad_seat = NO_SEAT};
    switch (event->type) {
    case PLATFORM_KEY:
        change.pressed = handle_button(input, DEVICE_KEYBOARD, event);
        break;
    case PLATFORM_MOUSE_BUTTON:
        change.pressed = handle_mouse_button(input, event);
        break;
    case PLATFORM_MOUSE_MOVE:
        touch_move(&input->touch, MOUSE_FINGER, event->position);
        input->pointer = event->position;
        input->motion = vec2_add(input->motion, event->motion);
        break;
    case PLATFORM_FINGER:
        change.pressed = handle_finger(input, event);
        break;
    case PLATFORM_FINGER_MOVE:
        touch_move(&input->touch, event->device, event->position);
        break;
    case PLATFORM_PAD:
    case PLATFORM_PAD_BUTTON:
    case PLATFORM_PAD_AXIS: {
        PadChange pad = pads_handle(&input->pads, event);
        change = (InputChange){{DEVICE_PAD, pad.pressed}, pad.seat};
        break;
    }
    case PLATFORM_FOCUS_LOST:
        input_release_all(input);
        break;
    default:
        break;
    }
    if (change.pressed.code != NO_CONTROL)
        note_press(input, change);
    return change;
}

void input_release_all(Input *input) {
    memset(input->held, 0, sizeof input->held);
    memset(input->touch.fingers, 0, sizeof input->touch.fingers);
    pads_release_all(&input->pads);
    input_forget_gestures(input);
}

void input_forget_gestures(Input *input) {
    memset(input->tapped, 0, sizeof input->tapped);
    memset(input->tapped_on_pad, 0, sizeof input->tapped_on_pad);
    input->touch.drag = input->motion = vec2(0, 0);
}

static bool only_steers(Control control) {
    int code = control.code;
    return (control.device == DEVICE_KEYBOARD && code >= KEY_RIGHT && code <= KEY_UP) ||
           (control.device == DEVICE_PAD && code >= PAD_STICK_LEFT) ||
           (control.device == DEVICE_TOUCH && code >= TOUCH_THUMB_LEFT && code <= TOUCH_THUMB_DOWN);
}

void input_give_to_menu(Input *input, InputChange change) {
    Control pressed = change.pressed;
    if (pressed.code == NO_CONTROL || only_steers(pressed))
        return;
    if (pressed.device == DEVICE_PAD)
        input->uses_on_pad[change.pad_seat][pressed.code] = PRESS_FOR_MENU;
    else
        input->uses[pressed.device][pressed.code] = PRESS_FOR_MENU;
}

static void spend(uint8_t *uses, bool *tapped, int count) {
    for (int code = 0; code < count; code++) {
        if (uses[code] == PRESS_FOR_MENU) {
            uses[code] = PRESS_SPENT;
            tapped[code] = false;
        }
    }
}

void input_spend_menu_presses(Input *input) {
    for (Device device = 0; device < DEVICE_COUNT; device++)
        spend(input->uses[device], input->tapped[device], KEY_CODE_COUNT);
    for (int pad = 0; pad < MAX_SEATS; pad++)
        spend(input->uses_on_pad[pad], input->tapped_on_pad[pad], PAD_CODE_COUNT);
}

float input_strength(const Input *input, Control control) {
    if (control.code == NO_CONTROL)
        return 0;
    if (control.device == DEVICE_TOUCH)
        return touch_strength(&input->touch, control.code);
    float strength = input->held[control.device][control.code];
    for (int seat = 0; seat < MAX_SEATS && control.device == DEVICE_PAD; seat++)
        strength = max_float(strength, pads_strength(&input->pads, seat, control.code));
    return strength;
}

static bool is_drag(int code) {
    return code >= TOUCH_DRAG_LEFT && code <= TOUCH_DRAG_DOWN;
}

static bool binds_drag(const Bindings *bindings) {
    bool bound = false;
    for (int i = 0; i < bindings->count * BINDING_SLOTS; i++)
        bound |= is_drag(bindings->rows[i / BINDING_SLOTS].codes[DEVICE_TOUCH][i % BINDING_SLOTS]);
    return bound;
}

Vec2 input_look(const Input *input, const Bindings *bindings) {
    return vec2_advance(input->motion, input->touch.drag, binds_drag(bindings) ? 0 : DRAG_GAIN);
}

static int full_if_tapped(float strength, bool tapped) {
    int rounded = round_to_int(strength * ACTION_FULL);
    return rounded == 0 && tapped ? ACTION_FULL : rounded;
}

// A D-pad that has worked a menu may still steer, but must not drink a potion.
static int strength_on_pad(const Input *input, int pad, int code, int action) {
    bool steers = action <= ACTION_DOWN && code >= PAD_UP && code <= PAD_RIGHT;
    bool is_spent = input->uses_on_pad[pad][code] == PRESS_SPENT && !steers;
    return full_if_tapped(is_spent ? 0 : pads_strength(&input->pads, pad, code),
                          input->tapped_on_pad[pad][code]);
}

static int strength_by_hand(const Input *input, Control control, const Command *drag) {
    if (control.device == DEVICE_TOUCH && is_drag(control.code))
        return drag->actions[control.code - TOUCH_DRAG_LEFT];
    bool is_spent = input->uses[control.device][control.code] == PRESS_SPENT;
    return full_if_tapped(is_spent ? 0 : input_strength(input, control),
                          input->tapped[control.device][control.code]);
}

// Raises each action of the command to what one pad, or NO_PAD, gives it.
static void add_player(Command *command, const Input *input, const Bindings *bindings, int pad,
                       const Command *drag) {
    for (int action = 0; action < bindings->count - 1; action++) {
        for (int i = 0; i < DEVICE_COUNT * BINDING_SLOTS; i++) {
            Device device = (Device)(i / BINDING_SLOTS);
            Control control = {device, bindings->rows[action].codes[device][i % BINDING_SLOTS]};
            if ((device == DEVICE_PAD) != (pad != NO_PAD))
                continue;
            int strength = pad == NO_PAD ? strength_by_hand(input, control, drag)
                                         : strength_on_pad(input, pad, control.code, action);
            command->actions[action] = (uint16_t)max_int(command->actions[action], strength);
        }
    }
}

Command input_command_of(const Input *input, const Bindings *bindings, int pad) {
    Command command = {0};
    add_player(&command, input, bindings, pad, &(Command){0});
    return command;
}

Command input_command(Input *input, const Bindings *bindings, float drag_reach) {
    Command drag = {0};
    command_steer(&drag, touch_spend_drag(&input->touch, drag_reach));

    Command command = {0};
    for (int pad = NO_PAD; pad < MAX_SEATS; pad++)
        add_player(&command, input, bindings, pad, &drag);
    Vec2 owed = binds_drag(bindings) ? input->touch.drag : vec2(0, 0);
    input_forget_gestures(input);
    input->touch.drag = owed;
    return command;
}
