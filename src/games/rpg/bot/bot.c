#include "games/rpg/bot/bot.h"

#include "games/rpg/rules/rpg.h"

enum { FASTEST_REACTION = 7, SLOWEST_REACTION = 15, STRIDE_TICKS = 10, FORESIGHT = 24 }; // ticks

// Getting nowhere for this long, it walks off for a moment and comes again from another side.
enum { PATIENCE = 5 * TICKS_PER_SECOND, STROLL = TICKS_PER_SECOND };

// A step's cost is counted in pixels from the goal.
static const float DANGER_COST = 40; // for each heart that a touch would take
static const float SAFE_GAP = 12;
static const float WHIM = 5;

typedef struct {
    const Rpg *world;
    const RpgTuning *tuning;
    const Screen *screen;
} Sight;

static Vec2 guess_position(Sight sight, const Enemy *enemy, int ticks) {
    float speed = sight.tuning->enemies[enemy->kind].speed;
    if (enemy->kind == KIND_MOBLIN && enemy->mode != MODE_MOVING)
        speed = sight.tuning->moblin.charge_speed;
    bool waits = enemy->mode <= MODE_RESTING || enemy->recoil_ticks > 0 ||
                 (enemy->kind == KIND_WIZZROBE && enemy->mode == MODE_WARNING);
    int moving = waits ? 0 : max_int(ticks - (enemy->mode == MODE_WARNING ? enemy->timer : 0), 0);
    return vec2_advance(enemy->position, enemy->heading, speed / TICKS_PER_SECOND * (float)moving);
}

static bool swing_would_hit(Sight sight, Facing facing) {
    const Rpg *world = sight.world;
    for (const Enemy *enemy = world->enemies; enemy < world->enemies + world->enemy_count;
         enemy++) {
        if (enemy->mode != MODE_ARRIVING &&
            rpg_sword_reaches(world->link.position, facing, guess_position(sight, enemy, 3),
                              enemy_radius(enemy->kind) - 2))
            return true;
    }
    return false;
}

static Vec2 choose_goal(RpgBot *bot, Sight sight) {
    const Rpg *world = sight.world;
    Vec2 link = world->link.position;
    int missing = 2 * sight.tuning->link.hearts - world->link.health;
    for (const Heart *heart = world->hearts; heart < world->hearts + world->heart_count; heart++) {
        int worth_a_detour = heart->kind == KIND_BIG_HEART ? 4 : 2;
        if (missing >= (world->enemy_count > 0 ? worth_a_detour : 1))
            return heart->position;
    }
    if (bot->exit_level != world->level) {
        // Any way but back.
        bot->exit_level = world->level;
        int way = rng_int(&bot->rng, 0, FACING_COUNT - 1);
        bot->exit = way == (bot->exit ^ 1) ? bot->exit : way;
    }
    Vec2 goal = vec2_advance(link, facing_vector((Facing)bot->exit), 2 * SCREEN_WIDTH);
    for (int i = 0; i < world->enemy_count; i++) {
        Vec2 enemy = guess_position(sight, &world->enemies[i], STRIDE_TICKS);
        goal = vec2_distance(enemy, link) < vec2_distance(goal, link) ? enemy : goal;
    }
    return goal;
}

// A point beside the solid that stands between Link and the goal, if one does.
static Vec2 detour(Sight sight, Vec2 goal) {
    Vec2 link = sight.world->link.position;
    Vec2 way = vec2_limit(vec2_subtract(goal, link), 1);
    const Solid *solid =
        rpg_solid_at(sight.screen, vec2_advance(link, way, TILE / 2.0f), LINK_RADIUS);
    if (!solid || vec2_distance(goal, link) < TILE)
        return goal;
    Vec2 side = vec2(-way.y, way.x);
    float lean = vec2_dot(vec2_subtract(link, solid_position(*solid)), side) < 0 ? -1 : 1;
    return vec2_advance(solid_position(*solid), side, 2 * TILE * lean);
}

static float danger_at(Sight sight, Vec2 place, int ticks) {
    const Rpg *world = sight.world;
    float danger = 0;
    for (int i = 0; i < world->enemy_count && !world->invincible && ticks > world->link.safety;
         i++) {
        const Enemy *enemy = &world->enemies[i];
        float gap = vec2_distance(guess_position(sight, enemy, ticks), place) -
                    enemy_radius(enemy->kind) - LINK_RADIUS;
        danger += sight.tuning->enemies[enemy->kind].strength * clamp(1 - gap / SAFE_GAP, 0, 1);
    }
    return danger;
}

// FACING_COUNT stands still.
static float cost_of(Sight sight, Facing way, Vec2 goal) {
    Vec2 place = sight.world->link.position;
    float danger = 0;
    for (int tick = 2; tick <= FORESIGHT; tick += 2) {
        if (way != FACING_COUNT && tick <= STRIDE_TICKS)
            place = rpg_link_stride(sight.screen, place, way,
                                    2 * sight.tuning->link.speed / TICKS_PER_SECOND);
        if (sight.world->enemy_count > 0)
            place = rpg_confine(place, LINK_RADIUS);
        // The further ahead, the more time there is to answer with the sword.
        danger =
            max_float(danger, danger_at(sight, place, tick) * (1 - (float)tick / (2 * FORESIGHT)));
    }
    return vec2_distance(place, goal) + DANGER_COST * danger;
}

static Command decide(RpgBot *bot, Sight sight) {
    Command command = {0};
    for (Facing way = 0; way < FACING_COUNT; way++) {
        if (swing_would_hit(sight, way)) {
            command.actions[way] = command.actions[ACTION_FIRE] = ACTION_FULL;
            return command;
        }
    }
    Vec2 goal = detour(sight, bot->stalled > PATIENCE ? bot->elsewhere : choose_goal(bot, sight));
    Facing best = FACING_COUNT;
    float least = INFINITY;
    for (Facing way = 0; way <= FACING_COUNT; way++) {
        float cost = cost_of(sight, way, goal) + rng_between(&bot->rng, 0, WHIM);
        best = cost < least ? way : best;
        least = min_float(cost, least);
    }
    if (best != FACING_COUNT)
        command.actions[best] = ACTION_FULL;
    return command;
}

static void mind_progress(RpgBot *bot, const Rpg *world) {
    int progress = world->level + world->link.health;
    for (int i = 0; i < world->enemy_count; i++)
        progress += world->enemies[i].life;
    bot->stalled = progress == bot->progress ? (bot->stalled + 1) % (PATIENCE + STROLL) : 0;
    bot->progress = progress;
    if (bot->stalled == PATIENCE) {
        bot->elsewhere.x = rng_between(&bot->rng, 0, SCREEN_WIDTH);
        bot->elsewhere.y = rng_between(&bot->rng, 0, SCREEN_HEIGHT);
    }
}

void rpg_bot_start(void *memory, uint64_t seed) {
    RpgBot *bot = memory;
    bot->rng = rng_seeded(seed, RNG_BOT);
}

Command rpg_bot_think(void *memory, const void *observation, Given given) {
    RpgBot *bot = memory;
    const Rpg *world = observation;
    const WorldMap *map = given.content;
    mind_progress(bot, world);
    if (bot->command.actions[ACTION_FIRE] > 0)
        bot->command = (Command){0};
    if (--bot->ticks_until_thought <= 0 && world->link.swing <= 1) {
        bot->command = decide(bot, (Sight){world, given.tuning, &map->screens[world->screen]});
        bot->ticks_until_thought = rng_int(&bot->rng, FASTEST_REACTION, SLOWEST_REACTION);
    }
    return bot->command;
}
