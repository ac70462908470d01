#include "games/cosmic/rules/step.h"

#include "games/cosmic/bot/bot.h"

const char *const COSMIC_KIND_NAMES[KIND_COUNT] = {
    [KIND_PLAYER] = "player",
    [KIND_SMALL_SHIP] = "small_ship",
    [KIND_LARGE_SHIP] = "large_ship",
    [KIND_ASTEROID] = "asteroid",
    [KIND_PLAYER_SHOT] = "player_shot",
    [KIND_ENEMY_SHOT] = "enemy_shot",
    [KIND_HEALTH] = "health",
    [KIND_RAPID_FIRE] = "rapid_fire",
    [KIND_EXTRA_DAMAGE] = "extra_damage",
    [KIND_SHOTGUN] = "shotgun",
};

const Shape COSMIC_SHAPES[KIND_COUNT] = {
    [KIND_PLAYER] = {.half = {11, 3}, .radius = 7},
    [KIND_SMALL_SHIP] = {.half = {10, 10}},
    [KIND_LARGE_SHIP] = {.half = {20, 20}},
    [KIND_ASTEROID] = {.radius = 15},
    [KIND_PLAYER_SHOT] = {.half = {7, 3}},
    [KIND_ENEMY_SHOT] = {.radius = 3},
    [KIND_HEALTH] = {.radius = 12},
    [KIND_RAPID_FIRE] = {.radius = 12},
    [KIND_EXTRA_DAMAGE] = {.radius = 12},
    [KIND_SHOTGUN] = {.radius = 12},
};

const Shape COSMIC_HULL = {.half = {23, 17}};

static const Vec2 START_POSITION = {120, FIELD_HEIGHT / 2.0f};

static void start(void *state, Given given, uint64_t seed) {
    Cosmic *world = state;
    const CosmicTuning *tuning = given.tuning;
    world->rng = rng_seeded(seed, RNG_RULES);
    world->next_id = PLAYER_ID + 1;
    world->pace = 1;
    world->player.position = START_POSITION;
    world->player.health = tuning->player.health;
    world->player.full_health = tuning->player.health;
    cosmic_schedule_pickup(world, tuning);
}

static void pass_time(Step *step) {
    Cosmic *world = step->world;
    world->pace += step->tuning->run.pace_growth / (60 * TICKS_PER_SECOND);
    world->tick = min_int(world->tick + 1, MAX_TICKS);
    world->score_sixtieths += step->tuning->run.points_per_second;
    add_score(world, world->score_sixtieths / TICKS_PER_SECOND);
    world->score_sixtieths %= TICKS_PER_SECOND;
}

// When the tuning changes in mid-run, the bar stays as full as it was.
static void follow_health_tuning(Player *player, int full_health) {
    int64_t scaled = (int64_t)player->health * full_health / player->full_health;
    player->health = scaled > full_health ? full_health : max_int((int)scaled, 1);
    player->full_health = full_health;
}

static void steer(Step *step, const Command *command) {
    Vec2 from = step->world->player.position;
    float reach = step->tuning->player.speed / TICKS_PER_SECOND;
    Vec2 to = player_confine(vec2_advance(from, command_direction(command), reach));
    step->player_motion = vec2_subtract(to, from);
}

static void wear_boosts(Step *step) {
    Player *player = &step->world->player;
    for (Boost boost = 0; boost < BOOST_COUNT; boost++) {
        if (player->boosts[boost] > 0 && --player->boosts[boost] == 0)
            events_add(step->events, (Event){EVENT_EXPIRE, .kind = (int)boost_kind(boost)});
    }
}

static bool has_left(const Body *body) {
    Vec2 at = body->position;
    Shape shape = COSMIC_SHAPES[body->kind];
    if (body->kind == KIND_PLAYER_SHOT)
        return at.x > FIELD_WIDTH + shape.half.x || fabsf(at.y * 2 - FIELD_HEIGHT) > FIELD_HEIGHT;
    return at.x < -(shape.half.x + shape.radius);
}

static void move_group(Group *group, float pace) {
    int kept = 0;
    for (int i = 0; i < group->count; i++) {
        Body body = group->bodies[i];
        body.position = vec2_add(body.position, body_mover(&body, pace).motion);
        if (body.id != 0 && !has_left(&body))
            group->bodies[kept++] = body;
    }
    group->count = kept;
}

static void announce_end(Step *step) {
    const Cosmic *world = step->world;
    events_add(step->events, (Event){EVENT_KILL, .kind = KIND_PLAYER, .id = PLAYER_ID,
                                     .position = world->player.position});
    events_add(step->events, (Event){EVENT_SAY, .line = "say.game_over", .amount = world->score});
}

static void tick(void *state, Given given, const Command *commands, Events *events) {
    Step step = {.world = state, .tuning = given.tuning, .events = events};
    Cosmic *world = state;

    pass_time(&step);
    follow_health_tuning(&world->player, step.tuning->player.health);
    steer(&step, &commands[0]);
    cosmic_fire_player_gun(&step, commands[0].actions[ACTION_FIRE] > 0);
    cosmic_fire_enemy_guns(&step);
    wear_boosts(&step);
    cosmic_resolve_contacts(&step);

    world->player.position = player_confine(vec2_add(world->player.position, step.player_motion));
    for (int i = 0; i < GROUP_COUNT; i++)
        move_group(&world->groups[i], world->pace);
    cosmic_spawn_arrivals(&step);
    if (world->player.health == 0)
        announce_end(&step);
}

static void observe(const void *state, Given given, int seat, void *observation) {
    (void)given;
    (void)seat;
    Cosmic *seen = observation;
    *seen = *(const Cosmic *)state;
    seen->rng = (Rng){0};
}

static Result result(const void *state) {
    const Cosmic *world = state;
    return (Result){world->player.health > 0 ? OUTCOME_RUNNING : OUTCOME_LOST,
                    .score = world->score};
}

static const char *const ACTION_NAMES[] = {COMMON_ACTION_NAMES};

static Mark mark(const void *state, const Event *kill) {
    (void)state;
    return kill->kind == KIND_PLAYER ? MARK_DEATH : MARK_KILL;
}

const Rules COSMIC_RULES = {
    .name = "cosmic",
    .seat_count = 1,
    .action_count = COUNT_OF(ACTION_NAMES),
    .action_names = ACTION_NAMES,
    .kind_names = COSMIC_KIND_NAMES,
    .tuning = &COSMIC_TUNING_RECORD,
    .state = &COSMIC_STATE_RECORD,
    .observation_size = sizeof(Cosmic),
    .bot_size = sizeof(CosmicBot),
    .start = start,
    .tick = tick,
    .observe = observe,
    .result = result,
    .mark = mark,
    .report_state = cosmic_report_state,
    .report_entities = cosmic_report_entities,
    .bot_start = cosmic_bot_start,
    .bot_think = cosmic_bot_think,
};
