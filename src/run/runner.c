#include "run/runner.h"

#include <string.h>

struct Runner {
    RunFacts facts;
    void *state;
    void *spare_state;
    void *tuning;
    uint64_t built_in_hash;
    Claims claims;
    Events events;
};

Runner *runner_create(Arena *arena, const Rules *rules, const Outside *outside) {
    Runner *runner = ARENA_NEW(arena, Runner);
    Tuning built_in = tuning_built_in(arena, rules);
    runner->state = arena_take(arena, rules->state->size);
    runner->spare_state = arena_take(arena, rules->state->size);
    runner->tuning = built_in.values;
    runner->built_in_hash = tuning_hash(built_in);
    RunFacts *facts = &runner->facts;
    *facts =
        (RunFacts){rules, .given.tuning = runner->tuning, .content_hash = runner->built_in_hash};
    if (outside)
        facts->outside = *outside;
    if (facts->outside.content) {
        facts->given.content = facts->outside.content;
        facts->content_hash ^= facts->outside.content_hash;
        return runner;
    }
    void *content = arena_take(arena, rules->content_size);
    facts->given.content = content;
    facts->content_hash ^= rules->load_content ? rules->load_content(content, arena) : 0;
    return runner;
}

static void start_state(const Rules *rules, void *state, Given given, uint64_t seed) {
    memset(state, 0, rules->state->size);
    rules->start(state, given, seed);
}

// A field that an older snapshot lacks keeps its starting value.
static bool take_snapshot(Runner *runner, Given given, uint64_t seed, Bytes snapshot,
                          Error *error) {
    const Rules *rules = runner->facts.rules;
    void *loaded = runner->spare_state;
    start_state(rules, loaded, given, seed);
    if (!fields_read(rules->state, loaded, snapshot, error) ||
        (rules->adopt && !rules->adopt(loaded, given, error)))
        return false;
    runner->spare_state = runner->state;
    runner->state = loaded;
    return true;
}

static void arrive_at(Runner *runner, int tick) {
    runner->facts.tick = tick;
    runner->facts.result = runner->facts.rules->result(runner->state);
}

static void begin_run(Runner *runner, uint64_t seed, const void *tuning, bool resumed) {
    runner->facts.seed = seed;
    runner->facts.custom = false;
    runner->facts.resumed = resumed;
    runner->claims = (Claims){0};
    runner->events.count = 0;
    runner_retune(runner, tuning);
    arrive_at(runner, 0);
}

void runner_start(Runner *runner, uint64_t seed, const void *tuning) {
    start_state(runner->facts.rules, runner->state, (Given){tuning, runner->facts.given.content},
                seed);
    begin_run(runner, seed, tuning, false);
}

bool runner_resume(Runner *runner, uint64_t seed, const void *tuning, Bytes snapshot,
                   Error *error) {
    if (!take_snapshot(runner, (Given){tuning, runner->facts.given.content}, seed, snapshot, error))
        return false;
    begin_run(runner, seed, tuning, true);
    return true;
}

void runner_inherit_custom(Runner *runner, bool custom) {
    runner->facts.custom |= custom;
}

void runner_retune(Runner *runner, const void *tuning) {
    RunFacts *facts = &runner->facts;
    memmove(runner->tuning, tuning, facts->rules->tuning->size);
    facts->retunings++;
    if (fields_hash(facts->rules->tuning, tuning) != runner->built_in_hash)
        facts->custom = true;
}

void runner_tick(Runner *runner, const Command *commands) {
    runner->events.count = 0;
    if (runner->facts.result.outcome == OUTCOME_RUNNING)
        runner->facts.rules->tick(runner->state, runner->facts.given, commands, &runner->events);
    arrive_at(runner, runner->facts.tick + 1);
}

const RunFacts *runner_facts(const Runner *runner) {
    return &runner->facts;
}

const Events *runner_events(const Runner *runner) {
    return &runner->events;
}

void runner_observe(const Runner *runner, int seat, void *observation) {
    runner->facts.rules->observe(runner->state, runner->facts.given, seat, observation);
}

static void observe(const void *runner, int seat, void *observation) {
    runner_observe(runner, seat, observation);
}

Feed runner_feed(const Runner *runner, int seat) {
    return (Feed){&runner->facts, &runner->events, runner, seat, observe};
}

SaveCaption runner_caption(const Runner *runner) {
    return runner->facts.rules->caption(runner->state, runner->facts.given);
}

Mark runner_mark(const Runner *runner, const Event *event) {
    const Rules *rules = runner->facts.rules;
    if (event->type != EVENT_KILL)
        return MARK_NONE;
    return rules->mark ? rules->mark(runner->state, event) : MARK_KILL;
}

int runner_merit(const Runner *runner) {
    const Rules *rules = runner->facts.rules;
    return rules->merit ? rules->merit(runner->state) : runner->facts.result.score;
}

Roster runner_roster(const Runner *runner) {
    Roster roster;
    runner->facts.rules->company->list_characters(runner->state, runner->facts.given, &roster);
    return roster;
}

const Claims *runner_claims(const Runner *runner) {
    return &runner->claims;
}

void runner_set_claims(Runner *runner, const Claims *claims) {
    runner->claims = *claims;
}

void runner_claim(Runner *runner, int character, const char *key) {
    Roster roster = runner_roster(runner);
    claims_set(&runner->claims, &roster, character, key);
}

void runner_count_guest_tick(Runner *runner) {
    runner->claims.guest_ticks += runner->claims.guest_ticks < INT32_MAX;
}

uint64_t runner_hash(const Runner *runner) {
    return fields_hash(runner->facts.rules->state, runner->state);
}

void runner_report(const Runner *runner, Json *json, bool with_entities) {
    json_object(json, "state");
    runner->facts.rules->report_state(runner->state, runner->facts.given, json);
    json_end(json);
    if (!with_entities)
        return;
    json_array(json, "entities");
    runner->facts.rules->report_entities(runner->state, runner->facts.given, json);
    json_end(json);
}

void runner_snapshot(const Runner *runner, Writer *writer) {
    fields_write(runner->facts.rules->state, runner->state, writer);
}

bool runner_restore(Runner *runner, Bytes snapshot, int tick, Error *error) {
    if (!take_snapshot(runner, runner->facts.given, runner->facts.seed, snapshot, error))
        return false;
    arrive_at(runner, tick);
    return true;
}
