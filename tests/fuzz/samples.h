// Games in progress, for edits to start from.
#pragma once

#include "fuzz/edits.h"
#include "fuzz/trial.h"

typedef struct {
    Trial *trial;
    const void *state;
} Sample;

enum { DUNGEON_SAMPLE_COUNT = 5 };

// A floor with every kind of monster, among every kind of thing.
Bytes sample_floor(void);

// After bots have played so many ticks, with so many guests.
Sample sample_play(Trial *trial, int guests, int ticks);

// In the town, in the cellars and on the sample floor, alone and in company.
void samples_of_dungeon(Sample samples[DUNGEON_SAMPLE_COUNT]);

// The state's snapshot after the edits. It lasts until the trial is next used.
Bytes sample_edit(Sample sample, Bytes edits);
