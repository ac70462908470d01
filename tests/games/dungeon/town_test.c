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

RUN_TESTS(CASE(the_smith_and_the_temple_open_with_the_scroll),
          CASE(the_training_hall_opens_on_any_first_return_after_a_level),
          CASE(the_tavern_opens_on_any_first_return_at_level_five),
          CASE(the_sewer_and_the_crypt_open_from_below_and_lead_to_their_gateways),
          CASE(insignia_are_handed_over_unasked_and_once_with_a_receipt),
          CASE(each_quest_is_given_once_the_hero_has_been_to_its_depth),
          CASE(each_quest_is_paid_once_after_its_last_deed_even_if_it_was_never_given),
          CASE(no_order_of_deeds_deaths_saves_and_sales_moves_a_quest_backwards_or_pays_it_twice))
