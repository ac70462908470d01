// What a game's rules hand to the engine: a pure function from state and commands to the next
// state, and enough description for the engine to hash, store, tune and report it.
//
// State, tuning, content, observation and bot memory are each one block without pointers. The
// engine owns the blocks, and zeroes the state and the bot's memory before it starts them.
#pragma once

#include "base/fields.h"
#include "base/json.h"
#include "sim/events.h"

enum { TICKS_PER_SECOND = 60, MAX_TICKS = 100000000, MAX_SEATS = 4, MAX_ACTIONS = 16 };

// Every game begins its actions with these.
enum { ACTION_LEFT, ACTION_RIGHT, ACTION_UP, ACTION_DOWN, ACTION_FIRE, COMMON_ACTION_COUNT };
#define COMMON_ACTION_NAMES "left", "right", "up", "down", "fire"

enum { ACTION_FULL = 1000 };

// All that one seat does in one tick: how hard each action is held, from 0 to ACTION_FULL.
typedef struct {
    uint16_t actions[MAX_ACTIONS];
} Command;

typedef enum { OUTCOME_RUNNING, OUTCOME_WON, OUTCOME_LOST } Outcome;

typedef struct {
    Outcome outcome;
    int score;
    bool assisted; // by something that keeps the run apart from the high scores
} Result;

// What a run only reads.
typedef struct {
    const void *tuning;
    const void *content; // maps and tables
} Given;

typedef struct {
    const char *name; // on the command line, in tuning keys, and of the folder in assets/
    int seat_count;
    int action_count;
    const char *const *action_names;
    const char *const *kind_names; // by the kinds that events carry
    const Record *tuning;          // a field's name is its key
    const Record *state;
    size_t observation_size;
    size_t bot_size;
    size_t content_size;

    // Reads the built-in maps and tables, if there are any, and returns a hash of what it read.
    uint64_t (*load_content)(void *content);
    void (*start)(void *state, Given given, uint64_t seed);
    // Takes a command for each seat. Never called once the outcome is settled.
    void (*tick)(void *state, Given given, const Command *commands, Events *events);
    void (*observe)(const void *state, int seat, void *observation);
    Result (*result)(const void *state);

    // The members of the `state` object, and the items of the `entities` array.
    void (*report_state)(const void *state, Json *json);
    void (*report_entities)(const void *state, Given given, Json *json);

    void (*bot_start)(void *bot, uint64_t seed);
    Command (*bot_think)(void *bot, const void *observation, Given given);
} Rules;

// Opens an entity's object, for the caller to add to and close.
static inline void report_entity(Json *json, int id, const char *kind, Vec2 position) {
    json_object(json, NULL);
    json_int(json, "id", id);
    json_string(json, "kind", kind);
    json_float(json, "x", position.x);
    json_float(json, "y", position.y);
}

static inline int ticks_from_seconds(float seconds) {
    return round_to_int(seconds * TICKS_PER_SECOND);
}

// Where the four direction actions point. Never longer than 1, so diagonals are no faster.
Vec2 command_direction(const Command *command);
void command_steer(Command *command, Vec2 direction);
