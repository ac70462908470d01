// What becomes of presses while the hero's hands are busy, and what the shield can cut short.

#include "support/dungeon.h"

#include "support/test.h"

enum { TRIAL = 10 * TICKS_PER_SECOND };

// Of the action, which is pressed at the start of a swing and followed by the other.
static bool is_carried_out(int action, int other) {
    world_on(HALL);
    Hero *hero = world_hero(0);
    hero->health = 1;
    hero->skills[SKILL_FROST].rank = 1;
    world_press(ACTION_FIRE);
    world_press(action);
    world_press(other);
    world_wait(3);
    return action == ACTION_POTION  ? hero->health > 1
           : action == ACTION_SWAP  ? hero->bow_out
           : action == ACTION_SPELL ? hero->spell == SPELL_FROST
                                    : world_count(EVENT_SHOT, (int)spell_kind(hero->spell)) == 1;
}

TEST(a_potion_a_spell_or_a_swap_is_kept_through_a_swing_whatever_is_pressed_next) {
    static const int KEPT[] = {ACTION_POTION, ACTION_SWAP, ACTION_CAST, ACTION_SPELL};
    for (int i = 0; i < COUNT_OF(KEPT); i++) {
        assert_true(is_carried_out(KEPT[i], ACTION_FIRE));
        assert_true(is_carried_out(KEPT[i], ACTION_BLOCK));
        for (int k = 0; k < COUNT_OF(KEPT); k++)
            assert_true(k == i || is_carried_out(KEPT[i], KEPT[k]));
    }
}

TEST(a_potion_comes_before_the_next_swing_and_only_one_is_drunk) {
    world_on(HALL);
    world_hero(0)->health = 1;
    for (int i = 0; i < 3; i++) {
        world_press(ACTION_FIRE);
        world_press(ACTION_POTION);
    }
    world_run_until(EVENT_USE, KIND_POTION, NOTHING);
    assert_int_equal(world_count(EVENT_SHOT, KIND_SWORD), 1);
    world_wait(3);
    assert_int_equal(world_count(EVENT_SHOT, KIND_SWORD), 2);
    assert_int_equal(world_count(EVENT_USE, KIND_POTION), 1);
}

TEST(the_shield_or_a_swap_calls_off_an_attack_that_was_waiting) {
    static const int ACTIONS[] = {ACTION_BLOCK, ACTION_SWAP};
    for (int i = 0; i < COUNT_OF(ACTIONS); i++) {
        world_on(HALL);
        world_press(ACTION_FIRE);
        world_press(ACTION_FIRE);
        world_press(ACTIONS[i]);
        world_wait(3);
        assert_int_equal(world_count(EVENT_WARN, ANY_KIND), 1);
    }
}

// The action is pressed as fast as it can be. The shield may be tapped after each such event.
static int count_in_a_trial(int action, bool has_bow, EventType type, int kind, bool taps) {
    world_on(HALL);
    Hero *hero = world_hero(0);
    hero->bow_out = has_bow;
    for (int tick = 0, tapped = 0; tick < TRIAL; tick++) {
        hero->health = 1;
        hero->mana = (float)world_prowess().mana;
        hero->belt[0].count = TALLEST_STACK;
        bool blocks = taps && world_count(type, kind) > tapped;
        tapped = world_count(type, kind);
        world_run(1, blocks ? holding(ACTION_BLOCK) : tick % 2 ? NOTHING : holding(action));
        assert_true(!blocks || hero->act == ACT_BLOCK);
    }
    return world_count(type, kind);
}

TEST(the_shield_rises_at_once_but_makes_no_swing_shot_spell_or_drink_come_sooner) {
    static const struct {
        int action;
        bool has_bow;
        EventType type;
        int kind;
    } ACTS[] = {{ACTION_FIRE, false, EVENT_SHOT, KIND_SWORD},
                {ACTION_FIRE, true, EVENT_SHOT, KIND_ARROW},
                {ACTION_CAST, false, EVENT_SHOT, KIND_EMBER},
                {ACTION_POTION, false, EVENT_USE, KIND_POTION}};
    for (int i = 0; i < COUNT_OF(ACTS); i++) {
        int counts[2];
        for (int taps = 0; taps < 2; taps++)
            counts[taps] =
                count_in_a_trial(ACTS[i].action, ACTS[i].has_bow, ACTS[i].type, ACTS[i].kind, taps);
        assert_true(counts[false] > 10);
        assert_in_range(counts[true], counts[false] - 1, counts[false]);
    }
}

static void face_skeleton(void) {
    world_on(HALL "skeleton 0,-2 facing=180");
    world_toughen();
    world_tuning()->monsters[MONSTER_SKELETON].knockback = 0;
}

TEST(a_shield_that_is_raised_over_and_over_blocks_but_does_not_parry) {
    for (int period = 4; period <= 32; period *= 2) {
        face_skeleton();
        for (int tick = 1; tick < 2 * TRIAL; tick++)
            world_run(1, tick % period ? holding(ACTION_BLOCK) : NOTHING);
        assert_true(world_count(EVENT_BLOCK, KIND_HERO) > 3);
        assert_int_equal(world_total(EVENT_BLOCK, KIND_HERO), 0);
    }
}

TEST(a_parry_that_works_needs_no_rest_before_the_next) {
    face_skeleton();
    world_run_until(EVENT_SHOT, KIND_MONSTER + MONSTER_SKELETON, NOTHING);
    for (int parries = 1; parries <= 2; parries++) {
        world_run_until(EVENT_BLOCK, KIND_HERO, holding(ACTION_BLOCK));
        assert_int_equal(world_total(EVENT_BLOCK, KIND_HERO), parries);
        world_run(1, NOTHING);
        world_monster(0)->mood = MOOD_STRIKING;
        world_monster(0)->mood_ticks = 0;
    }
}

// As a distant client does it, from what it was last shown.
TEST(the_forecast_keeps_step_with_the_rules_through_any_presses) {
    static Dungeon forecast;
    static Sight shown;
    static Events unheard;
    const Company *company = DUNGEON_RULES.company;
    Rng rng = rng_seeded(1, RNG_BOT);
    Command command = holding(ACTION_UP);
    world_on("room -4,-100 4,4\nstart 0,0");
    Given given = {world_tuning(), world_locale().content};
    for (int tick = 0; tick < 2 * TRIAL; tick++) {
        if (tick % 10 == 0) {
            shown = *world_sight(0);
            company->coarsen(&shown);
            company->forecast_begin(&forecast, &shown);
        }
        int action = rng_int(&rng, ACTION_FIRE, ACTION_SPELL);
        command.actions[action] = rng_chance(&rng, 0.3f) ? ACTION_FULL : 0;
        unheard.count = 0;
        company->forecast_tick(&forecast, given, &command, &unheard);
        world_run(1, command);
        assert_int_equal(forecast.heroes->act, world_hero(0)->act);
        assert_near(
            vec2_distance(company->forecast_position(&forecast), world_hero(0)->body.position), 0,
            0);
    }
}

RUN_TESTS(CASE(a_potion_a_spell_or_a_swap_is_kept_through_a_swing_whatever_is_pressed_next),
          CASE(a_potion_comes_before_the_next_swing_and_only_one_is_drunk),
          CASE(the_shield_or_a_swap_calls_off_an_attack_that_was_waiting),
          CASE(the_shield_rises_at_once_but_makes_no_swing_shot_spell_or_drink_come_sooner),
          CASE(a_shield_that_is_raised_over_and_over_blocks_but_does_not_parry),
          CASE(a_parry_that_works_needs_no_rest_before_the_next),
          CASE(the_forecast_keeps_step_with_the_rules_through_any_presses))
