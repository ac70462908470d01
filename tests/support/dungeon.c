#include "support/dungeon.h"

#include "sim/tuning.h"
#include "support/scratch.h"

#include "support/test.h"

static Dungeon game;
static DungeonTuning tuning;
static Content campaign, outside;
static Given given;
static Events events;

static void load_campaign(void) {
    if (campaign.floor_count == 0)
        DUNGEON_RULES.load_content(&campaign, scratch_arena());
}

static void start(const Content *content, uint64_t seed) {
    tuning = *(DungeonTuning *)tuning_built_in(scratch_arena(), &DUNGEON_RULES).values;
    given = (Given){&tuning, content};
    memset(&game, 0, sizeof game);
    world_forget();
    DUNGEON_RULES.start(&game, given, seed);
}

void world_new_game(uint64_t seed) {
    load_campaign();
    start(&campaign, seed);
}

void world_in_cellars(uint64_t seed) {
    world_new_game(seed);
    world_choose(0, ACTION_VISIT, 1 + SPOT_CASTLE);
    world_choose(0, ACTION_VISIT, 1 + SPOT_SITE);
    world_forget();
}

void world_on_file(MapFile file) {
    static Arena arena;
    Error error = {""};
    arena_release(&arena);
    load_campaign();
    outside = campaign;
    DUNGEON_RULES.load_map(&outside, &arena, file, &(uint64_t){0}, &error);
    assert_string_equal(error.message, "");
    start(&outside, 1);
}

void world_on(const char *format, ...) {
    char text[4096] = "floor test\n";
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text + strlen(text), sizeof text - strlen(text), format, arguments);
    va_end(arguments);
    world_on_file((MapFile){"test.map", "", bytes_of(text)});
    world_hero(0)->safety = 0;
}

DungeonTuning *world_tuning(void) {
    return &tuning;
}

Hero *world_hero(int seat) {
    return &game.heroes[seat];
}

Floor *world_floor(void) {
    assert_true(game.floor_count > 0);
    return game.floors;
}

Monster *world_monster(int index) {
    assert_true(index < world_floor()->monster_count);
    return &world_floor()->monsters[index];
}

Locale world_locale(void) {
    const Floor *floor = world_floor();
    return (Locale){
        &tuning, given.content, {map_of_place(given.content, floor->name), floor->movers}, floor};
}

const Progress *world_progress(void) {
    return &game.progress;
}

Outcome world_outcome(void) {
    return DUNGEON_RULES.result(&game).outcome;
}

const Sight *world_sight(int seat) {
    static Sight sight;
    DUNGEON_RULES.observe(&game, given, seat, &sight);
    return &sight;
}

const ItemKind *world_item(const char *name) {
    const ItemKind *kind = item_kind(&campaign.items, text_tag(text_of(name)));
    assert_non_null(kind);
    return kind;
}

Prowess world_prowess(void) {
    return prowess_of(world_hero(0), &tuning, &campaign.items);
}

void world_tick(const Command *commands) {
    if (world_outcome() == OUTCOME_RUNNING)
        DUNGEON_RULES.tick(&game, given, commands, &events);
    assert_true(events.count < MAX_EVENTS);
}

void world_choose(int seat, int action, int number) {
    Command commands[MAX_SEATS] = {0};
    commands[seat].actions[action] = (uint16_t)number;
    world_tick(commands);
}

void world_run(int ticks, Command command) {
    for (int i = 0; i < ticks; i++)
        world_tick((Command[MAX_SEATS]){command});
}

void world_wait(float seconds) {
    world_run(ticks_from_seconds(seconds), NOTHING);
}

void world_press(int action) {
    world_run(1, holding(action));
    world_run(1, NOTHING);
}

int world_run_until(EventType type, int kind, Command command) {
    int before = world_count(type, kind);
    int ticks = 0;
    for (; world_count(type, kind) == before; ticks++) {
        assert_true(ticks < 30 * TICKS_PER_SECOND);
        world_run(1, command);
    }
    return ticks;
}

static Body body_at(Vec2 position, float radius) {
    Terrain terrain = world_locale().terrain;
    Body body = {position, .z = terrain_floor(terrain, position)};
    body.z = body_footing(terrain, &body, radius).floor;
    return body;
}

void world_put(int seat, Vec2 position, float facing) {
    world_hero(seat)->body = body_at(position, BODY_RADIUS);
    world_hero(seat)->body.yaw = wrap_angle((facing - EAST) * DEGREE);
}

Body world_random_body(Rng *rng, float radius) {
    Terrain terrain = world_locale().terrain;
    const Map *map = terrain.map;
    for (;;) {
        int index = rng_int(rng, 0, map->grid.columns * map->grid.rows - 1);
        const Cell *cell = &map->cells[index];
        Gap gap = {cell->floor, cell->ceiling};
        if (cell->reachable && cell->mover != NO_MOVER)
            gap = gap_shared(gap, terrain_gap(terrain, map->movers[cell->mover].sector));
        if (!cell->reachable || gap.ceiling - gap.floor < BODY_HEIGHT)
            continue;
        Body body = {map_cell_centre(map, index), .z = gap.floor};
        Vec2 stride = vec2_scale(vec2_from_angle(rng_between(rng, -PI, PI)), 0.1f);
        for (int left = rng_int(rng, 1, 20); left > 0 || body.rise != 0; left--) {
            body_slide(terrain, &body, radius, left > 0 ? stride : vec2(0, 0));
            body_settle(terrain, &body, radius);
        }
        body.yaw = rng_between(rng, -PI, PI);
        return body;
    }
}

void world_doom(Monster *monster) {
    Floor *floor = world_floor();
    assert_true(floor->shot_count < MAX_SHOTS);
    monster->mood = MOOD_IDLE;
    floor->shots[floor->shot_count++] = (Shot){
        .id = 1, .position = monster_middle(monster), .damage = monster->health, .ticks_left = 1};
}

void world_forget(void) {
    events.count = 0;
}

const Events *world_events(void) {
    return &events;
}

static bool is_such(const Event *event, EventType type, int kind) {
    return event->type == type && (kind == ANY_KIND || event->kind == kind);
}

int world_count(EventType type, int kind) {
    int count = 0;
    for (int i = 0; i < events.count; i++)
        count += is_such(&events.items[i], type, kind);
    return count;
}

int world_total(EventType type, int kind) {
    int total = 0;
    for (int i = 0; i < events.count; i++)
        total += is_such(&events.items[i], type, kind) ? (int)events.items[i].amount : 0;
    return total;
}

bool world_told(const char *line) {
    for (int i = 0; i < events.count; i++) {
        if (events.items[i].type == EVENT_TELL && strcmp(events.items[i].line, line) == 0)
            return true;
    }
    return false;
}
