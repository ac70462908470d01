// The bare ground. Lands, roads and waters are first laid out, so that those which meet merge,
// and then terrain_paint colours them all at once.
#pragma once

#include "feature.h"

void terrain_lay_lands(Canvas *canvas, const WorldMap *map);
void terrain_lay_lawn(Canvas *canvas, const Feature *areas);
void terrain_lay_clearing(Canvas *canvas, const Feature *areas);
void terrain_lay_pond(Canvas *canvas, const Feature *areas);
void terrain_lay_road(Canvas *canvas, const Feature *route);
void terrain_lay_stream(Canvas *canvas, const Feature *route);

void terrain_paint(Canvas *canvas);
