// The weapon in a hero's hand.

#include "games/dungeon/view/weapon.h"
#include "support/arcade.h"

#include <string.h>

#include "support/test.h"

static PosedPart sword_in(const Pose *pose) {
    int index = 0;
    while (index < pose->count - 1 && strcmp(pose->parts[index].name, "sword") != 0)
        index++;
    assert_string_equal(pose->parts[index].name, "sword");
    return pose->parts[index];
}

static Vec2 way_to(PosedPart part, float across, float down) {
    return vec2_towards(affine_apply(part.affine, rect_point(part.sprite->bounds, 1 - across, 1)),
                        affine_apply(part.affine, rect_point(part.sprite->bounds, across, down)));
}

// The drawn sword runs along a diagonal of its own bounds too, to one side or the other.
static void assert_held_like_the_sword(const DungeonView *view, const Puppet *puppet, Facing facing,
                                       const Sprite *weapon) {
    Pose pose;
    Vec2 blade = blade_of(view, puppet, facing);
    puppet_pose(puppet, facing, NULL, 0, &pose);
    PosedPart drawn = sword_in(&pose);
    pose_arm(&pose, weapon, blade);
    PosedPart held = sword_in(&pose);
    assert_ptr_equal(held.sprite, weapon);
    assert_true(vec2_dot(way_to(held, 1, 0), way_to(drawn, blade.x > 0, 0)) > 0.95f);
}

TEST(the_weapon_worn_lies_where_the_drawn_sword_does_from_every_side) {
    Arcade *arcade = arcade_open((ArcadeDesc){.game = "dungeon"});
    arcade_choose(arcade, DEVICE_KEYBOARD, "New game");
    const DungeonView *view = arcade->app.play.stage.view;
    Scene scene = stage_scene(&arcade->app.play.stage);
    Hero hero = *((const Sight *)scene.current)->heroes;
    assert_null(weapon_of(view, &scene, &hero));
    const ItemKind *axe = item_named(&((const Content *)scene.given.content)->items, "war_axe");
    hero.worn[SLOT_SWORD] = one_item(axe->tag);
    const Sprite *weapon = weapon_of(view, &scene, &hero);
    assert_ptr_equal(weapon, item_sprite(view, axe));
    for (Facing facing = 0; facing < FACING_COUNT; facing++)
        assert_held_like_the_sword(view, view->hero, facing, weapon);
    assert_held_like_the_sword(view, view->hands, FACING_BACK, weapon);
    arcade_close(arcade);
}

RUN_TESTS(CASE(the_weapon_worn_lies_where_the_drawn_sword_does_from_every_side))
