// Heroes taking seats, leaving them, and waiting in the reserve.

#include "games/dungeon/rules/step.h"
#include "support/dungeon.h"

#include "support/test.h"

// Returns the id of a new hero who has come to this seat, taken a name, and left.
static int pass_through(int seat) {
    world_choose(seat, ACTION_JOIN, JOIN_AS_NEW);
    int id = world_hero(seat)->id;
    world_choose(seat, ACTION_LETTER, 'A');
    world_choose(seat, ACTION_LEAVE, 1);
    return id;
}

static Character character(int id) {
    Roster roster = world_roster();
    assert_non_null(roster_find(&roster, id));
    return *roster_find(&roster, id);
}

TEST(a_hero_whose_seat_is_taken_is_kept_and_comes_back_to_any_seat) {
    world_new_game(1);
    int first = pass_through(1);
    world_hero(1)->gold = 77;
    world_choose(1, ACTION_JOIN, JOIN_AS_NEW);
    assert_int_not_equal(world_hero(1)->id, first);
    assert_int_equal(character(first).seat, 0);
    world_reload();
    world_choose(3, ACTION_JOIN, character(first).number);
    assert_true(is_playing(world_hero(3)) && world_hero(3)->id == first);
    assert_int_equal(world_hero(3)->gold, 77);
    assert_int_equal(character(first).seat, 4);
    assert_int_equal(world_roster().count, 3);
}

TEST(two_who_are_away_may_take_each_others_seats) {
    world_new_game(1);
    int first = pass_through(1);
    int second = pass_through(2);
    world_choose(1, ACTION_JOIN, character(second).number);
    world_choose(2, ACTION_JOIN, character(first).number);
    assert_true(character(second).seat == 2 && character(first).seat == 3);
    assert_int_equal(world_roster().count, 3);
}

TEST(no_number_gives_a_hero_who_is_playing_or_does_not_exist) {
    world_new_game(1);
    for (int number = FIRST_CHARACTER_NUMBER; number <= ACTION_FULL; number++)
        world_choose(1, ACTION_JOIN, number);
    assert_int_equal(world_hero(1)->id, 0);
    int id = world_hero(0)->id;
    world_choose(0, ACTION_JOIN, JOIN_AS_NEW);
    assert_true(world_hero(0)->id == id && world_roster().count == 1);
}

TEST(one_who_leaves_before_taking_a_name_is_not_kept) {
    world_new_game(1);
    world_choose(1, ACTION_JOIN, JOIN_AS_NEW);
    world_choose(1, ACTION_LEAVE, 1);
    assert_int_equal(world_roster().count, 1);
}

TEST(one_who_is_not_kept_takes_no_doors_key_along) {
    for (int seat = 0; seat < 2; seat++) {
        world_new_game(1);
        int key = world_item("storm_key")->tag;
        int finder = world_hero(0)->id;
        world_choose(0, ACTION_LETTER, 'A');
        assert_true(pack_add(world_items(), world_hero(0), one_item(key)));
        world_choose(0, ACTION_LEAVE, 1);
        world_choose(seat, ACTION_JOIN, JOIN_AS_NEW);
        world_choose(seat, ACTION_LEAVE, 1);
        world_choose(2, ACTION_JOIN, character(finder).number);
        assert_true(hero_carries(world_hero(2), key));
        assert_int_equal(world_roster().count, 1);
    }
}

TEST(the_first_hero_chooses_the_difficulty_however_far_a_friend_has_got) {
    WORLD_ABOVE(FLOOR "skeleton 0,-15");
    world_restart(1);
    world_choose(1, ACTION_JOIN, JOIN_AS_NEW);
    world_choose(1, ACTION_DIFFICULTY, 1 + DIFFICULTY_EASY);
    assert_int_equal(world_progress()->difficulty, DIFFICULTY_NORMAL);
    world_choose(1, ACTION_VISIT, 1 + SPOT_SITE);
    world_choose(0, ACTION_DIFFICULTY, 1 + DIFFICULTY_HARD);
    assert_int_equal(world_progress()->difficulty, DIFFICULTY_HARD);
    assert_near(world_monster(0)->full_health,
                (float)world_tuning()->monsters[MONSTER_SKELETON].health *
                    world_tuning()->difficulties[DIFFICULTY_HARD].health,
                0.51);
    assert_int_equal(world_monster(0)->health, world_monster(0)->full_health);
}

TEST(a_full_game_takes_no_new_hero_but_any_of_its_own) {
    world_new_game(1);
    int ids[MAX_CHARACTERS];
    for (int i = 1; i < MAX_CHARACTERS; i++)
        ids[i] = pass_through(1);
    world_choose(2, ACTION_JOIN, JOIN_AS_NEW);
    assert_false(is_playing(world_hero(2)));
    world_reload();
    for (int i = 1; i < MAX_CHARACTERS; i++) {
        int seat = 1 + i % (MAX_SEATS - 1);
        world_choose(seat, ACTION_JOIN, character(ids[i]).number);
        assert_int_equal(character(ids[i]).seat, seat + 1);
        world_choose(seat, ACTION_LEAVE, 1);
        assert_int_equal(world_roster().count, MAX_CHARACTERS);
    }
    world_check_ranges();
}

TEST(a_stalled_hero_stands_still_while_the_floor_goes_on_for_the_others) {
    world_on(HALL);
    world_choose(1, ACTION_JOIN, JOIN_AS_NEW);
    world_run(20, holding(ACTION_UP));
    Command stalled = holding(ACTION_UP);
    stalled.actions[ACTION_STALL] = 1;
    Body before = world_hero(0)->body;
    int tick = world_floor()->tally.tick;
    world_run(10, stalled);
    assert_memory_equal(&world_hero(0)->body, &before, sizeof before);
    assert_int_equal(world_floor()->tally.tick, tick + 10);
    world_tick((Command[MAX_SEATS]){stalled, holding(ACTION_BROWSE)});
    assert_int_equal(world_floor()->tally.tick, tick + 10);
}

RUN_TESTS(CASE(a_hero_whose_seat_is_taken_is_kept_and_comes_back_to_any_seat),
          CASE(two_who_are_away_may_take_each_others_seats),
          CASE(no_number_gives_a_hero_who_is_playing_or_does_not_exist),
          CASE(one_who_leaves_before_taking_a_name_is_not_kept),
          CASE(one_who_is_not_kept_takes_no_doors_key_along),
          CASE(the_first_hero_chooses_the_difficulty_however_far_a_friend_has_got),
          CASE(a_full_game_takes_no_new_hero_but_any_of_its_own),
          CASE(a_stalled_hero_stands_still_while_the_floor_goes_on_for_the_others))
