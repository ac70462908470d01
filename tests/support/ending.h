// A short cut to the end of a game of Dungeon.
#pragma once

#include "run/runner.h"

// The run is won in its next tick.
void slay_the_lich(Runner *runner);
