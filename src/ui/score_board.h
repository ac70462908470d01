// A game's best runs on screen.
#pragma once

#include "run/scores.h"
#include "ui/ui.h"

#define SCORE_BOARD_HEIGHT 220.0f

// Where the latest run stands among them.
typedef struct {
    const ScoreTable *table;
    int rank;                           // NO_RANK if it is not in the table
    const char *unranked;               // why it did not compete, or NULL if it did
    char initials[INITIALS_LENGTH + 1]; // a view may edit these while there is a rank
} Standing;

void draw_score_board(Ui *ui, Rect area, const ScoreTable *table, int marked_rank);

// Such as 3:07.
Phrase duration_text(int ticks);
