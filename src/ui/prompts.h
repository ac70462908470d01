// Controls by name, and the on-screen controls in picture.
#pragma once

#include "ui/ui.h"

// A key is named by the player's own layout.
Phrase control_name(const Ui *ui, Control control);

// The action's first control on the device last used, such as "Space". One who clicks has a hand
// on the keyboard too, so an action without a mouse button is named by its key.
Phrase prompt_for_action(const Ui *ui, const Bindings *bindings, int action);

// The same, for a player who is known to use this device.
Phrase prompt_on_device(const Ui *ui, const Bindings *bindings, int action, Device device);

// The four directions at once, such as "Arrows" or "W A S D".
Phrase prompt_for_moving(const Ui *ui, const Bindings *bindings);

// Each button shows the action bound to it; `words` are the game's own.
void draw_touch_controls(Ui *ui, const Bindings *bindings, const Words *words);
