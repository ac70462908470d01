// Loot, chests and keys, and what a hero carries.

#include "support/dungeon.h"

#include "support/test.h"

enum { SETTLING_SECONDS = 5 };

static int value_lying(LootKind kind) {
    int value = 0;
    for (int i = 0; i < world_floor()->tally.count; i++)
        value += world_floor()->pieces[i].kind == kind ? (int)world_floor()->pieces[i].value : 0;
    return value;
}

static int usual(LootSource source, LootKind kind) {
    return world_tuning()->loot.spawns[source][kind].value;
}

static int count_in(const Item *places, int count, const char *name) {
    int total = 0;
    for (int i = 0; i < count; i++)
        total += places[i].kind == world_item(name)->tag ? places[i].count : 0;
    return total;
}

static int in_pack(const char *name) {
    return count_in(world_hero(0)->pack, PACK_SIZE, name);
}

static int on_belt(const char *name) {
    return count_in(world_hero(0)->belt, BELT_SIZE, name);
}

static bool wears(const char *name) {
    return count_in(world_hero(0)->worn, WORN_SLOT_COUNT, name) == 1;
}

static void comb_around(Vec2 middle) {
    for (int i = 0; i < 121; i++) {
        int row = i / 11;
        world_put(0, vec2_add(middle, vec2((float)(i % 11 - 5), (float)(row - 5))), NORTH);
        world_run(1, NOTHING);
    }
}

TEST(a_monster_bursts_into_its_loot_and_all_the_value_is_collected) {
    world_on(HALL "skeleton 0,-12 keys=2 holds=mail");
    world_doom(world_monster(0));
    world_wait(SETTLING_SECONDS);
    int keys = usual(SOURCE_SKELETON, LOOT_KEY) + 2;
    for (LootKind kind = 0; kind < LOOT_KIND_COUNT; kind++)
        assert_int_equal(value_lying(kind), kind == LOOT_KEY ? keys : usual(SOURCE_SKELETON, kind));
    assert_true(world_floor()->tally.count > LOOT_KIND_COUNT);
    comb_around(vec2(0, -12));
    assert_int_equal(world_hero(0)->gold, usual(SOURCE_SKELETON, LOOT_TREASURE));
    assert_int_equal(world_hero(0)->exp, usual(SOURCE_SKELETON, LOOT_EXP));
    assert_int_equal(world_hero(0)->keys, keys);
    assert_true(wears("mail"));
}

TEST(health_that_is_not_needed_stays_on_the_floor) {
    world_on(HALL "health 0,-1 value=5");
    world_wait(SETTLING_SECONDS);
    assert_int_equal(value_lying(LOOT_HEALTH), 5);
    world_hero(0)->health -= HEALTH_A_HEART - 1;
    world_run(1, NOTHING);
    assert_int_equal(world_hero(0)->health, world_prowess().health);
    assert_int_equal(value_lying(LOOT_HEALTH), 3);
}

TEST(experience_brings_levels_that_heal_and_strengthen) {
    world_on(HALL);
    world_on(HALL "exp 0,-1 value=%d", exp_for_level(world_tuning(), 3));
    Prowess before = world_prowess();
    world_hero(0)->health = 1;
    world_wait(SETTLING_SECONDS);
    assert_int_equal(world_hero(0)->level, 3);
    assert_int_equal(world_hero(0)->health,
                     before.health + 2 * world_tuning()->hero.health_per_level);
    assert_int_equal(world_prowess().sword,
                     before.sword + 2 * world_tuning()->hero.damage_per_level);
}

TEST(nothing_is_collected_through_a_wall) {
    world_on(HALL "solid -3,-0.6 3,-0.5\ntreasure 0,-1.1\nitem 0,-1.1 holds=mail");
    world_wait(SETTLING_SECONDS);
    assert_int_equal(world_count(EVENT_PICKUP, ANY_KIND), 0);
    world_put(0, vec2(0, -2), NORTH);
    world_run(1, NOTHING);
    assert_int_equal(world_count(EVENT_PICKUP, ANY_KIND), 2);
}

TEST(a_chest_bursts_once) {
    world_on(HALL "chest 0,-1.5 facing=180 holds=mail");
    world_press(ACTION_USE);
    world_press(ACTION_USE);
    world_wait(SETTLING_SECONDS);
    comb_around(vec2(0, -1.5f));
    assert_int_equal(world_count(EVENT_KILL, KIND_CHEST), 1);
    assert_int_equal(world_hero(0)->gold, usual(SOURCE_CHEST, LOOT_TREASURE));
    assert_int_equal(world_hero(0)->keys, usual(SOURCE_CHEST, LOOT_KEY));
    assert_true(wears("mail"));
}

TEST(a_locked_chest_takes_one_key_and_gives_none_back) {
    world_on(HALL "chest 0,-1.5 facing=180 locked\nkey 10,10 value=2");
    world_press(ACTION_USE);
    assert_true(world_told("tell.locked_chest"));
    assert_int_equal(world_count(EVENT_DROP, ANY_KIND), 0);
    world_put(0, vec2(10, 10), NORTH);
    world_wait(SETTLING_SECONDS);
    world_put(0, vec2(0, 0), NORTH);
    world_press(ACTION_USE);
    assert_int_equal(world_count(EVENT_KILL, KIND_CHEST), 1);
    assert_int_equal(world_hero(0)->keys + value_lying(LOOT_KEY), 1);
}

TEST(loot_and_items_ride_a_lift_up_and_down) {
    world_on("room -9,-20 9,3 ceiling=9\nlift -6,-18 6,-6 to=3 ceiling=9 remote name=a\n"
             "start 0,2 facing=180\nlever 0,2.9 moves=a\nskeleton 0,-12 holds=mail");
    world_doom(world_monster(0));
    world_wait(SETTLING_SECONDS);
    world_press(ACTION_USE);
    float highest = 0;
    for (int tick = 0; tick < 8 * TICKS_PER_SECOND; tick++) {
        world_run(1, NOTHING);
        float height = terrain_floor(world_locale().terrain, vec2(0, -12));
        highest = max_float(highest, height);
        assert_near(world_floor()->pickups[0].position.z, height, 0);
        for (int i = 0; i < world_floor()->tally.count; i++)
            assert_near(world_floor()->pieces[i].z, height, 0);
    }
    assert_near(highest, 3, 0);
    assert_near(world_floor()->pieces[0].z, 0, 0);
}

static bool is_lying(int id) {
    const Floor *floor = world_floor();
    bool found = false;
    for (int i = 0; i < floor->tally.count; i++)
        found |= floor->pieces[i].id == id;
    for (int i = 0; i < floor->pickup_count; i++)
        found |= floor->pickups[i].id == id;
    return found;
}

// Stands a needy hero in each place nearby that can be walked to without leaving the floor.
static void assert_collectable(int id, Vec3 position) {
    enum { SIDE = 7 };
    Terrain terrain = world_locale().terrain;
    const Map *map = terrain.map;
    int sector = map_sector_at(map, position.at);
    assert_int_not_equal(sector, NO_SECTOR);
    assert_near(position.z, terrain_gap(terrain, sector).floor, 0.001);
    assert_true(terrain_gap(terrain, sector).ceiling > position.z + 0.5f);
    for (int i = 0; i < SIDE * SIDE && is_lying(id); i++) {
        int turn = (i + SIDE * SIDE / 2) % (SIDE * SIDE);
        int row = turn / SIDE;
        Vec2 offset = vec2((float)(turn % SIDE - 3), (float)(row - 3));
        int cell = map_cell_at(map, vec2_advance(position.at, offset, CELL_SIZE));
        Vec2 centre = map_cell_centre(map, cell);
        if (!map->cells[cell].reachable ||
            map->sectors[map_sector_at(map, centre)].effect.exit != EXIT_NONE)
            continue;
        world_put(0, centre, NORTH);
        world_hero(0)->body.z = max_float(world_hero(0)->body.z, map->cells[cell].floor);
        world_hero(0)->health = 1;
        world_hero(0)->safety = TICKS_PER_SECOND;
        memset(world_hero(0)->pack, 0, sizeof world_hero(0)->pack);
        world_run(1, NOTHING);
    }
    if (is_lying(id))
        print_error("stranded at %g,%g\n", (double)position.at.x, (double)position.at.y);
    assert_false(is_lying(id));
}

static void assert_all_collectable(void) {
    const Floor *floor = world_floor();
    for (int tick = 0; floor->tally.moving > 0 || tick < 2 * TICKS_PER_SECOND; tick++) {
        assert_true(tick < 20 * TICKS_PER_SECOND);
        world_run(1, NOTHING);
    }
    while (floor->tally.count > 0)
        assert_collectable(floor->pieces->id, vec3(floor->pieces->position, floor->pieces->z));
    while (floor->pickup_count > 0)
        assert_collectable(floor->pickups->id, floor->pickups->position);
    world_forget();
}

static void kill_at(Body body) {
    Floor *floor = world_floor();
    Monster *monster = &floor->monsters[floor->monster_count++];
    *monster = (Monster){1,           MONSTER_SKELETON, body,
                         .health = 1, .full_health = 1, .item = world_item("mail")->tag};
    world_doom(monster);
    world_run(1, NOTHING);
    assert_int_equal(monster->mood, MOOD_DEAD);
    floor->monster_count--;
}

TEST(whatever_falls_anywhere_in_the_cellars_can_be_collected) {
    for (int seed = 1; seed <= sweep(60, 4000); seed++) {
        world_in_cellars((uint64_t)seed);
        Floor *floor = world_floor();
        const Map *map = world_locale().terrain.map;
        Rng rng = rng_seeded((uint64_t)seed, RNG_BOT);
        floor->monster_count = floor->fight_count = 0;
        for (int i = 0; i < floor->mover_count; i++) {
            floor->movers[i].on = mover_kind(map, &map->movers[i]) == KIND_DOOR;
            floor->movers[i].share = floor->movers[i].on;
        }
        for (int i = 0; i < 10; i++)
            kill_at(world_random_body(&rng, BUILDS[MONSTER_RAT].radius));
        assert_all_collectable();
    }
}

TEST(whatever_the_cellars_chests_hold_can_be_collected) {
    for (int seed = 1; seed <= sweep(5, 200); seed++) {
        world_in_cellars((uint64_t)seed);
        Floor *floor = world_floor();
        floor->monster_count = floor->fight_count = 0;
        for (const Chest *chest = floor->chests; chest < floor->chests + floor->chest_count;
             chest++) {
            world_put(0, vec2_advance(chest->position, vec2_from_angle(chest->yaw), 1.2f),
                      chest->yaw / DEGREE + WEST);
            world_hero(0)->keys = 1;
            world_press(ACTION_USE);
            assert_true(chest->open);
            assert_all_collectable();
        }
    }
}

TEST(what_dies_over_a_pit_in_a_doorway_or_in_an_exit_leaves_its_loot_within_reach) {
    static const char *const HAZARDS[] = {"room -9,-5.6 9,-5.05 floor=-4",
                                          "gate -9,-7 9,-3 name=a\nroom 9,9 11,11 moves=a",
                                          "room -9,-9 9,-3 exit=end"};
    for (int i = 0; i < COUNT_OF(HAZARDS); i++) {
        world_on(HALL "%s", HAZARDS[i]);
        kill_at((Body){.position = {0, -5.15f}});
        world_put(0, vec2(10, 10), NORTH);
        assert_all_collectable();
    }
}

TEST(gear_goes_on_where_nothing_is_worn_and_otherwise_into_the_pack) {
    world_on(HALL "item 0,-1 holds=mace\nitem 0,1 holds=iron_helm");
    world_run(1, NOTHING);
    assert_true(wears("iron_helm") && wears("short_sword"));
    assert_int_equal(in_pack("mace"), 1);
    world_choose(0, ACTION_EQUIP, 1);
    assert_int_equal(world_prowess().sword, world_item("mace")->stats[STAT_DAMAGE]);
    assert_int_equal(in_pack("short_sword"), 1);
    assert_int_equal(in_pack("mace"), 0);
}

TEST(taking_off_a_ring_or_a_bow_takes_away_what_it_gave) {
    world_on(HALL "item 0,-1 holds=ring_ruby");
    world_press(ACTION_SWAP);
    world_hero(0)->health = world_prowess().health;
    assert_true(world_hero(0)->health > world_tuning()->hero.health);
    world_choose(0, ACTION_UNEQUIP, 1 + SLOT_RING);
    assert_int_equal(world_hero(0)->health, world_tuning()->hero.health);

    world_run(10, holding(ACTION_FIRE));
    world_choose(0, ACTION_UNEQUIP, 1 + SLOT_BOW);
    world_wait(1);
    world_press(ACTION_SWAP);
    assert_int_equal(world_count(EVENT_SHOT, ANY_KIND), 0);
    assert_true(world_told("tell.no_bow"));
}

TEST(a_full_pack_loses_nothing_and_says_so_once) {
    world_on(HALL "item 0,-1 holds=broadsword\nitem 0,1 holds=medallion");
    world_fill_pack();
    world_wait(1);
    assert_int_equal(world_count(EVENT_TELL, ANY_KIND), 1);
    assert_true(world_told("tell.pack_full"));
    assert_true(hero_carries(world_hero(0), world_item("medallion")->tag));
    assert_int_equal(world_floor()->pickup_count, 1);
    world_choose(0, ACTION_UNEQUIP, 1 + SLOT_SWORD);
    assert_true(wears("short_sword"));
    world_choose(0, ACTION_EQUIP, PACK_SIZE);
    assert_true(wears("mace") && in_pack("short_sword") == 1);
}

TEST(dropping_something_makes_room_for_what_did_not_fit) {
    world_on(HALL "item 0,-1 holds=broadsword");
    world_fill_pack();
    world_wait(1);
    world_choose(0, ACTION_DISCARD, 1);
    world_wait(1);
    assert_int_equal(in_pack("broadsword"), 1);
    assert_int_equal(world_floor()->pickup_count, 1);
}

TEST(what_is_dropped_stays_until_the_hero_has_stepped_away_and_back) {
    world_on(HALL);
    world_fill_pack();
    world_choose(0, ACTION_DISCARD, 1);
    world_wait(1);
    assert_int_equal(in_pack("mace"), PACK_SIZE - 1);
    world_run(TICKS_PER_SECOND, holding(ACTION_UP));
    world_run(TICKS_PER_SECOND, holding(ACTION_DOWN));
    assert_int_equal(in_pack("mace"), PACK_SIZE);
}

TEST(potions_stack_on_the_belt_and_the_rest_go_into_the_pack) {
    world_on(HALL "item 0,-1 holds=potion_red");
    int total = on_belt("potion_red") + TALLEST_STACK;
    world_floor()->pickups[0].item.count = TALLEST_STACK;
    world_run(1, NOTHING);
    assert_int_equal(on_belt("potion_red"), TALLEST_STACK);
    assert_int_equal(in_pack("potion_red"), total - TALLEST_STACK);
    world_choose(0, ACTION_EQUIP, 1);
    assert_true(world_told("tell.belt_full"));
    world_choose(0, ACTION_UNEQUIP, 1 + WORN_SLOT_COUNT);
    assert_int_equal(in_pack("potion_red"), total);
    world_choose(0, ACTION_EQUIP, 1);
    assert_int_equal(on_belt("potion_red"), TALLEST_STACK);
}

TEST(a_potion_is_drunk_only_when_it_would_do_something) {
    world_on(HALL);
    int potions = on_belt("potion_red");
    world_press(ACTION_POTION);
    world_press(ACTION_POTION + BELT_SIZE - 1);
    assert_true(world_told("tell.no_need") && world_told("tell.no_potion"));
    world_hero(0)->health = 1;
    world_run(3 * TICKS_PER_SECOND, holding(ACTION_POTION));
    assert_int_equal(world_hero(0)->health, 1 + world_item("potion_red")->stats[STAT_HEALTH]);
    assert_int_equal(on_belt("potion_red"), potions - 1);
}

RUN_TESTS(CASE(a_monster_bursts_into_its_loot_and_all_the_value_is_collected),
          CASE(health_that_is_not_needed_stays_on_the_floor),
          CASE(experience_brings_levels_that_heal_and_strengthen),
          CASE(nothing_is_collected_through_a_wall), CASE(a_chest_bursts_once),
          CASE(a_locked_chest_takes_one_key_and_gives_none_back),
          CASE(loot_and_items_ride_a_lift_up_and_down),
          CASE(whatever_falls_anywhere_in_the_cellars_can_be_collected),
          CASE(whatever_the_cellars_chests_hold_can_be_collected),
          CASE(what_dies_over_a_pit_in_a_doorway_or_in_an_exit_leaves_its_loot_within_reach),
          CASE(gear_goes_on_where_nothing_is_worn_and_otherwise_into_the_pack),
          CASE(taking_off_a_ring_or_a_bow_takes_away_what_it_gave),
          CASE(a_full_pack_loses_nothing_and_says_so_once),
          CASE(dropping_something_makes_room_for_what_did_not_fit),
          CASE(what_is_dropped_stays_until_the_hero_has_stepped_away_and_back),
          CASE(potions_stack_on_the_belt_and_the_rest_go_into_the_pack),
          CASE(a_potion_is_drunk_only_when_it_would_do_something))
