// What the engine needs to know of the state and the tuning in order to store and report them.

#include "games/cosmic/rules/step.h"

static const Field TUNING_FIELDS[] = {
    FIELD_INT("cosmic.player.health", CosmicTuning, player.health, 1, MAX_HEALTH),
    FIELD_FLOAT("cosmic.player.speed", CosmicTuning, player.speed, 0, 2000),
    FIELD_FLOAT("cosmic.player.cooldown", CosmicTuning, player.cooldown, 0.01, 60),
    FIELD_INT("cosmic.player.damage", CosmicTuning, player.damage, 1, 1e6),
    FIELD_FLOAT("cosmic.player.shot_speed", CosmicTuning, player.shot_speed, 600, 5000),

    FIELD_FLOAT("cosmic.power_ups.shortest_gap", CosmicTuning, power_ups.shortest_gap, 0.1, 3600),
    FIELD_FLOAT("cosmic.power_ups.longest_gap", CosmicTuning, power_ups.longest_gap, 0.1, 3600),
    FIELD_FLOAT("cosmic.power_ups.speed", CosmicTuning, power_ups.speed, 20, 2000),
    FIELD_FLOAT("cosmic.power_ups.health_share", CosmicTuning, power_ups.health_share, 0, 100),
    FIELD_INT("cosmic.power_ups.heal", CosmicTuning, power_ups.heal, 0, 1e6),
    FIELD_FLOAT("cosmic.power_ups.duration", CosmicTuning, power_ups.duration, 0.1, 3600),
    FIELD_INT("cosmic.power_ups.extra_damage", CosmicTuning, power_ups.extra_damage, 1, 1e6),
    FIELD_FLOAT("cosmic.power_ups.rapid_cooldown", CosmicTuning, power_ups.rapid_cooldown, 0.01,
                60),
    FIELD_FLOAT("cosmic.power_ups.shotgun_cooldown", CosmicTuning, power_ups.shotgun_cooldown, 0.01,
                60),
    FIELD_FLOAT("cosmic.power_ups.rapid_shotgun_cooldown", CosmicTuning,
                power_ups.rapid_shotgun_cooldown, 0.01, 60),
    FIELD_FLOAT("cosmic.power_ups.shotgun_spread", CosmicTuning, power_ups.shotgun_spread, 0, 45),

    FIELD_FLOAT("cosmic.enemies.spawn_chance", CosmicTuning, enemies.spawn.chance, 0, 100),
    FIELD_FLOAT("cosmic.enemies.spawn_growth", CosmicTuning, enemies.spawn.growth, 0, 100),
    FIELD_FLOAT("cosmic.enemies.large_share", CosmicTuning, enemies.large_share, 0, 100),
    FIELD_FLOAT("cosmic.enemies.speed_spread", CosmicTuning, enemies.speed_spread, 0, 50),
    FIELD_FLOAT("cosmic.enemies.shot_speed", CosmicTuning, enemies.shot_speed, 20, 2000),
    FIELD_INT("cosmic.enemies.shot_damage", CosmicTuning, enemies.shot_damage, 0, 1e6),
    FIELD_INT("cosmic.enemies.collision_damage", CosmicTuning, enemies.collision_damage, 0, 1e6),

    FIELD_INT("cosmic.small_ship.health", CosmicTuning, small_ship.health, 1, 1e6),
    FIELD_INT("cosmic.small_ship.points", CosmicTuning, small_ship.points, 0, 1e5),
    FIELD_FLOAT("cosmic.small_ship.speed", CosmicTuning, small_ship.speed, 20, 2000),
    FIELD_FLOAT("cosmic.small_ship.shortest_reload", CosmicTuning, small_ship.shortest_reload, 0.1,
                3600),
    FIELD_FLOAT("cosmic.small_ship.longest_reload", CosmicTuning, small_ship.longest_reload, 0.1,
                3600),

    FIELD_INT("cosmic.large_ship.health", CosmicTuning, large_ship.health, 1, 1e6),
    FIELD_INT("cosmic.large_ship.points", CosmicTuning, large_ship.points, 0, 1e5),
    FIELD_FLOAT("cosmic.large_ship.speed", CosmicTuning, large_ship.speed, 20, 2000),
    FIELD_FLOAT("cosmic.large_ship.shortest_reload", CosmicTuning, large_ship.shortest_reload, 0.1,
                3600),
    FIELD_FLOAT("cosmic.large_ship.longest_reload", CosmicTuning, large_ship.longest_reload, 0.1,
                3600),

    FIELD_FLOAT("cosmic.asteroid.spawn_chance", CosmicTuning, asteroid.spawn.chance, 0, 100),
    FIELD_FLOAT("cosmic.asteroid.spawn_growth", CosmicTuning, asteroid.spawn.growth, 0, 100),
    FIELD_FLOAT("cosmic.asteroid.speed", CosmicTuning, asteroid.speed, 20, 2000),
    FIELD_INT("cosmic.asteroid.damage", CosmicTuning, asteroid.damage, 0, 1e6),

    FIELD_INT("cosmic.run.points_per_second", CosmicTuning, run.points_per_second, 0, 1e5),
    FIELD_FLOAT("cosmic.run.pace_growth", CosmicTuning, run.pace_growth, 0, 10),
};
const Record COSMIC_TUNING_RECORD = RECORD(CosmicTuning, TUNING_FIELDS);

enum { FAR = 10000, MAX_WAIT = 3600 * TICKS_PER_SECOND, MAX_ID = 1000000000 };

static const Field BODY_FIELDS[] = {
    FIELD_INT("id", Body, id, PLAYER_ID + 1, MAX_ID),
    FIELD_ENUM("kind", Body, kind, KIND_SMALL_SHIP, KIND_COUNT - 1),
    FIELD_FLOAT("x", Body, position.x, -FAR, FAR),
    FIELD_FLOAT("y", Body, position.y, -FAR, FAR),
    FIELD_FLOAT("velocity_x", Body, velocity.x, -100, 100),
    FIELD_FLOAT("velocity_y", Body, velocity.y, -100, 100),
    FIELD_INT("health", Body, health, 0, MAX_HEALTH),
    FIELD_INT("wounds", Body, wounds, 0, MAX_HEALTH),
    FIELD_INT("reload", Body, reload, 0, MAX_WAIT),
    FIELD_INT("damage", Body, damage, 0, MAX_HEALTH),
};
static const Record BODY_RECORD = RECORD(Body, BODY_FIELDS);

#define FIELD_GROUP(name, index) \
    FIELD_LIST(name, Cosmic, groups[index].bodies, groups[index].count, &BODY_RECORD)

static const Field STATE_FIELDS[] = {
    FIELD_BITS("rng", Cosmic, rng.state),
    FIELD_INT("tick", Cosmic, tick, 0, MAX_TICKS),
    FIELD_INT("next_id", Cosmic, next_id, PLAYER_ID + 1, MAX_ID),
    FIELD_INT("score", Cosmic, score, 0, MAX_SCORE),
    FIELD_INT("score_sixtieths", Cosmic, score_sixtieths, 0, TICKS_PER_SECOND - 1),
    FIELD_INT("pickup_wait", Cosmic, pickup_wait, 0, MAX_WAIT),
    FIELD_FLOAT("pace", Cosmic, pace, 1, 1e6),
    FIELD_FLOAT("x", Cosmic, player.position.x, 0, FIELD_WIDTH),
    FIELD_FLOAT("y", Cosmic, player.position.y, 0, FIELD_HEIGHT),
    FIELD_INT("health", Cosmic, player.health, 0, MAX_HEALTH),
    FIELD_INT("full_health", Cosmic, player.full_health, 1, MAX_HEALTH),
    FIELD_INT("cooldown", Cosmic, player.cooldown, 0, MAX_WAIT),
    FIELD_INT("rapid_fire", Cosmic, player.boosts[BOOST_RAPID_FIRE], 0, MAX_WAIT),
    FIELD_INT("extra_damage", Cosmic, player.boosts[BOOST_EXTRA_DAMAGE], 0, MAX_WAIT),
    FIELD_INT("shotgun", Cosmic, player.boosts[BOOST_SHOTGUN], 0, MAX_WAIT),
    FIELD_GROUP("pickups", GROUP_PICKUPS),
    FIELD_GROUP("obstacles", GROUP_OBSTACLES),
    FIELD_GROUP("player_shots", GROUP_PLAYER_SHOTS),
    FIELD_GROUP("enemy_shots", GROUP_ENEMY_SHOTS),
};
const Record COSMIC_STATE_RECORD = RECORD(Cosmic, STATE_FIELDS);

void cosmic_report_state(const void *state, Given given, Json *json) {
    (void)given;
    const Cosmic *world = state;
    json_int(json, "score", world->score);
    json_int(json, "health", world->player.health);
    for (Boost boost = 0; boost < BOOST_COUNT; boost++)
        json_int(json, COSMIC_KIND_NAMES[boost_kind(boost)], world->player.boosts[boost]);
}

static void report_body(const Body *body, Json *json) {
    report_entity(json, body->id, COSMIC_KIND_NAMES[body->kind], body->position);
    if (body->kind == KIND_PLAYER || is_ship(body->kind))
        json_int(json, "hp", body->health);
    json_end(json);
}

void cosmic_report_entities(const void *state, Given given, Json *json) {
    (void)given;
    const Cosmic *world = state;
    const Player *player = &world->player;
    report_body(&(Body){PLAYER_ID, KIND_PLAYER, player->position, .health = player->health}, json);
    for (const Group *group = world->groups; group < world->groups + GROUP_COUNT; group++) {
        for (int i = 0; i < group->count; i++)
            report_body(&group->bodies[i], json);
    }
}
