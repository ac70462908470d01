// Packets to and from other computers, as they are: neither private nor to be trusted.
#pragma once

#include "net/channel.h"

// A host has room for some who are still being let in. A guest has the one peer, 0.
enum { MAX_PEERS = 16 };

typedef struct {
    enum { WIRE_CONNECTED, WIRE_PACKET, WIRE_CLOSED } type;
    int peer;
    uint32_t address;    // of one that has connected
    Bytes packet;        // valid until the next poll
    const char *problem; // why it has closed, if that is known
} WireEvent;

typedef struct {
    void *self;
    bool (*poll)(void *self, WireEvent *event);
    // Fails if too much is waiting to go.
    bool (*send)(void *self, int peer, Bytes packet, Delivery delivery);
    // What was sent surely still goes. Nothing more is heard of this connection.
    void (*hang_up)(void *self, int peer);
    void (*flush)(void *self);
} Wire;
