#include "games/lootlab/rules/lab.h"

#include "base/assets.h"
#include "games/lootlab/bot/bot.h"

#include <string.h>

static const float ROAMING_RANGE = 1.6f;

const char *const LAB_KIND_NAMES[KIND_COUNT] = {LOOT_KIND_NAMES, "chest",  "skeleton",
                                                "rat",           "player", "spikes"};

typedef struct {
    Lab *lab;
    const LabTuning *tuning;
    const Room *room;
    Events *events;
    LootPool pool;
} Step;

static uint64_t load_content(void *content, Arena *arena) {
    (void)arena;
    Room *room = content;
    Error error;
    if (!room_read(room, asset("lootlab", "room.map"), "room.map", &error))
        asset_broken("lootlab", error.message);
    return bytes_hash((Bytes){(const uint8_t *)room->tiles, sizeof room->tiles});
}

static void revive(Lab *lab, const LabTuning *tuning, Source *source) {
    *source = (Source){lab->next_id++, source->kind, source->home, source->home,
                       .life = source->kind == SOURCE_CHEST ? 1 : tuning->enemies.life};
}

static void start(void *state, Given given, uint64_t seed) {
    static const char TILES[LOOT_SOURCE_COUNT] = {TILE_CHEST, TILE_SKELETON, TILE_RAT};
    Lab *lab = state;
    const LabTuning *tuning = given.tuning;
    const Room *room = given.content;
    lab->rng = rng_seeded(seed, RNG_RULES);
    lab->next_id = PLAYER_ID + 1 + room->block_count;
    lab->position = room->start;
    lab->facing = vec2(0, -1);
    lab->purse.full_health = tuning->player.full_health;
    lab->purse.counts[LOOT_HEALTH] =
        (uint64_t)min_int(tuning->player.health, tuning->player.full_health);

    for (LootSource kind = 0; kind < LOOT_SOURCE_COUNT; kind++) {
        for (int tile = 0; tile < ROOM_WIDTH * ROOM_HEIGHT && lab->source_count < MAX_SOURCES;
             tile++) {
            if (room->tiles[tile / ROOM_WIDTH][tile % ROOM_WIDTH] != TILES[kind])
                continue;
            Source *source = &lab->sources[lab->source_count++];
            *source = (Source){.kind = kind, tile_centre(tile % ROOM_WIDTH, tile / ROOM_WIDTH)};
            revive(lab, tuning, source);
        }
    }
}

static void throw_loot(Step *step, LootDrop drop) {
    int count = loot_drop(step->pool, &step->lab->rng, drop);
    if (count > 0)
        events_add(step->events, (Event){EVENT_DROP, KIND_TREASURE + (int)drop.kind,
                                         .amount = drop.value, .position = drop.origin});
}

static void hit_source(Step *step, Source *source) {
    Event event = {EVENT_HIT, KIND_CHEST + (int)source->kind, KIND_PLAYER, source->id,
                   1,         .position = source->position};
    events_add(step->events, event);
    if (--source->life > 0)
        return;
    event.type = EVENT_KILL;
    event.amount = 0;
    events_add(step->events, event);
    source->timer = ticks_from_seconds(step->tuning->respawn);
    for (LootKind kind = 0; kind < LOOT_KIND_COUNT; kind++)
        throw_loot(step, source_drop(step->tuning, source->kind, source->position, kind));
}

static void strike(Step *step) {
    Lab *lab = step->lab;
    lab->strike = STRIKE_TICKS;
    events_add(step->events, (Event){EVENT_SHOT, .by = KIND_PLAYER, .id = PLAYER_ID, .amount = 1,
                                     .position = lab->position});
    for (Source *source = lab->sources; source < lab->sources + lab->source_count; source++) {
        Vec2 apart = vec2_subtract(source->position, lab->position);
        if (source->life > 0 && vec2_length(apart) < STRIKE_REACH &&
            vec2_dot(apart, lab->facing) > -WALKER_HALF)
            hit_source(step, source);
    }
}

// Spikes let a designer make room for health. They never kill.
static void tread(Step *step) {
    Lab *lab = step->lab;
    uint64_t *health = &lab->purse.counts[LOOT_HEALTH];
    lab->safety = max_int(lab->safety - 1, 0);
    if (step->room->tiles[(int)lab->position.y][(int)lab->position.x] != TILE_SPIKES ||
        lab->safety > 0 || *health <= 1)
        return;
    --*health;
    lab->safety = TICKS_PER_SECOND / 2;
    events_add(step->events, (Event){EVENT_HIT, KIND_PLAYER, KIND_SPIKES, PLAYER_ID, 1,
                                     .position = lab->position});
}

static void control_player(Step *step, const Command *command) {
    Lab *lab = step->lab;
    Vec2 way = command_direction(command);
    lab->strike = max_int(lab->strike - 1, 0);
    if (lab->strike > 0)
        return;
    if (vec2_length(way) > 0)
        lab->facing = vec2_scale(way, 1 / vec2_length(way));
    if (command->actions[ACTION_FIRE] > 0)
        strike(step);
    else
        lab->position =
            room_walk(step->room, lab->position,
                      vec2_scale(way, step->tuning->player.speed / TICKS_PER_SECOND), WALKER_HALF);
}

// Enemies only potter about near home: they are here to be struck.
static void move_source(Step *step, Source *source) {
    Rng *rng = &step->lab->rng;
    source->timer = max_int(source->timer - 1, 0);
    if (source->life == 0 && source->timer == 0)
        revive(step->lab, step->tuning, source);
    if (source->life == 0 || source->kind == SOURCE_CHEST)
        return;
    if (source->timer == 0) {
        Vec2 goal =
            vec2_advance(source->home, vec2_from_angle(rng_between(rng, 0, TAU)), ROAMING_RANGE);
        bool rests = vec2_length(source->heading) > 0;
        source->heading = rests ? vec2(0, 0) : vec2_limit(vec2_subtract(goal, source->position), 1);
        source->timer = rng_int(rng, TICKS_PER_SECOND / 2, 3 * TICKS_PER_SECOND / 2);
    }
    source->position = room_walk(
        step->room, source->position,
        vec2_scale(source->heading, step->tuning->enemies.speed / TICKS_PER_SECOND), WALKER_HALF);
}

static void collect(Step *step) {
    Lab *lab = step->lab;
    Purse before = lab->purse;
    loot_collect(step->pool, lab->position, &lab->purse, KIND_TREASURE, step->events);
    for (LootKind kind = 0; kind < LOOT_KIND_COUNT; kind++)
        lab->collected[kind] += lab->purse.counts[kind] - before.counts[kind];
}

static void tick(void *state, Given given, const Command *commands, Events *events) {
    Lab *lab = state;
    const LabTuning *tuning = given.tuning;
    Step step = {lab,
                 tuning,
                 given.content,
                 events,
                 {lab->pieces, PIECE_CAPACITY, &lab->tally, &lab->next_id, &tuning->loot,
                  room_loot_world(given.content)}};
    bool held = commands[0].actions[ACTION_DROP] > 0;
    bool drops = lab->tally.tick == 0 || (held && !lab->drop_held);
    lab->drop_held = held;
    lab->purse.full_health = tuning->player.full_health;

    // A piece spends its first tick at its spawn position.
    loot_step(step.pool);
    for (LootKind kind = 0; drops && kind < LOOT_KIND_COUNT; kind++)
        throw_loot(&step, test_drop(tuning, kind));
    control_player(&step, &commands[0]);
    tread(&step);
    for (int i = 0; i < lab->source_count; i++)
        move_source(&step, &lab->sources[i]);
    if (tuning->collect)
        collect(&step);
}

static void observe(const void *state, Given given, int seat, void *observation) {
    (void)given;
    (void)seat;
    const Lab *lab = state;
    memcpy(observation, lab, offsetof(Lab, pieces) + sizeof(LootPiece) * (size_t)lab->tally.count);
    ((Lab *)observation)->rng = (Rng){0};
}

static Result result(const void *state) {
    (void)state;
    return (Result){.outcome = OUTCOME_RUNNING};
}

static const char *const ACTION_NAMES[] = {COMMON_ACTION_NAMES, "drop"};

const Rules LOOTLAB_RULES = {
    .name = "lootlab",
    .seat_count = 1,
    .action_count = COUNT_OF(ACTION_NAMES),
    .action_names = ACTION_NAMES,
    .kind_names = LAB_KIND_NAMES,
    .tuning = &LAB_TUNING_RECORD,
    .state = &LAB_STATE_RECORD,
    .observation_size = sizeof(Lab),
    .bot_size = sizeof(LabBot),
    .content_size = sizeof(Room),
    .load_content = load_content,
    .start = start,
    .tick = tick,
    .observe = observe,
    .result = result,
    .report_state = lab_report_state,
    .report_entities = lab_report_entities,
    .bot_start = lab_bot_start,
    .bot_think = lab_bot_think,
};
