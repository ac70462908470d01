#include "online/gate.h"

#include "base/text.h"
#include "net/messages.h"
#include "online/allowance.h"
#include "online/udp.h"

#include <sodium.h>

// A guest sends one packet a tick, and a stalled line lets them go all at once.
static const Rate PACKET_RATE = {600, 120};
static const Rate GUESS_RATE = {5, 1 / 60.0};
static const double HANDSHAKE_SECONDS = 20;

enum { ADDRESSES_WATCHED = 256 };

typedef struct {
    enum {
        CALLER_NONE,
        CALLER_NEW,
        CALLER_CHALLENGED,
        CALLER_PROVING,
        CALLER_SEALED,
        CALLER_ADMITTED
    } stage;
    uint32_t address;
    double called_at;
    Allowance packets;
    Exchange exchange;
    uint8_t proof[PROOF_SIZE];
    Seal seal;
    char key[CLAIM_KEY_CAPACITY];
} Caller;

typedef struct {
    uint32_t address;
    Allowance guesses;
} Suspect;

struct Gate {
    Wire wire;
    const Rules *rules;
    double now;
    Stretch stretch;
    Caller callers[MAX_PEERS];
    Suspect suspects[ADDRESSES_WATCHED];
    Writer opened, sealed;
};

Gate *gate_open(Arena *arena, Wire wire, const Rules *rules, const char *password) {
    Gate *gate = ARENA_NEW(arena, Gate);
    gate->wire = wire;
    gate->rules = rules;
    gate->opened = writer_in(arena, LARGEST_GUEST_PACKET - SEAL_OVERHEAD);
    gate->sealed = writer_in(arena, message_capacity(rules) + SEAL_OVERHEAD);
    stretch_begin(&gate->stretch, password, NULL);
    return gate;
}

void gate_close(Gate *gate) {
    for (int peer = 0; peer < MAX_PEERS; peer++)
        gate_refuse(gate, peer, REFUSAL_CLOSED, "");
    gate->wire.flush(gate->wire.self);
    stretch_end(&gate->stretch);
}

bool gate_wait(Gate *gate) {
    stretch_wait(&gate->stretch);
    return gate->stretch.state == STRETCH_DONE;
}

bool gate_send(Gate *gate, int peer, Bytes message, Delivery delivery) {
    Caller *caller = &gate->callers[peer];
    if (caller->stage >= CALLER_SEALED) {
        seal_packet(&caller->seal, message, delivery, &gate->sealed);
        message = writer_bytes(&gate->sealed);
    }
    return caller->stage != CALLER_NONE &&
           gate->wire.send(gate->wire.self, peer, message, delivery);
}

static void forget(Caller *caller) {
    sodium_memzero(caller, sizeof *caller);
}

void gate_refuse(Gate *gate, int peer, Refusal refusal, const char *detail) {
    uint8_t memory[2 * DETAIL_CAPACITY];
    Writer message = writer_over(memory, sizeof memory);
    if (gate->callers[peer].stage == CALLER_NONE)
        return;
    write_u8(&message, LOBBY_REFUSAL);
    write_u8(&message, (uint8_t)refusal);
    write_text(&message, detail);
    gate_send(gate, peer, writer_bytes(&message), DELIVERY_SURE);
    if (!is_final(refusal))
        return;
    gate->wire.hang_up(gate->wire.self, peer);
    forget(&gate->callers[peer]);
}

// Each step of a handshake returns whether it has made an event.
static bool turn_away(Gate *gate, GateEvent *event, Refusal refusal) {
    char version[DETAIL_CAPACITY];
    lobby_version(version);
    gate_refuse(gate, event->peer, refusal, refusal == REFUSAL_VERSION ? version : event->detail);
    event->type = GATE_REFUSED;
    event->refusal = refusal;
    return true;
}

// An address that is not watched yet takes the place of the one that was last wrong longest ago.
static Suspect *suspect_at(Gate *gate, uint32_t address) {
    Suspect *oldest = gate->suspects;
    for (Suspect *each = gate->suspects; each < gate->suspects + ADDRESSES_WATCHED; each++) {
        if (each->address == address)
            return each;
        oldest = each->guesses.spent == 0 ||
                         (oldest->guesses.spent > 0 && each->guesses.at < oldest->guesses.at)
                     ? each
                     : oldest;
    }
    *oldest = (Suspect){.address = address};
    return oldest;
}

static bool take_hello(Gate *gate, Caller *caller, Reader *reader, GateEvent *event) {
    char version[DETAIL_CAPACITY];
    lobby_version(version);
    bool is_hello = read_u8(reader) == LOBBY_HELLO;
    read_plain_text(reader, event->detail, sizeof event->detail);
    if (is_hello && !reader->failed && strcmp(event->detail, version) != 0)
        return turn_away(gate, event, REFUSAL_VERSION);
    event->detail[0] = '\0';
    if (!is_hello || reader->failed || reader->rest.size != KEY_SIZE)
        return turn_away(gate, event, REFUSAL_MALFORMED);

    caller->exchange = exchange_begin(SIDE_HOST);
    memcpy(caller->exchange.transcript.publics[SIDE_GUEST], reader->rest.data, KEY_SIZE);
    memcpy(caller->exchange.transcript.salt, gate->stretch.salt, SALT_SIZE);
    uint8_t challenge[1 + KEY_SIZE + SALT_SIZE] = {LOBBY_CHALLENGE};
    memcpy(challenge + 1, caller->exchange.transcript.publics[SIDE_HOST], KEY_SIZE);
    memcpy(challenge + 1 + KEY_SIZE, gate->stretch.salt, SALT_SIZE);
    gate_send(gate, event->peer, (Bytes){challenge, sizeof challenge}, DELIVERY_SURE);
    caller->stage = CALLER_CHALLENGED;
    return false;
}

static bool take_proof(Gate *gate, Caller *caller, Reader *reader, GateEvent *event) {
    if (read_u8(reader) != LOBBY_PROOF || reader->rest.size != PROOF_SIZE)
        return turn_away(gate, event, REFUSAL_MALFORMED);
    memcpy(caller->proof, reader->rest.data, PROOF_SIZE);
    caller->stage = CALLER_PROVING;
    return false;
}

// An address that has used up its guesses learns nothing, even from the right password.
static bool judge_proof(Gate *gate, Caller *caller, GateEvent *event) {
    Allowance *guesses = &suspect_at(gate, caller->address)->guesses;
    if (!allowance_is_left(guesses, GUESS_RATE, gate->now))
        return turn_away(gate, event, REFUSAL_GUESSES);
    if (!exchange_verify(&caller->exchange, gate->stretch.key, caller->proof)) {
        allowance_spend(guesses, GUESS_RATE, gate->now);
        return turn_away(gate, event, REFUSAL_PASSWORD);
    }
    if (!exchange_finish(&caller->exchange, &caller->seal))
        return turn_away(gate, event, REFUSAL_MALFORMED);
    uint8_t proof[1 + PROOF_SIZE] = {LOBBY_PROOF};
    exchange_prove(&caller->exchange, gate->stretch.key, proof + 1);
    gate_send(gate, event->peer, (Bytes){proof, sizeof proof}, DELIVERY_SURE);
    caller->stage = CALLER_SEALED;
    return false;
}

static bool take_identity(Gate *gate, Caller *caller, Reader *reader, GateEvent *event) {
    bool is_identity = read_u8(reader) == LOBBY_IDENTITY;
    Bytes key = read_bytes(reader, KEY_SIZE);
    Bytes signature = read_bytes(reader, SIGNATURE_SIZE);
    if (!is_identity || reader->failed ||
        !identity_verify(key.data, &caller->exchange, signature.data))
        return turn_away(gate, event, REFUSAL_MALFORMED);
    const char *differing = lobby_compare_files(reader, gate->rules);
    if (differing) {
        text_copy(event->detail, sizeof event->detail, text_of(differing));
        return turn_away(gate, event, REFUSAL_CONTENT);
    }
    identity_spell(key.data, caller->key);
    caller->stage = CALLER_ADMITTED;
    event->type = GATE_ADMITTED;
    event->key = caller->key;
    return true;
}

static bool take_packet(Gate *gate, Caller *caller, Bytes packet, GateEvent *event) {
    Reader reader = reader_over(packet);
    if (!allowance_spend(&caller->packets, PACKET_RATE, gate->now))
        return turn_away(gate, event, REFUSAL_FLOOD);
    if (caller->stage == CALLER_NEW)
        return take_hello(gate, caller, &reader, event);
    if (caller->stage == CALLER_CHALLENGED)
        return take_proof(gate, caller, &reader, event);
    if (caller->stage == CALLER_PROVING)
        return turn_away(gate, event, REFUSAL_MALFORMED);
    // Anybody on the way can forge a packet, so one that does not open costs its sender nothing.
    if (!seal_open(&caller->seal, packet, &gate->opened))
        return false;
    event->message = writer_bytes(&gate->opened);
    reader = reader_over(event->message);
    return caller->stage == CALLER_ADMITTED || take_identity(gate, caller, &reader, event);
}

static bool take_wire_event(Gate *gate, WireEvent news, GateEvent *event) {
    Caller *caller = &gate->callers[news.peer];
    bool was_admitted = caller->stage == CALLER_ADMITTED;
    *event = (GateEvent){GATE_MESSAGE, .peer = news.peer};
    if (news.type == WIRE_PACKET)
        return caller->stage != CALLER_NONE && take_packet(gate, caller, news.packet, event);
    forget(caller);
    if (news.type == WIRE_CONNECTED)
        *caller = (Caller){CALLER_NEW, news.address, .called_at = gate->now};
    event->type = GATE_CLOSED;
    return was_admitted;
}

bool gate_poll(Gate *gate, double now, GateEvent *event) {
    gate->now = now;
    for (WireEvent news; gate->wire.poll(gate->wire.self, &news);) {
        if (take_wire_event(gate, news, event))
            return true;
    }
    for (int peer = 0; peer < MAX_PEERS; peer++) {
        Caller *caller = &gate->callers[peer];
        if (caller->stage == CALLER_NONE || caller->stage == CALLER_ADMITTED)
            continue;
        *event = (GateEvent){.peer = peer};
        if (caller->stage == CALLER_PROVING && gate->stretch.state == STRETCH_DONE &&
            judge_proof(gate, caller, event))
            return true;
        if (now - caller->called_at > HANDSHAKE_SECONDS)
            return turn_away(gate, event, REFUSAL_SLOW);
    }
    return false;
}
