#include "games/rpg/rules/step.h"

#include "base/assets.h"
#include "games/rpg/bot/bot.h"

const char *const RPG_KIND_NAMES[KIND_COUNT] = {
    [KIND_TEKTITE] = "tektite",     [KIND_KEESE] = "keese",     [KIND_GIBDO] = "gibdo",
    [KIND_STALFOS] = "stalfos",     [KIND_DODONGO] = "dodongo", [KIND_ARMOS] = "armos",
    [KIND_WIZZROBE] = "wizzrobe",   [KIND_DARKNUT] = "darknut", [KIND_AQUAMENTUS] = "aquamentus",
    [KIND_MOBLIN] = "moblin",       [KIND_LINK] = "link",       [KIND_HEART] = "heart",
    [KIND_BIG_HEART] = "big_heart",
};

// Only the solids can change a run, so repainting the scenery outdates no replay.
static uint64_t load_content(void *content, Arena *arena) {
    (void)arena;
    WorldMap *map = content;
    Error error;
    if (!world_map_read(map, asset("rpg", "world.map"), "world.map", &error))
        asset_broken("rpg", error.message);
    uint8_t places[SCREEN_COUNT][MAX_SOLIDS] = {0};
    for (int screen = 0; screen < SCREEN_COUNT; screen++) {
        const Solid *solids = map->screens[screen].solids;
        for (int i = 0; i < map->screens[screen].solid_count; i++)
            places[screen][i] = (uint8_t)(solids[i].row * SCREEN_COLUMNS + solids[i].column);
    }
    return bytes_hash((Bytes){places[0], sizeof places});
}

static void start(void *state, Given given, uint64_t seed) {
    Rpg *world = state;
    Step step = {world, given.tuning, given.content, NULL};
    world->rng = rng_seeded(seed, RNG_RULES);
    world->next_id = LINK_ID + 1;
    world->invincible = step.tuning->invincible;
    world->continuous = step.tuning->continuous;
    world->screen = rng_int(&world->rng, 0, SCREEN_COUNT - 1);
    world->link.position = rpg_free_spot(&step, 2 * TILE / 3.0f);
    world->link.facing = FACING_DOWN;
    world->link.health = world->link.lowest_health = full_health(step.tuning);
    rpg_begin_level(&step);
}

// Returns a bit for each action that has just gone down.
static int read_presses(Rpg *world, const Command *command) {
    int before = world->buttons;
    world->buttons = 0;
    for (int action = 0; action < RPG_ACTION_COUNT; action++)
        world->buttons |= (command->actions[action] > 0) << action;
    return world->buttons & ~before;
}

static void clear_away_the_gone(Step *step) {
    Rpg *world = step->world;
    int kept = 0;
    for (int i = 0; i < world->enemy_count; i++) {
        if (world->enemies[i].id != 0)
            world->enemies[kept++] = world->enemies[i];
    }
    world->enemy_count = kept;
    if (kept == 0 && world->cleared_for < EXIT_DELAY && ++world->cleared_for == EXIT_DELAY)
        events_add(step->events, (Event){.type = EVENT_CLEARED});
}

static void tick(void *state, Given given, const Command *commands, Events *events) {
    Rpg *world = state;
    Step step = {world, given.tuning, given.content, events};
    int pressed = read_presses(world, &commands[0]);
    world->tick = min_int(world->tick + 1, MAX_TICKS);
    world->invincible ^= pressed >> ACTION_INVINCIBLE & 1;
    world->continuous ^= pressed >> ACTION_CONTINUOUS & 1;
    world->was_invincible |= world->invincible;
    world->scroll = max_int(world->scroll - 1, 0);

    rpg_control_link(&step, &commands[0], pressed);
    if (world->scroll > 0)
        return;
    for (int i = 0; i < world->enemy_count; i++)
        rpg_move_enemy(&step, &world->enemies[i]);
    rpg_resolve_contacts(&step);
    clear_away_the_gone(&step);
}

static void observe(const void *state, Given given, int seat, void *observation) {
    (void)given;
    (void)seat;
    Rpg *seen = observation;
    *seen = *(const Rpg *)state;
    seen->rng = (Rng){0};
}

static Result result(const void *state) {
    const Rpg *world = state;
    return (Result){world->outcome, world->score, world->was_invincible};
}

static const char *const ACTION_NAMES[] = {COMMON_ACTION_NAMES, "invincible", "continuous"};

static Mark mark(const void *state, const Event *kill) {
    (void)state;
    return kill->kind == KIND_LINK ? MARK_DEATH : MARK_KILL;
}

const Rules RPG_RULES = {
    .name = "rpg",
    .seat_count = 1,
    .action_count = COUNT_OF(ACTION_NAMES),
    .action_names = ACTION_NAMES,
    .kind_names = RPG_KIND_NAMES,
    .tuning = &RPG_TUNING_RECORD,
    .state = &RPG_STATE_RECORD,
    .observation_size = sizeof(Rpg),
    .bot_size = sizeof(RpgBot),
    .content_size = sizeof(WorldMap),
    .load_content = load_content,
    .start = start,
    .tick = tick,
    .observe = observe,
    .result = result,
    .mark = mark,
    .report_state = rpg_report_state,
    .report_entities = rpg_report_entities,
    .bot_start = rpg_bot_start,
    .bot_think = rpg_bot_think,
};
