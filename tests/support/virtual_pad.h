// Pads that SDL itself makes up, so that their events take the whole way in.
#pragma once

#include "support/arcade.h"

#include <SDL.h>

static inline SDL_Joystick *plug_pad(Arcade *arcade) {
    SDL_Joystick *pad =
        SDL_JoystickOpen(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 6, 15, 0));
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MIN);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MIN);
    arcade_settle(arcade);
    return pad;
}

static inline void press_pad(Arcade *arcade, SDL_Joystick *pad, int button) {
    for (int down = 1; down >= 0; down--) {
        SDL_JoystickSetVirtualButton(pad, button, (Uint8)down);
        arcade_settle(arcade);
    }
}
