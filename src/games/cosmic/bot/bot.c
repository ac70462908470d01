#include "games/cosmic/bot/bot.h"

#include "games/cosmic/rules/cosmic.h"

enum { FASTEST_REACTION = 15, SLOWEST_REACTION = 27, FORESIGHT = 48 }; // ticks
static const int FLIGHT_LENGTHS[] = {2, 6, 14};                        // ticks

// A flight's worth is counted in health.
static const float BOOST_WORTH = 9;
static const float TARGET_WORTH = 2.5f;
static const float MOVE_COST = 0.012f;  // a tick, or it would fidget
static const float STRAY_COST = 0.008f; // a unit away from home
static const Vec2 HOME = {140, FIELD_HEIGHT / 2.0f};
static const float SAFETY_MARGIN = 3;

// Straight to `end` in `ticks`, and then waiting there.
typedef struct {
    Vec2 start, end;
    float ticks;
} Flight;

// The ticks until the flight meets the mover, or FORESIGHT if it does not do so before then.
static float ticks_to_meet(Flight flight, Shape shape, Mover other) {
    Vec2 step = other.motion;
    Mover ship = {shape, flight.start, vec2_subtract(flight.end, flight.start)};
    other.motion = vec2_scale(step, flight.ticks);
    float time = collision_time(&ship, &other);
    if (time != NO_CONTACT)
        return time * flight.ticks;

    ship = (Mover){shape, flight.end, {0, 0}};
    other.position = vec2_add(other.position, other.motion);
    other.motion = vec2_scale(step, FORESIGHT - flight.ticks);
    return lerp(flight.ticks, FORESIGHT, min_float(collision_time(&ship, &other), 1));
}

static float danger(Flight flight, const Body *hazard, Mover mover) {
    // Most things pass far above or below, and this is much cheaper than a sweep.
    float top = min_float(flight.start.y, flight.end.y) - 2 * COSMIC_HULL.half.y;
    float bottom = max_float(flight.start.y, flight.end.y) + 2 * COSMIC_HULL.half.y;
    if (hazard->position.y < top || hazard->position.y > bottom)
        return 0;
    Shape shape = COSMIC_SHAPES[KIND_PLAYER];
    shape.radius += SAFETY_MARGIN;
    float urgency = 1 - ticks_to_meet(flight, shape, mover) / FORESIGHT;
    return (float)hazard->damage * 2 * urgency;
}

// From 1, in line with the body and close to it, falling away with distance.
static float alignment(Flight flight, const Body *body, float width) {
    float ahead = body->position.x - flight.end.x;
    if (ahead < -COSMIC_HULL.half.x)
        return 0;
    float aside = fabsf(body->position.y - flight.end.y) / width;
    return (1 - ahead / (1.2f * FIELD_WIDTH)) / (1 + aside);
}

static float pickup_worth(const Cosmic *world, const CosmicTuning *tuning, Kind kind) {
    if (kind != KIND_HEALTH)
        return BOOST_WORTH;
    int missing = world->player.full_health - world->player.health;
    return (float)min_int(missing, tuning->power_ups.heal);
}

static float worth(Flight flight, const Cosmic *world, const CosmicTuning *tuning) {
    float best_pickup = 0;
    float best_target = 0;
    float harm = 0;
    for (GroupIndex index = 0; index < GROUP_COUNT; index++) {
        const Group *group = &world->groups[index];
        for (int i = 0; i < group->count && index != GROUP_PLAYER_SHOTS; i++) {
            const Body *body = &group->bodies[i];
            if (body->position.x > FIELD_WIDTH)
                continue;
            if (index == GROUP_PICKUPS) {
                float value = pickup_worth(world, tuning, body->kind);
                best_pickup = max_float(best_pickup, value * alignment(flight, body, 120));
                continue;
            }
            harm += danger(flight, body, body_mover(body, world->pace));
            if (is_ship(body->kind))
                best_target = max_float(best_target, TARGET_WORTH * alignment(flight, body, 30));
        }
    }
    float costs = MOVE_COST * flight.ticks + STRAY_COST * vec2_distance(flight.end, HOME);
    return best_pickup + best_target - harm - costs;
}

static void choose_flight(CosmicBot *bot, const Cosmic *world, const CosmicTuning *tuning) {
    Vec2 here = world->player.position;
    float best = worth((Flight){here, here, 0}, world, tuning);
    bot->ticks_flying = 0;

    static const Vec2 HEADINGS[] = {{0, -1},  {0, 1},  {-1, 0}, {1, 0},
                                    {-1, -1}, {-1, 1}, {1, -1}, {1, 1}};
    for (int h = 0; h < COUNT_OF(HEADINGS); h++) {
        Vec2 step = vec2_scale(vec2_limit(HEADINGS[h], 1), tuning->player.speed / TICKS_PER_SECOND);
        for (int l = 0; l < COUNT_OF(FLIGHT_LENGTHS); l++) {
            float ticks = (float)FLIGHT_LENGTHS[l];
            Flight flight = {here, player_confine(vec2_advance(here, step, ticks)), ticks};
            float value = worth(flight, world, tuning);
            if (value > best) {
                best = value;
                bot->heading = HEADINGS[h];
                bot->ticks_flying = FLIGHT_LENGTHS[l];
            }
        }
    }
}

void cosmic_bot_start(void *memory, uint64_t seed) {
    CosmicBot *bot = memory;
    bot->rng = rng_seeded(seed, RNG_BOT);
}

Command cosmic_bot_think(void *memory, const void *observation, Given given) {
    CosmicBot *bot = memory;
    if (--bot->ticks_until_thought <= 0) {
        choose_flight(bot, observation, given.tuning);
        bot->ticks_until_thought = rng_int(&bot->rng, FASTEST_REACTION, SLOWEST_REACTION);
    }
    Command command = {.actions[ACTION_FIRE] = ACTION_FULL};
    if (bot->ticks_flying > 0) {
        command_steer(&command, bot->heading);
        bot->ticks_flying--;
    }
    return command;
}
