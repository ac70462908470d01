// Lines that depend on what has happened.

#include "games/dungeon/view/wording.h"
#include "support/dungeon.h"
#include "support/scratch.h"

#include "support/test.h"

static const Words *words(void) {
    return words_load(scratch_arena(), "dungeon");
}

static bool epilogue_names(const char *name) {
    bool names = false;
    int page = 1;
    for (const char *line; (line = epilogue_line(words(), world_customer(), page)); page++)
        names |= strstr(line, name) != NULL;
    assert_int_equal(page, 4);
    return names;
}

TEST(the_epilogue_shows_the_foreman_only_if_he_was_freed) {
    WORLD_ABOVE(FLOOR "captive 0,-1.5");
    world_visit(SPOT_CASTLE);
    world_visit(SPOT_SITE);
    assert_false(epilogue_names("Garrick"));
    world_press(ACTION_USE);
    assert_true(epilogue_names("Garrick"));
}

static Phrase toll_line(int gold) {
    WORLD_ABOVE(FLOOR);
    world_visit(SPOT_SITE);
    world_hero(0)->gold = gold;
    world_die();
    int toll = world_hero(0)->receipt;
    return fill_blank(talk_line(words(), "rescued", 1, toll), phrase_of_number(toll).text);
}

TEST(a_fall_that_costs_nothing_or_one_piece_is_told_as_such) {
    assert_null(strstr(toll_line(6).text, "gold"));
    assert_non_null(strstr(toll_line(7).text, "one gold piece for"));
    assert_non_null(strstr(toll_line(14).text, "2 gold pieces"));
}

RUN_TESTS(CASE(the_epilogue_shows_the_foreman_only_if_he_was_freed),
          CASE(a_fall_that_costs_nothing_or_one_piece_is_told_as_such))
