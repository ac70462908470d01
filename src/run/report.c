#include "run/report.h"

#include <inttypes.h>

static const struct {
    const char *name;
    bool has_kind, has_by, has_id;
    const char *amount; // what the amount is called, if it is shown
    const char *label;  // and the name, if it is not an item's
} EVENT_FORMS[EVENT_TYPE_COUNT] = {
    [EVENT_SHOT] = {"shot", .has_by = true, .amount = "count"},
    [EVENT_HIT] = {"hit", .has_kind = true, .has_by = true, .has_id = true, .amount = "amount"},
    [EVENT_BLOCK] = {"block", .has_kind = true, .has_by = true, .has_id = true},
    [EVENT_KILL] = {"kill", .has_kind = true, .has_id = true, .amount = "points"},
    [EVENT_PICKUP] = {"pickup", .has_kind = true, .has_id = true, .amount = "value"},
    [EVENT_DROP] = {"drop", .has_kind = true, .amount = "value"},
    [EVENT_EXPIRE] = {"expire", .has_kind = true},
    [EVENT_WARN] = {"warn", .has_kind = true, .has_id = true},
    [EVENT_TELEPORT] = {"teleport", .has_kind = true, .has_id = true},
    [EVENT_LEVEL] = {"level", .amount = "value"},
    [EVENT_CLEARED] = {.name = "cleared"},
    [EVENT_SAY] = {.name = "say"},
    [EVENT_TELL] = {.name = "tell"},
    [EVENT_NOTICE] = {"notice", .has_kind = true, .has_id = true},
    [EVENT_MOVE] = {"move", .has_kind = true, .amount = "direction"},
    [EVENT_USE] = {"use", .has_kind = true},
    [EVENT_STORY] = {"story", .label = "step"},
    [EVENT_PLACE] = {"place", .label = "value"},
    [EVENT_OPEN] = {"open", .label = "value"},
    [EVENT_SPAWN] = {"spawn", .has_kind = true, .has_id = true},
    [EVENT_HEAL] = {"heal", .has_kind = true, .has_by = true, .has_id = true, .amount = "amount"},
    [EVENT_PHASE] = {"phase", .has_kind = true, .has_id = true, .amount = "value"},
    [EVENT_SECRET] = {.name = "secret"},
    [EVENT_QUEST] = {"quest", .amount = "stage", .label = "value"},
    [EVENT_DEAL] = {"deal", .has_kind = true, .amount = "gold"},
    [EVENT_ABILITY] = {"ability", .label = "slot"},
    [EVENT_ROUND_END] = {.name = "round_end"},
};

static const char *const OUTCOME_NAMES[] = {
    [OUTCOME_RUNNING] = "running",
    [OUTCOME_WON] = "won",
    [OUTCOME_LOST] = "lost",
    [OUTCOME_OVER] = "over",
};

static void report_seats(const Event *event, const Rules *rules, Json *json) {
    bool ends_round = event->type == EVENT_ROUND_END;
    if (event->type == EVENT_ABILITY)
        json_string(json, "champion", rules->kind_names[event->kind]);
    if (event->seat > 0 || ends_round)
        json_int(json, ends_round ? "winner" : "seat", event->seat);
    if (event->type == EVENT_KILL || event->type == EVENT_HIT || ends_round)
        json_int(json, ends_round ? "last_to_die" : "by_seat", event->by_seat);
}

static void report_event(const Event *event, const Rules *rules, const Words *words, Json *json) {
    json_object(json, NULL);
    json_string(json, "type", EVENT_FORMS[event->type].name);
    if (EVENT_FORMS[event->type].has_id)
        json_int(json, "id", event->id);
    if (EVENT_FORMS[event->type].has_kind)
        json_string(json, "kind", rules->kind_names[event->kind]);
    if (EVENT_FORMS[event->type].has_by)
        json_string(json, "by", rules->kind_names[event->by]);
    if (EVENT_FORMS[event->type].amount)
        json_number(json, EVENT_FORMS[event->type].amount, event->amount);
    if (event->name)
        json_string(json, EVENT_FORMS[event->type].label ? EVENT_FORMS[event->type].label : "item",
                    event->name);
    if (event->line)
        json_string(json, "text", phrase_number(words, event->line, (int)event->amount).text);
    if (rules->is_contest)
        report_seats(event, rules, json);
    json_end(json);
}

void report_tick(const Runner *runner, const Words *words, bool with_entities, FILE *out) {
    const Events *events = runner_events(runner);
    Json json = {.out = out};
    json_object(&json, NULL);
    json_int(&json, "tick", runner_facts(runner)->tick);
    runner_report(runner, &json, with_entities);
    json_array(&json, "events");
    for (int i = 0; i < events->count; i++)
        report_event(&events->items[i], runner_facts(runner)->rules, words, &json);
    json_end(&json);
    json_end(&json);
}

static void open_summary(const RunFacts *facts, uint64_t hash, Json *json) {
    char digits[17];
    snprintf(digits, sizeof digits, "%016" PRIx64, hash);
    json_object(json, NULL);
    json_string(json, "game", facts->rules->name);
    json_int(json, "seed", (int64_t)facts->seed);
    json_int(json, "ticks", facts->tick);
    json_string(json, "outcome", OUTCOME_NAMES[facts->result.outcome]);
    json_int(json, "score", facts->result.score);
    json_string(json, "hash", digits);
}

void report_summary(const Runner *runner, FILE *out) {
    Json json = {.out = out};
    open_summary(runner_facts(runner), runner_hash(runner), &json);
    runner_report(runner, &json, false);
    json_bool(&json, "custom", runner_facts(runner)->custom);
    json_end(&json);
}

void report_seen_summary(const RunFacts *facts, const void *state, FILE *out) {
    Json json = {.out = out};
    open_summary(facts, fields_hash(facts->rules->state, state), &json);
    json_object(&json, "state");
    facts->rules->report_state(state, facts->given, &json);
    json_end(&json);
    json_bool(&json, "custom", facts->custom);
    json_end(&json);
}

void report_divergence(int tick, FILE *out) {
    Json json = {.out = out};
    json_object(&json, NULL);
    json_string(&json, "type", "diverged");
    json_int(&json, "tick", tick);
    json_end(&json);
}
