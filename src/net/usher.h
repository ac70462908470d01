// Shows characters to their seats and out again. It does so by ordinary commands, so that a replay
// of a shared game needs nothing more. A zeroed one has nothing to do.
#pragma once

#include "run/runner.h"

enum { NEW_CHARACTER = 0 };

typedef struct {
    int seat;
    int character;                      // an id, or NEW_CHARACTER
    char name[CHARACTER_NAME_CAPACITY]; // of a new one; if it is empty, the player gives it
    char key[CLAIM_KEY_CAPACITY];       // that claims it; if it is empty, nothing is claimed
} Arrival;

typedef struct {
    bool leaves[MAX_SEATS];
    bool opens; // the game is to be opened to company
    enum { USHER_IDLE, USHER_SEATING, USHER_NAMING } task;
    Arrival arrival;
    size_t spelt;
} Usher;

bool usher_is_busy(const Usher *usher);

// Only while it is not seating another. The character must be away, or be leaving its seat.
void usher_seat(Usher *usher, Arrival arrival);

// Adds to the next tick's commands.
void usher_direct(Usher *usher, Runner *runner, Command *commands);
