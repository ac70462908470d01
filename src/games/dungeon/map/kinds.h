// The closed lists that maps, rules and view share: what a map may be built of and filled with.
#pragma once

#include "base/maths.h"

enum { NAME_CAPACITY = 24 };

// Each is a picture in assets/dungeon/textures.
typedef enum {
    MATERIAL_NONE,
    MATERIAL_WALL,
    MATERIAL_FLOOR,
    MATERIAL_PILLAR,
    MATERIAL_STEP,
    MATERIAL_TRIM,
    MATERIAL_WOOD,
    MATERIAL_WATER,
    MATERIAL_CHEST,
    MATERIAL_GOLD,
    MATERIAL_BRICK,
    MATERIAL_EARTH,
    MATERIAL_ROCK,
    MATERIAL_CRYPT,
    MATERIAL_TILES,
    MATERIAL_PLANKS,
    MATERIAL_DOOR,
    MATERIAL_GATE,
    MATERIAL_METAL,
    MATERIAL_SILVER,
    MATERIAL_SEWER,
    MATERIAL_COBBLES,
    MATERIAL_SLUDGE,
    MATERIAL_TOMB,
    MATERIAL_SLABS,
    MATERIAL_BONE,
    MATERIAL_BASALT,
    MATERIAL_MARBLE,
    MATERIAL_BOOKS,
    MATERIAL_COUNT,
} Material;
extern const char *const MATERIAL_NAMES[MATERIAL_COUNT];

static inline bool is_wet(Material ground) {
    return ground == MATERIAL_WATER || ground == MATERIAL_SLUDGE;
}

// A floor's music, ambience and air.
typedef enum { LOOK_CELLARS, LOOK_SEWERS, LOOK_CRYPT, LOOK_SANCTUM, LOOK_COUNT } Look;
extern const char *const LOOK_NAMES[LOOK_COUNT];

// Saves store these by their places: add new ones at the end. Their tuning says what each is like.
typedef enum {
    MONSTER_RAT,
    MONSTER_BAT,
    MONSTER_SKELETON,
    MONSTER_ARCHER,
    MONSTER_SPIDER,
    MONSTER_CULTIST,
    MONSTER_SLIME,
    MONSTER_OOZE,
    MONSTER_TOAD,
    MONSTER_GATOR,
    MONSTER_GHOUL,
    MONSTER_WRAITH,
    MONSTER_SKULL,
    MONSTER_IMP,
    MONSTER_GOLEM,
    MONSTER_RAT_KING,
    MONSTER_WARDEN,
    MONSTER_LICH,
    MONSTER_KIND_COUNT,
} MonsterKind;
#define MONSTER_NAMES                                                                          \
    "rat", "bat", "skeleton", "archer", "spider", "cultist", "slime", "ooze", "toad", "gator", \
        "ghoul", "wraith", "skull", "imp", "golem", "rat_king", "warden", "lich"

typedef enum { TRAP_SPIKES, TRAP_VENT, TRAP_DARTS, TRAP_KIND_COUNT } TrapKind;
#define TRAP_NAMES "spikes", "vent", "darts"

// What a hero can use once.
typedef enum { RELIC_ALTAR, RELIC_CAPTIVE, RELIC_SHRINE, RELIC_KIND_COUNT } RelicKind;
#define RELIC_NAMES "altar", "captive", "shrine"

typedef enum {
    STORY_NONE,
    STORY_DUKE_QUEST,
    STORY_ENTRANCE_SEALED,
    STORY_SILVER_DOOR_SEEN,
    STORY_EXIT_OPENED,
    STORY_SCROLL_GIVEN,
    STORY_SILVER_DOOR_OPENED,
    STORY_SEWER_OPENED,
    STORY_CRYPT_OPENED,
    STORY_LICH_KILLED,
    STORY_STEP_COUNT,
} StoryStep;
extern const char *const STORY_NAMES[STORY_STEP_COUNT];

typedef enum {
    MOUNT_STANDING, // a billboard on the floor
    MOUNT_HANGING,  // a billboard under the ceiling
    MOUNT_BRACKET,  // a billboard just off the nearest wall
    MOUNT_WALL,     // flat on the nearest wall or doorway
    MOUNT_SHINING,  // the same, as light, until the silver door is open
    MOUNT_FLOOR,    // flat on the floor
    MOUNT_TABLE,    // built of boxes
} Mount;

// In linear RGB. Without a radius it is no light.
typedef struct {
    float colour[3];
    float radius;
} Glow;

// Scenery. All lengths are in metres.
typedef struct {
    const char *name;
    const char *sprite;
    Mount mount;
    Vec2 size;    // a billboard's width follows from its picture
    float z;      // of its foot, above the floor
    float radius; // within which it is solid
    float flame;  // the height of a flame at its top
    Glow glow;
    float sheen; // light of its own, as a sector's is counted, that falls on nothing else
} PropKind;

extern const PropKind PROPS[];
extern const int PROP_COUNT;

// -1 if there is none of that name.
int prop_find(const char *name);
