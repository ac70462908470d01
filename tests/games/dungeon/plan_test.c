// Text maps.

#include "games/dungeon/map/plan.h"

#include "games/dungeon/map/content.h"
#include "support/scratch.h"

#include "support/test.h"

static Content content;
static Error error;
static const Map *const map = content.floors;

static bool load(Bytes file) {
    static Arena arena;
    arena_release(&arena);
    error = (Error){""};
    content.items = (Items){0};
    items_load(&content.items);
    return content_load_map(&content, &arena, (MapFile){"a.map", "", file}, &(uint64_t){0}, &error);
}

// It comes on the fifth line, after a sound beginning.
static void refuse(const char *statement, const char *message) {
    char text[512];
    snprintf(text, sizeof text,
             "floor a\r\n\r\nroom -9,-9 9,9 # a hall\r\ndoor 5,5 6,6 name=b\r\n%s\r\nstart 0,0",
             statement);
    assert_false(load(bytes_of(text)));
    assert_contains(error.message, "a.map:5: ");
    assert_contains(error.message, message);
}

TEST(a_misspelt_word_names_its_line_and_the_nearest_right_one) {
    refuse("rom 0,0 1,1", "did you mean 'room'");
    refuse("room 0,0 1,1 celing=3", "did you mean 'ceiling'");
    refuse("room 0,0 1,1 walls=brik", "did you mean 'brick'");
    refuse("room 0,0 1,1 step=exit_open", "did you mean 'exit_opened'");
    refuse("room 0,0 1,1 exit=twn", "did you mean 'town'");
    refuse("chest 3,3 holds=maill", "did you mean 'mail'");
}

TEST(a_bad_number_or_point_names_its_line_and_what_would_do) {
    refuse("room 0,0 1,1 light=21", "from 0 to 20");
    refuse("room 0,0 1,1 ceiling=3m", "must be a number");
    refuse("room 0,0 1,1 ceiling=2,5", "ambiguous");
    refuse("treasure 1,1 value=1.000", "ambiguous");
    refuse("rat 1,1 keys=1.5", "whole number");
    refuse("rat 1,2,5", "ambiguous");
    refuse("rat 1,501", "from -500 to 500");
    refuse("rat 1 2", "write X,Y");
}

TEST(a_misused_key_names_its_line) {
    refuse("rat 1,1 ceiling=3", "rat takes no ceiling");
    refuse("door 0,0 1,1 ceiling=3", "door takes no ceiling");
    refuse("door 0,0 1,1 key=mail", "a key is a quest item");
    refuse("rat 1,1 keys=1 keys=2", "only one keys");
    refuse("rat 1,1 facing", "write facing=VALUE");
    refuse("chest 3,3 locked=yes", "takes no value");
    refuse("room 0,0 4,4 radius=2", "radius");
    refuse("room 0,0 4,0 4,4 width=2", "width");
}

TEST(a_statement_that_makes_no_sense_names_its_line) {
    refuse("rat", "expected one point");
    refuse("style 1,1", "takes no points");
    refuse("room 0,0 0,4", "no area");
    refuse("room 0,0 1,1 floor=5", "below the floor");
    refuse("stairs 0,0 0,4 width=2", "stairs need");
    refuse("lift 1,1 2,2", "needs to=");
    refuse("item 1,1", "needs holds=");
    refuse("door 1,1 2,2 name=B", "line 4 has the same name");
    refuse("room 1,1 2,2 moves=c", "no door, gate, lift or fight");
    refuse("lever 8.9,0 moves=c", "no door, gate, lift or fight");
}

TEST(a_thing_that_cannot_be_placed_names_its_line_and_its_place) {
    refuse("rat 20,30", "at 20,30: this lies outside");
    refuse("torch 1,2", "at 1,2: this hangs on a wall");
    refuse("start 5.5,5.5", "at 5.5,5.5: there is no room");
    refuse("refuge 5.5,5.5", "at 5.5,5.5: there is no room");
}

TEST(a_lever_or_darts_hang_on_what_is_solid_and_never_on_a_seam) {
    static const char *const THINGS[] = {"lever 8.4,0.2 moves=b", "darts 8.4,0.2"};
    for (int i = 0; i < 2 * COUNT_OF(THINGS); i++) {
        bool is_ledge = i % 2;
        char text[256];
        snprintf(
            text, sizeof text,
            "floor a\nroom -9,-9 9,9\nroom 5,-3 9,0 floor=%d\ndoor 1,5 2,6 name=b\n%s\nstart 0,0",
            is_ledge ? 2 : -1, THINGS[i / 2]);
        assert_true(load(bytes_of(text)));
        assert_near(map->things[0].position.x, is_ledge ? 8.4 : 9, 0.05);
    }
}

TEST(a_file_that_is_no_floor_is_refused_by_name) {
    assert_false(load(bytes_of("\nroom 0,0 4,4")));
    assert_contains(error.message, "a.map:2: expected a WAD, or a floor");
    assert_false(load((Bytes){(const uint8_t *)"\xff\xfe"
                                               "f\0l\0",
                              6}));
    assert_contains(error.message, "save it as UTF-8");
    assert_false(load(bytes_of("floor a")));
    assert_contains(error.message, "a.map: a, at 0,0: there is no start");
}

TEST(the_line_that_passes_a_limit_is_named) {
    static char text[8192] = "floor a\nroom -9,-9 9,9\n";
    for (int i = 0; i <= MAX_CHESTS; i++)
        text_copy(text + strlen(text), sizeof "chest 1,1\n", text_of("chest 1,1\n"));
    char wanted[64];
    snprintf(wanted, sizeof wanted, "a.map:%d: more than %d", MAX_CHESTS + 3, MAX_CHESTS);
    assert_false(load(bytes_of(text)));
    assert_contains(error.message, wanted);
}

TEST(a_map_reads_alike_however_it_was_saved) {
    static const char *const TEXTS[] = {
        "floor a\nroom -4,0 4,7 ceiling=3.5 walls=brick\ndoor -4,1 4,1.5 name=b\n"
        "start 0,5\nrat 2,3 holds=mail\n",
        "\xef\xbb\xbf"
        "floor a\r\nroom -4,0 4,7 ceiling=3.5 walls=brick\r\ndoor -4,1 4,1.5 name=b\r\n"
        "start 0,5\r\nrat 2,3 holds=mail",
        "FLOOR A\rRoom -4,0 4,7 CEILING=3.5 Walls=Brick\rDOOR -4,1 4,1.5 Name=B\r"
        "Start 0,5\rRAT 2,3 HOLDS=MAIL\r",
        "# Mine\n\n floor\ta ; first\n\troom walls = brick -4, 0  +4 , 7.0 ceiling= 3.50#low\n"
        "door\xc2\xa0-4,1 4,1.5 name =b  \n;rat 1,1\nstart 0,5\n\n\nrat 2,3 holds=mail\n\n",
    };
    for (int i = 0; i < COUNT_OF(TEXTS); i++) {
        load(bytes_of(TEXTS[i]));
        assert_string_equal(error.message, "");
        assert_int_equal(map->tag, text_tag(text_of("a")));
        assert_near(map_floor_area(map), 56, 0.001);
        assert_near(map->sectors[0].ceiling, 3.5, 0);
        assert_int_equal(map->lines[0].sides[0].wall, MATERIAL_BRICK);
        assert_int_equal(map->movers[0].tag, text_tag(text_of("b")));
        assert_int_equal(map->thing_count, 2);
        assert_int_equal(map->things[1].item, text_tag(text_of("mail")));
        assert_near(map->things[1].position.x, 2, 0);
    }
}

TEST(later_shapes_are_laid_over_earlier_ones_in_the_style_in_force) {
    assert_true(load(bytes_of("floor a\nroom 0,0 10,10\nstyle floor=0.5\n"
                              "room 8,5 14,5 width=2\nsolid 2,2 4,2 2,4\nstart 6,6")));
    assert_near(map_floor_area(map), 100 + 8 - 2, 0.001);
    assert_near(map->sectors[map_sector_at(map, vec2(9, 5))].floor, 0.5, 0);
    assert_near(map->sectors[map_sector_at(map, vec2(7, 5))].floor, 0, 0);
    assert_int_equal(map_sector_at(map, vec2(2.5f, 2.5f)), NO_SECTOR);
}

TEST(the_example_in_the_documentation_is_a_sound_floor) {
    Text page = text_from_bytes(get_file("docs/dungeon-maps.md"));
    char *copy = arena_take(scratch_arena(), page.length + 1);
    text_copy(copy, page.length + 1, page);
    const char *example = strstr(copy, "floor example");
    assert_non_null(example);
    load(text_bytes((Text){example, strcspn(example, "`")}));
    assert_string_equal(error.message, "");
}

RUN_TESTS(CASE(a_misspelt_word_names_its_line_and_the_nearest_right_one),
          CASE(a_bad_number_or_point_names_its_line_and_what_would_do),
          CASE(a_misused_key_names_its_line), CASE(a_statement_that_makes_no_sense_names_its_line),
          CASE(a_thing_that_cannot_be_placed_names_its_line_and_its_place),
          CASE(a_lever_or_darts_hang_on_what_is_solid_and_never_on_a_seam),
          CASE(a_file_that_is_no_floor_is_refused_by_name),
          CASE(the_line_that_passes_a_limit_is_named), CASE(a_map_reads_alike_however_it_was_saved),
          CASE(later_shapes_are_laid_over_earlier_ones_in_the_style_in_force),
          CASE(the_example_in_the_documentation_is_a_sound_floor))
