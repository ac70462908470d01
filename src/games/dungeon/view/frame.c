// Sets up a picture of a floor: the moment between two ticks, the camera, and the lights.

#include "games/dungeon/view/view.h"

// Further than anything walks in a tick.
static const float LEAP = 2;
static const float SHAKE_SECONDS = 0.35f;
static const float FALLEN_EYE = 0.45f;
static const Glow TORCH = {{5.6f, 2.45f, 0.75f}, 5};
static const Glow EMBER = {{7, 2.4f, 0.5f}, 4.5f};
static const Glow STORM = {{3, 5, 9}, 4.5f};
static const Glow RELIC_GLOWS[RELIC_KIND_COUNT] = {
    {{4, 1, 7}, 4.5f}, {{2.5f, 2, 1.4f}, 3}, {{5, 3.6f, 1}, 4}};
static const Glow TREASURE = {{4.4f, 2.7f, 0.7f}, 3.1f};

static CameraDesc camera_desc(const Scene *scene, const Hero *hero, Easing easing) {
    float fallen = hero->act == ACT_DEAD ? min_float((float)hero->act_ticks / 40, 1) : 0;
    float z = clamp(easing.z, hero->body.z - STEP_HEIGHT, hero->body.z + 0.1f + STEP_HEIGHT);
    return (CameraDesc){
        {hero->body.position, z + lerp(EYE_HEIGHT, EYE_HEIGHT - FALLEN_EYE, fallen)},
        hero->body.yaw,
        hero->pitch,
        easing.boom,
        scene->lens.field_of_view,
        scene->area.width / max_float(scene->area.height, 1)};
}

// The boom gives way to a wall at once, and grows back slowly.
void ease_camera(DungeonView *view, const Scene *scene, bool at_once) {
    const Sight *sight = scene->current;
    const Hero *hero = sight->heroes;
    if (sight->floor_count == 0)
        return;
    Locale locale = locale_of(sight, scene->given);
    bool is_inside = is_first_person(view) && hero->act != ACT_DEAD && !scene->preview;
    Easing wanted = {LONGEST_BOOM, hero->body.z,
                     1 / max_float(vec3_distance(eye_of(hero), hero_aim(locale, hero).point), 2)};
    CameraDesc desc = camera_desc(scene, hero, wanted);
    float free = vec3_distance(desc.eye, camera_place(locale.terrain, desc).position) + 0.25f;
    wanted.boom = is_inside ? 0 : free;

    Easing *eased = &view->eased;
    view->was_eased = at_once ? wanted : *eased;
    *eased = view->was_eased;
    eased->boom = is_inside ? max_float(eased->boom - 0.35f, 0)
                            : min_float(lerp(eased->boom, free, 0.08f) + 0.01f, free);
    eased->z = lerp(eased->z, wanted.z, 0.22f);
    eased->aim = lerp(eased->aim, wanted.aim, 0.2f);
    view->camera = camera_place(locale.terrain, camera_desc(scene, hero, *eased));
}

static Hero hero_between(const DungeonView *view, const Scene *scene) {
    Hero hero = ((const Sight *)scene->current)->heroes[0];
    const Hero *before = ((const Sight *)scene->previous)->heroes;
    float back = 1 - scene->blend;
    if (before->place == hero.place &&
        vec2_distance(before->body.position, hero.body.position) < LEAP) {
        Vec2 shown = view->controls.instant;
        hero.body.position = vec2_lerp(hero.body.position, before->body.position, back);
        hero.body.z = lerp(hero.body.z, before->body.z, back);
        hero.body.yaw -= back * wrap_angle(hero.body.yaw - before->body.yaw - shown.x);
        if (fabsf(hero.pitch) < STEEPEST_LOOK)
            hero.pitch -= back * (hero.pitch - before->pitch - shown.y);
    }
    Vec2 unsent = unsent_look(view, scene);
    hero.body.yaw += unsent.x;
    hero.pitch = clamp(hero.pitch + unsent.y, -STEEPEST_LOOK, STEEPEST_LOOK);
    return hero;
}

Frame frame_begin(DungeonView *view, const Scene *scene) {
    const Sight *sight = scene->current;
    const Sight *previous = scene->previous;
    bool stayed = previous->floor_count > 0 && previous->floors->name == sight->floors->name;
    Frame frame = {view,
                   scene,
                   sight,
                   stayed ? previous->floors : sight->floors,
                   locale_of(sight, scene->given),
                   hero_between(view, scene),
                   .is_full = scene->lens.quality == QUALITY_FULL};
    for (int i = 0; i < sight->floors->mover_count; i++) {
        view->movers[i] = sight->floors->movers[i];
        view->movers[i].share =
            lerp(frame.before->movers[i].share, view->movers[i].share, scene->blend);
    }
    frame.locale.terrain.movers = view->movers;
    frame.lighting.air = &AIRS[frame.locale.terrain.map->look];

    Easing easing = {lerp(view->was_eased.boom, view->eased.boom, scene->blend),
                     lerp(view->was_eased.z, view->eased.z, scene->blend), 0};
    CameraDesc desc = camera_desc(scene, &frame.hero, easing);
    frame.camera = camera_place(frame.locale.terrain, desc);

    // Shaking turns the camera and never moves it, so it cannot shake into a wall.
    Vec2 shake =
        tremor(scene, view->shake * fading(scene, view->shaken_at, SHAKE_SECONDS) * DEGREE);
    Camera *camera = &frame.camera;
    camera->forward =
        vec3_advance(vec3_advance(camera->forward, camera->right, shake.x), camera->up, shake.y);
    camera->right = vec3_advance(camera->right, camera->forward, -shake.x);
    camera->up = vec3_advance(camera->up, camera->forward, -shake.y);
    return frame;
}

static void offer_moving_lights(Frame *frame) {
    const Scene *scene = frame->scene;
    const Floor *floor = frame->locale.floor;
    for (int i = 0; i < frame->sight->hero_count; i++) {
        Body body = hero_in_frame(frame, i).body;
        Vec3 torch =
            vec3(vec2_advance(body.position, vec2_from_angle(body.yaw - 1), 0.15f), body.z + 1.7f);
        // Four torches in a huddle would bleach the room.
        float apart = vec2_distance(body.position, frame->hero.body.position);
        float share = i == 0 ? 1 : clamp(apart / TORCH.radius, 0.2f, 1);
        lighting_offer(&frame->lighting, &frame->camera, torch, TORCH,
                       share * flicker(scene, i) * (frame->view->eased.boom > 0 ? 1 : 0.7f));
    }
    for (const Shot *shot = floor->shots; shot < floor->shots + floor->shot_count; shot++) {
        // A whole ring of bolts would crowd every torch out.
        if (shot->missile == MISSILE_EMBER || (shot->missile == MISSILE_FIRE && shot->id % 2))
            lighting_offer(&frame->lighting, &frame->camera, shot->position, EMBER, 1);
    }
    for (const Blast *blast = frame->view->blasts; blast < frame->view->blasts + MAX_BLASTS;
         blast++) {
        if (blast->glares)
            lighting_offer(&frame->lighting, &frame->camera, blast->position, STORM,
                           fading(scene, blast->born, 0.5f) * scene->comfort.flashes);
    }
    lighting_offer(&frame->lighting, &frame->camera, frame->view->flare, EMBER,
                   fading(scene, frame->view->flared_at, 0.4f) * 2 * scene->comfort.flashes);
    for (const Chest *chest = floor->chests; chest < floor->chests + floor->chest_count; chest++) {
        Vec3 above = vec3(vec2_advance(chest->position, vec2_from_angle(chest->yaw), 0.7f),
                          terrain_floor(frame->locale.terrain, chest->position) + 1.25f);
        // A shut chest has a gleam of its own, so that nobody walks past it.
        float burst = min_float(2 * fading(scene, actor_of(frame->view, chest->id)->hurt_at, 5), 1);
        if (is_shown(frame, map_sector_at(frame->locale.terrain.map, chest->position)))
            lighting_offer(&frame->lighting, &frame->camera, above, TREASURE,
                           chest->open ? burst : 0.4f);
    }
}

// A light in a room that is shut away neither takes a place nor leaks through the wall.
static void gather_lights(Frame *frame) {
    Terrain terrain = frame->locale.terrain;
    offer_moving_lights(frame);
    for (int i = 0; i < terrain.map->thing_count; i++) {
        const Thing *thing = &terrain.map->things[i];
        if (thing->kind == THING_RELIC && !is_spent(frame->locale.floor, thing) &&
            is_shown(frame, thing->sector))
            lighting_offer(&frame->lighting, &frame->camera,
                           vec3(thing->position, terrain_gap(terrain, thing->sector).floor + 1.4f),
                           RELIC_GLOWS[thing->variant], 1);
        if (thing->glow.radius == 0 ||
            !portals_are_near(&frame->view->portals, terrain, thing->sector))
            continue;
        bool is_prop = thing->kind == THING_PROP;
        Mount mount = is_prop ? PROPS[thing->variant].mount : MOUNT_STANDING;
        float z = terrain_gap(terrain, thing->sector).floor + thing->z +
                  (!is_prop ? 0
                   : mount == MOUNT_FLOOR
                       ? 1
                       : min_float(thing->size.y, 2) + (mount == MOUNT_BRACKET ? 0 : 0.3f));
        Vec2 at = vec2_advance(thing->position, vec2_from_angle(thing->yaw),
                               mount == MOUNT_BRACKET ? 0.45f : 0);
        bool burns = is_prop && thing->glow.colour[0] > thing->glow.colour[2];
        lighting_offer(&frame->lighting, &frame->camera, vec3(at, z), thing->glow,
                       burns ? flicker(frame->scene, i) : 1);
    }
    lighting_settle(&frame->lighting);
}

static bool may_appear(const Frame *frame, MonsterKind kind) {
    const Map *map = frame->locale.terrain.map;
    const Nature *nature = frame->locale.content->bestiary.natures[kind];
    bool may = false;
    for (const Thing *thing = map->things; thing < map->things + map->thing_count; thing++)
        may |= thing->kind == THING_MONSTER &&
               (thing->variant == (int)kind ||
                (thing->variant == ANY_MONSTER && map->depth >= nature->depth &&
                 map->depth <= nature->deepest));
    return may;
}

// The largest come first: decoding one takes several times the room that it keeps.
static void decode_atlases(const Frame *frame) {
    const DungeonView *view = frame->view;
    Gfx *gfx = view->desc.gfx;
    gfx_bind(gfx, view->scenery.texture);
    gfx_bind(gfx, view->props.texture);
    gfx_bind(gfx, puppet_texture(is_first_person(view) ? view->hands : view->hero));
    gfx_bind(gfx, view->items.texture);
    for (MonsterKind kind = 0; kind < MONSTER_KIND_COUNT; kind++) {
        if (may_appear(frame, kind))
            gfx_bind(gfx, puppet_texture(monster_puppet(frame, kind)));
    }
}

// Decodes what the floor will show, so that no frame in a fight has to.
static void prepare_pictures(const Frame *frame) {
    DungeonView *view = frame->view;
    Gfx *gfx = view->desc.gfx;
    bool is_new = view->prepared != frame->locale.terrain.map;
    view->prepared = frame->locale.terrain.map;
    gfx_suspend(gfx);
    gfx_halve_texture(gfx, view->decals.texture, !frame->is_full);
    gfx_halve_texture(gfx, view->scenery.texture, !frame->is_full);
    gfx_halve_texture(gfx, puppet_texture(view->hero), !frame->is_full);
    if (is_new)
        decode_atlases(frame);
    renderer_prepare(view->renderer, frame->locale.terrain.map, frame->is_full);
}

void draw_world(Frame *frame) {
    DungeonView *view = frame->view;
    prepare_pictures(frame);
    portals_find(&view->portals, frame->locale.terrain, &frame->camera);
    gather_lights(frame);
    add_furniture(frame);
    add_sectors(frame);
    add_scenery(frame);
    add_monsters(frame);
    add_party(frame);
    add_dangers(frame);
    add_particles(frame);
    renderer_draw(view->renderer, &frame->camera, &frame->lighting, frame->scene->area,
                  frame->is_full);
}
