// What holds for every game in the list.

#include "app/games.h"
#include "base/rng.h"
#include "net/session.h"
#include "support/scratch.h"

#include "support/test.h"

static void pick_wild_tuning(Tuning tuning, Rng *rng) {
    const Record *record = tuning.rules->tuning;
    for (const Field *field = record->fields; field < record->fields + record->count; field++) {
        int choice = rng_int(rng, 0, 3);
        if (choice < 2)
            field_set(field, tuning.values, choice == 0 ? field->least : field->most);
    }
}

static void play_wildly(const Rules *rules, Rng *rng, Arena *arena) {
    Session session = session_create(arena, (SessionDesc){rules, .recorded = true});
    Tuning tuning = tuning_built_in(arena, rules);
    pick_wild_tuning(tuning, rng);
    session_start(&session, rng_next(rng), tuning.values);
    Command command = {0};
    for (int tick = 0; tick < 900 && !session_is_over(&session); tick++) {
        int action = rng_int(rng, 0, rules->action_count - 1);
        if (rng_chance(rng, 0.2f))
            command.actions[action] = (uint16_t)clamp_int(rng_int(rng, -900, 1900), 0, ACTION_FULL);
        if (rng_chance(rng, 0.002f)) {
            pick_wild_tuning(tuning, rng);
            runner_retune(session.runner, tuning.values);
        }
        session_tick(&session, command);
        assert_true(runner_events(session.runner)->count < MAX_EVENTS);
    }

    Error error = {""};
    Bytes file = recorder_finish(session.recorder, session.runner, arena);
    const GameReplay *opened = game_open_replay(arena, file, "wild", NULL, &error);
    while (opened && !playback_is_over(opened->playback))
        playback_step(opened->playback, &error);
    assert_string_equal(error.message, "");
    assert_true(opened && !playback_differs(opened->playback));
}

TEST(any_tuning_in_range_and_any_input_give_a_replay_that_verifies) {
    Rng rng = rng_seeded(1, RNG_RULES);
    for (int round = 0; round < sweep(40, 300) * GAME_COUNT; round++) {
        Arena arena = {0};
        play_wildly(GAMES[round % GAME_COUNT].rules, &rng, &arena);
        arena_release(&arena);
    }
}

TEST(a_run_stays_custom_after_the_tuning_is_put_back) {
    const Rules *rules = GAMES[0].rules;
    Runner *runner = runner_create(scratch_arena(), rules, NULL);
    Tuning usual = tuning_built_in(scratch_arena(), rules);
    Tuning other = tuning_built_in(scratch_arena(), rules);
    field_set(rules->tuning->fields, other.values, rules->tuning->fields->least);
    runner_start(runner, 1, usual.values);
    runner_retune(runner, usual.values);
    assert_false(runner_facts(runner)->custom);
    runner_retune(runner, other.values);
    runner_retune(runner, usual.values);
    assert_true(runner_facts(runner)->custom);
    runner_start(runner, 1, usual.values);
    assert_false(runner_facts(runner)->custom);
}

RUN_TESTS(CASE(any_tuning_in_range_and_any_input_give_a_replay_that_verifies),
          CASE(a_run_stays_custom_after_the_tuning_is_put_back))
