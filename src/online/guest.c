#include "online/guest.h"

#include "base/text.h"
#include "net/messages.h"
#include "online/udp.h"

#include <sodium.h>

// For a host that keeps the line open, and does not answer.
static const double PATIENCE_SECONDS = 30;

struct Guest {
    GuestDesc desc;
    GuestStage stage;
    double now, answered_at;
    Error problem;
    Refusal refusal;

    char password[PASSWORD_CAPACITY];
    Stretch stretch;
    Exchange exchange;
    bool has_greeted, has_keys;
    Seal seal;
    Writer opened;

    CharacterOffer offer;
    Client *client;
    int welcomes; // that it has begun to play after
    Chat chat;
};

size_t guest_largest_packet(const Rules *rules) {
    return message_capacity(rules) + SEAL_OVERHEAD;
}

static bool send_message(void *self, Bytes message, Delivery delivery) {
    Guest *guest = self;
    uint8_t memory[LARGEST_GUEST_PACKET];
    Writer packet = writer_over(memory, sizeof memory);
    if (guest->has_keys)
        seal_packet(&guest->seal, message, delivery, &packet);
    return guest->stage != GUEST_GONE &&
           guest->desc.wire.send(guest->desc.wire.self, 0,
                                 guest->has_keys ? writer_bytes(&packet) : message, delivery);
}

Guest *guest_open(Arena *arena, GuestDesc desc) {
    const RunFacts *own = desc.own;
    Guest *guest = ARENA_NEW(arena, Guest);
    guest->desc = desc;
    guest->refusal = REFUSAL_COUNT;
    guest->answered_at = -1;
    text_copy(guest->password, sizeof guest->password, text_of(desc.password));
    guest->exchange = exchange_begin(SIDE_GUEST);
    guest->opened = writer_in(arena, message_capacity(own->rules));
    guest->client = client_create(arena, (ClientDesc){own->rules,
                                                      own->given.content,
                                                      own->content_hash,
                                                      own->outside.hash,
                                                      {guest, send_message},
                                                      true});
    return guest;
}

static void hang_up(Guest *guest) {
    guest->desc.wire.hang_up(guest->desc.wire.self, 0);
    guest->stage = GUEST_GONE;
}

void guest_close(Guest *guest) {
    hang_up(guest);
    guest->desc.wire.flush(guest->desc.wire.self);
    stretch_end(&guest->stretch);
    sodium_memzero(guest->password, sizeof guest->password);
    sodium_memzero(&guest->seal, sizeof guest->seal);
    sodium_memzero(&guest->desc.identity, sizeof guest->desc.identity);
}

static bool give_up(Guest *guest, const char *reason) {
    error_set(&guest->problem, "%s", reason);
    guest->refusal = REFUSAL_COUNT;
    hang_up(guest);
    return true;
}

static void greet(Guest *guest) {
    char version[DETAIL_CAPACITY];
    uint8_t memory[2 * DETAIL_CAPACITY];
    Writer hello = writer_over(memory, sizeof memory);
    lobby_version(version);
    write_u8(&hello, LOBBY_HELLO);
    write_text(&hello, version);
    write_bytes(&hello, (Bytes){guest->exchange.transcript.publics[SIDE_GUEST], KEY_SIZE});
    send_message(guest, writer_bytes(&hello), DELIVERY_SURE);
    guest->has_greeted = true;
}

static bool take_challenge(Guest *guest, Reader *reader) {
    if (guest->stage != GUEST_CONNECTING || reader->rest.size != KEY_SIZE + SALT_SIZE)
        return false;
    memcpy(guest->exchange.transcript.publics[SIDE_HOST], reader->rest.data, KEY_SIZE);
    memcpy(guest->exchange.transcript.salt, reader->rest.data + KEY_SIZE, SALT_SIZE);
    stretch_begin(&guest->stretch, guest->password, guest->exchange.transcript.salt);
    guest->stage = GUEST_STRETCHING;
    return true;
}

static void prove(Guest *guest) {
    uint8_t proof[1 + PROOF_SIZE] = {LOBBY_PROOF};
    exchange_prove(&guest->exchange, guest->stretch.key, proof + 1);
    send_message(guest, (Bytes){proof, sizeof proof}, DELIVERY_SURE);
    guest->stage = GUEST_PROVING;
}

static bool take_proof(Guest *guest, Reader *reader) {
    if (guest->stage != GUEST_PROVING || reader->rest.size != PROOF_SIZE)
        return false;
    if (!exchange_verify(&guest->exchange, guest->stretch.key, reader->rest.data) ||
        !exchange_finish(&guest->exchange, &guest->seal))
        return give_up(guest, "the host does not know the password");
    guest->has_keys = true;

    uint8_t signature[SIGNATURE_SIZE];
    uint8_t memory[LARGEST_GUEST_PACKET - SEAL_OVERHEAD];
    Writer message = writer_over(memory, sizeof memory);
    identity_sign(&guest->desc.identity, &guest->exchange, signature);
    write_u8(&message, LOBBY_IDENTITY);
    write_bytes(&message, (Bytes){guest->desc.identity.public_key, KEY_SIZE});
    write_bytes(&message, (Bytes){signature, sizeof signature});
    lobby_write_files(&message, guest->desc.own->rules);
    send_message(guest, writer_bytes(&message), DELIVERY_SURE);
    return true;
}

static bool take_refusal(Guest *guest, Reader *reader) {
    Refusal refusal = read_u8(reader);
    char detail[DETAIL_CAPACITY];
    read_plain_text(reader, detail, sizeof detail);
    if (reader->failed || refusal >= REFUSAL_COUNT)
        return false;
    guest->refusal = refusal;
    guest->problem = refusal_message(refusal, detail, SIDE_GUEST);
    if (is_final(refusal) || !guest->has_keys)
        hang_up(guest);
    return true;
}

static bool take_handshake(Guest *guest, Reader *reader) {
    switch (read_u8(reader)) {
    case LOBBY_CHALLENGE:
        return take_challenge(guest, reader);
    case LOBBY_PROOF:
        return take_proof(guest, reader);
    case LOBBY_REFUSAL:
        return take_refusal(guest, reader);
    default:
        return false;
    }
}

static bool take_message(Guest *guest, Bytes message) {
    Reader reader = reader_over(message);
    ChatLine line;
    Error error;
    switch (read_u8(&reader)) {
    case LOBBY_REFUSAL:
        return take_refusal(guest, &reader);
    case LOBBY_ROSTER:
        guest->stage = GUEST_CHOOSING;
        return lobby_read_offer(&reader, &guest->offer);
    case LOBBY_CHAT:
        if (!chat_read_line(&reader, &line))
            return false;
        chat_add(&guest->chat, line, guest->now);
        return true;
    case MESSAGE_WELCOME:
        guest->stage = GUEST_WAITING;
        break;
    default:
        break;
    }
    return client_take(guest->client, message, &error) || give_up(guest, error.message);
}

static void take_event(Guest *guest, WireEvent event) {
    Reader reader = reader_over(event.packet);
    if (event.type == WIRE_CONNECTED) {
        greet(guest);
    } else if (event.type == WIRE_CLOSED) {
        give_up(guest, event.problem        ? event.problem
                       : guest->has_greeted ? "the connection to the host was lost"
                                            : "no game answers at that address");
    } else if (!guest->has_keys || seal_open(&guest->seal, event.packet, &guest->opened)) {
        guest->answered_at = guest->now;
        if (!(guest->has_keys ? take_message(guest, writer_bytes(&guest->opened))
                              : take_handshake(guest, &reader)))
            give_up(guest, "a message from the host is malformed or out of order");
    }
}

static void advance(Guest *guest) {
    Error error;
    if (guest->stage == GUEST_STRETCHING && guest->stretch.state == STRETCH_DONE)
        prove(guest);
    if (guest->stage == GUEST_STRETCHING && guest->stretch.state == STRETCH_FAILED)
        give_up(guest, "there is not enough memory to check the password");
    if (!client_advance(guest->client, &error))
        give_up(guest, error.message);
    if (guest->stage == GUEST_WAITING && client_is_ready(guest->client) &&
        client_welcomes(guest->client) > guest->welcomes) {
        guest->welcomes = client_welcomes(guest->client);
        guest->stage = GUEST_PLAYING;
    }
    bool awaits_host = guest->stage != GUEST_CHOOSING && guest->stage != GUEST_GONE;
    if (!awaits_host || guest->answered_at < 0)
        guest->answered_at = guest->now;
    if (guest->now - guest->answered_at > PATIENCE_SECONDS)
        give_up(guest, "the host has stopped answering");
}

void guest_tick(Guest *guest, const Command *command, double now) {
    Wire wire = guest->desc.wire;
    guest->now = now;
    for (WireEvent event; guest->stage != GUEST_GONE && wire.poll(wire.self, &event);)
        take_event(guest, event);
    if (guest->stage == GUEST_PLAYING)
        client_send(guest->client, command);
    advance(guest);
    wire.flush(wire.self);
}

GuestStage guest_stage(const Guest *guest) {
    return guest->stage;
}

const char *guest_problem(const Guest *guest) {
    return guest->problem.message;
}

Refusal guest_refusal(const Guest *guest) {
    return guest->refusal;
}

const CharacterOffer *guest_offer(const Guest *guest) {
    return &guest->offer;
}

void guest_choose(Guest *guest, int character, const char *name) {
    uint8_t memory[2 * CHARACTER_NAME_CAPACITY];
    Writer message = writer_over(memory, sizeof memory);
    if (guest->stage != GUEST_CHOOSING)
        return;
    bool is_sound = character != NEW_CHARACTER || lobby_is_name(name);
    guest->refusal = is_sound ? REFUSAL_COUNT : REFUSAL_NAME;
    guest->problem = is_sound ? (Error){""} : refusal_message(REFUSAL_NAME, "", SIDE_GUEST);
    if (!is_sound)
        return;
    write_u8(&message, LOBBY_CHOICE);
    write_u32(&message, (uint32_t)character);
    write_text(&message, character == NEW_CHARACTER ? name : "");
    send_message(guest, writer_bytes(&message), DELIVERY_SURE);
    guest->stage = GUEST_WAITING;
}

const Client *guest_client(const Guest *guest) {
    return guest->client;
}

bool guest_say(Guest *guest, const char *text) {
    uint8_t memory[2 * CHAT_TEXT_CAPACITY];
    Writer message = writer_over(memory, sizeof memory);
    write_u8(&message, LOBBY_CHAT);
    write_text(&message, text);
    return strlen(text) < CHAT_TEXT_CAPACITY && text_is_plain(text_of(text)) &&
           guest->stage == GUEST_PLAYING &&
           send_message(guest, writer_bytes(&message), DELIVERY_SURE);
}

const Chat *guest_chat(const Guest *guest) {
    return &guest->chat;
}
