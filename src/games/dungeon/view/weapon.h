// The weapon that a hero wears, put into the hand of a pose. Figures are drawn with the short
// sword, and any other weapon is shown by its item's picture.
#pragma once

#include "games/dungeon/view/view.h"

// NULL if the figure is right as it is drawn.
const Sprite *weapon_of(const DungeonView *view, const Scene *scene, const Hero *hero);

// From the grip to the point of the drawn sword, in the figure's units.
Vec2 blade_of(const DungeonView *view, const Puppet *puppet, Facing facing);

// Does nothing without a weapon.
void pose_arm(Pose *pose, const Sprite *weapon, Vec2 blade);
