#include "support/dungeon.h"

#include "games/dungeon/map/plan.h"
#include "sim/tuning.h"
#include "support/scratch.h"

#include "support/test.h"

enum { FIRST_FOLLOWER_ID = 90000000 };

static Dungeon game;
static DungeonTuning tuning;
static Content campaign, made;
static Arena made_arena;
static Given given;
static Events events;

static const Content *tables(void) {
    static Content content;
    if (content.items.count == 0)
        DUNGEON_RULES.load_tables(&content);
    return &content;
}

static void start(const Content *content, uint64_t seed) {
    static const DungeonTuning *built_in;
    built_in = built_in ? built_in : tuning_built_in(scratch_arena(), &DUNGEON_RULES).values;
    tuning = *built_in;
    given = (Given){&tuning, content};
    world_restart(seed);
}

void world_restart(uint64_t seed) {
    memset(&game, 0, sizeof game);
    world_forget();
    DUNGEON_RULES.start(&game, given, seed);
}

void world_new_game(uint64_t seed) {
    if (campaign.floor_count == 0)
        DUNGEON_RULES.load_content(&campaign, scratch_arena());
    start(&campaign, seed);
}

void world_in_cellars(uint64_t seed) {
    world_new_game(seed);
    world_choose(0, ACTION_VISIT, 1 + SPOT_CASTLE);
    world_choose(0, ACTION_VISIT, 1 + SPOT_SITE);
    world_forget();
}

void world_on_file(MapFile file) {
    Error error = {""};
    arena_release(&made_arena);
    made = *tables();
    DUNGEON_RULES.load_map(&made, &made_arena, file, &(uint64_t){0}, &error);
    assert_string_equal(error.message, "");
    start(&made, 1);
}

void world_above(const char *const *floors, int count) {
    static const char *const NAMES[] = {"cellars", "vaults", "sewers", "sump", "crypt"};
    arena_release(&made_arena);
    made = *tables();
    for (int i = 0; i < count && i < COUNT_OF(NAMES); i++) {
        char text[4096];
        Error error = {""};
        Map *map = &made.floors[made.floor_count++];
        snprintf(text, sizeof text, "floor %s\n%s", NAMES[i], floors[i]);
        if (plan_read(map, &made_arena, &made.items, bytes_of(text), NAMES[i], &error) &&
            map->problem_count > 0)
            describe_problem(map, map->problems, NAMES[i], false, &error);
        assert_string_equal(error.message, "");
    }
    start(&made, 1);
    world_skip_opening();
}

void world_skip_opening(void) {
    world_visit(SPOT_CASTLE);
    world_choose(0, ACTION_TALK, 1);
    game.progress.story |=
        1 << STORY_ENTRANCE_SEALED | 1 << STORY_SILVER_DOOR_SEEN | 1 << STORY_EXIT_OPENED;
    world_forget();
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
    for (int i = 0; i < game.floor_count; i++) {
        if (game.floors[i].name == game.heroes[0].place)
            return &game.floors[i];
    }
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

Roster world_roster(void) {
    Roster roster;
    DUNGEON_RULES.company->list_characters(&game, given, &roster);
    return roster;
}

const Items *world_items(void) {
    return &tables()->items;
}

const Nature *world_nature(MonsterKind kind) {
    return tables()->bestiary.natures[kind];
}

int world_phases(MonsterKind kind) {
    return tables()->bestiary.phase_counts[kind];
}

Customer world_customer(void) {
    return (Customer){world_hero(0), &game.progress, &tuning, given.content};
}

const ItemKind *world_item(const char *name) {
    const ItemKind *kind = item_named(world_items(), name);
    assert_non_null(kind);
    return kind;
}

Prowess world_prowess(void) {
    return prowess_of(world_hero(0), &tuning, world_items());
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

void world_visit(Spot spot) {
    world_choose(0, ACTION_VISIT, 1 + (int)spot);
}

void world_step_into(int seat, Effect wanted) {
    const Map *map = map_of_place(given.content, world_hero(seat)->place);
    assert_non_null(map);
    for (int cell = 0; cell < map->grid.columns * map->grid.rows; cell++) {
        if (!map->cells[cell].reachable)
            continue;
        Effect effect = map->sectors[map_sector_at(map, map_cell_centre(map, cell))].effect;
        if (effect.step == wanted.step && effect.exit == wanted.exit) {
            world_put(seat, map_cell_centre(map, cell), NORTH);
            world_run(1, NOTHING);
            return;
        }
    }
    assert_string_equal("no such sector", "");
}

void world_leave_by(Exit exit) {
    int place = world_hero(0)->place;
    world_step_into(0, (Effect){.exit = exit});
    assert_int_not_equal(world_hero(0)->place, place);
}

void world_read_homeward(void) {
    world_hero(0)->pack[PACK_SIZE - 1] = one_item(world_item("homeward")->tag);
    world_choose(0, ACTION_DRINK, PACK_SIZE);
    assert_int_equal(world_hero(0)->place, TOWN);
}

static void shoot_from_nowhere(Vec3 position, int seat) {
    Floor *floor = world_floor();
    assert_true(floor->shot_count < MAX_SHOTS);
    floor->shots[floor->shot_count++] =
        (Shot){.id = 1, .position = position, .damage = MOST_POINTS, .seat = seat, .ticks_left = 1};
}

void world_doom(Monster *monster) {
    monster->mood = MOOD_IDLE;
    shoot_from_nowhere(monster_middle(monster), 0);
}

void world_slay(Monster *monster) {
    for (int id = monster->id, blows = 0; monster->id == id && monster->mood != MOOD_DEAD;
         blows++) {
        assert_true(blows < MAX_MONSTERS);
        world_doom(monster);
        world_run(1, NOTHING);
    }
}

void world_doom_hero(void) {
    world_hero(0)->safety = 0;
    shoot_from_nowhere(eye_of(world_hero(0)), HOSTILE);
}

void world_die(void) {
    world_doom_hero();
    world_run(1, NOTHING);
    assert_int_equal(world_hero(0)->act, ACT_DEAD);
    world_run(act_timing(world_hero(0), ACT_DEAD, &tuning).length, NOTHING);
}

Monster *world_living(MonsterKind kind) {
    for (int i = 0; i < world_floor()->monster_count; i++) {
        if (world_monster(i)->kind == kind && world_monster(i)->mood != MOOD_DEAD)
            return world_monster(i);
    }
    return NULL;
}

int world_count_living(void) {
    int count = 0;
    for (int i = 0; i < world_floor()->monster_count; i++)
        count += world_monster(i)->mood != MOOD_DEAD;
    return count;
}

void world_make_dummies(void) {
    for (MonsterKind kind = 0; kind < MONSTER_KIND_COUNT; kind++) {
        MonsterTuning *own = &tuning.monsters[kind];
        own->speed = own->sight = own->hearing = own->knockback = own->lunge = 0;
        own->damage = 0;
    }
    for (int i = 0; i < world_floor()->monster_count; i++)
        world_monster(i)->health = world_monster(i)->full_health = STURDY;
}

int world_harm_to(int monster) {
    return world_monster(monster)->full_health - world_monster(monster)->health;
}

void world_toughen(void) {
    tuning.hero.health = STURDY;
    world_hero(0)->health = world_prowess().health;
    world_hero(0)->worn[SLOT_SHIELD] = (Item){0};
}

Follower *world_hire(Role role) {
    Hero *hero = world_hero(0);
    hero->followers[role] =
        (Follower){FIRST_FOLLOWER_ID + (int)role, hero->body,
                   follower_prowess(hero, &tuning, role).health, .goal = hero->body.position};
    return &hero->followers[role];
}

void world_fill_pack(void) {
    for (int i = 0; i < PACK_SIZE; i++)
        world_hero(0)->pack[i] = one_item(world_item("mace")->tag);
}

void world_reload(void) {
    Arena arena = {0};
    Error error = {""};
    uint64_t hash = world_hash();
    Writer writer = writer_in(&arena, fields_max_size(DUNGEON_RULES.state));
    fields_write(DUNGEON_RULES.state, &game, &writer);
    memset(&game, 0, sizeof game);
    if (fields_read(DUNGEON_RULES.state, &game, writer_bytes(&writer), &error))
        DUNGEON_RULES.adopt(&game, given, &error);
    arena_release(&arena);
    assert_string_equal(error.message, "");
    assert_int_equal(world_hash(), hash);
}

uint64_t world_hash(void) {
    return fields_hash(DUNGEON_RULES.state, &game);
}

void world_check_ranges(void) {
    Error error = {""};
    if (fields_check(DUNGEON_RULES.state, &game, &error))
        fields_check(DUNGEON_RULES.observation, world_sight(0), &error);
    assert_string_equal(error.message, "");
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
