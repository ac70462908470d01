// The numbers of keys and buttons. Settings store them, so they never change. Zero is no control.
#pragma once

// Keys go by position, with their USB HID usage numbers. These are the ones that the code names.
enum {
    KEY_A = 4,
    KEY_C = 6,
    KEY_D = 7,
    KEY_E = 8,
    KEY_F = 9,
    KEY_I = 12,
    KEY_K = 14,
    KEY_L = 15,
    KEY_M = 16,
    KEY_N = 17,
    KEY_P = 19,
    KEY_Q = 20,
    KEY_R = 21,
    KEY_S = 22,
    KEY_V = 25,
    KEY_W = 26,
    KEY_1 = 30,
    KEY_ENTER = 40,
    KEY_ESCAPE = 41,
    KEY_BACKSPACE = 42,
    KEY_TAB = 43,
    KEY_SPACE = 44,
    KEY_F5 = 62,
    KEY_F9 = 66,
    KEY_F11 = 68,
    KEY_PAGE_UP = 75,
    KEY_PAGE_DOWN = 78,
    KEY_RIGHT = 79,
    KEY_LEFT = 80,
    KEY_DOWN = 81,
    KEY_UP = 82,
    KEY_KEYPAD_ENTER = 88,
    KEY_LEFT_SHIFT = 225,
    KEY_RIGHT_SHIFT = 229,
    KEY_CODE_COUNT = 512,
};

enum { MOUSE_LEFT = 1, MOUSE_MIDDLE, MOUSE_RIGHT, MOUSE_BACK, MOUSE_FORWARD, MOUSE_CODE_COUNT };

enum {
    PAD_A = 1,
    PAD_B,
    PAD_X,
    PAD_Y,
    PAD_BACK,
    PAD_GUIDE,
    PAD_START,
    PAD_LEFT_CLICK,
    PAD_RIGHT_CLICK,
    PAD_LEFT_BUMPER,
    PAD_RIGHT_BUMPER,
    PAD_UP,
    PAD_DOWN,
    PAD_LEFT,
    PAD_RIGHT,
    // Platforms report the rest as axes.
    PAD_LEFT_TRIGGER,
    PAD_RIGHT_TRIGGER,
    PAD_STICK_LEFT,
    PAD_STICK_RIGHT,
    PAD_STICK_UP,
    PAD_STICK_DOWN,
    PAD_AIM_LEFT,
    PAD_AIM_RIGHT,
    PAD_AIM_UP,
    PAD_AIM_DOWN,
    PAD_CODE_COUNT,
};

// Sticks run from -1 to 1, with y growing downwards; triggers from 0 to 1.
enum {
    AXIS_STICK_X,
    AXIS_STICK_Y,
    AXIS_AIM_X,
    AXIS_AIM_Y,
    AXIS_LEFT_TRIGGER,
    AXIS_RIGHT_TRIGGER,
    AXIS_COUNT,
};
