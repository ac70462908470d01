// Buttons that show a symbol in place of a word.
#pragma once

#include "ui/widgets.h"

typedef enum {
    SYMBOL_STEP_BACK,
    SYMBOL_STEP_ON,
    SYMBOL_MINUS,
    SYMBOL_PLUS,
    SYMBOL_PIN,
    SYMBOL_PINNED,
    SYMBOL_BIN,
} Symbol;

// The label is not drawn.
bool ui_symbol_button(Ui *ui, Rect area, Symbol symbol, const char *label);
