// What a game's rules hand to the engine: a pure function from state and commands to the next
// state, and enough description for the engine to hash, store, tune and report it.
//
// State, tuning, observation and bot memory are each one block without pointers. The engine owns
// the blocks, and zeroes the state and the bot's memory before it starts them.
#pragma once

#include "base/arena.h"
#include "base/fields.h"
#include "base/json.h"
#include "sim/events.h"

enum { TICKS_PER_SECOND = 60, MAX_TICKS = 100000000, MAX_SEATS = 4, MAX_ACTIONS = 40 };

// Every game begins its actions with these.
enum { ACTION_LEFT, ACTION_RIGHT, ACTION_UP, ACTION_DOWN, ACTION_FIRE, COMMON_ACTION_COUNT };
#define COMMON_ACTION_NAMES "left", "right", "up", "down", "fire"

enum { ACTION_FULL = 1000 };

// All that one seat does in one tick: how hard each action is held, from 0 to ACTION_FULL.
typedef struct {
    uint16_t actions[MAX_ACTIONS];
} Command;

// What the people at one screen do in one tick.
typedef struct {
    Command commands[MAX_SEATS];
    bool is_seated[MAX_SEATS];
} Party;

typedef enum { OUTCOME_RUNNING, OUTCOME_WON, OUTCOME_LOST, OUTCOME_OVER } Outcome;

typedef struct {
    Outcome outcome;
    int score;
    bool assisted; // by something that keeps the run apart from the high scores
} Result;

// What a replay's timeline shows of an event.
typedef enum { MARK_KILL, MARK_DEATH, MARK_NONE } Mark;

// What a run only reads.
typedef struct {
    const void *tuning;
    const void *content; // maps and tables
} Given;

// A map of the player's own.
typedef struct {
    const char *path;
    const char *name; // of one of the maps in the file; empty for the first
    Bytes bytes;
} MapFile;

typedef enum { MAP_UNKNOWN, MAP_SOUND, MAP_BROKEN, MAP_UNREADABLE } MapVerdict;

// What a list of saves shows of one.
typedef struct {
    char who[48];
    char where[32]; // a key of the game's [places], or the name of an outside map
    int level;
    int ticks; // played in all
} SaveCaption;

typedef struct {
    const char *name; // on the command line, in tuning keys, and of the folder in assets/
    int seat_count;
    bool is_contest; // the seats play against each other, and bots take those that are free
    int action_count;
    int choice_count; // the last actions pick something by its number, instead of being held
    const char *const *action_names;
    const char *const *kind_names; // by the kinds that events carry
    int kind_count;                // of a game with messages
    const Record *tuning;          // a field's name is its key
    const Record *state;
    size_t observation_size;
    // A game that lists its observation's fields is played through net/, and others join it by a
    // command. Otherwise it is NULL.
    const Record *observation;
    size_t bot_size;
    size_t content_size;

    // Reads the built-in maps and tables, if there are any, and returns a hash of what it read.
    uint64_t (*load_content)(void *content, Arena *arena);
    void (*start)(void *state, Given given, uint64_t seed);
    // Takes a command for each seat. Never called once the outcome is settled.
    void (*tick)(void *state, Given given, const Command *commands, Events *events);
    void (*observe)(const void *state, Given given, int seat, void *observation);
    Result (*result)(const void *state);

    // The members of the `state` object, and the items of the `entities` array.
    void (*report_state)(const void *state, Given given, Json *json);
    void (*report_entities)(const void *state, Given given, Json *json);

    void (*bot_start)(void *bot, uint64_t seed);
    Command (*bot_think)(void *bot, const void *observation, Given given);

    // The rest may be NULL.

    // These two take the place of load_content for an outside map. The second gives a hash that
    // tells the map from any other.
    uint64_t (*load_tables)(void *content);
    bool (*load_map)(void *content, Arena *arena, MapFile file, uint64_t *hash, Error *error);
    // Prints a line for each map in the file: to `json`, or without one as plain text.
    MapVerdict (*check_map)(MapFile file, Json *json, Error *error);
    // Fits a state that has been read to today's content, and checks what ranges cannot.
    bool (*adopt)(void *state, Given given, Error *error);
    // A game that has this can be saved.
    SaveCaption (*caption)(const void *state, Given given);
    // Whether an EVENT_KILL is a player's kill or death. Without this, each one is a kill.
    Mark (*mark)(const void *state, const Event *kill);
    // What makes one run better than another, where the score does not. Never negative.
    int (*merit)(const void *state);
    // A game with messages has one.
    const struct Company *company;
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
