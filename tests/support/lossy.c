#include "support/lossy.h"

#include "base/maths.h"

#include <stdlib.h>

enum {
    FRAGMENT_SIZE = 1372,
    HEADERS_SIZE = 20 + 8 + 4 + 24, // IP's, UDP's, and ENet's largest
    TO_HOST = 0,
    TO_GUEST = 1,
};

typedef struct Parcel {
    struct Parcel *next;
    double due;
    int serial; // among the prompt ones, or 0
    WireEvent event;
    uint8_t data[];
} Parcel;

typedef struct {
    Parcel *parcels; // the earliest first
    double sure_due; // of the last sure one
    int sent, arrived;
    Traffic traffic;
} Way;

typedef struct {
    Lossy *lossy;
    bool is_open[2]; // at the end that each way leads to
    bool is_cut;
    Way ways[2];
} Line;

struct Lossy {
    LinkQuality quality;
    Rng rng;
    double now;
    Line lines[MAX_PEERS];
    Parcel *polled;
    void (*tap)(void *context, Bytes packet, bool to_host);
    void *context;
};

Lossy *lossy_create(Arena *arena, LinkQuality quality, uint64_t seed) {
    Lossy *lossy = ARENA_NEW(arena, Lossy);
    lossy->quality = quality;
    lossy->rng = rng_seeded(seed, RNG_EFFECTS);
    return lossy;
}

static void clear_way(Way *way) {
    for (Parcel *next; way->parcels; way->parcels = next) {
        next = way->parcels->next;
        free(way->parcels);
    }
}

void lossy_destroy(Lossy *lossy) {
    for (int i = 0; i < 2 * MAX_PEERS; i++)
        clear_way(&lossy->lines[i / 2].ways[i % 2]);
    free(lossy->polled);
}

void lossy_set_time(Lossy *lossy, double now) {
    lossy->now = now;
}

void lossy_set_quality(Lossy *lossy, LinkQuality quality) {
    lossy->quality = quality;
}

// When the last fragment arrives, or never.
static double travel(Line *line, int to, size_t size, Delivery delivery) {
    Lossy *lossy = line->lossy;
    LinkQuality quality = lossy->quality;
    double due = lossy->now;
    for (size_t at = 0; at == 0 || at < size; at += FRAGMENT_SIZE) {
        size_t datagram = HEADERS_SIZE + (size - at < FRAGMENT_SIZE ? size - at : FRAGMENT_SIZE);
        double sent_at = lossy->now;
        double timeout = quality.round_trip + 4 * quality.jitter;
        line->ways[to].traffic.bytes += datagram;
        while (isfinite(sent_at) && rng_chance(&lossy->rng, quality.loss)) {
            sent_at = delivery == DELIVERY_SURE ? sent_at + timeout : (double)INFINITY;
            line->ways[to].traffic.bytes += delivery == DELIVERY_SURE ? datagram : 0;
            timeout *= 2;
        }
        line->ways[1 - to].traffic.bytes += delivery == DELIVERY_SURE ? HEADERS_SIZE : 0;
        due = fmax(due, sent_at + quality.round_trip / 2 +
                            quality.jitter * (double)rng_between(&lossy->rng, -1, 1));
    }
    return due;
}

static void post(Line *line, int to, WireEvent event, Delivery delivery) {
    Way *way = &line->ways[to];
    double due = travel(line, to, event.packet.size, delivery);
    if (delivery == DELIVERY_SURE)
        due = way->sure_due = fmax(due, way->sure_due);
    if (isinf(due) || line->is_cut)
        return;
    Parcel *parcel = malloc(sizeof(Parcel) + event.packet.size);
    if (!parcel)
        abort();
    Parcel **place = &way->parcels;
    while (*place && (*place)->due <= due)
        place = &(*place)->next;
    *parcel = (Parcel){*place, due, delivery == DELIVERY_PROMPT ? ++way->sent : 0, event};
    parcel->event.peer = to == TO_HOST ? (int)(line - line->lossy->lines) : 0;
    parcel->event.packet.data = parcel->data;
    if (event.packet.size > 0)
        memcpy(parcel->data, event.packet.data, event.packet.size);
    *place = parcel;
}

static bool take(Line *line, int to, WireEvent *event) {
    Way *way = &line->ways[to];
    Parcel *parcel = way->parcels;
    if (!line->is_open[to] || !parcel || parcel->due > line->lossy->now)
        return false;
    free(line->lossy->polled);
    line->lossy->polled = parcel;
    way->parcels = parcel->next;
    way->traffic.packets += parcel->serial > 0;
    way->traffic.overtaken += parcel->serial > 0 && parcel->serial < way->arrived;
    way->arrived = max_int(way->arrived, parcel->serial);
    *event = parcel->event;
    line->is_open[to] = event->type != WIRE_CLOSED;
    return true;
}

static bool send_along(Line *line, int to, Bytes packet, Delivery delivery) {
    if (line->lossy->tap)
        line->lossy->tap(line->lossy->context, packet, to == TO_HOST);
    if (line->is_open[1 - to])
        post(line, to, (WireEvent){WIRE_PACKET, .packet = packet}, delivery);
    return line->is_open[1 - to];
}

static void close_along(Line *line, int to) {
    if (line->is_open[1 - to])
        post(line, to, (WireEvent){.type = WIRE_CLOSED}, DELIVERY_SURE);
    line->is_open[1 - to] = false;
}

static bool host_poll(void *self, WireEvent *event) {
    Lossy *lossy = self;
    for (int peer = 0; peer < MAX_PEERS; peer++) {
        if (take(&lossy->lines[peer], TO_HOST, event))
            return true;
    }
    return false;
}

static bool host_send(void *self, int peer, Bytes packet, Delivery delivery) {
    return send_along(&((Lossy *)self)->lines[peer], TO_GUEST, packet, delivery);
}

static void host_hang_up(void *self, int peer) {
    close_along(&((Lossy *)self)->lines[peer], TO_GUEST);
}

static bool guest_poll(void *line, WireEvent *event) {
    return take(line, TO_GUEST, event);
}

static bool guest_send(void *line, int peer, Bytes packet, Delivery delivery) {
    return peer == 0 && send_along(line, TO_HOST, packet, delivery);
}

static void guest_hang_up(void *line, int peer) {
    if (peer == 0)
        close_along(line, TO_HOST);
}

static void flush(void *self) {
    (void)self;
}

Wire lossy_host(Lossy *lossy) {
    return (Wire){lossy, host_poll, host_send, host_hang_up, flush};
}

Wire lossy_connect(Lossy *lossy, uint32_t address, int *peer) {
    Line *line = lossy->lines;
    while (line->is_open[TO_HOST] || line->is_open[TO_GUEST]) {
        if (++line == lossy->lines + MAX_PEERS)
            abort();
    }
    clear_way(&line->ways[TO_HOST]);
    clear_way(&line->ways[TO_GUEST]);
    *line = (Line){lossy, .is_open = {true, true}};
    *peer = (int)(line - lossy->lines);
    post(line, TO_HOST, (WireEvent){WIRE_CONNECTED, .address = address}, DELIVERY_SURE);
    post(line, TO_GUEST, (WireEvent){.type = WIRE_CONNECTED}, DELIVERY_SURE);
    return (Wire){line, guest_poll, guest_send, guest_hang_up, flush};
}

void lossy_cut(Lossy *lossy, int peer) {
    lossy->lines[peer].is_cut = true;
}

Traffic lossy_traffic(const Lossy *lossy, int peer) {
    return lossy->lines[peer].ways[TO_GUEST].traffic;
}

void lossy_tap(Lossy *lossy, void (*tap)(void *context, Bytes packet, bool to_host),
               void *context) {
    lossy->tap = tap;
    lossy->context = context;
}
