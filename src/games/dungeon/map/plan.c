#include "games/dungeon/map/plan.h"

#include "games/dungeon/map/statement.h"
#include "sim/loot_tuning.h"

#include <string.h>

static const float DOOR_HEIGHT = 2.8f;
static const float DOOR_SPEED = 3.5f;
static const float GATE_SPEED = 14;
static const float LIFT_SPEED = 1.8f;
static const float LIFT_WAIT = 2;
static const float PILLAR_RADIUS = 0.42f;
static const float LEVER_HEIGHT = 0.9f;

typedef struct {
    Map *map;
    Patch *patches;
    int patch_count, edge_count;
    Statement style; // what the statements so far have left in force
    Statement said;
    int variant; // of the verb, for things
    Error *error;
} Reading;

static bool has_points(Reading *reading, int count) {
    return reading->said.points.count == count ||
           fail_at(reading->error, reading->said.place, "expected %s, such as 4,2.5",
                   count == 1 ? "one point" : "two points");
}

static bool add_patch(Reading *reading, const Outline *outline, int sector) {
    const int *choices = reading->said.choices;
    reading->edge_count += outline->count;
    if (reading->patch_count == MAX_SHAPES || reading->edge_count > MAX_SHAPE_EDGES)
        return fail_at(reading->error, reading->said.place,
                       "more than %d shapes or %d corners, which is the limit", MAX_SHAPES,
                       MAX_SHAPE_EDGES);
    reading->patches[reading->patch_count++] =
        (Patch){*outline, sector, (Material)choices[SAY_WALLS], (Material)choices[SAY_SIDES],
                (Material)choices[SAY_FACE]};
    return true;
}

static Effect effect_of(const Statement *said) {
    return (Effect){said->choices[SAY_MOVES], (StoryStep)said->choices[SAY_STEP],
                    .exit = (unsigned)said->choices[SAY_EXIT]};
}

static bool add_sector(Reading *reading, const Outline *outline, float floor, float ceiling) {
    const Statement *said = &reading->said;
    Map *map = reading->map;
    if (ceiling < floor)
        return fail_at(reading->error, said->place, "the ceiling, %g, is below the floor, %g",
                       (double)ceiling, (double)floor);
    if (!add_patch(reading, outline, map->sector_count))
        return false;
    map->sectors[map->sector_count++] = (Sector){
        .floor = floor,
        .ceiling = ceiling,
        .light = said->numbers[SAY_LIGHT],
        .trim = said->numbers[SAY_TRIM],
        .ground = (Material)said->choices[SAY_GROUND],
        .roof = (Material)said->choices[SAY_ROOF],
        .effect = effect_of(said),
        .source_line = said->place.line,
    };
    return true;
}

static bool add_shape(Reading *reading, float ceiling) {
    Outline outline;
    return statement_outline(&reading->said, &outline, reading->error) &&
           add_sector(reading, &outline, reading->said.numbers[SAY_FLOOR], ceiling);
}

static bool read_style(Reading *reading) {
    reading->style = reading->said;
    return reading->said.points.count == 0 ||
           fail_at(reading->error, reading->said.place, "a style takes no points");
}

static bool read_room(Reading *reading) {
    return add_shape(reading, reading->said.numbers[SAY_CEILING]);
}

static bool read_solid(Reading *reading) {
    Outline outline;
    return statement_outline(&reading->said, &outline, reading->error) &&
           add_patch(reading, &outline, NO_SECTOR);
}

static bool read_stairs(Reading *reading) {
    const Statement *said = &reading->said;
    if (!has_points(reading, 2))
        return false;
    if (!says(said, SAY_WIDTH) || !says(said, SAY_TO) || !says(said, SAY_STEPS))
        return fail_at(reading->error, said->place, "stairs need width=, to= and steps=");
    const Vec2 *ends = said->points.corners;
    float steps = said->numbers[SAY_STEPS];
    for (int i = 0; i < (int)steps; i++) {
        float share = (float)(i + 1) / steps;
        Outline tread = outline_path(vec2_lerp(ends[0], ends[1], (float)i / steps),
                                     vec2_lerp(ends[0], ends[1], share), said->numbers[SAY_WIDTH]);
        float floor = lerp(said->numbers[SAY_FLOOR], said->numbers[SAY_TO], share);
        float ceiling =
            says(said, SAY_HEIGHT) ? floor + said->numbers[SAY_HEIGHT] : said->numbers[SAY_CEILING];
        if (!add_sector(reading, &tread, floor, ceiling))
            return false;
    }
    return true;
}

// A plinth with a block above it, a carved band at either end, and the shaft.
static bool read_pillar(Reading *reading) {
    static const struct {
        float spread, rise, drop;
        Material sides, face;
    } COURSES[] = {{0.2f, 0.8f, 0.24f, MATERIAL_STEP, MATERIAL_WALL},
                   {0.1f, 1.05f, 0.3f, MATERIAL_TRIM, MATERIAL_TRIM}};
    Statement *said = &reading->said;
    if (!has_points(reading, 1))
        return false;
    float radius = number_or(said, SAY_RADIUS, PILLAR_RADIUS);
    float floor = said->numbers[SAY_FLOOR];
    float ceiling = said->numbers[SAY_CEILING];
    said->numbers[SAY_TRIM] = 0;
    for (int i = 0; i < COUNT_OF(COURSES); i++) {
        Outline ring = outline_ring(said->points.corners[0], radius + COURSES[i].spread, 8);
        said->choices[SAY_SIDES] = (int)COURSES[i].sides;
        said->choices[SAY_FACE] = (int)COURSES[i].face;
        if (!add_sector(reading, &ring, floor + COURSES[i].rise,
                        lerp(ceiling, floor, COURSES[i].drop)))
            return false;
    }
    Outline shaft = outline_ring(said->points.corners[0], radius, 8);
    said->choices[SAY_SIDES] = MATERIAL_PILLAR;
    return add_patch(reading, &shaft, NO_SECTOR);
}

// A mover without a name is known to saves by where it is.
static bool add_mover(Reading *reading, MoverPlan mover, float ceiling) {
    const Statement *said = &reading->said;
    Map *map = reading->map;
    if (map->mover_count == MAX_MOVERS)
        return fail_at(reading->error, said->place, "more than %d doors and lifts", MAX_MOVERS);
    if (!add_shape(reading, ceiling))
        return false;
    Vec2 corner = vec2_scale(said->points.corners[0], 16);
    mover.sector = map->sector_count - 1;
    mover.tag = said->choices[SAY_NAME];
    mover.name = mover.tag
                     ? mover.tag
                     : (round_to_int(corner.x) + 0x4000) << 15 | (round_to_int(corner.y) + 0x4000);
    mover.speed = number_or(said, SAY_SPEED, mover.speed);
    mover.wait = number_or(said, SAY_WAIT, mover.wait);
    mover.by_hand &= !says(said, SAY_REMOTE);
    mover.by_weight &= !says(said, SAY_REMOTE);
    mover.key = said->choices[SAY_KEY];
    mover.needs = (StoryStep)said->choices[SAY_NEEDS];
    mover.step = (StoryStep)said->choices[SAY_STEP];
    map->sectors[mover.sector].effect = (Effect){0};
    for (int i = 0; i < map->mover_count; i++) {
        if (map->movers[i].name == mover.name)
            return fail_at(reading->error, said->place,
                           "line %d has the same name or first point; give this one its own name=",
                           map->sectors[map->movers[i].sector].source_line);
    }
    map->movers[map->mover_count++] = mover;
    return true;
}

static void dress(Reading *reading, Key key, Material usual) {
    if (!says(&reading->said, key))
        reading->said.choices[key] = (int)usual;
}

static bool read_door(Reading *reading) {
    float floor = reading->said.numbers[SAY_FLOOR];
    float top = floor + number_or(&reading->said, SAY_HEIGHT, DOOR_HEIGHT);
    dress(reading, SAY_FACE, MATERIAL_DOOR);
    return add_mover(reading, (MoverPlan){.moved = top, .speed = DOOR_SPEED, .by_hand = true},
                     floor);
}

static bool read_gate(Reading *reading) {
    float floor = reading->said.numbers[SAY_FLOOR];
    dress(reading, SAY_FACE, MATERIAL_GATE);
    return add_mover(reading, (MoverPlan){.moved = floor, .speed = GATE_SPEED},
                     floor + number_or(&reading->said, SAY_HEIGHT, DOOR_HEIGHT));
}

static bool read_lift(Reading *reading) {
    const Statement *said = &reading->said;
    if (!says(said, SAY_TO) || said->numbers[SAY_TO] > said->numbers[SAY_CEILING])
        return fail_at(reading->error, said->place, "a lift needs to=, a height below its ceiling");
    dress(reading, SAY_SIDES, MATERIAL_METAL);
    dress(reading, SAY_GROUND, MATERIAL_METAL);
    MoverPlan lift = {.is_floor = true,
                      .moved = said->numbers[SAY_TO],
                      .speed = LIFT_SPEED,
                      .wait = LIFT_WAIT,
                      .by_hand = true,
                      .by_weight = true};
    return add_mover(reading, lift, said->numbers[SAY_CEILING]);
}

static bool add_thing(Reading *reading, ThingKind kind) {
    static const int LIMITS[THING_LIGHT + 1] = {
        [THING_MONSTER] = MAX_MONSTERS, [THING_CHEST] = MAX_CHESTS, [THING_ITEM] = MAX_PICKUPS / 2};
    const Statement *said = &reading->said;
    Map *map = reading->map;
    if (!has_points(reading, 1))
        return false;
    int alike = 0;
    for (int i = 0; i < map->thing_count; i++)
        alike += map->things[i].kind == kind;
    if (map->thing_count == MAX_THINGS || (LIMITS[kind] > 0 && alike == LIMITS[kind]))
        return fail_at(reading->error, said->place, "more than %d of these, which is the limit",
                       alike);
    if (kind == THING_ITEM && !says(said, SAY_HOLDS))
        return fail_at(reading->error, said->place, "an item needs holds=, such as holds=jerkin");

    Vec2 position = said->points.corners[0];
    Thing thing = kind == THING_PROP ? map_prop(reading->variant, position)
                                     : (Thing){kind, reading->variant, .position = position};
    thing.yaw = wrap_angle((number_or(said, SAY_FACING, 0) - 90) * DEGREE);
    thing.z = number_or(said, SAY_Z, kind == THING_LEVER ? LEVER_HEIGHT : thing.z);
    thing.size =
        vec2(number_or(said, SAY_WIDTH, thing.size.x), number_or(said, SAY_HEIGHT, thing.size.y));
    thing.item = said->choices[SAY_HOLDS];
    thing.value = (int)number_or(said, SAY_VALUE, 1);
    thing.keys = (int)number_or(said, SAY_KEYS, 0);
    thing.locked = says(said, SAY_LOCKED);
    thing.effect = effect_of(said);
    if (kind == THING_LIGHT)
        thing.glow =
            (Glow){{said->numbers[SAY_RED], said->numbers[SAY_GREEN], said->numbers[SAY_BLUE]},
                   number_or(said, SAY_RADIUS, 4)};
    thing.source_line = said->place.line;
    map->things[map->thing_count++] = thing;
    return true;
}

#define LOOKS                                                                              \
    (KEY_BIT(FLOOR) | KEY_BIT(CEILING) | KEY_BIT(LIGHT) | KEY_BIT(TRIM) | KEY_BIT(WALLS) | \
     KEY_BIT(GROUND) | KEY_BIT(ROOF))
#define SHAPE (KEY_BIT(WIDTH) | KEY_BIT(RADIUS) | KEY_BIT(CORNERS) | KEY_BIT(SIDES))
#define EFFECT (KEY_BIT(MOVES) | KEY_BIT(STEP) | KEY_BIT(EXIT))
#define MOVER                                                                           \
    (LOOKS | SHAPE | KEY_BIT(NAME) | KEY_BIT(SPEED) | KEY_BIT(WAIT) | KEY_BIT(REMOTE) | \
     KEY_BIT(KEY) | KEY_BIT(NEEDS) | KEY_BIT(STEP))
#define CARRIER (KEY_BIT(FACING) | KEY_BIT(HOLDS) | KEY_BIT(KEYS))

typedef struct {
    const char *name;
    uint64_t keys;
    bool (*read)(Reading *reading); // NULL for a thing
    ThingKind kind;
    int variant;
} Verb;

static const Verb VERBS[] = {
    {"style", LOOKS, .read = read_style},
    {"room", LOOKS | SHAPE | EFFECT | KEY_BIT(FACE), .read = read_room},
    {"solid", SHAPE, .read = read_solid},
    {"stairs", LOOKS | SHAPE | KEY_BIT(TO) | KEY_BIT(STEPS) | KEY_BIT(HEIGHT), .read = read_stairs},
    {"pillar", LOOKS | KEY_BIT(RADIUS), .read = read_pillar},
    {"door", MOVER | KEY_BIT(HEIGHT) | KEY_BIT(FACE), .read = read_door},
    {"gate", MOVER | KEY_BIT(HEIGHT) | KEY_BIT(FACE), .read = read_gate},
    {"lift", MOVER | KEY_BIT(TO), .read = read_lift},
    {"start", KEY_BIT(FACING), .kind = THING_START},
    {"refuge", KEY_BIT(FACING), .kind = THING_REFUGE},
    {"chest", CARRIER | KEY_BIT(LOCKED), .kind = THING_CHEST},
    {"item", KEY_BIT(HOLDS) | KEY_BIT(Z), .kind = THING_ITEM},
    {"lever", EFFECT | KEY_BIT(Z), .kind = THING_LEVER},
    {"light", KEY_BIT(Z) | KEY_BIT(RADIUS) | KEY_BIT(RED) | KEY_BIT(GREEN) | KEY_BIT(BLUE),
     .kind = THING_LIGHT},
};

enum { MAX_VERBS = 128 };

// The verbs above, and one for each monster, kind of loot and prop.
static int list_verbs(Verb *verbs) {
    static const char *const MONSTERS[] = {MONSTER_NAMES};
    static const char *const LOOT[] = {LOOT_KIND_NAMES};
    int count = COUNT_OF(VERBS);
    memcpy(verbs, VERBS, sizeof VERBS);
    for (int i = 0; i < COUNT_OF(MONSTERS); i++)
        verbs[count++] = (Verb){MONSTERS[i], CARRIER, NULL, THING_MONSTER, i};
    for (int i = 0; i < COUNT_OF(LOOT); i++)
        verbs[count++] = (Verb){LOOT[i], KEY_BIT(VALUE), NULL, THING_LOOT, i};
    for (int i = 0; i < PROP_COUNT; i++)
        verbs[count++] =
            (Verb){PROPS[i].name, KEY_BIT(FACING) | KEY_BIT(Z) | KEY_BIT(WIDTH) | KEY_BIT(HEIGHT),
                   NULL, THING_PROP, i};
    return count;
}

static bool read_statements(Reading *reading, Lines *lines, const Items *items) {
    Verb verbs[MAX_VERBS];
    const char *names[MAX_VERBS];
    int count = list_verbs(verbs);
    for (int i = 0; i < count; i++)
        names[i] = verbs[i].name;
    for (Text line; lines_next(lines, &line);) {
        Text word = text_next_word(&line);
        int index;
        if (!text_to_choice(word, "statement", names, count, lines->place, &index, reading->error))
            return false;
        const Verb *verb = &verbs[index];
        reading->said = reading->style;
        reading->said.place = lines->place;
        reading->variant = verb->variant;
        if (!statement_read(&reading->said, word, line, verb->keys, items, reading->error) ||
            !(verb->read ? verb->read(reading) : add_thing(reading, verb->kind)))
            return false;
    }
    return true;
}

static bool check_target(const Map *map, Effect effect, Place place, Error *error) {
    bool found = effect.tag == 0;
    for (int i = 0; i < map->mover_count; i++)
        found |= map->movers[i].tag == effect.tag;
    return found || fail_at(error, place, "no door, gate or lift has the name that moves= gives");
}

static bool check_targets(const Map *map, const char *source, Error *error) {
    for (const Sector *sector = map->sectors; sector < map->sectors + map->sector_count; sector++) {
        if (!check_target(map, sector->effect, (Place){source, sector->source_line}, error))
            return false;
    }
    for (const Thing *thing = map->things; thing < map->things + map->thing_count; thing++) {
        if (!check_target(map, thing->effect, (Place){source, thing->source_line}, error))
            return false;
    }
    return true;
}

// Leaves the rest of the first line in `name`.
static bool open_plan(Lines *lines, Bytes file, const char *source, Text *name, Error *error) {
    if (!lines_open(lines, file, source, error))
        return false;
    Text rest = text_of("");
    bool named = lines_next(lines, &rest) && text_is(text_next_word(&rest), "floor");
    *name = text_trim(rest);
    return (named && name->length > 0 && name->start[0] != '=') ||
           fail_at(error, lines->place, "expected a WAD, or a floor that opens with `floor NAME`");
}

bool plan_is_one(Bytes file) {
    Bytes start = {file.data, file.size < PLAN_MAX_SIZE ? file.size : PLAN_MAX_SIZE};
    return open_plan(&(Lines){0}, start, "", &(Text){0}, &(Error){0});
}

bool plan_read(Map *map, Arena *arena, const Items *items, Bytes file, const char *source,
               Error *error) {
    Lines lines;
    Text name;
    if (file.size > PLAN_MAX_SIZE)
        return fail(error, "%s: larger than a floor's limit of %zu KiB", source,
                    PLAN_MAX_SIZE / KIB);
    if (!open_plan(&lines, file, source, &name, error))
        return false;
    Arena scratch = {0};
    *map = (Map){.sectors = ARENA_ARRAY(arena, Sector, MAX_SHAPES),
                 .movers = ARENA_ARRAY(arena, MoverPlan, MAX_MOVERS),
                 .things = ARENA_ARRAY(&scratch, Thing, MAX_THINGS)};
    text_copy(map->name, sizeof map->name, name);
    Reading reading = {map, ARENA_ARRAY(&scratch, Patch, MAX_SHAPES), .error = error};
    reading.style.numbers[SAY_CEILING] = 4;
    reading.style.numbers[SAY_LIGHT] = 1;
    reading.style.choices[SAY_WALLS] = reading.style.choices[SAY_ROOF] = MATERIAL_WALL;
    reading.style.choices[SAY_GROUND] = MATERIAL_FLOOR;

    bool read = read_statements(&reading, &lines, items) && check_targets(map, source, error) &&
                (shapes_outline(map, arena, reading.patches, reading.patch_count) ||
                 fail(error, "%s: its shapes cross each other too often", source));
    map->things = arena_copy(arena, map->things, sizeof(Thing) * (size_t)map->thing_count);
    arena_release(&scratch);
    return read && map_finish(map, arena, source, error);
}
