// Stamps on the ground: those that the map places, and those that grow wild in the room left.
//
// Whatever a stamp has in the grass ramp takes the colour of the land that it lies on.
#pragma once

#include "feature.h"

void plants_put(Canvas *canvas, const Feature *points);
void plants_trail(Canvas *canvas, const Feature *route);
void plants_ring(Canvas *canvas, const Feature *areas);
void plants_rows(Canvas *canvas, const Feature *areas);
void plants_bed(Canvas *canvas, const Feature *areas);

void plants_grow_wild(Canvas *canvas);
