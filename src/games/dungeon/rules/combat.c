// Blows, shots, and the harm that they do.

#include "games/dungeon/rules/step.h"

enum { FLINCH_TICKS = 18, SHOT_TICKS = 3 * TICKS_PER_SECOND, MERCY_TICKS = 20 };

static const float SHOT_RADIUS = 0.15f;
static const float HERO_KNOCKBACK = 0.7f;
static const float BLOCKED_KNOCKBACK = 0.3f;
static const float SKELETON_SHIELD_ARC = 100;

// How far above or below a hero's chest a sword still reaches.
static const float SWORD_HEIGHT = 1.5f;

static Event event_at(EventType type, const Monster *monster, Kind by) {
    Vec3 middle = monster_middle(monster);
    return (Event){type,
                   KIND_MONSTER + (int)monster->kind,
                   (int)by,
                   monster->id,
                   .position = middle.at,
                   .height = middle.z};
}

typedef struct {
    Kind by;
    int damage;
    int seat;
    Vec2 direction;
} Blow;

static void stagger(Monster *monster, int ticks) {
    monster_set_mood(monster, MOOD_STAGGERED);
    monster->pause = ticks;
}

static void hurt_monster(const Step *step, Monster *monster, Blow blow) {
    // A parry leaves it open, and a mere flinch does not.
    bool is_open =
        monster->mood == MOOD_STAGGERED && monster->mood_ticks + monster->pause > FLINCH_TICKS;
    Event hit = event_at(EVENT_HIT, monster, blow.by);
    hit.amount = is_open ? 2 * blow.damage : blow.damage;
    announce(step, hit);
    monster->health = max_int(monster->health - (int)hit.amount, 0);
    knock_back(&monster->body, blow.direction, step->tuning->monsters[monster->kind].knockback);
    if (monster->health == 0) {
        monster_set_mood(monster, MOOD_DEAD);
        step->game->progress.kills = min_int(step->game->progress.kills + 1, MAX_ID);
        announce(step, event_at(EVENT_KILL, monster, blow.by));
        monster_burst(step, monster);
        return;
    }
    monster_wake(step, monster, blow.seat);
    // A skeleton feels no pain, so its blow must be blocked or dodged.
    if (monster->kind != MONSTER_SKELETON)
        stagger(monster, FLINCH_TICKS);
}

static void announce_shot(const Step *step, const Hero *hero, Kind weapon) {
    announce(step, (Event){EVENT_SHOT, (int)weapon, KIND_HERO, hero->id, 1, hero->body.position,
                           .name = DUNGEON_KIND_NAMES[weapon]});
}

void hero_swing(const Step *step, Hero *hero) {
    const DungeonTuning *tuning = step->tuning;
    Vec3 chest = vec3(hero->body.position, hero->body.z + BODY_HEIGHT * 0.6f);
    bool landed = false;
    announce_shot(step, hero, KIND_SWORD);
    for (int i = 0; i < step->floor->monster_count; i++) {
        Monster *monster = &step->floor->monsters[i];
        Vec3 middle = monster_middle(monster);
        if (monster->mood == MOOD_DEAD ||
            vec2_distance(chest.at, middle.at) >
                tuning->sword.reach + BUILDS[monster->kind].radius ||
            fabsf(middle.z - chest.z) > SWORD_HEIGHT ||
            !body_faces(&hero->body, middle.at, tuning->sword.arc) ||
            !terrain_sees(step->terrain, chest, middle))
            continue;
        landed = true;
        hurt_monster(step, monster,
                     (Blow){KIND_SWORD, prowess_in(step, hero).sword, seat_of(step, hero),
                            vec2_towards(chest.at, middle.at)});
    }
    Vec3 tip = vec3_advance(chest, vec3_from_angles(hero->body.yaw, 0), tuning->sword.reach * 0.7f);
    Hit wall = terrain_trace(step->terrain, chest, tip);
    if (!landed && wall.line)
        announce(step, (Event){EVENT_BLOCK, KIND_WALL, KIND_SWORD, .height = chest.z,
                               .position = vec2_lerp(chest.at, tip.at, wall.share * 0.9f)});
    monsters_hear(step, hero);
}

void hero_shoot(const Step *step, const Hero *hero, bool is_ember, int damage) {
    Floor *floor = step->floor;
    Vec3 eye = eye_of(hero);
    Aim aim = hero_aim(locale_in(step), hero);
    Vec3 way =
        aim.monster ? vec3_subtract(aim.point, eye) : vec3_from_angles(hero->body.yaw, hero->pitch);
    float speed =
        (is_ember ? step->tuning->ember.speed : step->tuning->bow.speed) / TICKS_PER_SECOND;
    announce_shot(step, hero, is_ember ? KIND_EMBER : KIND_ARROW);
    if (floor->shot_count < MAX_SHOTS)
        floor->shots[floor->shot_count++] =
            (Shot){new_id(step), is_ember,
                   eye,          vec3_scale(way, speed / sqrtf(vec3_dot(way, way))),
                   damage,       seat_of(step, hero),
                   SHOT_TICKS};
}

static Monster *first_in_the_way(const Step *step, Vec3 from, Vec3 to) {
    Monster *first = NULL;
    for (int i = 0; i < step->floor->monster_count; i++) {
        Monster *monster = &step->floor->monsters[i];
        const Build *build = &BUILDS[monster->kind];
        Vec3 middle = monster_middle(monster);
        float reach = build->height / 2 + SHOT_RADIUS;
        if (monster->mood != MOOD_DEAD && min_float(from.z, to.z) < middle.z + reach &&
            max_float(from.z, to.z) > middle.z - reach &&
            vec2_distance(segment_nearest(from.at, to.at, middle.at), middle.at) <
                build->radius + SHOT_RADIUS &&
            (!first ||
             vec2_distance(from.at, middle.at) < vec2_distance(from.at, first->body.position)))
            first = monster;
    }
    return first;
}

static void burst(const Step *step, const Shot *shot, const Monster *struck) {
    for (int i = 0; i < step->floor->monster_count; i++) {
        Monster *monster = &step->floor->monsters[i];
        Vec3 middle = monster_middle(monster);
        if (monster != struck && monster->mood != MOOD_DEAD &&
            vec3_distance(middle, shot->position) < step->tuning->ember.splash &&
            terrain_sees(step->terrain, shot->position, middle))
            hurt_monster(step, monster,
                         (Blow){KIND_EMBER, (shot->damage + 1) / 2, shot->seat,
                                vec2_towards(shot->position.at, middle.at)});
    }
}

// A skeleton on the march has its shield up.
static void land_shot(const Step *step, const Shot *shot, Monster *monster) {
    Kind by = shot->is_ember ? KIND_EMBER : KIND_ARROW;
    Vec2 direction = vec2_towards(vec2(0, 0), shot->velocity.at);
    if (!monster)
        announce(step, (Event){EVENT_BLOCK, KIND_WALL, (int)by, .position = shot->position.at,
                               .height = shot->position.z});
    else if (by == KIND_ARROW && monster->kind == MONSTER_SKELETON &&
             monster->mood == MOOD_CHASING &&
             body_faces(&monster->body, vec2_subtract(monster->body.position, direction),
                        SKELETON_SHIELD_ARC))
        announce(step, event_at(EVENT_BLOCK, monster, by));
    else
        hurt_monster(step, monster, (Blow){by, shot->damage, shot->seat, direction});
    if (shot->is_ember)
        burst(step, shot, monster);
}

void shots_step(const Step *step) {
    Floor *floor = step->floor;
    for (int i = floor->shot_count - 1; i >= 0; i--) {
        Shot *shot = &floor->shots[i];
        Vec3 from = shot->position;
        float clear =
            terrain_trace(step->terrain, from, vec3_advance(from, shot->velocity, 1)).share;
        shot->position = vec3_advance(from, shot->velocity, clear < 1 ? clear * 0.9f : 1);
        Monster *monster = first_in_the_way(step, from, shot->position);
        if (monster || clear < 1)
            land_shot(step, shot, monster);
        if (monster || clear < 1 || --shot->ticks_left <= 0)
            *shot = floor->shots[--floor->shot_count];
    }
}

// The amount of a block is 1 for a parry.
static void block_blow(const Step *step, Monster *monster, Hero *hero, Event event) {
    bool parries = hero->act_ticks < ticks_from_seconds(step->tuning->block.parry);
    event.type = EVENT_BLOCK;
    event.amount = parries;
    announce(step, event);
    knock_back(&monster->body, vec2_towards(hero->body.position, monster->body.position),
               BLOCKED_KNOCKBACK);
    if (parries)
        stagger(monster, ticks_from_seconds(step->tuning->block.stagger));
    else
        knock_back(&hero->body, vec2_from_angle(monster->body.yaw), BLOCKED_KNOCKBACK);
}

void monster_land_blow(const Step *step, Monster *monster, Hero *hero) {
    Event event = {EVENT_HIT,
                   KIND_HERO,
                   KIND_MONSTER + (int)monster->kind,
                   hero->id,
                   .position = monster->body.position,
                   .height = hero->body.z + BODY_HEIGHT * 0.6f};
    if (hero->act == ACT_BLOCK &&
        body_faces(&hero->body, monster->body.position, step->tuning->block.arc)) {
        block_blow(step, monster, hero, event);
        return;
    }
    int damage =
        (step->tuning->monsters[monster->kind].damage * (100 - prowess_in(step, hero).armour) +
         99) /
        100;
    if (hero->safety > 0 || damage == 0)
        return;
    event.amount = damage;
    announce(step, event);
    hero->health = max_int(hero->health - damage, 0);
    hero->safety = MERCY_TICKS;
    knock_back(&hero->body, vec2_from_angle(monster->body.yaw), HERO_KNOCKBACK);
    if (hero->health > 0)
        return;
    hero->act = ACT_DEAD;
    hero->act_ticks = 0;
    step->game->progress.deaths = min_int(step->game->progress.deaths + 1, MAX_ID);
    announce(step,
             (Event){EVENT_KILL, KIND_HERO, event.by, hero->id, .position = hero->body.position});
}
