#include "games/dungeon/map/plan.h"

#include "games/dungeon/map/plan_reading.h"

#include <string.h>

static const float DOOR_HEIGHT = 2.8f;
static const float DOOR_SPEED = 3.5f;
static const float GATE_SPEED = 14;
static const float LIFT_SPEED = 1.8f;
static const float LIFT_WAIT = 2;
static const float PILLAR_RADIUS = 0.42f;

bool has_points(Reading *reading, int count) {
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

Effect effect_of(const Statement *said) {
    return (Effect){said->choices[SAY_MOVES], (StoryStep)said->choices[SAY_STEP],
                    .exit = (Exit)said->choices[SAY_EXIT]};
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

static bool read_setting(Reading *reading) {
    reading->map->look = (Look)reading->said.choices[SAY_LOOK];
    reading->map->depth = (int)number_or(&reading->said, SAY_DEPTH, 1);
    return reading->said.points.count == 0 ||
           fail_at(reading->error, reading->said.place, "a setting takes no points");
}

static bool read_room(Reading *reading) {
    Map *map = reading->map;
    if (!add_shape(reading, reading->said.numbers[SAY_CEILING]))
        return false;
    if (says(&reading->said, SAY_SECRET))
        map->sectors[map->sector_count - 1].effect.secret = ++map->secret_count;
    return map->secret_count <= MAX_SECRETS ||
           fail_at(reading->error, reading->said.place, "more than %d secrets", MAX_SECRETS);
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
    const ItemKind *key = item_kind(reading->items, said->choices[SAY_KEY]);
    if (key && key->slot != SLOT_QUEST)
        return fail_at(reading->error, said->place,
                       "%s opens nothing; a key is a quest item, such as red_key", key->name);
    if (!add_shape(reading, ceiling))
        return false;
    Vec2 corner = vec2_scale(said->points.corners[0], 16);
    mover.sector = map->sector_count - 1;
    mover.tag = said->choices[SAY_NAME];
    mover.name = mover.tag
                     ? mover.tag
                     : (round_to_int(corner.x) + 0x4000) << 15 | (round_to_int(corner.y) + 0x4000);
    mover.speed = number_or(said, SAY_SPEED, mover.speed);
    mover.wait = number_or(said, SAY_WAIT, says(said, SAY_FIGHT) ? 0 : mover.wait);
    mover.by_hand &= !says(said, SAY_REMOTE) && !says(said, SAY_FIGHT);
    mover.by_weight &= !says(said, SAY_REMOTE) && !says(said, SAY_FIGHT);
    mover.fight = said->choices[SAY_FIGHT];
    Material face = (Material)said->choices[SAY_FACE];
    mover.is_hidden = !mover.is_floor && (face < MATERIAL_DOOR || face > MATERIAL_SILVER);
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

#define LOOKS                                                                              \
    (KEY_BIT(FLOOR) | KEY_BIT(CEILING) | KEY_BIT(LIGHT) | KEY_BIT(TRIM) | KEY_BIT(WALLS) | \
     KEY_BIT(GROUND) | KEY_BIT(ROOF))
#define SHAPE (KEY_BIT(WIDTH) | KEY_BIT(RADIUS) | KEY_BIT(CORNERS) | KEY_BIT(SIDES))
#define MOVER                                                                           \
    (LOOKS | SHAPE | KEY_BIT(NAME) | KEY_BIT(SPEED) | KEY_BIT(WAIT) | KEY_BIT(REMOTE) | \
     KEY_BIT(KEY) | KEY_BIT(NEEDS) | KEY_BIT(STEP) | KEY_BIT(FIGHT))
#define DOOR ((MOVER & ~KEY_BIT(CEILING)) | KEY_BIT(HEIGHT) | KEY_BIT(FACE))

static const Verb VERBS[] = {
    {"setting", KEY_BIT(LOOK) | KEY_BIT(DEPTH), .read = read_setting},
    {"style", LOOKS, .read = read_style},
    {"room", LOOKS | SHAPE | EFFECT_KEYS | KEY_BIT(FACE) | KEY_BIT(SECRET), .read = read_room},
    {"solid", SHAPE, .read = read_solid},
    {"stairs", LOOKS | SHAPE | KEY_BIT(TO) | KEY_BIT(STEPS) | KEY_BIT(HEIGHT), .read = read_stairs},
    {"pillar", LOOKS | KEY_BIT(RADIUS), .read = read_pillar},
    {"door", DOOR, .read = read_door},
    {"gate", DOOR, .read = read_gate},
    {"lift", MOVER | KEY_BIT(TO), .read = read_lift},
};

static bool read_statements(Reading *reading, Lines *lines) {
    Verb verbs[MAX_VERBS];
    const char *names[MAX_VERBS];
    memcpy(verbs, VERBS, sizeof VERBS);
    int count = COUNT_OF(VERBS) + list_thing_verbs(verbs + COUNT_OF(VERBS));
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
        if (!statement_read(&reading->said, word, line, verb->keys, reading->items,
                            reading->error) ||
            !(verb->read ? verb->read(reading) : add_thing(reading, verb)))
            return false;
    }
    return true;
}

static bool is_fight(const Map *map, int tag) {
    bool found = false;
    for (int i = 0; i < map->fight_count; i++)
        found |= map->fights[i].tag == tag;
    return found;
}

static bool check_target(const Map *map, Effect effect, Place place, Error *error) {
    bool found = effect.tag == 0 || is_fight(map, effect.tag);
    for (int i = 0; i < map->mover_count; i++)
        found |= map->movers[i].tag == effect.tag;
    return found ||
           fail_at(error, place, "no door, gate, lift or fight has the name that moves= gives");
}

static bool check_targets(const Map *map, const char *source, Error *error) {
    for (const Sector *sector = map->sectors; sector < map->sectors + map->sector_count; sector++) {
        if (!check_target(map, sector->effect, (Place){source, sector->source_line}, error))
            return false;
    }
    for (const MoverPlan *mover = map->movers; mover < map->movers + map->mover_count; mover++) {
        if (mover->fight != 0 && !is_fight(map, mover->fight))
            return fail_at(error, (Place){source, map->sectors[mover->sector].source_line},
                           "no monster is in the fight that this names");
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
    Reading reading = {map, items, ARENA_ARRAY(&scratch, Patch, MAX_SHAPES), .error = error};
    reading.style.numbers[SAY_CEILING] = 4;
    reading.style.numbers[SAY_LIGHT] = 1;
    reading.style.choices[SAY_WALLS] = reading.style.choices[SAY_ROOF] = MATERIAL_WALL;
    reading.style.choices[SAY_GROUND] = MATERIAL_FLOOR;

    bool read = read_statements(&reading, &lines) && check_targets(map, source, error) &&
                (shapes_outline(map, arena, reading.patches, reading.patch_count) ||
                 fail(error, "%s: its shapes cross each other too often", source));
    map->things = arena_copy(arena, map->things, sizeof(Thing) * (size_t)map->thing_count);
    arena_release(&scratch);
    return read && map_finish(map, arena, source, error);
}
