// One game of Dungeon for the rules' tests, which reach its state only through these functions.
#pragma once

#include "games/dungeon/rules/queries.h"

enum { ANY_KIND = -1 };

// Degrees clockwise from north, as in a map.
enum { NORTH = 0, EAST = 90, SOUTH = 180, WEST = 270 };

// A hall of 40 by 40, with the hero in its middle and facing north.
#define HALL "room -20,-20 20,20\nstart 0,0\n"

static const Command NOTHING = {{0}};

static inline Command holding(int action) {
    Command command = {0};
    command.actions[action] = ACTION_FULL;
    return command;
}

// Each of these begins afresh, with the built-in tuning.
void world_new_game(uint64_t seed);
void world_in_cellars(uint64_t seed); // just arrived, by way of the Duke
void world_on_file(MapFile file);
// A text map without its first line. The hero has no safety left from arriving.
PRINTF_LIKE(1) void world_on(const char *format, ...);

DungeonTuning *world_tuning(void);
Hero *world_hero(int seat);
Floor *world_floor(void); // the first
Monster *world_monster(int index);
Locale world_locale(void);
const Progress *world_progress(void);
Outcome world_outcome(void);
const Sight *world_sight(int seat);
const ItemKind *world_item(const char *name);
Prowess world_prowess(void); // of the first seat

// Takes a command for each seat.
void world_tick(const Command *commands);
void world_choose(int seat, int action, int number);

// These speak for the first seat.
void world_run(int ticks, Command command);
void world_wait(float seconds);
void world_press(int action);
// Returns the ticks until the next such event, which must come within half a minute.
int world_run_until(EventType type, int kind, Command command);

void world_put(int seat, Vec2 position, float facing);
// Somewhere that a hero can get to, and as often as not pressed against a wall or over an edge.
Body world_random_body(Rng *rng, float radius);
// With an arrow from nowhere, in the next tick.
void world_doom(Monster *monster);

// The events since the start, or since they were last forgotten.
void world_forget(void);
const Events *world_events(void);
int world_count(EventType type, int kind);
int world_total(EventType type, int kind); // of their amounts
bool world_told(const char *line);
