#include "games/rpg/world.h"

static const struct {
    int life;
    float strength;
    int points;
} TABLE[ENEMY_KIND_COUNT] = {{1, 0.5f, 1}, {1, 0.5f, 1}, {2, 1, 1},    {2, 1.5f, 1}, {3, 2.5f, 2},
                             {2, 2, 3},    {2, 1, 1},    {1, 2.5f, 4}, {2, 2, 3},    {6, 1, 5}};

TEST(each_has_its_life_strength_and_points) {
    for (Kind kind = 0; kind < ENEMY_KIND_COUNT; kind++) {
        Enemy *enemy = meet(kind, 1);
        world.invincible = false;
        enemy->position = world.link.position = rect_centre(SCREEN);
        run(1, NOTHING);
        assert_near(world.link.health / 2.0, 4 - TABLE[kind].strength, 0);

        world.invincible = true;
        world.link.facing = FACING_RIGHT;
        events.count = 0;
        while (world.enemy_count > 0) {
            world.link.position = rect_centre(SCREEN);
            enemy->position = enemy->target = vec2(148, 88);
            run(1, FIRE);
        }
        assert_int_equal(count_events(EVENT_HIT), TABLE[kind].life);
        assert_int_equal(count_events(EVENT_SHOT), TABLE[kind].life);
        assert_int_equal(world.score, TABLE[kind].points);
    }
}

TEST(each_level_has_one_of_every_enemy_so_far_and_a_moblin_every_fifth_from_ten) {
    start_open(1);
    for (int level = 1; level <= 26; level++) {
        begin_level(level);
        bool boss = level >= 10 && level % 5 == 0;
        assert_int_equal(world.enemy_count, min_int(level, 9) + boss);
        for (int i = 0; i < world.enemy_count; i++)
            assert_int_equal(world.enemies[i].kind, i);
    }
}

typedef struct {
    float longest, fastest;
    int count;
} Moves;

static Moves watch_moves(Enemy *enemy) {
    Moves moves = {0};
    Vec2 rested = enemy->position;
    for (int tick = 0; tick < 6000; tick++) {
        Enemy before = *enemy;
        run(1, NOTHING);
        moves.fastest = max_float(moves.fastest, vec2_distance(before.position, enemy->position));
        if (before.mode == MODE_MOVING && enemy->mode != MODE_MOVING) {
            moves.longest = max_float(moves.longest, vec2_distance(rested, enemy->position));
            moves.count++;
            rested = enemy->position;
        }
    }
    return moves;
}

TEST(tektite_jumps_up_to_three_tiles_after_a_warning_and_keese_flits_one_faster) {
    Moves jumps = watch_moves(meet(KIND_TEKTITE, 1));
    assert_near(jumps.longest, 2.9 * TILE, 0.1 * TILE);
    assert_in_range(count_events(EVENT_WARN), jumps.count, jumps.count + 1);
    Moves flits = watch_moves(meet(KIND_KEESE, 1));
    assert_near(flits.longest, TILE, 0.01);
    assert_true(flits.fastest > jumps.fastest && flits.count > 3 * jumps.count);
}

// With a rock exactly in the way.
static int ticks_to_catch_link(Kind kind, float link_x) {
    Enemy *enemy = meet(kind, 1);
    put_solid(4, 5);
    enemy->position = vec2(50, 88);
    world.link.position = vec2(link_x, 88);
    int ticks = 0;
    for (; vec2_distance(enemy->position, world.link.position) > 10; ticks++) {
        run(1, NOTHING);
        assert_null(rpg_solid_at(&map.screens[world.screen], enemy->position, enemy_radius(kind)));
        assert_true(ticks < 2000);
    }
    return ticks;
}

TEST(gibdo_stalfos_and_armos_chase_round_a_rock_each_quicker_than_the_last) {
    assert_true(ticks_to_catch_link(KIND_GIBDO, 240) > 2 * ticks_to_catch_link(KIND_STALFOS, 240));
    assert_true(ticks_to_catch_link(KIND_STALFOS, 100) > ticks_to_catch_link(KIND_ARMOS, 100));
}

TEST(armos_is_still_until_link_is_near_rushes_diagonally_and_stops_when_he_leaves) {
    Enemy *armos = meet(KIND_ARMOS, 1);
    armos->position = vec2(100, 100);
    world.link.position = vec2(200, 20);
    run(300, NOTHING);
    assert_near(vec2_distance(armos->position, vec2(100, 100)), 0, 0);
    world.link.position = vec2(132, 68);
    run(35, NOTHING);
    assert_true(armos->position.x > 108 && armos->position.y < 92);
    assert_int_equal(count_events(EVENT_WARN), 1);
    Vec2 stopped = armos->position;
    world.link.position = vec2(240, 20);
    run(60, NOTHING);
    assert_near(vec2_distance(armos->position, stopped), 0, 0);
}

TEST(chargers_give_warning_cross_once_over_anything_and_leave_for_no_points) {
    const struct {
        Kind kind;
        Vec2 way;
    } CHARGERS[] = {{KIND_DODONGO, {1, 0}}, {KIND_DARKNUT, {0, 1}}, {KIND_AQUAMENTUS, {-1, 0}}};
    for (int i = 0; i < COUNT_OF(CHARGERS); i++) {
        Vec2 way = CHARGERS[i].way;
        Vec2 side = vec2(way.y, way.x);
        float other_lane = vec2_dot(meet(CHARGERS[i].kind, 2)->position, side);
        Enemy *enemy = meet(CHARGERS[i].kind, 1);
        Vec2 start = enemy->position;
        assert_true(fabsf(vec2_dot(start, side) - other_lane) > 1);
        world.link.position = vec2(128, start.y < 88 ? 169 : 7);
        Vec2 in_lane = vec2_advance(start, way, 50);
        put_solid((int)in_lane.x / TILE, (int)in_lane.y / TILE);

        int warned_for = 0;
        Vec2 last = start;
        for (int tick = 0; tick < 1000 && world.enemy_count > 0; tick++) {
            warned_for += enemy->mode == MODE_WARNING;
            assert_true(warned_for > 30 || vec2_distance(enemy->position, start) == 0);
            last = enemy->position;
            run(1, NOTHING);
        }
        assert_near(vec2_dot(vec2_subtract(last, start), side), 0, 0);
        assert_true(vec2_distance(start, last) > (way.x != 0 ? SCREEN_WIDTH : SCREEN_HEIGHT) - 10);
        assert_int_equal(world.enemy_count + world.score + count_events(EVENT_KILL), 0);
    }
}

TEST(aquamentus_turns_on_link_while_he_is_near) {
    Enemy *serpent = meet(KIND_AQUAMENTUS, 1);
    serpent->position = vec2(150, 100);
    serpent->mode = MODE_CHARGING;
    world.link.position = vec2(170, 70);
    run(10, NOTHING);
    assert_true(serpent->position.x > 154 && serpent->position.y < 94);
    Vec2 turned = serpent->position;
    world.link.position = vec2(245, 10);
    run(10, NOTHING);
    assert_true(serpent->position.x < turned.x - 9 && serpent->position.y == turned.y);
}

TEST(wizzrobe_flees_and_teleports_from_a_corner_to_the_centre_but_never_onto_link) {
    Enemy *wizard = meet(KIND_WIZZROBE, 1);
    wizard->position = vec2(100, 80);
    world.link.position = rect_centre(SCREEN);
    run(600, NOTHING);
    assert_true(wizard->position.x < TILE && wizard->position.y < TILE);
    assert_int_equal(count_events(EVENT_WARN), 1);
    world.link.position.x = 60;
    run(1, NOTHING);
    assert_near(vec2_distance(wizard->position, rect_centre(SCREEN)), 0, 0);
}

TEST(the_moblin_circles_then_charges_from_different_sides_then_flees) {
    Enemy *moblin = meet(KIND_MOBLIN, 1);
    world.link.position = rect_centre(SCREEN);
    moblin->life = 5;
    run(200, NOTHING);
    int sides = 0;
    for (int tick = 0; tick < 600; tick++) {
        run(1, NOTHING);
        Vec2 off = vec2_subtract(moblin->position, rect_centre(SCREEN));
        sides |= 1 << facing_of(off);
        assert_in_range(vec2_length(off), 40, 90);
    }
    assert_int_equal(sides, 15);

    moblin->life = 4;
    sides = 0;
    for (int tick = 0; tick < 3000; tick++) {
        Enemy before = *moblin;
        run(1, NOTHING);
        sides |= moblin->mode == MODE_CHARGING ? 1 << facing_of(moblin->heading) : 0;
        assert_true(moblin->mode != MODE_CHARGING || before.mode == MODE_CHARGING ||
                    before.mode == MODE_WARNING);
        moblin->life = tick < 1500 ? 4 : 3;
    }
    assert_int_equal(sides, 15);

    moblin->life = 2;
    moblin->position = vec2(140, 80);
    run(300, NOTHING);
    assert_true(vec2_distance(moblin->position, world.link.position) > 120);
}

TEST(past_level_ten_enemies_grow_faster_but_whoever_flees_stays_slower_than_link) {
    float strides[3];
    const int levels[] = {10, 11, 500};
    for (int i = 0; i < 3; i++) {
        Enemy *wizard = meet(KIND_WIZZROBE, 1);
        world.level = levels[i];
        world.link.position = vec2(100, 88);
        wizard->position = vec2(130, 88);
        run(1, NOTHING);
        strides[i] = wizard->position.x - 130;
    }
    assert_true(strides[0] < strides[1] && strides[1] < 1.1f * strides[0]);
    assert_true(strides[2] < 0.9f * tuning.link.speed / TICKS_PER_SECOND);
}

RUN_TESTS(CASE(each_has_its_life_strength_and_points),
          CASE(each_level_has_one_of_every_enemy_so_far_and_a_moblin_every_fifth_from_ten),
          CASE(tektite_jumps_up_to_three_tiles_after_a_warning_and_keese_flits_one_faster),
          CASE(gibdo_stalfos_and_armos_chase_round_a_rock_each_quicker_than_the_last),
          CASE(armos_is_still_until_link_is_near_rushes_diagonally_and_stops_when_he_leaves),
          CASE(chargers_give_warning_cross_once_over_anything_and_leave_for_no_points),
          CASE(aquamentus_turns_on_link_while_he_is_near),
          CASE(wizzrobe_flees_and_teleports_from_a_corner_to_the_centre_but_never_onto_link),
          CASE(the_moblin_circles_then_charges_from_different_sides_then_flees),
          CASE(past_level_ten_enemies_grow_faster_but_whoever_flees_stays_slower_than_link))
