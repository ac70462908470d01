#include "games/dungeon/view/figure.h"

#include "games/dungeon/view/weapon.h"

#include <string.h>

static const float FLASH_SECONDS = 0.14f;
static const float WADING_DEPTH = 0.14f;
static const float APPEARING_SECONDS = 0.35f;

void figure_layer(Figure *figure, ClipName clip, float share, float weight) {
    if (weight > 0)
        figure->layers[figure->count++] = (Layering){clip, share, min_float(weight, 1)};
}

float fraction(float cycles) {
    return cycles - floorf(cycles);
}

float looping(const Scene *scene, float seconds, int id) {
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

// The cloak is drawn red and the plume white. In a dye, 128 leaves a channel as it is.
static Shade shade_of_part(const Figure *figure, const char *name, float opacity) {
    static const Colour DYES[MAX_SEATS] = {HEX(0x808080), HEX(0x14b4ff), HEX(0x24ff90),
                                           HEX(0x88ff28)};
    static const Colour STAINS[MAX_SEATS] = {[1] = HEX(0x000c38), [3] = HEX(0x181c00)};
    if (strncmp(name, "smear", 5) == 0)
        return shade_faded(UNLIT, opacity);
    Shade shade = figure->shade;
    if (figure->seat == 0)
        return shade;
    bool is_cloth = strcmp(name, "cloak") == 0 || strcmp(name, "mantle") == 0;
    if (!is_cloth && strcmp(name, "plume") != 0)
        return shade;
    Colour dye =
        is_cloth ? DYES[figure->seat] : colour_mix(SEAT_COLOURS[figure->seat], BLACK, 0.5f);
    shade.tint.red = (uint8_t)min_int(shade.tint.red * dye.red / 128, UINT8_MAX);
    shade.tint.green = (uint8_t)min_int(shade.tint.green * dye.green / 128, UINT8_MAX);
    shade.tint.blue = (uint8_t)min_int(shade.tint.blue * dye.blue / 128, UINT8_MAX);
    if (is_cloth && STAINS[figure->seat].alpha > 0)
        shade.added = colour_mix(shade.added, STAINS[figure->seat], 0.8f * opacity);
    return shade;
}

void figure_add_pose(Billboard billboard, const Figure *figure, Facing facing, float mirror) {
    Pose pose;
    float opacity = (float)figure->shade.tint.alpha / 255;
    puppet_pose(figure->puppet, facing, figure->layers, figure->count, &pose);
    pose_arm(&pose, figure->weapon, blade_of(billboard.frame->view, figure->puppet, facing));
    for (PosedPart *part = pose.parts; part < pose.parts + pose.count; part++) {
        Affine *affine = &part->affine;
        Vec2 *vectors[] = {&affine->origin, &affine->across, &affine->down};
        for (int i = 0; i < COUNT_OF(vectors); i++)
            *vectors[i] =
                vec2_scale(vec2(vectors[i]->x * mirror, vectors[i]->y), 1 + figure->growth);
        if (part->sprite)
            billboard_add(billboard, part->sprite, *affine,
                          shade_of_part(figure, part->name, opacity));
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

void figure_add(const Frame *frame, const Figure *figure, bool is_from_behind) {
    Billboard billboard;
    if (!billboard_at(frame, figure->feet, 2.5f, &billboard))
        return;
    Vec2 to_camera = vec2_towards(figure->feet.at, frame->camera.position.at);
    Vec2 ahead = vec2_from_angle(figure->yaw);
    float turned = vec2_dot(ahead, to_camera);
    Facing facing = is_from_behind || turned < -0.66f ? FACING_BACK
                    : turned > 0.66f                  ? FACING_FRONT
                                                      : FACING_SIDE;
    figure_add_pose(billboard, figure, facing,
                    facing == FACING_SIDE && vec2_cross(ahead, to_camera) < 0 ? -1 : 1);
}

Shade hurt_shade(const Frame *frame, Shade shade, const Actor *actor, Colour colour) {
    shade = shade_flashed(shade, BLOOD, 0.35f * fading(frame->scene, actor->hurt_at, HURT_SECONDS));
    return shade_flashed(shade, colour,
                         0.8f * (float)colour.alpha / 255 * frame->scene->comfort.flashes *
                             fading(frame->scene, actor->flashed_at, FLASH_SECONDS));
}

float ticks_into(const Frame *frame, int ticks) {
    return (float)ticks + (frame->view->is_still ? 0 : frame->scene->blend);
}

float sunk(const Frame *frame, int sector) {
    return sector != NO_SECTOR && is_wet(frame->locale.terrain.map->sectors[sector].ground)
               ? WADING_DEPTH
               : 0;
}

void figure_layer_walk(const Frame *frame, Figure *figure, const Actor *actor,
                       const Creature *creature, bool walks) {
    float pace = walks ? min_float(actor->pace * TICKS_PER_SECOND, 1) : 0;
    figure_layer(figure, CLIP_IDLE, looping(frame->scene, creature->idle_seconds, actor->id),
                 1 - pace);
    figure_layer(figure, CLIP_WALK,
                 fraction(actor->stride + actor->pace * frame->scene->blend / creature->stride),
                 pace);
}

float figure_opacity(const Frame *frame, const Actor *actor, Mood mood, int mood_ticks,
                     float clearance) {
    float left = mood == MOOD_DEAD ? (float)(CORPSE_TICKS - mood_ticks) / TICKS_PER_SECOND : 1;
    return clamp(clearance, 0, 1) * min_float(left, 1) *
           (1 - fading(frame->scene, actor->appeared_at, APPEARING_SECONDS));
}

bool actor_advance(DungeonView *view, int id, float distance, float stride) {
    Actor *actor = actor_of(view, id);
    float before = actor->stride;
    actor->used_at = view->ticks;
    actor->stride = fraction(before + actor->pace / stride);
    actor->pace = lerp(actor->pace, view->is_still ? 0 : distance, 0.35f);
    return (int)(2 * before) != (int)(2 * actor->stride);
}
