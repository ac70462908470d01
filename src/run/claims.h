// Whose each character is, in a game that is played over a network. A save keeps them.
//
// A character without a claim has never been in a hosted game, and is for whoever has the save.
#pragma once

#include "sim/company.h"

// A public key in hexadecimal, and its terminator.
enum { CLAIM_KEY_CAPACITY = 65 };

typedef struct {
    int character;
    char key[CLAIM_KEY_CAPACITY]; // empty once it has been released, to whoever comes first
} Claim;

typedef struct {
    int count;
    Claim items[MAX_CHARACTERS];
    int guest_ticks; // played with guests; two saves that agree on it hold the same progress of
                     // theirs
} Claims;

extern const Record CLAIM_RECORD;

// NULL if there is none.
const Claim *claims_find(const Claims *claims, int character);

// The claims of characters that are not on the roster make way.
void claims_set(Claims *claims, const Roster *roster, int character, const char *key);
