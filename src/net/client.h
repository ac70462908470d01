// A player's side of a channel. All that it knows of the run has come in the server's messages.
#pragma once

#include "net/channel.h"
#include "run/runner.h"

typedef struct Client Client;

typedef struct {
    const Rules *rules;
    const void *content;             // the client's own reading of the maps and tables
    uint64_t content_hash, map_hash; // of the built-in ones and of an outside map, as the server's
    Channel channel;
} ClientDesc;

Client *client_create(Arena *arena, ClientDesc desc);

void client_send(Client *client, const Command *command);

// Takes in all that is waiting. After a failure the client is of no further use.
bool client_receive(Client *client, Error *error);

Feed client_feed(const Client *client);

// How many of the commands sent have not yet shown in a snapshot.
int client_lag(const Client *client);
