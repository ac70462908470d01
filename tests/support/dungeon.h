// One game of Dungeon for the rules' tests, which reach its state only through these functions.
#pragma once

#include "games/dungeon/rules/offers.h"

enum { ANY_KIND = -1, STURDY = 5000 };

// Degrees clockwise from north, as in a map.
enum { NORTH = 0, EAST = 90, SOUTH = 180, WEST = 270 };

// A hall of 40 by 40, with the hero in its middle and facing north.
#define HALL "room -20,-20 20,20\nstart 0,0\n"
// The same, with every way in and out of a floor in its corners.
#define FLOOR                                                           \
    HALL "landing -12,-12\ngateway 12,12\nroom 17,17 19,19 exit=town\n" \
         "room -19,17 -17,19 exit=up\nroom -19,-19 -17,-17 exit=down\n"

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
// A campaign of up to five such maps, named as the real ones are. It has skipped its opening.
void world_above(const char *const *floors, int count);
#define WORLD_ABOVE(...)                       \
    world_above((const char *[]){__VA_ARGS__}, \
                sizeof((const char *[]){__VA_ARGS__}) / sizeof(char *))

// A new game on the same maps, with the tuning as it is now.
void world_restart(uint64_t seed);
// From a new game to the town, with the silver door still to be reported.
void world_skip_opening(void);

DungeonTuning *world_tuning(void);
Hero *world_hero(int seat);
Floor *world_floor(void); // the first hero's, or from the town the first
Monster *world_monster(int index);
Monster *world_living(MonsterKind kind); // or NULL
int world_count_living(void);
int world_harm_to(int monster);
Locale world_locale(void);
const Progress *world_progress(void);
Outcome world_outcome(void);
const Sight *world_sight(int seat);
Roster world_roster(void);
const Items *world_items(void);
const Nature *world_nature(MonsterKind kind); // its first phase, which the others follow
int world_phases(MonsterKind kind);
Customer world_customer(void); // the first seat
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
void world_visit(Spot spot);
void world_leave_by(Exit exit);
void world_read_homeward(void); // from the last place in the pack
void world_die(void);           // and wake again

// For a tick, in a sector with that step and that exit.
void world_step_into(int seat, Effect wanted);
void world_put(int seat, Vec2 position, float facing);
// Somewhere that a hero can get to, and as often as not pressed against a wall or over an edge.
Body world_random_body(Rng *rng, float radius);
// With an arrow from nowhere, in the next tick.
void world_doom(Monster *monster);
void world_doom_hero(void);
// With as many as it takes.
void world_slay(Monster *monster);

// Monsters then stand where they are, notice nothing, do no harm and are STURDY.
void world_make_dummies(void);
// The first hero is then STURDY, and has no armour.
void world_toughen(void);
Follower *world_hire(Role role);
void world_fill_pack(void); // with maces

// Through the bytes of a save, which must change nothing.
void world_reload(void);
uint64_t world_hash(void);
// Of the state, and of what the first seat sees.
void world_check_ranges(void);

// The events since the start, or since they were last forgotten.
void world_forget(void);
const Events *world_events(void);
int world_count(EventType type, int kind);
int world_total(EventType type, int kind); // of their amounts
bool world_told(const char *line);
