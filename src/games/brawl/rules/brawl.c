// The order of a tick, and what each seat may see of it.

#include "base/assets.h"
#include "games/brawl/bot/bot.h"
#include "games/brawl/rules/step.h"

#include <string.h>

const char *const BRAWL_KIND_NAMES[KIND_COUNT] = {
    "kram", "luar",   "usollip", "dracir", "ink",  "dagger", "doll", "axe",
    "rage", "shield", "charge",  "pool",   "dash", "storm",  "lava", "vent"};
const char *const BRAWL_ABILITY_NAMES[ABILITY_COUNT] = {"special", "ultimate"};
const char *const BRAWL_LEVEL_NAMES[BOT_LEVEL_COUNT] = {"weak", "fair", "strong"};

static const char *const ACTION_NAMES[ACTION_COUNT] = {
    COMMON_ACTION_NAMES, "aim_left", "aim_right", "aim_up", "aim_down", "special",
    "ultimate",          "shield",   "ready",     "seat",   "champion", "bots"};

void brawl_tell(Step step, int seat, Event event) {
    event.id = event.seat = seat + 1;
    event.position = step.world->fighters[seat].position;
    events_add(step.events, event);
}

static uint64_t load_content(void *content, Arena *arena) {
    (void)arena;
    Island *island = content;
    Bytes file = asset("brawl", "island.map");
    Error error;
    if (!island_read(&island->plan, file, "island.map", &error))
        asset_broken("brawl", error.message);
    island_survey(island);
    return bytes_hash(file);
}

static void start(void *state, Given given, uint64_t seed) {
    Brawl *world = state;
    world->rng = rng_seeded(seed, RNG_RULES);
    world->next_id = MAX_SEATS + 1;
    world->seat_count = MAX_SEATS;
    world->winner = world->last_to_die = NOBODY;
    match_open_yard((Step){world, given.tuning, given.content, NULL});
}

static void act(Step step, int seat, const Command *command) {
    if (step.world->stage == STAGE_COUNTDOWN)
        return;
    fighter_attack(step, seat, command);
    abilities_use(step, seat, command);
}

static void follow_dash(Step step, int seat, const Command *command) {
    (void)command;
    if (step.world->fighters[seat].is_dashing)
        abilities_dash(step, seat);
}

static void end_dash(Step step, int seat, const Command *command) {
    (void)command;
    if (step.world->fighters[seat].is_dashing)
        abilities_land(step, seat);
}

static void tick(void *state, Given given, const Command *commands, Events *events) {
    static void (*const TURNS[])(Step, int, const Command *) = {fighter_defend, fighter_move, act,
                                                                follow_dash, end_dash};
    Brawl *world = state;
    Step step = {world, given.tuning, given.content, events};
    world->tick++;
    if (world->stage == STAGE_YARD)
        match_choose(step, commands);

    int alive = 0;
    for (int seat = 0; seat < MAX_SEATS; seat++)
        alive |= is_alive(&world->fighters[seat]) << seat;
    for (int turn = 0; turn < COUNT_OF(TURNS); turn++) {
        for (int seat = 0; seat < MAX_SEATS; seat++) {
            if (alive >> seat & 1)
                TURNS[turn](step, seat, &commands[seat]);
        }
    }
    fighters_part(step);
    shots_fly(step);
    abilities_age_pools(step);
    if (world->stage == STAGE_FIGHT) {
        storm_advance(step);
        power_ups_advance(step);
        for (int seat = 0; seat < MAX_SEATS; seat++)
            harm_from_ground(step, seat);
    }
    match_advance(step, alive);
}

static bool can_see(const Brawl *world, Given given, int seat, const Fighter *other) {
    const BrawlTuning *tuning = given.tuning;
    const Fighter *own = &world->fighters[seat];
    // All share one view of the yard.
    if (other == own || !is_alive(other) || world->stage >= STAGE_TALLY ||
        world->stage == STAGE_YARD)
        return true;
    bool is_near =
        is_alive(own) && vec2_distance(own->position, other->position) < tuning->champion.notice;
    return other->invisible == 0 &&
           (is_near || other->exposed > 0 || !island_cell(given.content, other->position).is_cover);
}

static void observe(const void *state, Given given, int seat, void *observation) {
    const Brawl *world = state;
    Brawl *sight = observation;
    memcpy(sight, world, offsetof(Brawl, shots) + sizeof(Shot) * (size_t)world->shot_count);
    sight->rng = (Rng){0};
    sight->storm.eye = vec2(0, 0);
    sight->viewer = seat;
    for (int other = 0; other < MAX_SEATS; other++) {
        const Fighter *fighter = &world->fighters[other];
        if (!can_see(world, given, seat, fighter))
            sight->fighters[other] = (Fighter){.health = fighter->health};
    }
}

static Result result(const void *state) {
    const Brawl *world = state;
    return (Result){.outcome = world->stage == STAGE_END ? OUTCOME_OVER : OUTCOME_RUNNING};
}

static Mark mark(const void *state, const Event *kill) {
    const Brawl *world = state;
    if (world->stage == STAGE_YARD)
        return MARK_NONE;
    return world->players[kill->seat - 1].is_person ? MARK_DEATH : MARK_KILL;
}

// The most stars that a person has.
static int merit(const void *state) {
    const Brawl *world = state;
    int most = 0;
    for (const Player *player = world->players; player < world->players + MAX_SEATS; player++)
        most = max_int(most, player->is_person ? player->stars : 0);
    return most;
}

const Rules BRAWL_RULES = {
    .name = "brawl",
    .seat_count = MAX_SEATS,
    .is_contest = true,
    .action_count = ACTION_COUNT,
    .choice_count = ACTION_COUNT - ACTION_SEAT,
    .action_names = ACTION_NAMES,
    .kind_names = BRAWL_KIND_NAMES,
    .tuning = &BRAWL_TUNING_RECORD,
    .state = &BRAWL_STATE_RECORD,
    .observation_size = sizeof(Brawl),
    .bot_size = sizeof(BrawlBot),
    .content_size = sizeof(Island),
    .load_content = load_content,
    .start = start,
    .tick = tick,
    .observe = observe,
    .result = result,
    .mark = mark,
    .merit = merit,
    .report_state = brawl_report_state,
    .report_entities = brawl_report_entities,
    .bot_start = brawl_bot_start,
    .bot_think = brawl_bot_think,
    .adopt = brawl_adopt,
};
