#include "net/session.h"

#include "base/assets.h"
#include "net/messages.h"

#include <string.h>

enum { SHARED_SAVE_PERIOD = 30 * TICKS_PER_SECOND };

static void link_players(Session *session, Arena *arena) {
    const RunFacts *facts = runner_facts(session->runner);
    session->server = server_create(arena, session->runner);
    for (int seat = 0; seat < session->player_count; seat++) {
        session->to_server[seat] = queue_create(arena, 2 * (size_t)LARGEST_COMMANDS_MESSAGE);
        session->to_client[seat] = queue_create(arena, 2 * message_capacity(facts->rules));
        session->clients[seat] =
            client_create(arena, (ClientDesc){facts->rules, facts->given.content,
                                              facts->content_hash, facts->outside.hash,
                                              .channel = queue_channel(session->to_server[seat])});
    }
}

static int count_players(SessionDesc desc) {
    if (desc.unattended)
        return 0;
    return desc.rules->observation && !desc.script ? 1 + desc.guests : desc.rules->seat_count;
}

Session session_create(Arena *arena, SessionDesc desc) {
    const Rules *rules = desc.rules;
    Session session = {
        .desc = desc,
        .runner = runner_create(arena, rules, &desc.outside),
        .recorder = desc.recorded ? recorder_create(arena, rules, REPLAY_MAX_SIZE) : NULL,
        .player_count = count_players(desc),
        .observation = arena_take(arena, rules->observation_size),
    };
    for (int seat = 0; (desc.bots || rules->is_contest) && seat < session.player_count; seat++)
        session.bots[seat] = arena_take(arena, rules->bot_size);
    if (desc.linked && rules->observation)
        link_players(&session, arena);
    return session;
}

static void deliver(const Session *session) {
    Error error;
    for (int seat = 0; seat < session->player_count; seat++) {
        bool sound = true;
        for (Bytes message; sound && queue_take(session->to_client[seat], &message);)
            sound = client_take(session->clients[seat], message, &error);
        if (!sound || !client_advance(session->clients[seat], &error))
            asset_broken(session->desc.rules->name, error.message);
    }
}

static void begin(Session *session) {
    const Rules *rules = session->desc.rules;
    for (int seat = 0; seat < session->player_count && session->bots[seat]; seat++) {
        memset(session->bots[seat], 0, rules->bot_size);
        rules->bot_start(session->bots[seat],
                         runner_facts(session->runner)->seed * MAX_SEATS + (uint64_t)seat);
    }
    if (session->desc.script)
        script_rewind(session->desc.script);
    if (session->recorder)
        recorder_begin(session->recorder, session->runner);
    session->usher = (Usher){0};
    if (!session->server)
        return;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if (seat < session->player_count)
            server_seat(session->server, seat, queue_channel(session->to_client[seat]), false);
        else
            server_unseat(session->server, seat);
    }
    deliver(session);
}

void session_start(Session *session, uint64_t seed, const void *tuning) {
    runner_start(session->runner, seed, tuning);
    begin(session);
}

bool session_load(Session *session, const Save *save, const void *tuning, Error *error) {
    if (!save_load(save, session->runner, tuning, error))
        return false;
    begin(session);
    return true;
}

bool session_copy(Session *session, const Runner *source, Error *error) {
    const RunFacts *facts = runner_facts(source);
    Arena arena = {0};
    Writer snapshot = writer_in(&arena, fields_max_size(facts->rules->state));
    runner_snapshot(source, &snapshot);
    bool sound = runner_resume(session->runner, facts->seed, facts->given.tuning,
                               writer_bytes(&snapshot), error);
    if (sound)
        begin(session);
    arena_release(&arena);
    return sound;
}

// How good a character is for this computer's owner, from the worst.
typedef enum { FIT_NONE, FIT_BLANK, FIT_BORROWED, FIT_RELEASED, FIT_UNCLAIMED, FIT_OWN } Fit;

static Fit fit_of(const Claim *claim, const Character *character, const char *key,
                  bool may_borrow) {
    Fit fit = !claim                         ? FIT_UNCLAIMED
              : !*claim->key                 ? FIT_RELEASED
              : strcmp(claim->key, key) == 0 ? FIT_OWN
                                             : FIT_NONE;
    if (character->is_blank)
        return fit == FIT_NONE && !may_borrow ? FIT_NONE : FIT_BLANK;
    // Alone, it is no better than the one that was being played.
    return may_borrow && fit <= FIT_RELEASED ? FIT_BORROWED : fit;
}

// Among equals it is the one in the first seat, or else the oldest. NULL if none will do.
static const Character *best_character(const Session *session, const Roster *roster,
                                       const char *key, bool may_borrow) {
    const Character *best = NULL;
    Fit best_fit = FIT_NONE;
    for (const Character *each = roster->items; each < roster->items + roster->count; each++) {
        Fit fit =
            fit_of(claims_find(runner_claims(session->runner), each->id), each, key, may_borrow);
        if (fit > best_fit || (best && fit == best_fit && best->seat != 1 && each->id < best->id)) {
            best = each;
            best_fit = fit;
        }
    }
    return best;
}

// Returns whether a new character had to be made.
static bool take_over(Session *session, const char *key, bool may_borrow) {
    const Company *company = session->desc.rules->company;
    if (!company || session_is_over(session))
        return false;
    Roster roster = runner_roster(session->runner);
    for (int seat = session->player_count; seat < MAX_SEATS; seat++)
        session->usher.leaves[seat] = roster_at_seat(&roster, seat);
    const Character *own =
        best_character(session, &roster, key, may_borrow || roster.count == MAX_CHARACTERS);
    if (session->player_count == 1 && (!own || own->seat != 1))
        usher_seat(&session->usher, (Arrival){.character = own ? own->id : NEW_CHARACTER});

    Command pause = {0};
    pause.actions[company->pause_action] = 1;
    while (usher_is_busy(&session->usher) && !session_is_over(session))
        session_tick(session, pause);
    return session->player_count == 1 && !own;
}

void session_take_over(Session *session, const char *key) {
    take_over(session, key, true);
}

bool session_take_over_to_host(Session *session, const char *key) {
    return take_over(session, key, false);
}

bool session_is_played(const Session *session) {
    return !session->desc.bots && !session->desc.script;
}

bool session_is_over(const Session *session) {
    return runner_facts(session->runner)->result.outcome != OUTCOME_RUNNING;
}

bool session_wants_autosave(const Session *session) {
    const Events *events = runner_events(session->runner);
    bool is_due = runner_facts(session->runner)->tick % SHARED_SAVE_PERIOD == 0;
    bool wants = false;
    for (int seat = session->player_count; seat < MAX_SEATS && session->server; seat++)
        wants |= is_due && server_has_channel(session->server, seat);
    for (int i = 0; i < events->count; i++)
        wants |= events->items[i].type == EVENT_PLACE;
    return wants;
}

Feed session_feed(const Session *session, int seat) {
    return session->server ? client_feed(session->clients[seat])
                           : runner_feed(session->runner, seat);
}

static bool is_left_to_bot(const Session *session, const Party *party, int seat) {
    const Script *script = session->desc.script;
    bool is_taken = script ? script_has_seat(script, seat) : party->is_seated[seat];
    return session->desc.bots || (session->desc.rules->is_contest && !is_taken);
}

void session_tick(Session *session, Command command) {
    session_tick_party(session, (Party){.commands = {command}});
}

static void send_command(Session *session, int seat, const Command *command) {
    client_send(session->clients[seat], command);
    for (Bytes message; queue_take(session->to_server[seat], &message);)
        server_take(session->server, seat, message);
}

// The commands go out and their answer comes back within the one tick, so a channel adds no lag.
void session_tick_party(Session *session, Party party) {
    Command *commands = party.commands;
    if (session->desc.script)
        script_commands(session->desc.script, runner_facts(session->runner)->tick + 1, commands);
    for (int seat = 0; seat < session->player_count; seat++) {
        Feed feed = session_feed(session, seat);
        if (is_left_to_bot(session, &party, seat)) {
            feed_observe(feed, session->observation);
            commands[seat] = session->desc.rules->bot_think(
                session->bots[seat], session->observation, feed.facts->given);
        }
        if (session->server)
            send_command(session, seat, &commands[seat]);
    }
    if (session->server)
        server_collect(session->server, commands);
    usher_direct(&session->usher, session->runner, commands);
    runner_tick(session->runner, commands);
    if (session->recorder)
        recorder_note_tick(session->recorder, session->runner, commands);
    if (session->server) {
        server_publish(session->server);
        deliver(session);
    }
}
