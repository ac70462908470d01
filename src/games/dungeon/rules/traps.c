// Spikes, vents and darts. Each keeps time with its floor, and so has no state of its own.

#include "games/dungeon/rules/step.h"

enum { DART_TICKS = 2 * TICKS_PER_SECOND, MONSTER_SHARE = 3 };

static const float WAKING_RANGE = 20;
static const float DART_SPEED = 13.0f / TICKS_PER_SECOND;

static const Hero *hero_near(const Step *step, Vec2 position) {
    for (const Hero *hero = step->game->heroes; hero < step->game->heroes + MAX_SEATS; hero++) {
        if (is_prey(step, hero) && vec2_distance(hero->body.position, position) < WAKING_RANGE)
            return hero;
    }
    return NULL;
}

// Followers know where to tread, and monsters that are led over one do not.
static void spring(const Step *step, const Thing *trap, Vec3 at, int damage, int seat) {
    Kind kind = KIND_TRAP + (Kind)trap->variant;
    for (Hero *hero = step->game->heroes; hero < step->game->heroes + MAX_SEATS; hero++) {
        if (!is_prey(step, hero) || vec2_distance(hero->body.position, at.at) >= TRAP_RADIUS ||
            fabsf(hero->body.z - at.z) >= STEP_HEIGHT)
            continue;
        // One spring hurts only once.
        if (victim_suffer(step, (Victim){hero, NULL}, (Attack){(int)kind, damage, .from = at.at}) ==
            HARM_TAKEN)
            hero->safety = max_int(hero->safety, TRAP_TICKS - trap_cycle(step->floor, trap));
    }
    for (int i = 0; i < step->floor->monster_count && trap_cycle(step->floor, trap) == 0; i++) {
        Monster *monster = &step->floor->monsters[i];
        if (monster->mood != MOOD_IDLE && monster->mood != MOOD_DEAD &&
            BUILDS[monster->kind].hover == 0 &&
            vec3_distance(vec3(monster->body.position, monster->body.z), at) < TRAP_RADIUS)
            monster_suffer(step, monster, (Blow){kind, MONSTER_SHARE * damage, .seat = seat});
    }
}

static void work(const Step *step, const Thing *trap) {
    int cycle = trap_cycle(step->floor, trap);
    bool warns = cycle == TRAP_PERIOD - TRAP_WARNING;
    const Hero *hero = warns || cycle < TRAP_TICKS ? hero_near(step, trap->position) : NULL;
    if (!hero)
        return;
    int kind = KIND_TRAP + trap->variant;
    int damage = points_of((float)step->tuning->trap_damage *
                           ferocity_at(locale_in(step), step->game->progress.difficulty, 1));
    Vec3 at = vec3(trap->position, terrain_gap(step->terrain, trap->sector).floor);
    if (warns || cycle == 0)
        announce(step, (Event){warns ? EVENT_WARN : EVENT_SHOT, kind, kind, 0, 1, at.at,
                               .height = at.z + 0.3f});
    if (trap->variant != TRAP_DARTS && !warns)
        spring(step, trap, at, damage, seat_of(step, hero));
    else if (cycle == 0)
        shot_launch(step, (Shot){.position = vec3(at.at, at.z + trap->z),
                                 .velocity = vec3_scale(vec3_from_angles(trap->yaw, 0), DART_SPEED),
                                 .damage = damage,
                                 .seat = HOSTILE,
                                 .ticks_left = DART_TICKS});
}

void traps_step(const Step *step) {
    const Map *map = step->terrain.map;
    for (int i = 0; i < map->trap_count; i++)
        work(step, &map->things[map->traps[i]]);
}
