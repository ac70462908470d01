#include "online/udp.h"

#include "base/text.h"
#include "online/fragments.h"
#include "online/lookup.h"

#include <enet/enet.h>
#include <errno.h>
#include <ifaddrs.h>
#include <stdio.h>

enum {
    SILENCE_MILLISECONDS = 10000, // after which a connection is given up
    PARTING_MILLISECONDS = 300,
    MOST_PACKETS_WAITING = 4096,
    MOST_ERRORS_A_POLL = 256,
    PEERS_AN_ADDRESS = MAX_PEERS / 2,
};

struct Udp {
    ENetHost *host;
    ENetPacket *packet; // the last one polled
    bool is_connected[MAX_PEERS];

    // A host's.
    Advert (*describe)(const void *game);
    const void *game;

    // A guest's.
    ENetAddress far;
    Lookup *lookup; // while that is being looked for
    Error problem;
};

// The one being serviced, as ENet gives its callback no context.
static const Udp *polled;

// Each of these returns whether ENet is to pass the datagram over.
static int screen(ENetHost *host, ENetEvent *event) {
    (void)event;
    return !fragments_are_plausible((Bytes){host->receivedData, host->receivedDataLength});
}

static int answer_searches(ENetHost *host, ENetEvent *event) {
    uint8_t memory[QUESTION_SIZE];
    Writer answer = writer_over(memory, sizeof memory);
    Bytes datagram = {host->receivedData, host->receivedDataLength};
    if (!search_is_question(datagram))
        return screen(host, event);
    search_answer(datagram, host->receivedAddress.host, polled->describe(polled->game), &answer);
    if (answer.size > 0)
        enet_socket_send(host->socket, &host->receivedAddress, &(ENetBuffer){memory, answer.size},
                         1);
    return 1;
}

static Udp *udp_over(Arena *arena, ENetHost *host, size_t largest_packet) {
    Udp *udp = ARENA_NEW(arena, Udp);
    udp->host = host;
    host->intercept = screen;
    host->maximumPacketSize = largest_packet;
    return udp;
}

Udp *udp_listen(Arena *arena, const char *address, int port, Error *error) {
    ENetAddress own = {ENET_HOST_ANY, (uint16_t)port};
    if (address && !lookup_now(address, &own.host, error))
        return NULL;
    ENetHost *host = enet_host_create(&own, MAX_PEERS, DELIVERY_COUNT, 0, 0);
    if (!host) {
        error_set(error, "cannot listen on port %d: %s", port, strerror(errno));
        return NULL;
    }
    Udp *udp = udp_over(arena, host, LARGEST_GUEST_PACKET);
    host->duplicatePeers = PEERS_AN_ADDRESS;
    host->maximumWaitingData = 256 * KIB;
    return udp;
}

int udp_port(const Udp *udp) {
    return udp->host->address.port;
}

void udp_advertise(Udp *udp, Advert (*describe)(const void *game), const void *game) {
    udp->describe = describe;
    udp->game = game;
    udp->host->intercept = answer_searches;
}

static bool read_address(const char *typed, char name[ADDRESS_CAPACITY], uint16_t *port,
                         Error *error) {
    Text host = text_trim(text_of(typed));
    Text digits;
    double number = USUAL_PORT;
    if (text_split(host, ':', &host, &digits) &&
        !text_to_number(digits, (NumberRule){"its port", 1, UINT16_MAX, true}, (Place){typed, 0},
                        &number, error))
        return false;
    text_copy(name, ADDRESS_CAPACITY, host);
    *port = (uint16_t)number;
    return true;
}

static void set_patience(ENetPeer *peer) {
    enet_peer_timeout(peer, 0, SILENCE_MILLISECONDS, SILENCE_MILLISECONDS);
    // ENet would answer a slow moment by dropping prompt packets, which only makes it worse.
    enet_peer_throttle_configure(peer, ENET_PEER_PACKET_THROTTLE_INTERVAL,
                                 ENET_PEER_PACKET_THROTTLE_SCALE, 0);
}

static bool call(Udp *udp, Error *error) {
    ENetPeer *peer = enet_host_connect(udp->host, &udp->far, DELIVERY_COUNT, 0);
    if (!peer)
        return fail(error, "cannot open a connection: %s", strerror(errno));
    enet_peer_timeout(peer, 0, SILENCE_MILLISECONDS, SILENCE_MILLISECONDS);
    udp->is_connected[0] = true;
    return true;
}

Udp *udp_connect(Arena *arena, const char *address, size_t largest_packet, Error *error) {
    char name[ADDRESS_CAPACITY];
    ENetAddress far = {0};
    if (!read_address(address, name, &far.port, error))
        return NULL;
    ENetHost *host = enet_host_create(NULL, 1, DELIVERY_COUNT, 0, 0);
    if (!host) {
        error_set(error, "cannot open a connection: %s", strerror(errno));
        return NULL;
    }
    Udp *udp = udp_over(arena, host, largest_packet);
    udp->far = far;
    bool is_number = enet_address_set_host_ip(&udp->far, name) == 0;
    if (!is_number)
        udp->lookup = lookup_begin(name, error);
    if (is_number ? call(udp, error) : udp->lookup != NULL)
        return udp;
    enet_host_destroy(host);
    return NULL;
}

static void end_lookup(Udp *udp) {
    lookup_end(udp->lookup);
    udp->lookup = NULL;
}

// Calls the host once it has been found. Fails if it never can.
static bool follow_lookup(Udp *udp) {
    LookupState state = lookup_poll(udp->lookup, &udp->far.host, &udp->problem);
    if (state == LOOKUP_WORKING)
        return true;
    end_lookup(udp);
    return state == LOOKUP_FOUND && call(udp, &udp->problem);
}

static bool poll_event(void *self, WireEvent *event) {
    Udp *udp = self;
    polled = udp;
    if (udp->lookup && !follow_lookup(udp)) {
        *event = (WireEvent){WIRE_CLOSED, .problem = udp->problem.message};
        return true;
    }
    for (int errors = 0; errors < MOST_ERRORS_A_POLL;) {
        ENetEvent next;
        enet_packet_destroy(udp->packet);
        udp->packet = NULL;
        int status = enet_host_service(udp->host, &next, 0);
        if (status == 0)
            break;
        // An overlong datagram is an error, and those behind it must still be read.
        errors += status < 0;
        if (status < 0)
            continue;
        int peer = (int)(next.peer - udp->host->peers);
        udp->packet = next.packet;
        if (next.type == ENET_EVENT_TYPE_CONNECT) {
            set_patience(next.peer);
            udp->is_connected[peer] = true;
            *event = (WireEvent){WIRE_CONNECTED, peer, .address = next.peer->address.host};
            return true;
        }
        if (!udp->is_connected[peer])
            continue;
        udp->is_connected[peer] = next.type == ENET_EVENT_TYPE_RECEIVE;
        *event = (WireEvent){udp->is_connected[peer] ? WIRE_PACKET : WIRE_CLOSED, .peer = peer};
        if (udp->is_connected[peer])
            event->packet = (Bytes){next.packet->data, next.packet->dataLength};
        return true;
    }
    return false;
}

static bool send_packet(void *self, int index, Bytes bytes, Delivery delivery) {
    Udp *udp = self;
    ENetPeer *peer = &udp->host->peers[index];
    if (!udp->is_connected[index] || enet_list_size(&peer->outgoingCommands) > MOST_PACKETS_WAITING)
        return false;
    ENetPacket *packet =
        enet_packet_create(bytes.data, bytes.size,
                           delivery == DELIVERY_SURE ? ENET_PACKET_FLAG_RELIABLE
                                                     : ENET_PACKET_FLAG_UNSEQUENCED |
                                                           ENET_PACKET_FLAG_UNRELIABLE_FRAGMENT);
    // ENet has the one limit for both directions.
    size_t limit = udp->host->maximumPacketSize;
    udp->host->maximumPacketSize = bytes.size;
    bool sent = packet && enet_peer_send(peer, (uint8_t)delivery, packet) == 0;
    udp->host->maximumPacketSize = limit;
    if (!sent)
        enet_packet_destroy(packet);
    return sent;
}

static void hang_up(void *self, int peer) {
    Udp *udp = self;
    end_lookup(udp);
    if (udp->is_connected[peer])
        enet_peer_disconnect_later(&udp->host->peers[peer], 0);
    udp->is_connected[peer] = false;
}

static void flush(void *self) {
    enet_host_flush(((Udp *)self)->host);
}

Wire udp_wire(Udp *udp) {
    return (Wire){udp, poll_event, send_packet, hang_up, flush};
}

static bool is_parting(const Udp *udp) {
    bool is = false;
    for (size_t i = 0; i < udp->host->peerCount; i++)
        is |= udp->host->peers[i].state >= ENET_PEER_STATE_DISCONNECT_LATER;
    return is;
}

void udp_close(Udp *udp) {
    if (!udp)
        return;
    for (size_t peer = 0; peer < udp->host->peerCount; peer++)
        hang_up(udp, (int)peer);
    enet_packet_destroy(udp->packet);
    udp->host->intercept = screen;
    for (uint32_t began = enet_time_get();
         is_parting(udp) && enet_time_get() - began < PARTING_MILLISECONDS;) {
        ENetEvent event;
        if (enet_host_service(udp->host, &event, 5) > 0)
            enet_packet_destroy(event.packet);
    }
    enet_host_destroy(udp->host);
}

void udp_own_address(char address[ADDRESS_CAPACITY]) {
    struct ifaddrs *all = NULL;
    address[0] = '\0';
    if (getifaddrs(&all) != 0)
        return;
    for (const struct ifaddrs *each = all; each && !*address; each = each->ifa_next) {
        struct sockaddr_in own;
        if (!each->ifa_addr || each->ifa_addr->sa_family != AF_INET)
            continue;
        memcpy(&own, each->ifa_addr, sizeof own);
        if (ntohl(own.sin_addr.s_addr) >> 24 != IN_LOOPBACKNET)
            inet_ntop(AF_INET, &own.sin_addr, address, ADDRESS_CAPACITY);
    }
    freeifaddrs(all);
}
