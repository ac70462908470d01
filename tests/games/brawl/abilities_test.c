// The four specials and the four ultimates.

#include "games/brawl/arena.h"

static Fighter *const third = &world.fighters[2];

static void put_resting(Kind kind, int seat, Vec2 position) {
    put_shot((Shot){.kind = kind, .seat = seat, .state = SHOT_LYING, .position = position});
}

TEST(kram_inverts_the_moving_and_aiming_of_the_others_for_a_time) {
    start_open(KIND_KRAM);
    commands[3] = holding(ACTION_SHIELD);
    use(0, ABILITY_SPECIAL);
    for (int seat = 1; seat < MAX_SEATS; seat++) {
        commands[seat] = holding(ACTION_RIGHT);
        command_aim(&commands[seat], vec2(0, 1));
    }
    run(ticks_from_seconds(tuning.kram.inversion) - 1, holding(ACTION_RIGHT));
    assert_true(foe->velocity.x < 0 && third->velocity.x < 0);
    assert_near(foe->aim, -PI / 2, 0.01);
    assert_true(hero->velocity.x > 0 && world.fighters[3].velocity.x > 0);
    run(3, NOTHING);
    assert_true(foe->velocity.x > 0);
    assert_near(foe->aim, PI / 2, 0.01);
}

static float speed_at(int seat, Vec2 position) {
    Fighter *fighter = &world.fighters[seat];
    Vec2 before = fighter->position;
    commands[seat] = holding(ACTION_DOWN);
    for (int tick = 0; tick < SECOND / 3; tick++) {
        fighter->position = position;
        run(1, commands[0]);
    }
    commands[seat] = NOTHING;
    fighter->position = before;
    return fighter->velocity.y * SECOND;
}

TEST(krams_pool_lands_ahead_and_slows_only_enemies_within_it_until_it_dries) {
    start_open(KIND_KRAM);
    float speed = tuning.champion.speed;
    float edge = tuning.kram.pool_range + tuning.kram.pool_radius;
    use(0, ABILITY_ULTIMATE);
    int dry = world.tick + POOL_FLIGHT + ticks_from_seconds(tuning.kram.pool_time);
    run(POOL_FLIGHT, NOTHING);
    assert_near(speed_at(1, east(edge + 2)), speed, 1);
    assert_near(speed_at(0, east(edge - 2)), speed, 1);
    run(dry - world.tick - SECOND / 2, NOTHING);
    assert_true(tuning.kram.pool_speed < 100);
    assert_near(speed_at(1, east(edge - 2)), speed * tuning.kram.pool_speed / 100, 1);
    run(dry - world.tick, NOTHING);
    assert_near(speed_at(1, east(edge - 2)), speed, 1);
}

TEST(luar_throws_daggers_evenly_in_all_directions) {
    clear_ground();
    for (int dagger = 0; dagger < tuning.luar.daggers; dagger++) {
        face_as(KIND_LUAR);
        Vec2 way = vec2_from_angle(TAU * (float)dagger / (float)tuning.luar.daggers);
        foe->position = vec2_advance(MIDDLE, way, tuning.attack.charged_range);
        use(0, ABILITY_SPECIAL);
        assert_int_equal(world.shot_count, tuning.luar.daggers);
        settle(NOTHING);
        assert_int_equal(harm_to(foe), tuning.luar.damage);
        assert_int_equal(world.shot_count, 0);
    }
}

TEST(luar_vanishes_for_a_time_from_every_observation_but_her_own) {
    start_open(KIND_LUAR);
    foe->position = east(60);
    third->health = 0;
    use(0, ABILITY_ULTIMATE);
    run(ticks_from_seconds(tuning.luar.invisibility) - 1, holding(ACTION_LEFT));
    assert_true(sight_of(0, 0)->is_seen && sight_of(0, 0)->invisible > 0);
    for (int viewer = 1; viewer < MAX_SEATS; viewer++) {
        const Fighter *seen = sight_of(viewer, 0);
        assert_false(seen->is_seen);
        assert_true(is_alive(seen));
        assert_near(vec2_length(seen->position) + vec2_length(seen->velocity), 0, 0);
        assert_near(seen->aim, 0, 0);
    }
    run(1, NOTHING);
    assert_at(sight_of(1, 0)->position, hero->position, 0);
}

// The foe parries, turned this far from the hero, who throws after a wait.
static void throw_at_parry(float degrees, int wait) {
    start_open(KIND_USOLLIP);
    foe->position = east(200);
    foe->aim = PI + degrees * DEGREE;
    use(1, ABILITY_SPECIAL);
    run(wait, NOTHING);
    attack(0);
    settle(NOTHING);
}

TEST(usollips_parry_sends_back_shots_from_the_front_as_his_own) {
    load_tuning();
    throw_at_parry(tuning.usollip.parry_arc / 2 - 2, 0);
    assert_int_equal(harm_to(foe), 0);
    assert_int_equal(harm_to(hero), tuning.attack.damage);
    assert_int_equal(world.players[1].damage, tuning.attack.damage);
    assert_null(brawl_last_doll(&world, 1));
}

TEST(the_parry_covers_neither_his_back_nor_later_shots) {
    load_tuning();
    throw_at_parry(tuning.usollip.parry_arc / 2 + 2, 0);
    assert_int_equal(harm_to(foe), tuning.attack.damage);
    throw_at_parry(180, 0);
    assert_int_equal(harm_to(foe), tuning.attack.damage);
    throw_at_parry(0, ticks_from_seconds(tuning.usollip.parry));
    assert_int_equal(harm_to(foe), tuning.attack.damage);
}

TEST(usollip_dashes_to_his_last_doll_hurting_on_the_way_and_around_it) {
    start_open(KIND_USOLLIP);
    hero->aim = PI;
    attack(0);
    hero->aim = 0;
    attack(full_charge());
    settle(NOTHING);
    Vec2 doll = east(tuning.attack.charged_range);
    foe->position = east(150);
    third->position = vec2(doll.x, doll.y + tuning.usollip.blast_radius - 2);
    world.fighters[3].position = vec2(doll.x, doll.y - tuning.usollip.blast_radius - 2);
    use(0, ABILITY_ULTIMATE);
    settle(NOTHING);
    assert_at(hero->position, doll, 1);
    assert_int_equal(harm_to(hero), 0);
    assert_int_equal(harm_to(foe), tuning.usollip.dash_damage);
    assert_int_equal(harm_to(third), tuning.usollip.blast_damage);
    assert_int_equal(harm_to(&world.fighters[3]), 0);
}

TEST(nothing_hurts_him_while_the_dash_has_control) {
    start_open(KIND_USOLLIP);
    lay_strip(GROUND_LAVA, 8, 1400);
    put_resting(KIND_DOLL, 0, east(1500));
    put_shot((Shot){.seat = 1, .position = east(400), {-1, 0}, .range = 400, .damage = 9});
    use(0, ABILITY_ULTIMATE);
    settle(NOTHING);
    assert_int_equal(harm_to(hero), 0);
}

TEST(two_who_dash_to_one_place_on_one_tick_fare_alike) {
    start_open(KIND_USOLLIP);
    foe->position = east(800);
    for (int seat = 0; seat < 2; seat++)
        put_resting(KIND_DOLL, seat, east(400));
    foe->meters[ABILITY_ULTIMATE] = 200;
    commands[1] = holding(ACTION_ULTIMATE);
    use(0, ABILITY_ULTIMATE);
    settle(NOTHING);
    assert_int_equal(count_events(EVENT_ABILITY), 2);
    assert_int_equal(harm_to(hero), harm_to(foe));
    assert_true(vec2_distance(hero->position, foe->position) >= 2 * BODY_RADIUS - 1);
}

TEST(dracir_throws_three_axes_in_a_cone_which_stay_on_the_floor) {
    start_open(KIND_DRACIR);
    for (int seat = 1; seat < MAX_SEATS; seat++)
        world.fighters[seat].position =
            vec2_advance(MIDDLE, vec2_from_angle((float)(seat - 2) * tuning.dracir.spread * DEGREE),
                         tuning.attack.charged_range);
    use(0, ABILITY_SPECIAL);
    settle(NOTHING);
    assert_int_equal(world.shot_count, 3);
    for (int seat = 1; seat < MAX_SEATS; seat++)
        assert_int_equal(harm_to(&world.fighters[seat]), tuning.dracir.damage);
}

TEST(the_floor_keeps_only_her_newest_twelve_axes) {
    start_open(KIND_DRACIR);
    put_resting(KIND_AXE, 1, east(-300));
    for (int thrown = 3; thrown <= 18; thrown += 3) {
        use(0, ABILITY_SPECIAL);
        settle(NOTHING);
        assert_int_equal(world.shot_count, 1 + min_int(thrown, 12));
    }
    assert_int_equal(world.shots[0].seat, 1);
    assert_int_equal(world.shots[1].id, world.next_id - 12);
}

TEST(her_axes_fly_back_over_walls_and_each_hurts_everyone_on_its_way_once) {
    start_open(KIND_DRACIR);
    lay_strip(GROUND_CLIFF, 400, 480);
    foe->position = east(600);
    third->position = east(200);
    put_resting(KIND_AXE, 0, east(900));
    put_resting(KIND_AXE, 0, east(300));
    put_resting(KIND_AXE, 0, east(-700));
    put_resting(KIND_AXE, 3, east(1000));
    use(0, ABILITY_ULTIMATE);
    settle(NOTHING);
    assert_int_equal(harm_to(hero), 0);
    assert_int_equal(harm_to(foe), tuning.dracir.recall_damage);
    assert_int_equal(harm_to(third), 2 * tuning.dracir.recall_damage);
    assert_int_equal(world.shot_count, 1);
    assert_int_equal(world.shots[0].seat, 3);
}

TEST(an_ultimate_with_no_doll_or_axe_of_ones_own_costs_nothing) {
    for (Kind champion = KIND_USOLLIP; champion <= KIND_DRACIR; champion++) {
        start_open(champion);
        put_resting(weapon_of(champion), 1, east(300));
        use(0, ABILITY_ULTIMATE);
        assert_near(hero->meters[ABILITY_ULTIMATE], 200, 0);
        assert_int_equal(count_events(EVENT_ABILITY), 0);
    }
}

TEST(the_shield_blocks_the_dash_its_blast_and_returning_axes) {
    for (Kind champion = KIND_USOLLIP; champion <= KIND_DRACIR; champion++) {
        start_open(champion);
        foe->position = east(300);
        commands[1] = holding(ACTION_SHIELD);
        put_resting(weapon_of(champion), 0, east(360));
        use(0, ABILITY_ULTIMATE);
        settle(NOTHING);
        assert_int_equal(count_events(EVENT_BLOCK), champion == KIND_USOLLIP ? 2 : 1);
        assert_int_equal(harm_to(foe), 0);
    }
}

RUN_TESTS(CASE(kram_inverts_the_moving_and_aiming_of_the_others_for_a_time),
          CASE(krams_pool_lands_ahead_and_slows_only_enemies_within_it_until_it_dries),
          CASE(luar_throws_daggers_evenly_in_all_directions),
          CASE(luar_vanishes_for_a_time_from_every_observation_but_her_own),
          CASE(usollips_parry_sends_back_shots_from_the_front_as_his_own),
          CASE(the_parry_covers_neither_his_back_nor_later_shots),
          CASE(usollip_dashes_to_his_last_doll_hurting_on_the_way_and_around_it),
          CASE(nothing_hurts_him_while_the_dash_has_control),
          CASE(two_who_dash_to_one_place_on_one_tick_fare_alike),
          CASE(dracir_throws_three_axes_in_a_cone_which_stay_on_the_floor),
          CASE(the_floor_keeps_only_her_newest_twelve_axes),
          CASE(her_axes_fly_back_over_walls_and_each_hurts_everyone_on_its_way_once),
          CASE(an_ultimate_with_no_doll_or_axe_of_ones_own_costs_nothing),
          CASE(the_shield_blocks_the_dash_its_blast_and_returning_axes))
