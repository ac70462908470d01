// assets/dungeon/tuning.ini and the files in tuning/ explain each value.
#pragma once

#include "games/dungeon/map/kinds.h"
#include "sim/loot_tuning.h"

// Saves store all of these by their places: add new values at the end.

typedef enum { DIFFICULTY_EASY, DIFFICULTY_NORMAL, DIFFICULTY_HARD, DIFFICULTY_COUNT } Difficulty;
extern const char *const DIFFICULTY_NAMES[DIFFICULTY_COUNT];

typedef enum { LINE_ARMS, LINE_ARCHERY, LINE_MAGIC, LINE_COUNT } SkillLine;
#define LINE_NAMES "arms", "archery", "magic"

// Line by line. Each needs a rank in the one before it in its line.
typedef enum {
    SKILL_SWEEP,
    SKILL_RIPOSTE,
    SKILL_WHIRLWIND,
    SKILL_BLOODLUST,
    SKILL_QUICK_DRAW,
    SKILL_PIERCE,
    SKILL_VOLLEY,
    SKILL_PIN,
    SKILL_KINDLING,
    SKILL_WARD,
    SKILL_FROST,
    SKILL_LIGHTNING,
    SKILL_COUNT,
} Skill;
extern const char *const SKILL_NAMES[SKILL_COUNT];
enum { SKILLS_A_LINE = SKILL_COUNT / LINE_COUNT, HIGHEST_RANK = 3 };

typedef enum { ROLE_SELLSWORD, ROLE_GUARD, ROLE_HEALER, ROLE_COUNT } Role;
#define ROLE_NAMES "sellsword", "guard", "healer"

typedef enum {
    QUEST_FOREMAN,
    QUEST_SLIMES,
    QUEST_BOUNTY,
    QUEST_HEIRLOOM,
    QUEST_ALTARS,
    QUEST_COUNT
} Quest;
extern const char *const QUEST_NAMES[QUEST_COUNT];

typedef struct {
    int health, damage;
    float speed, reach, sight, hearing;
    float windup, pause, lunge;
    float knockback, worth;
} MonsterTuning;

typedef struct {
    int cost;
    float share, reach;
} SpellTuning;

typedef struct {
    int price, health, damage;
    float pause;
} FollowerTuning;

typedef struct {
    int depth, count, gold, exp;
} QuestTuning;

typedef struct {
    LootTuning loot;
    int difficulty;
    float loot_reach;
    float potion_chance, gear_chance;
    int trap_damage;
    struct {
        int health, health_per_level, damage_per_level, exp_per_level, mana, mana_per_level;
        float speed, mana_regain;
    } hero;
    struct {
        float windup, recovery, reach, arc;
    } sword;
    struct {
        float arc, parry, rest, stagger;
    } block;
    struct {
        float draw, speed;
    } bow;
    struct {
        int cost, damage;
        float speed, splash;
    } ember;
    struct {
        float health, damage, worth;
    } depth;
    struct {
        float chance, health, damage, worth;
    } elite;
    struct {
        float toughness, worth, rescue_time, rescue_health;
    } party;
    struct {
        float health, damage, toll;
    } difficulties[DIFFICULTY_COUNT];
    struct {
        int line; // counting from 1, or 0 for any
        bool shops;
    } bot;
    MonsterTuning monsters[MONSTER_KIND_COUNT];
    struct {
        int level;
        float power;
    } skills[SKILL_COUNT];
    SpellTuning frost, lightning;
    struct {
        int training;
        float selling, healing, revival;
    } prices;
    FollowerTuning followers[ROLE_COUNT];
    QuestTuning quests[QUEST_COUNT];
} DungeonTuning;

extern const Record DUNGEON_TUNING_RECORD;
