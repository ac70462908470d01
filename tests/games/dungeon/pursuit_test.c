// What monsters do about a hero whom they cannot get at.

#include "base/assets.h"
#include "support/dungeon.h"

#include "support/test.h"

// The hero's ledge is the south of the hall.
#define LEDGE "room -20,-20 20,20 ceiling=9\nroom -20,0 20,20 floor=2.5 ceiling=9\nstart 0,2\n"

static const char *const MONSTERS[] = {MONSTER_NAMES};

static Monster *lure(MonsterKind kind, Vec2 stand, const char *more) {
    world_on(LEDGE "%s 0,-12 facing=180\n%s", MONSTERS[kind], more);
    world_toughen();
    world_hero(0)->body.position = stand;
    world_run_until(EVENT_NOTICE, ANY_KIND, NOTHING);
    return world_monster(0);
}

// The hero holds the spot, and the monster is hit twice a second.
static void shoot_for(float seconds, Monster *monster) {
    Body stand = world_hero(0)->body;
    for (int tick = 0; tick < ticks_from_seconds(seconds); tick++) {
        Floor *floor = world_floor();
        if (tick % 30 == 0)
            floor->shots[floor->shot_count++] = (Shot){.id = 1,
                                                       MISSILE_EMBER,
                                                       monster_middle(monster),
                                                       .damage = 10,

                                                       .ticks_left = 1};
        world_hero(0)->body = stand;
        world_hero(0)->health = STURDY;
        world_run(1, NOTHING);
    }
}

TEST(a_boss_with_no_way_to_the_hero_goes_home_and_recovers_however_often_it_is_hit) {
    static const Vec2 STANDS[] = {{0, 0.5f}, {0, -0.2f}};
    for (MonsterKind kind = MONSTER_RAT_KING; kind <= MONSTER_LICH; kind++) {
        for (int i = 0; i < COUNT_OF(STANDS); i++) {
            Monster *boss = lure(kind, STANDS[i], "");
            assert_near(world_hero(0)->body.z, 2.5, 0);
            boss->phase = 1;
            boss->health = boss->full_health * 2 / 5;
            int phases = world_phases(kind);
            for (int turn = 0; world_count(EVENT_HEAL, KIND_MONSTER + (int)kind) == 0; turn++) {
                assert_true(turn < 40);
                shoot_for(0.5f, boss);
            }
            assert_true(vec2_distance(boss->body.position, boss->home) < 2);
            assert_near(boss->health, boss->full_health * (phases - 1) / (double)phases, 25);
            assert_int_equal(boss->phase, 1);
        }
    }
}

TEST(a_boss_that_has_a_way_round_or_another_hero_to_turn_on_does_not_recover) {
    Monster *boss =
        lure(MONSTER_WARDEN, vec2(0, 0.5f), "stairs 12,-6 12,0.2 width=3 to=2.5 steps=6 height=5");
    shoot_for(20, boss);
    assert_int_equal(world_count(EVENT_HEAL, ANY_KIND), 0);
    assert_near(boss->body.z, 2.5, 0.01);

    boss = lure(MONSTER_WARDEN, vec2(0, 0.5f), "");
    world_choose(1, ACTION_JOIN, 1);
    world_put(1, vec2(8, -8), NORTH);
    world_hero(1)->health = STURDY;
    shoot_for(12, boss);
    assert_int_equal(world_count(EVENT_HEAL, ANY_KIND), 0);
}

static bool is_in_the_open(const Monster *monster) {
    return terrain_sees(world_locale().terrain, monster_middle(monster), eye_of(world_hero(0)));
}

TEST(one_that_cannot_shoot_takes_cover_from_a_ledge_and_comes_out_when_there_is_a_way) {
    Monster *skeleton = lure(MONSTER_SKELETON, vec2(0, -0.2f), "solid 2,-4 2.5,-0.5");
    skeleton->health = skeleton->full_health = STURDY;
    world_wait(12);
    assert_false(is_in_the_open(skeleton));
    world_put(0, vec2(-3, -6), NORTH);
    world_run_until(EVENT_HIT, KIND_HERO, NOTHING);

    Monster *archer = lure(MONSTER_ARCHER, vec2(0, -0.2f), "solid 2,-14 2.5,-0.5");
    world_wait(12);
    assert_true(is_in_the_open(archer) && world_count(EVENT_HIT, KIND_HERO) > 0);
}

TEST(the_lich_is_met_only_inside_his_arena_with_its_gate_shut) {
    world_on_file((MapFile){"sanctum.map", "", asset("dungeon", "sanctum.map")});
    world_toughen();
    world_put(0, vec2(0, 14.5f), NORTH);
    world_press(ACTION_USE);
    world_wait(4);
    assert_null(world_living(MONSTER_LICH));
    world_run_until(EVENT_SPAWN, KIND_MONSTER + MONSTER_LICH, holding(ACTION_UP));
    world_run(3 * TICKS_PER_SECOND, holding(ACTION_DOWN));
    assert_true(world_hero(0)->body.position.y < 11.1f);
}

static Monster *begin_boss_fight(const char *map, MonsterKind kind, Vec2 trigger) {
    world_on_file((MapFile){map, "", asset("dungeon", map)});
    world_make_dummies();
    world_put(0, trigger, NORTH);
    world_wait(3);
    return world_living(kind);
}

// Or it would recover in the middle of a fair fight.
TEST(each_boss_has_a_way_to_every_place_in_its_arena) {
    static const struct {
        const char *map;
        MonsterKind kind;
        Vec2 trigger, centre;
        float radius;
    } ARENAS[] = {{"sump.map", MONSTER_RAT_KING, {20.2f, 20.2f}, {28.8f, 28.8f}, 10.6f},
                  {"barrow.map", MONSTER_WARDEN, {26, -20}, {29.5f, -18}, 11.4f},
                  {"sanctum.map", MONSTER_LICH, {0, 6}, {0, 0}, 11}};
    Rng rng = rng_seeded(1, RNG_BOT);
    for (int i = 0; i < COUNT_OF(ARENAS); i++) {
        Monster *boss = begin_boss_fight(ARENAS[i].map, ARENAS[i].kind, ARENAS[i].trigger);
        world_put(0, ARENAS[i].centre, NORTH);
        Body middle = world_hero(0)->body;
        for (int tries = 0; tries < sweep(1000, 8000);) {
            Body stand = world_random_body(&rng, BODY_RADIUS);
            if (vec2_distance(stand.position, ARENAS[i].centre) > ARENAS[i].radius)
                continue;
            tries++;
            world_hero(0)->body = stand;
            world_hero(0)->health = world_prowess().health;
            boss->body = middle;
            boss->mood = MOOD_CHASING;
            boss->pause = TICKS_PER_SECOND;
            boss->thwarted = 1;
            world_forget();
            world_run(TICKS_PER_SECOND / 4, NOTHING);
            if (boss->thwarted > 0)
                print_error("%s: %g,%g\n", ARENAS[i].map, (double)stand.position.x,
                            (double)stand.position.y);
            assert_int_equal(boss->thwarted, 0);
        }
    }
}

RUN_TESTS(CASE(a_boss_with_no_way_to_the_hero_goes_home_and_recovers_however_often_it_is_hit),
          CASE(a_boss_that_has_a_way_round_or_another_hero_to_turn_on_does_not_recover),
          CASE(one_that_cannot_shoot_takes_cover_from_a_ledge_and_comes_out_when_there_is_a_way),
          CASE(the_lich_is_met_only_inside_his_arena_with_its_gate_shut),
          CASE(each_boss_has_a_way_to_every_place_in_its_arena))
