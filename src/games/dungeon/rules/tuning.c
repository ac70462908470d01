#include "games/dungeon/rules/tuning.h"

#define WHOLE(name, member, least, most) \
    FIELD_INT("dungeon." name, DungeonTuning, member, least, most)
#define REAL(name, member, least, most) \
    FIELD_FLOAT("dungeon." name, DungeonTuning, member, least, most)

// clang-format off
#define FIELDS_OF_MONSTER(name, kind) \
    WHOLE(name ".health", monsters[kind].health, 1, 10000), \
    WHOLE(name ".damage", monsters[kind].damage, 0, 1000), \
    REAL(name ".speed", monsters[kind].speed, 0, 12), \
    REAL(name ".reach", monsters[kind].reach, 0.8, 4), \
    REAL(name ".sight", monsters[kind].sight, 0, 40), \
    REAL(name ".hearing", monsters[kind].hearing, 0, 16), \
    REAL(name ".windup", monsters[kind].windup, 0.2, 5), \
    REAL(name ".pause", monsters[kind].pause, 0, 10), \
    REAL(name ".lunge", monsters[kind].lunge, 0, 4), \
    REAL(name ".knockback", monsters[kind].knockback, 0, 4)
// clang-format on

static const Field FIELDS[] = {
    FIELDS_OF_LOOT(DungeonTuning),
    REAL("loot_reach", loot_reach, 1, 5),
    REAL("potion_chance", potion_chance, 0, 1),
    WHOLE("hero.health", hero.health, 1, 400),
    WHOLE("hero.health_per_level", hero.health_per_level, 0, 40),
    WHOLE("hero.damage_per_level", hero.damage_per_level, 0, 100),
    WHOLE("hero.exp_per_level", hero.exp_per_level, 1, 100000),
    WHOLE("hero.mana", hero.mana, 1, 1000),
    REAL("hero.speed", hero.speed, 1, 12),
    REAL("hero.mana_regain", hero.mana_regain, 0, 1000),
    REAL("sword.windup", sword.windup, 0.05, 2),
    REAL("sword.recovery", sword.recovery, 0.05, 2),
    REAL("sword.reach", sword.reach, 1, 5),
    REAL("sword.arc", sword.arc, 10, 360),
    REAL("block.arc", block.arc, 10, 360),
    REAL("block.parry", block.parry, 0, 2),
    REAL("block.stagger", block.stagger, 0.1, 5),
    REAL("bow.draw", bow.draw, 0.1, 5),
    REAL("bow.speed", bow.speed, 5, 60),
    WHOLE("ember.cost", ember.cost, 0, 1000),
    WHOLE("ember.damage", ember.damage, 1, 10000),
    REAL("ember.speed", ember.speed, 3, 60),
    REAL("ember.splash", ember.splash, 0, 10),
    FIELDS_OF_MONSTER("rat", MONSTER_RAT),
    FIELDS_OF_MONSTER("bat", MONSTER_BAT),
    FIELDS_OF_MONSTER("skeleton", MONSTER_SKELETON),
};
const Record DUNGEON_TUNING_RECORD = RECORD(DungeonTuning, FIELDS);
