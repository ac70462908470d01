// Modals of one shape: a title, a note, something in the middle, and a way back beside a way on.
#pragma once

#include "ui/widgets.h"

// All but the note are keys of the app's text.ini.
typedef struct {
    const char *title; // also the layer's name
    const char *note;  // may be NULL
    const char *yes;   // NULL if there is only the way back
    const char *no;    // NULL for the usual word
    bool is_trouble;   // the note stands out
    bool is_grave;     // the way back has the focus at first
} Dialog;

typedef enum { ANSWER_NONE, ANSWER_YES, ANSWER_NO } Answer;

// Returns the room in the middle, which is lower than asked for on a small screen.
Rect dialog_begin(Ui *ui, Dialog dialog, float height, Rect *footer);
Answer dialog_end(Ui *ui, Dialog dialog, Rect footer);

// With nothing in the middle, and with a line to type.
Answer dialog_tell(Ui *ui, Dialog dialog);
Answer dialog_ask(Ui *ui, Dialog dialog, char *text, size_t capacity, const char *hint);

// A row of a list, with smaller words below its title. It is drawn as a button or as plain text.
#define ENTRY_HEIGHT 48.0f
#define ENTRY_STEP (ENTRY_HEIGHT + ROW_GAP)
Rect entry_row(Rect *rows);
bool entry_button(Ui *ui, Rect area, const char *title, const char *detail);
void entry_draw(Ui *ui, Rect area, const char *title, const char *detail);
