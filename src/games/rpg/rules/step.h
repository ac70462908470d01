// The parts of one tick, shared among the files of the rules.
#pragma once

#include "games/rpg/rules/rpg.h"

enum { RECOIL_TICKS = 8, MAX_SCORE = 2000000000 };

typedef struct {
    Rpg *world;
    const RpgTuning *tuning;
    const WorldMap *map;
    Events *events;
} Step;

static inline const Screen *current_screen(const Step *step) {
    return &step->map->screens[step->world->screen];
}

static inline int full_health(const RpgTuning *tuning) {
    return 2 * tuning->link.hearts;
}

static inline void enter_mode(Enemy *enemy, Mode mode, int ticks) {
    enemy->mode = mode;
    enemy->timer = enemy->duration = ticks;
}

static inline void report_enemy(Step *step, const Enemy *enemy, Event event) {
    event.kind = (int)enemy->kind;
    event.id = enemy->id;
    event.position = enemy->position;
    events_add(step->events, event);
}

// Of length 1, even between two points that coincide.
static inline Vec2 direction_to(Vec2 from, Vec2 to) {
    float distance = vec2_distance(from, to);
    return distance > 0.001f ? vec2_scale(vec2_subtract(to, from), 1 / distance) : vec2(0, 1);
}

// level.c
Vec2 rpg_free_spot(Step *step, float radius);
void rpg_begin_level(Step *step);

// link.c
void rpg_control_link(Step *step, const Command *command, int pressed);
void rpg_resolve_contacts(Step *step);

// enemies.c
void rpg_move_enemy(Step *step, Enemy *enemy);
float rpg_pace(const Step *step, float pixels_a_second);
void rpg_warn(Step *step, Enemy *enemy);
void rpg_flee(Step *step, Enemy *enemy);
bool rpg_charge(Enemy *enemy, float distance);

// moblin.c
void rpg_moblin_think(Step *step, Enemy *self);

// record.c
extern const Record RPG_STATE_RECORD;
extern const Record RPG_TUNING_RECORD;
void rpg_report_state(const void *state, Given given, Json *json);
void rpg_report_entities(const void *state, Given given, Json *json);
