#include "run/session.h"

#include <string.h>

Session session_create(Arena *arena, SessionDesc desc) {
    const Rules *rules = desc.rules;
    Session session = {
        .desc = desc,
        .runner = runner_create(arena, rules),
        .recorder = desc.recorded ? recorder_create(arena, rules, REPLAY_MAX_SIZE) : NULL,
        .observation = arena_take(arena, rules->observation_size),
    };
    for (int seat = 0; seat < rules->seat_count; seat++)
        session.bots[seat] = arena_take(arena, rules->bot_size);
    return session;
}

void session_start(Session *session, uint64_t seed, const void *tuning) {
    const Rules *rules = session->desc.rules;
    runner_start(session->runner, seed, tuning);
    for (int seat = 0; seat < rules->seat_count; seat++) {
        memset(session->bots[seat], 0, rules->bot_size);
        rules->bot_start(session->bots[seat], seed * MAX_SEATS + (uint64_t)seat);
    }
    if (session->desc.script)
        script_rewind(session->desc.script);
    if (session->recorder)
        recorder_begin(session->recorder, session->runner);
}

bool session_is_played(const Session *session) {
    return !session->desc.bots && !session->desc.script;
}

bool session_is_over(const Session *session) {
    return runner_facts(session->runner)->result.outcome != OUTCOME_RUNNING;
}

void session_tick(Session *session, Command command) {
    const RunFacts *facts = runner_facts(session->runner);
    Command commands[MAX_SEATS] = {command};
    if (session->desc.script)
        script_commands(session->desc.script, facts->tick + 1, commands);
    for (int seat = 0; session->desc.bots && seat < facts->rules->seat_count; seat++) {
        runner_observe(session->runner, seat, session->observation);
        commands[seat] =
            facts->rules->bot_think(session->bots[seat], session->observation, facts->given);
    }
    runner_tick(session->runner, commands);
    if (session->recorder)
        recorder_note_tick(session->recorder, session->runner, commands);
}
