// When each place in town opens, and the Duke's rewards and quests.

#include "support/dungeon.h"

#include "support/test.h"

// Everything that the five quests ask for, with an altar and a slime to spare.
#define DEEDS                                                                       \
    FLOOR "captive -8,0\naltar -4,-8\naltar 0,-8\naltar 4,-8\naltar 8,-8\n"         \
          "item 8,0 holds=heirloom\nrat_king 15,-15\nslime -10,-16\nslime -6,-16\n" \
          "slime -2,-16\n"

static bool opens(Spot spot) {
    return is_open(world_progress(), spot);
}

static void take_scroll(void) {
    world_visit(SPOT_CASTLE);
    assert_true(has_happened(world_progress(), STORY_SCROLL_GIVEN));
}

static void assert_at(const char *floor, ThingKind arrival) {
    assert_string_equal(name_of_place(world_customer().content, world_hero(0)->place), floor);
    Vec2 point = map_find(world_locale().terrain.map, arrival)->position;
    assert_near(vec2_distance(world_hero(0)->body.position, point), 0, 0.01);
}

static void reach_level(int level) {
    world_hero(0)->exp = exp_for_level(world_tuning(), level);
    world_hero(0)->level = level;
    world_run(1, NOTHING);
}

static void climb_out(void) {
    world_leave_by(EXIT_TOWN);
}

static void (*const RETURNS[])(void) = {climb_out, world_die, world_read_homeward};

TEST(the_smith_and_the_temple_open_with_the_scroll) {
    WORLD_ABOVE(FLOOR);
    world_visit(SPOT_SITE);
    climb_out();
    for (Spot spot = SPOT_BLACKSMITH; spot <= SPOT_TEMPLE; spot++) {
        world_visit(spot);
        assert_int_equal(world_hero(0)->shop, 0);
    }
    take_scroll();
    assert_int_equal(world_count(EVENT_OPEN, ANY_KIND), 2);
    for (Spot spot = SPOT_BLACKSMITH; spot <= SPOT_TEMPLE; spot++) {
        world_visit(spot);
        assert_int_equal(world_hero(0)->shop, spot);
    }
}

static void assert_opens_on_return(Spot spot, int level, void (*come_back)(void)) {
    WORLD_ABOVE(FLOOR, FLOOR);
    take_scroll();
    world_visit(SPOT_SITE);
    reach_level(level - 1);
    come_back();
    assert_false(opens(spot));

    world_visit(SPOT_SITE);
    reach_level(level);
    world_leave_by(EXIT_DOWN);
    assert_false(opens(spot));
    come_back();
    world_visit(spot);
    assert_int_equal(world_hero(0)->shop, spot);
}

TEST(the_training_hall_opens_on_any_first_return_after_a_level) {
    for (int i = 0; i < COUNT_OF(RETURNS); i++)
        assert_opens_on_return(SPOT_TRAINING, 2, RETURNS[i]);
}

TEST(the_tavern_opens_on_any_first_return_at_level_five) {
    for (int i = 0; i < COUNT_OF(RETURNS); i++)
        assert_opens_on_return(SPOT_TAVERN, 5, RETURNS[i]);
}

TEST(the_sewer_and_the_crypt_open_from_below_and_lead_to_their_gateways) {
    static const struct {
        Spot spot;
        StoryStep step;
        const char *floor;
    } ENTRANCES[] = {{SPOT_SEWER, STORY_SEWER_OPENED, "sewers"},
                     {SPOT_CRYPT, STORY_CRYPT_OPENED, "crypt"}};
    WORLD_ABOVE(FLOOR, FLOOR, FLOOR "room 5,5 7,7 step=sewer_opened", FLOOR,
                FLOOR "room 5,5 7,7 step=crypt_opened");
    for (int i = 0; i < COUNT_OF(ENTRANCES); i++) {
        world_visit(ENTRANCES[i].spot);
        assert_int_equal(world_hero(0)->place, TOWN);
        world_visit(deepest_entrance(world_progress()));
        world_leave_by(EXIT_DOWN);
        world_leave_by(EXIT_DOWN);
        assert_at(ENTRANCES[i].floor, THING_START);
        assert_false(opens(ENTRANCES[i].spot));
        world_step_into(0, (Effect){.step = ENTRANCES[i].step});
        climb_out();
        world_visit(ENTRANCES[i].spot);
        assert_at(ENTRANCES[i].floor, THING_GATEWAY);
        climb_out();
    }
    world_visit(SPOT_CRYPT);
    world_leave_by(EXIT_UP);
    assert_at("sump", THING_LANDING);
}

TEST(insignia_are_handed_over_unasked_and_once_with_a_receipt) {
    WORLD_ABOVE(FLOOR "item 0,-1 holds=signet\nitem 0,1 holds=bone_key\nitem 1,0 holds=tome");
    Hero *hero = world_hero(0);
    const ItemKind *signet = world_item("signet");
    const ItemKind *tome = world_item("tome");
    take_scroll();
    world_visit(SPOT_SITE);
    world_wait(1);
    climb_out();
    assert_true(has_business_at(world_customer(), SPOT_CASTLE));
    world_visit(SPOT_CASTLE);
    int bounty = signet->stats[STAT_BOUNTY] + tome->stats[STAT_BOUNTY];
    assert_int_equal(hero->talk, TALK_REWARD);
    assert_int_equal(hero->receipt, bounty);
    assert_int_equal(hero->handed_count, 2);
    assert_int_equal(hero->handed[0].kind ^ hero->handed[1].kind, signet->tag ^ tome->tag);
    assert_int_equal(hero->quest_count, 2);
    assert_true(hero_carries(hero, world_item("bone_key")->tag));
    assert_true(hero_carries(hero, world_item("scroll")->tag));

    assert_false(has_business_at(world_customer(), SPOT_CASTLE));
    world_visit(SPOT_CASTLE);
    assert_int_equal(hero->talk, TALK_GO_ON);
    assert_int_equal(hero->receipt + hero->handed_count, 0);
    assert_int_equal(hero->gold, bounty);
}

static void begin_quests(void) {
    WORLD_ABOVE(DEEDS, FLOOR, FLOOR, FLOOR, FLOOR);
    world_tuning()->quests[QUEST_SLIMES].count = 2;
    world_tuning()->quests[QUEST_ALTARS].count = 3;
    for (Quest quest = 0; quest < QUEST_COUNT; quest++)
        world_tuning()->quests[quest].depth = 1 + (int)quest;
    world_visit(SPOT_SITE);
    world_make_dummies();
    climb_out();
}

static QuestStage stage_of(Quest quest) {
    return quest_stage(world_customer(), quest);
}

static void use_relic(RelicKind kind) {
    const Map *map = world_locale().terrain.map;
    for (const Thing *thing = map->things; thing < map->things + map->thing_count; thing++) {
        if (thing->kind != THING_RELIC || thing->variant != (int)kind ||
            is_spent(world_floor(), thing))
            continue;
        world_put(0, vec2_add(thing->position, vec2(0, 1.5f)), NORTH);
        world_press(ACTION_USE);
        return;
    }
}

// If there is one left to do.
static void do_deed(Quest quest) {
    world_visit(SPOT_SITE);
    Monster *foe = world_living(quest == QUEST_SLIMES ? MONSTER_SLIME : MONSTER_RAT_KING);
    if (quest == QUEST_FOREMAN || quest == QUEST_ALTARS) {
        use_relic(quest == QUEST_ALTARS ? RELIC_ALTAR : RELIC_CAPTIVE);
    } else if (quest == QUEST_HEIRLOOM) {
        world_put(0, vec2(8, 0), NORTH);
        world_run(1, NOTHING);
    } else if (foe) {
        world_slay(foe);
    }
}

// A bit for each talk of the visit.
static int hear_the_duke(void) {
    int heard = 0;
    world_visit(SPOT_CASTLE);
    while (world_hero(0)->talk != TALK_NONE) {
        assert_false(heard >> world_hero(0)->talk & 1);
        heard |= 1 << world_hero(0)->talk;
        world_choose(0, ACTION_TALK, 1);
    }
    return heard;
}

TEST(each_quest_is_given_once_the_hero_has_been_to_its_depth) {
    begin_quests();
    assert_int_equal(hear_the_duke(), 1 << TALK_TALE | 1 << (TALK_REQUEST + QUEST_FOREMAN));
    for (Quest quest = 1; quest < QUEST_COUNT; quest++) {
        assert_int_equal(hear_the_duke(), 1 << TALK_GO_ON);
        assert_int_equal(stage_of(quest), QUEST_UNKNOWN);
        world_visit(SPOT_SITE);
        while (world_progress()->deepest < world_tuning()->quests[quest].depth)
            world_leave_by(EXIT_DOWN);
        climb_out();
        assert_int_equal(hear_the_duke(), 1 << (TALK_REQUEST + quest));
        assert_int_equal(stage_of(quest), QUEST_GIVEN);
    }
}

static void assert_paid_after_its_last_deed(Quest quest, bool is_given) {
    begin_quests();
    QuestTuning *terms = &world_tuning()->quests[quest];
    terms->depth = is_given ? 1 : DEEPEST;
    for (int deeds = 0; deeds < terms->count; deeds++) {
        hear_the_duke();
        assert_int_equal(stage_of(quest), is_given ? QUEST_GIVEN : QUEST_UNKNOWN);
        assert_int_equal(world_progress()->quests[quest].deeds, deeds);
        do_deed(quest);
        climb_out();
    }
    assert_int_equal(stage_of(quest), QUEST_DONE);
    Hero before = *world_hero(0);
    assert_int_equal(hear_the_duke(), 1 << (TALK_THANKS + quest));
    assert_int_equal(hear_the_duke(), 1 << TALK_GO_ON);
    assert_int_equal(world_hero(0)->gold - before.gold, terms->gold);
    assert_int_equal(world_hero(0)->exp - before.exp, terms->exp);
    assert_false(hero_carries(world_hero(0), world_item("heirloom")->tag));
}

TEST(each_quest_is_paid_once_after_its_last_deed_even_if_it_was_never_given) {
    for (Quest quest = 0; quest < QUEST_COUNT; quest++) {
        assert_paid_after_its_last_deed(quest, true);
        assert_paid_after_its_last_deed(quest, false);
    }
}

static void take_a_turn(Rng *rng, int thanked[QUEST_COUNT]) {
    int choice = rng_int(rng, 0, QUEST_COUNT + 2);
    if (choice < QUEST_COUNT) {
        do_deed((Quest)choice);
        RETURNS[rng_int(rng, 0, opens(SPOT_TEMPLE) ? 2 : 1)]();
    } else if (choice == QUEST_COUNT) {
        world_visit(SPOT_BLACKSMITH);
        for (int place = 1; place <= PACK_SIZE; place++)
            world_choose(0, ACTION_SELL, place);
        world_reload();
    } else {
        int heard = hear_the_duke();
        for (Quest quest = 0; quest < QUEST_COUNT; quest++)
            thanked[quest] += heard >> (TALK_THANKS + quest) & 1;
    }
}

TEST(no_order_of_deeds_deaths_saves_and_sales_moves_a_quest_backwards_or_pays_it_twice) {
    for (int seed = 1; seed <= sweep(4, 100); seed++) {
        Rng rng = rng_seeded((uint64_t)seed, RNG_BOT);
        int thanked[QUEST_COUNT] = {0};
        QuestStage stages[QUEST_COUNT] = {0};
        begin_quests();
        for (int turn = 0, paid = 0; paid < QUEST_COUNT; turn++) {
            assert_true(turn < 500);
            Progress before = *world_progress();
            take_a_turn(&rng, thanked);
            world_forget();
            assert_int_equal(before.story & ~world_progress()->story, 0);
            assert_int_equal(before.open & ~world_progress()->open, 0);
            paid = 0;
            for (Quest quest = 0; quest < QUEST_COUNT; quest++) {
                assert_true(stage_of(quest) >= stages[quest]);
                stages[quest] = stage_of(quest);
                assert_int_equal(thanked[quest], stages[quest] == QUEST_PAID);
                paid += thanked[quest];
            }
        }
    }
}

static const struct {
    Spot spot;
    StoryStep step;
    int depth;
    ThingKind arrival;
} WAYS_IN[] = {{SPOT_SITE, STORY_NONE, 1, THING_START},
               {SPOT_SEWER, STORY_SEWER_OPENED, 3, THING_GATEWAY},
               {SPOT_CRYPT, STORY_CRYPT_OPENED, 5, THING_GATEWAY}};

// Returns whether it let the hero in, as it must once it has been opened and not before.
static bool try_entrance(int way) {
    bool is_unbarred = has_happened(world_progress(), WAYS_IN[way].step);
    assert_int_equal(opens(WAYS_IN[way].spot), is_unbarred);
    world_visit(WAYS_IN[way].spot);
    assert_int_equal(world_hero(0)->place != TOWN, is_unbarred);
    if (is_unbarred)
        assert_at(world_customer().content->floors[WAYS_IN[way].depth - 1].name,
                  WAYS_IN[way].arrival);
    return is_unbarred;
}

// Each of the town's choices but the entrances.
static void do_business(int choice) {
    if (choice == 0) {
        hear_the_duke();
    } else if (choice == 1) {
        world_visit(SPOT_TEMPLE);
        world_choose(0, ACTION_PRAY, 1 + PRAYER_PORTAL);
    } else {
        world_hero(0)->pack[0] = one_item(world_item("mace")->tag);
        world_visit(SPOT_BLACKSMITH);
        for (int place = 1; place <= PACK_SIZE; place++)
            world_choose(0, ACTION_SELL, place);
    }
}

// Whatever this floor has to offer: a gate to open, or a deed.
static void do_the_floors_work(int depth) {
    if (depth == 2) {
        use_relic(RELIC_CAPTIVE);
    } else if (depth == 4 && world_living(MONSTER_RAT_KING)) {
        world_slay(world_living(MONSTER_RAT_KING));
    } else if (depth == 3 || depth == 5) {
        world_put(0, vec2(6, 6), NORTH);
        world_run(1, NOTHING);
    }
}

static void roam(Rng *rng) {
    int depth = world_locale().terrain.map->depth;
    int choice = rng_int(rng, 0, 9);
    if (choice < COUNT_OF(RETURNS))
        RETURNS[choice]();
    else if (choice < 5)
        do_the_floors_work(depth);
    else if (depth > 1 && (choice == 5 || depth == 5))
        world_leave_by(EXIT_UP);
    else
        world_leave_by(EXIT_DOWN);
}

TEST(no_order_of_entrances_deaths_saves_and_sales_shuts_a_way_in_or_moves_a_quest_backwards) {
    static const Quest QUESTS[] = {QUEST_FOREMAN, QUEST_BOUNTY, QUEST_HEIRLOOM};
    for (int seed = 1; seed <= sweep(4, 100); seed++) {
        Rng rng = rng_seeded((uint64_t)seed, RNG_BOT);
        QuestStage stages[COUNT_OF(QUESTS)] = {0};
        int entries[COUNT_OF(WAYS_IN)] = {0};
        WORLD_ABOVE(FLOOR, FLOOR "setting depth=2\ncaptive -8,0",
                    FLOOR "setting depth=3\nroom 5,5 7,7 step=sewer_opened",
                    FLOOR "setting depth=4\nrat_king 15,-15",
                    FLOOR "setting depth=5\nroom 5,5 7,7 step=crypt_opened\n"
                          "item 6,6 holds=heirloom");
        take_scroll();
        for (int turn = 0, paid = 0; paid < COUNT_OF(QUESTS) || entries[1] < 3 || entries[2] < 3;
             turn++) {
            assert_true(turn < 3000);
            Progress before = *world_progress();
            int choice = rng_int(&rng, 0, 5);
            if (world_hero(0)->place != TOWN)
                roam(&rng);
            else if (choice < COUNT_OF(WAYS_IN))
                entries[choice] += try_entrance(choice);
            else
                do_business(choice - COUNT_OF(WAYS_IN));
            if (rng_chance(&rng, 0.2f))
                world_reload();
            world_forget();
            assert_int_equal(before.story & ~world_progress()->story, 0);
            assert_int_equal(before.open & ~world_progress()->open, 0);
            assert_true(world_progress()->deepest >= before.deepest);
            paid = 0;
            for (int i = 0; i < COUNT_OF(QUESTS); i++) {
                assert_true(stage_of(QUESTS[i]) >= stages[i]);
                stages[i] = stage_of(QUESTS[i]);
                paid += stages[i] == QUEST_PAID;
            }
        }
    }
}

RUN_TESTS(
    CASE(the_smith_and_the_temple_open_with_the_scroll),
    CASE(the_training_hall_opens_on_any_first_return_after_a_level),
    CASE(the_tavern_opens_on_any_first_return_at_level_five),
    CASE(the_sewer_and_the_crypt_open_from_below_and_lead_to_their_gateways),
    CASE(insignia_are_handed_over_unasked_and_once_with_a_receipt),
    CASE(each_quest_is_given_once_the_hero_has_been_to_its_depth),
    CASE(each_quest_is_paid_once_after_its_last_deed_even_if_it_was_never_given),
    CASE(no_order_of_deeds_deaths_saves_and_sales_moves_a_quest_backwards_or_pays_it_twice),
    CASE(no_order_of_entrances_deaths_saves_and_sales_shuts_a_way_in_or_moves_a_quest_backwards))
