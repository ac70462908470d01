// The parts of one tick, shared among the files of the rules.
#pragma once

#include "games/cosmic/rules/cosmic.h"

typedef struct {
    Cosmic *world;
    const CosmicTuning *tuning;
    Events *events;
    Vec2 player_motion;
} Step;

// spawn.c
void cosmic_spawn_body(Cosmic *world, GroupIndex index, Body body);
void cosmic_spawn_arrivals(Step *step);
void cosmic_schedule_pickup(Cosmic *world, const CosmicTuning *tuning);
int cosmic_draw_reload(Cosmic *world, const CosmicTuning *tuning, Kind ship);

// weapons.c
void cosmic_fire_player_gun(Step *step, bool trigger);
void cosmic_fire_enemy_guns(Step *step);

// contact.c
void cosmic_resolve_contacts(Step *step);

// record.c
extern const Record COSMIC_STATE_RECORD;
extern const Record COSMIC_TUNING_RECORD;
void cosmic_report_state(const void *state, Given given, Json *json);
void cosmic_report_entities(const void *state, Given given, Json *json);

enum { MAX_SCORE = 2000000000, MAX_HEALTH = 1000000000 };

static inline void add_score(Cosmic *world, int points) {
    world->score = min_int(world->score + points, MAX_SCORE);
}

static inline const ShipTuning *ship_tuning(const CosmicTuning *tuning, Kind ship) {
    return ship == KIND_LARGE_SHIP ? &tuning->large_ship : &tuning->small_ship;
}

static inline Vec2 leftwards(float units_a_second) {
    return vec2(-units_a_second / TICKS_PER_SECOND, 0);
}
