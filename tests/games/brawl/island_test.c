// The map file, and the real island over many seeds.

#include "games/brawl/arena.h"

#include "base/assets.h"

#include <ctype.h>

// A body may sink this far into what it slides along.
enum { GIVE = 2 };

static IslandPlan plan;
static bool reached[ROWS][COLUMNS];

// Marks the cells that can be walked to from here.
static void flood(Vec2 from) {
    static int queue[ROWS * COLUMNS];
    static const int STEPS[] = {-1, 1, -COLUMNS, COLUMNS};
    memset(reached, 0, sizeof reached);
    queue[0] = (int)from.y / CELL * COLUMNS + (int)from.x / CELL;
    for (int head = 0, count = 1; head < count; head++) {
        for (int i = 0; i < COUNT_OF(STEPS); i++) {
            int row = (queue[head] + STEPS[i]) / COLUMNS;
            int column = (queue[head] + STEPS[i]) % COLUMNS;
            if (reached[row][column] || island.cells[row][column].room < BODY_RADIUS - GIVE)
                continue;
            reached[row][column] = true;
            queue[count++] = row * COLUMNS + column;
        }
    }
}

// By one of the four cells that the position lies between.
static bool is_reached(Vec2 position) {
    int row = (int)(position.y - CELL / 2.0f) / CELL;
    int column = (int)(position.x - CELL / 2.0f) / CELL;
    return reached[row][column] || reached[row][column + 1] || reached[row + 1][column] ||
           reached[row + 1][column + 1];
}

static void assert_on_free_ground(Vec2 position) {
    bool is_free = island_room(&island, position) >= BODY_RADIUS - GIVE && is_reached(position);
    if (!is_free)
        print_message("%.0f %.0f is in a wall or cut off\n", (double)position.x,
                      (double)position.y);
    assert_true(is_free);
}

static Vec2 anywhere_reached(Rng *rng) {
    Vec2 position;
    do {
        position.x = rng_between(rng, CELL, ISLAND_WIDTH - CELL);
        position.y = rng_between(rng, CELL, ISLAND_HEIGHT - CELL);
    } while (!is_reached(position) || island_room(&island, position) < BODY_RADIUS);
    return position;
}

TEST(the_map_reads_alike_with_a_bom_crlf_upper_case_and_comments) {
    load_island();
    static char text[256 * KIB] = "\xEF\xBB\xBF";
    Text file = text_from_bytes(asset("brawl", "island.map"));
    size_t length = strlen(text);
    for (size_t i = 0; i < file.length; i++) {
        const char letter[] = {(char)toupper((unsigned char)file.start[i]), '\0'};
        text_copy(text + length, sizeof text - length,
                  text_of(*letter == '\n' ? "\t# a note\r\n\r\n; another\r\n" : letter));
        length += strlen(text + length);
    }
    Error error;
    assert_true(island_read(&plan, bytes_of(text), "island.map", &error));
    assert_memory_equal(&plan, &island.plan, sizeof plan);
}

TEST(a_bad_line_gets_a_message_with_its_number) {
    static const struct {
        const char *text, *message;
    } CASES[] = {
        {"\ncaost 0 0 9 9 0 9", "my.map:2: unknown line 'caost'; did you mean 'coast'?"},
        {"area lavva 0 0 9 9 0 9", "my.map:1: unknown ground 'lavva'; did you mean 'lava'?"},
        {"coast 0 0 9 9", "my.map:1: an outline needs three corners"},
        {"coast 0 0 9 9\n; a note\n 0 nine", "my.map:3: "},
        {"start 5", "my.map:1: "},
        {"eye 99999 5", "my.map:1: "},
        {"prop tree 1 1 1", "my.map:1: a prop needs a kind line above it"},
        {"kind tree solid 9\nprop tre 1 1 1", "my.map:2: unknown kind 'tre'"},
        {"kind tree solid 9\nprop tree 1 1 7", "my.map:2: "},
        {"kind tree solid 9\nkind TREE plain 9", "my.map:2: there is already a kind 'tree'"},
        {"kind a_tree_with_a_very_long_name solid 9", "my.map:1: the name 'a_tree_with"},
        {"kind tree soft 9", "my.map:1: unknown role 'soft'"},
        {"kind", "my.map:1: "},
        {"", "my.map: an island needs four starts"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Error error;
        assert_false(island_read(&plan, bytes_of(CASES[i].text), "my.map", &error));
        assert_contains(error.message, CASES[i].message);
    }
}

TEST(all_four_zones_and_every_start_shrine_and_eye_can_be_walked_to) {
    static const SpotKind KINDS[] = {SPOT_START, SPOT_SHRINE, SPOT_EYE};
    load_island();
    flood(island.plan.spots[SPOT_START].at[0]);
    for (int kind = 0; kind < COUNT_OF(KINDS); kind++) {
        const Spots *spots = &island.plan.spots[KINDS[kind]];
        for (const Vec2 *at = spots->at; at < spots->at + spots->count; at++) {
            assert_on_free_ground(*at);
            assert_int_not_equal(island_cell(&island, *at).ground, GROUND_LAVA);
        }
    }
    assert_false(is_reached(island.plan.spots[SPOT_YARD].at[0]));

    int cells[GROUND_COUNT] = {0};
    for (int row = 0; row < ROWS; row++) {
        for (int column = 0; column < COLUMNS; column++)
            cells[island.cells[row][column].ground] += reached[row][column];
    }
    for (Ground zone = GROUND_FOREST; zone <= GROUND_BASALT; zone++)
        assert_true(cells[zone] * CELL * CELL > SIGHT_WIDTH * SIGHT_HEIGHT / 2);
}

TEST(rounds_start_far_apart_out_of_the_storm_and_any_seat_may_get_any_start) {
    load_island();
    int starts[MAX_SEATS] = {0};
    for (uint64_t seed = 1; seed <= 40; seed++) {
        begin_fight(seed);
        for (int seat = 0; seat < MAX_SEATS; seat++) {
            Vec2 at = world.fighters[seat].position;
            assert_true(is_inside(world.storm.now, at));
            for (int other = 0; other < seat; other++)
                assert_true(vec2_distance(at, world.fighters[other].position) > SIGHT_WIDTH);
            for (int start = 0; start < START_COUNT; start++)
                starts[seat] |= (vec2_distance(at, island.plan.spots[SPOT_START].at[start]) == 0)
                                << start;
        }
    }
    for (int seat = 0; seat < MAX_SEATS; seat++)
        assert_int_equal(starts[seat], (1 << START_COUNT) - 1);
}

TEST(random_walkers_never_enter_a_wall) {
    load_island();
    flood(island.plan.spots[SPOT_START].at[0]);
    Rng rng = rng_seeded(1, RNG_BOT);
    for (int walk = 0; walk < sweep(40, 1000); walk++) {
        face_as(KIND_KRAM);
        Vec2 start = anywhere_reached(&rng);
        for (int seat = 0; seat < MAX_SEATS; seat++)
            world.fighters[seat].position = start;
        for (int tick = 0; tick < 20 * SECOND; tick++) {
            for (int seat = 0; seat < MAX_SEATS; seat++) {
                if (rng_chance(&rng, 0.02f))
                    commands[seat] = steering(vec2_from_angle(rng_between(&rng, 0, TAU)));
                assert_on_free_ground(world.fighters[seat].position);
            }
            run(1, commands[0]);
        }
    }
}

static void dash(Vec2 from, Vec2 doll, Vec2 foe_at) {
    face_as(KIND_USOLLIP);
    hero->position = from;
    foe->position = foe_at;
    put_shot((Shot){.kind = KIND_DOLL, .state = SHOT_LYING, .position = doll});
    use(0, ABILITY_ULTIMATE);
    while (hero->is_dashing)
        run(1, NOTHING);
    assert_int_equal(count_events(EVENT_ABILITY), 1);
    assert_on_free_ground(hero->position);
    assert_true(vec2_distance(hero->position, foe->position) >= 2 * BODY_RADIUS - 0.01f);
}

TEST(a_dash_ends_on_free_ground_never_on_an_enemy_or_another_landmass) {
    static const SpotKind LANDS[] = {SPOT_START, SPOT_YARD};
    load_island();
    tuning.countdown = 0;
    Rng rng = rng_seeded(1, RNG_BOT);
    for (int land = 0; land < COUNT_OF(LANDS); land++) {
        flood(island.plan.spots[LANDS[land]].at[0]);
        for (int i = 0; i < sweep(2000, 20000); i++) {
            Vec2 from = anywhere_reached(&rng);
            Vec2 way = vec2_from_angle(rng_between(&rng, 0, TAU));
            Vec2 doll = vec2_advance(from, way, rng_between(&rng, 0, 1200));
            dash(from, doll, anywhere_reached(&rng));
            // Again, with an enemy where he landed.
            dash(from, doll, hero->position);
        }
    }
}

RUN_TESTS(CASE(the_map_reads_alike_with_a_bom_crlf_upper_case_and_comments),
          CASE(a_bad_line_gets_a_message_with_its_number),
          CASE(all_four_zones_and_every_start_shrine_and_eye_can_be_walked_to),
          CASE(rounds_start_far_apart_out_of_the_storm_and_any_seat_may_get_any_start),
          CASE(random_walkers_never_enter_a_wall),
          CASE(a_dash_ends_on_free_ground_never_on_an_enemy_or_another_landmass))
