// Collisions between moving shapes. They are swept, so nothing tunnels at any speed.
#pragma once

#include "base/maths.h"

// A box with rounded corners: a plain box has no radius, and a circle has nothing else.
typedef struct {
    Vec2 half;
    float radius;
} Shape;

typedef struct {
    Shape shape;
    Vec2 position; // of the centre, before the motion
    Vec2 motion;
} Mover;

// Later than any real contact, so that contacts can simply be compared.
#define NO_CONTACT 2.0f

// The share of their motions, from 0 to 1, after which the two first touch; or NO_CONTACT.
float collision_time(const Mover *a, const Mover *b);
