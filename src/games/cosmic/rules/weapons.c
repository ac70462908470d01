#include "games/cosmic/rules/step.h"

static float cooldown_seconds(const Player *player, const CosmicTuning *tuning) {
    bool rapid = player->boosts[BOOST_RAPID_FIRE] > 0;
    if (player->boosts[BOOST_SHOTGUN] > 0)
        return rapid ? tuning->power_ups.rapid_shotgun_cooldown
                     : tuning->power_ups.shotgun_cooldown;
    return rapid ? tuning->power_ups.rapid_cooldown : tuning->player.cooldown;
}

void cosmic_fire_player_gun(Step *step, bool trigger) {
    Player *player = &step->world->player;
    const CosmicTuning *tuning = step->tuning;
    player->cooldown = max_int(player->cooldown - 1, 0);
    if (!trigger || player->cooldown > 0)
        return;
    player->cooldown = ticks_from_seconds(cooldown_seconds(player, tuning));

    bool heavy = player->boosts[BOOST_EXTRA_DAMAGE] > 0;
    Body shot = {
        .kind = KIND_PLAYER_SHOT,
        .position = {player->position.x + COSMIC_HULL.half.x, player->position.y},
        .damage = heavy ? tuning->power_ups.extra_damage : tuning->player.damage,
    };
    int side_shots = player->boosts[BOOST_SHOTGUN] > 0 ? 1 : 0;
    for (int side = -side_shots; side <= side_shots; side++) {
        float angle = (float)side * tuning->power_ups.shotgun_spread * PI / 180;
        Vec2 heading = side == 0 ? vec2(1, 0) : vec2_from_angle(angle);
        shot.velocity = vec2_scale(heading, tuning->player.shot_speed / TICKS_PER_SECOND);
        cosmic_spawn_body(step->world, GROUP_PLAYER_SHOTS, shot);
    }
    events_add(step->events, (Event){EVENT_SHOT, .by = KIND_PLAYER, .id = PLAYER_ID,
                                     .amount = 1 + 2 * side_shots, .position = shot.position});
}

static void fire_ship(Step *step, const Body *ship) {
    Vec2 nose = {ship->position.x - COSMIC_SHAPES[ship->kind].half.x, ship->position.y};
    int count = ship->kind == KIND_LARGE_SHIP ? 2 : 1;
    for (int gun = 0; gun < count; gun++) {
        Body shot = {
            .kind = KIND_ENEMY_SHOT,
            .position = {nose.x, nose.y + POD_OFFSET * (float)(2 * gun + 1 - count)},
            .velocity = leftwards(step->tuning->enemies.shot_speed),
            .damage = step->tuning->enemies.shot_damage,
        };
        cosmic_spawn_body(step->world, GROUP_ENEMY_SHOTS, shot);
    }
    events_add(step->events, (Event){EVENT_SHOT, .by = (int)ship->kind, .id = ship->id,
                                     .amount = count, .position = nose});
}

void cosmic_fire_enemy_guns(Step *step) {
    Group *obstacles = &step->world->groups[GROUP_OBSTACLES];
    for (Body *ship = obstacles->bodies; ship < obstacles->bodies + obstacles->count; ship++) {
        // Nothing fires from out of sight.
        if (!is_ship(ship->kind) || ship->position.x > FIELD_WIDTH || --ship->reload > 0)
            continue;
        fire_ship(step, ship);
        ship->reload = cosmic_draw_reload(step->world, step->tuning, ship->kind);
    }
}
