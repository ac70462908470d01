// Cosmic Horizon's state and tuning, which its bot and its view read too.
//
// Distances are field units, and positions are centres. An observation is the state itself, less
// the random numbers.
#pragma once

#include "base/rng.h"
#include "sim/collision.h"
#include "sim/rules.h"

enum { FIELD_WIDTH = 800, FIELD_HEIGHT = 400, GROUP_CAPACITY = 256, PLAYER_ID = 1 };

// A large ship has a pod, with a gun and an engine, this far above and below its centre.
#define POD_OFFSET 12.0f

// Stored in replays: add new kinds at the end.
typedef enum {
    KIND_PLAYER,
    KIND_SMALL_SHIP,
    KIND_LARGE_SHIP,
    KIND_ASTEROID,
    KIND_PLAYER_SHOT,
    KIND_ENEMY_SHOT,
    KIND_HEALTH,
    KIND_RAPID_FIRE,
    KIND_EXTRA_DAMAGE,
    KIND_SHOTGUN,
    KIND_COUNT,
} Kind;

// The timed power-ups, in the order of their kinds.
typedef enum { BOOST_RAPID_FIRE, BOOST_EXTRA_DAMAGE, BOOST_SHOTGUN, BOOST_COUNT } Boost;

// Each has a pool of its own, so that a sky full of enemies cannot jam the player's gun.
typedef enum {
    GROUP_PICKUPS,
    GROUP_OBSTACLES, // ships and asteroids
    GROUP_PLAYER_SHOTS,
    GROUP_ENEMY_SHOTS,
    GROUP_COUNT,
} GroupIndex;

typedef struct {
    int id; // 0 once it is gone, until the tick's end clears it away
    Kind kind;
    Vec2 position;
    Vec2 velocity; // a tick, at the starting pace
    int health;    // of a ship
    int wounds;    // the damage that a ship has taken
    int reload;    // ticks until a ship fires
    int damage;    // on contact; an asteroid that has struck does none
} Body;

// In order of id.
typedef struct {
    int count;
    Body bodies[GROUP_CAPACITY];
} Group;

typedef struct {
    Vec2 position;
    int health;
    int full_health;
    int cooldown;            // ticks until the gun is ready
    int boosts[BOOST_COUNT]; // ticks left
} Player;

typedef struct {
    Rng rng;
    int tick;
    int next_id;
    int score;
    int score_sixtieths; // earned by surviving, and not yet a whole point
    int pickup_wait;     // ticks until the next power-up appears
    float pace;          // how many times faster than at the start the world scrolls
    Player player;
    Group groups[GROUP_COUNT];
} Cosmic;

typedef struct {
    int health, points;
    float speed, shortest_reload, longest_reload;
} ShipTuning;

typedef struct {
    float chance, growth;
} SpawnTuning;

// assets/cosmic/tuning.ini explains each value.
typedef struct {
    struct {
        int health, damage;
        float speed, cooldown, shot_speed;
    } player;
    struct {
        int heal, extra_damage;
        float shortest_gap, longest_gap, speed, health_share, duration;
        float rapid_cooldown, shotgun_cooldown, rapid_shotgun_cooldown, shotgun_spread;
    } power_ups;
    struct {
        SpawnTuning spawn;
        int shot_damage, collision_damage;
        float large_share, speed_spread, shot_speed;
    } enemies;
    ShipTuning small_ship, large_ship;
    struct {
        SpawnTuning spawn;
        int damage;
        float speed;
    } asteroid;
    struct {
        int points_per_second;
        float pace_growth;
    } run;
} CosmicTuning;

extern const Rules COSMIC_RULES;
extern const char *const COSMIC_KIND_NAMES[KIND_COUNT];

// The player's is the ship's core: a graze on a wing tip does no harm.
extern const Shape COSMIC_SHAPES[KIND_COUNT];

// The whole ship, which collects power-ups and stays on the field.
extern const Shape COSMIC_HULL;

static inline Kind boost_kind(Boost boost) {
    return (Kind)(KIND_RAPID_FIRE + boost);
}

static inline bool is_ship(Kind kind) {
    return kind == KIND_SMALL_SHIP || kind == KIND_LARGE_SHIP;
}

// The body and the way that it goes in one tick.
static inline Mover body_mover(const Body *body, float pace) {
    float factor = body->kind == KIND_PLAYER_SHOT ? 1 : pace;
    return (Mover){COSMIC_SHAPES[body->kind], body->position, vec2_scale(body->velocity, factor)};
}

// The nearest place where the player may be: the field's left half.
static inline Vec2 player_confine(Vec2 position) {
    Vec2 half = COSMIC_HULL.half;
    return vec2(clamp(position.x, half.x, FIELD_WIDTH / 2.0f - half.x),
                clamp(position.y, half.y, FIELD_HEIGHT - half.y));
}
