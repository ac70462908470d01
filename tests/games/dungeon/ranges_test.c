// A value outside its declared range would end the real game, so none may ever be.

#include "support/dungeon.h"

#include "support/test.h"

#include <stdio.h>

static const char *const MONSTERS[] = {MONSTER_NAMES};

// Every kind of monster, in two waves, among every kind of thing.
static void build_menagerie(int depth) {
    char text[4000];
    int length = snprintf(
        text, sizeof text,
        "setting depth=%d\nroom -12,-12 12,12 ceiling=8\nstart 0,0\nroom -2,-2 2,2 moves=all\n"
        "room 3,3 7,7 floor=-0.3 ground=sludge secret\nroom -12,8 -6,12 floor=2 ceiling=8\n"
        "lift -6,9 -4,11 to=2 ceiling=8\ngate 8,0 11,0.4 fight=all\ndoor -11,0 -8,0.4 wait=1\n"
        "pillar -4,4\nspikes 2,-3\nvent -2,3\ndarts 11.9,2\nchest 0,5\nshrine -5,0\naltar 5,0\n"
        "item 1,1 holds=homeward\nitem -1,1 holds=potion_green\nroom 10,10 12,12 exit=town\n",
        depth);
    for (int kind = 0; kind < MONSTER_KIND_COUNT; kind++)
        length += snprintf(text + length, sizeof text - (size_t)length,
                           "%s %d,-10 facing=180 fight=all\n%s %d,-7 elite fight=all wave=%d\n",
                           MONSTERS[kind], kind - 9, MONSTERS[kind], kind - 9, 1 + kind % 2);
    assert_true(length < (int)sizeof text);
    WORLD_ABOVE(text);
}

static void tune_wildly(Rng *rng) {
    const Record *record = DUNGEON_RULES.tuning;
    for (const Field *field = record->fields; field < record->fields + record->count; field++) {
        int choice = rng_int(rng, 0, 3);
        if (choice < 2)
            field_set(field, world_tuning(), choice == 0 ? field->least : field->most);
    }
}

static void outfit(Rng *rng) {
    Hero *hero = world_hero(0);
    hero->level = rng_int(rng, 5, HIGHEST_LEVEL);
    hero->gold = rng_chance(rng, 0.5f) ? 5000 : 999999999;
    for (Skill skill = 0; skill < SKILL_COUNT; skill++)
        hero->skills[skill].rank = rng_int(rng, 1, HIGHEST_RANK);
    for (Slot slot = 0; slot < WORN_SLOT_COUNT; slot++)
        hero->worn[slot] = item_roll(world_items(), rng, (Roll){DEEPEST, 1 << slot, 2});
    hero->health = world_prowess().health;
    for (Role role = 0; role < ROLE_COUNT; role++)
        world_hire(role);
}

// What is held changes now and then, and a choice lasts a tick.
static void change_command(Command *command, Rng *rng, const Hero *hero) {
    memset(&command->actions[ACTION_BROWSE], 0, CHOICE_COUNT * sizeof *command->actions);
    int held = rng_int(rng, 0, ACTION_BROWSE - 1);
    int strength = held >= ACTION_TURN_LEFT ? 100 : ACTION_FULL;
    command->actions[held] =
        rng_chance(rng, held == ACTION_BLOCK ? 0.1f : 0.4f) ? (uint16_t)strength : 0;
    int choice = rng_int(rng, ACTION_BROWSE, DUNGEON_ACTION_COUNT - 1);
    if (hero->place == TOWN || rng_chance(rng, 0.02f))
        command->actions[choice] = (uint16_t)rng_int(rng, 1, rng_chance(rng, 0.8f) ? 6 : 20);
}

// Returns the kills.
static int play_at_random(uint64_t seed, bool is_wild) {
    Rng rng = rng_seeded(seed, RNG_BOT);
    Command commands[MAX_SEATS] = {0};
    build_menagerie(rng_int(&rng, 1, DEEPEST));
    if (is_wild)
        tune_wildly(&rng);
    world_restart(seed);
    world_skip_opening();
    world_visit(SPOT_CASTLE);
    outfit(&rng);
    world_visit(SPOT_SITE);
    for (int tick = 1; tick <= sweep(900, 3000); tick++) {
        for (int seat = 0; seat < (seed % 4 ? 1 : MAX_SEATS); seat++)
            change_command(&commands[seat], &rng, world_hero(seat));
        if (is_wild && rng_chance(&rng, 0.002f))
            tune_wildly(&rng);
        world_forget();
        world_tick(commands);
        world_check_ranges();
        if (tick % 450 == 0)
            world_reload();
    }
    return world_progress()->kills;
}

TEST(random_commands_among_all_the_monsters_keep_every_value_in_range) {
    int kills = 0;
    for (int seed = 1; seed <= sweep(6, 30); seed++)
        kills += play_at_random((uint64_t)seed, false);
    assert_true(kills > 20);
}

TEST(so_they_do_under_any_tuning) {
    int kills = 0;
    for (int seed = 1; seed <= sweep(8, 60); seed++)
        kills += play_at_random((uint64_t)seed, true);
    assert_true(kills > 20);
}

RUN_TESTS(CASE(random_commands_among_all_the_monsters_keep_every_value_in_range),
          CASE(so_they_do_under_any_tuning))
