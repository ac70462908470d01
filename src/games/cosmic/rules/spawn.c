#include "games/cosmic/rules/step.h"

void cosmic_spawn_body(Cosmic *world, GroupIndex index, Body body) {
    Group *group = &world->groups[index];
    if (group->count == GROUP_CAPACITY)
        return;
    body.id = world->next_id++;
    group->bodies[group->count++] = body;
}

// Just past the right edge, at any height where all of it will be seen.
static Body arrival(Cosmic *world, Kind kind, float speed) {
    Shape shape = COSMIC_SHAPES[kind];
    float half = shape.half.y + shape.radius;
    float y = rng_between(&world->rng, half, FIELD_HEIGHT - half);
    return (Body){.kind = kind, .position = {FIELD_WIDTH + half, y}, .velocity = leftwards(speed)};
}

static int draw_ticks(Cosmic *world, float one_end, float other_end) {
    int least = ticks_from_seconds(min_float(one_end, other_end));
    int most = ticks_from_seconds(max_float(one_end, other_end));
    return rng_int(&world->rng, least, most);
}

int cosmic_draw_reload(Cosmic *world, const CosmicTuning *tuning, Kind ship) {
    const ShipTuning *type = ship_tuning(tuning, ship);
    return draw_ticks(world, type->shortest_reload, type->longest_reload);
}

void cosmic_schedule_pickup(Cosmic *world, const CosmicTuning *tuning) {
    world->pickup_wait =
        draw_ticks(world, tuning->power_ups.shortest_gap, tuning->power_ups.longest_gap);
}

static bool percent_chance(Cosmic *world, float percent) {
    return rng_chance(&world->rng, percent / 100);
}

static bool is_due(Cosmic *world, SpawnTuning spawn) {
    float minutes = (float)world->tick / (60 * TICKS_PER_SECOND);
    return percent_chance(world, spawn.chance + spawn.growth * minutes);
}

static void spawn_ship(Cosmic *world, const CosmicTuning *tuning) {
    bool large = percent_chance(world, tuning->enemies.large_share);
    Kind kind = large ? KIND_LARGE_SHIP : KIND_SMALL_SHIP;
    const ShipTuning *type = ship_tuning(tuning, kind);
    float spread = tuning->enemies.speed_spread / 100;
    float speed = type->speed * rng_between(&world->rng, 1 - spread, 1 + spread);

    Body ship = arrival(world, kind, speed);
    ship.health = type->health;
    ship.damage = tuning->enemies.collision_damage;
    // It arrives half reloaded, or a fast one would never fire.
    ship.reload = cosmic_draw_reload(world, tuning, kind) / 2;
    cosmic_spawn_body(world, GROUP_OBSTACLES, ship);
}

static void spawn_asteroid(Cosmic *world, const CosmicTuning *tuning) {
    Body asteroid = arrival(world, KIND_ASTEROID, tuning->asteroid.speed);
    asteroid.damage = tuning->asteroid.damage;
    cosmic_spawn_body(world, GROUP_OBSTACLES, asteroid);
}

static void spawn_pickup(Cosmic *world, const CosmicTuning *tuning) {
    Kind kind = KIND_HEALTH;
    if (!percent_chance(world, tuning->power_ups.health_share))
        kind = boost_kind((Boost)rng_int(&world->rng, 0, BOOST_COUNT - 1));
    cosmic_spawn_body(world, GROUP_PICKUPS, arrival(world, kind, tuning->power_ups.speed));
    cosmic_schedule_pickup(world, tuning);
}

void cosmic_spawn_arrivals(Step *step) {
    Cosmic *world = step->world;
    if (is_due(world, step->tuning->enemies.spawn))
        spawn_ship(world, step->tuning);
    if (is_due(world, step->tuning->asteroid.spawn))
        spawn_asteroid(world, step->tuning);
    if (--world->pickup_wait <= 0)
        spawn_pickup(world, step->tuning);
}
