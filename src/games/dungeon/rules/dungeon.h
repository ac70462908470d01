// Dungeon's state, and what a seat is shown of it.
//
// The state holds every hero and every floor that has been entered, so a save is the whole game. A
// floor's time passes only while a hero is on it. Saves store enums by their places: add new values
// at the end.
#pragma once

#include "games/dungeon/map/content.h"
#include "games/dungeon/rules/tuning.h"
#include "sim/company.h"
#include "sim/loot.h"

enum {
    ACTION_BLOCK = COMMON_ACTION_COUNT,
    ACTION_CAST,
    ACTION_USE,
    ACTION_SWAP,
    ACTION_POTION, // the first of BELT_SIZE
    BELT_SIZE = 4,
    ACTION_SPELL = ACTION_POTION + BELT_SIZE, // readies the next one
    ACTION_ORDER,                             // tells the followers to wait, or to come
    ACTION_TURN_LEFT,
    ACTION_TURN_RIGHT,
    ACTION_LOOK_UP,
    ACTION_LOOK_DOWN,

    // The choices. Each is carried out on every tick that it is not zero.
    ACTION_BROWSE,     // the pack or the map is open
    ACTION_JOIN,       // as sim/company.h has it
    ACTION_LETTER,     // the next byte of the hero's name
    ACTION_DIFFICULTY, // counting from 1, during the introduction
    ACTION_TALK,       // ends a conversation, or else leaves a shop
    ACTION_VISIT,      // a Spot, counting from 1
    ACTION_EQUIP,      // a place in the pack, counting from 1
    ACTION_UNEQUIP,    // a worn slot, or after those a place on the belt, counting from 1
    ACTION_DISCARD,    // a place in the pack
    ACTION_DRINK,      // the same
    ACTION_SELL,       // the same
    ACTION_BUY,        // one of the shop's wares, counting from 1
    ACTION_TRAIN,      // a Skill, counting from 1
    ACTION_HIRE,       // a Role, counting from 1; it revives one who has fallen
    ACTION_DISMISS,    // the same
    ACTION_PRAY,       // a Prayer, counting from 1
    ACTION_LEAVE,      // the hero is kept, and comes back with ACTION_JOIN
    ACTION_DUEL,       // DUEL_ON or DUEL_OFF
    ACTION_STALL,      // the hero is left out of this tick
    ACTION_PING_X,     // with the next, a point of the floor, as party.h has it
    ACTION_PING_Y,
    DUNGEON_ACTION_COUNT,
    CHOICE_COUNT = DUNGEON_ACTION_COUNT - ACTION_BROWSE,
};

enum { DUEL_ON = 1, DUEL_OFF };

// How far a fully held turn or look goes in a tick.
#define FULL_TURN (30 * DEGREE)
#define STEEPEST_LOOK (60 * DEGREE)
#define EYE_HEIGHT 1.6f

// What events and traces call things.
typedef enum {
    KIND_HERO,
    KIND_MONSTER, // the first of MONSTER_KIND_COUNT
    KIND_LOOT = KIND_MONSTER + MONSTER_KIND_COUNT,
    KIND_FOLLOWER = KIND_LOOT + LOOT_KIND_COUNT,
    KIND_MISSILE = KIND_FOLLOWER + ROLE_COUNT,
    KIND_ARROW = KIND_MISSILE + MISSILE_ARROW,
    KIND_EMBER = KIND_MISSILE + MISSILE_EMBER,
    KIND_TRAP = KIND_MISSILE + MISSILE_COUNT,
    KIND_RELIC = KIND_TRAP + TRAP_KIND_COUNT,
    KIND_ITEM = KIND_RELIC + RELIC_KIND_COUNT,
    KIND_POTION,
    KIND_CHEST,
    KIND_DOOR,
    KIND_GATE,
    KIND_LIFT,
    KIND_LEVER,
    KIND_WALL,
    KIND_SWORD,
    KIND_BOW,
    KIND_FROST,
    KIND_LIGHTNING,
    KIND_WHIRLWIND,
    KIND_CRITICAL,
    KIND_FLAMES,
    KIND_POISON,
    KIND_WARD,
    KIND_ORDER,
    KIND_SKILL,
    KIND_PRAYER,
    KIND_COUNT,
} Kind;
extern const char *const DUNGEON_KIND_NAMES[KIND_COUNT];

typedef enum {
    SPOT_CASTLE,
    SPOT_SITE,
    SPOT_BLACKSMITH,
    SPOT_TEMPLE,
    SPOT_TRAINING,
    SPOT_TAVERN,
    SPOT_SEWER,
    SPOT_CRYPT,
    SPOT_COUNT,
} Spot;
extern const char *const SPOT_NAMES[SPOT_COUNT];

typedef enum {
    TALK_NONE,
    TALK_INTRODUCTION,
    TALK_QUEST,
    TALK_WAITING,
    TALK_TALE,
    TALK_REWARD,
    TALK_GO_ON,
    TALK_RESCUED,
    TALK_THANKS,                              // the first of QUEST_COUNT
    TALK_REQUEST = TALK_THANKS + QUEST_COUNT, // likewise
    TALK_COUNT = TALK_REQUEST + QUEST_COUNT,
} Talk;

typedef enum {
    OBJECTIVE_SEE_DUKE,
    OBJECTIVE_FIND_ENTRANCE,
    OBJECTIVE_EXPLORE,
    OBJECTIVE_FIND_EXIT,
    OBJECTIVE_REPORT,
    OBJECTIVE_OPEN_DOOR,
    OBJECTIVE_DESCEND,
    OBJECTIVE_COUNT,
} Objective;
extern const char *const OBJECTIVE_NAMES[OBJECTIVE_COUNT];

typedef struct {
    Vec2 position;
    Vec2 velocity; // in a tick
    float z, rise;
    float yaw;
} Body;

// Each is an ItemKind's tag, or NO_ITEM.
typedef struct {
    int kind;
    int count;
    int prefix, suffix;
} Item;

static inline Item one_item(int kind) {
    return (Item){.kind = kind, .count = 1};
}

typedef enum { SPELL_EMBER, SPELL_FROST, SPELL_LIGHTNING, SPELL_COUNT } Spell;
typedef enum { PRAYER_HEALING, PRAYER_PORTAL, PRAYER_COUNT } Prayer;

typedef struct {
    int rank;
} Training;

typedef enum {
    MOOD_IDLE,
    MOOD_CHASING,
    MOOD_WINDING_UP,
    MOOD_STRIKING,
    MOOD_STAGGERED,
    MOOD_DEAD,
    MOOD_COUNT,
} Mood;

// A mercenary, who is always in the same place as the hero.
typedef struct {
    int id; // 0 unless hired
    Body body;
    int health;
    Mood mood;
    int mood_ticks;
    int pause; // ticks until it may act
    int foe;   // a monster's id, or 0
    Vec2 goal;
    int apart; // ticks without a way to the hero
} Follower;

typedef enum {
    ACT_NONE,
    ACT_SLASH,
    ACT_BACKSLASH,
    ACT_BLOCK,
    ACT_DRAW,
    ACT_LOOSE,
    ACT_CAST,
    ACT_DRINK,
    ACT_DEAD,
    ACT_COUNT,
} Act;

enum {
    HERO_NAME_CAPACITY = CHARACTER_NAME_CAPACITY,
    PACK_SIZE = 18,
    MAX_QUEST_ITEMS = 16,
    STOCK_SIZE = 12,
    BUY_BACK_SIZE = 6,
    TALLEST_STACK = 9,
    HEALTH_A_HEART = 20,
    HIGHEST_LEVEL = 50,
    TOWN = 0, // as a place
};

typedef struct {
    int id; // 0 while the seat is empty
    char name[HERO_NAME_CAPACITY];
    bool is_away; // its player has left, and it is nowhere until they are back
    bool duels;   // it can hurt, and be hurt by, others who do
    int place;    // TOWN, or the tag of a floor's name
    Talk talk;
    int talks_due; // a bit for each that will follow it
    int shop;      // the Spot that the hero is in, or 0
    int receipt;   // the gold of the Duke's latest reward, or that the latest death cost
    int portal;    // the place that the temple's portal leads to, or TOWN if it is shut
    Vec2 portal_position;
    Vec2 ping;
    int pinged_at; // by the game's clock; 0 unless it was on this floor

    Body body;
    float pitch;
    Act act;
    int act_ticks;
    bool bow_out;
    Spell spell;
    int blows;      // in a row, since the last whirlwind
    int held;       // a bit for each action that was held in the last tick
    int queued;     // and for each whose press is waiting for the hands to be free
    int recovery;   // ticks that an act had left when the shield cut it short
    int parry_rest; // ticks until a shield that is raised can parry
    bool can_parry; // the shield was rested when it was last raised

    int health, level, exp, gold, keys;
    float mana;
    int ward;                            // harm that it will take instead
    int haste, slowness, poison, safety; // ticks left
    bool goes_alone;                     // the followers have been told to wait
    int stocked_at;                      // the game's kills when the smith last made new wares

    // These lists are always full, with empty places in them.
    int worn_count, belt_count, pack_count, skill_count, follower_count, stock_count;
    Item worn[WORN_SLOT_COUNT], belt[BELT_SIZE], pack[PACK_SIZE];
    Training skills[SKILL_COUNT];
    Follower followers[ROLE_COUNT];
    Item stock[STOCK_SIZE + BUY_BACK_SIZE]; // the smith's wares, and then what the hero has sold

    int quest_count, handed_count;
    Item quest[MAX_QUEST_ITEMS];
    Item handed[MAX_QUEST_ITEMS]; // to the Duke, for the latest reward
} Hero;

// What sets an elite apart, beyond its strength.
typedef enum {
    TRAIT_NONE,
    TRAIT_SWIFT,
    TRAIT_BRUTAL,
    TRAIT_IRONHIDE,
    TRAIT_VAMPIRIC,
    TRAIT_COUNT
} Trait;
extern const char *const TRAIT_NAMES[TRAIT_COUNT];

typedef struct {
    int id;
    MonsterKind kind;
    Body body;
    Vec2 home;
    int health, full_health;
    Trait trait;
    int phase; // from 0
    Mood mood;
    int mood_ticks;
    Move move;       // that it is making, or last made
    int recharge;    // ticks until a special move
    bool turn;       // the other special move comes first
    int chill, burn; // ticks left
    int burn_damage;
    int pause;   // ticks until it may attack, or until a stagger is over
    int reeling; // ticks of its stagger for which it takes double damage
    int seat;    // of the hero that it is after
    int decoy;   // the Role of the follower that it has turned on instead, counting from 1
    bool in_sight;
    Vec2 goal;    // the next point on its way
    bool direct;  // nothing lies between it and the hero
    int lost;     // ticks without a way to the hero, a sight of them or a hit from them
    int thwarted; // ticks without a way, whatever else it has had
    int item, keys;
    int fight;        // its tag, or 0
    bool is_summoned; // and so drops nothing
} Monster;

typedef struct {
    int tag;  // its plan's
    int wave; // 0 until it begins
    bool is_won;
} Fight;

typedef struct {
    int name;    // its plan's
    float share; // of the way to its second height
    bool on;     // it is going there, or staying
    int wait;    // ticks until it goes back
} Machine;

typedef struct {
    int id;
    Vec2 position;
    float yaw;
    int item, keys;
    bool locked, open;
} Chest;

typedef struct {
    int id;
    Item item;
    Vec3 position;
    // These last until the heroes have stepped away.
    bool shunned; // it was put down, and is not picked up again
    bool refused; // a hero has been told that it does not fit
} Pickup;

typedef struct {
    int id;
    Missile missile;
    Vec3 position, velocity;
    int damage;
    int seat; // of the hero who shot it, or HOSTILE
    int ticks_left;
    bool is_full; // an arrow from a full draw
    int passes;   // the monsters that it may still pass through
    int last_hit; // a monster's id
} Shot;

typedef struct {
    uint64_t bits;
} SeenSectors;

enum { MAX_SHOTS = 96, HOSTILE = -1, MAX_PIECES = 320, CORPSE_TICKS = 12 * TICKS_PER_SECOND };

typedef struct {
    int name; // the tag of its map's
    int mover_count, monster_count, chest_count, pickup_count, shot_count, seen_count, fight_count;
    int secrets, relics; // a bit for each that has been found, or used
    LootTally tally;
    Machine movers[MAX_MOVERS]; // in the order of the map's
    Fight fights[MAX_FIGHTS];   // likewise
    Monster monsters[MAX_MONSTERS];
    Chest chests[MAX_CHESTS];
    Pickup pickups[MAX_PICKUPS];
    Shot shots[MAX_SHOTS];
    LootPiece pieces[MAX_PIECES];
    SeenSectors seen[MAX_SECTORS / 64];
} Floor;

typedef enum { QUEST_UNKNOWN, QUEST_GIVEN, QUEST_DONE, QUEST_PAID } QuestStage;

typedef struct {
    int deeds;
    bool is_given, is_paid;
} QuestLog;

// What all the heroes share.
typedef struct {
    int clock; // ticks since the new game
    int story; // a bit for each step
    int open;  // a bit for each spot
    int kills, deaths, secrets;
    int deepest; // floor that anyone has entered, from 1
    Difficulty difficulty;
    int ending;      // ticks since the Lich fell
    int quest_count; // always QUEST_COUNT
    QuestLog quests[QUEST_COUNT];
} Progress;

typedef struct {
    Rng rng;
    int next_id, next_piece_id;
    Progress progress;
    Outcome outcome;
    int hero_count; // always MAX_SEATS
    Hero heroes[MAX_SEATS];
    int reserve_count;
    Hero reserve[MAX_CHARACTERS]; // who are away, and whose seats have gone to others
    int floor_count;
    Floor floors[MAX_FLOORS];
} Dungeon;

// What a seat knows of another's hero, wherever that is.
typedef struct {
    int id, seat;
    char name[HERO_NAME_CAPACITY];
    int place, level;
    int health, full_health;
    bool has_fallen, duels;
} Companion;

// One seat's observation.
typedef struct {
    Progress progress;
    Outcome outcome;
    int seat;
    int companion_count;
    Companion companions[MAX_SEATS - 1]; // in the order of their seats
    int hero_count;
    Hero heroes[MAX_SEATS]; // its own, and then the others on its floor
    int floor_count;        // 0 in town
    Floor floors[1];        // without what is too far away to be seen
} Sight;

// From the Lich's fall to the end of the game.
enum { ENDING_TICKS = 6 * TICKS_PER_SECOND };

// Fog hides all that is further.
#define SIGHT_RANGE 44.0f

extern const Rules DUNGEON_RULES;

static inline bool has_happened(const Progress *progress, StoryStep step) {
    return step == STORY_NONE || progress->story >> step & 1;
}

static inline bool is_open(const Progress *progress, Spot spot) {
    return progress->open >> spot & 1;
}

static inline bool is_seen(const Floor *floor, int sector) {
    return sector != NO_SECTOR && floor->seen[sector / 64].bits >> sector % 64 & 1;
}

static inline bool is_playing(const Hero *hero) {
    return hero->id != 0 && !hero->is_away;
}

// Only the hero that the game began with does, so never a guest.
static inline bool chooses_difficulty(const Hero *hero) {
    return hero->id == 1 && hero->talk == TALK_INTRODUCTION;
}

static inline Vec3 eye_of(const Hero *hero) {
    return vec3(hero->body.position, hero->body.z + EYE_HEIGHT);
}

Objective objective_of(const Progress *progress);

// NULL for the town, and for a place that the content lacks.
const Map *map_of_place(const Content *content, int place);
// The floor that an entrance leads to; NULL for any other spot.
const Map *map_behind(const Content *content, Spot spot);
const char *name_of_place(const Content *content, int place);

static inline int rank_in(const Hero *hero, Skill skill) {
    return hero->skills[skill].rank;
}

static inline bool is_with(const Follower *follower) {
    return follower->id != 0 && follower->mood != MOOD_DEAD;
}

static inline Spot deepest_entrance(const Progress *progress) {
    return is_open(progress, SPOT_CRYPT)   ? SPOT_CRYPT
           : is_open(progress, SPOT_SEWER) ? SPOT_SEWER
                                           : SPOT_SITE;
}
