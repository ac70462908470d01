// What a server and its clients say to each other. docs/formats.md has the layouts.
#pragma once

#include "run/runner.h"

typedef enum {
    MESSAGE_WELCOME = 'W',  // to a client: a run begins, and this is its seat
    MESSAGE_TUNING = 'U',   // to a client: the tuning from now on
    MESSAGE_SNAPSHOT = 'S', // to a client: what its seat can see after a tick, and what happened
    MESSAGE_COMMAND = 'C',  // to the server: what the seat does in the next tick
} MessageType;

// A crowded tick's later events are left out: they only drive sound and effects.
enum { MOST_EVENTS_SENT = 512, EVENT_TEXT_CAPACITY = 48 };

// Where a client keeps the texts that events point to.
typedef struct {
    char line[EVENT_TEXT_CAPACITY], name[EVENT_TEXT_CAPACITY];
} EventTexts;

// Room for any message of this game.
size_t message_capacity(const Rules *rules);

void write_command(Writer *writer, const Rules *rules, const Command *command);
bool read_command(Reader *reader, const Rules *rules, Command *command);

void write_events(Writer *writer, const Events *events, int seat);
bool read_events(Reader *reader, const Rules *rules, Events *events, EventTexts *texts);
