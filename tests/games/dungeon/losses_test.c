// Nothing is lost unfairly: deaths, the items of quests, floors that are left, and difficulties.

#include "support/dungeon.h"

#include "support/test.h"

static void go_below(void) {
    world_visit(SPOT_CASTLE);
    world_visit(SPOT_SITE);
    world_forget();
}

static void choose_difficulty(Difficulty difficulty) {
    world_restart(1);
    world_choose(0, ACTION_DIFFICULTY, 1 + (int)difficulty);
    world_skip_opening();
}

#define assert_kept(before, after, member) \
    assert_memory_equal(&(before)->member, &(after)->member, sizeof(before)->member)

TEST(death_costs_the_difficultys_share_of_the_gold_and_nothing_else) {
    for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        WORLD_ABOVE(FLOOR "item 0,1 holds=signet\nexp 0,-1 value=300\nkey 1,0");
        choose_difficulty(difficulty);
        go_below();
        world_wait(3);
        world_fill_pack();
        Hero *hero = world_hero(0);
        hero->gold = 1000;
        hero->skills[SKILL_SWEEP].rank = 1;
        world_hire(ROLE_GUARD);
        Hero before = *hero;
        assert_true(before.exp > 0 && before.keys > 0 && before.quest_count == 2);
        world_die();
        assert_true(hero->place == TOWN && hero->talk == TALK_RESCUED);
        assert_near(hero->receipt, 1000 * world_tuning()->difficulties[difficulty].toll, 1.01);
        assert_int_equal(hero->gold + hero->receipt, before.gold);
        assert_int_equal(hero->health, world_prowess().health);
        assert_true(hero->exp == before.exp && hero->level == before.level);
        assert_true(hero->keys == before.keys && is_with(&hero->followers[ROLE_GUARD]));
        assert_kept(&before, hero, worn);
        assert_kept(&before, hero, belt);
        assert_kept(&before, hero, pack);
        assert_kept(&before, hero, quest);
        assert_kept(&before, hero, skills);
    }
}

TEST(monsters_and_traps_follow_the_difficulty_which_is_settled_at_the_start) {
    for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        WORLD_ABOVE(FLOOR "skeleton 0,-2 facing=180\nspikes 10,-10");
        const DungeonTuning *tuning = world_tuning();
        const MonsterTuning *skeleton = &tuning->monsters[MONSTER_SKELETON];
        float damage = tuning->difficulties[difficulty].damage;
        choose_difficulty(difficulty);
        world_choose(0, ACTION_DIFFICULTY, 1 + ((int)difficulty + 1) % DIFFICULTY_COUNT);
        go_below();
        world_toughen();
        assert_near(world_monster(0)->health,
                    (float)skeleton->health * tuning->difficulties[difficulty].health, 0.51);
        world_run_until(EVENT_HIT, KIND_HERO, NOTHING);
        assert_near(world_total(EVENT_HIT, KIND_HERO), (float)skeleton->damage * damage, 0.51);

        world_floor()->monster_count = 0;
        world_forget();
        world_put(0, vec2(10, -10), NORTH);
        world_run_until(EVENT_HIT, KIND_HERO, NOTHING);
        assert_near(world_total(EVENT_HIT, KIND_HERO), (float)tuning->trap_damage * damage, 0.51);
    }
}

static void try_to_part_with_everything(void) {
    static const int ACTIONS[] = {ACTION_UNEQUIP, ACTION_SELL, ACTION_DISCARD, ACTION_EQUIP,
                                  ACTION_DRINK};
    for (int i = 0; i < COUNT_OF(ACTIONS); i++) {
        for (int number = 1; number <= PACK_SIZE + MAX_QUEST_ITEMS + 1; number++)
            world_choose(0, ACTIONS[i], number);
    }
}

TEST(all_the_items_of_quests_fit_at_once_and_none_can_be_sold_dropped_or_used_up) {
    WORLD_ABOVE(FLOOR);
    world_visit(SPOT_CASTLE);
    world_visit(SPOT_SITE);
    world_fill_pack();
    const Items *items = world_items();
    int count = 0;
    for (const ItemKind *kind = items->kinds; kind < items->kinds + items->count; kind++) {
        if (kind->slot == SLOT_QUEST)
            world_floor()->pickups[count++] = (Pickup){1, .item = one_item(kind->tag)};
    }
    world_floor()->pickup_count = count;
    world_run(1, NOTHING);
    assert_int_equal(world_hero(0)->quest_count, count);
    Hero before = *world_hero(0);
    try_to_part_with_everything();
    world_die();
    world_fill_pack();
    world_visit(SPOT_BLACKSMITH);
    try_to_part_with_everything();
    assert_true(world_count(EVENT_DEAL, KIND_ITEM) > 0);
    assert_kept(&before, world_hero(0), quest);
}

static void litter_the_floor(void) {
    Floor *floor = world_floor();
    while (floor->pickup_count < MAX_PICKUPS)
        floor->pickups[floor->pickup_count++] =
            (Pickup){1, one_item(world_item("mace")->tag), .position.at = {15, -15}};
}

static void fetch(const char *name) {
    const Floor *floor = world_floor();
    int tag = world_item(name)->tag;
    for (int i = 0; i < floor->pickup_count; i++) {
        if (floor->pickups[i].item.kind == tag)
            world_put(0, floor->pickups[i].position.at, NORTH);
    }
    world_run(1, NOTHING);
    assert_true(hero_carries(world_hero(0), tag));
}

TEST(a_holder_drops_its_item_on_a_full_floor_for_a_full_pack_whatever_kills_it) {
    static const struct {
        const char *things;
        int killer;
    } DEATHS[] = {
        {"skeleton 0,-6 facing=180 elite holds=signet\nspikes 0,-6", KIND_TRAP + TRAP_SPIKES},
        {"skeleton 0,-6 facing=180 elite holds=signet", KIND_FOLLOWER + ROLE_SELLSWORD},
        {"skull 0,-1.5 facing=180 elite holds=signet", KIND_MONSTER + MONSTER_SKULL},
    };
    for (int i = 0; i < COUNT_OF(DEATHS); i++) {
        world_on(HALL "%s\nrat 9,9 elite", DEATHS[i].things);
        world_toughen();
        world_fill_pack();
        litter_the_floor();
        world_tuning()->monsters[MONSTER_SKELETON].speed = 0;
        world_monster(0)->health = 1;
        if (DEATHS[i].killer == KIND_FOLLOWER + ROLE_SELLSWORD)
            world_hire(ROLE_SELLSWORD);
        world_run_until(EVENT_KILL, KIND_MONSTER + (int)world_monster(0)->kind, NOTHING);
        const Event *event = world_events()->items;
        while (event->type != EVENT_KILL)
            event++;
        assert_int_equal(event->by, DEATHS[i].killer);
        world_slay(world_monster(1));
        fetch("signet");
    }
}

TEST(a_key_is_used_up_only_at_a_door_that_stays_open) {
    static const char *const FLOORS[] = {
        FLOOR "item 0,1 holds=bone_key\ndoor -1,-1.4 1,-1 key=bone_key",
        FLOOR "item 0,1 holds=bone_key\ndoor -1,-1.4 1,-1 key=bone_key wait=1"};
    for (int shuts = 0; shuts < 2; shuts++) {
        WORLD_ABOVE(FLOORS[shuts]);
        go_below();
        world_run(1, NOTHING);
        world_press(ACTION_USE);
        world_wait(5);
        assert_int_equal(hero_carries(world_hero(0), world_item("bone_key")->tag), shuts);
        world_press(ACTION_USE);
        assert_true(world_floor()->movers[0].on);
    }
}

TEST(a_floor_stays_as_it_was_left) {
    WORLD_ABOVE(FLOOR "door -1,-1.4 1,-1\nchest 8,-9.5 facing=180\nshrine -8,-1.5\n"
                      "room 4,4 6,6 secret\nskeleton 14,-14 holds=mail\nskeleton -14,0",
                FLOOR);
    static const Vec2 STOPS[] = {{0, 0}, {8, -8}, {-8, 0}, {5, 5}};
    static Floor before;
    go_below();
    world_make_dummies();
    world_slay(world_monster(0));
    world_monster(1)->health--;
    for (int i = 0; i < COUNT_OF(STOPS); i++) {
        world_put(0, STOPS[i], NORTH);
        world_press(ACTION_USE);
    }
    world_wait(5);
    world_leave_by(EXIT_DOWN);
    world_wait(20);
    world_die();
    before = *world_floor();
    world_reload();
    world_visit(SPOT_SITE);
    const Floor *floor = world_floor();
    assert_true(floor->movers[0].on && floor->chests[0].open && floor->relics && floor->secrets);
    assert_true(world_count_living() == 1 && world_harm_to(1) == 1);
    assert_true(floor->pickup_count > 0 && floor->pickup_count == before.pickup_count);
    assert_true(floor->tally.count > 0 && floor->tally.count == before.tally.count);
    assert_int_equal(floor->tally.tick, before.tally.tick);
    assert_kept(&before, floor, seen);
}

TEST(the_portal_sets_nobody_down_on_a_monster_or_in_a_shut_door) {
    WORLD_ABOVE(FLOOR "golem 8,-8\ngate -9,-9 -7,-7 name=a\nroom -9,5 -7,7 moves=a");
    go_below();
    world_make_dummies();
    world_put(0, vec2(8, -8), NORTH);
    world_read_homeward();
    world_visit(SPOT_TEMPLE);
    world_choose(0, ACTION_PRAY, 1 + PRAYER_PORTAL);
    float apart = vec2_distance(world_hero(0)->body.position, world_monster(0)->body.position);
    assert_true(apart >= BODY_RADIUS + BUILDS[MONSTER_GOLEM].radius && apart < 3);

    world_put(0, vec2(-8, -8), NORTH);
    world_read_homeward();
    world_visit(SPOT_SITE);
    world_put(0, vec2(-8, 6), NORTH);
    world_wait(1);
    world_leave_by(EXIT_TOWN);
    world_visit(SPOT_TEMPLE);
    world_choose(0, ACTION_PRAY, 1 + PRAYER_PORTAL);
    assert_near(vec2_length(world_hero(0)->body.position), 0, 0);
}

static void bring_the_lich_to_his_last_phase(void) {
    go_below();
    world_make_dummies();
    while (world_monster(0)->phase < world_phases(MONSTER_LICH) - 1) {
        world_doom(world_monster(0));
        world_run(1, NOTHING);
    }
}

TEST(a_boss_that_is_left_recovers_only_as_far_as_its_phase) {
    WORLD_ABOVE(FLOOR "lich 0,-12");
    bring_the_lich_to_his_last_phase();
    int health = world_monster(0)->health;
    world_monster(0)->health = 1;
    world_die();
    world_visit(SPOT_SITE);
    assert_int_equal(world_monster(0)->health, health);
    assert_int_equal(world_monster(0)->phase, world_phases(MONSTER_LICH) - 1);
}

TEST(the_game_is_won_though_the_hero_dies_leaves_or_saves_as_the_lich_falls) {
    for (int way = 0; way < 4; way++) {
        WORLD_ABOVE(FLOOR "lich 0,-12");
        bring_the_lich_to_his_last_phase();
        world_doom(world_monster(0));
        if (way == 0)
            world_doom_hero();
        world_run(1, NOTHING);
        assert_int_equal(world_progress()->deaths, way == 0);
        if (way == 1)
            world_read_homeward();
        else if (way == 2)
            world_reload();
        else if (way == 3)
            world_doom_hero();
        world_run(ENDING_TICKS, NOTHING);
        assert_int_equal(world_outcome(), OUTCOME_WON);
        assert_int_equal(world_progress()->deaths, way == 0);
    }
}

RUN_TESTS(CASE(death_costs_the_difficultys_share_of_the_gold_and_nothing_else),
          CASE(monsters_and_traps_follow_the_difficulty_which_is_settled_at_the_start),
          CASE(all_the_items_of_quests_fit_at_once_and_none_can_be_sold_dropped_or_used_up),
          CASE(a_holder_drops_its_item_on_a_full_floor_for_a_full_pack_whatever_kills_it),
          CASE(a_key_is_used_up_only_at_a_door_that_stays_open), CASE(a_floor_stays_as_it_was_left),
          CASE(the_portal_sets_nobody_down_on_a_monster_or_in_a_shut_door),
          CASE(a_boss_that_is_left_recovers_only_as_far_as_its_phase),
          CASE(the_game_is_won_though_the_hero_dies_leaves_or_saves_as_the_lich_falls))
