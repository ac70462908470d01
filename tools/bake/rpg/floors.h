// Flat patterns of any size that lie on the terrain: paving, ice, cooled lava, soil and planks.
#pragma once

#include "feature.h"

void floor_plaza(Canvas *canvas, const Feature *areas);
void floor_cobbles(Canvas *canvas, const Feature *areas);
void floor_ice(Canvas *canvas, const Feature *areas);
void floor_lava(Canvas *canvas, const Feature *areas);
void floor_mud(Canvas *canvas, const Feature *areas);
void floor_field(Canvas *canvas, const Feature *areas);
void floor_deck(Canvas *canvas, const Feature *areas);
void floor_boardwalk(Canvas *canvas, const Feature *route);
