// What makes each land look like itself: its colours, what grows wild there, and its trees.
#pragma once

#include "games/rpg/rules/land.h"
#include "palette.h"

enum { STYLE_CHOICES = 4 };

// The strings name stamps.
typedef struct {
    Ramp turf, road, water, paving, trim;
    bool is_grassy;                      // or else it lies in drifts
    const char *litter[STYLE_CHOICES];   // strewn everywhere
    const char *thickets[STYLE_CHOICES]; // in clumps
    const char *afloat, *ashore;
    const char *leaves; // a crown is a heap of these; without them it is a palm's
    const char *fruit;
    Ramp crowns[STYLE_CHOICES]; // a grove picks one, and mixes in some of the first
    Ramp frosting;              // on top of a crown, if anything is
} Style;

extern const Style STYLES[LAND_COUNT];
