// A runner's side of its channels: commands come in, and each seat is sent what it can see.
//
// A client that sends anything but sound commands, or stops listening, loses its channel. Its seat
// then presses nothing, and the others play on.
#pragma once

#include "net/channel.h"
#include "run/runner.h"

typedef struct Server Server;

// It takes more from the arena the first time that each seat is given.
Server *server_create(Arena *arena, const Runner *runner);

// Welcomes a client to the run as it stands. A distant one is sent less, and less often.
void server_seat(Server *server, int number, Channel channel, bool is_distant);
void server_unseat(Server *server, int seat);
bool server_has_channel(const Server *server, int seat);

void server_take(Server *server, int number, Bytes message);

// Call the first before each of the runner's ticks, and the second after it.
void server_collect(Server *server, Command *commands);
void server_publish(Server *server);
