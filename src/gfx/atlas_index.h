// Where each picture lies in a baked atlas. tools/bake writes this, and atlas.c reads it.
#pragma once

#include "base/fields.h"

enum { ATLAS_CAPACITY = 1024, ATLAS_MAX_SIZE = 2048, ATLAS_NAME_CAPACITY = 32 };

// A glyph's texel is 1 on the middle of a stroke, and falls to 0 this many cap heights away.
#define NEON_GLYPH_RANGE 0.55f
#define PLAIN_GLYPH_RANGE 0.25f

// Half the width of an ordinary stroke, in cap heights.
#define USUAL_WEIGHT 0.07f

typedef struct {
    char name[ATLAS_NAME_CAPACITY];
    int number;              // a sprite's frame, or a glyph's code point
    int x, y, width, height; // in texels
    Rect bounds;             // around the pivot, in units; a glyph's unit is the cap height
    float advance;           // of a glyph

    // Of a figure's part, whose unit is a texel.
    Vec2 joint;  // its pivot, from the point between the feet
    int parent;  // the place of the part that it hangs from, counting from 1; or 0
    float metre; // in units
} AtlasEntry;

// A sprite's frames follow each other, and glyphs are in order of code point.
typedef struct {
    int count;
    AtlasEntry entries[ATLAS_CAPACITY];
} AtlasIndex;

extern const Record ATLAS_INDEX_RECORD;
