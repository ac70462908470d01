// The smith, the temple, the training hall and the tavern.

#include "support/dungeon.h"

#include "support/test.h"

enum { RICHES = 100000 };

// All four are open to a rich hero of this level.
static Hero *shop_at(Spot spot, int level) {
    WORLD_ABOVE(FLOOR, FLOOR);
    Hero *hero = world_hero(0);
    world_visit(SPOT_CASTLE);
    world_visit(SPOT_SITE);
    hero->level = HIGHEST_LEVEL;
    world_leave_by(EXIT_TOWN);
    hero->level = level;
    hero->health = world_prowess().health;
    hero->gold = RICHES;
    world_visit(spot);
    world_forget();
    return hero;
}

static int spent(void) {
    return RICHES - world_hero(0)->gold;
}

static int price_of(Item item) {
    return item_stat(world_items(), item, STAT_PRICE);
}

static int count_in(const Item *places, int count, Item like) {
    int total = 0;
    for (const Item *place = places; place < places + count; place++) {
        if (place->kind == like.kind && place->prefix == like.prefix &&
            place->suffix == like.suffix)
            total += place->count;
    }
    return total;
}

static int owned(const Hero *hero, Item like) {
    return count_in(hero->worn, WORN_SLOT_COUNT, like) + count_in(hero->belt, BELT_SIZE, like) +
           count_in(hero->pack, PACK_SIZE, like);
}

static void assert_refused(int action, int number, const char *line) {
    Hero before;
    memcpy(&before, world_hero(0), sizeof before);
    world_forget();
    world_choose(0, action, number);
    assert_true(line ? world_told(line) : world_events()->count == 0);
    assert_memory_equal(&before, world_hero(0), sizeof before);
}

TEST(the_smith_sells_each_ware_once_at_its_price) {
    Hero *hero = shop_at(SPOT_BLACKSMITH, 1);
    for (int i = 0; i < STOCK_SIZE; i++) {
        Item ware = hero->stock[i];
        int had = owned(hero, ware);
        hero->gold = price_of(ware) - 1;
        assert_refused(ACTION_BUY, 1 + i, "refusals.gold");
        hero->gold++;
        world_choose(0, ACTION_BUY, 1 + i);
        assert_int_equal(hero->gold, 0);
        assert_int_equal(owned(hero, ware), had + 1);
        assert_refused(ACTION_BUY, 1 + i, "refusals.nothing");
    }
}

TEST(what_is_sold_can_be_bought_back_for_the_same_gold_even_after_a_trip_below) {
    const Item things[] = {{world_item("mace")->tag, 1, world_item("keen")->tag, NO_ITEM},
                           {world_item("potion_green")->tag, .count = TALLEST_STACK}};
    for (int i = 0; i < COUNT_OF(things); i++) {
        Hero *hero = shop_at(SPOT_BLACKSMITH, 1);
        hero->pack[3] = things[i];
        world_choose(0, ACTION_SELL, 1 + 3);
        float each = (float)price_of(things[i]) * world_tuning()->prices.selling;
        assert_near((float)-spent() / (float)things[i].count, each, 0.51);
        assert_refused(ACTION_SELL, 1 + 3, "refusals.nothing");
        world_visit(SPOT_SITE);
        world_leave_by(EXIT_TOWN);
        world_visit(SPOT_BLACKSMITH);
        world_choose(0, ACTION_BUY, 1 + STOCK_SIZE);
        assert_int_equal(spent(), 0);
        assert_int_equal(owned(hero, things[i]), things[i].count);
    }
}

TEST(nothing_is_paid_for_that_does_not_all_fit) {
    Hero *hero = shop_at(SPOT_BLACKSMITH, 1);
    hero->pack[0] = (Item){hero->belt[0].kind, .count = TALLEST_STACK};
    world_choose(0, ACTION_SELL, 1);
    world_fill_pack();
    assert_refused(ACTION_BUY, 1 + STOCK_SIZE, "tell.pack_full");
    assert_refused(ACTION_BUY, 1, "tell.pack_full");
}

TEST(the_smith_has_new_wares_only_after_fighting) {
    Hero *hero = shop_at(SPOT_BLACKSMITH, 1);
    world_choose(0, ACTION_BUY, 1);
    world_visit(SPOT_SITE);
    world_leave_by(EXIT_TOWN);
    world_visit(SPOT_BLACKSMITH);
    assert_int_equal(hero->stock[0].kind, NO_ITEM);
    world_visit(SPOT_SITE);
    for (int i = 0; i < 30; i++) {
        world_floor()->monster_count = 1;
        *world_monster(0) = (Monster){1, .body.position = {9, -9}, .health = 1, .full_health = 1};
        world_slay(world_monster(0));
    }
    world_leave_by(EXIT_TOWN);
    world_visit(SPOT_BLACKSMITH);
    assert_int_not_equal(hero->stock[0].kind, NO_ITEM);
}

static void assert_none_but_this_changed(const Hero *before, Item dealt, int change) {
    const Hero *hero = world_hero(0);
    assert_int_equal(owned(hero, dealt) - owned(before, dealt), change);
    for (int i = 0; i < 2 * (WORN_SLOT_COUNT + BELT_SIZE + PACK_SIZE); i++) {
        const Hero *owner = i % 2 ? hero : before;
        int place = i / 2;
        Item item = place < PACK_SIZE               ? owner->pack[place]
                    : place < PACK_SIZE + BELT_SIZE ? owner->belt[place - PACK_SIZE]
                                                    : owner->worn[place - PACK_SIZE - BELT_SIZE];
        if (count_in(&item, 1, dealt) == 0)
            assert_int_equal(owned(hero, item), owned(before, item));
    }
}

// Returns whether anything changed hands.
static bool make_a_deal(int action, int index) {
    Hero *hero = world_hero(0);
    Hero before = *hero;
    bool sells = action == ACTION_SELL;
    Offer offer = sells ? offer_for_item(world_customer(), index % PACK_SIZE)
                        : offer_of_ware(world_customer(), index % MAX_WARES);
    world_forget();
    world_choose(0, action, 1 + index);
    bool dealt = world_count(EVENT_DEAL, ANY_KIND) > 0;
    int gained = !dealt ? 0 : sells ? -offer.item.count : offer.item.count;
    assert_int_equal(hero->gold - before.gold, !dealt ? 0 : sells ? offer.price : -offer.price);
    assert_true(hero->gold >= 0);
    assert_none_but_this_changed(&before, offer.item, gained);
    int shelved = count_in(hero->stock, MAX_WARES, offer.item) -
                  count_in(before.stock, MAX_WARES, offer.item);
    if (sells && dealt)
        assert_memory_equal(&hero->stock[STOCK_SIZE], &offer.item, sizeof(Item));
    else
        assert_int_equal(shelved, hero->shop == SPOT_BLACKSMITH ? -gained : 0);
    return dealt;
}

TEST(random_deals_account_for_every_coin_and_item) {
    static const int ACTIONS[] = {ACTION_BUY,   ACTION_BUY,     ACTION_SELL,
                                  ACTION_EQUIP, ACTION_UNEQUIP, ACTION_DISCARD};
    for (int seed = 1; seed <= sweep(8, 300); seed++) {
        Rng rng = rng_seeded((uint64_t)seed, RNG_BOT);
        shop_at(SPOT_BLACKSMITH, 1)->gold = seed % 2 ? RICHES : 900;
        int deals = 0;
        for (int turn = 0; turn < 1000; turn++) {
            if (turn % 50 == 0)
                world_visit(turn % 100 ? SPOT_TEMPLE : SPOT_BLACKSMITH);
            int action = ACTIONS[rng_int(&rng, 0, COUNT_OF(ACTIONS) - 1)];
            deals += make_a_deal(action, rng_int(&rng, 0, MAX_WARES + 1));
        }
        assert_true(deals > 10);
    }
}

TEST(the_temple_never_runs_out_of_potions_and_has_stronger_ones_later) {
    Hero *hero = shop_at(SPOT_TEMPLE, 1);
    int wares = 0;
    for (Item ware; (ware = offer_of_ware(world_customer(), wares).item).kind != NO_ITEM; wares++) {
        const ItemKind *kind = item_kind(world_items(), ware.kind);
        int had = owned(hero, ware);
        hero->gold = RICHES;
        world_choose(0, ACTION_BUY, 1 + wares);
        world_choose(0, ACTION_BUY, 1 + wares);
        assert_int_equal(owned(hero, ware), had + 2);
        assert_int_equal(spent(), 2 * price_of(ware));
        assert_int_equal(kind->slot, SLOT_POTION);
    }
    assert_true(owned(hero, one_item(world_item("homeward")->tag)) > 0);
    assert_int_equal(owned(hero, one_item(world_item("elixir_red")->tag)), 0);

    Progress later = *world_progress();
    Customer customer = world_customer();
    later.deepest = DEEPEST;
    customer.progress = &later;
    assert_int_not_equal(offer_of_ware(customer, wares).item.kind, NO_ITEM);
}

TEST(wounds_last_into_town_where_the_temple_heals_even_a_pauper) {
    Hero *hero = shop_at(SPOT_SITE, 1);
    hero->health = 1;
    world_leave_by(EXIT_TOWN);
    world_visit(SPOT_TEMPLE);
    world_choose(0, ACTION_PRAY, 1 + PRAYER_HEALING);
    assert_near(spent(), (float)(world_prowess().health - 1) * world_tuning()->prices.healing,
                0.51);
    assert_refused(ACTION_PRAY, 1 + PRAYER_HEALING, "refusals.whole");
    for (int gold = 0; gold < 2; gold++) {
        hero->gold = gold;
        hero->health = 1;
        world_choose(0, ACTION_PRAY, 1 + PRAYER_HEALING);
        assert_int_equal(hero->health, world_prowess().health);
        assert_int_equal(hero->gold, 0);
    }
}

TEST(the_portal_leads_back_once_and_for_nothing_to_where_a_homeward_scroll_was_read) {
    Hero *hero = shop_at(SPOT_TEMPLE, 1);
    assert_refused(ACTION_PRAY, 1 + PRAYER_PORTAL, "refusals.portal");
    hero->pack[0] = one_item(world_item("homeward")->tag);
    assert_refused(ACTION_DRINK, 1, "tell.no_need");
    hero->belt[BELT_SIZE - 1] = hero->pack[0];
    world_visit(SPOT_SITE);
    world_leave_by(EXIT_DOWN);
    int place = hero->place;
    world_put(0, vec2(7, -3), NORTH);
    world_press(ACTION_POTION + BELT_SIZE - 1);
    assert_int_equal(hero->place, TOWN);
    assert_int_equal(hero->belt[BELT_SIZE - 1].kind, NO_ITEM);

    world_reload();
    world_visit(SPOT_TEMPLE);
    world_choose(0, ACTION_PRAY, 1 + PRAYER_PORTAL);
    assert_int_equal(hero->place, place);
    assert_near(vec2_distance(hero->body.position, vec2(7, -3)), 0, 0);
    assert_int_equal(spent(), 0);
    world_leave_by(EXIT_TOWN);
    world_visit(SPOT_TEMPLE);
    assert_refused(ACTION_PRAY, 1 + PRAYER_PORTAL, "refusals.portal");
}

TEST(each_level_gives_one_lesson_and_each_lesson_costs_more) {
    Hero *hero = shop_at(SPOT_TRAINING, 1);
    for (int line = 0; line < LINE_COUNT; line++) {
        int skill = line * SKILLS_A_LINE;
        world_tuning()->skills[skill].level = 1;
        assert_refused(ACTION_TRAIN, 1 + skill, "refusals.points");
        hero->level++;
        hero->gold = world_tuning()->prices.training * (line + 1) - 1;
        assert_refused(ACTION_TRAIN, 1 + skill, "refusals.gold");
        hero->gold++;
        world_choose(0, ACTION_TRAIN, 1 + skill);
        assert_int_equal(hero->skills[skill].rank, 1);
        assert_int_equal(hero->gold, 0);
    }
}

TEST(a_skill_needs_the_one_before_it_and_each_rank_a_higher_level) {
    for (Skill skill = 0; skill < SKILL_COUNT; skill++) {
        Hero *hero = shop_at(SPOT_TRAINING, HIGHEST_LEVEL);
        if (skill % SKILLS_A_LINE > 0) {
            assert_refused(ACTION_TRAIN, 1 + (int)skill, "refusals.order");
            hero->skills[skill - 1].rank = 1;
        }
        world_tuning()->skills[skill].level += 2;
        for (int rank = 0; rank < HIGHEST_RANK; rank++) {
            hero->level = world_tuning()->skills[skill].level + 2 * rank - 1;
            assert_refused(ACTION_TRAIN, 1 + (int)skill, "refusals.level");
            hero->level++;
            world_choose(0, ACTION_TRAIN, 1 + (int)skill);
            assert_int_equal(rank_in(hero, skill), rank + 1);
        }
        assert_refused(ACTION_TRAIN, 1 + (int)skill, "refusals.mastered");
    }
}

TEST(a_mercenary_is_hired_revived_for_less_and_dismissed) {
    for (Role role = 0; role < ROLE_COUNT; role++) {
        Hero *hero = shop_at(SPOT_TAVERN, 5);
        Follower *follower = &hero->followers[role];
        int price = world_tuning()->followers[role].price;
        int number = 1 + (int)role;
        assert_refused(ACTION_DISMISS, number, NULL);
        hero->gold = price - 1;
        assert_refused(ACTION_HIRE, number, "refusals.gold");
        hero->gold = RICHES;
        world_choose(0, ACTION_HIRE, number);
        assert_int_equal(spent(), price);
        assert_refused(ACTION_HIRE, number, "refusals.hired");

        follower->mood = MOOD_DEAD;
        follower->health = 0;
        world_choose(0, ACTION_HIRE, number);
        assert_near(spent() - price, (float)price * world_tuning()->prices.revival, 0.51);
        assert_true(is_with(follower));
        assert_true(follower->health > world_tuning()->followers[role].health);

        world_choose(0, ACTION_DISMISS, number);
        assert_false(is_with(follower));
        assert_int_equal(offer_of_follower(world_customer(), role).price, price);
    }
}

TEST(each_deal_is_made_only_in_its_own_shop) {
    static const struct {
        int action, number, shops;
    } DEALS[] = {
        {ACTION_BUY, 1, 1 << SPOT_BLACKSMITH | 1 << SPOT_TEMPLE},
        {ACTION_SELL, 1, 1 << SPOT_BLACKSMITH},
        {ACTION_PRAY, 1 + PRAYER_HEALING, 1 << SPOT_TEMPLE},
        {ACTION_TRAIN, 1, 1 << SPOT_TRAINING},
        {ACTION_HIRE, 1 + ROLE_HEALER, 1 << SPOT_TAVERN},
        {ACTION_DISMISS, 1 + ROLE_GUARD, 1 << SPOT_TAVERN},
    };
    for (Spot spot = 0; spot <= SPOT_TAVERN; spot++) {
        for (int i = 0; i < 2 * COUNT_OF(DEALS); i++) {
            bool has_left = i % 2;
            Hero *hero = shop_at(spot, 5);
            hero->health = 1;
            hero->pack[0] = hero->worn[SLOT_SWORD];
            world_hire(ROLE_GUARD);
            world_choose(0, ACTION_TALK, has_left);
            world_choose(0, DEALS[i / 2].action, DEALS[i / 2].number);
            assert_int_equal(world_count(EVENT_DEAL, ANY_KIND),
                             !has_left && DEALS[i / 2].shops >> spot & 1);
        }
    }
}

RUN_TESTS(CASE(the_smith_sells_each_ware_once_at_its_price),
          CASE(what_is_sold_can_be_bought_back_for_the_same_gold_even_after_a_trip_below),
          CASE(nothing_is_paid_for_that_does_not_all_fit),
          CASE(the_smith_has_new_wares_only_after_fighting),
          CASE(random_deals_account_for_every_coin_and_item),
          CASE(the_temple_never_runs_out_of_potions_and_has_stronger_ones_later),
          CASE(wounds_last_into_town_where_the_temple_heals_even_a_pauper),
          CASE(the_portal_leads_back_once_and_for_nothing_to_where_a_homeward_scroll_was_read),
          CASE(each_level_gives_one_lesson_and_each_lesson_costs_more),
          CASE(a_skill_needs_the_one_before_it_and_each_rank_a_higher_level),
          CASE(a_mercenary_is_hired_revived_for_less_and_dismissed),
          CASE(each_deal_is_made_only_in_its_own_shop))
