// Strews an area evenly with blotches and small drawings. `spacing` is how far apart they lie.
#pragma once

#include "easel.h"

typedef struct {
    const char *drawing; // a list of marks ends at one with none
    int spacing;
    int bunch; // how many more lie close by
} Mark;

// Blotches spill over the shape's edge, so they need a clip.
void scatter_blotches(Easel *easel, const Shape *shape, int spacing, const char *style);

// Marks lie only where the shape's own ground shows.
void scatter_marks(Easel *easel, const Shape *shape, const Mark *marks);

// Marks on the open sea, clear of the coasts and of the picture's edge.
void scatter_at_sea(Easel *easel, Mark mark);
