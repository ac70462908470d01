// The wire over ENet. IPv4 only.
#pragma once

#include "online/search.h"
#include "online/wire.h"

// What a guest may send at once.
enum { LARGEST_GUEST_PACKET = 1200 };

typedef struct Udp Udp;

// A NULL address stands for all of this computer's, and port 0 for any free one. NULL on failure.
Udp *udp_listen(Arena *arena, const char *address, int port, Error *error);
int udp_port(const Udp *udp);

// Searches are answered from now on. `describe` is called for each.
void udp_advertise(Udp *udp, Advert (*describe)(const void *game), const void *game);

// `address` is HOST or HOST:PORT. NULL on failure. A name is looked up meanwhile, and the wire
// closes if it is not found.
Udp *udp_connect(Arena *arena, const char *address, size_t largest_packet, Error *error);

Wire udp_wire(Udp *udp);

// Waits a moment for the last words to get through. It takes NULL.
void udp_close(Udp *udp);

// This computer's address on its local network, as others would type it; empty if it has none.
void udp_own_address(char address[ADDRESS_CAPACITY]);
