#include "support/dungeon.h"

#include "support/test.h"

enum {
    RAT = KIND_MONSTER + MONSTER_RAT,
    SKELETON = KIND_MONSTER + MONSTER_SKELETON,
};

static const char *const MONSTERS[] = {MONSTER_NAMES};

// Two rooms with a door between them, and the hero in the southern one.
#define TWO_ROOMS "room -3,-8 3,3\nsolid -3,-1.4 3,-1\ndoor -1,-1.4 1,-1\nstart 0,0\n"

static void swing(void) {
    world_press(ACTION_FIRE);
    world_wait(world_tuning()->sword.windup);
}

static bool sword_hits(float distance, float degrees) {
    Vec2 at = vec2_scale(vec2_from_angle((degrees - EAST) * DEGREE), distance);
    world_on(HALL "rat %f,%f", (double)at.x, (double)at.y);
    world_make_dummies();
    swing();
    return world_harm_to(0) > 0;
}

TEST(a_blow_falls_once_and_only_after_its_wind_up) {
    world_on(HALL "rat 0,-1.5");
    world_make_dummies();
    world_run(1, holding(ACTION_FIRE));
    assert_int_equal(world_run_until(EVENT_HIT, RAT, NOTHING),
                     ticks_from_seconds(world_tuning()->sword.windup));
    world_wait(2);
    assert_int_equal(world_harm_to(0), world_item("short_sword")->stats[STAT_DAMAGE]);
}

TEST(a_sword_hits_only_within_its_reach_and_its_arc) {
    world_on(HALL);
    float reach = world_tuning()->sword.reach + BUILDS[MONSTER_RAT].radius;
    float side = world_tuning()->sword.arc / 2;
    assert_true(sword_hits(reach - 0.05f, 0));
    assert_false(sword_hits(reach + 0.05f, 0));
    assert_true(sword_hits(1.5f, side - 2) && sword_hits(1.5f, 2 - side));
    assert_false(sword_hits(1.5f, side + 2) || sword_hits(1.5f, -2 - side));
}

TEST(nothing_is_hurt_through_a_shut_door) {
    world_on(TWO_ROOMS "rat 0,-1.9");
    world_make_dummies();
    swing();
    world_press(ACTION_CAST);
    world_wait(2);
    assert_int_equal(world_count(EVENT_BLOCK, KIND_WALL), 2);
    assert_int_equal(world_harm_to(0), 0);
}

TEST(a_press_during_a_swing_is_kept_for_its_end) {
    world_on(HALL "rat 0,-1.5");
    world_make_dummies();
    world_press(ACTION_FIRE);
    world_press(ACTION_FIRE);
    world_wait(3);
    assert_int_equal(world_count(EVENT_HIT, RAT), 2);
}

TEST(a_blow_throws_a_monster_back_but_not_through_a_wall) {
    world_on(HALL "rat 0,-1.5");
    float knockback = world_tuning()->monsters[MONSTER_RAT].knockback;
    world_make_dummies();
    world_tuning()->monsters[MONSTER_RAT].knockback = knockback;
    swing();
    world_wait(0.5f);
    assert_near(world_monster(0)->body.position.y, -1.5f - knockback, 0.1);

    world_on("room -3,-2 3,3\nroom -3,-9 3,-2.1\nstart 0,0\nrat 0,-1.5");
    world_make_dummies();
    world_tuning()->monsters[MONSTER_RAT].knockback = 4;
    swing();
    world_wait(0.3f);
    assert_near(world_monster(0)->body.position.y, -2 + BUILDS[MONSTER_RAT].radius, 0.03);
}

// Returns as a skeleton to the north begins its strike. The hero faces this way.
static void face_skeleton(float facing, Command command) {
    world_on(HALL "skeleton 0,-2 facing=180");
    world_monster(0)->health = world_monster(0)->full_health = STURDY;
    world_put(0, vec2(0, 0), facing);
    world_run_until(EVENT_SHOT, SKELETON, command);
}

TEST(a_monsters_blow_is_lessened_by_armour_and_throws_the_hero_back) {
    face_skeleton(NORTH, NOTHING);
    world_hero(0)->worn[SLOT_ARMOUR] = one_item(world_item("mail")->tag);
    int armour = world_item("mail")->stats[STAT_ARMOUR] + world_item("buckler")->stats[STAT_ARMOUR];
    world_run(STRIKE_TICKS, NOTHING);
    assert_near(world_prowess().health - world_hero(0)->health,
                world_tuning()->monsters[MONSTER_SKELETON].damage * (100 - armour) / 100.0, 0.99);
    assert_true(world_hero(0)->body.position.y > 0.5f);
}

static bool shield_stops_blow(float facing) {
    face_skeleton(facing, holding(ACTION_BLOCK));
    world_run(BLOW_TICK, holding(ACTION_BLOCK));
    assert_int_equal(world_count(EVENT_BLOCK, KIND_HERO) + world_count(EVENT_HIT, KIND_HERO), 1);
    assert_int_equal(world_monster(0)->mood, MOOD_STRIKING);
    return world_hero(0)->health == world_prowess().health;
}

TEST(a_shield_stops_blows_only_within_its_arc) {
    assert_true(shield_stops_blow(NORTH));
    float side = world_tuning()->block.arc / 2;
    assert_true(shield_stops_blow(side - 3) && shield_stops_blow(3 - side));
    assert_false(shield_stops_blow(side + 3) || shield_stops_blow(-3 - side));
}

static int riposte(float seconds_after_parry) {
    face_skeleton(NORTH, NOTHING);
    world_run_until(EVENT_BLOCK, KIND_HERO, holding(ACTION_BLOCK));
    assert_int_equal(world_monster(0)->mood, MOOD_STAGGERED);
    assert_int_equal(world_hero(0)->health, world_prowess().health);
    world_wait(seconds_after_parry - world_tuning()->sword.windup);
    swing();
    return world_harm_to(0);
}

TEST(a_late_shield_staggers_the_attacker_who_takes_double_all_that_while) {
    world_on(HALL);
    float stagger = world_tuning()->block.stagger;
    assert_int_equal(riposte(stagger / 2), 2 * world_prowess().sword);
    assert_int_equal(riposte(stagger - 0.1f), 2 * world_prowess().sword);
    assert_int_equal(riposte(stagger + 0.1f), world_prowess().sword);
}

TEST(a_monster_that_only_flinches_takes_no_double) {
    world_on(HALL "rat 0,-1.5");
    world_make_dummies();
    world_tuning()->sword.windup = world_tuning()->sword.recovery = 0.05f;
    world_run(TICKS_PER_SECOND, holding(ACTION_FIRE));
    assert_true(world_count(EVENT_HIT, RAT) > 5);
    assert_int_equal(world_harm_to(0), world_count(EVENT_HIT, RAT) * world_prowess().sword);
}

static int arrow_after(float share_of_draw) {
    world_on(HALL "rat 0,-12");
    world_make_dummies();
    world_press(ACTION_SWAP);
    world_run(1 + ticks_from_seconds(world_tuning()->bow.draw * share_of_draw),
              holding(ACTION_FIRE));
    assert_int_equal(world_count(EVENT_SHOT, ANY_KIND), 0);
    assert_near(world_run_until(EVENT_HIT, RAT, NOTHING),
                12 / world_tuning()->bow.speed * TICKS_PER_SECOND, 3);
    return world_harm_to(0);
}

TEST(an_arrow_flies_when_let_go_and_is_stronger_up_to_a_full_draw) {
    assert_in_range(arrow_after(0), 1, arrow_after(0.5f) - 1);
    assert_true(arrow_after(0.5f) < arrow_after(1));
    assert_int_equal(arrow_after(1), world_item("short_bow")->stats[STAT_DAMAGE]);
    assert_int_equal(arrow_after(3), world_item("short_bow")->stats[STAT_DAMAGE]);
}

TEST(a_spell_costs_mana_and_is_refused_without_it) {
    world_on(HALL);
    world_tuning()->hero.mana_regain = 0;
    world_hero(0)->mana = 2 * (float)world_tuning()->ember.cost - 1;
    for (int i = 0; i < 2; i++) {
        assert_false(world_told("tell.no_mana"));
        world_press(ACTION_CAST);
        world_run(TICKS_PER_SECOND, holding(ACTION_BLOCK));
        assert_near(world_hero(0)->mana, world_tuning()->ember.cost - 1, 0);
        assert_int_equal(world_count(EVENT_SHOT, ANY_KIND), 1);
        world_run(1, NOTHING);
    }
    assert_true(world_told("tell.no_mana"));
}

TEST(an_ember_does_half_to_others_within_its_splash) {
    world_on(HALL);
    double splash = (double)world_tuning()->ember.splash;
    world_on(HALL "rat 0,-8\nrat %f,-8\nrat %f,-8", splash * 0.7, -splash - 0.2);
    world_make_dummies();
    world_press(ACTION_CAST);
    world_wait(2);
    assert_int_equal(world_harm_to(0), world_tuning()->ember.damage);
    assert_near(world_harm_to(1), world_tuning()->ember.damage / 2.0, 0.5);
    assert_int_equal(world_harm_to(2), 0);
}

static bool is_noticed(void) {
    world_wait(0.5f);
    return world_count(EVENT_NOTICE, ANY_KIND) > 0;
}

TEST(a_monster_sees_only_what_is_near_ahead_and_in_the_open) {
    world_on(HALL);
    double sight = (double)world_tuning()->monsters[MONSTER_RAT].sight;
    world_on(HALL "rat 0,%f facing=180", 0.5 - sight);
    assert_true(is_noticed());
    world_on(HALL "rat 0,%f facing=180", -0.5 - sight);
    assert_false(is_noticed());
    world_on(HALL "rat 0,-5 facing=0");
    assert_false(is_noticed());
    world_on(HALL "solid -1,-3 1,-2\nrat 0,-5 facing=180");
    assert_false(is_noticed());
}

TEST(a_monster_hears_a_swing_but_not_through_a_shut_door) {
    world_on(TWO_ROOMS "rat 2.4,-4.5 facing=0");
    swing();
    assert_false(is_noticed());
    world_press(ACTION_USE);
    world_wait(2);
    assert_false(is_noticed());
    swing();
    assert_true(is_noticed());
}

TEST(every_monster_finds_its_way_round_walls) {
    for (MonsterKind kind = 0; kind < MONSTER_KIND_COUNT; kind++) {
        world_on(HALL "solid -4,-3 4,-2\nsolid -4,-7 -3,-2\nsolid 3,-7 4,-2\n%s 0,-5 facing=0",
                 MONSTERS[kind]);
        world_put(0, vec2(0, -7), NORTH);
        world_run_until(EVENT_NOTICE, ANY_KIND, NOTHING);
        world_put(0, vec2(0, 0), NORTH);
        world_toughen();
        world_run_until(EVENT_HIT, KIND_HERO, NOTHING);
        Vec3 middle = monster_middle(world_monster(0));
        assert_true(world_nature(kind)->gait == GAIT_KEEP_AWAY
                        ? terrain_sees(world_locale().terrain, middle, eye_of(world_hero(0)))
                        : world_count(EVENT_SHOT, KIND_MONSTER + (int)kind) > 0 &&
                              (middle.at.y > -2 || fabsf(middle.at.x) > 4));
    }
}

TEST(every_blow_is_announced_a_whole_wind_up_before_it_lands) {
    int blows[MONSTER_KIND_COUNT] = {0};
    for (int seed = 1; seed <= sweep(6, 100); seed++) {
        world_on("room -5,-5 5,5\nstart 0,0\nrat 3,3\nbat -3,3\nskeleton 0,-3 facing=180");
        Rng rng = rng_seeded((uint64_t)seed, RNG_BOT);
        int warned[MONSTER_KIND_COUNT] = {0};
        Command command = {0};
        for (int tick = 1; tick < 30 * TICKS_PER_SECOND; tick++) {
            command = tick % 20 ? command : holding(rng_int(&rng, ACTION_LEFT, ACTION_USE));
            world_hero(0)->health = world_prowess().health;
            world_forget();
            world_run(1, command);
            for (int i = 0; i < world_events()->count; i++) {
                const Event *event = &world_events()->items[i];
                int kind = event->by - KIND_MONSTER;
                if (event->type == EVENT_WARN && kind >= 0)
                    warned[kind] = tick;
                if (event->type != EVENT_HIT || event->kind != KIND_HERO)
                    continue;
                int windup = ticks_from_seconds(world_tuning()->monsters[kind].windup);
                assert_in_range(tick - warned[kind], windup, windup + STRIKE_TICKS);
                blows[kind]++;
            }
        }
    }
    assert_true(blows[MONSTER_RAT] > 0 && blows[MONSTER_BAT] > 0 && blows[MONSTER_SKELETON] > 0);
}

TEST(a_hero_who_heeds_the_warning_can_step_out_of_reach) {
    for (MonsterKind kind = 0; kind < MONSTER_KIND_COUNT; kind++) {
        if (world_nature(kind)->attack != MOVE_BLOW)
            continue;
        world_on(HALL "%s 0,-5 facing=180", MONSTERS[kind]);
        world_monster(0)->recharge = 60 * TICKS_PER_SECOND;
        world_run_until(EVENT_WARN, KIND_MONSTER + (int)kind, NOTHING);
        world_wait(0.2f);
        world_run_until(EVENT_SHOT, KIND_MONSTER + (int)kind, holding(ACTION_DOWN));
        world_run(STRIKE_TICKS, holding(ACTION_DOWN));
        assert_int_equal(world_count(EVENT_HIT, KIND_HERO), 0);
    }
}

TEST(a_hero_who_has_just_arrived_takes_no_harm) {
    world_on(HALL "skeleton 0,-2 facing=180");
    world_put(0, vec2(19, 19), NORTH);
    world_choose(1, ACTION_JOIN, 1);
    world_run_until(EVENT_SHOT, SKELETON, NOTHING);
    world_run(STRIKE_TICKS, NOTHING);
    assert_int_equal(world_count(EVENT_HIT, KIND_HERO), 0);
    world_run_until(EVENT_HIT, KIND_HERO, NOTHING);
}

TEST(nobody_arrives_on_a_monster_that_another_hero_has_led_there) {
    world_on(HALL "skeleton 0,-8 facing=180");
    world_put(0, vec2(0, 2), NORTH);
    world_run_until(EVENT_NOTICE, SKELETON, NOTHING);
    world_monster(0)->body.position = vec2(0, 0);
    world_choose(1, ACTION_JOIN, 1);
    assert_true(vec2_distance(world_hero(1)->body.position, world_monster(0)->body.position) >=
                BODY_RADIUS + BUILDS[MONSTER_SKELETON].radius);
}

TEST(nothing_befalls_a_hero_whose_pack_is_open) {
    face_skeleton(NORTH, NOTHING);
    world_run(10 * TICKS_PER_SECOND, holding(ACTION_BROWSE));
    assert_int_equal(world_count(EVENT_HIT, KIND_HERO), 0);
    assert_int_equal(world_run_until(EVENT_HIT, KIND_HERO, NOTHING), BLOW_TICK);
}

// The hero pulls the lever of the exit this many ticks after a fatal blow is due.
static Outcome leave_late(int ticks) {
    world_on("room -1,-9 9,9\nstart 0,0 facing=270\nlever -0.9,0 exit=end\n"
             "skeleton 0,-2 facing=180");
    world_hero(0)->health = 1;
    world_run_until(EVENT_SHOT, SKELETON, NOTHING);
    world_run(BLOW_TICK - 1 + ticks, NOTHING);
    world_press(ACTION_USE);
    world_wait(10);
    assert_int_equal(world_progress()->deaths, world_outcome() == OUTCOME_LOST);
    return world_outcome();
}

TEST(an_exit_on_the_tick_of_a_fatal_blow_wins_and_one_tick_later_loses) {
    assert_int_equal(leave_late(0), OUTCOME_WON);
    assert_int_equal(leave_late(1), OUTCOME_LOST);
}

TEST(a_win_stands_though_another_heros_death_ends_on_the_same_tick) {
    world_on(HALL "room 5,5 7,7 exit=end");
    world_choose(1, ACTION_JOIN, 1);
    world_hero(1)->act = ACT_DEAD;
    world_run(act_timing(world_hero(0), ACT_DEAD, world_tuning()).length - 1, NOTHING);
    world_put(0, vec2(6, 6), NORTH);
    world_run(1, NOTHING);
    assert_int_equal(world_outcome(), OUTCOME_WON);
}

RUN_TESTS(CASE(a_blow_falls_once_and_only_after_its_wind_up),
          CASE(a_sword_hits_only_within_its_reach_and_its_arc),
          CASE(nothing_is_hurt_through_a_shut_door),
          CASE(a_press_during_a_swing_is_kept_for_its_end),
          CASE(a_blow_throws_a_monster_back_but_not_through_a_wall),
          CASE(a_monsters_blow_is_lessened_by_armour_and_throws_the_hero_back),
          CASE(a_shield_stops_blows_only_within_its_arc),
          CASE(a_late_shield_staggers_the_attacker_who_takes_double_all_that_while),
          CASE(a_monster_that_only_flinches_takes_no_double),
          CASE(an_arrow_flies_when_let_go_and_is_stronger_up_to_a_full_draw),
          CASE(a_spell_costs_mana_and_is_refused_without_it),
          CASE(an_ember_does_half_to_others_within_its_splash),
          CASE(a_monster_sees_only_what_is_near_ahead_and_in_the_open),
          CASE(a_monster_hears_a_swing_but_not_through_a_shut_door),
          CASE(every_monster_finds_its_way_round_walls),
          CASE(every_blow_is_announced_a_whole_wind_up_before_it_lands),
          CASE(a_hero_who_heeds_the_warning_can_step_out_of_reach),
          CASE(a_hero_who_has_just_arrived_takes_no_harm),
          CASE(nobody_arrives_on_a_monster_that_another_hero_has_led_there),
          CASE(nothing_befalls_a_hero_whose_pack_is_open),
          CASE(an_exit_on_the_tick_of_a_fatal_blow_wins_and_one_tick_later_loses),
          CASE(a_win_stands_though_another_heros_death_ends_on_the_same_tick))
