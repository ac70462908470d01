// What follows from a hero and a floor. The rules act on these, and the view and the bot read them.
#pragma once

#include "games/dungeon/rules/terrain.h"

// A floor, with all that is needed to make sense of it.
typedef struct {
    const DungeonTuning *tuning;
    const Content *content;
    Terrain terrain;
    const Floor *floor;
} Locale;

// In town only the first two members are set.
Locale locale_of(const Sight *sight, Given given);

// A monster's size. It floats `hover` above its footing.
typedef struct {
    float radius, height, hover;
} Build;
extern const Build BUILDS[MONSTER_KIND_COUNT];

static inline Vec3 monster_middle(const Monster *monster) {
    const Build *build = &BUILDS[monster->kind];
    return vec3(monster->body.position, monster->body.z + build->hover + build->height / 2);
}

// Whether the point lies within this many degrees, in all, around where the body faces.
bool body_faces(const Body *body, Vec2 point, float degrees);

typedef struct {
    int health, mana; // the most
    int armour;       // percent
    int sword, bow, ember;
} Prowess;

Prowess prowess_of(const Hero *hero, const DungeonTuning *tuning, const Items *items);

// The experience at which this level begins.
int exp_for_level(const DungeonTuning *tuning, int level);

bool hero_carries(const Hero *hero, int quest_item);

// How long the act lasts, and when in it the blow falls. One that is held is ready at its end.
typedef struct {
    int length, moment;
} Timing;
Timing act_timing(Act act, const DungeonTuning *tuning);

enum { STRIKE_TICKS = 27, BLOW_TICK = 8 };

typedef struct {
    Vec3 point;
    const Monster *monster; // that the aim is drawn to, if any
} Aim;

// Where a shot would go. It starts from the eyes, so every camera aims alike.
Aim hero_aim(Locale locale, const Hero *hero);

typedef struct {
    enum { REACH_NOTHING, REACH_MOVER, REACH_CHEST, REACH_LEVER } kind;
    int index; // among the movers, the chests or the map's things
} Reach;

// What the hero would use.
Reach hero_reach(Locale locale, const Hero *hero);

// Why the hero cannot work it by hand, as a key of text.ini; or NULL.
const char *mover_refusal(const MoverPlan *plan, const Hero *hero, const Progress *progress);

// Whether any mover that the effect sets off is on.
bool effect_is_on(Terrain terrain, Effect effect);

Kind mover_kind(const Map *map, const MoverPlan *plan);
