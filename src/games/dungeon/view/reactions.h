// What the reactions to events share.
#pragma once

#include "games/dungeon/view/view.h"

typedef struct {
    DungeonView *view;
    const Scene *scene;
    const Event *event;
    const Hero *hero;
    Vec3 position;
} Reaction;

static const Spray GLITTER = {"spark", 16, 3, 0.2f, 0.2f, 1, 1.1f, {255, 215, 110, 0}};
static const Spray MAGIC = {"spark", 40, 4.5f, 0.3f, 0.2f, -0.6f, 1.5f, {90, 200, 255, 0}};
static const Spray DUST = {"puff", 14, 2.6f, 0.8f, 2.2f, -0.3f, 1.3f, {56, 60, 72, 130}};

void toast(const Reaction *reaction, Phrase text);
void proclaim(const Reaction *reaction, const char *text);

static inline void shake(const Reaction *reaction, float degrees) {
    reaction->view->shake = degrees;
    reaction->view->shaken_at = reaction->scene->seconds;
}

// With friends about, much happens far from the player.
static inline bool is_near(const Reaction *reaction, float metres) {
    return ((const Sight *)reaction->scene->current)->hero_count == 1 ||
           vec2_distance(reaction->position.at, reaction->hero->body.position) < metres;
}

static inline void shake_if_near(const Reaction *reaction, float degrees) {
    if (is_near(reaction, 14))
        shake(reaction, degrees);
}

// The other hero whom the event is about, or NULL.
static inline const Hero *friend_in(const Reaction *reaction) {
    const Hero *hero = hero_in_sight(reaction->scene->current, reaction->event->id);
    return hero != reaction->hero ? hero : NULL;
}

static inline bool is_own(const Reaction *reaction) {
    return reaction->event->id == reaction->hero->id;
}

static inline bool is_among(int kind, int first, int count) {
    return kind >= first && kind < first + count;
}

static inline void sound(const Reaction *reaction, const char *effect) {
    play_at(reaction->view, reaction->scene, effect, reaction->position, 0);
}

static inline void scatter(const Reaction *reaction, Spray desc) {
    spray(reaction->view, reaction->scene, reaction->position, desc);
}

// impacts.c
void on_warn(const Reaction *reaction);
void on_notice(const Reaction *reaction);
void on_shot(const Reaction *reaction);
void on_hit(const Reaction *reaction);
void on_block(const Reaction *reaction);
void on_kill(const Reaction *reaction);
void on_heal(const Reaction *reaction);
void on_phase(const Reaction *reaction);
// Something appears or vanishes.
void on_apparition(const Reaction *reaction);
// For what no event tells of: trails, and the moment that a slam lands.
void watch_fights(DungeonView *view, const Scene *scene);
