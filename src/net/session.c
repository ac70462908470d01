#include "net/session.h"

#include "base/assets.h"
#include "net/messages.h"

#include <string.h>

static void link_players(Session *session, Arena *arena) {
    const RunFacts *facts = runner_facts(session->runner);
    session->server = server_create(arena, session->runner);
    for (int seat = 0; seat < session->player_count; seat++) {
        Channel near;
        Channel far;
        channel_in_memory(arena, 2 * message_capacity(facts->rules), &near, &far);
        server_seat(session->server, seat, far);
        session->clients[seat] =
            client_create(arena, (ClientDesc){facts->rules, facts->given.content,
                                              facts->content_hash, facts->outside.hash, near});
    }
}

Session session_create(Arena *arena, SessionDesc desc) {
    const Rules *rules = desc.rules;
    Session session = {
        .desc = desc,
        .runner = runner_create(arena, rules, &desc.outside),
        .recorder = desc.recorded ? recorder_create(arena, rules, REPLAY_MAX_SIZE) : NULL,
        .player_count = rules->observation && !desc.script ? 1 + desc.guests : rules->seat_count,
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
        if (!client_receive(session->clients[seat], &error))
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
    if (session->server) {
        server_begin(session->server);
        deliver(session);
    }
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

bool session_is_played(const Session *session) {
    return !session->desc.bots && !session->desc.script;
}

bool session_is_over(const Session *session) {
    return runner_facts(session->runner)->result.outcome != OUTCOME_RUNNING;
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
            client_send(session->clients[seat], &commands[seat]);
    }
    if (session->server)
        server_collect(session->server, commands);
    runner_tick(session->runner, commands);
    if (session->recorder)
        recorder_note_tick(session->recorder, session->runner, commands);
    if (session->server) {
        server_publish(session->server);
        deliver(session);
    }
}
