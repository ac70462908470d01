#include "games/dungeon/rules/dungeon.h"

#include "net/session.h"
#include "support/scratch.h"

#include "support/test.h"

enum { LONGEST_GAME = 20 * 60 * TICKS_PER_SECOND };

TEST(the_bot_plays_from_a_new_game_through_the_silver_door_as_a_client) {
    const void *tuning = tuning_built_in(scratch_arena(), &DUNGEON_RULES).values;
    Session session = session_create(scratch_arena(),
                                     (SessionDesc){&DUNGEON_RULES, .bots = true, .linked = true});
    const RunFacts *facts = runner_facts(session.runner);
    const Sight *sight = session.observation;
    assert_non_null(session.server);
    for (int seed = 1; seed <= sweep(2, 50); seed++) {
        session_start(&session, (uint64_t)seed, tuning);
        while (!session_is_over(&session) && facts->tick < LONGEST_GAME)
            session_tick(&session, (Command){0});
        feed_observe(session_feed(&session, 0), session.observation);
        print_message("seed %d: %d s, %d kills, %d deaths\n", seed, facts->tick / TICKS_PER_SECOND,
                      sight->progress.kills, sight->progress.deaths);
        assert_int_equal(sight->outcome, OUTCOME_WON);
        for (StoryStep step = STORY_DUKE_QUEST; step <= STORY_SILVER_DOOR_OPENED; step++)
            assert_true(has_happened(&sight->progress, step));
    }
}

RUN_TESTS(CASE(the_bot_plays_from_a_new_game_through_the_silver_door_as_a_client))
