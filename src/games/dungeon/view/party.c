// The figures of heroes and their followers.

#include "games/dungeon/view/figure.h"
#include "games/dungeon/view/weapon.h"

static const float HERO_STRIDE = 2.6f; // metres in a cycle of the walk

// A camera as near as this sees the hands instead of the hero.
static const float TOO_NEAR = 0.6f;

// Where the blow falls in a slash's clip, and the spell leaves in a cast's.
static const float CLIP_MOMENT = 0.42f;

// The first-person hands are drawn for a picture of this many of their metres.
static const Vec2 HANDS_SIZE = {1.6f, 0.9f};

static const float FOLLOWER_STRIDE = 2;

static void layer_act(const Frame *frame, Figure *figure, const Hero *hero) {
    static const ClipName CLIPS[ACT_COUNT] = {
        [ACT_SLASH] = CLIP_SLASH, [ACT_BACKSLASH] = CLIP_BACKSLASH, [ACT_BLOCK] = CLIP_BLOCK,
        [ACT_DRAW] = CLIP_DRAW,   [ACT_LOOSE] = CLIP_LOOSE,         [ACT_CAST] = CLIP_CAST,
        [ACT_DRINK] = CLIP_DRINK,
    };
    Timing timing = act_timing(hero, hero->act, frame->locale.tuning);
    float ticks = ticks_into(frame, hero->act_ticks);
    float moment = (float)timing.moment;
    if (hero->act == ACT_NONE)
        return;
    float share = timing.moment == 0 ? ticks / (float)timing.length
                  : ticks < moment
                      ? CLIP_MOMENT * ticks / moment
                      : lerp(CLIP_MOMENT, 1, (ticks - moment) / ((float)timing.length - moment));
    figure_layer(figure, CLIPS[hero->act], share, 1);
    figure->magic = hero->spell == SPELL_EMBER ? (Colour){0} : SEAL;
    figure->palm = hero->act == ACT_CAST && ticks < moment + 2
                       ? 0.35f * min_float(ticks / moment + 0.3f, 1)
                       : 0;
}

static void layer_hero(const Frame *frame, Figure *figure, const Hero *hero, const Actor *actor) {
    if (hero->act == ACT_DEAD) {
        figure_layer(figure, CLIP_DIE, ticks_into(frame, hero->act_ticks) / TICKS_PER_SECOND, 1);
        return;
    }
    Vec2 ahead = vec2_from_angle(hero->body.yaw);
    Vec2 way = vec2_towards(vec2(0, 0), hero->body.velocity);
    float forwards = vec2_dot(ahead, way);
    float sideways = vec2_cross(ahead, way);
    float pace = min_float(actor->pace * TICKS_PER_SECOND / 2.2f, 1);
    float stride = actor->stride + actor->pace * frame->scene->blend / HERO_STRIDE;
    bool has_bow =
        hero->bow_out && hero->act != ACT_BLOCK && hero->act != ACT_CAST && hero->act != ACT_DRINK;
    figure_layer(figure, CLIP_BOW, 0, has_bow);
    figure_layer(figure, CLIP_IDLE, looping(frame->scene, 2.4f, hero->id), 1 - pace);
    figure_layer(figure, CLIP_WALK, fraction(forwards < -0.1f ? -stride : stride),
                 pace * forwards * forwards);
    figure_layer(figure, CLIP_STRAFE, fraction(sideways > 0 ? -stride : stride),
                 pace * sideways * sideways);
    layer_act(frame, figure, hero);
    float hurt = fading(frame->scene, actor->hurt_at, HURT_SECONDS);
    figure_layer(figure, CLIP_HURT, 1 - hurt, ceilf(hurt));
}

static void add_hands(const Frame *frame, Figure *figure) {
    Vec2 spread = frame->camera.spread;
    float depth = max_float(HANDS_SIZE.x * 0.8f / spread.x, HANDS_SIZE.y / spread.y) / 2;
    figure->puppet = frame->view->hands;
    figure->palm /= 2;
    Frame near = *frame;
    near.camera.forward.z = 0;
    figure_add_pose((Billboard){&near, {0, -depth, depth}, .nearer = depth}, figure, FACING_BACK,
                    1);
}

// Nothing is blended across a teleport.
static Body body_between(const Frame *frame, Body body, const Body *before) {
    float back = 1 - frame->scene->blend;
    if (vec2_distance(before->position, body.position) >= 1)
        return body;
    body.position = vec2_lerp(body.position, before->position, back);
    body.z = lerp(body.z, before->z, back);
    body.yaw -= back * wrap_angle(body.yaw - before->yaw);
    return body;
}

// The others change their places in the list as they come and go.
static const Hero *hero_before(const Frame *frame, const Hero *hero) {
    const Hero *before = hero_in_sight(frame->scene->previous, hero->id);
    return before && before->place == hero->place ? before : hero;
}

Hero hero_in_frame(const Frame *frame, int index) {
    if (index == 0)
        return frame->hero;
    Hero hero = frame->sight->heroes[index];
    hero.body = body_between(frame, hero.body, &hero_before(frame, &hero)->body);
    return hero;
}

// One who is nearer than the player's hero must not hide the fight.
static float clearance_of(const Frame *frame, Vec3 feet) {
    Clip seen = camera_clip(&frame->camera, feet);
    float aside = max_float(fabsf(seen.x) * frame->camera.spread.x - 1.2f, 0);
    float behind =
        seen.depth -
        max_float(vec2_distance(frame->camera.position.at, frame->hero.body.position) - 1.6f, 0.6f);
    return min_float(behind + aside, seen.depth - 1);
}

static void add_hero(const Frame *frame, const Hero *hero, bool is_own) {
    const Actor *actor = actor_of(frame->view, hero->id);
    int sector = map_sector_at(frame->locale.terrain.map, hero->body.position);
    Figure figure = {frame->view->hero,
                     {hero->body.position, hero->body.z - sunk(frame, sector)},
                     .yaw = hero->body.yaw,
                     .seat = seat_in_sight(frame->sight, hero->id),
                     .weapon = weapon_of(frame->view, frame->scene, hero)};
    // The hero's own torch would bleach the hero.
    Vec3 behind = vec3(vec2_advance(hero->body.position, vec2_from_angle(hero->body.yaw), -1.6f),
                       hero->body.z + 0.4f);
    figure.shade = hurt_shade(frame, shade_at(frame, behind, sector, 0.42f), actor, BLOOD);
    figure.shade =
        shade_flashed(figure.shade, missile_colour(MISSILE_VENOM), hero->poison > 0 ? 0.16f : 0);
    layer_hero(frame, &figure, hero, actor);

    float distance = vec2_distance(frame->camera.position.at, hero->body.position);
    if (is_own && distance < TOO_NEAR) {
        add_hands(frame, &figure);
        return;
    }
    Vec3 feet = vec3(hero->body.position, hero->body.z);
    float clearance = hero->act == ACT_DEAD ? distance - 1 : clearance_of(frame, feet);
    figure.shade = shade_faded(figure.shade,
                               clamp(is_own ? (distance - TOO_NEAR) / TOO_NEAR : clearance, 0, 1));
    figure_add(frame, &figure, is_own);
    add_shadow(frame, feet, 0.75f, 0.75f);
    if (!is_own)
        add_ground_mark(frame, "ring", feet, 0.62f,
                        shade_of_light(SEAT_COLOURS[figure.seat], 0.9f));
    if (hero->ward > 0)
        add_ground_mark(frame, "ring", vec3(hero->body.position, hero->body.z), 0.8f,
                        shade_of_light(SEAL, 0.9f));
}

static void add_follower(const Frame *frame, const Follower *follower, const Follower *before,
                         Role role) {
    static const Creature GAIT = {.stride = FOLLOWER_STRIDE, .idle_seconds = 2.4f};
    Body body = body_between(frame, follower->body, &before->body);
    Vec3 feet = vec3(body.position, body.z);
    int sector = map_sector_at(frame->locale.terrain.map, feet.at);
    if (follower->id == 0 || sector == NO_SECTOR)
        return;
    const Actor *actor = actor_of(frame->view, follower->id);
    float ticks = ticks_into(frame, follower->mood_ticks);
    float hurt = fading(frame->scene, actor->hurt_at, HURT_SECONDS);
    Figure figure = {frame->view->followers[role],
                     {feet.at, feet.z - sunk(frame, sector)},
                     follower->body.yaw,
                     .magic = BRASS};
    if (follower->mood == MOOD_DEAD)
        figure_layer(&figure, CLIP_DIE, ticks / 48, 1);
    else
        figure_layer_walk(frame, &figure, actor, &GAIT, true);
    if (follower->mood == MOOD_WINDING_UP)
        figure_layer(&figure, CLIP_WINDUP, ticks / FOLLOWER_WINDUP, 1);
    if (follower->mood == MOOD_STRIKING)
        figure_layer(&figure, CLIP_STRIKE, ticks / STRIKE_TICKS, 1);
    if (follower->mood != MOOD_DEAD)
        figure_layer(&figure, CLIP_HURT, 1 - hurt, ceilf(hurt));
    figure.palm = follower->mood == MOOD_WINDING_UP || follower->mood == MOOD_STRIKING ? 0.25f : 0;

    float opacity = figure_opacity(frame, actor, follower->mood, follower->mood_ticks,
                                   clearance_of(frame, feet));
    figure.shade = shade_faded(
        hurt_shade(frame, shade_at(frame, vec3(feet.at, feet.z + 1), sector, 0.36f), actor, BLOOD),
        opacity);
    figure_add(frame, &figure, false);
    add_shadow(frame, feet, 0.7f, 0.7f * opacity);
}

void add_party(const Frame *frame) {
    for (int i = 0; i < frame->sight->hero_count; i++) {
        Hero hero = hero_in_frame(frame, i);
        const Hero *before = hero_before(frame, &hero);
        add_hero(frame, &hero, i == 0);
        for (Role role = 0; role < ROLE_COUNT; role++)
            add_follower(frame, &hero.followers[role], &before->followers[role], role);
    }
}

// Legs follow the ground that is covered, so nothing runs on the spot or slides.
void advance_party(DungeonView *view, const Scene *scene) {
    const Sight *sight = scene->current;
    const Hero *hero = sight->heroes;
    for (int i = 0; i < sight->hero_count; i++) {
        const Hero *before = hero_in_sight(scene->previous, hero[i].id);
        float walked = before ? vec2_distance(hero[i].body.position, before->body.position) : 0;
        if (actor_advance(view, hero[i].id, walked < 1 ? walked : 0, HERO_STRIDE))
            hero_treads(view, scene, &hero[i]);
    }
    for (int i = 0; i < sight->hero_count * ROLE_COUNT; i++) {
        const Follower *follower = &hero[i / ROLE_COUNT].followers[i % ROLE_COUNT];
        if (is_with(follower))
            actor_advance(view, follower->id, vec2_length(follower->body.velocity),
                          FOLLOWER_STRIDE);
    }
}
