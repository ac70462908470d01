// What is kept of a run that is being played: its score, its replay and its saves.
#pragma once

#include "app/screens/play.h"

// Stores the initials that the player is typing beside a new score.
void follow_initials(Play *play);

// It first seats whoever is being seated, which may take some ticks.
void save_to_slot(Play *play, SaveSlot *slot, const char *title);

// Into the run's own slot of this kind, if it is kept in slots.
void save_in_turn(Play *play, SaveKind kind);

void end_run(Play *play, bool scored);

// An autosave of the run in hand, if there is one that is worth it.
void keep_progress(Play *play);

// Saves and ends the run in hand, if there is one.
void give_up_run(Play *play);

// Keeps a recording that has reached its limit, and goes on in a new one.
void begin_next_replay(Play *play);
