// What the two halves of a host share: host.c hears its visitors, and seating.c seats them.
#pragma once

#include "online/allowance.h"
#include "online/host.h"

enum { KEYS_BANNED = 64 };

typedef struct {
    Host *host;
    int peer;
    enum {
        VISITOR_NONE,
        VISITOR_CHOOSING,
        VISITOR_WAITING,
        VISITOR_SEATING,
        VISITOR_PLAYING
    } stage;
    Arrival arrival;
    bool is_announced;
    double asked_at;
    Allowance lines, choices;
} Visitor;

struct Host {
    HostDesc desc;
    Gate *gate;
    double now;
    char own_key[CLAIM_KEY_CAPACITY];
    Visitor visitors[MAX_PEERS];
    int banned_count;
    char banned[KEYS_BANNED][CLAIM_KEY_CAPACITY];
    Chat chat;
    Writer message;
};

static inline Roster roster_of(const Host *host) {
    return runner_roster(host->desc.session->runner);
}

static inline bool is_seated(const Visitor *visitor) {
    return visitor->stage >= VISITOR_SEATING;
}

// host.c
Writer *host_begin_message(Host *host, LobbyType type);
bool visitor_send(void *self, Bytes message, Delivery delivery);
void visitor_announce_joining(Visitor *visitor);
void visitor_announce_leaving(Visitor *visitor, const char *reason);
void host_tell_refusal(const Host *host, const char *name, Refusal refusal, const char *detail);
void visitor_expel(Visitor *visitor, Refusal refusal);

// seating.c
void seating_offer(Visitor *visitor);
Visitor *seating_visitor_at(Host *host, int seat);
void seating_step(Host *host);
