// A seeded link that delays, reorders and loses packets, on a clock that its user turns.
//
// It stands in for UDP and ENet: a sure packet that is lost is sent again after a timeout and holds
// up the later ones, and a prompt one is lost with any of its fragments. Bytes count with headers.
#pragma once

#include "base/rng.h"
#include "online/wire.h"

typedef struct {
    double round_trip, jitter; // in seconds; each way is up to `jitter` faster or slower
    float loss;                // of datagrams, each way
} LinkQuality;

static const LinkQuality PERFECT_LINK = {0, 0, 0};
static const LinkQuality POOR_LINK = {0.15, 0.035, 0.05f};

typedef struct Lossy Lossy;

Lossy *lossy_create(Arena *arena, LinkQuality quality, uint64_t seed);
void lossy_destroy(Lossy *lossy);
void lossy_set_time(Lossy *lossy, double now);
void lossy_set_quality(Lossy *lossy, LinkQuality quality);

Wire lossy_host(Lossy *lossy);

// A guest's end, and its peer number at the host.
Wire lossy_connect(Lossy *lossy, uint32_t address, int *peer);

// All that it sends is lost from now on, and the host is not told.
void lossy_cut(Lossy *lossy, int peer);

typedef struct {
    size_t bytes;
    int packets, overtaken; // prompt ones that have arrived, and those among them that were late
} Traffic;

// From the host to this guest.
Traffic lossy_traffic(const Lossy *lossy, int peer);

// It sees every packet that is sent either way.
void lossy_tap(Lossy *lossy, void (*tap)(void *context, Bytes packet, bool to_host), void *context);
