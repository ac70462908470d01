#include "games/cosmic/rules/step.h"

static void report(Step *step, const Body *subject, Event event) {
    event.kind = (int)subject->kind;
    event.id = subject->id;
    events_add(step->events, event);
}

static void destroy_ship(Step *step, Body *ship, int points) {
    add_score(step->world, points);
    report(step, ship, (Event){EVENT_KILL, .amount = points, .position = ship->position});
    ship->id = 0;
}

static void strike(Step *step, Body *shot, Body *target, Vec2 point) {
    shot->id = 0;
    if (!is_ship(target->kind)) {
        report(step, target, (Event){EVENT_BLOCK, .by = KIND_PLAYER_SHOT, .position = point});
        return;
    }
    report(step, target,
           (Event){EVENT_HIT, .by = KIND_PLAYER_SHOT, .amount = shot->damage, .position = point});
    int taken = min_int(shot->damage, target->health);
    target->health -= taken;
    target->wounds = min_int(target->wounds + taken, MAX_HEALTH);
    if (target->health == 0)
        destroy_ship(step, target, ship_tuning(step->tuning, target->kind)->points);
}

// A shot strikes the first thing in its way, and only that.
static void resolve_shot(Step *step, Body *shot) {
    Group *obstacles = &step->world->groups[GROUP_OBSTACLES];
    Mover flight = body_mover(shot, step->world->pace);
    Body *target = NULL;
    float first = NO_CONTACT;
    for (Body *body = obstacles->bodies; body < obstacles->bodies + obstacles->count; body++) {
        Mover obstacle = body_mover(body, step->world->pace);
        float time = body->id != 0 ? collision_time(&flight, &obstacle) : NO_CONTACT;
        if (time < first) {
            first = time;
            target = body;
        }
    }
    if (!target)
        return;
    Vec2 tip = vec2_advance(flight.position, flight.motion, first);
    tip.x += flight.shape.half.x;
    strike(step, shot, target, tip);
}

static void collect(Step *step, Body *pickup) {
    Player *player = &step->world->player;
    int value = step->tuning->power_ups.heal;
    if (pickup->kind >= KIND_RAPID_FIRE) {
        value = ticks_from_seconds(step->tuning->power_ups.duration);
        player->boosts[pickup->kind - KIND_RAPID_FIRE] = value;
    } else {
        player->health = min_int(player->health + value, player->full_health);
    }
    report(step, pickup, (Event){EVENT_PICKUP, .amount = value, .position = pickup->position});
    pickup->id = 0;
}

static void suffer(Step *step, Body *hazard) {
    Player *player = &step->world->player;
    if (hazard->damage > 0) {
        player->health = max_int(player->health - hazard->damage, 0);
        Vec2 point = vec2_lerp(player->position, hazard->position, 0.6f);
        events_add(step->events, (Event){EVENT_HIT, KIND_PLAYER, (int)hazard->kind, PLAYER_ID,
                                         hazard->damage, .position = point});
    }
    if (is_ship(hazard->kind))
        destroy_ship(step, hazard, 0);
    else if (hazard->kind == KIND_ASTEROID)
        hazard->damage = 0;
    else
        hazard->id = 0;
}

static void touch_group(Step *step, GroupIndex index, Shape shape, void (*touch)(Step *, Body *)) {
    Cosmic *world = step->world;
    Group *group = &world->groups[index];
    Mover player = {shape, world->player.position, step->player_motion};
    for (int i = 0; i < group->count && world->player.health > 0; i++) {
        Body *body = &group->bodies[i];
        Mover other = body_mover(body, world->pace);
        if (body->id != 0 && collision_time(&player, &other) != NO_CONTACT)
            touch(step, body);
    }
}

// Whatever helps the player comes first, so a tie within one tick goes their way.
void cosmic_resolve_contacts(Step *step) {
    Group *shots = &step->world->groups[GROUP_PLAYER_SHOTS];
    for (int i = 0; i < shots->count; i++)
        resolve_shot(step, &shots->bodies[i]);
    touch_group(step, GROUP_PICKUPS, COSMIC_HULL, collect);
    touch_group(step, GROUP_OBSTACLES, COSMIC_SHAPES[KIND_PLAYER], suffer);
    touch_group(step, GROUP_ENEMY_SHOTS, COSMIC_SHAPES[KIND_PLAYER], suffer);
}
