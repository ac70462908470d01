// What follows from a hero and a floor. The rules act on these, and the view and the bot read them.
#pragma once

#include "games/dungeon/rules/gear.h"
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

// Walls treat a larger one as they do a hero, so that it fits every passage.
static inline float footprint_of(MonsterKind kind) {
    return min_float(BUILDS[kind].radius, BODY_RADIUS);
}

static inline Vec3 monster_middle(const Monster *monster) {
    const Build *build = &BUILDS[monster->kind];
    return vec3(monster->body.position, monster->body.z + build->hover + build->height / 2);
}

// Whether the point lies within this many degrees, in all, around where the body faces.
bool body_faces(const Body *body, Vec2 point, float degrees);

static inline const Nature *nature_of(const Content *content, const Monster *monster) {
    return &content->bestiary.natures[monster->kind][monster->phase];
}

// The warning that it gives of the move in hand.
int windup_ticks(Locale locale, const Monster *monster);

// How much harder than its tuning a monster or a trap hits on this floor.
float ferocity_at(Locale locale, Difficulty difficulty, int own_depth);

enum { TRAP_PERIOD = 150, TRAP_WARNING = 36, TRAP_TICKS = 40, THUNDER_TICKS = 66 };
#define TRAP_RADIUS 0.9f
#define THUNDER_RADIUS 1.7f

// It springs at 0, and is out until TRAP_TICKS.
static inline int trap_cycle(const Floor *floor, const Thing *trap) {
    return (floor->tally.tick + trap->value * TRAP_PERIOD / 100) % TRAP_PERIOD;
}

static inline bool is_spent(const Floor *floor, const Thing *relic) {
    return floor->relics >> relic->value & 1;
}

// The experience at which this level begins.
int exp_for_level(const DungeonTuning *tuning, int level);

bool hero_carries(const Hero *hero, int quest_item);

// How long the act lasts, and when in it the blow falls. One that is held is ready at its end.
typedef struct {
    int length, moment;
} Timing;
Timing act_timing(const Hero *hero, Act act, const DungeonTuning *tuning);

enum {
    STRIKE_TICKS = 27,
    BLOW_TICK = 8,
    CHARGE_TICKS = 54,
    FOLLOWER_WINDUP = 18,
    BLOWS_A_WHIRLWIND = 3
};

typedef struct {
    Vec3 point;
    const Monster *monster; // that the aim is drawn to, if any
} Aim;

// Where a shot would go. It starts from the eyes, so every camera aims alike.
Aim hero_aim(Locale locale, const Hero *hero);

typedef struct {
    enum { REACH_NOTHING, REACH_MOVER, REACH_CHEST, REACH_LEVER, REACH_RELIC } kind;
    int index; // among the movers, the chests or the map's things
} Reach;

// What the hero would use.
Reach hero_reach(Locale locale, const Hero *hero);

// Why the hero cannot work it by hand, as a key of text.ini; or NULL.
const char *mover_refusal(const MoverPlan *plan, const Hero *hero, const Progress *progress);

// Whether any mover that the effect sets off is on.
bool effect_is_on(Terrain terrain, Effect effect);

Kind mover_kind(const Map *map, const MoverPlan *plan);
