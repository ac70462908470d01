#include "run/runner.h"

#include <string.h>

struct Runner {
    RunFacts facts;
    void *state;
    void *spare_state;
    void *tuning;
    uint64_t built_in_hash;
    Events events;
};

Runner *runner_create(Arena *arena, const Rules *rules) {
    Runner *runner = ARENA_NEW(arena, Runner);
    Tuning built_in = tuning_built_in(arena, rules);
    runner->state = arena_take(arena, rules->state->size);
    runner->spare_state = arena_take(arena, rules->state->size);
    runner->tuning = built_in.values;
    runner->built_in_hash = tuning_hash(built_in);
    void *content = arena_take(arena, rules->content_size);
    runner->facts = (RunFacts){
        .rules = rules,
        .given = {runner->tuning, content},
        .content_hash =
            runner->built_in_hash ^ (rules->load_content ? rules->load_content(content) : 0),
    };
    return runner;
}

static void start_state(const Runner *runner, void *state) {
    const Rules *rules = runner->facts.rules;
    memset(state, 0, rules->state->size);
    rules->start(state, runner->facts.given, runner->facts.seed);
}

static void arrive_at(Runner *runner, int tick) {
    runner->facts.tick = tick;
    runner->facts.result = runner->facts.rules->result(runner->state);
}

void runner_start(Runner *runner, uint64_t seed, const void *tuning) {
    runner->facts.seed = seed;
    runner->facts.custom = false;
    runner->events.count = 0;
    runner_retune(runner, tuning);
    start_state(runner, runner->state);
    arrive_at(runner, 0);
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
    runner->facts.rules->observe(runner->state, seat, observation);
}

uint64_t runner_hash(const Runner *runner) {
    return fields_hash(runner->facts.rules->state, runner->state);
}

void runner_report(const Runner *runner, Json *json, bool with_entities) {
    json_object(json, "state");
    runner->facts.rules->report_state(runner->state, json);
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
    // A field that an older snapshot lacks keeps its starting value.
    void *loaded = runner->spare_state;
    start_state(runner, loaded);
    if (!fields_read(runner->facts.rules->state, loaded, snapshot, error))
        return false;
    runner->spare_state = runner->state;
    runner->state = loaded;
    arrive_at(runner, tick);
    return true;
}
