#include "support/dungeon.h"

#include "games/dungeon/rules/ways.h"

#include "support/test.h"

enum { SKELETON = KIND_MONSTER + MONSTER_SKELETON, REJOINING_SECONDS = 5 };

static const float NEAR = 5;

static void hire_all(void) {
    for (Role role = 0; role < ROLE_COUNT; role++)
        world_hire(role);
}

static float distance_of(Role role) {
    return vec2_distance(world_hero(0)->followers[role].body.position,
                         world_hero(0)->body.position);
}

static void assert_all_near(void) {
    const Hero *hero = world_hero(0);
    Terrain terrain = world_locale().terrain;
    for (Role role = 0; role < ROLE_COUNT; role++) {
        const Body *body = &hero->followers[role].body;
        if (distance_of(role) < NEAR &&
            terrain_sees(terrain, vec3(body->position, body->z + EYE_HEIGHT), eye_of(hero)) &&
            (distance_of(role) < BODY_RADIUS || ways_is_clear(terrain, body, hero->body.position)))
            continue;
        print_error("at %g,%g, and the hero at %g,%g\n", (double)body->position.x,
                    (double)body->position.y, (double)hero->body.position.x,
                    (double)hero->body.position.y);
        assert_string_equal(DUNGEON_KIND_NAMES[KIND_FOLLOWER + role], "near");
    }
}

TEST(the_sellsword_kills_what_has_noticed_the_hero_and_lets_the_rest_lie) {
    world_on(HALL "archer 0,-11 facing=180\nskeleton 6,4 facing=90");
    world_toughen();
    world_hire(ROLE_SELLSWORD)->health = STURDY;
    world_run_until(EVENT_KILL, KIND_MONSTER + MONSTER_ARCHER, NOTHING);
    world_wait(REJOINING_SECONDS);
    assert_int_equal(world_harm_to(1), 0);
    assert_true(distance_of(ROLE_SELLSWORD) < NEAR);
}

static int harm_from_three_skeletons(bool is_guarded) {
    world_on(HALL "skeleton 0,-7 facing=180\nskeleton 2,-7 facing=180\nskeleton -2,-7 facing=180");
    world_toughen();
    world_tuning()->followers[ROLE_GUARD].health = STURDY;
    world_tuning()->followers[ROLE_GUARD].damage = 0;
    if (is_guarded)
        world_hire(ROLE_GUARD);
    world_wait(15);
    assert_int_equal(world_count(EVENT_HIT, KIND_FOLLOWER + ROLE_GUARD) > 0, is_guarded);
    return world_total(EVENT_HIT, KIND_HERO);
}

TEST(the_guard_draws_monsters_off_the_hero_and_stays_close) {
    int alone = harm_from_three_skeletons(false);
    assert_true(harm_from_three_skeletons(true) < alone / 3);

    world_on(HALL "archer 0,-8 facing=180");
    world_tuning()->monsters[MONSTER_ARCHER].speed = 0;
    world_toughen();
    world_hire(ROLE_GUARD);
    world_wait(5);
    assert_true(distance_of(ROLE_GUARD) < NEAR && world_harm_to(0) == 0);
}

TEST(the_healer_heals_and_cures_the_hero_with_a_pause_between_spells) {
    world_on(HALL);
    world_hire(ROLE_HEALER);
    world_wait(2);
    assert_int_equal(world_events()->count, 0);
    Hero *hero = world_hero(0);
    const FollowerTuning *healer = &world_tuning()->followers[ROLE_HEALER];
    hero->health = 1;
    hero->poison = 60 * TICKS_PER_SECOND;
    world_run_until(EVENT_HEAL, KIND_HERO, NOTHING);
    assert_true(hero->health == 1 + healer->damage && hero->poison == 0);
    assert_true(world_run_until(EVENT_HEAL, KIND_HERO, NOTHING) >=
                ticks_from_seconds(healer->pause));
}

TEST(in_a_fight_the_healer_wards_the_hero_and_heals_the_others) {
    world_on(HALL "skeleton 0,-6");
    world_make_dummies();
    world_monster(0)->mood = MOOD_CHASING;
    world_hire(ROLE_HEALER);
    world_run_until(EVENT_USE, KIND_WARD, NOTHING);
    assert_true(world_hero(0)->ward > 0);
    assert_int_equal(world_harm_to(0), 0);
    world_hire(ROLE_SELLSWORD)->health = 1;
    world_run_until(EVENT_HEAL, KIND_FOLLOWER + ROLE_SELLSWORD, NOTHING);
}

static Vec2 go_down_a_passage(bool has_company) {
    world_on("room -0.6,-20 0.6,3\nstart 0,0\nskeleton 0,-19");
    world_make_dummies();
    for (Role role = 0; role < ROLE_COUNT && has_company; role++)
        world_hire(role)->body.position.y = -2 - (float)role;
    world_press(ACTION_ORDER);
    world_hero(0)->bow_out = true;
    world_press(ACTION_FIRE);
    world_run_until(EVENT_HIT, SKELETON, NOTHING);
    world_run(2 * TICKS_PER_SECOND, holding(ACTION_UP));
    world_press(ACTION_ORDER);
    world_run(TICKS_PER_SECOND / 2, holding(ACTION_DOWN));
    return world_hero(0)->body.position;
}

TEST(followers_stop_neither_the_hero_nor_an_arrow) {
    Vec2 alone = go_down_a_passage(false);
    assert_true(alone.y < -5);
    assert_near(vec2_distance(go_down_a_passage(true), alone), 0, 0);
}

TEST(followers_rejoin_within_five_seconds_after_a_door_a_gate_a_lift_or_a_ledge) {
    static const char *const OBSTACLES[] = {
        "solid -20,-2.4 20,-2\ndoor -1,-2.4 1,-2 wait=1",
        "solid -20,-2.4 20,-2\ngate -1,-2.4 1,-2 name=a\nroom -20,-20 20,-3 moves=a",
        "room -20,-20 20,-4 floor=3 ceiling=9\nlift -1,-4 1,-2 to=3 ceiling=9",
        "room -20,-20 20,-2 floor=-4",
    };
    for (int i = 0; i < 2 * COUNT_OF(OBSTACLES); i++) {
        bool are_left_behind = i % 2;
        world_on(HALL "%s", OBSTACLES[i / 2]);
        hire_all();
        if (are_left_behind)
            world_press(ACTION_ORDER);
        for (int tick = 0; world_hero(0)->body.position.y > -6; tick++) {
            assert_true(tick < 10 * TICKS_PER_SECOND);
            world_run(1, holding(tick % 10 ? ACTION_UP : ACTION_USE));
        }
        if (are_left_behind) {
            world_wait(5);
            world_press(ACTION_ORDER);
        }
        world_wait(REJOINING_SECONDS);
        assert_all_near();
        for (Role role = 0; role < ROLE_COUNT; role++)
            assert_near(world_hero(0)->followers[role].body.z, world_hero(0)->body.z, 0);
    }
}

TEST(followers_rejoin_a_hero_who_wanders_anywhere_in_the_cellars) {
    world_in_cellars(1);
    world_floor()->monster_count = world_floor()->fight_count = 0;
    world_toughen();
    hire_all();
    Rng rng = rng_seeded(1, RNG_BOT);
    int place = world_hero(0)->place;
    for (int round = 0; round < sweep(100, 5000); round++) {
        Body body = world_random_body(&rng, BODY_RADIUS);
        const Map *map = world_locale().terrain.map;
        const Sector *sector = &map->sectors[map_sector_at(map, body.position)];
        if (sector->effect.exit != EXIT_NONE || sector->mover != NO_MOVER)
            continue;
        world_hero(0)->body = body;
        world_hero(0)->safety = 60 * TICKS_PER_SECOND;
        world_wait(REJOINING_SECONDS);
        assert_int_equal(world_hero(0)->place, place);
        assert_all_near();
        world_forget();
    }
}

TEST(even_those_who_wait_arrive_with_the_hero_by_stairs_portal_and_after_a_death) {
    WORLD_ABOVE(FLOOR, FLOOR);
    world_visit(SPOT_CASTLE);
    hire_all();
    world_visit(SPOT_SITE);
    assert_all_near();
    world_press(ACTION_ORDER);
    world_leave_by(EXIT_DOWN);
    assert_false(world_hero(0)->goes_alone);
    world_leave_by(EXIT_UP);
    assert_all_near();
    world_put(0, vec2(15, -15), NORTH);
    world_read_homeward();
    world_visit(SPOT_TEMPLE);
    world_choose(0, ACTION_PRAY, 1 + PRAYER_PORTAL);
    assert_all_near();
    world_die();
    world_visit(SPOT_SITE);
    assert_all_near();
}

TEST(followers_wait_until_they_are_called) {
    world_on(HALL);
    world_press(ACTION_ORDER);
    assert_true(world_told("tell.no_followers"));
    hire_all();
    world_press(ACTION_ORDER);
    world_run(3 * TICKS_PER_SECOND, holding(ACTION_UP));
    world_wait(10);
    for (Role role = 0; role < ROLE_COUNT; role++)
        assert_near(vec2_length(world_hero(0)->followers[role].body.position), 0, 0.01);
    world_press(ACTION_ORDER);
    world_wait(REJOINING_SECONDS);
    assert_all_near();
}

TEST(one_who_falls_does_nothing_more_until_revived_at_the_tavern) {
    WORLD_ABOVE(FLOOR "golem 0,-4 facing=180");
    Hero *hero = world_hero(0);
    hero->level = 5;
    world_visit(SPOT_SITE);
    world_toughen();
    world_tuning()->monsters[MONSTER_GOLEM].damage = 1000;
    Follower *sellsword = world_hire(ROLE_SELLSWORD);
    world_run_until(EVENT_KILL, KIND_FOLLOWER + ROLE_SELLSWORD, NOTHING);
    world_make_dummies();
    world_leave_by(EXIT_TOWN);
    world_visit(SPOT_SITE);
    world_monster(0)->mood = MOOD_CHASING;
    world_wait(5);
    assert_true(!is_with(sellsword) && world_harm_to(0) == 0);

    world_leave_by(EXIT_TOWN);
    hero->gold = world_tuning()->followers[ROLE_SELLSWORD].price;
    assert_true(has_business_at(world_customer(), SPOT_TAVERN));
    world_visit(SPOT_TAVERN);
    world_choose(0, ACTION_HIRE, 1 + ROLE_SELLSWORD);
    world_visit(SPOT_SITE);
    world_monster(0)->mood = MOOD_CHASING;
    world_wait(5);
    assert_true(world_harm_to(0) > 0);
}

TEST(a_follower_recovers_in_peace) {
    world_on(HALL);
    Follower *guard = world_hire(ROLE_GUARD);
    int health = guard->health;
    guard->health = 1;
    world_wait(1);
    assert_in_range(guard->health, 2, health / 2);
    world_wait(60);
    assert_int_equal(guard->health, health);
}

RUN_TESTS(CASE(the_sellsword_kills_what_has_noticed_the_hero_and_lets_the_rest_lie),
          CASE(the_guard_draws_monsters_off_the_hero_and_stays_close),
          CASE(the_healer_heals_and_cures_the_hero_with_a_pause_between_spells),
          CASE(in_a_fight_the_healer_wards_the_hero_and_heals_the_others),
          CASE(followers_stop_neither_the_hero_nor_an_arrow),
          CASE(followers_rejoin_within_five_seconds_after_a_door_a_gate_a_lift_or_a_ledge),
          CASE(followers_rejoin_a_hero_who_wanders_anywhere_in_the_cellars),
          CASE(even_those_who_wait_arrive_with_the_hero_by_stairs_portal_and_after_a_death),
          CASE(followers_wait_until_they_are_called),
          CASE(one_who_falls_does_nothing_more_until_revived_at_the_tavern),
          CASE(a_follower_recovers_in_peace))
