// What a server and its clients say to each other. docs/formats.md has the layouts.
#pragma once

#include "run/runner.h"

typedef enum {
    MESSAGE_WELCOME = 'W',  // to a client: a run begins, and this is its seat
    MESSAGE_TUNING = 'U',   // to a client: the tuning from now on
    MESSAGE_SNAPSHOT = 'S', // to a client: what its seat can see after a tick
    MESSAGE_EVENTS = 'E',   // to a client: what happened in some ticks
    MESSAGE_COMMANDS = 'C', // to the server: the commands that it may not have yet
} MessageType;

enum {
    // A crowded tick's later events are left out: they only drive sound and effects.
    MOST_EVENTS_SENT = 512,
    EVENT_TEXT_CAPACITY = 48,
    // How many commands a client may be ahead of the server's last answer.
    COMMAND_WINDOW = 128,
    LARGEST_COMMANDS_MESSAGE = 1024,
    // The ticks from one of a distant client's snapshots to the next.
    SNAPSHOT_PERIOD = 3,
    // What one command can take: a count, and three bytes for each action.
    LARGEST_COMMAND = 1 + 3 * MAX_ACTIONS,
};

// Where a client keeps the texts that events point to.
typedef struct {
    char line[EVENT_TEXT_CAPACITY], name[EVENT_TEXT_CAPACITY];
} EventTexts;

// Room for any message of this game.
size_t message_capacity(const Rules *rules);

// As its changes from the one before, which `command` holds when it is read.
void write_command(Writer *writer, const Rules *rules, const Command *before,
                   const Command *command);
bool read_command(Reader *reader, const Rules *rules, Command *command);

// Those that the seat can perceive. A distant one gets rounded places, and none that it foresaw.
void write_events(Writer *writer, const Events *events, int seat, bool is_distant);

// Adds to `events` as many as fit. `texts` has room for MOST_EVENTS_SENT.
bool read_events(Reader *reader, const Rules *rules, Events *events, EventTexts *texts);
