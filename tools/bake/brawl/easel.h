// Writes the SVG. A `style` is a string of SVG attributes, which the macros here make.
#pragma once

#include "shape.h"

#include "base/rng.h"

#include <stdio.h>

#define INK "#27163a"
#define FILL(colour) " fill='" colour "'"
#define STROKE(colour, width) " stroke='" colour "' stroke-width='" #width "'"
#define FAINT(share) " fill-opacity='" #share "' stroke-opacity='" #share "'"
#define DASHED(lengths) " stroke-linecap='butt' stroke-dasharray='" lengths "'"
#define PATH(data, style) "<path d='" data "'" style "/>"
#define OVAL(x, y, across, down, style) \
    "<ellipse cx='" #x "' cy='" #y "' rx='" #across "' ry='" #down "'" style "/>"

typedef struct {
    FILE *out;
    const IslandPlan *plan;
    Rng rng;
    int clip_count;
} Easel;

// Opens the picture and defines every outline in it.
void easel_begin(Easel *easel);
void easel_end(Easel *easel);

// What is drawn stays on land, or within the shape, until the matching `easel_unclip`.
void easel_clip_to_land(Easel *easel);
void easel_clip(Easel *easel, const Shape *shape, int drop);
void easel_unclip(Easel *easel);

// `drop` moves it south.
void easel_shape(Easel *easel, const Shape *shape, int drop, const char *style);
void easel_polygon(Easel *easel, const Vec2 *points, int count, const char *style);
void easel_ellipse(Easel *easel, Vec2 centre, Vec2 radii, const char *style);

// An ellipse with a wavering edge.
void easel_blob(Easel *easel, Vec2 centre, Vec2 radii, const char *style);

// `drawing` is SVG, drawn round the origin.
void easel_stamp(Easel *easel, Vec2 at, float scale, const char *drawing);
