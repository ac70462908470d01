// What a place does to whoever is in it: the storm, thickets, ice, lava and vents.

#include "games/brawl/arena.h"

static void assert_within(Circle inner, Circle outer) {
    assert_true(vec2_distance(inner.centre, outer.centre) + inner.radius <= outer.radius + 0.1f);
}

TEST(the_storm_closes_gradually_on_the_circle_that_it_has_shown_around_every_eye) {
    load_island();
    Spots eyes = island.plan.spots[SPOT_EYE];
    for (int eye = 0; eye < eyes.count; eye++) {
        island.plan.spots[SPOT_EYE] = (Spots){1, {eyes.at[eye]}};
        begin_fight(1);
        for (int seat = 0; seat < MAX_SEATS; seat++)
            world.fighters[seat].health = 100 * STURDY;
        while (world.storm.stage < STORM_STAGES) {
            Storm before = world.storm;
            bool waits = brawl_storm_wait(&before, &tuning) > 0;
            run(1, NOTHING);
            float shrinking = before.now.radius - world.storm.now.radius;
            assert_true(waits ? shrinking == 0 : shrinking > 0 && shrinking < 10);
            assert_within(world.storm.now, before.now);
            assert_within(before.next, world.storm.now);
            if (world.storm.stage > before.stage)
                assert_within(world.storm.now, before.next);
        }
        assert_int_equal(count_events(EVENT_WARN), STORM_STAGES);
        assert_near(world.storm.now.radius, 0, 0);
        assert_at(world.storm.now.centre, eyes.at[eye], 0.1);
    }
}

TEST(the_storm_hurts_through_a_shield_until_one_leaves_and_more_as_it_closes) {
    start_open(KIND_KRAM);
    hero->position = vec2(50, 50);
    run(SECOND, holding(ACTION_SHIELD));
    assert_int_equal(harm_to(hero), 2 * tuning.storm.damage);
    hero->position = MIDDLE;
    hero->health = STURDY;
    run(SECOND, NOTHING);
    assert_int_equal(harm_to(hero), 0);
    hero->position = vec2(50, 50);
    world.storm.stage = 2;
    run(SECOND, NOTHING);
    assert_int_equal(harm_to(hero), 2 * (tuning.storm.damage + 2 * tuning.storm.damage_growth));
}

TEST(the_storm_ends_every_round_even_if_nobody_acts_or_all_keep_to_its_eye) {
    load_island();
    for (int seed = 1; seed <= sweep(2, 20); seed++) {
        begin_fight((uint64_t)seed);
        for (int seat = 0; seat < MAX_SEATS && seed % 2 == 0; seat++)
            world.fighters[seat].position = world.storm.eye;
        for (int round = 1; round <= 5; round++) {
            ticks_until(STAGE_FIGHT);
            assert_true(ticks_until(STAGE_TALLY) < 3 * 60 * SECOND);
        }
        ticks_until(STAGE_END);
        assert_int_equal(count_events(EVENT_ROUND_END), 5);
    }
}

TEST(an_observation_tells_neither_the_storms_eye_nor_the_dice) {
    static Brawl sight;
    start_open(KIND_KRAM);
    BRAWL_RULES.observe(&world, (Given){&tuning, &island}, 0, &sight);
    assert_at(sight.storm.eye, vec2(0, 0), 0);
    assert_int_equal(sight.rng.state, 0);
    assert_near(sight.storm.next.radius, world.storm.next.radius, 0);
}

static void hide_in_thicket(void) {
    start_open(KIND_KRAM);
    island.plan.kinds[island.plan.kind_count++] = (PropKind){"thicket", PROP_COVER, 80};
    island.plan.props[island.plan.prop_count++] = (Prop){0, MIDDLE, 1};
    island_survey(&island);
}

TEST(a_thicket_hides_from_all_but_those_who_come_near) {
    hide_in_thicket();
    foe->position = east(tuning.champion.notice + 1);
    assert_false(sight_of(1, 0)->is_seen);
    assert_at(sight_of(1, 0)->position, vec2(0, 0), 0);
    assert_true(sight_of(0, 0)->is_seen && sight_of(0, 1)->is_seen);
    foe->position = east(tuning.champion.notice - 1);
    assert_true(sight_of(1, 0)->is_seen);
    assert_false(sight_of(2, 0)->is_seen);
}

TEST(a_throw_a_special_throw_or_a_wound_gives_a_hider_away_for_a_moment) {
    for (int way = 0; way < 3; way++) {
        hide_in_thicket();
        world.players[0].champion = KIND_DRACIR;
        if (way == 0)
            attack(0);
        else if (way == 1)
            use(0, ABILITY_SPECIAL);
        else
            put_shot((Shot){.seat = 1, .position = MIDDLE, .range = 1, .damage = 1});
        run(1, NOTHING);
        assert_true(sight_of(1, 0)->is_seen);
        run(2 * SECOND, NOTHING);
        assert_false(sight_of(1, 0)->is_seen);
    }
}

static float skid_on(Ground ground) {
    start_open(KIND_KRAM);
    lay_strip(ground, -100, 2000);
    run(2 * SECOND, holding(ACTION_RIGHT));
    float from = hero->position.x;
    run(2 * SECOND, NOTHING);
    return hero->position.x - from;
}

TEST(a_champion_skids_on_ice) {
    assert_true(skid_on(GROUND_SNOW) < BODY_RADIUS);
    assert_true(skid_on(GROUND_ICE) > 2 * BODY_RADIUS);
}

TEST(water_and_cliffs_cannot_be_walked_but_a_walker_slides_along_them) {
    for (Ground ground = GROUND_WATER; ground <= GROUND_CLIFF; ground++) {
        start_open(KIND_KRAM);
        lay_strip(ground, 96, 112);
        run(2 * SECOND, steering(vec2(1, 1)));
        assert_near(hero->position.x, east(96 - BODY_RADIUS).x, CELL);
        assert_true(hero->position.y > MIDDLE.y + tuning.champion.speed);
    }
}

TEST(lava_burns_four_times_a_second) {
    start_open(KIND_KRAM);
    lay_strip(GROUND_LAVA, -40, 40);
    foe->position = east(60);
    run(SECOND, holding(ACTION_SHIELD));
    assert_true(harm_to(hero) > 0);
    assert_int_equal(harm_to(hero), 4 * tuning.hazards.lava_damage);
    assert_int_equal(harm_to(foe), 0);
}

TEST(a_vent_warns_and_then_burns_three_times_an_eruption) {
    start_open(KIND_KRAM);
    island.plan.spots[SPOT_VENT] = (Spots){1, {east(VENT_RADIUS - 1)}};
    foe->position = east(2 * VENT_RADIUS);
    for (int eruption = 0; eruption < 2; eruption++) {
        hero->health = STURDY;
        run(VENT_WARNING, NOTHING);
        assert_int_equal(harm_to(hero), 0);
        run(ticks_from_seconds(tuning.hazards.vent_period) - VENT_WARNING, NOTHING);
        assert_int_equal(harm_to(hero), 3 * tuning.hazards.vent_damage);
    }
    assert_int_equal(count_events(EVENT_HIT), 6);
}

RUN_TESTS(CASE(the_storm_closes_gradually_on_the_circle_that_it_has_shown_around_every_eye),
          CASE(the_storm_hurts_through_a_shield_until_one_leaves_and_more_as_it_closes),
          CASE(the_storm_ends_every_round_even_if_nobody_acts_or_all_keep_to_its_eye),
          CASE(an_observation_tells_neither_the_storms_eye_nor_the_dice),
          CASE(a_thicket_hides_from_all_but_those_who_come_near),
          CASE(a_throw_a_special_throw_or_a_wound_gives_a_hider_away_for_a_moment),
          CASE(a_champion_skids_on_ice),
          CASE(water_and_cliffs_cannot_be_walked_but_a_walker_slides_along_them),
          CASE(lava_burns_four_times_a_second),
          CASE(a_vent_warns_and_then_burns_three_times_an_eruption))
