#include "online/visitors.h"

#include "base/text.h"
#include "base/version.h"
#include "net/messages.h"

static const Rate CHAT_RATE = {5, 0.5};
static const Rate CHOICE_RATE = {10, 0.5};

enum { LARGEST_LOBBY_MESSAGE = 4096 };

Writer *host_begin_message(Host *host, LobbyType type) {
    host->message.size = 0;
    write_u8(&host->message, (uint8_t)type);
    return &host->message;
}

bool visitor_send(void *self, Bytes message, Delivery delivery) {
    const Visitor *visitor = self;
    return gate_send(visitor->host->gate, visitor->peer, message, delivery);
}

static void send_line(Host *host, Visitor *visitor, const ChatLine *line) {
    chat_write_line(host_begin_message(host, LOBBY_CHAT), line);
    visitor_send(visitor, writer_bytes(&host->message), DELIVERY_SURE);
}

static void post(Host *host, ChatKind kind, int seat, const char *name, const char *text) {
    ChatLine line = {kind, .seat = seat};
    text_copy(line.name, sizeof line.name, text_of(text_is_plain(text_of(name)) ? name : ""));
    text_copy(line.text, sizeof line.text, text_of(text));
    chat_add(&host->chat, line, host->now);
    for (Visitor *visitor = host->visitors; visitor < host->visitors + MAX_PEERS; visitor++) {
        if (visitor->stage == VISITOR_PLAYING)
            send_line(host, visitor, &line);
    }
    if (kind == CHAT_SAID)
        host->desc.tell(host->desc.context, (HostNews){HOST_CHAT, line.name, .text = line.text});
}

void host_tell_refusal(const Host *host, const char *name, Refusal refusal, const char *detail) {
    host->desc.tell(host->desc.context,
                    (HostNews){HOST_REFUSED, name, refusal_name(refusal),
                               refusal_message(refusal, detail, SIDE_HOST).message});
}

void visitor_announce_joining(Visitor *visitor) {
    Host *host = visitor->host;
    const Arrival *arrival = &visitor->arrival;
    if (visitor->is_announced)
        return;
    visitor->is_announced = true;
    post(host, CHAT_JOINED, arrival->seat, arrival->name, "");
    host->desc.tell(host->desc.context, (HostNews){HOST_JOINED, .name = arrival->name});
}

void visitor_announce_leaving(Visitor *visitor, const char *reason) {
    Host *host = visitor->host;
    const Arrival *arrival = &visitor->arrival;
    if (!visitor->is_announced)
        return;
    visitor->is_announced = false;
    post(host, CHAT_LEFT, arrival->seat, arrival->name, "");
    host->desc.tell(host->desc.context, (HostNews){HOST_LEFT, arrival->name, .reason = reason});
}

static void see_off(Host *host, Visitor *visitor, const char *reason) {
    if (is_seated(visitor)) {
        server_unseat(host->desc.session->server, visitor->arrival.seat);
        host->desc.session->usher.leaves[visitor->arrival.seat] = true;
    }
    visitor->stage = VISITOR_NONE;
    visitor_announce_leaving(visitor, reason);
}

void visitor_expel(Visitor *visitor, Refusal refusal) {
    Host *host = visitor->host;
    gate_refuse(host->gate, visitor->peer, refusal, "");
    if (!visitor->is_announced)
        host_tell_refusal(host, "", refusal, "");
    see_off(host, visitor, refusal_name(refusal));
}

static void admit(Host *host, int peer, const char *key) {
    Visitor *visitor = &host->visitors[peer];
    *visitor = (Visitor){host, .peer = peer};
    text_copy(visitor->arrival.key, CLAIM_KEY_CAPACITY, text_of(key));
    for (int i = 0; i < min_int(host->banned_count, KEYS_BANNED); i++) {
        if (strcmp(host->banned[i], key) == 0) {
            visitor_expel(visitor, REFUSAL_KICKED);
            return;
        }
    }
    seating_offer(visitor);
}

static bool take_choice(Host *host, Visitor *visitor, Reader *reader) {
    if (visitor->stage != VISITOR_CHOOSING)
        return false;
    if (!allowance_spend(&visitor->choices, CHOICE_RATE, host->now)) {
        visitor_expel(visitor, REFUSAL_FLOOD);
        return true;
    }
    visitor->arrival.character = (int)read_u32(reader);
    read_plain_text(reader, visitor->arrival.name, sizeof visitor->arrival.name);
    visitor->stage = VISITOR_WAITING;
    return !reader->failed && reader->rest.size == 0;
}

static bool take_chat(Host *host, Visitor *visitor, Reader *reader) {
    char text[CHAT_TEXT_CAPACITY];
    read_plain_text(reader, text, sizeof text);
    if (reader->failed || reader->rest.size > 0)
        return false;
    if (!visitor->is_announced)
        return true;
    if (allowance_spend(&visitor->lines, CHAT_RATE, host->now))
        post(host, CHAT_SAID, visitor->arrival.seat, visitor->arrival.name, text);
    else
        send_line(host, visitor, &(ChatLine){.kind = CHAT_TOO_FAST});
    return true;
}

static bool take_message(Host *host, Visitor *visitor, Bytes message) {
    Server *server = host->desc.session->server;
    Reader reader = reader_over(message);
    switch (read_u8(&reader)) {
    case LOBBY_CHOICE:
        return take_choice(host, visitor, &reader);
    case LOBBY_CHAT:
        return take_chat(host, visitor, &reader);
    case MESSAGE_COMMANDS:
        // They go on coming for a while after a load has unseated their sender.
        if (visitor->stage != VISITOR_PLAYING)
            return true;
        server_take(server, visitor->arrival.seat, message);
        return server_has_channel(server, visitor->arrival.seat);
    default:
        return false;
    }
}

static bool has_guests(const Host *host) {
    bool has = false;
    for (const Visitor *each = host->visitors; each < host->visitors + MAX_PEERS; each++)
        has |= is_seated(each) && strcmp(each->arrival.key, host->own_key) != 0;
    return has;
}

void host_listen(Host *host, double now) {
    host->now = now;
    for (GateEvent event; gate_poll(host->gate, now, &event);) {
        Visitor *visitor = &host->visitors[event.peer];
        if (event.type == GATE_ADMITTED)
            admit(host, event.peer, event.key);
        else if (event.type == GATE_MESSAGE && !take_message(host, visitor, event.message))
            visitor_expel(visitor, REFUSAL_MALFORMED);
        else if (event.type == GATE_REFUSED && !visitor->is_announced)
            host_tell_refusal(host, "", event.refusal, event.detail);
        if (event.type == GATE_REFUSED || event.type == GATE_CLOSED)
            see_off(host, visitor,
                    event.type == GATE_CLOSED ? "disconnected" : refusal_name(event.refusal));
    }
    seating_step(host);
    if (has_guests(host))
        runner_count_guest_tick(host->desc.session->runner);
}

void host_flush(Host *host) {
    host->desc.wire.flush(host->desc.wire.self);
}

// So that they stay the host's own, wherever the save is taken.
static void claim_own_characters(Host *host) {
    Runner *runner = host->desc.session->runner;
    Roster roster = roster_of(host);
    for (int i = 0; i < roster.count && *host->own_key; i++) {
        const Claim *claim = claims_find(runner_claims(runner), roster.items[i].id);
        if (!claim || (!*claim->key && roster.items[i].seat > 0))
            runner_claim(runner, roster.items[i].id, host->own_key);
    }
}

void host_restart(Host *host) {
    Session *session = host->desc.session;
    // Opening cannot be undone, so a solo save stays as it is until somebody joins.
    session->usher.opens = !runner_facts(session->runner)->resumed;
    claim_own_characters(host);
    for (Visitor *visitor = host->visitors; visitor < host->visitors + MAX_PEERS; visitor++) {
        if (!is_seated(visitor))
            continue;
        visitor->stage = VISITOR_WAITING;
        visitor->arrival.character = NEW_CHARACTER;
    }
}

Host *host_open(Arena *arena, HostDesc desc) {
    Host *host = ARENA_NEW(arena, Host);
    host->desc = desc;
    host->gate = gate_open(arena, desc.wire, desc.session->desc.rules, desc.password);
    host->message = writer_in(arena, LARGEST_LOBBY_MESSAGE);
    text_copy(host->own_key, sizeof host->own_key, text_of(desc.own_key));
    host_restart(host);
    return host;
}

void host_close(Host *host) {
    gate_close(host->gate);
    for (Visitor *visitor = host->visitors; visitor < host->visitors + MAX_PEERS; visitor++)
        see_off(host, visitor, refusal_name(REFUSAL_CLOSED));
}

bool host_wait(Host *host) {
    return gate_wait(host->gate);
}

bool host_is_needed(const Host *host) {
    bool is = host->desc.session->player_count > 0 || usher_is_busy(&host->desc.session->usher);
    for (int peer = 0; peer < MAX_PEERS; peer++)
        is |= is_seated(&host->visitors[peer]);
    return is;
}

Advert host_advert(const void *self) {
    const Host *host = self;
    Advert advert = {0};
    Roster roster = roster_of(host);
    for (int i = 0; i < roster.count; i++)
        advert.players += roster.items[i].seat > 0;
    if (roster.count > 0 && text_is_plain(text_of(roster.items->name)))
        text_copy(advert.name, sizeof advert.name, text_of(roster.items->name));
    text_copy(advert.version, sizeof advert.version, text_of(VERSION));
    return advert;
}

bool host_kick(Host *host, int character, Error *error) {
    Roster roster = roster_of(host);
    const Character *found = roster_find(&roster, character);
    Visitor *visitor = found ? seating_visitor_at(host, found->seat - 1) : NULL;
    if (!visitor)
        return fail(error, "no guest is playing that character");
    char *key = host->banned[host->banned_count++ % KEYS_BANNED];
    memcpy(key, visitor->arrival.key, CLAIM_KEY_CAPACITY);
    for (Visitor *each = host->visitors; each < host->visitors + MAX_PEERS; each++) {
        if (each->stage != VISITOR_NONE && strcmp(each->arrival.key, key) == 0)
            visitor_expel(each, REFUSAL_KICKED);
    }
    return true;
}

bool host_release(Host *host, int character, Error *error) {
    Roster roster = roster_of(host);
    const Character *found = roster_find(&roster, character);
    if (!found || found->seat > 0)
        return fail(error, found ? "that character is being played" : "there is no such character");
    runner_claim(host->desc.session->runner, character, "");
    for (Visitor *visitor = host->visitors; visitor < host->visitors + MAX_PEERS; visitor++) {
        if (visitor->stage == VISITOR_CHOOSING)
            seating_offer(visitor);
    }
    return true;
}

bool host_say(Host *host, const char *text) {
    Roster roster = roster_of(host);
    const Character *own = host->desc.session->player_count > 0 ? roster_at_seat(&roster, 0) : NULL;
    if (strlen(text) >= CHAT_TEXT_CAPACITY || !text_is_plain(text_of(text)))
        return false;
    post(host, CHAT_SAID, 0, own ? own->name : "", text);
    return true;
}

const Chat *host_chat(const Host *host) {
    return &host->chat;
}
