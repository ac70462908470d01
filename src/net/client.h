// A player's side of a channel. All that it knows of the run has come in the server's messages.
//
// A near client shows each snapshot as it comes. A distant one shows the world a little in the
// past, between two snapshots, and its own character ahead of the server.
#pragma once

#include "net/channel.h"
#include "net/timeline.h"

typedef struct Client Client;

typedef struct {
    const Rules *rules;
    const void *content;             // the client's own reading of the maps and tables
    uint64_t content_hash, map_hash; // of the built-in ones and of an outside map, as the server's
    Channel channel;
    bool is_distant;
} ClientDesc;

Client *client_create(Arena *arena, ClientDesc desc);

// After a failure of either, the client is of no further use.
bool client_take(Client *client, Bytes message, Error *error);
// Moves the feed on by a tick. Call it after each client_send and whatever has come since.
bool client_advance(Client *client, Error *error);

// While the server is silent for too long, commands are dropped.
void client_send(Client *client, const Command *command);

// Whether the latest welcome's run can be shown.
bool client_is_ready(const Client *client);
int client_welcomes(const Client *client);
Feed client_feed(const Client *client);

// How many of the commands sent have not yet shown in a snapshot.
int client_lag(const Client *client);

// Whether a choice that was sent has yet to show in the feed.
bool client_is_choosing(const Client *client);

// The speed for the player's clock: under 1 while commands are piling up at the server.
double client_pace(const Client *client);

const Timeline *client_timeline(const Client *client);
