// A world for the rules' tests to arrange: one open screen, with only what a test puts on it.
#pragma once

#include "games/rpg/rules/step.h"
#include "sim/tuning.h"
#include "support/scratch.h"

#include "support/test.h"

static const Command NOTHING = {{0}};
static const Command FIRE = {.actions[ACTION_FIRE] = ACTION_FULL};

static Rpg world;
static RpgTuning tuning;
static WorldMap map;
static Events events; // gathered since they were last cleared

static inline Command holding(int action) {
    Command command = {0};
    command.actions[action] = ACTION_FULL;
    return command;
}

static inline void start_open(uint64_t seed) {
    tuning = *(RpgTuning *)tuning_built_in(scratch_arena(), &RPG_RULES).values;
    map = (WorldMap){0};
    world = (Rpg){0};
    events.count = 0;
    RPG_RULES.start(&world, (Given){&tuning, &map}, seed);
}

static inline void run(int ticks, Command command) {
    for (int i = 0; i < ticks && world.outcome == OUTCOME_RUNNING; i++)
        RPG_RULES.tick(&world, (Given){&tuning, &map}, &command, &events);
}

static inline void begin_level(int level) {
    world.level = level - 1;
    rpg_begin_level(&(Step){&world, &tuning, &map, &events});
}

// Alone on its first level, just arrived, with Link out of harm's way unless a test puts him in it.
static inline Enemy *meet(Kind kind, uint64_t seed) {
    start_open(seed);
    begin_level((int)kind + 1);
    world.enemies[0] = world.enemies[world.enemy_count - 1];
    world.enemy_count = 1;
    world.heart_count = 0;
    world.invincible = true;
    assert_int_equal(world.enemies[0].kind, kind);
    run(ARRIVAL_TICKS, NOTHING);
    return &world.enemies[0];
}

static inline int count_events(EventType type) {
    int count = 0;
    for (int i = 0; i < events.count; i++)
        count += events.items[i].type == type;
    return count;
}

static inline void put_solid(int column, int row) {
    map.screens[world.screen] = (Screen){.solid_count = 1, .solids = {{SOLID_ROCK, column, row}}};
}
