// What a game's rules add in order to be played over a network: characters that come and go, and
// the means by which a distant client hides its lag.
#pragma once

#include "sim/rules.h"

enum { MAX_CHARACTERS = 32, CHARACTER_NAME_CAPACITY = 32 };

// The values of the join action. A character's own `number` is higher.
enum { JOIN_AS_BEFORE = 1, JOIN_AS_NEW, FIRST_CHARACTER_NUMBER };

typedef struct {
    int id;
    char name[CHARACTER_NAME_CAPACITY];
    char where[32]; // as in a SaveCaption
    int level;
    int seat;      // from 1, or 0 while nobody plays it
    int number;    // until the next tick
    bool is_blank; // it has not begun, and is not kept if it leaves
} Character;

typedef struct {
    int count;
    Character items[MAX_CHARACTERS];
} Roster;

static inline const Character *roster_find(const Roster *roster, int id) {
    for (int i = 0; i < roster->count; i++) {
        if (roster->items[i].id == id)
            return &roster->items[i];
    }
    return NULL;
}

// `seat` counts from 0. NULL if nobody plays in it.
static inline const Character *roster_at_seat(const Roster *roster, int seat) {
    for (int i = 0; i < roster->count; i++) {
        if (roster->items[i].seat == seat + 1)
            return &roster->items[i];
    }
    return NULL;
}

typedef struct Company {
    // A distant client may send none of these three. Any join also opens the game to company.
    int join_action, leave_action;
    int letter_action; // the next byte of a new character's name
    int pause_action;  // the player is in a menu
    int stall_action;  // the player's command is late, so the character does not move at all

    void (*list_characters)(const void *state, Given given, Roster *roster);

    // Rounds with changes_round, and clears what neither a view nor a bot looks at.
    void (*coarsen)(void *observation);
    // Whether it fits the content, as ranges cannot tell.
    bool (*is_sound)(const void *observation, Given given);
    // Moves an observation `elapsed` ticks towards one that is `span` ticks later.
    void (*blend)(void *observation, const void *later, int elapsed, int span);

    // A forecast is a block of the state's size. It starts from an observation, and runs the
    // player's own commands alone.
    void (*forecast_begin)(void *forecast, const void *observation);
    void (*forecast_tick)(void *forecast, Given given, const Command *command, Events *events);
    Vec2 (*forecast_position)(const void *forecast);
    // Puts the player's own motion into the observation, displaced by `offset`.
    void (*forecast_show)(const void *forecast, Given given, Vec2 offset, void *observation);
} Company;
