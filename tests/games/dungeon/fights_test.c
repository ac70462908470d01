// Fights in waves, traps, sludge, secrets and relics.

#include "support/dungeon.h"

#include "support/test.h"

enum { GATE, DOOR };

// The hall's north-eastern part, with a gate in its southern wall and the trigger just inside.
#define ARENA                                                                       \
    FLOOR "solid 2,-4.4 20,-4\nsolid 2,-20 2.4,-4\ngate 9,-4.4 11,-4 fight=vigil\n" \
          "door 2,-13 2.4,-11 fight=vigil\nroom 8,-7 12,-5 moves=vigil\n"
#define WAVES                                                           \
    ARENA "skeleton 15,-15 fight=vigil\nrat 6,-15 fight=vigil wave=1\n" \
          "bat 10,-15 fight=vigil wave=2\nghoul 15,-10 fight=vigil wave=2 holds=signet\n"

static void go_below(const char *floor) {
    WORLD_ABOVE(floor);
    world_visit(SPOT_CASTLE);
    world_visit(SPOT_SITE);
    world_toughen();
    world_hero(0)->safety = 0;
    world_forget();
}

static bool is_passable(int mover) {
    Terrain terrain = world_locale().terrain;
    Gap gap = terrain_gap(terrain, terrain.map->movers[mover].sector);
    return gap.ceiling - gap.floor >= BODY_HEIGHT;
}

static void step_in(void) {
    world_put(0, vec2(10, -6), NORTH);
    world_wait(0.5f);
    world_put(0, vec2(10, -8), NORTH);
    assert_false(is_passable(GATE));
}

static void slay(MonsterKind kind) {
    Monster *monster = world_living(kind);
    assert_non_null(monster);
    world_slay(monster);
}

static const MonsterKind IN_ORDER[] = {MONSTER_SKELETON, MONSTER_RAT, MONSTER_BAT, MONSTER_GHOUL};

static void assert_won(void) {
    world_wait(2);
    assert_int_equal(world_count(EVENT_CLEARED, ANY_KIND), 1);
    world_put(0, vec2(10, -6), NORTH);
    world_wait(1);
    assert_true(is_passable(GATE) && is_passable(DOOR));
    assert_int_equal(world_count_living(), 0);
}

TEST(a_fight_shuts_its_gate_sends_each_wave_in_turn_and_opens_its_door_at_the_end) {
    static const int LIVING[] = {2, 1, 2, 1};
    go_below(WAVES);
    assert_true(world_count_living() == 1 && is_passable(GATE));
    world_put(0, vec2(1, -12), EAST);
    world_press(ACTION_USE);
    assert_true(world_told("tell.guarded"));
    step_in();
    for (int i = 0; i < COUNT_OF(IN_ORDER); i++) {
        world_wait(1);
        assert_int_equal(world_count_living(), LIVING[i]);
        assert_false(is_passable(GATE) || is_passable(DOOR));
        slay(IN_ORDER[i]);
    }
    assert_won();
}

typedef enum { DYING_TOGETHER, DYING_AFTER, FLEEING, WAY_COUNT } Way;

static void leave_and_return(Way way) {
    if (way != FLEEING) {
        world_die();
        world_visit(SPOT_SITE);
        return;
    }
    world_read_homeward();
    world_reload();
    world_visit(SPOT_TEMPLE);
    world_choose(0, ACTION_PRAY, 1 + PRAYER_PORTAL);
}

// The hero goes as this one of the monsters dies.
static void interrupt_at(int interrupted, Way way) {
    go_below(WAVES);
    step_in();
    for (int i = 0; i < COUNT_OF(IN_ORDER); i++) {
        world_doom(world_living(IN_ORDER[i]));
        if (i == interrupted && way == DYING_TOGETHER)
            world_doom_hero();
        world_run(1, NOTHING);
        if (i != interrupted)
            continue;
        leave_and_return(way);
        world_wait(1);
        assert_true(is_passable(GATE));
        if (i + 1 < COUNT_OF(IN_ORDER))
            step_in();
    }
    assert_won();
    assert_int_equal(world_progress()->kills, COUNT_OF(IN_ORDER));
}

TEST(a_fight_can_be_won_after_a_death_or_a_flight_at_any_point) {
    for (int i = 0; i < COUNT_OF(IN_ORDER); i++) {
        for (Way way = 0; way < WAY_COUNT; way++)
            interrupt_at(i, way);
    }
}

static void await_passable(int mover) {
    for (int tick = 0; !is_passable(mover); tick++) {
        assert_true(tick < 30 * TICKS_PER_SECOND);
        world_run(1, NOTHING);
    }
}

TEST(a_hero_who_backs_out_under_the_gate_is_not_shut_out_for_good) {
    go_below(WAVES);
    step_in();
    world_put(0, vec2(10, 0), NORTH);
    await_passable(GATE);
    assert_false(is_passable(DOOR));
    step_in();
}

static bool is_inside(const Monster *monster) {
    return monster->body.position.x > 2.4f && monster->body.position.y < -4.4f;
}

TEST(what_has_been_lured_out_is_brought_back_in_and_so_is_all_that_it_split_into) {
    go_below(ARENA "slime 15,-15 fight=vigil\nskeleton 6,-15 fight=vigil");
    world_monster(0)->body.position = vec2(8, 5);
    world_monster(1)->body.position = vec2(14, 5);
    slay(MONSTER_SLIME);
    step_in();
    world_wait(8);
    assert_false(is_passable(GATE));
    assert_true(world_count_living() > 1);
    for (int i = 1; i < world_floor()->monster_count; i++)
        assert_true(is_inside(world_monster(i)));
}

TEST(a_trap_in_the_floor_warns_and_then_hurts_only_one_who_stays) {
    static const char *const TRAPS[] = {TRAP_NAMES};
    for (int i = 0; i < 2 * TRAP_DARTS; i++) {
        bool stays = i % 2;
        int trap = KIND_TRAP + i / 2;
        world_on(HALL "%s 0,-0.2 phase=0.5", TRAPS[i / 2]);
        world_toughen();
        world_hire(ROLE_GUARD);
        world_run_until(EVENT_WARN, trap, NOTHING);
        world_wait(0.2f);
        Command command = stays ? NOTHING : holding(ACTION_DOWN);
        world_run_until(EVENT_SHOT, trap, command);
        world_run(TRAP_TICKS, command);
        assert_int_equal(world_total(EVENT_HIT, ANY_KIND), stays ? world_tuning()->trap_damage : 0);
    }
}

TEST(a_trap_hurts_a_monster_that_is_led_over_it_unless_it_flies) {
    world_on(HALL "spikes 0,-9\nskeleton 0,-9\nspikes 4,-9\nbat 4,-9\nspikes 8,-9\nrat 8,-9");
    world_make_dummies();
    world_monster(0)->mood = world_monster(1)->mood = MOOD_CHASING;
    world_run(TRAP_PERIOD, NOTHING);
    assert_true(world_harm_to(0) >= world_tuning()->trap_damage);
    assert_int_equal(world_harm_to(1) + world_harm_to(2), 0);
}

TEST(darts_fly_out_of_their_wall_and_a_shield_stops_them) {
    for (int blocks = 0; blocks < 2; blocks++) {
        world_on("room -5,-8 5,5\nstart 0,0\ndarts 0,-7.9 phase=0.5");
        world_toughen();
        Command command = blocks ? holding(ACTION_BLOCK) : NOTHING;
        world_run_until(EVENT_WARN, KIND_TRAP + TRAP_DARTS, command);
        world_run(TRAP_PERIOD, command);
        assert_int_equal(world_count(EVENT_BLOCK, KIND_HERO), blocks);
        assert_int_equal(world_total(EVENT_HIT, KIND_HERO),
                         blocks ? 0 : world_tuning()->trap_damage);
    }
}

TEST(sludge_poisons_without_killing_until_soon_after_it_is_left) {
    world_on(HALL "room -3,-3 3,3 ground=sludge");
    world_hero(0)->health = 5;
    world_wait(10);
    assert_int_equal(world_hero(0)->health, 1);
    world_put(0, vec2(9, 9), NORTH);
    world_wait(2);
    world_hero(0)->health = 5;
    world_wait(2);
    assert_int_equal(world_hero(0)->health, 5);
}

TEST(health_from_the_floor_cures_poison) {
    world_on(HALL "health 0,-1");
    world_hero(0)->poison = 60 * TICKS_PER_SECOND;
    world_run_until(EVENT_PICKUP, KIND_LOOT + LOOT_HEALTH, NOTHING);
    assert_int_equal(world_hero(0)->poison, 0);
}

TEST(each_secret_counts_once) {
    world_on(HALL "solid -4,-9 4,-1\nroom -1,-8 1,-1.4 secret\ndoor -1,-1.4 1,-1 face=wall\n"
                  "room 9,9 11,11 secret");
    world_press(ACTION_USE);
    world_wait(1);
    assert_int_equal(world_progress()->secrets, 0);
    world_run(TICKS_PER_SECOND, holding(ACTION_UP));
    assert_int_equal(world_progress()->secrets, 1);
    world_put(0, vec2(10, 10), NORTH);
    world_wait(1);
    assert_int_equal(world_progress()->secrets, 2);
    assert_int_equal(world_count(EVENT_SECRET, ANY_KIND), 2);
}

TEST(a_shrine_heals_once_and_sets_off_what_it_names) {
    world_on(HALL "shrine 0,-1.5 moves=a\ndoor 5,5 7,5.4 name=a remote");
    Hero *hero = world_hero(0);
    hero->health = 1;
    hero->mana = 0;
    world_press(ACTION_USE);
    assert_int_equal(hero->health, world_prowess().health);
    assert_near(hero->mana, world_prowess().mana, 0);
    assert_true(world_floor()->movers[0].on);
    hero->health = 1;
    world_press(ACTION_USE);
    assert_int_equal(hero->health, 1);
}

RUN_TESTS(CASE(a_fight_shuts_its_gate_sends_each_wave_in_turn_and_opens_its_door_at_the_end),
          CASE(a_fight_can_be_won_after_a_death_or_a_flight_at_any_point),
          CASE(a_hero_who_backs_out_under_the_gate_is_not_shut_out_for_good),
          CASE(what_has_been_lured_out_is_brought_back_in_and_so_is_all_that_it_split_into),
          CASE(a_trap_in_the_floor_warns_and_then_hurts_only_one_who_stays),
          CASE(a_trap_hurts_a_monster_that_is_led_over_it_unless_it_flies),
          CASE(darts_fly_out_of_their_wall_and_a_shield_stops_them),
          CASE(sludge_poisons_without_killing_until_soon_after_it_is_left),
          CASE(health_from_the_floor_cures_poison), CASE(each_secret_counts_once),
          CASE(a_shrine_heals_once_and_sets_off_what_it_names))
