// What items are worth and do, how they are rolled, and what a hero amounts to with them.
#pragma once

#include "games/dungeon/rules/dungeon.h"

enum { MOST_POINTS = 1000000 }; // of health or of damage

typedef enum { RARITY_COMMON, RARITY_FINE, RARITY_RARE, RARITY_UNIQUE, RARITY_COUNT } Rarity;

// With its affixes; 0 for an empty place.
int item_stat(const Items *items, Item item, Stat stat);
Rarity item_rarity(const Items *items, Item item);

typedef struct {
    int depth;
    int slots; // a bit for each
    int affixes;
} Roll;

enum { ANY_GEAR = (1 << WORN_SLOT_COUNT) - 1 };

// One of the finest few kinds that the depth has.
Item item_roll(const Items *items, Rng *rng, Roll roll);

typedef struct {
    int health, mana; // the most
    int sword, bow, spell;
    int armour, critical, leech, speed, fortune; // percent
    float regain;
} Prowess;

Prowess prowess_of(const Hero *hero, const DungeonTuning *tuning, const Items *items);

static inline float power_of(const Hero *hero, const DungeonTuning *tuning, Skill skill) {
    return tuning->skills[skill].power * (float)rank_in(hero, skill);
}

static inline int points_of(float value) {
    return round_to_int(clamp(value, 0, MOST_POINTS));
}

static inline int raised_by(int value, float percent) {
    return points_of((float)value * (1 + percent / 100));
}

bool knows_spell(const Hero *hero, Spell spell);
int spell_cost(const DungeonTuning *tuning, Spell spell);
Kind spell_kind(Spell spell);

// A follower's tuning, grown with its hero.
FollowerTuning follower_prowess(const Hero *hero, const DungeonTuning *tuning, Role role);
