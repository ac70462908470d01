#include "games/rpg/world.h"

// It keeps the screen shut, and stays where it is put.
static Enemy *with_a_statue(void) {
    Enemy *armos = meet(KIND_ARMOS, 1);
    tuning.armos_attention = 0;
    armos->position = vec2(240, 160);
    world.link.position = vec2(100, 88);
    return armos;
}

static void leave(int action) {
    world.enemy_count = world.heart_count = 0;
    for (int level = world.level; world.level == level;)
        run(1, holding(action));
}

TEST(he_walks_one_way_at_a_time_and_the_newest_key_wins) {
    with_a_statue();
    Command both = holding(ACTION_UP);
    run(5, both);
    Vec2 turned = world.link.position;
    both.actions[ACTION_LEFT] = ACTION_FULL;
    run(5, both);
    assert_true(turned.y < 88 && world.link.position.y == turned.y && world.link.position.x < 100);
    run(1, holding(ACTION_LEFT));
    turned = world.link.position;
    run(5, both);
    assert_true(world.link.position.x == turned.x && world.link.position.y < turned.y);
}

TEST(a_swing_stops_him_lands_at_once_and_only_once) {
    Enemy *armos = with_a_statue();
    armos->position = vec2(125, 88);
    Command command = holding(ACTION_RIGHT);
    command.actions[ACTION_FIRE] = ACTION_FULL;
    run(1, command);
    assert_int_equal(armos->life, 1);
    run(SWING_TICKS - 1, holding(ACTION_RIGHT));
    assert_int_equal(armos->life, 1);
    assert_near(world.link.position.x, 100, 0);
}

TEST(a_press_during_a_swing_is_not_lost) {
    with_a_statue();
    run(1, FIRE);
    run(5, NOTHING);
    run(1, FIRE);
    run(60, NOTHING);
    assert_int_equal(count_events(EVENT_SHOT), 2);
}

TEST(the_sword_reaches_as_far_as_its_arc_is_drawn) {
    Vec2 link = vec2(100, 100);
    for (Facing facing = 0; facing < FACING_COUNT; facing++) {
        Vec2 way = facing_vector(facing);
        Vec2 middle = vec2_advance(link, way, 12);
        assert_true(rpg_sword_reaches(link, facing, vec2_advance(link, way, 23.5f), 0));
        assert_false(rpg_sword_reaches(link, facing, vec2_advance(link, way, 24.5f), 0));
        assert_true(
            rpg_sword_reaches(link, facing, vec2_advance(middle, vec2(way.y, way.x), 12.5f), 0));
        assert_false(
            rpg_sword_reaches(link, facing, vec2_advance(middle, vec2(way.y, way.x), 13.5f), 0));
        assert_false(rpg_sword_reaches(link, facing, vec2_advance(link, way, -7), 6));
    }
}

TEST(a_hit_throws_him_back_and_gives_a_second_of_safety) {
    Enemy *armos = with_a_statue();
    world.invincible = false;
    armos->position = vec2(105, 88);
    run(10, NOTHING);
    assert_near(world.link.position.x, 80, 0.01);
    armos->position = world.link.position;
    run(50, NOTHING);
    assert_int_equal(world.link.health, 4);
    run(1, NOTHING);
    assert_int_equal(world.outcome, OUTCOME_LOST);
}

TEST(a_solid_stops_him_or_turns_him_aside_and_he_is_never_in_it) {
    for (int offset = -12; offset <= 12; offset++) {
        with_a_statue();
        put_solid(4, 5);
        world.link.position.y += (float)offset;
        for (int tick = 0; tick < 60; tick++) {
            Vec2 before = world.link.position;
            run(1, holding(ACTION_LEFT));
            assert_true(before.x == world.link.position.x || before.y == world.link.position.y);
            assert_null(rpg_solid_at(&map.screens[world.screen], world.link.position, LINK_RADIUS));
        }
        assert_int_equal(world.link.position.x > 72, abs(offset) < 3);
    }
}

TEST(the_screen_is_shut_until_its_enemies_are_gone) {
    with_a_statue();
    run(300, holding(ACTION_UP));
    assert_int_equal(world.level, 6);
    world.enemy_count = 0;
    run(EXIT_DELAY + 1, holding(ACTION_UP));
    assert_int_equal(world.level, 7);
    assert_int_equal(count_events(EVENT_CLEARED), 1);
}

TEST(the_world_wraps_round_in_every_direction) {
    for (int action = ACTION_LEFT; action <= ACTION_DOWN; action++) {
        start_open(1);
        int home = world.screen;
        for (int i = 1; i <= WORLD_SIDE; i++) {
            leave(action);
            assert_int_equal(world.screen == home, i == WORLD_SIDE);
        }
        assert_int_equal(__builtin_popcountll(world.visited), WORLD_SIDE);
    }
}

TEST(nothing_hurts_or_moves_him_during_a_scroll) {
    start_open(1);
    leave(ACTION_LEFT);
    Vec2 arrival = world.link.position;
    world.enemies[0].position = arrival;
    run(SCROLL_TICKS - 1, holding(ACTION_UP));
    assert_near(vec2_distance(world.link.position, arrival), 0, 0);
    run(ARRIVAL_TICKS - 1, NOTHING);
    assert_int_equal(world.link.health, 8);
}

static int hearts_of(Kind kind) {
    return (world.heart_count > 0 && world.hearts[0].kind == kind) +
           (world.heart_count > 1 && world.hearts[1].kind == kind);
}

TEST(hearts_follow_his_lowest_moment_on_the_level_before) {
    for (int lowest = 1; lowest <= 8; lowest++) {
        for (int next = 9; next <= 10; next++) {
            start_open(1);
            begin_level(next - 1);
            world.link.lowest_health = lowest;
            leave(ACTION_LEFT);
            assert_int_equal(hearts_of(KIND_HEART), lowest <= 6);
            assert_int_equal(hearts_of(KIND_BIG_HEART), lowest <= 2 || next == 10);
            leave(ACTION_LEFT);
            assert_int_equal(world.heart_count, world.level == 10);
        }
    }
}

TEST(a_wound_that_is_carried_over_counts_on_the_next_level_too) {
    Enemy *armos = with_a_statue();
    world.invincible = false;
    armos->position = world.link.position;
    run(1, NOTHING);
    for (int i = 0; i < 2; i++) {
        leave(ACTION_LEFT);
        assert_int_equal(hearts_of(KIND_HEART), 1);
    }
}

TEST(a_small_heart_gives_one_and_a_big_one_all) {
    const int cases[][3] = {{KIND_HEART, 3, 5}, {KIND_HEART, 7, 8}, {KIND_BIG_HEART, 1, 8}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        with_a_statue();
        world.link.health = cases[i][1];
        world.hearts[world.heart_count++] = (Heart){99, (Kind)cases[i][0], world.link.position};
        run(5, NOTHING);
        assert_int_equal(world.link.health, cases[i][2]);
        assert_int_equal(count_events(EVENT_PICKUP), 1);
    }
}

TEST(beating_the_moblin_wins_even_on_a_fatal_tick_unless_play_is_continuous) {
    for (int continuous = 0; continuous <= 1; continuous++) {
        Enemy *moblin = meet(KIND_MOBLIN, 1);
        run(continuous, holding(ACTION_CONTINUOUS));
        moblin->life = 1;
        moblin->position = world.link.position = rect_centre(SCREEN);
        world.enemies[world.enemy_count++] =
            (Enemy){50, KIND_GIBDO, world.link.position, {1, 0}, .life = 2, MODE_MOVING};
        world.invincible = continuous;
        world.link.health = 1;
        run(1, FIRE);
        assert_int_equal(world.outcome, continuous ? OUTCOME_RUNNING : OUTCOME_WON);
    }
}

TEST(invincible_flips_with_each_press_and_marks_the_run_for_good) {
    start_open(1);
    run(5, NOTHING);
    assert_false(RPG_RULES.result(&world).assisted);
    run(5, holding(ACTION_INVINCIBLE));
    assert_true(world.invincible);
    run(1, NOTHING);
    run(1, holding(ACTION_INVINCIBLE));
    assert_true(!world.invincible && RPG_RULES.result(&world).assisted);
}

RUN_TESTS(CASE(he_walks_one_way_at_a_time_and_the_newest_key_wins),
          CASE(a_swing_stops_him_lands_at_once_and_only_once),
          CASE(a_press_during_a_swing_is_not_lost),
          CASE(the_sword_reaches_as_far_as_its_arc_is_drawn),
          CASE(a_hit_throws_him_back_and_gives_a_second_of_safety),
          CASE(a_solid_stops_him_or_turns_him_aside_and_he_is_never_in_it),
          CASE(the_screen_is_shut_until_its_enemies_are_gone),
          CASE(the_world_wraps_round_in_every_direction),
          CASE(nothing_hurts_or_moves_him_during_a_scroll),
          CASE(hearts_follow_his_lowest_moment_on_the_level_before),
          CASE(a_wound_that_is_carried_over_counts_on_the_next_level_too),
          CASE(a_small_heart_gives_one_and_a_big_one_all),
          CASE(beating_the_moblin_wins_even_on_a_fatal_tick_unless_play_is_continuous),
          CASE(invincible_flips_with_each_press_and_marks_the_run_for_good))
