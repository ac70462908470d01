// Heroes and monsters: which way each is seen from, and the clips that make its pose.

#include "games/dungeon/view/view.h"

#include <string.h>

enum { MAX_LAYERS = 6 };

static const float HERO_STRIDE = 2.6f; // metres in a cycle of the walk
static const float HURT_SECONDS = 0.3f;
static const float FLASH_SECONDS = 0.14f;
static const float WADING_DEPTH = 0.14f;

// A camera as near as this sees the hands instead of the hero.
static const float TOO_NEAR = 0.6f;

// Where the blow falls in a slash's clip, and the spell leaves in a cast's.
static const float CLIP_MOMENT = 0.42f;

// The first-person hands are drawn for a picture of this many of their metres.
static const Vec2 HANDS_SIZE = {1.6f, 0.9f};

static const struct {
    float stride, light, idle_seconds;
    Colour eyes;
} LOOKS[MONSTER_KIND_COUNT] = {
    [MONSTER_RAT] = {0.8f, 0.55f, 1.6f, HEX(0xff3020)},
    [MONSTER_BAT] = {1.3f, 0.5f, 0.42f, HEX(0xffc030)},
    [MONSTER_SKELETON] = {1.35f, 0.55f, 2.2f, HEX(0x58c8ff)},
};

typedef struct {
    const Puppet *puppet;
    Vec3 feet;
    float yaw;
    Shade shade;
    Colour eyes;
    float eye_size, palm; // of their glows
    int count;
    Layering layers[MAX_LAYERS];
} Figure;

static void layer(Figure *figure, ClipName clip, float share, float weight) {
    if (weight > 0)
        figure->layers[figure->count++] = (Layering){clip, share, min_float(weight, 1)};
}

static float fraction(float cycles) {
    return cycles - floorf(cycles);
}

static float looping(const Scene *scene, float seconds, int id) {
    return (float)fmod(scene->seconds / (double)seconds + id * 0.37, 1);
}

static void add_pose(Billboard billboard, const Figure *figure, Facing facing, float mirror) {
    Pose pose;
    float opacity = (float)figure->shade.tint.alpha / 255;
    puppet_pose(figure->puppet, facing, figure->layers, figure->count, &pose);
    for (PosedPart *part = pose.parts; part < pose.parts + pose.count; part++) {
        Affine *affine = &part->affine;
        affine->origin.x *= mirror;
        affine->across.x *= mirror;
        affine->down.x *= mirror;
        if (part->sprite)
            billboard_add(billboard, part->sprite, *affine,
                          strcmp(part->name, "smear") == 0 ? shade_faded(UNLIT, opacity)
                                                           : figure->shade);
        else if (strcmp(part->name, "flame") == 0 && opacity > 0.5f)
            billboard_flame(billboard, affine->origin,
                            figure->puppet == billboard.frame->view->hands ? 0.2f : 0.42f, 0);
        else if (strcmp(part->name, "palm") == 0 && figure->palm > 0)
            billboard_flame(billboard, affine->origin, figure->palm, 3);
        else if (strncmp(part->name, "eye", 3) == 0)
            billboard_glow(billboard, affine->origin, figure->eye_size, figure->eyes,
                           1.6f * opacity);
    }
}

static void add_figure(const Frame *frame, const Figure *figure, bool is_from_behind) {
    Billboard billboard;
    if (!billboard_at(frame, figure->feet, 2, &billboard))
        return;
    Vec2 to_camera = vec2_towards(figure->feet.at, frame->camera.position.at);
    Vec2 ahead = vec2_from_angle(figure->yaw);
    float turned = vec2_dot(ahead, to_camera);
    Facing facing = is_from_behind || turned < -0.66f ? FACING_BACK
                    : turned > 0.66f                  ? FACING_FRONT
                                                      : FACING_SIDE;
    add_pose(billboard, figure, facing,
             facing == FACING_SIDE && vec2_cross(ahead, to_camera) > 0 ? -1 : 1);
}

// A hit shows even with flashes turned off, as a steady tint.
static Shade hurt_shade(const Frame *frame, Shade shade, const Actor *actor, Colour colour) {
    shade = shade_flashed(shade, BLOOD, 0.35f * fading(frame->scene, actor->hurt_at, HURT_SECONDS));
    return shade_flashed(shade, colour,
                         0.8f * frame->scene->comfort.flashes *
                             fading(frame->scene, actor->flashed_at, FLASH_SECONDS));
}

static float ticks_into(const Frame *frame, int ticks) {
    return (float)ticks + (frame->view->panel == PANEL_NONE ? frame->scene->blend : 0);
}

static void layer_act(const Frame *frame, Figure *figure, const Hero *hero) {
    static const ClipName CLIPS[ACT_COUNT] = {
        [ACT_SLASH] = CLIP_SLASH, [ACT_BACKSLASH] = CLIP_BACKSLASH, [ACT_BLOCK] = CLIP_BLOCK,
        [ACT_DRAW] = CLIP_DRAW,   [ACT_LOOSE] = CLIP_LOOSE,         [ACT_CAST] = CLIP_CAST,
        [ACT_DRINK] = CLIP_DRINK,
    };
    Timing timing = act_timing(hero->act, frame->locale.tuning);
    float ticks = ticks_into(frame, hero->act_ticks);
    float moment = (float)timing.moment;
    if (hero->act == ACT_NONE)
        return;
    float share = timing.moment == 0 ? ticks / (float)timing.length
                  : ticks < moment
                      ? CLIP_MOMENT * ticks / moment
                      : lerp(CLIP_MOMENT, 1, (ticks - moment) / ((float)timing.length - moment));
    layer(figure, CLIPS[hero->act], share, 1);
    figure->palm = hero->act == ACT_CAST && ticks < moment + 2
                       ? 0.35f * min_float(ticks / moment + 0.3f, 1)
                       : 0;
}

static void layer_hero(const Frame *frame, Figure *figure, const Hero *hero, const Actor *actor) {
    if (hero->act == ACT_DEAD) {
        layer(figure, CLIP_DIE, ticks_into(frame, hero->act_ticks) / TICKS_PER_SECOND, 1);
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
    layer(figure, CLIP_BOW, 0, has_bow);
    layer(figure, CLIP_IDLE, looping(frame->scene, 2.4f, hero->id), 1 - pace);
    layer(figure, CLIP_WALK, fraction(forwards < -0.1f ? -stride : stride),
          pace * forwards * forwards);
    layer(figure, CLIP_STRAFE, fraction(sideways > 0 ? -stride : stride),
          pace * sideways * sideways);
    layer_act(frame, figure, hero);
    float hurt = fading(frame->scene, actor->hurt_at, HURT_SECONDS);
    layer(figure, CLIP_HURT, 1 - hurt, hurt > 0);
}

static void add_hands(const Frame *frame, Figure *figure) {
    Vec2 spread = frame->camera.spread;
    float depth = max_float(HANDS_SIZE.x * 0.8f / spread.x, HANDS_SIZE.y / spread.y) / 2;
    figure->puppet = frame->view->hands;
    figure->palm /= 2;
    Frame near = *frame;
    near.camera.forward.z = 0;
    add_pose((Billboard){&near, {0, -depth, depth}, .nearer = depth}, figure, FACING_BACK, 1);
}

static float sunk(const Frame *frame, int sector) {
    return sector != NO_SECTOR &&
                   frame->locale.terrain.map->sectors[sector].ground == MATERIAL_WATER
               ? WADING_DEPTH
               : 0;
}

static void add_hero(const Frame *frame, const Hero *hero, bool is_own) {
    const Actor *actor = actor_of(frame->view, hero->id);
    int sector = map_sector_at(frame->locale.terrain.map, hero->body.position);
    Figure figure = {frame->view->hero,
                     {hero->body.position, hero->body.z - sunk(frame, sector)},
                     .yaw = hero->body.yaw};
    // The hero's own torch would bleach the hero.
    Vec3 behind = vec3(vec2_advance(hero->body.position, vec2_from_angle(hero->body.yaw), -1.6f),
                       hero->body.z + 0.4f);
    figure.shade = hurt_shade(frame, shade_at(frame, behind, sector, 0.42f), actor, BLOOD);
    layer_hero(frame, &figure, hero, actor);

    float distance = vec2_distance(frame->camera.position.at, hero->body.position);
    if (is_own && distance < TOO_NEAR) {
        add_hands(frame, &figure);
        return;
    }
    if (is_own)
        figure.shade = shade_faded(figure.shade, clamp((distance - TOO_NEAR) / TOO_NEAR, 0, 1));
    add_figure(frame, &figure, is_own);
    add_shadow(frame, vec3(hero->body.position, hero->body.z), 0.75f, 0.75f);
}

Vec3 monster_between(const Frame *frame, int index) {
    const Monster *monster = &frame->locale.floor->monsters[index];
    const Body *before = &monster->body;
    for (int i = 0; i < frame->before->monster_count && monster->mood != MOOD_IDLE; i++) {
        const Monster *other = &frame->before->monsters[(index + i) % frame->before->monster_count];
        if (other->id == monster->id) {
            before = &other->body;
            break;
        }
    }
    return vec3_lerp(vec3(before->position, before->z),
                     vec3(monster->body.position, monster->body.z), frame->scene->blend);
}

static void layer_monster(const Frame *frame, Figure *figure, const Monster *monster,
                          const Actor *actor) {
    float ticks = ticks_into(frame, monster->mood_ticks);
    if (monster->mood == MOOD_DEAD) {
        layer(figure, CLIP_DIE, ticks / 42, 1);
        return;
    }
    bool flies = BUILDS[monster->kind].hover > 0;
    float pace =
        flies || monster->mood != MOOD_CHASING ? 0 : min_float(actor->pace * TICKS_PER_SECOND, 1);
    layer(figure, CLIP_IDLE, looping(frame->scene, LOOKS[monster->kind].idle_seconds, monster->id),
          1 - pace);
    layer(figure, CLIP_WALK,
          fraction(actor->stride + actor->pace * frame->scene->blend / LOOKS[monster->kind].stride),
          pace);
    if (monster->mood == MOOD_WINDING_UP) {
        float share =
            ticks / (float)ticks_from_seconds(frame->locale.tuning->monsters[monster->kind].windup);
        layer(figure, CLIP_WINDUP, 1.3f * share, 1);
        figure->eye_size *= 1 + 1.5f * share;
        figure->shade = shade_flashed(figure->shade, FIRE, 0.22f * share);
    }
    layer(figure, CLIP_STRIKE, ticks / STRIKE_TICKS, monster->mood == MOOD_STRIKING);
    float hurt = fading(frame->scene, actor->hurt_at, HURT_SECONDS);
    // One that has been parried reels until it recovers.
    if (monster->mood == MOOD_STAGGERED && hurt == 0)
        layer(figure, CLIP_HURT, 0.3f + 0.1f * swing(frame->scene, 2, 0),
              (float)monster->pause / 10);
    layer(figure, CLIP_HURT, 1 - hurt, hurt > 0);
}

static void add_monster(const Frame *frame, int index) {
    const Monster *monster = &frame->locale.floor->monsters[index];
    const Build *build = &BUILDS[monster->kind];
    Vec3 footing = monster_between(frame, index);
    int sector = map_sector_at(frame->locale.terrain.map, footing.at);
    Billboard billboard;
    if (!billboard_at(frame, footing, 2, &billboard) || sector == NO_SECTOR ||
        (!is_shown(frame, sector) &&
         !portals_are_near(&frame->view->portals, frame->locale.terrain, sector)))
        return;
    const Actor *actor = actor_of(frame->view, monster->id);
    float fall =
        monster->mood == MOOD_DEAD ? min_float(ticks_into(frame, monster->mood_ticks) / 26, 1) : 0;
    float height = build->hover > 0
                       ? lerp(build->hover + build->height / 2 +
                                  0.08f * swing(frame->scene, 0.9f, (float)(monster->id % 61)),
                              0.15f, fall * fall)
                       : -sunk(frame, sector);
    Figure figure = {frame->view->monsters[monster->kind],
                     {footing.at, footing.z + height},
                     monster->body.yaw,
                     .eyes = LOOKS[monster->kind].eyes,
                     .eye_size = 0.11f};
    float light = LOOKS[monster->kind].light * lerp(1, 0.3f, fall);
    figure.shade =
        hurt_shade(frame, shade_at(frame, monster_middle(monster), sector, light), actor, WHITE);
    layer_monster(frame, &figure, monster, actor);
    float opacity =
        clamp(billboard.anchor.depth - 0.4f, 0, 1) *
        (monster->mood == MOOD_DEAD
             ? min_float((float)(CORPSE_TICKS - monster->mood_ticks) / TICKS_PER_SECOND, 1)
             : 1);
    figure.shade = shade_faded(figure.shade, opacity);
    add_figure(frame, &figure, false);
    add_shadow(frame, footing, build->hover > 0 ? 0.45f : 0.75f, 0.7f * opacity);
}

void add_figures(const Frame *frame) {
    for (int i = 0; i < frame->locale.floor->monster_count; i++)
        add_monster(frame, i);
    for (int i = 0; i < frame->sight->hero_count; i++)
        add_hero(frame, i == 0 ? &frame->hero : &frame->sight->heroes[i], i == 0);
}

// Returns whether a foot has just come down.
static bool advance(DungeonView *view, int id, float distance, float stride) {
    Actor *actor = actor_of(view, id);
    float before = actor->stride;
    actor->used_at = view->ticks;
    actor->stride = fraction(before + actor->pace / stride);
    actor->pace = lerp(actor->pace, view->panel == PANEL_NONE ? distance : 0, 0.35f);
    return (int)(2 * before) != (int)(2 * actor->stride);
}

// Legs follow the ground that is covered, so nothing runs on the spot or slides.
void advance_actors(DungeonView *view, const Scene *scene) {
    const Sight *sight = scene->current;
    const Hero *hero = sight->heroes;
    const Floor *floor = sight->floors;
    float walked =
        vec2_distance(hero->body.position, ((const Sight *)scene->previous)->heroes->body.position);
    if (advance(view, hero->id, walked < 1 ? walked : 0, HERO_STRIDE))
        hero_treads(view, scene);
    for (int i = 1; i < sight->hero_count; i++)
        advance(view, hero[i].id, vec2_length(hero[i].body.velocity), HERO_STRIDE);
    for (const Monster *monster = floor->monsters; monster < floor->monsters + floor->monster_count;
         monster++) {
        if (monster->mood != MOOD_IDLE)
            advance(view, monster->id, vec2_length(monster->body.velocity),
                    LOOKS[monster->kind].stride);
    }
}
