// Top-Down RPG's state and tuning, which its bot and its view read too.
//
// Distances are pixels of the current screen, and positions are centres. Link's health is counted
// in half hearts. An observation is the state itself, less the random numbers.
#pragma once

#include "base/rng.h"
#include "games/rpg/rules/land.h"
#include "sim/collision.h"
#include "sim/rules.h"

// Stored in replays: add new kinds at the end.
typedef enum {
    KIND_TEKTITE,
    KIND_KEESE,
    KIND_GIBDO,
    KIND_STALFOS,
    KIND_DODONGO,
    KIND_ARMOS,
    KIND_WIZZROBE,
    KIND_DARKNUT,
    KIND_AQUAMENTUS,
    KIND_MOBLIN,
    KIND_LINK,
    KIND_HEART,
    KIND_BIG_HEART,
    KIND_COUNT,
    ENEMY_KIND_COUNT = KIND_LINK,
} Kind;

// Each press flips its box.
enum { ACTION_INVINCIBLE = COMMON_ACTION_COUNT, ACTION_CONTINUOUS, RPG_ACTION_COUNT };

// In the order of the direction actions.
typedef enum { FACING_LEFT, FACING_RIGHT, FACING_UP, FACING_DOWN, FACING_COUNT } Facing;

enum {
    LINK_ID = 1,
    SWING_TICKS = 15,
    SHARP_TICKS = 9, // the first of those, in which the blade cuts
    SCROLL_TICKS = 48,
    ARRIVAL_TICKS = 32, // after the scroll
    EXIT_DELAY = 20,    // from the last enemy's end, so that nobody leaves by accident
};

typedef enum {
    MODE_ARRIVING, // it can neither hurt nor be hurt
    MODE_RESTING,
    MODE_WARNING, // of a charge, a jump or a teleport
    MODE_MOVING,
    MODE_CHARGING, // in a straight line, over whatever is in the way
    MODE_COUNT,
} Mode;

typedef struct {
    int id; // 0 once it is gone, until the tick's end clears it away
    Kind kind;
    Vec2 position;
    Vec2 heading; // of length 1
    Vec2 target;  // of a jump or a flutter
    int life;
    Mode mode;
    int timer, duration; // the ticks left of the mode, and how many it had
    int struck_by;       // the number of the last swing that hit it
    Vec2 recoil;
    int recoil_ticks;
} Enemy;

typedef struct {
    int id;
    Kind kind;
    Vec2 position;
} Heart;

typedef struct {
    Vec2 position;
    Facing facing;
    int health;
    int lowest_health;            // on this level
    int held_since[FACING_COUNT]; // the tick of each direction's press, or 0
    int swing;                    // ticks left
    int swings;                   // so far
    bool swing_wanted;            // by a press during the last one
    int safety;                   // ticks left
    Vec2 recoil;
    int recoil_ticks;
} Link;

typedef struct {
    Rng rng;
    int tick;
    int next_id;
    int level;
    int score;
    Outcome outcome;
    bool invincible, continuous;
    bool was_invincible;
    int buttons; // a bit for each action that was held in the last tick

    int screen;
    uint64_t visited; // a bit for each screen
    int scroll;       // ticks left of coming to this screen, the way that Link faces
    int cleared_for;  // ticks

    Link link;
    int enemy_count;
    Enemy enemies[ENEMY_KIND_COUNT];
    int heart_count;
    Heart hearts[2];
} Rpg;

typedef struct {
    int from_level, life, points;
    float strength, speed;
} EnemyTuning;

// assets/rpg/tuning.ini explains each value.
typedef struct {
    bool invincible, continuous;
    float speed_growth, warning, enemy_knockback;
    struct {
        int hearts, damage;
        float speed, safety, knockback;
    } link;
    EnemyTuning enemies[ENEMY_KIND_COUNT];
    float longest_jump, armos_attention, aquamentus_attention;
    struct {
        int every, charges_at, flees_at;
        float charge_speed;
    } moblin;
} RpgTuning;

extern const Rules RPG_RULES;
extern const char *const RPG_KIND_NAMES[KIND_COUNT];

#define LINK_RADIUS 4.0f
#define SOLID_RADIUS 7.5f
#define SWORD_REACH 24.0f
#define SWORD_HALF_WIDTH 13.0f

static const Rect SCREEN = {0, 0, SCREEN_WIDTH, SCREEN_HEIGHT};

static inline float enemy_radius(Kind kind) {
    return kind == KIND_MOBLIN ? 12 : 6;
}

static inline Vec2 facing_vector(Facing facing) {
    static const Vec2 VECTORS[FACING_COUNT] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    return VECTORS[facing];
}

// The nearest of the four.
static inline Facing facing_of(Vec2 way) {
    if (fabsf(way.x) >= fabsf(way.y))
        return way.x < 0 ? FACING_LEFT : FACING_RIGHT;
    return way.y < 0 ? FACING_UP : FACING_DOWN;
}

static inline Vec2 solid_position(Solid solid) {
    return vec2(((float)solid.column + 0.5f) * TILE, ((float)solid.row + 0.5f) * TILE);
}

static inline int screen_beyond(int screen, Vec2 way) {
    return wrap_int(screen / WORLD_SIDE + (int)way.y, WORLD_SIDE) * WORLD_SIDE +
           wrap_int(screen % WORLD_SIDE + (int)way.x, WORLD_SIDE);
}

static inline bool exits_are_open(const Rpg *world) {
    return world->cleared_for >= EXIT_DELAY;
}

// The nearest place at which something of this radius is wholly on the screen.
Vec2 rpg_confine(Vec2 position, float radius);

// NULL if something of this radius would touch no solid there.
const Solid *rpg_solid_at(const Screen *screen, Vec2 position, float radius);

// Where one tick's walking takes Link. A solid stops him, or turns him aside if he only clips it.
Vec2 rpg_link_stride(const Screen *screen, Vec2 position, Facing facing, float distance);

// Where any other walker ends up, sliding round solids and staying on the screen.
Vec2 rpg_walk(const Screen *screen, Vec2 position, Vec2 motion, float radius);

bool rpg_sword_reaches(Vec2 link, Facing facing, Vec2 target, float radius);
