#include "support/dungeon.h"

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
        do
            session_tick(&session, (Command){0});
        while (!has_happened(&sight->progress, STORY_SILVER_DOOR_OPENED) &&
               facts->tick < LONGEST_GAME);
        print_message("seed %d: %d s, %d kills, %d deaths\n", seed, facts->tick / TICKS_PER_SECOND,
                      sight->progress.kills, sight->progress.deaths);
        for (StoryStep step = STORY_DUKE_QUEST; step <= STORY_SILVER_DOOR_OPENED; step++)
            assert_true(has_happened(&sight->progress, step));
    }
}

TEST(the_bot_makes_for_an_exit_that_is_too_far_to_plan_for) {
    world_on("room -2,-2 2,2\nroom 0,0 0,-20 width=3\nroom -2,-22 150,-18\nroom 60,-22 "
             "62,-18\nroom 110,-22 112,-18\n"
             "room 148,-22 150,-18 exit=end\nstart 0,0");
    memset(world_floor()->seen, 0xff, sizeof world_floor()->seen);
    void *bot = arena_take(scratch_arena(), DUNGEON_RULES.bot_size);
    DUNGEON_RULES.bot_start(bot, 1);
    Given given = {world_tuning(), world_locale().content};
    for (int tick = 0; tick < 70 * TICKS_PER_SECOND; tick++)
        world_run(1, DUNGEON_RULES.bot_think(bot, world_sight(0), given));
    assert_int_equal(world_outcome(), OUTCOME_WON);
}

// The first hero is the bot, and a second lies at the point. Returns whether that one is got up.
static bool revives(const char *things, Vec2 point, int health) {
    world_on(HALL "%s", things);
    world_make_dummies();
    world_choose(1, ACTION_JOIN, 1);
    world_put(1, point, NORTH);
    world_hero(1)->health = 0;
    world_hero(1)->act = ACT_DEAD;
    world_hero(0)->health = health;
    memset(world_hero(0)->belt, 0, sizeof world_hero(0)->belt);
    for (int i = 0; i < world_floor()->monster_count; i++)
        world_monster(i)->mood = MOOD_CHASING;
    void *bot = arena_take(scratch_arena(), DUNGEON_RULES.bot_size);
    DUNGEON_RULES.bot_start(bot, 2);
    Given given = {world_tuning(), world_locale().content};
    for (int tick = 0; tick < 10 * TICKS_PER_SECOND; tick++)
        world_run(1, DUNGEON_RULES.bot_think(bot, world_sight(0), given));
    return world_hero(1)->act != ACT_DEAD;
}

TEST(the_bot_goes_round_walls_and_past_loot_to_revive_a_friend) {
    assert_true(
        revives("solid -6,8 6,9\nchest 0,-9\nchest 9,-15\nchest -15,-15", vec2(0, 18), 100));
}

TEST(in_a_fight_the_bot_revives_a_friend_unless_it_is_weak_and_the_monster_is_beside_them) {
    assert_true(revives("archer 0,-3", vec2(0, 8), 20));
    assert_true(revives("archer 0,-9", vec2(0, -11), 100));
    assert_false(revives("archer 0,-9", vec2(0, -11), 20));
}

RUN_TESTS(
    CASE(the_bot_plays_from_a_new_game_through_the_silver_door_as_a_client),
    CASE(the_bot_makes_for_an_exit_that_is_too_far_to_plan_for),
    CASE(the_bot_goes_round_walls_and_past_loot_to_revive_a_friend),
    CASE(in_a_fight_the_bot_revives_a_friend_unless_it_is_weak_and_the_monster_is_beside_them))
