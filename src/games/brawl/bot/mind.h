// What the parts of the bot share while it thinks.
#pragma once

#include "games/brawl/bot/bot.h"

typedef struct {
    int reaction;    // ticks before it answers anything new
    float aim_error; // radians, at most
    float lead;      // the share of a foe's motion that it allows for
    float guard;     // the chance that it shields a heavy shot
    float patience;  // the chance that it waits for a full charge
} Skill;

typedef struct {
    BrawlBot *bot;
    const Brawl *sight;
    const BrawlTuning *tuning;
    const Island *island;
    const Skill *skill;
    const Fighter *own;
    const Fighter *foe; // NULL if none is in sight
} Mind;

// Whether it would be on a player's screen.
static inline bool is_on_screen(Mind mind, Vec2 position) {
    return rect_contains(rect_around(mind.own->position, vec2(SIGHT_WIDTH, SIGHT_HEIGHT)),
                         position);
}

// Whether it is an enemy's, in the air and has been noticed.
static inline bool is_threat(Mind mind, const Shot *shot) {
    return shot->seat != mind.sight->viewer && shot->state != SHOT_LYING &&
           shot->age >= mind.skill->reaction && is_on_screen(mind, shot->position);
}

// In feet.c. The best of the eight directions, or none.
Vec2 feet_choose(Mind mind);

// In hands.c. Aims, attacks, shields and uses abilities. Returns where it aims.
Vec2 hands_act(Mind mind, Command *command);
