// Each skill does what text.ini says of it.

#include "support/dungeon.h"

#include "support/test.h"

enum { GHOUL = KIND_MONSTER + MONSTER_GHOUL, SKELETON = KIND_MONSTER + MONSTER_SKELETON };

// Among dummies. A ghoul neither flinches, blocks nor resists anything.
static void practise(Skill skill, int rank, const char *things) {
    world_on(HALL "%s", things);
    world_make_dummies();
    world_hero(0)->skills[skill].rank = rank;
}

static float power(Skill skill) {
    return power_of(world_hero(0), world_tuning(), skill);
}

static void assert_raised(int harm, int plain, float percent) {
    assert_near(harm, (float)plain * (1 + percent / 100), 0.51);
}

static int damage_of(const char *weapon) {
    return world_item(weapon)->stats[STAT_DAMAGE];
}

static void swing(void) {
    world_press(ACTION_FIRE);
    world_wait(world_tuning()->sword.windup);
}

static void draw(int ticks) {
    world_hero(0)->bow_out = true;
    world_run(1 + ticks, holding(ACTION_FIRE));
    world_run(1, NOTHING);
}

static int full_draw(void) {
    return ticks_from_seconds(world_tuning()->bow.draw);
}

static void cast(Spell spell) {
    for (int presses = 0; world_hero(0)->spell != spell; presses++) {
        assert_true(presses < SPELL_COUNT);
        world_press(ACTION_SPELL);
    }
    world_hero(0)->mana = (float)world_prowess().mana;
    world_press(ACTION_CAST);
    world_run_until(EVENT_SHOT, (int)spell_kind(spell), NOTHING);
}

static int count_harmed(void) {
    int count = 0;
    for (int i = 0; i < world_floor()->monster_count; i++)
        count += world_harm_to(i) > 0;
    return count;
}

TEST(sweep_widens_the_swing_and_makes_it_heavier) {
    int reached = 0;
    for (int rank = 0; rank <= HIGHEST_RANK; rank++) {
        practise(SKILL_SWEEP, rank, "ghoul 0,-2\nghoul 2,0\nghoul 2,1\nghoul 2,2");
        for (int i = 1; i < 4; i++) {
            float degrees = world_tuning()->sword.arc / 2 + 15 * (float)i - 5;
            world_monster(i)->body.position =
                vec2_scale(vec2_from_angle((degrees - EAST) * DEGREE), 2);
        }
        swing();
        assert_int_equal(count_harmed(), ++reached);
        assert_raised(world_harm_to(0), damage_of("short_sword"), power(SKILL_SWEEP));
    }
}

TEST(riposte_hurts_whatever_is_blocked_and_sends_missiles_back) {
    for (int rank = 0; rank <= HIGHEST_RANK; rank++) {
        practise(SKILL_RIPOSTE, rank, "ghoul 0,-1.2 facing=180");
        world_monster(0)->mood = MOOD_CHASING;
        world_run_until(EVENT_BLOCK, KIND_HERO, holding(ACTION_BLOCK));
        assert_raised(world_harm_to(0), damage_of("short_sword"), power(SKILL_RIPOSTE) - 100);

        practise(SKILL_RIPOSTE, rank, "archer 0,-8 facing=180");
        world_monster(0)->mood = MOOD_CHASING;
        world_run_until(EVENT_BLOCK, KIND_HERO, holding(ACTION_BLOCK));
        world_wait(1);
        assert_int_equal(world_harm_to(0), rank > 0 ? damage_of("short_sword") : 0);
    }
}

TEST(riposte_makes_parrying_easier) {
    for (int rank = 0; rank <= HIGHEST_RANK; rank += HIGHEST_RANK) {
        practise(SKILL_RIPOSTE, rank, "skeleton 0,-1.5 facing=180");
        world_monster(0)->mood = MOOD_CHASING;
        world_run_until(EVENT_WARN, SKELETON, NOTHING);
        world_run(windup_ticks(world_locale(), world_monster(0)) + BLOW_TICK -
                      ticks_from_seconds(world_tuning()->block.parry) - 4,
                  NOTHING);
        world_run_until(EVENT_BLOCK, KIND_HERO, holding(ACTION_BLOCK));
        assert_int_equal(world_monster(0)->mood == MOOD_STAGGERED, rank > 0);
    }
}

TEST(whirlwind_makes_each_third_blow_in_a_row_go_all_round_further_and_harder) {
    practise(SKILL_WHIRLWIND, 1, "ghoul 0,2");
    world_monster(0)->body.position.y =
        world_tuning()->sword.reach + BUILDS[MONSTER_GHOUL].radius + 0.3f;
    for (int i = 0; i < 2 * BLOWS_A_WHIRLWIND; i++) {
        swing();
        world_wait(1);
    }
    assert_int_equal(world_harm_to(0), 0);
    for (int round = 1; round <= 2; round++) {
        world_forget();
        world_run_until(EVENT_HIT, GHOUL, holding(ACTION_FIRE));
        assert_int_equal(world_count(EVENT_SHOT, KIND_SWORD), BLOWS_A_WHIRLWIND - 1);
        assert_raised(world_harm_to(0) / round, damage_of("short_sword"), power(SKILL_WHIRLWIND));
        assert_int_equal(world_monster(0)->mood, MOOD_STAGGERED);
    }
}

TEST(bloodlust_heals_and_quickens_for_a_kill_with_a_blade_and_for_nothing_else) {
    practise(SKILL_BLOODLUST, 2, "ghoul 0,-1.5\nghoul 12,12");
    Hero *hero = world_hero(0);
    hero->health = 1;
    world_slay(world_monster(1));
    swing();
    assert_true(hero->health == 1 && hero->haste == 0);
    world_monster(0)->health = 1;
    world_run_until(EVENT_KILL, GHOUL, holding(ACTION_FIRE));
    assert_raised(world_total(EVENT_HEAL, KIND_HERO), world_prowess().health,
                  power(SKILL_BLOODLUST) - 100);
    assert_true(hero->health > 1 && hero->haste > 0);
}

TEST(quick_draw_shortens_the_draw_and_strengthens_the_arrow) {
    for (int rank = 1; rank <= HIGHEST_RANK; rank++) {
        practise(SKILL_QUICK_DRAW, rank, "ghoul 0,-8");
        draw(round_to_int((float)full_draw() * (1 - power(SKILL_QUICK_DRAW) / 100)) + 1);
        assert_true(world_floor()->shots[0].is_full);
        world_wait(1);
        assert_raised(world_harm_to(0), damage_of("short_bow"), power(SKILL_QUICK_DRAW));
    }
}

TEST(pierce_takes_a_full_draw_through_one_more_monster_for_each_rank) {
    static const char ROW[] = "skeleton 0,-6\nskeleton 0,-8\nskeleton 0,-10\nskeleton 0,-12\n"
                              "skeleton 0,-14";
    for (int rank = 0; rank <= HIGHEST_RANK; rank++) {
        practise(SKILL_PIERCE, rank, ROW);
        draw(full_draw());
        world_wait(1);
        assert_int_equal(count_harmed(), 1 + rank);
        assert_raised(world_harm_to(rank), damage_of("short_bow"), power(SKILL_PIERCE));
    }
    practise(SKILL_PIERCE, HIGHEST_RANK, ROW);
    draw(full_draw() / 2);
    world_wait(1);
    assert_int_equal(count_harmed(), 1);
}

TEST(only_a_piercing_full_draw_goes_through_a_shield) {
    for (int i = 0; i < 4; i++) {
        practise(SKILL_PIERCE, i / 2, "skeleton 0,-8 facing=180");
        world_monster(0)->mood = MOOD_CHASING;
        draw(i % 2 * full_draw());
        world_wait(1);
        assert_int_equal(world_harm_to(0) > 0, i == 3);
        assert_int_equal(world_count(EVENT_BLOCK, SKELETON), i != 3);
    }
}

TEST(volley_adds_an_arrow_for_each_rank_to_a_full_draw_and_close_up_all_strike) {
    for (int rank = 0; rank <= HIGHEST_RANK; rank++) {
        practise(SKILL_VOLLEY, rank, "ghoul 0,-2.5");
        draw(full_draw());
        world_wait(1);
        float further = (float)damage_of("short_bow") * world_tuning()->skills[SKILL_VOLLEY].power;
        assert_int_equal(world_count(EVENT_HIT, GHOUL), 1 + rank);
        assert_near(world_harm_to(0) - damage_of("short_bow"), further / 100 * (float)rank,
                    0.51 * rank);
        draw(1);
        world_wait(1);
        assert_int_equal(world_count(EVENT_HIT, GHOUL), 2 + rank);
    }
}

static float ground_covered(float seconds) {
    Vec2 from = world_monster(0)->body.position;
    world_wait(seconds);
    return vec2_distance(from, world_monster(0)->body.position);
}

TEST(pin_breaks_off_an_attack_and_slows_but_a_boss_is_only_slowed) {
    static const char *const TARGETS[] = {"skeleton 0,-18", "rat_king 0,-18"};
    for (int is_boss = 0; is_boss < 2; is_boss++) {
        practise(SKILL_PIN, 1, TARGETS[is_boss]);
        Monster *monster = world_monster(0);
        world_tuning()->skills[SKILL_PIN].power = 3;
        world_tuning()->monsters[monster->kind].windup = 5;
        monster->mood = MOOD_WINDING_UP;
        monster->move = MOVE_BLOW;
        monster->recharge = 60 * TICKS_PER_SECOND;
        draw(full_draw());
        world_run_until(EVENT_HIT, ANY_KIND, NOTHING);
        assert_int_equal(monster->mood, is_boss ? MOOD_WINDING_UP : MOOD_STAGGERED);
        monster->mood = MOOD_CHASING;
        world_tuning()->monsters[monster->kind].speed = 2;
        world_wait(1);
        float slowed = ground_covered(1);
        world_wait(1.5f);
        assert_true(slowed > 0 && ground_covered(1) > 1.5f * slowed);
    }
}

TEST(kindling_strengthens_spells_and_leaves_an_embers_victim_burning_a_while) {
    for (int rank = 0; rank <= HIGHEST_RANK; rank++) {
        practise(SKILL_KINDLING, rank, "ghoul 0,-8");
        cast(SPELL_EMBER);
        world_run_until(EVENT_HIT, GHOUL, NOTHING);
        int harm = world_harm_to(0);
        assert_raised(harm, world_tuning()->ember.damage, power(SKILL_KINDLING));
        world_wait(5);
        assert_int_equal(world_harm_to(0) > harm, rank > 0);
        world_forget();
        world_wait(2);
        assert_int_equal(world_count(EVENT_HIT, GHOUL), 0);
    }
}

TEST(ward_brings_mana_back_faster_and_each_spell_then_takes_harm_for_the_hero) {
    practise(SKILL_WARD, 2, "skeleton 0,-1.5 facing=180");
    world_toughen();
    Hero *hero = world_hero(0);
    hero->mana = 0;
    world_wait(1);
    assert_near(hero->mana, world_tuning()->hero.mana_regain + power(SKILL_WARD), 0.01);
    cast(SPELL_EMBER);
    cast(SPELL_EMBER);
    int ward = hero->ward;
    assert_near(ward, 3 * power(SKILL_WARD), 0.51);
    world_tuning()->monsters[MONSTER_SKELETON].damage = ward + 5;
    world_run_until(EVENT_HIT, KIND_HERO, NOTHING);
    assert_int_equal(hero->health, world_prowess().health - 5);
    assert_int_equal(hero->ward, 0);
}

TEST(a_spell_must_be_learnt_and_has_its_own_cost) {
    practise(SKILL_LIGHTNING, 0, "");
    world_press(ACTION_SPELL);
    assert_true(world_told("tell.one_spell"));
    world_hero(0)->skills[SKILL_LIGHTNING].rank = 1;
    world_tuning()->hero.mana_regain = 0;
    world_press(ACTION_SPELL);
    assert_int_equal(world_hero(0)->spell, SPELL_LIGHTNING);
    cast(SPELL_LIGHTNING);
    assert_near(world_hero(0)->mana, world_prowess().mana - world_tuning()->lightning.cost, 0);
}

TEST(frost_hurts_all_that_is_near_and_holds_it_whatever_else_hits_it) {
    for (int rank = 1; rank <= HIGHEST_RANK; rank++) {
        practise(SKILL_FROST, rank, "rat 0,-2\nghoul 0,3\nghoul 19,19");
        world_hero(0)->skills[SKILL_PIN].rank = 1;
        world_tuning()->bow.draw = 0.1f;
        cast(SPELL_FROST);
        int held = world_progress()->clock + ticks_from_seconds(power(SKILL_FROST));
        assert_int_equal(count_harmed(), 2);
        assert_near(world_harm_to(1), (float)world_prowess().spell * world_tuning()->frost.share,
                    0.51);
        world_run(TICKS_PER_SECOND / 3, NOTHING);
        draw(full_draw());
        world_run_until(EVENT_HIT, KIND_MONSTER + MONSTER_RAT, NOTHING);
        while (world_monster(0)->mood == MOOD_STAGGERED)
            world_run(1, NOTHING);
        assert_near(world_progress()->clock, held, 1);
    }
}

TEST(lightning_strikes_at_once_and_leaps_to_more_with_each_rank_but_not_through_walls) {
    for (int rank = 1; rank <= HIGHEST_RANK; rank++) {
        practise(SKILL_LIGHTNING, rank,
                 "ghoul 0,-8\nghoul 2,-8\nghoul 4,-8\nghoul 6,-8\nghoul 8,-8\n"
                 "solid -0.7,-12 -0.6,-4\nghoul -1.2,-8");
        world_tuning()->skills[SKILL_LIGHTNING].power = 1;
        cast(SPELL_LIGHTNING);
        assert_int_equal(count_harmed(), 1 + rank);
        assert_near(world_harm_to(0),
                    (float)world_prowess().spell * world_tuning()->lightning.share, 0.51);
        assert_in_range(world_harm_to(rank), 1, world_harm_to(0) - 1);
    }
}

// A skeleton is parried, or a gator misses its charge.
static Monster *make_reel(MonsterKind kind) {
    Monster *monster = world_monster(0);
    monster->mood = MOOD_STRIKING;
    monster->move = kind == MONSTER_GATOR ? MOVE_CHARGE : MOVE_BLOW;
    monster->mood_ticks = kind == MONSTER_GATOR ? CHARGE_TICKS : 0;
    if (kind == MONSTER_GATOR)
        world_run(1, NOTHING);
    else
        world_run_until(EVENT_BLOCK, KIND_HERO, holding(ACTION_BLOCK));
    assert_int_equal(monster->mood, MOOD_STAGGERED);
    return monster;
}

static int harm_of_a_swing(void) {
    int before = world_harm_to(0);
    world_hero(0)->bow_out = false;
    world_run_until(EVENT_SHOT, KIND_SWORD, holding(ACTION_FIRE));
    return world_harm_to(0) - before;
}

TEST(one_that_reels_takes_double_though_it_is_chilled_and_a_frost_does_not_prolong_that) {
    static const char *const TARGETS[] = {"skeleton 0,-1.5 facing=180", "gator 0,-2.2"};
    for (int i = 0; i < COUNT_OF(TARGETS); i++) {
        MonsterKind kind = i == 0 ? MONSTER_SKELETON : MONSTER_GATOR;
        practise(SKILL_PIN, 1, TARGETS[i]);
        make_reel(kind);
        world_hero(0)->skills[SKILL_PIERCE].rank = 1;
        world_tuning()->bow.draw = 0.1f;
        draw(full_draw());
        world_run_until(EVENT_HIT, KIND_MONSTER + (int)kind, NOTHING);
        assert_true(world_monster(0)->chill > 0);
        assert_int_equal(harm_of_a_swing(), 2 * world_prowess().sword);

        practise(SKILL_FROST, 1, TARGETS[i]);
        world_tuning()->skills[SKILL_FROST].power = 5;
        world_hero(0)->spell = SPELL_FROST;
        make_reel(kind);
        world_run_until(EVENT_SHOT, KIND_FROST, holding(ACTION_CAST));
        assert_int_equal(harm_of_a_swing(), 2 * world_prowess().sword);
        world_wait(1.5f);
        assert_int_equal(harm_of_a_swing(), world_prowess().sword);
        assert_int_equal(world_monster(0)->mood, MOOD_STAGGERED);
    }
}

RUN_TESTS(CASE(sweep_widens_the_swing_and_makes_it_heavier),
          CASE(riposte_hurts_whatever_is_blocked_and_sends_missiles_back),
          CASE(riposte_makes_parrying_easier),
          CASE(whirlwind_makes_each_third_blow_in_a_row_go_all_round_further_and_harder),
          CASE(bloodlust_heals_and_quickens_for_a_kill_with_a_blade_and_for_nothing_else),
          CASE(quick_draw_shortens_the_draw_and_strengthens_the_arrow),
          CASE(pierce_takes_a_full_draw_through_one_more_monster_for_each_rank),
          CASE(only_a_piercing_full_draw_goes_through_a_shield),
          CASE(volley_adds_an_arrow_for_each_rank_to_a_full_draw_and_close_up_all_strike),
          CASE(pin_breaks_off_an_attack_and_slows_but_a_boss_is_only_slowed),
          CASE(kindling_strengthens_spells_and_leaves_an_embers_victim_burning_a_while),
          CASE(ward_brings_mana_back_faster_and_each_spell_then_takes_harm_for_the_hero),
          CASE(a_spell_must_be_learnt_and_has_its_own_cost),
          CASE(frost_hurts_all_that_is_near_and_holds_it_whatever_else_hits_it),
          CASE(lightning_strikes_at_once_and_leaps_to_more_with_each_rank_but_not_through_walls),
          CASE(one_that_reels_takes_double_though_it_is_chilled_and_a_frost_does_not_prolong_that))
