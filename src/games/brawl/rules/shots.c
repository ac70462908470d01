// Whatever is thrown: in the air, on the floor, and on its way back.

#include "games/brawl/rules/step.h"

#include <string.h>

static const float RETURN_SPEED = 1.3f; // times that of a throw

static void remove_shot(Brawl *world, int index) {
    memmove(world->shots + index, world->shots + index + 1,
            sizeof(Shot) * (size_t)(--world->shot_count - index));
}

// The oldest go first.
static void clear_floor(Brawl *world, int seat, Kind kind, int most_kept) {
    int kept = 0;
    for (int i = world->shot_count - 1; i >= 0; i--) {
        const Shot *shot = &world->shots[i];
        if (shot->seat == seat && shot->kind == kind && shot->state == SHOT_LYING &&
            ++kept > most_kept)
            remove_shot(world, i);
    }
}

void shots_throw(Step step, int seat, float angle, Shot shot) {
    Brawl *world = step.world;
    shot.id = world->next_id++;
    shot.kind = weapon_of(world->players[seat].champion);
    shot.seat = seat;
    shot.position = world->fighters[seat].position;
    shot.heading = vec2_from_angle(angle);
    world->fighters[seat].exposed = EXPOSURE;
    // Only the last doll is of any use.
    clear_floor(world, seat, KIND_DOLL, 0);
    if (world->shot_count == MAX_SHOTS)
        remove_shot(world, 0);
    world->shots[world->shot_count++] = shot;
}

const Shot *brawl_last_doll(const Brawl *world, int seat) {
    for (int i = world->shot_count - 1; i >= 0; i--) {
        const Shot *shot = &world->shots[i];
        if (shot->seat == seat && shot->kind == KIND_DOLL && !shot->is_reflected)
            return shot;
    }
    return NULL;
}

// The nearest champion that the shot meets on its way, or NOBODY.
static int first_met(const Brawl *world, const Shot *shot, Vec2 end) {
    int met = NOBODY;
    float nearest = 0;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const Fighter *fighter = &world->fighters[seat];
        Vec2 at = fighter->position;
        if (seat == shot->seat || shot->hits >> seat & 1 || !is_alive(fighter) ||
            fighter->is_dashing ||
            !is_inside((Circle){at, HIT_RADIUS}, segment_nearest(shot->position, end, at)))
            continue;
        float distance = vec2_distance(shot->position, at);
        if (met == NOBODY || distance < nearest) {
            met = seat;
            nearest = distance;
        }
    }
    return met;
}

static bool is_parried(Step step, int seat, Shot *shot) {
    const Fighter *fighter = &step.world->fighters[seat];
    if (fighter->parry == 0 || -vec2_dot(shot->heading, vec2_from_angle(fighter->aim)) <
                                   cosine(step.tuning->usollip.parry_arc / 2 * DEGREE))
        return false;
    brawl_tell(step, seat,
               (Event){EVENT_BLOCK, KIND_USOLLIP, (int)shot->kind, .by_seat = shot->seat + 1});
    shot->seat = seat;
    shot->state = SHOT_FLYING;
    shot->heading = vec2_scale(shot->heading, -1);
    shot->range = step.tuning->attack.charged_range;
    shot->is_reflected = true;
    shot->hits = shot->age = 0;
    return true;
}

// These return whether the shot is still there.

static bool land(Step step, Shot *shot) {
    events_add(step.events, (Event){EVENT_EXPIRE, (int)shot->kind, .id = shot->id,
                                    .position = shot->position, .by_seat = shot->seat + 1});
    shot->state = SHOT_LYING;
    shot->age = 0;
    return !shot->is_reflected && (shot->kind == KIND_DOLL || shot->kind == KIND_AXE);
}

static bool fly_out(Step step, Shot *shot) {
    float length = min_float(step.tuning->attack.speed / TICKS_PER_SECOND, shot->range);
    float reach = island_reach(step.island, shot->position,
                               vec2_advance(shot->position, shot->heading, length));
    Vec2 end = vec2_advance(shot->position, shot->heading, length * reach);
    int met = first_met(step.world, shot, end);
    shot->position = end;
    shot->range -= length;
    if (met != NOBODY && is_parried(step, met, shot))
        return true;
    if (met != NOBODY)
        harm_attack(step, met, (Blow){shot->seat, shot->kind, shot->damage});
    return (met == NOBODY && reach == 1 && shot->range > 0) || land(step, shot);
}

// It passes over walls, and through everyone once.
static bool fly_home(Step step, Shot *shot) {
    Vec2 home = step.world->fighters[shot->seat].position;
    float length = RETURN_SPEED * step.tuning->attack.speed / TICKS_PER_SECOND;
    bool arrives = vec2_distance(shot->position, home) <= length;
    shot->heading = vec2_towards(shot->position, home);
    Vec2 end = arrives ? home : vec2_advance(shot->position, shot->heading, length);
    for (int met; (met = first_met(step.world, shot, end)) != NOBODY;) {
        if (is_parried(step, met, shot))
            return true;
        shot->hits |= 1 << met;
        harm_attack(step, met, (Blow){shot->seat, shot->kind, shot->damage});
    }
    shot->position = end;
    return !arrives;
}

void shots_fly(Step step) {
    Brawl *world = step.world;
    int kept = 0;
    for (Shot *shot = world->shots; shot < world->shots + world->shot_count; shot++) {
        shot->age++;
        if (shot->state == SHOT_LYING ||
            (shot->state == SHOT_FLYING ? fly_out(step, shot) : fly_home(step, shot)))
            world->shots[kept++] = *shot;
    }
    world->shot_count = kept;
    for (int seat = 0; seat < MAX_SEATS && world->shot_count > MAX_FLOOR_AXES; seat++)
        clear_floor(world, seat, KIND_AXE, MAX_FLOOR_AXES);
}
