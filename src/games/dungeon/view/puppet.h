// Figures that are made of parts and posed as they are drawn. docs/dungeon-art.md has the format.
#pragma once

#include "gfx/atlas.h"

typedef enum { FACING_FRONT, FACING_BACK, FACING_SIDE, FACING_COUNT } Facing;

typedef enum {
    CLIP_REST,
    CLIP_BOW,
    CLIP_IDLE,
    CLIP_WALK,
    CLIP_STRAFE,
    CLIP_SLASH,
    CLIP_BACKSLASH,
    CLIP_BLOCK,
    CLIP_DRAW,
    CLIP_LOOSE,
    CLIP_CAST,
    CLIP_DRINK,
    CLIP_WINDUP,
    CLIP_STRIKE,
    CLIP_HURT,
    CLIP_DIE,
    CLIP_COUNT,
} ClipName;

enum { MAX_PARTS = 48 };

typedef struct Puppet Puppet;

Puppet *puppet_load(Arena *arena, Gfx *gfx, const char *name);

// Unload it when done.
Texture *puppet_texture(const Puppet *puppet);

// A clip at a share of its length, and how much of it counts.
typedef struct {
    ClipName clip;
    float share, weight;
} Layering;

// Takes a part's own units to metres from between the feet, with y growing downwards.
typedef struct {
    Vec2 origin, across, down;
} Affine;

static inline Vec2 affine_apply(Affine affine, Vec2 point) {
    return vec2_advance(vec2_advance(affine.origin, affine.across, point.x), affine.down, point.y);
}

typedef struct {
    const char *name;
    const Sprite *sprite; // NULL for a marker
    Affine affine;
} PosedPart;

// The parts that show, in the order of drawing.
typedef struct {
    int count;
    PosedPart parts[MAX_PARTS];
} Pose;

// The clips are laid over the figure's rest, in order.
void puppet_pose(const Puppet *puppet, Facing facing, const Layering *layers, int count,
                 Pose *pose);

// Draws it among the quads.
void pose_draw(const Pose *pose, Gfx *gfx, Vec2 feet, float metre);
