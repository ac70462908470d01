// What designers set for loot. Every game with loot lists these same keys, so one file tunes all.
#pragma once

#include "sim/rules.h"

typedef enum { LOOT_TREASURE, LOOT_HEALTH, LOOT_EXP, LOOT_KEY, LOOT_KIND_COUNT } LootKind;
#define LOOT_KIND_NAMES "treasure", "health", "exp", "key"

typedef enum { SOURCE_CHEST, SOURCE_SKELETON, SOURCE_RAT, LOOT_SOURCE_COUNT } LootSource;

// The names of sprites and of effects. Replays store a choice by its place: add new ones at the
// end.
enum { LOOT_PREFAB_COUNT = 7, LOOT_SOUND_COUNT = 5 };
extern const char *const LOOT_PREFABS[LOOT_PREFAB_COUNT];
extern const char *const LOOT_SOUNDS[LOOT_SOUND_COUNT];

// assets/loot.ini explains each value.
typedef struct {
    int prefab, sound;
    float size;
    int value_per_piece, bounces;
    float gravity, bounciness, toss, deviation, pickup_delay;
} LootKindTuning;

typedef struct {
    int value;
    Vec2 offset; // from the source
    float height;
} LootSpawn;

typedef struct {
    float collection_radius;
    LootKindTuning kinds[LOOT_KIND_COUNT];
    LootSpawn spawns[LOOT_SOURCE_COUNT][LOOT_KIND_COUNT];
} LootTuning;

enum { LOOT_MAX_DROP = 1000000, LOOT_MAX_OFFSET = 4 };

// These list the keys of the LootTuning that a tuning of this Type has as its member `loot`.
// clang-format off
#define FIELDS_OF_LOOT_KIND(Type, name, kind) \
    FIELD_CHOICE("loot." name ".prefab", Type, loot.kinds[kind].prefab, LOOT_PREFABS), \
    FIELD_FLOAT("loot." name ".size", Type, loot.kinds[kind].size, 0.1, 2), \
    FIELD_CHOICE("loot." name ".sound", Type, loot.kinds[kind].sound, LOOT_SOUNDS), \
    FIELD_INT("loot." name ".value_per_piece", Type, loot.kinds[kind].value_per_piece, 1, LOOT_MAX_DROP), \
    FIELD_FLOAT("loot." name ".gravity", Type, loot.kinds[kind].gravity, 0.5, 1000), \
    FIELD_INT("loot." name ".bounces", Type, loot.kinds[kind].bounces, 0, 50), \
    FIELD_FLOAT("loot." name ".bounciness", Type, loot.kinds[kind].bounciness, 0.1, 0.9), \
    FIELD_FLOAT("loot." name ".toss", Type, loot.kinds[kind].toss, 0, 10), \
    FIELD_FLOAT("loot." name ".deviation", Type, loot.kinds[kind].deviation, 0, 100), \
    FIELD_FLOAT("loot." name ".pickup_delay", Type, loot.kinds[kind].pickup_delay, 0, 600)

#define FIELDS_OF_LOOT_SPAWN(Type, name, source, kind) \
    FIELD_INT("loot." name ".value", Type, loot.spawns[source][kind].value, 0, LOOT_MAX_DROP), \
    FIELD_FLOAT("loot." name ".x", Type, loot.spawns[source][kind].offset.x, -LOOT_MAX_OFFSET, LOOT_MAX_OFFSET), \
    FIELD_FLOAT("loot." name ".y", Type, loot.spawns[source][kind].offset.y, -LOOT_MAX_OFFSET, LOOT_MAX_OFFSET), \
    FIELD_FLOAT("loot." name ".height", Type, loot.spawns[source][kind].height, 0, 4)

#define FIELDS_OF_LOOT_SOURCE(Type, name, source) \
    FIELDS_OF_LOOT_SPAWN(Type, name ".treasure", source, LOOT_TREASURE), \
    FIELDS_OF_LOOT_SPAWN(Type, name ".health", source, LOOT_HEALTH), \
    FIELDS_OF_LOOT_SPAWN(Type, name ".exp", source, LOOT_EXP), \
    FIELDS_OF_LOOT_SPAWN(Type, name ".key", source, LOOT_KEY)

#define FIELDS_OF_LOOT(Type) \
    FIELD_FLOAT("loot.collection_radius", Type, loot.collection_radius, 0.75, 50), \
    FIELDS_OF_LOOT_KIND(Type, "treasure", LOOT_TREASURE), \
    FIELDS_OF_LOOT_KIND(Type, "health", LOOT_HEALTH), \
    FIELDS_OF_LOOT_KIND(Type, "exp", LOOT_EXP), \
    FIELDS_OF_LOOT_KIND(Type, "key", LOOT_KEY), \
    FIELDS_OF_LOOT_SOURCE(Type, "chest", SOURCE_CHEST), \
    FIELDS_OF_LOOT_SOURCE(Type, "skeleton", SOURCE_SKELETON), \
    FIELDS_OF_LOOT_SOURCE(Type, "rat", SOURCE_RAT)
// clang-format on
