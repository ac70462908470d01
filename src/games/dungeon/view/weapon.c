#include "games/dungeon/view/weapon.h"

#include <string.h>

// An item's picture runs from its hilt at the lower left to its head at the upper right.
static const Vec2 HILT = {0.17f, 0.83f};
static const float SLIMNESS = 0.8f;

const Sprite *weapon_of(const DungeonView *view, const Scene *scene, const Hero *hero) {
    const Content *content = scene->given.content;
    const ItemKind *kind = item_kind(&content->items, hero->worn[SLOT_SWORD].kind);
    bool is_other = kind && kind->slot == SLOT_SWORD && strcmp(kind->name, "short_sword") != 0;
    return is_other ? item_sprite(view, kind) : NULL;
}

Vec2 blade_of(const DungeonView *view, const Puppet *puppet, Facing facing) {
    static const Vec2 BLADES[FACING_COUNT] = {{-65, -161}, {65, -161}, {116, -129}};
    static const Vec2 FIRST_PERSON_BLADE = {-52, -245};
    return puppet == view->hands ? FIRST_PERSON_BLADE : BLADES[facing];
}

static Affine held_in(Affine hand, Rect bounds, Vec2 blade) {
    float scale = 1 / (HILT.y * (bounds.width + bounds.height));
    Affine turning = {.across = hand.across, .down = hand.down};
    Vec2 along = affine_apply(turning, vec2_scale(blade, scale));
    Vec2 aside = affine_apply(turning, vec2_scale(vec2_right(blade), scale * SLIMNESS));
    Affine held = {.across = vec2_add(aside, along), .down = vec2_subtract(aside, along)};
    held.origin =
        vec2_subtract(hand.origin, affine_apply(held, rect_point(bounds, HILT.x, HILT.y)));
    return held;
}

void pose_arm(Pose *pose, const Sprite *weapon, Vec2 blade) {
    for (PosedPart *part = pose->parts; weapon && part < pose->parts + pose->count; part++) {
        if (strcmp(part->name, "sword") == 0)
            *part = (PosedPart){part->name, weapon, held_in(part->affine, weapon->bounds, blade)};
    }
}
