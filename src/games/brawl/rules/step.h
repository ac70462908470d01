// What the parts of the rules share during one tick.
//
// Seats act in turn, but nobody falls until all have acted, so no seat has an edge.
#pragma once

#include "games/brawl/rules/brawl.h"

typedef struct {
    Brawl *world;
    const BrawlTuning *tuning;
    const Island *island;
    Events *events;
} Step;

typedef struct {
    int seat; // or NOBODY
    Kind kind;
    int damage;
} Blow;

enum { MOST_COUNTED = 1000000000 };

// How long a throw or a wound shows a champion who hides in a thicket.
enum { EXPOSURE = TICKS_PER_SECOND };

static inline int count_down(int ticks) {
    return max_int(ticks - 1, 0);
}

// Fills in the seat's champion, id and position.
void brawl_tell(Step step, int seat, Event event);

// fighter.c
void fighter_arrive(Step step, int seat, Vec2 position);
Vec2 fighter_find_room(Step step, int seat, Vec2 wanted); // the nearest place clear of the others
void fighter_defend(Step step, int seat, const Command *command);
void fighter_move(Step step, int seat, const Command *command);
void fighter_attack(Step step, int seat, const Command *command);
void fighters_part(Step step);

// harm.c
void harm_deal(Step step, int seat, Blow blow);
bool harm_is_blocked(Step step, int seat, Blow blow); // which costs the shield
void harm_attack(Step step, int seat, Blow blow);
void harm_from_ground(Step step, int seat);
int harm_enraged(Step step, int seat, int damage);

// shots.c
void shots_throw(Step step, int seat, float angle, Shot shot);
void shots_fly(Step step);

// abilities.c
void abilities_use(Step step, int seat, const Command *command);
void abilities_dash(Step step, int seat);
void abilities_land(Step step, int seat);
void abilities_age_pools(Step step);
void abilities_fill(Step step, int seat, float amount);

// storm.c
void storm_gather(Step step);
void storm_advance(Step step);

// power_ups.c
void power_ups_scatter(Step step);
void power_ups_advance(Step step);

// match.c
void match_open_yard(Step step);
void match_choose(Step step, const Command *commands);
void match_advance(Step step, int alive_before);

// tuning.c and record.c
extern const Record BRAWL_TUNING_RECORD, BRAWL_STATE_RECORD;
void brawl_report_state(const void *state, Given given, Json *json);
void brawl_report_entities(const void *state, Given given, Json *json);
bool brawl_adopt(void *state, Given given, Error *error);
