#include "sim/rules.h"

Vec2 command_direction(const Command *command) {
    int across = command->actions[ACTION_RIGHT] - command->actions[ACTION_LEFT];
    int down = command->actions[ACTION_DOWN] - command->actions[ACTION_UP];
    return vec2_limit(vec2((float)across / ACTION_FULL, (float)down / ACTION_FULL), 1);
}

static uint16_t strength(float share) {
    return (uint16_t)round_to_int(clamp(share, 0, 1) * ACTION_FULL);
}

void command_steer(Command *command, Vec2 direction) {
    command->actions[ACTION_LEFT] = strength(-direction.x);
    command->actions[ACTION_RIGHT] = strength(direction.x);
    command->actions[ACTION_UP] = strength(-direction.y);
    command->actions[ACTION_DOWN] = strength(direction.y);
}
