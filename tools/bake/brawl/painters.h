// How each kind of ground looks.
#pragma once

#include "easel.h"

#define SHADOW FILL(INK) FAINT(.2)
#define SNOW_SHADOW FILL("#4868c0") FAINT(.26)

typedef void Painter(Easel *easel, const Shape *shape);

// In lands.c. The desert's painter takes a coast too.
Painter paint_forest, paint_desert, paint_snow, paint_basalt, paint_trail;

// In liquids.c.
Painter paint_water, paint_ice, paint_lava;
void paint_sea(Easel *easel);
void paint_vent(Easel *easel, Vec2 at);

// In rock.c. A coast's face lies south of its outline, where the rules have sea.
enum { COAST_HEIGHT = 34 };
Painter paint_cliff, paint_coast_face;

// In paving.c.
Painter paint_paving;
