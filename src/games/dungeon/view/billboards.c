// Sprites that stand in the world and face the picture, and the shadows under them.

#include "games/dungeon/view/view.h"

static const float USUAL_NEARER = 0.4f;
static const float GLOW_NEARER = 0.9f;
static const float SHADOW_LIFT = 0.03f;

// Shadows go under every other card.
static const float SHADOW_ORDER = 2 * SIGHT_RANGE;

bool billboard_at(const Frame *frame, Vec3 position, float size, Billboard *billboard) {
    Clip anchor = camera_clip(&frame->camera, position);
    *billboard = (Billboard){frame, anchor, .nearer = USUAL_NEARER};
    return anchor.depth > 4 * CAMERA_NEAR && anchor.depth < SIGHT_RANGE &&
           fabsf(anchor.x) < anchor.depth + size / frame->camera.spread.x;
}

// Each corner has the depth that it would have if the billboard stood upright.
void billboard_add(Billboard billboard, const Sprite *sprite, Affine affine, Shade shade) {
    static const Vec2 SHARES[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    const Camera *camera = &billboard.frame->camera;
    Clip anchor = billboard.anchor;
    Card card = card_of(sprite, shade_in_fog(&billboard.frame->lighting, shade, anchor.depth),
                        billboard.is_on_top ? 0 : anchor.depth);
    for (int i = 0; i < COUNT_OF(SHARES); i++) {
        Vec2 point = affine_apply(affine, rect_point(sprite->bounds, SHARES[i].x, SHARES[i].y));
        float depth = max_float(anchor.depth - point.y * camera->forward.z - billboard.nearer,
                                2 * CAMERA_NEAR);
        card.corners[i] =
            (Clip){(anchor.x + point.x / camera->spread.x) / anchor.depth * depth,
                   (anchor.y - point.y / camera->spread.y) / anchor.depth * depth, depth};
    }
    renderer_card(billboard.frame->view->renderer, &card);
}

// A size of no width keeps the sprite's proportions.
void billboard_centred(Billboard billboard, const Sprite *sprite, Vec2 offset, Vec2 size,
                       float angle, Shade shade) {
    Vec2 scale = vec2(size.x / sprite->bounds.width, size.y / sprite->bounds.height);
    Vec2 along = vec2_from_angle(angle);
    Affine affine = {.across = vec2_scale(along, size.x != 0 ? scale.x : scale.y),
                     .down = vec2_scale(vec2_right(along), scale.y)};
    affine.origin = vec2_subtract(offset, affine_apply(affine, rect_centre(sprite->bounds)));
    billboard_add(billboard, sprite, affine, shade);
}

// One that the camera is nearly inside would cost the whole picture, and show nothing.
void billboard_glow(Billboard billboard, Vec2 offset, float radius, Colour colour, float strength) {
    strength *= clamp(billboard.anchor.depth / radius - 1, 0, 1);
    billboard.nearer = max_float(billboard.nearer, min_float(GLOW_NEARER, radius));
    if (strength > 0)
        billboard_centred(billboard, prop(billboard.frame->view, "glow"), offset,
                          vec2(0, 2 * radius), 0, shade_of_light(colour, strength));
}

// Slow enough to be no flash, and it calms with the option too.
float flicker(const Scene *scene, int seed) {
    float wave =
        swing(scene, 1.3f, (float)seed * 1.7f) + 0.6f * swing(scene, 2.9f, (float)seed * 4.1f);
    return 1 + 0.055f * wave * scene->comfort.flashes;
}

void billboard_flame(Billboard billboard, Vec2 foot, float height, int seed) {
    const Frame *frame = billboard.frame;
    const Sprite *flame = atlas_frame(&frame->view->props, "flame", beat(frame->scene, 12) + seed);
    billboard_glow(billboard, vec2(foot.x, foot.y - height * 0.4f),
                   min_float(height * (frame->is_full ? 2.2f : 1.4f), 1.7f), FIRE,
                   0.8f * flicker(frame->scene, seed));
    float scale = height / prop(frame->view, "flame")->bounds.height;
    Affine affine = {vec2(foot.x, foot.y - rect_bottom(prop(frame->view, "flame")->bounds) * scale),
                     {scale, 0},
                     {0, scale}};
    billboard_add(billboard, flame, affine, (Shade){.tint = {160, 150, 140, 235}});
    for (int i = 0; i < 4 && billboard.anchor.depth < 14; i++) {
        float age = (float)fmod(frame->scene->seconds * 0.7 + i * 0.27 + seed * 0.13, 1);
        Vec2 ember =
            vec2(foot.x + 0.4f * height * age * swing(frame->scene, 0.4f, (float)(i * 2 + seed)),
                 foot.y - height * (0.6f + 1.6f * age));
        billboard_centred(billboard, prop(frame->view, "shard"), ember,
                          vec2(0, 0.05f * height + 0.012f), age * 5,
                          shade_of_light((Colour)HEX(0xffc070), 2 * (1 - age)));
    }
}

void add_ground_mark(const Frame *frame, const char *sprite, Vec3 position, float radius,
                     Shade shade) {
    Vec2 corners[4];
    box_corners(position.at, vec2(2 * radius, 2 * radius), 0, corners);
    Card card = card_of(prop(frame->view, sprite), shade, SHADOW_ORDER);
    for (int i = 0; i < 4; i++)
        card.corners[i] = camera_clip(&frame->camera, vec3(corners[i], position.z + SHADOW_LIFT));
    renderer_card(frame->view->renderer, &card);
}

void add_shadow(const Frame *frame, Vec3 position, float radius, float darkness) {
    darkness *= fog_clearness(camera_clip(&frame->camera, position).depth);
    add_ground_mark(frame, "shadow", position, radius,
                    (Shade){.tint = colour_fade(BLACK, darkness)});
}

Shade shade_at(const Frame *frame, Vec3 position, int sector, float base) {
    float light = sector != NO_SECTOR ? frame->locale.terrain.map->sectors[sector].light : 1;
    return lighting_shade(&frame->lighting, position, light, base);
}
