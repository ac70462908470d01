#include "fuzz/trial.h"

#include "games/dungeon/map/content.h"
#include "run/report.h"

enum { MAP_TICKS = 40 };

Trial trial_create(const Rules *rules, const void *content) {
    Arena *arena = fuzz_arena();
    Trial trial = {
        .rules = rules,
        .runner = runner_create(arena, rules, &(Outside){.content = content}),
        .tuning = tuning_built_in(arena, rules).values,
        .words = words_load(arena, rules->name),
        .observation = arena_take(arena, rules->observation_size),
        .state = arena_take(arena, rules->state->size),
        .snapshot = writer_in(arena, fields_max_size(rules->state)),
    };
    for (int seat = 0; seat < rules->seat_count; seat++)
        trial.bots[seat] = arena_take(arena, rules->bot_size);
    return trial;
}

Trial *trials_create(void) {
    Trial *trials = ARENA_ARRAY(fuzz_arena(), Trial, GAME_COUNT);
    for (int i = 0; i < GAME_COUNT; i++)
        trials[i] = trial_create(GAMES[i].rules, NULL);
    return trials;
}

void trial_show(Trial *trial, const Runner *runner) {
    report_tick(runner, trial->words, true, fuzz_sink());
    report_summary(runner, fuzz_sink());
    for (int seat = 0; seat < trial->rules->seat_count; seat++)
        runner_observe(runner, seat, trial->observation);
    if (trial->rules->caption)
        runner_caption(runner);
    if (trial->rules->company)
        runner_roster(runner);
}

static void check_lines(const Trial *trial) {
    const Events *events = runner_events(trial->runner);
    for (int i = 0; i < events->count; i++) {
        if (events->items[i].line)
            word(trial->words, events->items[i].line);
    }
}

void trial_play(Trial *trial, int ticks) {
    const Rules *rules = trial->rules;
    const RunFacts *facts = runner_facts(trial->runner);
    for (int seat = 0; seat < rules->seat_count; seat++)
        rules->bot_start(memset(trial->bots[seat], 0, rules->bot_size), (uint64_t)seat);
    Roster roster = rules->company ? runner_roster(trial->runner) : (Roster){0};
    for (int tick = 0; tick < ticks && facts->result.outcome == OUTCOME_RUNNING; tick++) {
        Command commands[MAX_SEATS] = {0};
        for (int seat = 0; seat < rules->seat_count; seat++) {
            if (seat > 0 && rules->company && !roster_at_seat(&roster, seat))
                continue;
            runner_observe(trial->runner, seat, trial->observation);
            commands[seat] = rules->bot_think(trial->bots[seat], trial->observation, facts->given);
        }
        runner_tick(trial->runner, commands);
        check_lines(trial);
    }
    trial_show(trial, trial->runner);
}

void trial_check_sights(Trial *trial) {
    const Rules *rules = trial->rules;
    const RunFacts *facts = runner_facts(trial->runner);
    Error error = {""};
    if (!rules->company)
        return;
    Roster roster = runner_roster(trial->runner);
    for (int seat = 0; seat < rules->seat_count; seat++) {
        if (!roster_at_seat(&roster, seat))
            continue;
        runner_observe(trial->runner, seat, trial->observation);
        fuzz_require(fields_check(rules->observation, trial->observation, &error) &&
                         rules->company->is_sound(trial->observation, facts->given),
                     "a client takes what it is shown", &error);
    }
}

void trial_store(Trial *trial) {
    const RunFacts *facts = runner_facts(trial->runner);
    Error error = {""};
    trial_check_sights(trial);
    trial->snapshot.size = 0;
    runner_snapshot(trial->runner, &trial->snapshot);
    fuzz_require(runner_restore(trial->runner, writer_bytes(&trial->snapshot), facts->tick, &error),
                 "a state that was played loads again", &error);
}

void trial_of_map(Bytes file, Arena *arena) {
    static Content *content;
    static Trial trial;
    if (!content) {
        content = ARENA_NEW(fuzz_arena(), Content);
        content_load_tables(content);
        trial = trial_create(game_find("dungeon")->rules, content);
    }
    Error error = {""};
    uint64_t hash;
    content->floors[0] = (Map){0};
    if (!content_load_map(content, arena, (MapFile){"fuzz", "", file}, &hash, &error)) {
        fuzz_refused(&error);
        return;
    }
    map_floor_area(content->floors);
    runner_start(trial.runner, 1, trial.tuning);
    trial_play(&trial, MAP_TICKS);
    trial_store(&trial);
}
