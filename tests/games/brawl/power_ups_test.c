// Where power-ups appear, and what each gives.

#include "games/brawl/arena.h"

static void collect(Kind kind) {
    tuning.power_ups.gap = 3600;
    world.power_up_wait = MAX_TICKS;
    island.plan.spots[SPOT_SHRINE] = (Spots){1, {hero->position}};
    world.power_ups[world.power_up_count++] = (PowerUp){world.next_id++, kind, 0};
    run(1, NOTHING);
    assert_int_equal(world.power_up_count, 0);
    assert_int_equal(last_event(EVENT_PICKUP).kind, kind);
}

static int damage_of_last_shot(void) {
    assert_true(world.shot_count > 0);
    return world.shots[world.shot_count - 1].damage;
}

TEST(rage_doubles_basic_attacks_for_15_seconds) {
    start_open(KIND_KRAM);
    foe->position = east(200);
    collect(KIND_RAGE);
    int end = world.tick + 15 * SECOND;
    attack(full_charge());
    settle(NOTHING);
    assert_int_equal(harm_to(foe), 2 * tuning.attack.charged_damage);
    run(end - world.tick - 3, NOTHING);
    attack(0);
    assert_int_equal(damage_of_last_shot(), 2 * tuning.attack.damage);
    run(1, NOTHING);
    assert_int_equal(hero->rage, 0);
    attack(0);
    assert_int_equal(damage_of_last_shot(), tuning.attack.damage);
}

TEST(rage_doubles_specials_but_not_ultimates) {
    start_open(KIND_LUAR);
    collect(KIND_RAGE);
    use(0, ABILITY_SPECIAL);
    assert_int_equal(damage_of_last_shot(), 2 * tuning.luar.damage);

    start_open(KIND_DRACIR);
    collect(KIND_RAGE);
    use(0, ABILITY_SPECIAL);
    assert_int_equal(damage_of_last_shot(), 2 * tuning.dracir.damage);
    settle(NOTHING);
    use(0, ABILITY_ULTIMATE);
    assert_int_equal(damage_of_last_shot(), tuning.dracir.recall_damage);
}

TEST(a_shield_is_half_a_bar_of_extra_life_that_stacks_twice_and_goes_first) {
    start_open(KIND_KRAM);
    int half = (tuning.champion.health + 1) / 2;
    for (int taken = 1; taken <= 3; taken++) {
        collect(KIND_SHIELD);
        assert_int_equal(hero->armour, min_int(taken, 2) * half);
    }
    put_shot((Shot){.seat = 1, .position = MIDDLE, .range = 1, .damage = 2 * half + 7});
    run(1, NOTHING);
    assert_int_equal(hero->armour, 0);
    assert_int_equal(harm_to(hero), 7);
    assert_int_equal(world.players[1].damage, 2 * half + 7);
    assert_int_equal(world.players[0].power_ups, 3);
}

TEST(a_charge_adds_60_to_both_meters_as_far_as_they_go) {
    start_open(KIND_KRAM);
    tuning.meters.per_second = 0;
    collect(KIND_CHARGE);
    assert_near(hero->meters[ABILITY_SPECIAL], 60, 0);
    assert_near(hero->meters[ABILITY_ULTIMATE], 60, 0);
    collect(KIND_CHARGE);
    assert_near(hero->meters[ABILITY_SPECIAL], 100, 0);
    assert_near(hero->meters[ABILITY_ULTIMATE], 120, 0);
}

TEST(the_nearest_of_the_living_takes_it) {
    start_open(KIND_KRAM);
    foe->position = east(-40);
    world.fighters[2].position = MIDDLE;
    world.fighters[2].health = 0;
    hero->position = east(50);
    island.plan.spots[SPOT_SHRINE] = (Spots){1, {MIDDLE}};
    world.power_ups[world.power_up_count++] = (PowerUp){.kind = KIND_RAGE};
    run(1, NOTHING);
    assert_int_equal(count_events(EVENT_PICKUP), 1);
    assert_int_equal(last_event(EVENT_PICKUP).seat, 2);
}

TEST(a_round_begins_with_some_of_any_kind_each_on_its_own_shrine) {
    load_island();
    int kinds = 0;
    for (uint64_t seed = 1; seed <= 20; seed++) {
        begin_fight(seed);
        assert_int_equal(world.power_up_count, tuning.power_ups.at_start);
        int shrines = 0;
        for (int i = 0; i < world.power_up_count; i++) {
            assert_false(shrines >> world.power_ups[i].shrine & 1);
            shrines |= 1 << world.power_ups[i].shrine;
            kinds |= 1 << world.power_ups[i].kind;
        }
    }
    assert_int_equal(kinds, 1 << KIND_RAGE | 1 << KIND_SHIELD | 1 << KIND_CHARGE);
}

TEST(another_appears_after_each_gap_but_never_in_the_storm) {
    clear_ground();
    tuning.power_ups.at_start = 0;
    island.plan.spots[SPOT_SHRINE] = (Spots){3, {east(300), east(600), {20, 20}}};
    face_as(KIND_KRAM);
    for (int gaps = 0; gaps < 4; gaps++) {
        run(ticks_from_seconds(tuning.power_ups.gap) - 1, NOTHING);
        assert_int_equal(world.power_up_count, min_int(gaps, 2));
        run(1, NOTHING);
        assert_int_equal(world.power_up_count, min_int(gaps + 1, 2));
    }
}

RUN_TESTS(CASE(rage_doubles_basic_attacks_for_15_seconds),
          CASE(rage_doubles_specials_but_not_ultimates),
          CASE(a_shield_is_half_a_bar_of_extra_life_that_stacks_twice_and_goes_first),
          CASE(a_charge_adds_60_to_both_meters_as_far_as_they_go),
          CASE(the_nearest_of_the_living_takes_it),
          CASE(a_round_begins_with_some_of_any_kind_each_on_its_own_shrine),
          CASE(another_appears_after_each_gap_but_never_in_the_storm))
