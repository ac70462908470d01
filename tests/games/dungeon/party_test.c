// Several heroes in one game.

#include "support/dungeon.h"

#include "support/test.h"

// The second hero stands a step north of the first.
static void gather(const char *things) {
    world_on(HALL "%s", things);
    world_make_dummies();
    world_choose(1, ACTION_JOIN, 1);
    world_put(1, vec2(0, -1.2f), NORTH);
    world_wait(2);
}

static void swing(void) {
    world_press(ACTION_FIRE);
    world_wait(1);
}

TEST(a_second_hero_opens_the_town_but_for_the_sewer_and_the_crypt) {
    world_new_game(1);
    assert_false(is_open(world_progress(), SPOT_TAVERN));
    world_choose(2, ACTION_JOIN, 1);
    for (Spot spot = 0; spot < SPOT_COUNT; spot++)
        assert_int_equal(is_open(world_progress(), spot), spot != SPOT_SEWER && spot != SPOT_CRYPT);
}

TEST(gold_and_experience_are_shared_to_the_coin_and_an_item_goes_to_one) {
    gather("rat 0,-0.6");
    world_choose(2, ACTION_JOIN, 1);
    world_choose(2, ACTION_LEAVE, 1);
    world_put(1, vec2(15, 15), NORTH);
    world_monster(0)->item = world_item("mace")->tag;
    world_slay(world_monster(0));
    world_wait(4);
    int gold = world_total(EVENT_PICKUP, KIND_LOOT + LOOT_TREASURE);
    int exp = world_total(EVENT_PICKUP, KIND_LOOT + LOOT_EXP);
    assert_true(world_hero(1)->gold > 0 && world_hero(1)->exp > 0);
    assert_int_equal(world_hero(0)->gold + world_hero(1)->gold, gold);
    assert_int_equal(world_hero(0)->exp + world_hero(1)->exp, exp);
    assert_int_equal(world_hero(2)->gold + world_hero(2)->exp, 0);
    assert_int_equal(world_hero(0)->pack[0].kind, world_item("mace")->tag);
    assert_int_equal(world_hero(1)->pack[0].kind, NO_ITEM);
}

TEST(a_monster_is_tougher_only_while_another_hero_is_on_its_floor) {
    gather("skeleton 0,-1.5");
    world_put(1, vec2(15, 15), NORTH);
    world_tuning()->party.toughness = 1;
    world_tuning()->monsters[MONSTER_SKELETON].knockback = 0;
    swing();
    int together = world_harm_to(0);
    world_choose(1, ACTION_LEAVE, 1);
    swing();
    assert_true(together > 0);
    assert_near(world_harm_to(0) - together, 2 * together, 1);
}

static bool hurts_the_other(int first, int second, int action) {
    gather("");
    world_choose(0, ACTION_DUEL, first);
    world_choose(1, ACTION_DUEL, second);
    int health[] = {world_hero(0)->health, world_hero(1)->health};
    world_hero(0)->bow_out = action == ACTION_SWAP;
    world_press(action == ACTION_CAST ? ACTION_CAST : ACTION_FIRE);
    world_wait(1);
    assert_int_equal(world_hero(0)->health, health[0]);
    return world_hero(1)->health < health[1];
}

TEST(sword_arrow_and_ember_pass_only_between_two_who_both_duel) {
    static const int ATTACKS[] = {ACTION_FIRE, ACTION_SWAP, ACTION_CAST};
    for (int i = 0; i < COUNT_OF(ATTACKS); i++) {
        assert_false(hurts_the_other(0, 0, ATTACKS[i]));
        assert_false(hurts_the_other(DUEL_ON, DUEL_OFF, ATTACKS[i]));
        assert_false(hurts_the_other(0, DUEL_ON, ATTACKS[i]));
        assert_true(hurts_the_other(DUEL_ON, DUEL_ON, ATTACKS[i]));
    }
}

static void fall_beside_a_friend(void) {
    WORLD_ABOVE(FLOOR);
    world_choose(1, ACTION_JOIN, 1);
    world_visit(SPOT_SITE);
    world_choose(1, ACTION_VISIT, SPOT_SITE + 1);
    world_hero(1)->gold = 1000;
    world_hero(1)->health = 0;
    world_hero(1)->act = ACT_DEAD;
    world_wait(world_tuning()->party.rescue_time - 1);
    assert_int_equal(world_hero(1)->act, ACT_DEAD);
}

TEST(a_friend_within_reach_revives_a_fallen_hero_for_nothing) {
    fall_beside_a_friend();
    world_put(0, vec2(0, 5), NORTH);
    world_press(ACTION_USE);
    assert_int_equal(world_hero(1)->act, ACT_DEAD);
    world_put(0, vec2(0, 1), NORTH);
    world_press(ACTION_USE);
    world_wait(2);
    assert_int_equal(world_hero(1)->place, world_hero(0)->place);
    assert_near(world_hero(1)->health,
                (float)world_hero(0)->health * world_tuning()->party.rescue_health, 1);
    assert_int_equal(world_hero(1)->gold, 1000);
}

TEST(one_who_waits_in_vain_gives_up_or_leaves_pays_the_usual_toll) {
    static const int ENDS[] = {ACTION_BROWSE, ACTION_TALK, ACTION_LEAVE};
    for (int i = 0; i < COUNT_OF(ENDS); i++) {
        fall_beside_a_friend();
        world_choose(1, ENDS[i], 1);
        world_wait(ENDS[i] == ACTION_BROWSE ? 1 : 0);
        assert_int_equal(world_hero(1)->place, TOWN);
        assert_in_range(world_hero(1)->gold, 1, 999);
    }
}

TEST(a_hero_who_leaves_is_out_of_reach_and_is_saved_and_comes_back_whole) {
    world_on(HALL "skeleton 10,8 facing=180");
    world_choose(1, ACTION_JOIN, 1);
    world_put(1, vec2(10, 10), NORTH);
    world_hero(1)->gold = 77;
    world_hero(1)->safety = 0;
    world_choose(1, ACTION_LEAVE, 1);
    Hero before = *world_hero(1);
    world_wait(5);
    world_reload();
    assert_int_equal(world_sight(0)->hero_count, 1);
    world_choose(1, ACTION_JOIN, 1);
    assert_int_equal(world_sight(0)->hero_count, 2);
    assert_true(world_hero(1)->id == before.id && world_hero(1)->gold == 77);
    assert_int_equal(world_hero(1)->health, before.health);
    assert_true(vec2_distance(world_hero(1)->body.position, before.body.position) < 2);
}

RUN_TESTS(CASE(a_second_hero_opens_the_town_but_for_the_sewer_and_the_crypt),
          CASE(gold_and_experience_are_shared_to_the_coin_and_an_item_goes_to_one),
          CASE(a_monster_is_tougher_only_while_another_hero_is_on_its_floor),
          CASE(sword_arrow_and_ember_pass_only_between_two_who_both_duel),
          CASE(a_friend_within_reach_revives_a_fallen_hero_for_nothing),
          CASE(one_who_waits_in_vain_gives_up_or_leaves_pays_the_usual_toll),
          CASE(a_hero_who_leaves_is_out_of_reach_and_is_saved_and_comes_back_whole))
