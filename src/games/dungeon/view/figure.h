// A puppet in the world: the clips that make its pose, and the side that it is seen from.
#pragma once

#include "games/dungeon/view/view.h"

enum { MAX_LAYERS = 8 };

static const float HURT_SECONDS = 0.3f;

typedef struct {
    const Puppet *puppet;
    Vec3 feet;
    float yaw;
    float growth; // how much larger than drawn it is
    Shade shade;
    Colour eyes, magic;   // without magic, its spell is a flame
    float eye_size, palm; // of their glows
    int seat;             // whose colours it wears; the first are as it is drawn
    const Sprite *weapon; // an item's picture, to hold in place of the sword that it is drawn with
    int count;
    Layering layers[MAX_LAYERS];
} Figure;

void figure_layer(Figure *figure, ClipName clip, float share, float weight);
void figure_add_pose(Billboard billboard, const Figure *figure, Facing facing, float mirror);
void figure_add(const Frame *frame, const Figure *figure, bool is_from_behind);

// A hit shows even with flashes turned off, as a steady tint.
Shade hurt_shade(const Frame *frame, Shade shade, const Actor *actor, Colour colour);
float ticks_into(const Frame *frame, int ticks);
float sunk(const Frame *frame, int sector);
void figure_layer_walk(const Frame *frame, Figure *figure, const Actor *actor,
                       const Creature *creature, bool walks);

// It fades in as it appears, out as a corpse, and gives way close to the camera.
float figure_opacity(const Frame *frame, const Actor *actor, Mood mood, int mood_ticks,
                     float clearance);
float looping(const Scene *scene, float seconds, int id);
float fraction(float cycles);

// Returns whether a foot has just come down.
bool actor_advance(DungeonView *view, int id, float distance, float stride);
