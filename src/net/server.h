// A runner's side of its channels: commands come in, and each seat is sent what it can see.
//
// A client that sends anything but a sound command, or stops listening, loses its channel. Its seat
// then presses nothing, and the others play on.
#pragma once

#include "net/channel.h"
#include "run/runner.h"

typedef struct Server Server;

Server *server_create(Arena *arena, const Runner *runner);

void server_seat(Server *server, int seat, Channel channel);
bool server_has_channel(const Server *server, int seat);

// Call it once the runner has started or been loaded.
void server_begin(Server *server);

// Call the first before each of the runner's ticks, and the second after it.
void server_collect(Server *server, Command *commands);
void server_publish(Server *server);
