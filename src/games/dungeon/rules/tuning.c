#include "games/dungeon/rules/tuning.h"

const char *const DIFFICULTY_NAMES[DIFFICULTY_COUNT] = {"easy", "normal", "hard"};
const char *const SKILL_NAMES[SKILL_COUNT] = {"sweep",      "riposte", "whirlwind", "bloodlust",
                                              "quick_draw", "pierce",  "volley",    "pin",
                                              "kindling",   "ward",    "frost",     "lightning"};
const char *const QUEST_NAMES[QUEST_COUNT] = {"foreman", "slimes", "bounty", "heirloom", "altars"};
static const char *const BOT_LINES[] = {"any", LINE_NAMES};

#define WHOLE(name, member, least, most) \
    FIELD_INT("dungeon." name, DungeonTuning, member, least, most)
#define REAL(name, member, least, most) \
    FIELD_FLOAT("dungeon." name, DungeonTuning, member, least, most)

// clang-format off
#define FIELDS_OF_MONSTER(name, kind) \
    WHOLE(name ".health", monsters[kind].health, 1, 100000), \
    WHOLE(name ".damage", monsters[kind].damage, 0, 1000), \
    REAL(name ".speed", monsters[kind].speed, 0, 12), \
    REAL(name ".reach", monsters[kind].reach, 0.8, 4), \
    REAL(name ".sight", monsters[kind].sight, 0, 40), \
    REAL(name ".hearing", monsters[kind].hearing, 0, 16), \
    REAL(name ".windup", monsters[kind].windup, 0.2, 5), \
    REAL(name ".pause", monsters[kind].pause, 0, 10), \
    REAL(name ".lunge", monsters[kind].lunge, 0, 4), \
    REAL(name ".knockback", monsters[kind].knockback, 0, 4), \
    REAL(name ".worth", monsters[kind].worth, 0, 100)

#define FIELDS_OF_DIFFICULTY(name, which) \
    REAL(name ".health", difficulties[which].health, 0.1, 5), \
    REAL(name ".damage", difficulties[which].damage, 0, 5), \
    REAL(name ".toll", difficulties[which].toll, 0, 1)

#define FIELDS_OF_SKILL(name, skill) \
    WHOLE(name ".level", skills[skill].level, 1, 50), \
    REAL(name ".power", skills[skill].power, 0, 100)

#define FIELDS_OF_FOLLOWER(name, role) \
    WHOLE(name ".price", followers[role].price, 0, 100000), \
    WHOLE(name ".health", followers[role].health, 1, 10000), \
    WHOLE(name ".damage", followers[role].damage, 0, 1000), \
    REAL(name ".pause", followers[role].pause, 0, 60)

#define FIELDS_OF_QUEST(name, quest) \
    WHOLE(name ".depth", quests[quest].depth, 1, 10), \
    WHOLE(name ".count", quests[quest].count, 1, 99), \
    WHOLE(name ".gold", quests[quest].gold, 0, 100000), \
    WHOLE(name ".exp", quests[quest].exp, 0, 100000)
// clang-format on

static const Field FIELDS[] = {
    FIELDS_OF_LOOT(DungeonTuning),
    FIELD_CHOICE("dungeon.difficulty", DungeonTuning, difficulty, DIFFICULTY_NAMES),
    REAL("loot_reach", loot_reach, 1, 5),
    REAL("potion_chance", potion_chance, 0, 1),
    REAL("gear_chance", gear_chance, 0, 1),
    WHOLE("trap_damage", trap_damage, 0, 1000),
    WHOLE("hero.health", hero.health, 1, 400),
    WHOLE("hero.health_per_level", hero.health_per_level, 0, 40),
    WHOLE("hero.damage_per_level", hero.damage_per_level, 0, 100),
    WHOLE("hero.exp_per_level", hero.exp_per_level, 1, 100000),
    WHOLE("hero.mana", hero.mana, 1, 1000),
    WHOLE("hero.mana_per_level", hero.mana_per_level, 0, 100),
    REAL("hero.speed", hero.speed, 1, 12),
    REAL("hero.mana_regain", hero.mana_regain, 0, 1000),
    REAL("sword.windup", sword.windup, 0.05, 2),
    REAL("sword.recovery", sword.recovery, 0.05, 2),
    REAL("sword.reach", sword.reach, 1, 5),
    REAL("sword.arc", sword.arc, 10, 360),
    REAL("block.arc", block.arc, 10, 360),
    REAL("block.parry", block.parry, 0, 2),
    REAL("block.rest", block.rest, 0, 5),
    REAL("block.stagger", block.stagger, 0.1, 5),
    REAL("bow.draw", bow.draw, 0.1, 5),
    REAL("bow.speed", bow.speed, 5, 60),
    WHOLE("ember.cost", ember.cost, 0, 1000),
    WHOLE("ember.damage", ember.damage, 1, 10000),
    REAL("ember.speed", ember.speed, 3, 60),
    REAL("ember.splash", ember.splash, 0, 10),
    REAL("depth.health", depth.health, 0, 2),
    REAL("depth.damage", depth.damage, 0, 2),
    REAL("depth.worth", depth.worth, 0, 2),
    REAL("elite.chance", elite.chance, 0, 1),
    REAL("elite.health", elite.health, 1, 10),
    REAL("elite.damage", elite.damage, 1, 10),
    REAL("elite.worth", elite.worth, 1, 10),
    REAL("party.toughness", party.toughness, 0, 5),
    REAL("party.worth", party.worth, 0, 5),
    REAL("party.rescue_time", party.rescue_time, 0, 300),
    REAL("party.rescue_health", party.rescue_health, 0, 1),
    FIELDS_OF_DIFFICULTY("easy", DIFFICULTY_EASY),
    FIELDS_OF_DIFFICULTY("normal", DIFFICULTY_NORMAL),
    FIELDS_OF_DIFFICULTY("hard", DIFFICULTY_HARD),
    FIELD_CHOICE("dungeon.bot.line", DungeonTuning, bot.line, BOT_LINES),
    FIELD_BOOL("dungeon.bot.shops", DungeonTuning, bot.shops),
    FIELDS_OF_MONSTER("rat", MONSTER_RAT),
    FIELDS_OF_MONSTER("bat", MONSTER_BAT),
    FIELDS_OF_MONSTER("skeleton", MONSTER_SKELETON),
    FIELDS_OF_MONSTER("archer", MONSTER_ARCHER),
    FIELDS_OF_MONSTER("spider", MONSTER_SPIDER),
    FIELDS_OF_MONSTER("cultist", MONSTER_CULTIST),
    FIELDS_OF_MONSTER("slime", MONSTER_SLIME),
    FIELDS_OF_MONSTER("ooze", MONSTER_OOZE),
    FIELDS_OF_MONSTER("toad", MONSTER_TOAD),
    FIELDS_OF_MONSTER("gator", MONSTER_GATOR),
    FIELDS_OF_MONSTER("ghoul", MONSTER_GHOUL),
    FIELDS_OF_MONSTER("wraith", MONSTER_WRAITH),
    FIELDS_OF_MONSTER("skull", MONSTER_SKULL),
    FIELDS_OF_MONSTER("imp", MONSTER_IMP),
    FIELDS_OF_MONSTER("golem", MONSTER_GOLEM),
    FIELDS_OF_MONSTER("rat_king", MONSTER_RAT_KING),
    FIELDS_OF_MONSTER("warden", MONSTER_WARDEN),
    FIELDS_OF_MONSTER("lich", MONSTER_LICH),
    FIELDS_OF_SKILL("sweep", SKILL_SWEEP),
    FIELDS_OF_SKILL("riposte", SKILL_RIPOSTE),
    FIELDS_OF_SKILL("whirlwind", SKILL_WHIRLWIND),
    FIELDS_OF_SKILL("bloodlust", SKILL_BLOODLUST),
    FIELDS_OF_SKILL("quick_draw", SKILL_QUICK_DRAW),
    FIELDS_OF_SKILL("pierce", SKILL_PIERCE),
    FIELDS_OF_SKILL("volley", SKILL_VOLLEY),
    FIELDS_OF_SKILL("pin", SKILL_PIN),
    FIELDS_OF_SKILL("kindling", SKILL_KINDLING),
    FIELDS_OF_SKILL("ward", SKILL_WARD),
    FIELDS_OF_SKILL("frost", SKILL_FROST),
    FIELDS_OF_SKILL("lightning", SKILL_LIGHTNING),
    WHOLE("frost_spell.cost", frost.cost, 0, 1000),
    REAL("frost_spell.share", frost.share, 0, 10),
    REAL("frost_spell.reach", frost.reach, 0, 20),
    WHOLE("lightning_spell.cost", lightning.cost, 0, 1000),
    REAL("lightning_spell.share", lightning.share, 0, 10),
    REAL("lightning_spell.reach", lightning.reach, 0, 20),
    REAL("prices.selling", prices.selling, 0, 1),
    WHOLE("prices.training", prices.training, 0, 10000),
    REAL("prices.healing", prices.healing, 0, 100),
    REAL("prices.revival", prices.revival, 0, 1),
    FIELDS_OF_FOLLOWER("sellsword", ROLE_SELLSWORD),
    FIELDS_OF_FOLLOWER("guard", ROLE_GUARD),
    FIELDS_OF_FOLLOWER("healer", ROLE_HEALER),
    FIELDS_OF_QUEST("foreman", QUEST_FOREMAN),
    FIELDS_OF_QUEST("slimes", QUEST_SLIMES),
    FIELDS_OF_QUEST("bounty", QUEST_BOUNTY),
    FIELDS_OF_QUEST("heirloom", QUEST_HEIRLOOM),
    FIELDS_OF_QUEST("altars", QUEST_ALTARS),
};
const Record DUNGEON_TUNING_RECORD = RECORD(DungeonTuning, FIELDS);
