// The points of a floor that heroes show to each other.

#include "games/dungeon/rules/step.h"

static Vec2 extent_of(const Map *map) {
    return vec2_scale(vec2((float)map->grid.columns, (float)map->grid.rows), CELL_SIZE);
}

static uint16_t strength_of(float share) {
    return (uint16_t)(1 + round_to_int(clamp(share, 0, 1) * (ACTION_FULL - 1)));
}

static float share_of(int strength) {
    return clamp((float)(strength - 1) / (ACTION_FULL - 1), 0, 1);
}

void ping_to_command(const Map *map, Vec2 point, Command *command) {
    command->actions[ACTION_PING_X] = strength_of((point.x - map->origin.x) / extent_of(map).x);
    command->actions[ACTION_PING_Y] = strength_of((point.y - map->origin.y) / extent_of(map).y);
}

Vec2 ping_of_command(const Map *map, const Command *command) {
    return vec2_add(map->origin,
                    vec2(share_of(command->actions[ACTION_PING_X]) * extent_of(map).x,
                         share_of(command->actions[ACTION_PING_Y]) * extent_of(map).y));
}

int ping_age(const Hero *hero, const Progress *progress) {
    return hero->pinged_at > 0 ? clamp_int(progress->clock - hero->pinged_at, 0, PING_TICKS)
                               : PING_TICKS;
}

void hero_ping(const Step *step, Hero *hero, const Command *command) {
    if (command->actions[ACTION_PING_X] == 0 || command->actions[ACTION_PING_Y] == 0 ||
        ping_age(hero, &step->game->progress) < PING_GAP)
        return;
    hero->ping = ping_of_command(step->terrain.map, command);
    hero->pinged_at = step->game->progress.clock;
}
