// Game pads by seat. A pad keeps its seat while it is plugged in, so nobody else ever moves. One
// that arrives takes the empty seat whose last pad was most like it, or else the first.
#pragma once

#include "platform/platform.h"
#include "sim/rules.h"

enum { NO_SEAT = -1 };

typedef struct {
    bool plugged;
    int device;
    PadLikeness likeness; // which the seat remembers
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
