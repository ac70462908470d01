// What is kept of a run that is being played: its score, its replay and its saves.
#pragma once

#include "app/screens/play.h"

// Stores the initials that the player is typing beside a new score.
void follow_initials(Play *play);

// Into the run's own slot of this kind, if it is kept in slots.
void save_in_turn(Play *play, SaveKind kind);

// An autosave, once whoever is being seated has been. That may take some ticks.
void save_whole_run(Play *play);

void end_run(Play *play, bool scored);

// Saves and ends the run in hand, if there is one.
void give_up_run(Play *play);

// Keeps a recording that has reached its limit, and goes on in a new one.
void begin_next_replay(Play *play);
