// Which character a visitor may have, and the way from choosing one to playing it.

#include "online/visitors.h"

#include "base/text.h"

static const double CHOOSING_SECONDS = 600;

static Access access_to(const Host *host, int character, const char *key) {
    const Claim *claim = claims_find(runner_claims(host->desc.session->runner), character);
    if (claim && !*claim->key)
        return ACCESS_RELEASED;
    return strcmp(claim ? claim->key : host->own_key, key) == 0 ? ACCESS_OWN : ACCESS_OTHERS;
}

void seating_offer(Visitor *visitor) {
    Host *host = visitor->host;
    Roster roster = roster_of(host);
    CharacterOffer offer = {.count = roster.count};
    for (int i = 0; i < roster.count; i++)
        offer.items[i] =
            (Offered){roster.items[i], access_to(host, roster.items[i].id, visitor->arrival.key)};
    lobby_write_offer(host_begin_message(host, LOBBY_ROSTER), &offer);
    visitor_send(visitor, writer_bytes(&host->message), DELIVERY_SURE);
    visitor->stage = VISITOR_CHOOSING;
    visitor->asked_at = host->now;
}

static void refuse_choice(Host *host, Visitor *visitor, Refusal refusal) {
    visitor_announce_leaving(visitor, refusal_name(refusal));
    host_tell_refusal(host, visitor->arrival.name, refusal, "");
    gate_refuse(host->gate, visitor->peer, refusal, "");
    seating_offer(visitor);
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

Visitor *seating_visitor_at(Host *host, int seat) {
    for (Visitor *visitor = host->visitors; visitor < host->visitors + MAX_PEERS; visitor++) {
        if (is_seated(visitor) && visitor->arrival.seat == seat)
            return visitor;
    }
    return NULL;
}

static int free_seat(Host *host) {
    int seat = host->desc.session->player_count;
    while (seat < MAX_SEATS && seating_visitor_at(host, seat))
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
    Visitor *ghost = refusal == REFUSAL_PLAYING ? seating_visitor_at(host, wanted->seat - 1) : NULL;
    if (ghost) {
        visitor_expel(ghost, REFUSAL_REPLACED);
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
    server_seat(host->desc.session->server, arrival->seat, (Channel){visitor, visitor_send}, true);
    visitor->stage = VISITOR_PLAYING;
    visitor_announce_joining(visitor);
}

// In choosing, or in taking what it is sent.
static bool is_too_slow(const Host *host, const Visitor *visitor) {
    if (visitor->stage == VISITOR_CHOOSING)
        return host->now - visitor->asked_at > CHOOSING_SECONDS;
    return visitor->stage == VISITOR_PLAYING &&
           !server_has_channel(host->desc.session->server, visitor->arrival.seat);
}

// One at a time, so that each choice is judged against a roster that is up to date.
void seating_step(Host *host) {
    const Usher *usher = &host->desc.session->usher;
    for (Visitor *visitor = host->visitors; visitor < host->visitors + MAX_PEERS; visitor++) {
        if (visitor->stage == VISITOR_SEATING && !usher_is_busy(usher))
            welcome(host, visitor);
    }
    for (Visitor *visitor = host->visitors; visitor < host->visitors + MAX_PEERS; visitor++) {
        if (visitor->stage == VISITOR_WAITING && !usher_is_busy(usher))
            take_up_choice(host, visitor);
        else if (is_too_slow(host, visitor))
            visitor_expel(visitor, REFUSAL_SLOW);
    }
}
