// The Loot Lab's state and tuning, which its bot and its view read too. Units are tiles.
#pragma once

#include "games/lootlab/rules/room.h"

// The loot's kinds and the sources are each in their own order.
typedef enum {
    KIND_TREASURE,
    KIND_CHEST = KIND_TREASURE + LOOT_KIND_COUNT,
    KIND_PLAYER = KIND_CHEST + LOOT_SOURCE_COUNT,
    KIND_SPIKES,
    KIND_COUNT,
} Kind;

// A press throws the test drop again.
enum { ACTION_DROP = COMMON_ACTION_COUNT, LAB_ACTION_COUNT };

enum { PLAYER_ID = 1, PIECE_CAPACITY = 16384, MAX_SOURCES = 16, STRIKE_TICKS = 16 };

#define WALKER_HALF 0.3f
#define STRIKE_REACH 1.5f

typedef struct {
    int id;
    LootSource kind;
    Vec2 home, position;
    Vec2 heading; // zero while it stands
    int life;
    int timer; // ticks until it comes back, or else until it next turns
} Source;

typedef struct {
    Rng rng;
    int next_id;
    bool drop_held;

    Vec2 position, facing;
    int strike; // ticks left
    int safety; // ticks until spikes can hurt again
    Purse purse;
    uint64_t collected[LOOT_KIND_COUNT];

    int source_count;
    Source sources[MAX_SOURCES];
    LootTally tally;
    LootPiece pieces[PIECE_CAPACITY]; // last, as an observation holds only those in use
} Lab;

// assets/lootlab/tuning.ini explains each value.
typedef struct {
    bool collect;
    float respawn;
    struct {
        int values[LOOT_KIND_COUNT];
        Vec2 position;
        float height;
    } drop;
    struct {
        int health, full_health, exp_per_level;
        float speed;
    } player;
    struct {
        int life;
        float speed;
    } enemies;
    LootTuning loot;
} LabTuning;

extern const Rules LOOTLAB_RULES;
extern const char *const LAB_KIND_NAMES[KIND_COUNT];

// record.c
extern const Record LAB_STATE_RECORD;
extern const Record LAB_TUNING_RECORD;
void lab_report_state(const void *state, Given given, Json *json);
void lab_report_entities(const void *state, Given given, Json *json);

static inline LootDrop source_drop(const LabTuning *tuning, LootSource source, Vec2 position,
                                   LootKind kind) {
    const LootSpawn *spawn = &tuning->loot.spawns[source][kind];
    return (LootDrop){kind, spawn->value, vec2_add(position, spawn->offset), spawn->height};
}

static inline LootDrop test_drop(const LabTuning *tuning, LootKind kind) {
    return (LootDrop){kind, tuning->drop.values[kind], tuning->drop.position, tuning->drop.height};
}
