// Fantasy Brawl's state and tuning. A seat's observation is the state, less what it cannot see.
//
// Seats count from 0 here, and from 1 in events and reports. Lengths are the island's units, and
// waits are ticks.
#pragma once

#include "base/rng.h"
#include "games/brawl/rules/island.h"
#include "sim/rules.h"

// Each champion's weapon is CHAMPION_COUNT further on.
typedef enum {
    KIND_KRAM,
    KIND_LUAR,
    KIND_USOLLIP,
    KIND_DRACIR,
    KIND_INK,
    KIND_DAGGER,
    KIND_DOLL,
    KIND_AXE,
    KIND_RAGE,
    KIND_SHIELD,
    KIND_CHARGE,
    KIND_POOL,
    KIND_DASH,
    KIND_STORM,
    KIND_LAVA,
    KIND_VENT,
    KIND_COUNT,
} Kind;

enum { CHAMPION_COUNT = KIND_INK, NOBODY = -1 };

enum {
    ACTION_AIM_LEFT = COMMON_ACTION_COUNT,
    ACTION_AIM_RIGHT,
    ACTION_AIM_UP,
    ACTION_AIM_DOWN,
    ACTION_SPECIAL,
    ACTION_ULTIMATE,
    ACTION_SHIELD,
    ACTION_READY,
    ACTION_SEAT, // the choices
    ACTION_CHAMPION,
    ACTION_BOTS,
    ACTION_COUNT,
};

enum { WINNER_STARS = 3, LAST_TO_DIE_STARS = 1, KILL_STARS = 1 };
enum { SEAT_JOIN = 1, SEAT_LEAVE };

typedef enum { ABILITY_SPECIAL, ABILITY_ULTIMATE, ABILITY_COUNT } Ability;
typedef enum { BOT_WEAK, BOT_FAIR, BOT_STRONG, BOT_LEVEL_COUNT } BotLevel;
typedef enum { STAGE_YARD, STAGE_COUNTDOWN, STAGE_FIGHT, STAGE_TALLY, STAGE_END } MatchStage;

enum {
    BODY_RADIUS = 26,
    HIT_RADIUS = 44, // from a shot to a champion, whoever threw it
    VENT_RADIUS = 90,
    PICKUP_RADIUS = 62,
    SIGHT_WIDTH = 1536, // no screen shows more of the island than this
    SIGHT_HEIGHT = 864,
    MAX_SHOTS = 160,
    MAX_POOLS = 8,
    MAX_FLOOR_AXES = 12,
    STORM_STAGES = 4,
    FULL_SHIELD = 100,
    MAX_ROUNDS = 99,
};

typedef struct {
    int rounds;
    float countdown, tally;
    struct {
        int health;
        float speed, ice_grip, notice;
    } champion;
    struct {
        float cooldown, charge_time;
        int damage, charged_damage;
        float range, charged_range, speed;
    } attack;
    struct {
        float drain, hit_cost, recharge, rest, speed;
    } shield;
    struct {
        float needs[ABILITY_COUNT];
        float per_second, per_damage;
    } meters;
    struct {
        float inversion, pool_range, pool_radius, pool_time, pool_speed;
    } kram;
    struct {
        int daggers, damage;
        float invisibility;
    } luar;
    struct {
        float parry, parry_arc, dash_speed;
        int dash_damage, blast_damage;
        float blast_radius;
    } usollip;
    struct {
        float spread;
        int damage, recall_damage;
    } dracir;
    struct {
        int at_start;
        float gap, rage, rage_factor, shield;
        int shield_stacks;
        float charge;
    } power_ups;
    struct {
        float wait, closing;
        int damage, damage_growth;
    } storm;
    struct {
        int lava_damage, vent_damage;
        float vent_period;
    } hazards;
    struct {
        int levels[MAX_SEATS];
        int watched;
    } bots;
} BrawlTuning;

// What lasts for the match.
typedef struct {
    Kind champion;
    bool is_person, is_ready;
    BotLevel level; // of the bot that has the seat when no person does
    int stars, round_stars;
    int kills, damage, rounds_won, power_ups, streak, best_streak;
} Player;

// What lasts for a round.
typedef struct {
    Vec2 position, velocity;
    float aim;
    int health, armour;
    bool is_seen; // in an observation; the position and the aim of an unseen one are blank
    bool is_shielding, is_shield_broken, is_charging;
    float shield;
    float meters[ABILITY_COUNT];
    bool holds[ABILITY_COUNT]; // the controls, on the tick before
    int charge, cooldown, shield_rest;
    int rage, inverted, invisible, parry, exposed;
    bool is_slowed, is_dashing;
    Vec2 dash_end;
    int dash_hits; // a bit for each seat
    int killer;
    Kind killed_by;
} Fighter;

typedef enum { SHOT_FLYING, SHOT_LYING, SHOT_RETURNING } ShotState;

typedef struct {
    int id;
    Kind kind;
    int seat;
    ShotState state;
    Vec2 position, heading;
    float range; // that it has left
    int damage;
    bool is_heavy, is_reflected;
    int hits; // a bit for each seat that a returning axe has met
    int age;
} Shot;

typedef struct {
    int id, seat;
    Vec2 from, position;
    int age;
} Pool;

enum { POOL_FLIGHT = 18 };

typedef struct {
    int id;
    Kind kind;
    int shrine;
} PowerUp;

typedef struct {
    Vec2 centre;
    float radius;
} Circle;

typedef struct {
    int stage, tick;
    Circle now, from, next;
    Vec2 eye; // where it ends, which nobody is told
} Storm;

typedef struct {
    Rng rng;
    int tick, next_id;
    MatchStage stage;
    int stage_tick;
    int round;
    int winner, last_to_die; // of the round
    int power_up_wait;
    int viewer; // the seat whose observation this is
    Storm storm;
    int seat_count;
    Player players[MAX_SEATS];
    Fighter fighters[MAX_SEATS];
    int shot_count, pool_count, power_up_count;
    Pool pools[MAX_POOLS];
    PowerUp power_ups[MAX_SPOTS];
    Shot shots[MAX_SHOTS];
} Brawl;

extern const char *const BRAWL_KIND_NAMES[KIND_COUNT];
extern const char *const BRAWL_ABILITY_NAMES[ABILITY_COUNT];
extern const char *const BRAWL_LEVEL_NAMES[BOT_LEVEL_COUNT];

static inline Kind weapon_of(Kind champion) {
    return (Kind)(champion + CHAMPION_COUNT);
}

static inline bool is_alive(const Fighter *fighter) {
    return fighter->health > 0;
}

static inline bool is_inside(Circle circle, Vec2 position) {
    return vec2_distance(circle.centre, position) < circle.radius;
}

static inline void command_aim(Command *command, Vec2 direction) {
    Command steering = {0};
    command_steer(&steering, direction);
    for (int way = ACTION_LEFT; way <= ACTION_DOWN; way++)
        command->actions[ACTION_AIM_LEFT + way] = steering.actions[way];
}

int brawl_count_alive(const Brawl *world);

// Whether nobody has more stars, or as many and more rounds.
bool brawl_leads(const Brawl *world, int seat);

// From 0 to 1.
float brawl_charge(const Fighter *fighter, const BrawlTuning *tuning);
float brawl_range(const Fighter *fighter, const BrawlTuning *tuning);

// The doll that the seat threw last, or NULL.
const Shot *brawl_last_doll(const Brawl *world, int seat);

// Whether its meter is full, and it has a doll or an axe if it needs one.
bool brawl_can_use(const Brawl *world, const BrawlTuning *tuning, int seat, Ability ability);

// The ticks until the storm next sets off or stops. It is negative while it closes.
int brawl_storm_wait(const Storm *storm, const BrawlTuning *tuning);

enum { VENT_WARNING = 60, VENT_BLAZE = 45 };

// The ticks since the vent last began to warn.
int brawl_vent_age(const Brawl *world, const BrawlTuning *tuning, int vent);
