// Several heroes in one game.

#include "games/dungeon/rules/party.h"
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

static int total_told_to(int seat, EventType type, int kind) {
    const Events *events = world_events();
    int total = 0;
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        if (event->type == type && event->kind == kind && !(event->hidden_from >> seat & 1))
            total += (int)event->amount;
    }
    return total;
}

TEST(each_seat_is_told_of_its_own_share) {
    gather("skeleton 0,-0.6");
    world_choose(2, ACTION_JOIN, 1);
    world_put(1, vec2(15, 15), NORTH);
    world_put(2, vec2(-15, 15), NORTH);
    world_slay(world_monster(0));
    world_wait(4);
    for (int seat = 0; seat < 3; seat++) {
        const Hero *hero = world_hero(seat);
        assert_true(hero->gold > 0 && hero->exp > 0);
        assert_int_equal(total_told_to(seat, EVENT_PICKUP, KIND_LOOT + LOOT_TREASURE), hero->gold);
        assert_int_equal(total_told_to(seat, EVENT_PICKUP, KIND_LOOT + LOOT_EXP), hero->exp);
    }
}

TEST(the_whole_floor_is_told_of_a_revive) {
    fall_beside_a_friend();
    world_put(0, vec2(0, 1), NORTH);
    world_press(ACTION_USE);
    assert_true(world_hero(1)->health > 0);
    for (int seat = 0; seat < MAX_SEATS; seat++)
        assert_int_equal(total_told_to(seat, EVENT_HEAL, KIND_HERO),
                         seat < 2 ? world_hero(1)->health : 0);
}

TEST(nobody_else_is_told_of_a_heros_dealings_in_town) {
    WORLD_ABOVE(FLOOR);
    world_choose(1, ACTION_JOIN, 1);
    world_hero(1)->gold = 1000;
    world_hero(1)->health = 1;
    world_forget();
    world_choose(1, ACTION_VISIT, SPOT_TEMPLE + 1);
    world_choose(1, ACTION_BUY, 1);
    world_choose(1, ACTION_PRAY, PRAYER_HEALING + 1);
    world_choose(1, ACTION_UNEQUIP, 1);
    world_choose(1, ACTION_VISIT, SPOT_SITE + 1);
    assert_int_equal(world_count(EVENT_DEAL, ANY_KIND), 2);
    for (int i = 0; i < world_events()->count; i++)
        assert_int_equal(world_events()->items[i].hidden_from, ~(1 << 1));
}

TEST(a_sight_lists_the_other_players_wherever_they_are) {
    fall_beside_a_friend();
    world_choose(3, ACTION_JOIN, 1);
    world_choose(0, ACTION_DUEL, DUEL_ON);
    const Sight *sight = world_sight(3);
    assert_true(sight->seat == 3 && sight->hero_count == 1 && sight->companion_count == 2);
    for (int seat = 0; seat < 2; seat++) {
        const Companion *other = &sight->companions[seat];
        assert_int_equal(seat_in_sight(sight, world_hero(seat)->id), seat);
        assert_int_equal(other->place, world_floor()->name);
        assert_int_equal(other->health, world_hero(seat)->health);
        assert_int_equal(other->full_health, world_prowess().health);
        assert_true(other->duels == (seat == 0) && other->has_fallen == (seat == 1));
    }
    world_choose(1, ACTION_LEAVE, 1);
    assert_int_equal(world_sight(3)->companion_count, 1);
}

static void ping(Vec2 point) {
    Command command = holding(ACTION_BROWSE);
    ping_to_command(world_locale().terrain.map, point, &command);
    world_run(1, command);
}

static int age_of_ping(void) {
    return ping_age(world_hero(0), world_progress());
}

TEST(a_ping_shows_to_the_floor_for_a_while_and_cannot_be_repeated_at_once) {
    gather("");
    world_choose(0, ACTION_PING_X, 500);
    assert_int_equal(age_of_ping(), PING_TICKS);
    ping(vec2(7, -12));
    world_run(PING_GAP - 2, NOTHING);
    ping(vec2(-3, 3));
    world_reload();
    assert_near(vec2_distance(world_sight(1)->heroes[1].ping, vec2(7, -12)), 0, 0.05f);
    ping(vec2(-3, 3));
    assert_near(vec2_distance(world_sight(1)->heroes[1].ping, vec2(-3, 3)), 0, 0.05f);
    world_run(PING_TICKS - 1, NOTHING);
    assert_int_equal(age_of_ping(), PING_TICKS - 1);
    world_run(2, NOTHING);
    assert_int_equal(age_of_ping(), PING_TICKS);
}

TEST(a_ping_stays_on_the_map_and_does_not_follow_its_hero_off_the_floor) {
    WORLD_ABOVE(FLOOR);
    world_visit(SPOT_SITE);
    ping(vec2(-5000, 5000));
    assert_int_equal(age_of_ping(), 0);
    assert_near(vec2_distance(world_hero(0)->ping, vec2(-20, 20)), 0, 4);
    world_leave_by(EXIT_TOWN);
    assert_int_equal(age_of_ping(), PING_TICKS);
}

RUN_TESTS(CASE(each_seat_is_told_of_its_own_share), CASE(the_whole_floor_is_told_of_a_revive),
          CASE(nobody_else_is_told_of_a_heros_dealings_in_town),
          CASE(a_sight_lists_the_other_players_wherever_they_are),
          CASE(a_ping_shows_to_the_floor_for_a_while_and_cannot_be_repeated_at_once),
          CASE(a_ping_stays_on_the_map_and_does_not_follow_its_hero_off_the_floor),
          CASE(a_second_hero_opens_the_town_but_for_the_sewer_and_the_crypt),
          CASE(gold_and_experience_are_shared_to_the_coin_and_an_item_goes_to_one),
          CASE(a_monster_is_tougher_only_while_another_hero_is_on_its_floor),
          CASE(sword_arrow_and_ember_pass_only_between_two_who_both_duel),
          CASE(a_friend_within_reach_revives_a_fallen_hero_for_nothing),
          CASE(one_who_waits_in_vain_gives_up_or_leaves_pays_the_usual_toll),
          CASE(a_hero_who_leaves_is_out_of_reach_and_is_saved_and_comes_back_whole))
