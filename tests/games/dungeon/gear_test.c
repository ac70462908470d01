// What the seed rolls, and what gear does for a hero.

#include "support/dungeon.h"

#include "support/test.h"

static const ItemKind *kind_of(int tag) {
    const ItemKind *kind = item_kind(world_items(), tag);
    assert_non_null(kind);
    return kind;
}

static void assert_fits(int tag, Slot slot, const ItemKind *gear, int depth) {
    const ItemKind *affix = kind_of(tag);
    assert_int_equal(affix->slot, slot);
    assert_true(affix->fits >> gear->slot & 1);
    assert_true(affix->stats[STAT_DEPTH] <= depth);
}

static void assert_as_asked(Item item, Roll roll) {
    const ItemKind *gear = kind_of(item.kind);
    assert_true(roll.slots >> gear->slot & 1);
    assert_true(gear->stats[STAT_DEPTH] <= roll.depth);
    assert_int_equal(item_rarity(world_items(), item), roll.affixes);
    if (item.prefix != NO_ITEM)
        assert_fits(item.prefix, SLOT_PREFIX, gear, roll.depth);
    if (item.suffix != NO_ITEM)
        assert_fits(item.suffix, SLOT_SUFFIX, gear, roll.depth);
}

TEST(all_gear_but_uniques_is_rolled_from_its_depth_on_with_affixes_that_fit) {
    const Items *items = world_items();
    bool rolled[MAX_ITEM_KINDS] = {0};
    Rng rng = rng_seeded(1, RNG_RULES);
    for (int round = 0; round < sweep(10000, 300000); round++) {
        int slot = rng_int(&rng, 0, WORN_SLOT_COUNT);
        Roll roll = {1 + round % DEEPEST, slot < WORN_SLOT_COUNT ? 1 << slot : ANY_GEAR, round % 3};
        Item item = item_roll(items, &rng, roll);
        assert_as_asked(item, roll);
        const int parts[] = {item.kind, item.prefix, item.suffix};
        for (int i = 0; i < COUNT_OF(parts); i++)
            rolled[kind_of(parts[i] != NO_ITEM ? parts[i] : item.kind) - items->kinds] = true;
    }
    int bases = 0;
    for (int i = 0; i < items->count; i++) {
        const ItemKind *kind = &items->kinds[i];
        bool is_base = kind->slot < WORN_SLOT_COUNT && kind->stats[STAT_UNIQUE] == 0;
        assert_int_equal(rolled[i], is_base || is_affix(kind));
        bases += is_base;
    }
    assert_true(bases >= 30);
}

typedef struct {
    uint64_t monsters, loot;
} Fortunes;

static Fortunes fortunes_of(uint64_t seed) {
    Fortunes found = {0};
    world_restart(seed);
    for (int i = 0; i < world_floor()->monster_count; i++) {
        const Nature *nature = world_nature(world_monster(i)->kind);
        assert_in_range(world_locale().terrain.map->depth, nature->depth, nature->deepest);
        found.monsters = found.monsters * MONSTER_KIND_COUNT + world_monster(i)->kind;
    }
    world_put(0, vec2(-15, 15), NORTH);
    world_hero(0)->keys = 1;
    world_press(ACTION_USE);
    for (int i = 0; i < world_events()->count; i++) {
        const Event *event = &world_events()->items[i];
        if (event->type == EVENT_PICKUP && event->kind == KIND_ITEM)
            found.loot = (uint64_t)world_item(event->name)->tag;
    }
    assert_int_not_equal(found.loot, 0);
    return found;
}

TEST(encounters_and_loot_suit_the_depth_differ_by_seed_and_repeat_for_one) {
    enum { SEEDS = 12 };
    world_on(HALL "setting depth=5\nchest -15,13.5 facing=180 locked\nmonster 5,-15\n"
                  "monster 8,-15\nmonster 11,-15\nmonster 14,-15 chance=0.5");
    Fortunes last = {0};
    int changes[2] = {0};
    int counts = 0;
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        Fortunes now = fortunes_of(seed);
        uint64_t hash = world_hash();
        fortunes_of(seed);
        assert_int_equal(world_hash(), hash);
        changes[0] += now.monsters != last.monsters;
        changes[1] += now.loot != last.loot;
        counts |= 1 << world_floor()->monster_count;
        last = now;
    }
    assert_true(changes[0] > SEEDS / 2 && changes[1] > SEEDS / 2);
    assert_int_equal(counts, 1 << 3 | 1 << 4);
}

static Item magic(const char *name, const char *prefix, const char *suffix) {
    return (Item){world_item(name)->tag, 1, prefix ? world_item(prefix)->tag : NO_ITEM,
                  suffix ? world_item(suffix)->tag : NO_ITEM};
}

static int stat_of(Item item, Stat stat) {
    return item_stat(world_items(), item, stat);
}

TEST(a_weapons_damage_is_its_own_and_a_rings_is_for_every_attack) {
    world_on(HALL);
    Prowess plain = world_prowess();
    int keen = world_item("keen")->stats[STAT_DAMAGE];
    world_hero(0)->worn[SLOT_SWORD] = magic("short_sword", "keen", "of_the_ox");
    assert_int_equal(world_prowess().sword, plain.sword + keen);
    assert_int_equal(world_prowess().health,
                     plain.health + world_item("of_the_ox")->stats[STAT_HEALTH]);
    Item ring = world_hero(0)->worn[SLOT_RING] = magic("ring_onyx", "warlike", NULL);
    assert_int_equal(world_prowess().sword, plain.sword + keen + stat_of(ring, STAT_DAMAGE));
    assert_int_equal(world_prowess().bow, plain.bow + stat_of(ring, STAT_DAMAGE));
    assert_int_equal(world_prowess().spell, plain.spell + stat_of(ring, STAT_DAMAGE));
}

TEST(affixes_stay_with_an_item_that_is_taken_off_dropped_saved_and_picked_up) {
    world_on(HALL);
    Item helm = world_hero(0)->worn[SLOT_HELM] = magic("iron_helm", "lucky", "of_the_owl");
    world_choose(0, ACTION_UNEQUIP, 1 + SLOT_HELM);
    world_choose(0, ACTION_DISCARD, 1);
    world_run(TICKS_PER_SECOND, holding(ACTION_UP));
    assert_int_equal(world_floor()->pickup_count, 1);
    world_reload();
    world_run_until(EVENT_PICKUP, KIND_ITEM, holding(ACTION_DOWN));
    assert_memory_equal(&world_hero(0)->worn[SLOT_HELM], &helm, sizeof helm);
}

TEST(critical_hits_do_double_about_as_often_as_the_gear_says) {
    enum { BLOWS = 400 };
    world_on(HALL "ghoul 0,-2.2");
    world_make_dummies();
    world_monster(0)->health = world_monster(0)->full_health = MOST_POINTS;
    Item sword = world_hero(0)->worn[SLOT_SWORD] = magic("short_sword", "deadly", "of_the_hawk");
    int doubled = 0;
    for (int i = 0; i < BLOWS; i++) {
        world_forget();
        world_run_until(EVENT_HIT, KIND_MONSTER + MONSTER_GHOUL, holding(ACTION_FIRE));
        doubled += world_count(EVENT_USE, KIND_CRITICAL);
    }
    assert_int_equal(world_harm_to(0), (BLOWS + doubled) * world_prowess().sword);
    assert_near(100.0 * doubled / BLOWS, stat_of(sword, STAT_CRITICAL), 7);
}

TEST(leech_heals_fortune_adds_gold_and_speed_quickens) {
    world_on(HALL "ghoul 0,-2.2\ntreasure 10,10 value=1000");
    world_make_dummies();
    Hero *hero = world_hero(0);
    Item ring = hero->worn[SLOT_RING] = magic("ring_ruby", "lucky", "of_the_leech");
    Item helm = hero->worn[SLOT_HELM] = magic("iron_helm", NULL, "of_the_hare");
    hero->health = 1;
    world_run_until(EVENT_HIT, ANY_KIND, holding(ACTION_FIRE));
    assert_int_equal(hero->health, 1 + (world_harm_to(0) * stat_of(ring, STAT_LEECH) + 99) / 100);
    world_put(0, vec2(10, 10), NORTH);
    world_run(2 * TICKS_PER_SECOND, NOTHING);
    assert_int_equal(hero->gold, 1000 + 10 * stat_of(ring, STAT_FORTUNE));
    world_run(TICKS_PER_SECOND, holding(ACTION_UP));
    assert_near(vec2_length(hero->body.velocity) * TICKS_PER_SECOND,
                world_tuning()->hero.speed * (float)(100 + stat_of(helm, STAT_SPEED)) / 100, 0.01);
}

RUN_TESTS(CASE(all_gear_but_uniques_is_rolled_from_its_depth_on_with_affixes_that_fit),
          CASE(encounters_and_loot_suit_the_depth_differ_by_seed_and_repeat_for_one),
          CASE(a_weapons_damage_is_its_own_and_a_rings_is_for_every_attack),
          CASE(affixes_stay_with_an_item_that_is_taken_off_dropped_saved_and_picked_up),
          CASE(critical_hits_do_double_about_as_often_as_the_gear_says),
          CASE(leech_heals_fortune_adds_gold_and_speed_quickens))
