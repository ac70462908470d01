// Game pads by seat. A pad keeps its seat while it is plugged in, and the next pad to arrive takes
// the first empty one, so nobody else ever moves.
#pragma once

#include "platform/platform.h"
#include "sim/rules.h"

enum { NO_SEAT = -1 };

typedef struct {
    bool plugged;
    int device;
    float axes[AXIS_COUNT];
    bool held[PAD_CODE_COUNT]; // sticks and triggers too, once they are pushed well in
} Pad;

typedef struct {
    Pad seats[MAX_SEATS];
    float dead_zone;
} Pads;

typedef struct {
    int seat;    // that the event concerned, or NO_SEAT
    int pressed; // the code that went down, if one did
} PadChange;

PadChange pads_handle(Pads *pads, const PlatformEvent *event);
void pads_release_all(Pads *pads);

// From 0 to 1. A stick's direction rises smoothly from the edge of the dead zone.
float pads_strength(const Pads *pads, int seat, int code);
