// Heroes, followers and monsters: which way each is seen from, and the clips that make its pose.

#include "games/dungeon/view/view.h"

#include <string.h>

enum { MAX_LAYERS = 8 };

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

static const float MONSTER_LIGHT = 0.55f;
static const float ELITE_SCALE = 1.15f;
static const float CHARGE_STRIDE = 3.2f;
static const float FOLLOWER_STRIDE = 2;
static const float APPEARING_SECONDS = 0.35f;
static const Colour FROST = HEX(0x80c8ff);

typedef struct {
    const Puppet *puppet;
    Vec3 feet;
    float yaw;
    float growth; // how much larger than drawn it is
    Shade shade;
    Colour eyes, magic;   // without magic, its spell is a flame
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

static void add_spell(Billboard billboard, const Figure *figure, Vec2 at) {
    if (figure->magic.alpha == 0) {
        billboard_flame(billboard, at, figure->palm, 3);
        return;
    }
    billboard_glow(billboard, at, 2.4f * figure->palm, figure->magic, 2);
    billboard_centred(billboard, prop(billboard.frame->view, "spark"), at,
                      vec2(0, 1.6f * figure->palm), 3 * swing(billboard.frame->scene, 0.5f, 0),
                      shade_of_light(WHITE, 1.6f));
}

static void add_pose(Billboard billboard, const Figure *figure, Facing facing, float mirror) {
    Pose pose;
    float opacity = (float)figure->shade.tint.alpha / 255;
    puppet_pose(figure->puppet, facing, figure->layers, figure->count, &pose);
    for (PosedPart *part = pose.parts; part < pose.parts + pose.count; part++) {
        Affine *affine = &part->affine;
        Vec2 *vectors[] = {&affine->origin, &affine->across, &affine->down};
        for (int i = 0; i < COUNT_OF(vectors); i++)
            *vectors[i] =
                vec2_scale(vec2(vectors[i]->x * mirror, vectors[i]->y), 1 + figure->growth);
        if (part->sprite)
            billboard_add(billboard, part->sprite, *affine,
                          strncmp(part->name, "smear", 5) == 0 ? shade_faded(UNLIT, opacity)
                                                               : figure->shade);
        else if (strcmp(part->name, "flame") == 0 && opacity > 0.5f)
            billboard_flame(billboard, affine->origin,
                            figure->puppet == billboard.frame->view->hands ? 0.2f : 0.42f, 0);
        else if (strcmp(part->name, "palm") == 0 && figure->palm > 0)
            add_spell(billboard, figure, affine->origin);
        else if (strncmp(part->name, "eye", 3) == 0)
            billboard_glow(billboard, affine->origin, figure->eye_size, figure->eyes,
                           1.6f * opacity);
    }
}

static void add_figure(const Frame *frame, const Figure *figure, bool is_from_behind) {
    Billboard billboard;
    if (!billboard_at(frame, figure->feet, 2.5f, &billboard))
        return;
    Vec2 to_camera = vec2_towards(figure->feet.at, frame->camera.position.at);
    Vec2 ahead = vec2_from_angle(figure->yaw);
    float turned = vec2_dot(ahead, to_camera);
    Facing facing = is_from_behind || turned < -0.66f ? FACING_BACK
                    : turned > 0.66f                  ? FACING_FRONT
                                                      : FACING_SIDE;
    add_pose(billboard, figure, facing,
             facing == FACING_SIDE && vec2_cross(ahead, to_camera) < 0 ? -1 : 1);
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
    Timing timing = act_timing(hero, hero->act, frame->locale.tuning);
    float ticks = ticks_into(frame, hero->act_ticks);
    float moment = (float)timing.moment;
    if (hero->act == ACT_NONE)
        return;
    float share = timing.moment == 0 ? ticks / (float)timing.length
                  : ticks < moment
                      ? CLIP_MOMENT * ticks / moment
                      : lerp(CLIP_MOMENT, 1, (ticks - moment) / ((float)timing.length - moment));
    layer(figure, CLIPS[hero->act], share, 1);
    figure->magic = hero->spell == SPELL_EMBER ? (Colour){0} : SEAL;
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
    return sector != NO_SECTOR && is_wet(frame->locale.terrain.map->sectors[sector].ground)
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
    figure.shade =
        shade_flashed(figure.shade, missile_colour(MISSILE_VENOM), hero->poison > 0 ? 0.16f : 0);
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
    if (hero->ward > 0)
        add_ground_mark(frame, "ring", vec3(hero->body.position, hero->body.z), 0.8f,
                        shade_of_light(SEAL, 0.9f));
}

static void layer_walk(const Frame *frame, Figure *figure, const Actor *actor,
                       const Creature *creature, bool walks) {
    float pace = walks ? min_float(actor->pace * TICKS_PER_SECOND, 1) : 0;
    layer(figure, CLIP_IDLE, looping(frame->scene, creature->idle_seconds, actor->id), 1 - pace);
    layer(figure, CLIP_WALK,
          fraction(actor->stride + actor->pace * frame->scene->blend / creature->stride), pace);
}

// It fades in as it appears, out as a corpse, and gives way close to the camera.
static float opacity_of(const Frame *frame, const Actor *actor, Mood mood, int mood_ticks,
                        float clearance) {
    float left = mood == MOOD_DEAD ? (float)(CORPSE_TICKS - mood_ticks) / TICKS_PER_SECOND : 1;
    return clamp(clearance, 0, 1) * min_float(left, 1) *
           (1 - fading(frame->scene, actor->appeared_at, APPEARING_SECONDS));
}

static void add_follower(const Frame *frame, const Follower *follower, const Follower *before,
                         Role role) {
    static const Creature GAIT = {.stride = FOLLOWER_STRIDE, .idle_seconds = 2.4f};
    Vec3 feet = vec3(follower->body.position, follower->body.z);
    if (vec2_distance(before->body.position, feet.at) < 1)
        feet = vec3_lerp(vec3(before->body.position, before->body.z), feet, frame->scene->blend);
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
        layer(&figure, CLIP_DIE, ticks / 48, 1);
    else
        layer_walk(frame, &figure, actor, &GAIT, true);
    layer(&figure, CLIP_WINDUP, ticks / FOLLOWER_WINDUP, follower->mood == MOOD_WINDING_UP);
    layer(&figure, CLIP_STRIKE, ticks / STRIKE_TICKS, follower->mood == MOOD_STRIKING);
    layer(&figure, CLIP_HURT, 1 - hurt, hurt > 0 && follower->mood != MOOD_DEAD);
    figure.palm = follower->mood == MOOD_WINDING_UP || follower->mood == MOOD_STRIKING ? 0.25f : 0;

    // One who is nearer than the hero must not hide the fight.
    Clip seen = camera_clip(&frame->camera, feet);
    float aside = max_float(fabsf(seen.x) * frame->camera.spread.x - 1.2f, 0);
    float behind =
        seen.depth -
        max_float(vec2_distance(frame->camera.position.at, frame->hero.body.position) - 1.6f, 0.6f);
    float opacity = opacity_of(frame, actor, follower->mood, follower->mood_ticks,
                               min_float(behind + aside, seen.depth - 1));
    figure.shade = shade_faded(
        hurt_shade(frame, shade_at(frame, vec3(feet.at, feet.z + 1), sector, 0.36f), actor, BLOOD),
        opacity);
    add_figure(frame, &figure, false);
    add_shadow(frame, feet, 0.7f, 0.7f * opacity);
}

static void layer_move(const Frame *frame, Figure *figure, const Monster *monster) {
    const Nature *nature = nature_of(frame->locale.content, monster);
    float ticks = ticks_into(frame, monster->mood_ticks);
    // A volley is thrown like a shot. Any other special move has poses of its own.
    bool is_special = (int)monster->move != nature->attack &&
                      !(monster->move == MOVE_VOLLEY && nature->attack == MOVE_SHOT);
    if (monster->mood == MOOD_WINDING_UP) {
        float share = ticks / (float)windup_ticks(frame->locale, monster);
        layer(figure, is_special ? CLIP_CAST : CLIP_WINDUP, 1.3f * share, 1);
        figure->eye_size *= 1 + 1.5f * share;
        figure->palm = monster->move == MOVE_BLOW ? 0 : 0.1f + 0.25f * share;
        figure->shade = shade_flashed(figure->shade, FIRE, 0.22f * share);
    } else if (monster->mood == MOOD_STRIKING && monster->move == MOVE_CHARGE) {
        layer(figure, CLIP_LOOSE,
              fraction(ticks * vec2_length(monster->body.velocity) / CHARGE_STRIDE), ticks / 5);
    } else if (monster->mood == MOOD_STRIKING) {
        layer(figure, is_special ? CLIP_LOOSE : CLIP_STRIKE, ticks / STRIKE_TICKS, 1);
    }
}

static void layer_monster(const Frame *frame, Figure *figure, const Monster *monster,
                          const Actor *actor) {
    bool is_boss = nature_of(frame->locale.content, monster)->is_boss;
    if (monster->mood == MOOD_DEAD) {
        layer(figure, CLIP_DIE, ticks_into(frame, monster->mood_ticks) / (is_boss ? 120 : 42), 1);
        return;
    }
    bool is_frozen = monster->mood == MOOD_STAGGERED && monster->chill > 0;
    if (!is_frozen)
        layer_walk(frame, figure, actor, &CREATURES[monster->kind],
                   BUILDS[monster->kind].hover == 0 && monster->mood == MOOD_CHASING);
    layer_move(frame, figure, monster);
    float hurt = fading(frame->scene, actor->hurt_at, HURT_SECONDS);
    // One that has been parried reels until it recovers.
    if (monster->mood == MOOD_STAGGERED && hurt == 0)
        layer(figure, CLIP_HURT, 0.3f + (is_frozen ? 0 : 0.1f * swing(frame->scene, 2, 0)),
              (float)monster->pause / 10);
    // Its warning must stay readable under a rain of blows.
    layer(figure, CLIP_HURT, 1 - hurt,
          hurt == 0                                     ? 0
          : is_boss || monster->mood == MOOD_WINDING_UP ? 0.3f
                                                        : 1);
}

static void add_auras(const Frame *frame, Billboard billboard, const Monster *monster,
                      Vec3 footing) {
    const Build *build = &BUILDS[monster->kind];
    if (monster->trait != TRAIT_NONE) {
        billboard_glow(billboard, vec2(0, -build->hover - build->height / 2), build->height + 0.4f,
                       TRAIT_COLOURS[monster->trait], 0.55f);
        add_ground_mark(frame, "ring", footing, build->radius + 0.45f,
                        shade_of_light(TRAIT_COLOURS[monster->trait], 1.3f));
    }
    billboard.is_on_top = true;
    if (monster->burn > 0)
        billboard_flame(billboard, vec2(0, -build->hover - build->height * 0.4f), 0.7f,
                        monster->id);
}

static void add_monster(const Frame *frame, int index) {
    const Monster *monster = &frame->locale.floor->monsters[index];
    const Build *build = &BUILDS[monster->kind];
    const Creature *creature = &CREATURES[monster->kind];
    Vec3 footing = monster_between(frame, index);
    int sector = map_sector_at(frame->locale.terrain.map, footing.at);
    Billboard billboard;
    if (!billboard_at(frame, footing, 2.5f, &billboard) || sector == NO_SECTOR ||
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
                     creature->scale * (monster->trait != TRAIT_NONE ? ELITE_SCALE : 1) - 1,
                     .eyes = creature->eyes,
                     .magic =
                         monster->move == MOVE_MEND ? TRAIT_COLOURS[TRAIT_SWIFT] : creature->eyes,
                     .eye_size = monster->mood == MOOD_DEAD ? 0.11f * (1 - fall) + 0.001f : 0.11f};
    Shade shade =
        shade_at(frame, monster_middle(monster), sector, MONSTER_LIGHT * lerp(1, 0.3f, fall));
    figure.shade = hurt_shade(frame, shade_flashed(shade, FROST, monster->chill > 0 ? 0.35f : 0),
                              actor, WHITE);
    layer_monster(frame, &figure, monster, actor);
    float opacity = opacity_of(frame, actor, monster->mood, monster->mood_ticks,
                               billboard.anchor.depth - build->height / 2);
    figure.shade = shade_faded(figure.shade, opacity);
    if (monster->mood != MOOD_DEAD)
        add_auras(frame, billboard, monster, footing);
    add_figure(frame, &figure, false);
    add_shadow(frame, footing, build->hover > 0 ? 0.45f : build->radius + 0.38f, 0.7f * opacity);
}

void add_figures(const Frame *frame) {
    const Sight *before = frame->scene->previous;
    for (int i = 0; i < frame->locale.floor->monster_count; i++)
        add_monster(frame, i);
    for (int i = 0; i < frame->sight->hero_count; i++) {
        const Hero *hero = &frame->sight->heroes[i];
        add_hero(frame, i == 0 ? &frame->hero : hero, i == 0);
        for (Role role = 0; role < ROLE_COUNT; role++)
            add_follower(frame, &hero->followers[role], &before->heroes[i].followers[role], role);
    }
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
    for (int i = 0; i < sight->hero_count * ROLE_COUNT; i++) {
        const Follower *follower = &hero[i / ROLE_COUNT].followers[i % ROLE_COUNT];
        if (is_with(follower))
            advance(view, follower->id, vec2_length(follower->body.velocity), FOLLOWER_STRIDE);
    }
    for (const Monster *monster = floor->monsters; monster < floor->monsters + floor->monster_count;
         monster++) {
        if (monster->mood != MOOD_IDLE)
            advance(view, monster->id, vec2_length(monster->body.velocity),
                    CREATURES[monster->kind].stride);
    }
}
