// The billboards that are not alive: props, relics, loot and items.

#include "games/dungeon/view/view.h"

static const float PROP_LIGHT = 0.1f;
static const float LOOT_SCALE = 0.55f; // the Loot Lab's sizes are meant to be read from above
static const float LETTERED = 1.08f; // taller props may have writing on them, and are not mirrored
static const float RELIC_HEIGHT = 1.5f;
static const float ITEM_SIZE = 0.55f;
static const Shade LOOT_SHADE = {{140, 140, 140, 255}, {0}};

static Colour colour_of(Glow glow) {
    float most = max_float(glow.colour[0], max_float(glow.colour[1], glow.colour[2]));
    return (Colour){(uint8_t)(255 * sqrtf(glow.colour[0] / most)),
                    (uint8_t)(255 * sqrtf(glow.colour[1] / most)),
                    (uint8_t)(255 * sqrtf(glow.colour[2] / most)), 255};
}

// A light that is no prop shows as a faint mist.
static void add_mist(const Frame *frame, const Thing *light, float floor) {
    Billboard billboard;
    if (frame->is_full && light->glow.colour[2] > light->glow.colour[0] &&
        billboard_at(frame, vec3(light->position, floor + light->z), light->glow.radius,
                     &billboard))
        billboard_glow(billboard, vec2(0, 0), light->glow.radius * 0.6f, colour_of(light->glow),
                       0.3f);
}

static void add_prop(const Frame *frame, const Thing *thing, int number, Gap gap) {
    const PropKind *kind = &PROPS[thing->variant];
    float height = thing->size.y;
    Vec3 foot = vec3(thing->position,
                     kind->mount == MOUNT_HANGING ? gap.ceiling - height : gap.floor + thing->z);
    Billboard billboard;
    if (!billboard_at(frame, foot, 2 * height, &billboard))
        return;
    billboard.nearer = kind->mount == MOUNT_BRACKET ? 0.25f : billboard.nearer;
    Shade shade = shade_at(frame, vec3(foot.at, foot.z + height / 2), thing->sector,
                           thing->glow.radius > 0 ? 0.3f : PROP_LIGHT);
    // Whatever comes between the camera and the hero gives way.
    float opacity = clamp(billboard.anchor.depth - 0.7f, 0, 1);
    const Sprite *sprite = atlas_find(&frame->view->scenery, kind->sprite);
    float width = height * sprite->bounds.width / sprite->bounds.height;
    billboard_centred(billboard, sprite, vec2(0, -height * 0.48f),
                      vec2(number % 2 && height < LETTERED ? -width : width, height), 0,
                      shade_faded(shade, opacity));
    if (kind->flame > 0)
        billboard_flame(billboard, vec2(0, -height * 0.86f), kind->flame * opacity, number);
    else if (thing->glow.radius > 0)
        billboard_glow(billboard, vec2(0, -height * 0.7f), min_float(height * 1.6f, 1.5f),
                       colour_of(thing->glow), 0.7f * flicker(frame->scene, number));
    if (kind->mount == MOUNT_STANDING && thing->z == 0)
        add_shadow(frame, foot, width * 0.8f, 0.7f);
}

static void add_relic(const Frame *frame, const Thing *relic, float floor) {
    static const char *const SPRITES[] = {RELIC_NAMES};
    bool spent = is_spent(frame->locale.floor, relic);
    Vec3 foot = vec3(relic->position, floor);
    Billboard billboard;
    if (!billboard_at(frame, foot, 2, &billboard))
        return;
    // Both frames are placed by the middle of their common canvas.
    const Sprite *first = atlas_find(&frame->view->scenery, SPRITES[relic->variant]);
    float scale = RELIC_HEIGHT / first->bounds.height;
    Shade shade =
        shade_at(frame, vec3(foot.at, floor + 1), relic->sector, spent ? PROP_LIGHT : 0.45f);
    billboard_add(billboard, first + spent,
                  (Affine){vec2(0, -rect_bottom(first->bounds) * scale), {scale, 0}, {0, scale}},
                  shade_faded(shade, clamp(billboard.anchor.depth - 0.7f, 0, 1)));
    add_shadow(frame, foot, 1, 0.7f);
}

static const LootPiece *piece_before(const Frame *frame, const LootPiece *piece) {
    for (int i = 0; i < frame->before->tally.moving; i++) {
        if (frame->before->pieces[i].id == piece->id)
            return &frame->before->pieces[i];
    }
    return piece;
}

static void add_piece(const Frame *frame, const LootPiece *piece, bool rests) {
    const LootKindTuning *kind = &frame->locale.tuning->loot.kinds[piece->kind];
    const LootPiece *before = rests ? piece : piece_before(frame, piece);
    float size = kind->size * LOOT_SCALE;
    Vec3 position = vec3_lerp(vec3(before->position, before->z), vec3(piece->position, piece->z),
                              frame->scene->blend);
    Billboard billboard;
    if (!billboard_at(frame, position, 1, &billboard) ||
        !is_shown(frame, map_sector_at(frame->locale.terrain.map, position.at)))
        return;
    billboard.nearer = size;
    Vec2 middle = vec2(0, -size / 2);
    float angle = rests ? 0.3f * sine((float)(piece->id % 61))
                        : 0.6f * swing(frame->scene, 1.5f, (float)(piece->id % 61));
    if (piece->kind != LOOT_TREASURE || !rests)
        billboard_glow(billboard, middle, size * 1.5f, LOOT_COLOURS[piece->kind],
                       piece->kind == LOOT_TREASURE ? 0.5f : 1);
    const Sprite *sprite = atlas_frame(&frame->view->props, LOOT_PREFABS[kind->prefab],
                                       beat(frame->scene, rests ? 7 : 16) + piece->id % 61);
    billboard_centred(billboard, sprite, middle, vec2(0, size), angle, LOOT_SHADE);
    if (billboard.anchor.depth < 12)
        add_shadow(frame, vec3(position.at, piece->floor), size * 0.7f, 0.6f);
}

static void add_pickup(const Frame *frame, const Pickup *pickup) {
    const ItemKind *kind = item_kind(&frame->locale.content->items, pickup->item.kind);
    Billboard billboard;
    if (!billboard_at(frame, pickup->position, 1, &billboard) ||
        !is_shown(frame, map_sector_at(frame->locale.terrain.map, pickup->position.at)))
        return;
    Rarity rarity = item_rarity(&frame->locale.content->items, pickup->item);
    Vec2 middle = vec2(0, -0.4f - 0.05f * swing(frame->scene, 0.5f, (float)(pickup->id % 61)));
    billboard_glow(billboard, middle, 0.75f,
                   kind->slot == SLOT_QUEST ? SEAL : RARITY_COLOURS[rarity], 0.6f);
    if (rarity > RARITY_COMMON || kind->slot == SLOT_QUEST)
        billboard_centred(
            billboard, prop(frame->view, "glow"), vec2(0, -1.1f), vec2(0.5f, 3), 0,
            shade_of_light(kind->slot == SLOT_QUEST ? SEAL : RARITY_COLOURS[rarity], 1.2f));
    billboard_centred(billboard, item_sprite(frame->view, kind), middle, vec2(0, ITEM_SIZE), 0,
                      UNLIT);
    float twinkle = max_float(swing(frame->scene, 0.6f, (float)(pickup->id % 61)), 0);
    billboard_centred(billboard, prop(frame->view, "spark"), vec2_add(middle, vec2(0.18f, -0.2f)),
                      vec2(0, 0.25f * twinkle + 0.01f), 0, shade_of_light(WHITE, 1));
    add_shadow(frame, pickup->position, 0.35f, 0.6f);
}

void add_scenery(const Frame *frame) {
    const Map *map = frame->locale.terrain.map;
    const Floor *floor = frame->locale.floor;
    for (int i = 0; i < map->thing_count; i++) {
        const Thing *thing = &map->things[i];
        if (!is_shown(frame, thing->sector))
            continue;
        if (thing->kind == THING_PROP && PROPS[thing->variant].mount <= MOUNT_BRACKET)
            add_prop(frame, thing, i, terrain_gap(frame->locale.terrain, thing->sector));
        else if (thing->kind == THING_RELIC)
            add_relic(frame, thing, terrain_gap(frame->locale.terrain, thing->sector).floor);
        else if (thing->kind == THING_LIGHT)
            add_mist(frame, thing, terrain_gap(frame->locale.terrain, thing->sector).floor);
    }
    for (int i = 0; i < floor->tally.count; i++)
        add_piece(frame, &floor->pieces[i], loot_is_resting(&floor->tally, i));
    for (int i = 0; i < floor->pickup_count; i++)
        add_pickup(frame, &floor->pickups[i]);
}
