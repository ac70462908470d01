// The campaign, on its real floor. Heroes are put where things happen, and there they act.

#include "support/dungeon.h"

#include "base/assets.h"
#include "base/ini.h"
#include "base/words.h"
#include "support/scratch.h"

#include "support/test.h"

#include <ctype.h>

static const Map *cellars(void) {
    return world_locale().terrain.map;
}

static bool is_done(StoryStep step) {
    return has_happened(world_progress(), step);
}

static void visit(int seat, Spot spot) {
    world_choose(seat, ACTION_VISIT, 1 + (int)spot);
}

// Nothing then interrupts the story.
static void enter_empty_cellars(uint64_t seed) {
    world_in_cellars(seed);
    world_floor()->monster_count = world_floor()->fight_count = 0;
}

static const Sector *sector_of(int mover) {
    return &cellars()->sectors[cellars()->movers[mover].sector];
}

static int door_for(StoryStep step) {
    int mover = 0;
    while (cellars()->movers[mover].step != step)
        assert_true(++mover < cellars()->mover_count);
    return mover;
}

static bool is_passable(int mover) {
    Gap gap = terrain_gap(world_locale().terrain, cellars()->movers[mover].sector);
    return gap.ceiling - gap.floor >= BODY_HEIGHT;
}

static void try_door(StoryStep step, float facing) {
    Vec2 ahead = vec2_from_angle((facing - EAST) * DEGREE);
    world_put(0, vec2_advance(rect_centre(sector_of(door_for(step))->bounds), ahead, -1), facing);
    world_press(ACTION_USE);
    world_wait(4);
}

static void leave_by_the_steps(int seat) {
    world_step_into(seat, (Effect){.exit = EXIT_TOWN});
    assert_int_equal(world_hero(seat)->place, TOWN);
}

// What a player does next, from wherever the hero is.
static void pursue_objective(void) {
    Objective objective = objective_of(world_progress());
    if (objective == OBJECTIVE_REPORT && world_hero(0)->place != TOWN)
        leave_by_the_steps(0);
    if (world_hero(0)->place == TOWN)
        visit(0, objective == OBJECTIVE_REPORT ? SPOT_CASTLE : SPOT_SITE);
    if (objective == OBJECTIVE_FIND_ENTRANCE)
        world_step_into(0, (Effect){.step = STORY_ENTRANCE_SEALED});
    else if (objective == OBJECTIVE_EXPLORE)
        world_step_into(0, (Effect){.step = STORY_SILVER_DOOR_SEEN});
    else if (objective == OBJECTIVE_FIND_EXIT)
        try_door(STORY_EXIT_OPENED, EAST);
    else if (objective == OBJECTIVE_OPEN_DOOR)
        try_door(STORY_SILVER_DOOR_OPENED, NORTH);
    else if (objective == OBJECTIVE_DESCEND)
        world_step_into(0, (Effect){.exit = EXIT_DOWN});
}

static void play_until(Objective objective) {
    for (Objective now; (now = objective_of(world_progress())) < objective;) {
        pursue_objective();
        assert_int_equal(objective_of(world_progress()), now + 1);
    }
}

static void die(void) {
    world_die();
    assert_int_equal(world_hero(0)->health, world_prowess().health);
}

static void assert_at(ThingKind kind) {
    assert_int_equal(world_hero(0)->place, cellars()->tag);
    assert_near(vec2_distance(world_hero(0)->body.position, map_find(cellars(), kind)->position), 0,
                0.01);
}

static void spell(const char *name) {
    for (; *name; name++)
        world_choose(0, ACTION_LETTER, (uint8_t)*name);
}

TEST(a_hero_is_named_during_the_introduction_and_never_after) {
    world_new_game(1);
    assert_int_equal(world_hero(0)->talk, TALK_INTRODUCTION);
    spell("Zo\n\xc3\xab");
    world_choose(0, ACTION_TALK, 1);
    spell("x");
    assert_string_equal(world_hero(0)->name, "Zo\xc3\xab");

    world_new_game(1);
    spell("A name that goes on for much longer than any name should");
    assert_int_equal(strlen(world_hero(0)->name), HERO_NAME_CAPACITY - 1);
}

TEST(only_the_castle_is_open_until_the_duke_has_asked_for_a_report) {
    world_new_game(1);
    world_choose(0, ACTION_TALK, 1);
    for (Spot spot = SPOT_SITE; spot <= SPOT_COUNT; spot++)
        visit(0, spot);
    assert_int_equal(world_events()->count, 0);
    assert_int_equal(objective_of(world_progress()), OBJECTIVE_SEE_DUKE);
    visit(0, SPOT_CASTLE);
    assert_int_equal(world_hero(0)->talk, TALK_QUEST);
    visit(0, SPOT_CASTLE);
    assert_int_equal(world_hero(0)->talk, TALK_WAITING);
    visit(0, SPOT_SITE);
    assert_at(THING_START);
}

TEST(the_entrance_closes_behind_the_hero_and_the_exit_is_barred_from_the_cellar) {
    enter_empty_cellars(1);
    try_door(STORY_EXIT_OPENED, WEST);
    assert_true(world_told("tell.barred"));
    assert_false(is_passable(door_for(STORY_EXIT_OPENED)));

    int gate = 0;
    while (cellars()->movers[gate].tag != text_tag(text_of("entrance")))
        assert_true(++gate < cellars()->mover_count);
    Vec2 middle = rect_centre(sector_of(gate)->bounds);
    world_put(0, middle, NORTH);
    world_run_until(EVENT_STORY, ANY_KIND, holding(ACTION_UP));
    assert_true(is_done(STORY_ENTRANCE_SEALED));
    world_run(3 * TICKS_PER_SECOND, holding(ACTION_DOWN));
    world_put(0, world_hero(0)->body.position, SOUTH);
    world_press(ACTION_USE);
    world_run(3 * TICKS_PER_SECOND, holding(ACTION_UP));
    assert_true(world_told("tell.remote"));
    assert_true(world_hero(0)->body.position.y < middle.y);
}

TEST(the_silver_door_opens_only_to_the_scroll_that_the_duke_gives_with_his_tale) {
    enter_empty_cellars(1);
    int door = door_for(STORY_SILVER_DOOR_OPENED);
    int scroll = world_item("scroll")->tag;
    play_until(OBJECTIVE_REPORT);
    assert_true(is_passable(door_for(STORY_EXIT_OPENED)));
    try_door(STORY_SILVER_DOOR_OPENED, NORTH);
    assert_true(world_told("tell.sealed"));
    assert_false(is_passable(door));

    play_until(OBJECTIVE_OPEN_DOOR);
    assert_int_equal(world_hero(0)->talk, TALK_TALE);
    assert_true(hero_carries(world_hero(0), scroll));
    visit(0, SPOT_CASTLE);
    assert_int_equal(world_hero(0)->talk, TALK_GO_ON);

    play_until(OBJECTIVE_DESCEND);
    assert_true(is_passable(door));
    assert_false(hero_carries(world_hero(0), scroll));
    assert_int_equal(world_progress()->deepest, 1);
    pursue_objective();
    assert_int_equal(world_progress()->deepest, 2);
    assert_int_equal(world_outcome(), OUTCOME_RUNNING);
}

TEST(the_duke_pays_once_for_each_thing_with_the_insignia) {
    enter_empty_cellars(1);
    play_until(OBJECTIVE_DESCEND);
    Hero *hero = world_hero(0);
    hero->quest[hero->quest_count++] = (Item){world_item("medallion")->tag, .count = 2};
    leave_by_the_steps(0);
    int gold = hero->gold;
    visit(0, SPOT_CASTLE);
    assert_int_equal(hero->talk, TALK_REWARD);
    visit(0, SPOT_CASTLE);
    assert_int_equal(hero->gold - gold, 2 * world_item("medallion")->stats[STAT_BOUNTY]);
}

TEST(death_restarts_inside_until_the_exit_is_found_and_then_in_town) {
    enter_empty_cellars(1);
    die();
    assert_at(THING_START);
    play_until(OBJECTIVE_FIND_EXIT);
    die();
    assert_at(THING_REFUGE);
    play_until(OBJECTIVE_REPORT);
    die();
    assert_int_equal(world_hero(0)->place, TOWN);
    assert_int_equal(world_hero(0)->talk, TALK_RESCUED);
    visit(0, SPOT_SITE);
    assert_at(THING_START);
}

TEST(no_order_of_deaths_and_visits_moves_the_story_backwards_or_blocks_it) {
    for (int seed = 1; seed <= sweep(12, 300); seed++) {
        enter_empty_cellars((uint64_t)seed);
        Rng rng = rng_seeded((uint64_t)seed, RNG_BOT);
        for (int turn = 0; world_progress()->deepest == 1; turn++) {
            assert_true(turn < 200);
            Progress before = *world_progress();
            int choice = rng_int(&rng, 0, 2);
            if (choice == 0)
                pursue_objective();
            else if (world_hero(0)->place == TOWN)
                visit(0, (Spot)rng_int(&rng, SPOT_CASTLE, SPOT_BLACKSMITH));
            else if (choice == 1)
                die();
            else
                leave_by_the_steps(0);
            assert_int_equal(before.story & ~world_progress()->story, 0);
            assert_int_equal(before.open & ~world_progress()->open, 0);
            assert_true(objective_of(world_progress()) >= objective_of(&before));
        }
        assert_true(is_done(STORY_SILVER_DOOR_OPENED));
    }
}

TEST(no_monster_is_near_a_hero_who_arrives_or_restarts) {
    world_in_cellars(1);
    for (int i = 0; i < world_floor()->monster_count; i++) {
        for (ThingKind kind = THING_START; kind <= THING_REFUGE; kind++) {
            const Thing *arrival = map_find(cellars(), kind);
            assert_true(!arrival || vec2_distance(world_monster(i)->home, arrival->position) > 3);
        }
    }
    Vec2 home = world_monster(0)->home;
    world_monster(0)->body = world_hero(0)->body;
    leave_by_the_steps(0);
    visit(0, SPOT_SITE);
    assert_near(vec2_distance(world_monster(0)->body.position, home), 0, 0);
}

// The hero stands so, and a fatal blow is due in the next tick.
static void stand_under_blow(Body body) {
    Floor *floor = world_floor();
    floor->monster_count = 1;
    *floor->monsters = (Monster){1,
                                 MONSTER_SKELETON,
                                 body,
                                 .health = 1,
                                 .full_health = 1,
                                 .mood = MOOD_STRIKING,
                                 .mood_ticks = BLOW_TICK - 1,
                                 .move = MOVE_BLOW};
    floor->monsters->body.position = vec2_advance(body.position, vec2_from_angle(body.yaw), -0.9f);
    world_hero(0)->body = body;
    world_hero(0)->health = 1;
    world_hero(0)->safety = 0;
    world_run(1, NOTHING);
}

TEST(a_hero_who_reaches_the_street_as_a_fatal_blow_falls_is_safe_in_town) {
    enter_empty_cellars(1);
    leave_by_the_steps(0);
    Body in_the_street = world_hero(0)->body;
    visit(0, SPOT_SITE);
    stand_under_blow(in_the_street);
    assert_int_equal(world_hero(0)->place, TOWN);
    assert_int_equal(world_hero(0)->health, world_prowess().health);
    assert_int_equal(world_progress()->deaths, 0);

    visit(0, SPOT_SITE);
    stand_under_blow(world_hero(0)->body);
    assert_int_equal(world_progress()->deaths, 1);
    world_hero(0)->body = in_the_street;
    world_wait(1);
    assert_int_not_equal(world_hero(0)->place, TOWN);
}

static int count_shown(int seat, EventType type) {
    int count = 0;
    for (int i = 0; i < world_events()->count; i++) {
        const Event *event = &world_events()->items[i];
        count += event->type == type && !(event->hidden_from >> seat & 1);
    }
    return count;
}

TEST(four_seats_each_see_only_their_own_place_and_all_share_the_story) {
    enum { IN_TOWN = 3 };
    enter_empty_cellars(1);
    for (int seat = 1; seat < MAX_SEATS; seat++) {
        world_choose(seat, ACTION_JOIN, 1);
        visit(seat, seat == IN_TOWN ? SPOT_CASTLE : SPOT_SITE);
    }
    world_forget();
    world_step_into(1, (Effect){.step = STORY_ENTRANCE_SEALED});
    world_tick((Command[]){
        holding(ACTION_FIRE), NOTHING, holding(ACTION_POTION), {.actions[ACTION_UNEQUIP] = 1}});
    world_wait(1);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        bool is_below = seat != IN_TOWN;
        assert_int_equal(count_shown(seat, EVENT_STORY), 1);
        assert_int_equal(count_shown(seat, EVENT_MOVE), is_below);
        assert_int_equal(count_shown(seat, EVENT_SHOT), is_below);
        assert_int_equal(count_shown(seat, EVENT_TELL), seat == 2);
        assert_int_equal(count_shown(seat, EVENT_USE), !is_below);
        const Sight *sight = world_sight(seat);
        assert_int_equal(sight->heroes[0].id, world_hero(seat)->id);
        assert_int_equal(sight->hero_count, is_below ? 3 : 1);
        assert_int_equal(sight->floor_count, is_below);
    }
}

TEST(a_hero_left_outside_the_sealed_entrance_can_follow_by_way_of_the_town) {
    enter_empty_cellars(1);
    world_choose(1, ACTION_JOIN, 1);
    visit(1, SPOT_SITE);
    world_step_into(1, (Effect){.step = STORY_ENTRANCE_SEALED});
    leave_by_the_steps(0);
    visit(0, SPOT_SITE);
    assert_at(THING_REFUGE);
}

TEST(every_spot_that_can_be_shut_says_why_and_every_objective_has_words) {
    const Words *words = words_load(scratch_arena(), "dungeon");
    world_new_game(1);
    for (Spot spot = 0; spot < SPOT_COUNT; spot++)
        assert_true(is_open(world_progress(), spot) ||
                    word_if_any(words, "shut", SPOT_NAMES[spot]));
    for (Objective objective = 0; objective < OBJECTIVE_DESCEND; objective++)
        assert_non_null(word_if_any(words, "objectives", OBJECTIVE_NAMES[objective]));
    const Content *content = world_customer().content;
    for (int i = 0; i < content->floor_count; i++)
        assert_non_null(word_if_any(words, "objectives", content->floors[i].name));
}

static bool is_speaker(const Words *words, Text name) {
    char key[NAME_CAPACITY];
    text_copy(key, sizeof key, name);
    return word_if_any(words, "speakers", key);
}

// A keeper's own section, or a page that names its speaker.
static bool is_said_to_the_hero(const Words *words, IniEntry entry) {
    Text section = text_of("");
    Text key;
    text_split(text_of(entry.key), '.', &section, &key);
    text_next_word(&entry.value);
    return is_speaker(words, section) ||
           (isdigit((uint8_t)key.start[0]) && is_speaker(words, text_next_word(&entry.value)));
}

// Whoever speaks to the hero says "you", so a pronoun there means somebody else. No other line may
// have one, and none at all may have a word that the hero could be called by.
static bool check_line(void *context, IniEntry entry, Error *error) {
    enum { PRONOUN_COUNT = 8 };
    static const char *const GENDERED[] = {
        "he",   "him", "his",  "she",  "her", "hers",  "himself", "herself", "sir",      "madam",
        "lady", "lad", "lass", "girl", "boy", "woman", "man",     "son",     "daughter", "heroine"};
    int allowed = is_said_to_the_hero(*(const Words **)context, entry) ? PRONOUN_COUNT : 0;
    char letters[NAME_CAPACITY];
    Text word = {letters, 0};
    for (size_t at = 0; at <= entry.value.length; at++) {
        int letter = at < entry.value.length ? (uint8_t)entry.value.start[at] : 0;
        if (isalpha(letter) && word.length < sizeof letters)
            letters[word.length++] = (char)tolower(letter);
        else if (text_find(word, GENDERED, COUNT_OF(GENDERED)) >= allowed)
            return fail_at(error, entry.place, "says '%.*s'", TEXT_QUOTE(word));
        else
            word.length = 0;
    }
    return true;
}

static bool is_neutral(Bytes file, Error *error) {
    const Words *words = words_load(scratch_arena(), "dungeon");
    return ini_read(file, "text.ini", check_line, (void *)&words, error);
}

TEST(no_line_assumes_the_heros_gender) {
    Error error = {""};
    is_neutral(asset("dungeon", "text.ini"), &error);
    assert_string_equal(error.message, "");
    assert_false(is_neutral(bytes_of("[tell]\ndied = He has fallen"), &error));
    assert_false(is_neutral(bytes_of("[introduction]\n1 = town - {} signs her name."), &error));
    assert_false(is_neutral(bytes_of("[tavern]\nhire = Drink up, lad"), &error));
}

RUN_TESTS(CASE(a_hero_is_named_during_the_introduction_and_never_after),
          CASE(only_the_castle_is_open_until_the_duke_has_asked_for_a_report),
          CASE(the_entrance_closes_behind_the_hero_and_the_exit_is_barred_from_the_cellar),
          CASE(the_silver_door_opens_only_to_the_scroll_that_the_duke_gives_with_his_tale),
          CASE(the_duke_pays_once_for_each_thing_with_the_insignia),
          CASE(death_restarts_inside_until_the_exit_is_found_and_then_in_town),
          CASE(no_order_of_deaths_and_visits_moves_the_story_backwards_or_blocks_it),
          CASE(no_monster_is_near_a_hero_who_arrives_or_restarts),
          CASE(a_hero_who_reaches_the_street_as_a_fatal_blow_falls_is_safe_in_town),
          CASE(four_seats_each_see_only_their_own_place_and_all_share_the_story),
          CASE(a_hero_left_outside_the_sealed_entrance_can_follow_by_way_of_the_town),
          CASE(every_spot_that_can_be_shut_says_why_and_every_objective_has_words),
          CASE(no_line_assumes_the_heros_gender))
