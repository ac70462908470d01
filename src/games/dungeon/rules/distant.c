// An observation for a distant client: made cheap to send, and filled in between two snapshots.

#include "games/dungeon/rules/step.h"

#include "base/changes.h"

enum { MOST_FLYING_PIECES = 40 };

// Further than this in a tick, it has teleported.
static const float LONGEST_STRIDE = 0.6f;

static Vec2 rough_point(Vec2 point) {
    return vec2(changes_round(point.x), changes_round(point.y));
}

// Blending gives the velocity back.
static Body rough_body(Body body) {
    return (Body){rough_point(body.position), .z = changes_round(body.z),
                  .yaw = changes_round(body.yaw)};
}

static bool is_timed(Mood mood) {
    return mood != MOOD_IDLE && mood != MOOD_CHASING;
}

static void coarsen_monster(Monster *monster) {
    monster->body = rough_body(monster->body);
    monster->home = monster->goal = vec2(0, 0);
    monster->mood_ticks *= is_timed(monster->mood);
    monster->pause *= monster->mood == MOOD_STAGGERED;
    monster->chill = monster->chill > 0;
    monster->burn = monster->burn > 0;
    monster->lost = monster->lost > 0;
    monster->recharge = monster->burn_damage = monster->reeling = monster->thwarted = 0;
    monster->turn = monster->in_sight = false;
}

static void coarsen_follower(Follower *follower) {
    *follower =
        (Follower){follower->id, rough_body(follower->body), follower->health, follower->mood,
                   .mood_ticks = follower->mood_ticks * is_timed(follower->mood)};
}

// In a shower of loot, nobody misses some of it until it has come to rest.
static void thin_out_pieces(Floor *floor) {
    LootTally *tally = &floor->tally;
    int thinning = 1;
    while (tally->moving > thinning * MOST_FLYING_PIECES)
        thinning *= 2;
    int flying = 0;
    for (int i = 0; i < tally->moving; i++) {
        if (floor->pieces[i].id % thinning == 0)
            floor->pieces[flying++] = floor->pieces[i];
    }
    memmove(floor->pieces + flying, floor->pieces + tally->moving,
            sizeof(LootPiece) * (size_t)(tally->count - tally->moving));
    tally->count -= tally->moving - flying;
    tally->moving = flying;
}

static void coarsen_piece(LootPiece *piece) {
    *piece = (LootPiece){piece->id,
                         piece->kind,
                         .position = rough_point(piece->position),
                         .z = changes_round(piece->z),
                         .floor = changes_round(piece->floor),
                         .bounces = piece->bounces};
}

// The seat's own hero stays exact, as the forecast starts from it.
void sight_coarsen(void *observation) {
    Sight *sight = observation;
    Floor *floor = sight->floors;
    for (Hero *hero = sight->heroes; hero < sight->heroes + sight->hero_count; hero++) {
        for (Role role = 0; role < ROLE_COUNT; role++)
            coarsen_follower(&hero->followers[role]);
        if (hero == sight->heroes)
            continue;
        hero->body = rough_body(hero->body);
        hero->pitch = changes_round(hero->pitch);
        hero->mana = 0;
        hero->recovery = hero->parry_rest = 0;
    }
    if (sight->floor_count == 0)
        return;
    for (int i = 0; i < floor->monster_count; i++)
        coarsen_monster(&floor->monsters[i]);
    thin_out_pieces(floor);
    for (int i = 0; i < floor->tally.count; i++)
        coarsen_piece(&floor->pieces[i]);
    for (Shot *shot = floor->shots; shot < floor->shots + floor->shot_count; shot++)
        shot->position = vec3(rough_point(shot->position.at), changes_round(shot->position.z));
}

typedef struct {
    int elapsed, span;
    float share;
} Between;

static void blend_body(Body *body, const Body *later, Between between) {
    Vec2 stride =
        vec2_scale(vec2_subtract(later->position, body->position), 1 / (float)between.span);
    if (vec2_length(stride) > LONGEST_STRIDE)
        return;
    body->velocity = stride;
    body->position = vec2_advance(body->position, stride, (float)between.elapsed);
    body->z = lerp(body->z, later->z, between.share);
    body->yaw = wrap_angle(body->yaw + wrap_angle(later->yaw - body->yaw) * between.share);
}

static void blend_hero(Hero *hero, const Hero *later, Between between) {
    blend_body(&hero->body, &later->body, between);
    hero->act_ticks += between.elapsed;
    for (Role role = 0; role < ROLE_COUNT; role++) {
        blend_body(&hero->followers[role].body, &later->followers[role].body, between);
        hero->followers[role].mood_ticks += between.elapsed;
    }
}

static void blend_floor(Floor *floor, const Floor *later, Between between) {
    floor->tally.tick +=
        min_int(between.elapsed, max_int(later->tally.tick - floor->tally.tick, 0));
    for (Monster *monster = floor->monsters; monster < floor->monsters + floor->monster_count;
         monster++) {
        monster->mood_ticks += between.elapsed;
        for (int i = 0; i < later->monster_count; i++) {
            if (later->monsters[i].id == monster->id)
                blend_body(&monster->body, &later->monsters[i].body, between);
        }
    }
    for (LootPiece *piece = floor->pieces; piece < floor->pieces + floor->tally.count; piece++) {
        for (const LootPiece *next = later->pieces; next < later->pieces + later->tally.count;
             next++) {
            if (next->id != piece->id)
                continue;
            piece->position = vec2_lerp(piece->position, next->position, between.share);
            piece->z = lerp(piece->z, next->z, between.share);
        }
    }
    for (Shot *shot = floor->shots; shot < floor->shots + floor->shot_count; shot++) {
        shot->position = vec3_advance(shot->position, shot->velocity, (float)between.elapsed);
        shot->ticks_left = max_int(shot->ticks_left - between.elapsed, 0);
    }
}

void sight_blend(void *observation, const void *later, int elapsed, int span) {
    Sight *sight = observation;
    const Sight *next = later;
    Between between = {elapsed, span, (float)elapsed / (float)span};
    sight->progress.clock += elapsed;
    // A floor whose heroes are all in their menus stands still.
    if (sight->floor_count == 0 || next->floor_count == 0 ||
        sight->floors->name != next->floors->name ||
        sight->floors->tally.tick == next->floors->tally.tick)
        return;
    for (Hero *hero = sight->heroes; hero < sight->heroes + sight->hero_count; hero++) {
        for (int i = 0; i < next->hero_count; i++) {
            if (next->heroes[i].id == hero->id)
                blend_hero(hero, &next->heroes[i], between);
        }
    }
    blend_floor(sight->floors, next->floors, between);
}
