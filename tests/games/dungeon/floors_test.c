// What every floor of the campaign must have, and what all of them must have together.

#include "base/words.h"
#include "games/dungeon/rules/offers.h"
#include "sim/tuning.h"
#include "support/scratch.h"

#include "support/test.h"

static const Content *campaign(void) {
    static Content content;
    if (content.floor_count == 0)
        content_load(&content, scratch_arena());
    return &content;
}

#define EACH_FLOOR(map)                         \
    for (const Map *(map) = campaign()->floors; \
         (map) < campaign()->floors + campaign()->floor_count; (map)++)
#define EACH_THING(thing, map)                                                               \
    for (const Thing *(thing) = (map)->things; (thing) < (map)->things + (map)->thing_count; \
         (thing)++)

static void expect(bool holds, const Map *map, int line, const char *what) {
    if (!holds)
        print_error("%s.map:%d: %s\n", map->name, line, what);
    assert_true(holds);
}

static bool has_exit(const Map *map, Exit exit) {
    for (int cell = 0; cell < map->grid.columns * map->grid.rows; cell++) {
        if (map->cells[cell].reachable &&
            map->sectors[map_sector_at(map, map_cell_centre(map, cell))].effect.exit == exit)
            return true;
    }
    return false;
}

TEST(eight_floors_in_four_looks_are_joined_and_each_has_a_fight_traps_secrets_and_height) {
    int looks = 0;
    assert_int_equal(campaign()->floor_count, 8);
    EACH_FLOOR(map) {
        int depth = (int)(map - campaign()->floors) + 1;
        Gap range = {MAP_REACH, -MAP_REACH};
        for (int i = 0; i < map->grid.columns * map->grid.rows; i++) {
            if (map->cells[i].reachable && map->cells[i].mover == NO_MOVER)
                range = (Gap){min_float(range.floor, map->cells[i].floor),
                              max_float(range.ceiling, map->cells[i].floor)};
        }
        looks |= 1 << map->look;
        expect(map->depth == depth, map, 0, "its depth is not its place");
        expect(has_exit(map, depth == 1 ? EXIT_TOWN : EXIT_UP), map, 0, "no way up");
        expect(depth == 8 || (has_exit(map, EXIT_DOWN) && map_find(map, THING_LANDING)), map, 0,
               "no way down");
        expect(map->fight_count > 0 && map->trap_count > 0 && map->secret_count >= 2, map, 0,
               "it is plain");
        expect(range.ceiling - range.floor > 2, map, 0, "it is flat");
    }
    assert_int_equal(looks, (1 << LOOK_COUNT) - 1);
    for (Spot spot = SPOT_SEWER; spot <= SPOT_CRYPT; spot++) {
        const Map *map = map_behind(campaign(), spot);
        expect(has_exit(map, EXIT_TOWN) && map_find(map, THING_GATEWAY), map, 0,
               "no way to the town");
    }
}

// Marks every cell from which a marked one can be walked to, with the doors and lifts as needed.
static void spread_backwards(const Map *map, bool *marked, int start) {
    const int ways[] = {-1, 1, -map->grid.columns, map->grid.columns};
    int *queue = ARENA_ARRAY(scratch_arena(), int, map->grid.columns * map->grid.rows);
    queue[0] = start;
    marked[start] = true;
    for (int next = 0, count = 1; next < count; next++) {
        for (int way = 0; way < COUNT_OF(ways); way++) {
            int beside = queue[next] + ways[way];
            if (!marked[beside] &&
                map_could_step(map, &map->cells[beside], &map->cells[queue[next]])) {
                marked[beside] = true;
                queue[count++] = beside;
            }
        }
    }
}

TEST(there_is_a_way_back_from_everywhere_that_a_hero_can_get_to) {
    EACH_FLOOR(map) {
        int count = map->grid.columns * map->grid.rows;
        bool *leads_back = ARENA_ARRAY(scratch_arena(), bool, count);
        spread_backwards(map, leads_back, map_cell_at(map, map_find(map, THING_START)->position));
        for (int cell = 0; cell < count; cell++) {
            if (!map->cells[cell].reachable || leads_back[cell])
                continue;
            Vec2 at = map_cell_centre(map, cell);
            print_error("at %g,%g: ", (double)at.x, (double)at.y);
            expect(false, map, map->sectors[map_sector_at(map, at)].source_line, "a hero is stuck");
        }
    }
}

// Whether two of its open edges face opposite ways.
static bool leads_through(const Map *map, int sector) {
    Vec2 first = {0};
    for (const Line *line = map->lines; line < map->lines + map->line_count; line++) {
        bool is_front = line->sides[0].sector == sector;
        if (line->sides[1].sector == NO_SECTOR || is_front == (line->sides[1].sector == sector))
            continue;
        Vec2 along = vec2_scale(vec2_towards(line->from, line->to), is_front ? 1 : -1);
        if (vec2_dot(first, along) < -0.5f)
            return true;
        first = vec2_length(first) == 0 ? along : first;
    }
    return false;
}

// Where there is another way round, nothing else would notice a passage that stops short of its
// room.
TEST(no_door_opens_on_a_wall) {
    EACH_FLOOR(map) {
        for (const MoverPlan *door = map->movers; door < map->movers + map->mover_count; door++)
            expect(door->is_floor || leads_through(map, door->sector), map,
                   map->sectors[door->sector].source_line, "it opens on a wall");
    }
}

static bool is_within_reach(const Map *map, Vec2 position, float reach) {
    for (int i = 0; i < 16; i++) {
        Vec2 beside =
            vec2_advance(position, vec2_from_angle((float)i * TAU / 8), i < 8 ? reach : reach / 2);
        if (map->cells[map_cell_at(map, beside)].reachable)
            return true;
    }
    return false;
}

TEST(all_that_a_hero_can_take_or_use_is_within_reach_and_no_arrival_is_in_danger) {
    EACH_FLOOR(map) {
        Terrain terrain = {map, ARENA_ARRAY(scratch_arena(), Machine, MAX_MOVERS)};
        EACH_THING(thing, map) {
            bool is_wanted = thing->kind != THING_MONSTER && thing->kind <= THING_RELIC &&
                             thing->kind != THING_TRAP;
            expect(!is_wanted || is_within_reach(map, thing->position, 1.4f), map,
                   thing->source_line, "out of reach");
            EACH_THING(other, map) {
                bool threatens =
                    thing->kind <= THING_REFUGE && other->wave == 0 &&
                    (other->kind == THING_MONSTER || other->kind == THING_TRAP) &&
                    vec2_distance(thing->position, other->position) <
                        (other->kind == THING_TRAP ? 2.0f : 4.0f) &&
                    terrain_sees(
                        terrain, vec3(thing->position, terrain_floor(terrain, thing->position) + 1),
                        vec3(other->position, terrain_floor(terrain, other->position) + 1));
                expect(!threatens, map, other->source_line,
                       "this is too near to where a hero arrives");
            }
        }
    }
}

// Only those that every seed has.
static int count_things(ThingKind kind, int variant) {
    int count = 0;
    EACH_FLOOR(map) {
        EACH_THING(thing, map)
        count += thing->kind == kind && thing->variant == variant && thing->absence == 0;
    }
    return count;
}

static int count_holders(const ItemKind *kind) {
    int count = 0;
    EACH_FLOOR(map) {
        EACH_THING(thing, map)
        count += thing->item == kind->tag;
    }
    return count;
}

TEST(every_quest_can_be_done_and_every_monster_insignia_and_unique_is_there) {
    const QuestTuning *quests =
        ((const DungeonTuning *)tuning_built_in(scratch_arena(), &DUNGEON_RULES).values)->quests;
    const Items *items = &campaign()->items;
    assert_true(count_things(THING_RELIC, RELIC_CAPTIVE) >= quests[QUEST_FOREMAN].count);
    assert_true(count_things(THING_RELIC, RELIC_ALTAR) >= quests[QUEST_ALTARS].count);
    assert_true(count_things(THING_MONSTER, MONSTER_SLIME) >= quests[QUEST_SLIMES].count);
    assert_int_equal(count_holders(item_named(items, "heirloom")), quests[QUEST_HEIRLOOM].count);
    for (MonsterKind kind = 0; kind < MONSTER_KIND_COUNT; kind++)
        assert_true(kind == MONSTER_OOZE || count_things(THING_MONSTER, (int)kind) > 0);
    for (const ItemKind *kind = items->kinds; kind < items->kinds + items->count; kind++) {
        if (kind->stats[STAT_BOUNTY] > 0 || kind->stats[STAT_UNIQUE] > 0)
            expect(count_holders(kind) == 1, campaign()->floors, 0, kind->name);
    }
    EACH_FLOOR(map) {
        for (const MoverPlan *door = map->movers; door < map->movers + map->mover_count; door++)
            assert_true(door->key == NO_ITEM || door->step != STORY_NONE ||
                        (count_holders(item_kind(items, door->key)) == 1 && door->wait == 0));
    }
}

TEST(there_are_thirty_base_items_and_everything_has_its_words) {
    const Words *words = words_load(scratch_arena(), "dungeon");
    const Items *items = &campaign()->items;
    int base = 0;
    for (const ItemKind *kind = items->kinds; kind < items->kinds + items->count; kind++) {
        assert_non_null(word_if_any(words, is_affix(kind) ? "affixes" : "items", kind->name));
        base += kind->slot < WORN_SLOT_COUNT && kind->stats[STAT_UNIQUE] == 0;
    }
    assert_true(base >= 30);
    EACH_FLOOR(map)
    assert_true(word_if_any(words, "places", map->name) &&
                word_if_any(words, "objectives", map->name));
    for (int kind = KIND_MONSTER; kind < KIND_MONSTER + MONSTER_KIND_COUNT; kind++)
        assert_non_null(word_if_any(words, "monsters", DUNGEON_KIND_NAMES[kind]));
    for (Skill skill = 0; skill < SKILL_COUNT; skill++)
        assert_true(word_if_any(words, "briefly", SKILL_NAMES[skill]) &&
                    word_if_any(words, "about", SKILL_NAMES[skill]));
    for (int i = 0; i < LOOK_COUNT * 4; i++)
        assert_non_null(word_if_any(words, SPOT_NAMES[SPOT_BLACKSMITH + i % 4], LOOK_NAMES[i / 4]));
}

RUN_TESTS(CASE(eight_floors_in_four_looks_are_joined_and_each_has_a_fight_traps_secrets_and_height),
          CASE(there_is_a_way_back_from_everywhere_that_a_hero_can_get_to),
          CASE(no_door_opens_on_a_wall),
          CASE(all_that_a_hero_can_take_or_use_is_within_reach_and_no_arrival_is_in_danger),
          CASE(every_quest_can_be_done_and_every_monster_insignia_and_unique_is_there),
          CASE(there_are_thirty_base_items_and_everything_has_its_words))
