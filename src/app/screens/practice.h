// Taking over from a moment of a replay: the start, its countdown, and the banner that stays.
#pragma once

#include "app/screens/play.h"

// The game must be at its title, on the map of `moment`. Tells the player if it cannot.
void practice_begin(Play *play, const Runner *moment);

// Returns whether the run is still held back.
bool practice_count_down(Play *play, double seconds);

// The banner takes its room from the top of the area, so that it hides nothing.
void practice_draw_banner(const Play *play, Rect *area);
void practice_draw_countdown(const Play *play);
