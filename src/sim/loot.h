// Loot that bursts from a source, bounces, rests and is collected.
//
// The owner supplies the pieces' storage and answers questions about its world, so one module
// serves tile rooms and sector maps. A piece starts where a player can stand and never passes
// through anything, so it can always be reached. Value is conserved: a full pool merges pieces.
//
// Distances are in the owner's units, and z points up.
#pragma once

#include "base/rng.h"
#include "sim/loot_tuning.h"

typedef struct {
    int id;
    LootKind kind;
    uint64_t value;
    Vec2 position;
    float z, rise; // the height, and its gain in a tick
    Vec2 heading;
    float speed;                     // in a tick
    float range;                     // how much further it may travel
    float floor, ceiling, clearance; // as the world last gave them, less the way gone since
    int bounces;                     // rebounds from the floor so far
    int ready_at;                    // the tick from which it can be collected
} LootPiece;

// The moving pieces come first, so that a step never looks at the resting ones.
typedef struct {
    int count, moving;
    int tick;
} LootTally;

typedef struct {
    Vec2 end;             // as far as it got
    Vec2 normal;          // of the solid that stopped it, or zero
    float floor, ceiling; // at the end
    // How much further all stays the same, so that the piece need not ask. Zero is always safe.
    float clearance;
} LootTrace;

typedef struct {
    const void *owner;
    // Moves a piece, which is in the open, until something solid is in its way.
    LootTrace (*trace)(const void *owner, Vec2 from, float z, Vec2 heading, float distance);
    // The nearest place that has room for a piece, and that a player can get to.
    Vec2 (*nearest_open)(const void *owner, Vec2 point);
    bool (*can_see)(const void *owner, Vec2 from, Vec2 to);
} LootWorld;

// Pieces are numbered no further.
enum { LOOT_LAST_ID = 2000000000 };

// A handle, made afresh for each use: all that it points to is the owner's.
typedef struct {
    LootPiece *pieces;
    int capacity; // more than LOOT_KIND_COUNT
    LootTally *tally;
    int *next_id;
    const LootTuning *tuning;
    LootWorld world;
} LootPool;

typedef struct {
    LootKind kind;
    int value;
    Vec2 origin;
    float height; // above the floor
} LootDrop;

// A player's four counters.
typedef struct {
    uint64_t counts[LOOT_KIND_COUNT];
    int full_health;
} Purse;

extern const Record LOOT_PIECE_RECORD;

// Splits the value into pieces and throws them. The last piece carries any remainder. Returns how
// many there are.
int loot_drop(LootPool pool, Rng *rng, LootDrop drop);

// Advances the moving pieces by a tick.
void loot_step(LootPool pool);

// Keeps the resting pieces on the floor. Call it when a floor has moved.
void loot_follow_floors(LootPool pool);

// Credits every piece that is ready, in reach and in sight, and reports each as an EVENT_PICKUP
// whose kind is `first_kind` plus its own. Health beyond what the player lacks stays on the floor.
void loot_collect(LootPool pool, Vec2 player, Purse *purse, int first_kind, Events *events);

static inline bool loot_is_resting(const LootTally *tally, int index) {
    return index >= tally->moving;
}
