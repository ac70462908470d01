// A bar that shows a run's kills and deaths, and can be dragged or stepped along.
#pragma once

#include "run/marks.h"
#include "ui/widgets.h"

typedef struct {
    const char *label;
    const Marks *marks;
    int length; // in ticks
} TimelineDesc;

// Moves `tick` as the player does. Returns whether the pointer is holding it.
bool ui_timeline(Ui *ui, Rect area, TimelineDesc desc, int *tick);
