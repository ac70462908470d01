// The real world, over many seeds.

#include "games/rpg/world.h"

#include "net/session.h"

TEST(the_map_has_every_land_and_keeps_edges_and_centres_open) {
    start_open(1);
    RPG_RULES.load_content(&map, NULL);
    int screens[LAND_COUNT] = {0};
    for (const Screen *screen = map.screens; screen < map.screens + SCREEN_COUNT; screen++) {
        screens[screen->land]++;
        assert_null(rpg_solid_at(screen, rect_centre(SCREEN), TILE));
        for (int i = 0; i < screen->solid_count; i++)
            assert_true(
                rect_contains(rect_inset(SCREEN, 2 * TILE), solid_position(screen->solids[i])));
    }
    for (Land land = 0; land < LAND_COUNT; land++)
        assert_true(screens[land] >= 4);
}

static void assert_fair_arrival(void) {
    const Screen *screen = &map.screens[world.screen];
    assert_null(rpg_solid_at(screen, world.link.position, LINK_RADIUS));
    for (const Enemy *enemy = world.enemies; enemy < world.enemies + world.enemy_count; enemy++) {
        assert_null(rpg_solid_at(screen, enemy->position, enemy_radius(enemy->kind)));
        assert_true(rect_contains(rect_inset(SCREEN, enemy_radius(enemy->kind)), enemy->position));
        assert_true(vec2_distance(enemy->position, world.link.position) > 3 * TILE);
    }
    for (int i = 0; i < world.heart_count; i++)
        assert_null(rpg_solid_at(screen, world.hearts[i].position, TILE / 2.0f));
}

TEST(ten_thousand_arrivals_put_nobody_in_scenery_or_on_link) {
    start_open(1);
    RPG_RULES.load_content(&map, NULL);
    Rng rng = rng_seeded(1, RNG_BOT);
    Vec2 last_start = {0};
    for (uint64_t seed = 1; seed <= 10000; seed++) {
        world = (Rpg){0};
        RPG_RULES.start(&world, (Given){&tuning, &map}, seed);
        assert_fair_arrival();
        assert_true(vec2_distance(world.link.position, last_start) > 0);
        last_start = world.link.position;

        // He walks out of any edge, anywhere along it, wounded, onto a level with everyone on it.
        int action = rng_int(&rng, ACTION_LEFT, ACTION_DOWN);
        world.link.position.x = rng_between(&rng, 0, SCREEN_WIDTH);
        world.link.position.y = rng_between(&rng, 0, SCREEN_HEIGHT);
        world.link.position = rpg_confine(
            vec2_advance(world.link.position, facing_vector((Facing)action), 999), LINK_RADIUS);
        world.link.lowest_health = 1;
        world.level = 9;
        world.enemy_count = events.count = 0;
        run(EXIT_DELAY + 1, holding(action));
        assert_int_equal(world.enemy_count + world.heart_count, 12);
        assert_fair_arrival();
    }
}

// There he leaves a charger only two short strips to start on, which others can take first.
TEST(arriving_at_the_very_middle_of_an_edge_always_finds_room) {
    start_open(1);
    for (int round = 0; round < 200000; round++) {
        world.link.position = vec2(round % 2 ? 7 : SCREEN_WIDTH - 7, SCREEN_HEIGHT / 2.0f);
        begin_level(10);
        assert_fair_arrival();
    }
}

static int count_wins(bool invincible, int runs) {
    start_open(1);
    tuning.invincible = invincible;
    Session session = session_create(scratch_arena(), (SessionDesc){&RPG_RULES, .bots = true});
    int wins = 0;
    for (int seed = 1; seed <= runs; seed++) {
        session_start(&session, (uint64_t)seed, &tuning);
        while (!session_is_over(&session)) {
            assert_true(runner_facts(session.runner)->tick < 20 * 60 * TICKS_PER_SECOND);
            session_tick(&session, NOTHING);
        }
        wins += runner_facts(session.runner)->result.outcome == OUTCOME_WON;
    }
    print_message("%d wins of %d\n", wins, runs);
    return wins;
}

TEST(the_bot_wins_most_runs_and_every_one_with_invincible) {
    int runs = sweep(40, 200);
    assert_in_range(count_wins(false, runs), runs * 50 / 100, runs * 95 / 100);
    assert_int_equal(count_wins(true, runs), runs);
}

RUN_TESTS(CASE(the_map_has_every_land_and_keeps_edges_and_centres_open),
          CASE(ten_thousand_arrivals_put_nobody_in_scenery_or_on_link),
          CASE(arriving_at_the_very_middle_of_an_edge_always_finds_room),
          CASE(the_bot_wins_most_runs_and_every_one_with_invincible))
