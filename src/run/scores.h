// A game's ten best runs.
#pragma once

#include "base/fields.h"

enum { SCORE_TABLE_SIZE = 10, INITIALS_LENGTH = 3, NO_RANK = -1 };

typedef struct {
    char initials[INITIALS_LENGTH + 1];
    int score;
    int ticks;
    uint64_t seed; // with the score and the ticks, tells one run from another
    int revision;  // counts changes of the initials, so that the newest win a merge
} ScoreEntry;

// Best first. A tie goes to the run that was there before.
typedef struct {
    int count;
    ScoreEntry entries[SCORE_TABLE_SIZE];
} ScoreTable;

extern const Record SCORE_TABLE_RECORD;

// Adds the run, or updates it if it is there. Returns its index, or NO_RANK if it is not among
// the best.
int scores_enter(ScoreTable *table, ScoreEntry entry);
int scores_rank(const ScoreTable *table, ScoreEntry entry);

// A StoreMerge: keeps the best of both, as another window may have stored runs meanwhile.
void scores_merge(void *table, const void *stored);
