#include "online/host.h"

#include "base/text.h"
#include "base/version.h"
#include "net/messages.h"
#include "online/allowance.h"

static const Rate CHAT_RATE = {5, 0.5};
static const Rate CHOICE_RATE = {10, 0.5};
static const double CHOOSING_SECONDS = 600;

enum { KEYS_BANNED = 64, LARGEST_LOBBY_MESSAGE = 4096 };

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

#define EACH_VISITOR(visitor, host)         \
    Visitor *visitor = (host)->visitors;    \
    visitor < (host)->visitors + MAX_PEERS; \
    visitor++

static Roster roster_of(const Host *host) {
    return runner_roster(host->desc.session->runner);
}

static bool is_seated(const Visitor *visitor) {
    return visitor->stage >= VISITOR_SEATING;
}

static Writer *begin_message(Host *host, LobbyType type) {
    host->message.size = 0;
    write_u8(&host->message, (uint8_t)type);
    return &host->message;
}

static bool send_to(void *self, Bytes message, Delivery delivery) {
    const Visitor *visitor = self;
    return gate_send(visitor->host->gate, visitor->peer, message, delivery);
}

static void send_line(Host *host, Visitor *visitor, const ChatLine *line) {
    chat_write_line(begin_message(host, LOBBY_CHAT), line);
    send_to(visitor, writer_bytes(&host->message), DELIVERY_SURE);
}

static void post(Host *host, ChatKind kind, int seat, const char *name, const char *text) {
    ChatLine line = {kind, .seat = seat};
    text_copy(line.name, sizeof line.name, text_of(text_is_plain(text_of(name)) ? name : ""));
    text_copy(line.text, sizeof line.text, text_of(text));
    chat_add(&host->chat, line, host->now);
    for (EACH_VISITOR(visitor, host)) {
        if (visitor->stage == VISITOR_PLAYING)
            send_line(host, visitor, &line);
    }
    if (kind == CHAT_SAID)
        host->desc.tell(host->desc.context, (HostNews){HOST_CHAT, line.name, .text = line.text});
}

static void tell_refusal(const Host *host, const char *name, Refusal refusal, const char *detail) {
    host->desc.tell(host->desc.context,
                    (HostNews){HOST_REFUSED, name, refusal_name(refusal),
                               refusal_message(refusal, detail, SIDE_HOST).message});
}

static void announce_leaving(Host *host, Visitor *visitor, const char *reason) {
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
    announce_leaving(host, visitor, reason);
}

static void expel(Host *host, Visitor *visitor, Refusal refusal) {
    gate_refuse(host->gate, visitor->peer, refusal, "");
    if (!visitor->is_announced)
        tell_refusal(host, "", refusal, "");
    see_off(host, visitor, refusal_name(refusal));
}

static Access access_to(const Host *host, int character, const char *key) {
    const Claim *claim = claims_find(runner_claims(host->desc.session->runner), character);
    if (claim && !*claim->key)
        return ACCESS_RELEASED;
    return strcmp(claim ? claim->key : host->own_key, key) == 0 ? ACCESS_OWN : ACCESS_OTHERS;
}

static void offer_characters(Host *host, Visitor *visitor) {
    Roster roster = roster_of(host);
    CharacterOffer offer = {.count = roster.count};
    for (int i = 0; i < roster.count; i++)
        offer.items[i] =
            (Offered){roster.items[i], access_to(host, roster.items[i].id, visitor->arrival.key)};
    lobby_write_offer(begin_message(host, LOBBY_ROSTER), &offer);
    send_to(visitor, writer_bytes(&host->message), DELIVERY_SURE);
    visitor->stage = VISITOR_CHOOSING;
    visitor->asked_at = host->now;
}

static void admit(Host *host, int peer, const char *key) {
    Visitor *visitor = &host->visitors[peer];
    *visitor = (Visitor){host, .peer = peer};
    text_copy(visitor->arrival.key, CLAIM_KEY_CAPACITY, text_of(key));
    for (int i = 0; i < min_int(host->banned_count, KEYS_BANNED); i++) {
        if (strcmp(host->banned[i], key) == 0) {
            expel(host, visitor, REFUSAL_KICKED);
            return;
        }
    }
    offer_characters(host, visitor);
}

static void refuse_choice(Host *host, Visitor *visitor, Refusal refusal) {
    announce_leaving(host, visitor, refusal_name(refusal));
    tell_refusal(host, visitor->arrival.name, refusal, "");
    gate_refuse(host->gate, visitor->peer, refusal, "");
    offer_characters(host, visitor);
}

// By its id; or by its name, and among namesakes the one that the visitor may load.
static const Character *find_wanted(const Host *host, const Roster *roster,
                                    const Arrival *arrival) {
    const Character *found = roster_find(roster, arrival->character);
    for (int i = 0; i < roster->count && arrival->character == NEW_CHARACTER; i++) {
        const Character *each = &roster->items[i];
        if (*each->name && text_is(text_of(arrival->name), each->name) &&
            (!found || access_to(host, each->id, arrival->key) != ACCESS_OTHERS))
            found = each;
    }
    return found;
}

static Visitor *visitor_at(Host *host, int seat) {
    for (EACH_VISITOR(visitor, host)) {
        if (is_seated(visitor) && visitor->arrival.seat == seat)
            return visitor;
    }
    return NULL;
}

static int free_seat(Host *host) {
    int seat = host->desc.session->player_count;
    while (seat < MAX_SEATS && visitor_at(host, seat))
        seat++;
    return seat;
}

// REFUSAL_COUNT if there is nothing against it.
static Refusal judge_choice(Host *host, const Roster *roster, const Character *wanted,
                            const Arrival *arrival) {
    if (session_is_over(host->desc.session))
        return REFUSAL_OVER;
    if (!wanted && !lobby_is_name(arrival->name))
        return REFUSAL_NAME;
    if (!wanted && roster->count == MAX_CHARACTERS)
        return REFUSAL_ROSTER;
    if (wanted && access_to(host, wanted->id, arrival->key) == ACCESS_OTHERS)
        return REFUSAL_OWNER;
    if (wanted && wanted->seat > 0)
        return REFUSAL_PLAYING;
    return free_seat(host) == MAX_SEATS ? REFUSAL_FULL : REFUSAL_COUNT;
}

static void take_up_choice(Host *host, Visitor *visitor) {
    Arrival *arrival = &visitor->arrival;
    Roster roster = roster_of(host);
    const Character *wanted = find_wanted(host, &roster, arrival);
    Refusal refusal = judge_choice(host, &roster, wanted, arrival);
    // A player whose program has died is back before the old connection is known to be dead.
    Visitor *ghost = refusal == REFUSAL_PLAYING ? visitor_at(host, wanted->seat - 1) : NULL;
    if (ghost) {
        expel(host, ghost, REFUSAL_REPLACED);
    } else if (refusal != REFUSAL_COUNT) {
        refuse_choice(host, visitor, refusal);
    } else {
        arrival->seat = free_seat(host);
        arrival->character = wanted ? wanted->id : NEW_CHARACTER;
        if (wanted)
            text_copy(arrival->name, sizeof arrival->name, text_of(wanted->name));
        usher_seat(&host->desc.session->usher, *arrival);
        visitor->stage = VISITOR_SEATING;
    }
}

static void welcome(Host *host, Visitor *visitor) {
    const Arrival *arrival = &visitor->arrival;
    Roster roster = roster_of(host);
    if (!roster_at_seat(&roster, arrival->seat)) {
        refuse_choice(host, visitor, REFUSAL_OVER);
        return;
    }
    server_seat(host->desc.session->server, arrival->seat, (Channel){visitor, send_to}, true);
    visitor->stage = VISITOR_PLAYING;
    if (visitor->is_announced)
        return;
    visitor->is_announced = true;
    post(host, CHAT_JOINED, arrival->seat, arrival->name, "");
    host->desc.tell(host->desc.context, (HostNews){HOST_JOINED, .name = arrival->name});
}

// One at a time, so that each choice is judged against a roster that is up to date.
static void seat_visitors(Host *host) {
    const Usher *usher = &host->desc.session->usher;
    for (EACH_VISITOR(visitor, host)) {
        if (visitor->stage == VISITOR_SEATING && !usher_is_busy(usher))
            welcome(host, visitor);
    }
    for (EACH_VISITOR(visitor, host)) {
        if (visitor->stage == VISITOR_WAITING && !usher_is_busy(usher))
            take_up_choice(host, visitor);
        else if (visitor->stage == VISITOR_CHOOSING &&
                 host->now - visitor->asked_at > CHOOSING_SECONDS)
            expel(host, visitor, REFUSAL_SLOW);
        else if (visitor->stage == VISITOR_PLAYING &&
                 !server_has_channel(host->desc.session->server, visitor->arrival.seat))
            expel(host, visitor, REFUSAL_SLOW);
    }
}

static bool take_choice(Host *host, Visitor *visitor, Reader *reader) {
    if (visitor->stage != VISITOR_CHOOSING ||
        !allowance_spend(&visitor->choices, CHOICE_RATE, host->now))
        return false;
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

void host_listen(Host *host, double now) {
    host->now = now;
    for (GateEvent event; gate_poll(host->gate, now, &event);) {
        Visitor *visitor = &host->visitors[event.peer];
        if (event.type == GATE_ADMITTED)
            admit(host, event.peer, event.key);
        else if (event.type == GATE_MESSAGE && !take_message(host, visitor, event.message))
            expel(host, visitor, REFUSAL_MALFORMED);
        else if (event.type == GATE_REFUSED && !visitor->is_announced)
            tell_refusal(host, "", event.refusal, event.detail);
        if (event.type == GATE_REFUSED || event.type == GATE_CLOSED)
            see_off(host, visitor,
                    event.type == GATE_CLOSED ? "disconnected" : refusal_name(event.refusal));
    }
    seat_visitors(host);
}

void host_flush(Host *host) {
    host->desc.wire.flush(host->desc.wire.self);
}

void host_restart(Host *host) {
    host->desc.session->usher.opens = true;
    for (EACH_VISITOR(visitor, host)) {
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
    for (EACH_VISITOR(visitor, host))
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

Advert host_advert(const Host *host) {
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
    Visitor *visitor = found ? visitor_at(host, found->seat - 1) : NULL;
    if (!visitor)
        return fail(error, "no guest is playing that character");
    memcpy(host->banned[host->banned_count++ % KEYS_BANNED], visitor->arrival.key,
           CLAIM_KEY_CAPACITY);
    expel(host, visitor, REFUSAL_KICKED);
    return true;
}

bool host_release(Host *host, int character, Error *error) {
    Roster roster = roster_of(host);
    const Character *found = roster_find(&roster, character);
    if (!found || found->seat > 0)
        return fail(error, found ? "that character is being played" : "there is no such character");
    runner_claim(host->desc.session->runner, character, "");
    for (EACH_VISITOR(visitor, host)) {
        if (visitor->stage == VISITOR_CHOOSING)
            offer_characters(host, visitor);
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
