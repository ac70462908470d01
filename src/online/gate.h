// A host's door. It takes each connection through the version, the password and the signing key,
// holds it to the limits, and from then on passes sealed messages.
#pragma once

#include "online/lobby.h"
#include "online/wire.h"

typedef struct Gate Gate;

typedef struct {
    enum { GATE_ADMITTED, GATE_MESSAGE, GATE_REFUSED, GATE_CLOSED } type;
    int peer;
    const char *key; // of one who is admitted
    Bytes message;   // valid until the next poll
    Refusal refusal;
    char detail[DETAIL_CAPACITY];
} GateEvent;

// It begins to stretch the password. Nobody is let in until that is done.
Gate *gate_open(Arena *arena, Wire wire, const Rules *rules, const char *password);
void gate_close(Gate *gate);

// Waits for the password's key. Fails if there was no memory to make it.
bool gate_wait(Gate *gate);

// A refused or closed connection is gone. Only an admitted one is reported as closed.
bool gate_poll(Gate *gate, double now, GateEvent *event);
bool gate_send(Gate *gate, int peer, Bytes message, Delivery delivery);

// Says why, and hangs up if that is final.
void gate_refuse(Gate *gate, int peer, Refusal refusal, const char *detail);
