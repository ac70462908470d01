// What happened during one tick. Events drive sound, effects and traces; rules never read them.
#pragma once

#include "base/maths.h"

typedef enum {
    EVENT_SHOT,      // `by` fired `amount` shots
    EVENT_HIT,       // `kind` took `amount` damage from `by`
    EVENT_BLOCK,     // `kind` stopped `by`, and took no harm
    EVENT_KILL,      // `kind` was destroyed, for `amount` points
    EVENT_PICKUP,    // `kind` was collected, and is worth `amount`
    EVENT_DROP,      // loot of `kind`, worth `amount` in all, was thrown
    EVENT_EXPIRE,    // the effect of `kind` wore off
    EVENT_WARN,      // `kind` is about to charge, jump or vanish
    EVENT_TELEPORT,  // `kind` has come from `position`
    EVENT_LEVEL,     // level `amount` begins
    EVENT_CLEARED,   // its enemies are gone
    EVENT_SAY,       // `line` is spoken, with `amount` in its blank
    EVENT_TELL,      // `line` is shown, and not spoken
    EVENT_NOTICE,    // `kind` has noticed a player
    EVENT_MOVE,      // a door or lift of `kind` sets off: up if `amount` is 1, down if -1
    EVENT_USE,       // `kind` was used or put on; `name` says which
    EVENT_STORY,     // the step `name` of the story is complete
    EVENT_PLACE,     // a player has come to the place `name`
    EVENT_OPEN,      // the place `name` has opened
    EVENT_SPAWN,     // `kind` has appeared
    EVENT_HEAL,      // `by` gave `kind` back `amount` health
    EVENT_PHASE,     // `kind` begins the phase `amount` of its fight
    EVENT_SECRET,    // a secret place was found
    EVENT_QUEST,     // the quest `name` has come to the stage `amount`
    EVENT_DEAL,      // `name`, a thing of `kind`, changed hands and a player's gold by `amount`
    EVENT_ABILITY,   // the champion `kind` used the ability `name`
    EVENT_ROUND_END, // `seat` is its winner, and `by_seat` was the last to die
    EVENT_TYPE_COUNT,
} EventType;

typedef struct {
    EventType type;
    int kind, by; // the game's own entity kinds
    int id;       // of the subject
    double amount;
    Vec2 position;
    float height;
    const char *line;  // a key of the game's text.ini
    const char *name;  // of an item, a step or a place
    int hidden_from;   // a bit for each seat that is elsewhere
    int seat, by_seat; // in a contest: from 1, with 0 for nobody
    int foreseen_by;   // the seat, from 1, whose distant client has made this event for itself
} Event;

// More than any game's pools can bring about in one tick.
enum { MAX_EVENTS = 17000 };

typedef struct {
    int count;
    Event items[MAX_EVENTS];
} Events;

static inline void events_add(Events *events, Event event) {
    if (events->count < MAX_EVENTS)
        events->items[events->count++] = event;
}
