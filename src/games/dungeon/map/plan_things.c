// The statements of a text floor that put a thing at a point.

#include "games/dungeon/map/plan_reading.h"
#include "sim/loot_tuning.h"

#include <string.h>

static const float LEVER_HEIGHT = 0.9f;
static const float DARTS_HEIGHT = 1.1f;
static const Vec2 DARTS_SIZE = {0.8f, 0.8f};
static const Vec2 PLATE_SIZE = {1.45f, 1.45f};

#define CARRIER (KEY_BIT(FACING) | KEY_BIT(HOLDS) | KEY_BIT(KEYS))
#define MONSTER (CARRIER | KEY_BIT(CHANCE) | KEY_BIT(ELITE) | KEY_BIT(FIGHT) | KEY_BIT(WAVE))

static const Verb VERBS[] = {
    {"start", KEY_BIT(FACING), .kind = THING_START},
    {"landing", KEY_BIT(FACING), .kind = THING_LANDING},
    {"gateway", KEY_BIT(FACING), .kind = THING_GATEWAY},
    {"refuge", KEY_BIT(FACING), .kind = THING_REFUGE},
    {"monster", MONSTER, NULL, THING_MONSTER, ANY_MONSTER},
    {"chest", CARRIER | KEY_BIT(LOCKED), .kind = THING_CHEST},
    {"item", KEY_BIT(HOLDS) | KEY_BIT(Z) | KEY_BIT(CHANCE), .kind = THING_ITEM},
    {"lever", EFFECT_KEYS | KEY_BIT(Z), .kind = THING_LEVER},
    {"light", KEY_BIT(Z) | KEY_BIT(RADIUS) | KEY_BIT(RED) | KEY_BIT(GREEN) | KEY_BIT(BLUE),
     .kind = THING_LIGHT},
};

int list_thing_verbs(Verb *verbs) {
    static const char *const MONSTERS[] = {MONSTER_NAMES};
    static const char *const LOOT[] = {LOOT_KIND_NAMES};
    static const char *const TRAPS[] = {TRAP_NAMES};
    static const char *const RELICS[] = {RELIC_NAMES};
    int count = COUNT_OF(VERBS);
    memcpy(verbs, VERBS, sizeof VERBS);
    for (int i = 0; i < COUNT_OF(MONSTERS); i++)
        verbs[count++] = (Verb){MONSTERS[i], MONSTER, NULL, THING_MONSTER, i};
    for (int i = 0; i < COUNT_OF(LOOT); i++)
        verbs[count++] = (Verb){LOOT[i], KEY_BIT(VALUE), NULL, THING_LOOT, i};
    for (int i = 0; i < COUNT_OF(TRAPS); i++)
        verbs[count++] = (Verb){TRAPS[i], KEY_BIT(PHASE), NULL, THING_TRAP, i};
    for (int i = 0; i < COUNT_OF(RELICS); i++)
        verbs[count++] = (Verb){RELICS[i], KEY_BIT(MOVES), NULL, THING_RELIC, i};
    for (int i = 0; i < PROP_COUNT; i++)
        verbs[count++] =
            (Verb){PROPS[i].name, KEY_BIT(FACING) | KEY_BIT(Z) | KEY_BIT(WIDTH) | KEY_BIT(HEIGHT),
                   NULL, THING_PROP, i};
    return count;
}

static bool may_add(Reading *reading, ThingKind kind) {
    static const int LIMITS[THING_LIGHT + 1] = {[THING_MONSTER] = MAX_MONSTERS,
                                                [THING_CHEST] = MAX_CHESTS,
                                                [THING_ITEM] = MAX_PICKUPS / 2,
                                                [THING_RELIC] = MAX_RELICS};
    const Statement *said = &reading->said;
    const Map *map = reading->map;
    int alike = 0;
    for (int i = 0; i < map->thing_count; i++)
        alike += map->things[i].kind == kind;
    if (map->thing_count == MAX_THINGS || (LIMITS[kind] > 0 && alike == LIMITS[kind]))
        return fail_at(reading->error, said->place, "more than %d of these, which is the limit",
                       alike);
    if (kind == THING_ITEM && !says(said, SAY_HOLDS))
        return fail_at(reading->error, said->place, "an item needs holds=, such as holds=jerkin");
    if (says(said, SAY_WAVE) && !says(said, SAY_FIGHT))
        return fail_at(reading->error, said->place, "a wave needs fight=, to name its fight");
    const ItemKind *held = item_kind(reading->items, said->choices[SAY_HOLDS]);
    if (held && held->slot == SLOT_QUEST && (says(said, SAY_CHANCE) || says(said, SAY_LOCKED)))
        return fail_at(reading->error, said->place,
                       "a quest needs the %s, so it cannot be left to chance or locked away",
                       held->name);
    return true;
}

static bool join_fight(Reading *reading, const Thing *thing) {
    Map *map = reading->map;
    int index = 0;
    while (index < map->fight_count && map->fights[index].tag != thing->fight)
        index++;
    if (index == MAX_FIGHTS)
        return fail_at(reading->error, reading->said.place, "more than %d fights", MAX_FIGHTS);
    map->fight_count = max_int(map->fight_count, index + 1);
    map->fights[index] =
        (FightPlan){thing->fight, max_int(map->fights[index].last_wave, thing->wave)};
    return true;
}

bool add_thing(Reading *reading, const Verb *verb) {
    const Statement *said = &reading->said;
    Map *map = reading->map;
    ThingKind kind = verb->kind;
    if (!has_points(reading, 1) || !may_add(reading, kind))
        return false;
    Vec2 position = said->points.corners[0];
    Thing thing = kind == THING_PROP ? map_prop(verb->variant, position)
                                     : (Thing){kind, verb->variant, .position = position};
    thing.yaw = wrap_angle((number_or(said, SAY_FACING, 0) - 90) * DEGREE);
    thing.z = number_or(said, SAY_Z,
                        kind == THING_LEVER  ? LEVER_HEIGHT
                        : kind == THING_TRAP ? DARTS_HEIGHT
                                             : thing.z);
    thing.size =
        vec2(number_or(said, SAY_WIDTH, thing.size.x), number_or(said, SAY_HEIGHT, thing.size.y));
    if (kind == THING_TRAP)
        thing.size = thing.variant == TRAP_DARTS ? DARTS_SIZE : PLATE_SIZE;
    thing.item = said->choices[SAY_HOLDS];
    thing.value = kind == THING_RELIC  ? map->relic_count++
                  : kind == THING_TRAP ? (int)(100 * number_or(said, SAY_PHASE, 0))
                                       : (int)number_or(said, SAY_VALUE, 1);
    thing.keys = (int)number_or(said, SAY_KEYS, 0);
    thing.locked = says(said, SAY_LOCKED);
    thing.elite = says(said, SAY_ELITE);
    thing.absence = 1 - number_or(said, SAY_CHANCE, 1);
    thing.fight = said->choices[SAY_FIGHT];
    thing.wave = (int)number_or(said, SAY_WAVE, 0);
    thing.effect = effect_of(said);
    if (kind == THING_LIGHT)
        thing.glow =
            (Glow){{said->numbers[SAY_RED], said->numbers[SAY_GREEN], said->numbers[SAY_BLUE]},
                   number_or(said, SAY_RADIUS, 4)};
    thing.source_line = said->place.line;
    map->things[map->thing_count++] = thing;
    return thing.fight == 0 || join_fight(reading, &thing);
}
