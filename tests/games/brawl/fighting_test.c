// What is the same for every champion: moving, aiming, attacking, the shield and the meters.

#include "games/brawl/arena.h"

TEST(any_push_of_the_stick_moves_at_one_speed_in_the_nearest_of_eight_directions) {
    clear_ground();
    for (int degrees = 0; degrees < 360; degrees += 5) {
        face_as(KIND_KRAM);
        Command push = steering(vec2_scale(vec2_from_angle((float)degrees * DEGREE), 0.6f));
        run(SECOND / 2, push);
        Vec2 from = hero->position;
        run(SECOND, push);
        Vec2 way = vec2_from_angle((float)round_to_int((float)degrees / 45) * 45 * DEGREE);
        assert_at(hero->position, vec2_advance(from, way, tuning.champion.speed), 1);
    }
}

TEST(a_throw_goes_at_any_angle_that_is_aimed_whichever_way_the_feet_go) {
    start_open(KIND_KRAM);
    Vec2 aim = vec2_from_angle(1.9f);
    Command command = holding(ACTION_RIGHT);
    command_aim(&command, aim);
    run(1, holding(ACTION_FIRE));
    run(1, command);
    assert_at(world.shots[0].heading, aim, 0.01);
    run(SECOND, NOTHING);
    assert_at(vec2_from_angle(hero->aim), aim, 0.01);
    run(1, holding(ACTION_UP));
    assert_near(hero->aim, -PI / 2, 0.01);
}

TEST(champions_do_not_walk_through_each_other) {
    start_open(KIND_KRAM);
    foe->position = east(100);
    run(SECOND, holding(ACTION_RIGHT));
    assert_true(foe->position.x - hero->position.x > 2 * BODY_RADIUS - 1);
}

TEST(an_attack_fires_once_and_on_release) {
    start_open(KIND_KRAM);
    run(3 * full_charge(), holding(ACTION_FIRE));
    assert_int_equal(count_events(EVENT_SHOT), 0);
    run(SECOND, NOTHING);
    assert_int_equal(count_events(EVENT_SHOT), 1);
}

static int harm_of_attack(Kind champion, int charge, float distance, float aside) {
    face_as(champion);
    foe->position = vec2_add(east(distance), vec2(0, aside));
    attack(charge);
    assert_int_equal(world.shots[0].kind, weapon_of(champion));
    settle(NOTHING);
    assert_int_equal(harm_to(hero), 0);
    return harm_to(foe);
}

TEST(every_champion_has_the_same_damage_range_and_hitbox_and_more_with_a_charge) {
    clear_ground();
    assert_true(tuning.attack.charged_range > tuning.attack.range);
    float near = tuning.attack.range + HIT_RADIUS;
    float far = tuning.attack.charged_range + HIT_RADIUS;
    for (Kind champion = 0; champion <= KIND_DRACIR; champion++) {
        assert_int_equal(harm_of_attack(champion, 0, near - 2, 0), tuning.attack.damage);
        assert_int_equal(harm_of_attack(champion, 0, near + 2, 0), 0);
        assert_int_equal(harm_of_attack(champion, 0, 200, HIT_RADIUS - 1), tuning.attack.damage);
        assert_int_equal(harm_of_attack(champion, 0, 200, HIT_RADIUS + 1), 0);
        assert_int_equal(harm_of_attack(champion, full_charge(), far - 2, 0),
                         tuning.attack.charged_damage);
        assert_int_equal(harm_of_attack(champion, 2 * full_charge(), far + 2, 0), 0);
    }
}

TEST(mashing_the_trigger_throws_once_a_cooldown_for_every_champion) {
    clear_ground();
    int cooldown = ticks_from_seconds(tuning.attack.cooldown);
    for (Kind champion = 0; champion <= KIND_DRACIR; champion++) {
        face_as(champion);
        for (int tick = 0; tick < 5 * cooldown; tick++)
            run(1, tick % 2 == 0 ? holding(ACTION_FIRE) : NOTHING);
        assert_int_equal(count_events(EVENT_SHOT), 5);
    }
}

// From one throw to the next, for a player who loses no tick.
static float damage_a_tick(int charge) {
    face_as(KIND_KRAM);
    attack(0);
    int since = world.tick;
    run(charge > 0 ? hero->cooldown + charge - 1 : 1, holding(ACTION_FIRE));
    while (count_events(EVENT_SHOT) < 2)
        run(1, NOTHING);
    return (float)world.shots[world.shot_count - 1].damage / (float)(world.tick - since);
}

// The shortest holds may gain less than a whole point.
TEST(charging_beats_the_fastest_tapping_at_every_hold_from_a_tenth_of_a_second) {
    clear_ground();
    float tapping = damage_a_tick(0);
    for (int charge = SECOND / 10; charge <= full_charge(); charge++)
        assert_true(damage_a_tick(charge) > tapping);
}

TEST(a_throw_stops_at_the_first_champion_and_at_cliffs_but_not_at_water) {
    start_open(KIND_KRAM);
    lay_strip(GROUND_WATER, 64, 128);
    foe->position = east(220);
    world.fighters[2].position = east(280);
    attack(0);
    settle(NOTHING);
    assert_int_equal(harm_to(foe), tuning.attack.damage);
    assert_int_equal(harm_to(&world.fighters[2]), 0);
    lay_strip(GROUND_CLIFF, 64, 80);
    assert_int_equal(harm_of_attack(KIND_KRAM, 0, 220, 0), 0);
}

TEST(the_held_shield_blocks_from_every_side_at_a_cost) {
    clear_ground();
    tuning.shield.drain = 0;
    for (int side = 0; side < 4; side++) {
        face_as(KIND_KRAM);
        foe->position = east(200);
        foe->aim = (float)side * PI / 2;
        commands[1] = holding(ACTION_SHIELD);
        attack(0);
        settle(NOTHING);
        assert_int_equal(harm_to(foe), 0);
        assert_int_equal(count_events(EVENT_BLOCK), 1);
        assert_near(foe->shield, FULL_SHIELD - (float)tuning.attack.damage * tuning.shield.hit_cost,
                    0.01);
    }
}

TEST(the_shield_drains_rests_and_recharges) {
    start_open(KIND_KRAM);
    run(SECOND / 2, holding(ACTION_SHIELD));
    float left = FULL_SHIELD - tuning.shield.drain / 2;
    run(ticks_from_seconds(tuning.shield.rest) - 1, NOTHING);
    assert_false(hero->is_shielding);
    assert_true(left < FULL_SHIELD);
    assert_near(hero->shield, left, 0.01);
    run(SECOND / 10, NOTHING);
    assert_near(hero->shield, left + tuning.shield.recharge / 10, 0.01);
    run(30 * SECOND, NOTHING);
    assert_near(hero->shield, FULL_SHIELD, 0);
}

TEST(a_drained_shield_stays_down_until_it_has_mended_and_been_let_go) {
    start_open(KIND_KRAM);
    run(ticks_from_seconds(FULL_SHIELD / tuning.shield.drain) + 3, holding(ACTION_SHIELD));
    run(1, NOTHING);
    for (int tick = 0; tick < 30 * SECOND; tick++) {
        run(1, holding(ACTION_SHIELD));
        assert_false(hero->is_shielding);
    }
    run(1, NOTHING);
    run(1, holding(ACTION_SHIELD));
    assert_true(hero->is_shielding);
}

TEST(the_shield_slows_its_holder_and_stops_attacks_and_abilities) {
    start_open(KIND_LUAR);
    Command command = holding(ACTION_SHIELD);
    command.actions[ACTION_RIGHT] = ACTION_FULL;
    run(full_charge(), holding(ACTION_FIRE));
    for (int tick = 0; tick < SECOND / 2; tick++) {
        command.actions[ACTION_FIRE] = tick % 2 == 0 ? 0 : ACTION_FULL;
        run(1, command);
    }
    assert_near(hero->velocity.x * SECOND, tuning.champion.speed * tuning.shield.speed / 100, 1);
    use(0, ABILITY_SPECIAL);
    use(0, ABILITY_ULTIMATE);
    run(SECOND, NOTHING);
    assert_int_equal(count_events(EVENT_SHOT) + count_events(EVENT_ABILITY), 0);
}

TEST(both_meters_fill_alike_with_time_and_with_damage_dealt) {
    start_open(KIND_KRAM);
    run(2 * SECOND, NOTHING);
    float filled = 2 * tuning.meters.per_second;
    assert_true(filled > 0 && tuning.meters.per_damage > 0);
    tuning.meters.per_second = 0;
    foe->position = east(200);
    attack(0);
    settle(NOTHING);
    for (Ability ability = 0; ability < ABILITY_COUNT; ability++) {
        assert_near(foe->meters[ability], filled, 0.01);
        assert_near(hero->meters[ability],
                    filled + (float)tuning.attack.damage * tuning.meters.per_damage, 0.01);
    }
}

TEST(a_special_needs_100_and_an_ultimate_200_and_each_spends_only_its_own_meter) {
    static const float NEEDS[ABILITY_COUNT] = {100, 200};
    for (Ability ability = 0; ability < ABILITY_COUNT; ability++) {
        start_open(KIND_KRAM);
        Command press = holding(ACTION_SPECIAL + (int)ability);
        hero->meters[ability] = NEEDS[ability] - 1;
        run(1, press);
        assert_int_equal(count_events(EVENT_ABILITY), 0);
        run(120 * SECOND, NOTHING);
        assert_near(hero->meters[ability], NEEDS[ability], 0);
        run(1, press);
        assert_string_equal(last_event(EVENT_ABILITY).name, BRAWL_ABILITY_NAMES[ability]);
        assert_near(hero->meters[ability], 0, 0);
        assert_near(hero->meters[1 - ability], NEEDS[1 - ability], 0);
        run(120 * SECOND, press);
        assert_int_equal(count_events(EVENT_ABILITY), 1);
    }
}

RUN_TESTS(CASE(any_push_of_the_stick_moves_at_one_speed_in_the_nearest_of_eight_directions),
          CASE(a_throw_goes_at_any_angle_that_is_aimed_whichever_way_the_feet_go),
          CASE(champions_do_not_walk_through_each_other), CASE(an_attack_fires_once_and_on_release),
          CASE(every_champion_has_the_same_damage_range_and_hitbox_and_more_with_a_charge),
          CASE(mashing_the_trigger_throws_once_a_cooldown_for_every_champion),
          CASE(charging_beats_the_fastest_tapping_at_every_hold_from_a_tenth_of_a_second),
          CASE(a_throw_stops_at_the_first_champion_and_at_cliffs_but_not_at_water),
          CASE(the_held_shield_blocks_from_every_side_at_a_cost),
          CASE(the_shield_drains_rests_and_recharges),
          CASE(a_drained_shield_stays_down_until_it_has_mended_and_been_let_go),
          CASE(the_shield_slows_its_holder_and_stops_attacks_and_abilities),
          CASE(both_meters_fill_alike_with_time_and_with_damage_dealt),
          CASE(a_special_needs_100_and_an_ultimate_200_and_each_spends_only_its_own_meter))
