// Missiles in flight, the heroes' and the monsters'.

#include "games/dungeon/rules/step.h"

enum {
    BURN_TICKS = 2 * TICKS_PER_SECOND,
    BURN_PARTS = 12, // of an ember's damage, one of which each pulse of flame does
    WEB_TICKS = 3 * TICKS_PER_SECOND,
    VENOM_TICKS = 5 * TICKS_PER_SECOND,
    PIN_STAGGER = 12,
    RETURN_TICKS = 2 * TICKS_PER_SECOND,
};

static const float SHOT_RADIUS = 0.15f;
static const float SHIELD_ARC = 100;

void shot_launch(const Step *step, Shot shot) {
    shot.id = new_id(step);
    if (step->floor->shot_count < MAX_SHOTS)
        step->floor->shots[step->floor->shot_count++] = shot;
}

static bool passes_through(Vec3 from, Vec3 to, Vec3 middle, float radius, float height) {
    float reach = height / 2 + SHOT_RADIUS;
    return min_float(from.z, to.z) < middle.z + reach &&
           max_float(from.z, to.z) > middle.z - reach &&
           vec2_distance(segment_nearest(from.at, to.at, middle.at), middle.at) <
               radius + SHOT_RADIUS;
}

static Monster *first_in_the_way(const Step *step, const Shot *shot, Vec3 from) {
    Monster *first = NULL;
    for (int i = 0; i < step->floor->monster_count; i++) {
        Monster *monster = &step->floor->monsters[i];
        const Build *build = &BUILDS[monster->kind];
        Vec3 middle = monster_middle(monster);
        if (monster->mood != MOOD_DEAD && monster->id != shot->last_hit &&
            passes_through(from, shot->position, middle, build->radius, build->height) &&
            (!first ||
             vec2_distance(from.at, middle.at) < vec2_distance(from.at, first->body.position)))
            first = monster;
    }
    return first;
}

static Event event_of(EventType type, const Shot *shot) {
    return (Event){type, KIND_WALL, KIND_MISSILE + (int)shot->missile,
                   .position = shot->position.at, .height = shot->position.z};
}

// Returns whether it flies on.
static bool strike_monster(const Step *step, Shot *shot, Monster *monster) {
    const Hero *hero = &step->game->heroes[shot->seat];
    Kind by = KIND_MISSILE + shot->missile;
    Vec2 direction = vec2_towards(vec2(0, 0), shot->velocity.at);
    if (by == KIND_ARROW && nature_in(step, monster)->has_shield && monster->mood == MOOD_CHASING &&
        !(shot->is_full && rank_in(hero, SKILL_PIERCE) > 0) &&
        body_faces(&monster->body, vec2_subtract(monster->body.position, direction), SHIELD_ARC)) {
        announce(step, monster_event(EVENT_BLOCK, monster, (int)by));
        return false;
    }
    monster_suffer(step, monster, (Blow){by, shot->damage, shot->seat, direction});
    if (monster->mood != MOOD_DEAD && by == KIND_EMBER && rank_in(hero, SKILL_KINDLING) > 0) {
        monster->burn = BURN_TICKS;
        monster->burn_damage = shot->damage / BURN_PARTS;
    }
    if (monster->mood != MOOD_DEAD && shot->is_full && rank_in(hero, SKILL_PIN) > 0) {
        int ticks = ticks_from_seconds(power_of(hero, step->tuning, SKILL_PIN));
        monster->chill = clamp_int(ticks, monster->chill, LONGEST_WAIT);
        if (!nature_in(step, monster)->is_boss)
            monster_stagger(monster, PIN_STAGGER);
    }
    shot->last_hit = monster->id;
    return shot->passes > 0 && shot->passes-- > 0;
}

static bool strike_victim(const Step *step, Shot *shot, Victim victim) {
    Hero *hero = victim.hero;
    Vec2 from =
        vec2_advance(body_of(victim)->position, vec2_towards(vec2(0, 0), shot->velocity.at), -1);
    Harm harm = victim_suffer(
        step, victim,
        (Attack){KIND_MISSILE + (int)shot->missile, shot->damage, from, .can_be_blocked = true});
    if (harm == HARM_TAKEN && !victim.follower && shot->missile == MISSILE_WEB)
        hero->slowness = WEB_TICKS;
    if (harm == HARM_TAKEN && !victim.follower && shot->missile == MISSILE_VENOM)
        hero_poison(step, hero, VENOM_TICKS);
    if (harm != HARM_BLOCKED || rank_in(hero, SKILL_RIPOSTE) == 0)
        return false;
    shot->velocity = vec3_scale(shot->velocity, -1);
    shot->damage = max_int(shot->damage, prowess_in(step, hero).sword);
    shot->seat = seat_of(step, hero);
    shot->ticks_left = RETURN_TICKS;
    return true;
}

// These return whether it flies on.
static bool fly_at_party(const Step *step, Shot *shot, Vec3 from) {
    Victim victims[MAX_VICTIMS];
    for (int i = 0, count = list_victims(step, victims); i < count; i++) {
        const Body *body = body_of(victims[i]);
        bool is_fair_game =
            shot->seat == HOSTILE ||
            (!victims[i].follower &&
             party_are_rivals(step, &step->game->heroes[shot->seat], victims[i].hero));
        if (is_fair_game &&
            passes_through(from, shot->position, vec3(body->position, body->z + BODY_HEIGHT / 2),
                           BODY_RADIUS, BODY_HEIGHT))
            return strike_victim(step, shot, victims[i]);
    }
    return true;
}

static bool fly(const Step *step, Shot *shot) {
    Vec3 from = shot->position;
    float clear = terrain_trace(step->terrain, from, vec3_advance(from, shot->velocity, 1)).share;
    shot->position = vec3_advance(from, shot->velocity, clear < 1 ? clear * 0.9f : 1);
    Monster *monster = shot->seat != HOSTILE ? first_in_the_way(step, shot, from) : NULL;
    bool flies_on = monster ? strike_monster(step, shot, monster) : fly_at_party(step, shot, from);
    if (flies_on && clear == 1)
        return true;
    if (flies_on)
        announce(step, event_of(EVENT_BLOCK, shot));
    if (shot->missile == MISSILE_EMBER && shot->seat != HOSTILE)
        monsters_suffer_near(step, shot->position, step->tuning->ember.splash, monster,
                             (Blow){KIND_EMBER, (shot->damage + 1) / 2, .seat = shot->seat});
    return false;
}

static bool gather_thunder(const Step *step, const Shot *shot) {
    if (shot->ticks_left > 1)
        return true;
    announce(step, event_of(EVENT_BLOCK, shot));
    victims_suffer_near(
        step, shot->position, THUNDER_RADIUS,
        (Attack){KIND_MISSILE + MISSILE_THUNDER, shot->damage, .from = shot->position.at});
    return false;
}

void shots_step(const Step *step) {
    Floor *floor = step->floor;
    for (int i = floor->shot_count - 1; i >= 0; i--) {
        Shot *shot = &floor->shots[i];
        bool lasts =
            shot->missile == MISSILE_THUNDER ? gather_thunder(step, shot) : fly(step, shot);
        if (!lasts || --shot->ticks_left <= 0)
            *shot = floor->shots[--floor->shot_count];
    }
}
