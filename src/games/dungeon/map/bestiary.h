// How each kind of monster fights, from assets/dungeon/monsters.ini, which explains each value.
#pragma once

#include "games/dungeon/map/kinds.h"

#include <stdint.h>

typedef enum { GAIT_MARCH, GAIT_SCURRY, GAIT_CIRCLE, GAIT_KEEP_AWAY, GAIT_COUNT } Gait;

// Saves store moves and missiles by their places: add new ones at the end.
typedef enum {
    MOVE_NONE,
    MOVE_BLOW,
    MOVE_SHOT,
    MOVE_VOLLEY,
    MOVE_NOVA,
    MOVE_CHARGE,
    MOVE_SLAM,
    MOVE_BURST,
    MOVE_MEND,
    MOVE_SUMMON,
    MOVE_BLINK,
    MOVE_STORM,
    MOVE_COUNT,
} Move;
extern const char *const MOVE_NAMES[MOVE_COUNT];

typedef enum {
    MISSILE_ARROW,
    MISSILE_EMBER,
    MISSILE_WEB,
    MISSILE_VENOM,
    MISSILE_FIRE,
    MISSILE_BOLT,
    MISSILE_THUNDER, // stays where it is put, and strikes when its time is up
    MISSILE_COUNT,
} Missile;
#define MISSILE_NAMES "arrow", "ember", "web", "venom", "fire", "bolt", "thunder"

enum { MAX_PHASES = 3 };

typedef struct {
    int gait, attack, special, other; // a Gait, and Moves
    int missile, minion, minions;
    float recharge, haste, blast;
    int steel, magic, front, leech; // percent
    bool is_boss, is_small, has_shield, flinches, splits;
    int depth, deepest;
} Nature;

typedef struct {
    int phase_counts[MONSTER_KIND_COUNT];
    Nature natures[MONSTER_KIND_COUNT][MAX_PHASES];
} Bestiary;

// Returns a hash of the file.
uint64_t bestiary_load(Bestiary *bestiary);
