// The tuning that a designer saves from inside a game, and finds again at the next start.
//
// It goes to the last --tuning file if there is one, and otherwise to tuning.ini among the stored
// data, which a browser also offers as a download. Only the values that were edited change.
#pragma once

#include "app/shell.h"
#include "app/tuner.h"

void saved_tuning_load(Shell *shell, Tuner *tuner);
void saved_tuning_write(Shell *shell, Tuner *tuner, const Game *game);
