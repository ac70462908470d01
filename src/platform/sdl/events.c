#include "base/bytes.h"
#include "base/text.h"
#include "platform/sdl/backend.h"

#include <string.h>

// SDL numbers its keys, mouse buttons and axes as codes.h does, and its pad buttons from zero.
_Static_assert((int)SDL_SCANCODE_UP == KEY_UP && SDL_BUTTON_RIGHT == MOUSE_RIGHT, "keys");
_Static_assert(SDL_CONTROLLER_BUTTON_DPAD_RIGHT + PAD_A == PAD_RIGHT, "pad buttons");
_Static_assert((int)SDL_CONTROLLER_AXIS_TRIGGERRIGHT == AXIS_RIGHT_TRIGGER, "axes");

// SDL marks a repeated key, but not the text that follows it.
static bool key_is_repeating;

static bool translate_window(const SDL_WindowEvent *from, PlatformEvent *to) {
    if (from->event == SDL_WINDOWEVENT_FOCUS_LOST || from->event == SDL_WINDOWEVENT_MINIMIZED)
        to->type = PLATFORM_FOCUS_LOST;
    else if (from->event == SDL_WINDOWEVENT_FOCUS_GAINED)
        to->type = PLATFORM_FOCUS_GAINED;
    else
        to->type = PLATFORM_EXPOSED;
    return true;
}

static bool translate_keyboard(const SDL_Event *from, PlatformEvent *to) {
    if (from->type == SDL_TEXTINPUT) {
        Text typed = text_of(from->text.text);
        to->type = PLATFORM_TEXT;
        to->code = typed.length > 0 ? (int)text_next_character(&typed) : 0;
        return !key_is_repeating;
    }
    to->type = PLATFORM_KEY;
    to->code = (int)from->key.keysym.scancode;
    to->down = from->type == SDL_KEYDOWN;
    to->repeat = key_is_repeating = from->key.repeat;
    return true;
}

static bool translate_mouse(const SDL_Event *from, PlatformEvent *to) {
    if (from->type == SDL_MOUSEMOTION) {
        to->type = PLATFORM_MOUSE_MOVE;
        to->position = vec2((float)from->motion.x, (float)from->motion.y);
        to->motion = vec2((float)from->motion.xrel, (float)from->motion.yrel);
        // A pointer that is only put back after a lock must not take a menu's focus.
        return from->motion.xrel != 0 || from->motion.yrel != 0;
    }
    if (from->type == SDL_MOUSEWHEEL) {
        to->type = PLATFORM_WHEEL;
        to->value = -from->wheel.preciseY;
    } else {
        to->type = PLATFORM_MOUSE_BUTTON;
        to->code = from->button.button;
        to->down = from->type == SDL_MOUSEBUTTONDOWN;
        to->position = vec2((float)from->button.x, (float)from->button.y);
    }
    return true;
}

static bool translate_finger(const SDL_TouchFingerEvent *from, PlatformEvent *to) {
    Vec2 size = platform_display().points;
    to->type = from->type == SDL_FINGERMOTION ? PLATFORM_FINGER_MOVE : PLATFORM_FINGER;
    to->device = (int)from->fingerId;
    to->down = from->type == SDL_FINGERDOWN;
    to->position = vec2(from->x * size.x, from->y * size.y);
    return SDL_GetTouchDeviceType(from->touchId) <= SDL_TOUCH_DEVICE_DIRECT;
}

static PadLikeness likeness_of(SDL_Joystick *pad) {
    SDL_JoystickGUID model = SDL_JoystickGetGUID(pad);
    const char *unit = SDL_JoystickGetSerial(pad);
#if SDL_VERSION_ATLEAST(2, 24, 0)
    unit = unit && *unit ? unit : SDL_JoystickPath(pad);
#endif
    return (PadLikeness){(uint32_t)bytes_hash((Bytes){model.data, sizeof model.data}),
                         unit ? (uint32_t)bytes_hash((Bytes){(const uint8_t *)unit, strlen(unit)})
                              : 0};
}

static bool translate_pad(const SDL_Event *from, PlatformEvent *to) {
    to->device = from->cdevice.which;
    switch (from->type) {
    case SDL_CONTROLLERDEVICEADDED:
        to->type = PLATFORM_PAD;
        to->device = SDL_JoystickGetDeviceInstanceID(from->cdevice.which);
        to->down = true;
        if (!SDL_GameControllerOpen(from->cdevice.which))
            return false;
        to->likeness = likeness_of(SDL_JoystickFromInstanceID(to->device));
        return true;
    case SDL_CONTROLLERDEVICEREMOVED:
        to->type = PLATFORM_PAD;
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(to->device));
        return true;
    case SDL_CONTROLLERAXISMOTION:
        to->type = PLATFORM_PAD_AXIS;
        to->code = from->caxis.axis;
        to->value = (float)from->caxis.value / SDL_JOYSTICK_AXIS_MAX;
        return true;
    default:
        to->type = PLATFORM_PAD_BUTTON;
        to->code = from->cbutton.button + PAD_A;
        to->down = from->type == SDL_CONTROLLERBUTTONDOWN;
        return to->code <= PAD_RIGHT;
    }
}

static bool translate(const SDL_Event *from, PlatformEvent *to) {
    *to = (PlatformEvent){.type = PLATFORM_QUIT};
    switch (from->type) {
    case SDL_QUIT:
        return true;
    case SDL_WINDOWEVENT:
        return translate_window(&from->window, to);
    case SDL_KEYDOWN:
    case SDL_KEYUP:
    case SDL_TEXTINPUT:
        return translate_keyboard(from, to);
    case SDL_MOUSEMOTION:
    case SDL_MOUSEWHEEL:
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        return translate_mouse(from, to);
    case SDL_FINGERDOWN:
    case SDL_FINGERUP:
    case SDL_FINGERMOTION:
        return translate_finger(&from->tfinger, to);
    case SDL_CONTROLLERDEVICEADDED:
    case SDL_CONTROLLERDEVICEREMOVED:
    case SDL_CONTROLLERAXISMOTION:
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        return translate_pad(from, to);
    case SDL_DROPFILE:
        storage_import(from->drop.file);
        SDL_free(from->drop.file);
        return false;
    case SDL_DROPTEXT:
        SDL_free(from->drop.file);
        return false;
    default:
        return false;
    }
}

bool platform_poll(PlatformEvent *event) {
    jobs_report_finished();
    for (SDL_Event next; SDL_PollEvent(&next);) {
        if (translate(&next, event))
            return true;
    }
    return false;
}

void platform_rumble(int device, float strength, float seconds) {
    Uint16 speed = (Uint16)(clamp(strength, 0, 1) * UINT16_MAX);
    SDL_GameControllerRumble(SDL_GameControllerFromInstanceID(device), speed, speed,
                             (Uint32)(seconds * 1000));
}

const char *platform_key_label(int key) {
    // SDL calls it Return, unlike most keyboards and all of our text.
    if (key == SDL_SCANCODE_RETURN)
        return "Enter";
    const char *label = SDL_GetKeyName(SDL_GetKeyFromScancode((SDL_Scancode)key));
    return *label ? label : SDL_GetScancodeName((SDL_Scancode)key);
}

void platform_paste(char *text, size_t capacity) {
    char *held = SDL_GetClipboardText();
    text_copy(text, capacity, text_of(held ? held : ""));
    SDL_free(held);
}

bool platform_copy(const char *text) {
    return SDL_SetClipboardText(text) == 0;
}
