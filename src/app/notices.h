// Short messages at the top of the window, which go by themselves and never take the input.
#pragma once

#include "ui/ui.h"

enum { MAX_NOTICES = 3 };

typedef struct {
    struct {
        Phrase phrase;
        double until; // 0 until it has been seen
    } items[MAX_NOTICES];
    int count;
    bool changed; // since they were last drawn
} Notices;

// One that is already showing just stays longer. In a full list the oldest gives way.
void notices_add(Notices *notices, Phrase phrase);
void notices_expire(Notices *notices, double now);
void notices_draw(Notices *notices, Ui *ui);
