// assets/dungeon/tuning.ini explains each value.
#pragma once

#include "games/dungeon/map/kinds.h"
#include "sim/loot_tuning.h"

typedef struct {
    int health, damage;
    float speed, reach, sight, hearing;
    float windup, pause, lunge;
    float knockback;
} MonsterTuning;

typedef struct {
    LootTuning loot;
    float loot_reach;
    float potion_chance;
    struct {
        int health, health_per_level, damage_per_level, exp_per_level, mana;
        float speed, mana_regain;
    } hero;
    struct {
        float windup, recovery, reach, arc;
    } sword;
    struct {
        float arc, parry, stagger;
    } block;
    struct {
        float draw, speed;
    } bow;
    struct {
        int cost, damage;
        float speed, splash;
    } ember;
    MonsterTuning monsters[MONSTER_KIND_COUNT];
} DungeonTuning;

extern const Record DUNGEON_TUNING_RECORD;
