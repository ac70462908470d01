// Draws the world with OpenGL: lit faces first, and then cards from far to near.
//
// Every frame gives its faces anew, and only those that the camera can see. So doors and lifts need
// nothing special, and a large map costs no more than a small one.
#pragma once

#include "games/dungeon/view/lighting.h"
#include "gfx/atlas.h"

typedef struct Renderer Renderer;

// A face of this is cut from the atlas of decals, and blended over the others.
#define MATERIAL_DECAL MATERIAL_COUNT

typedef struct {
    Material material;
    Vec3 corners[4];
    Vec2 places[4]; // on the texture
    Vec3 normal;
    float light; // its sector's
    float tint;
    float foot; // the height of the floor, next to which a wall darkens; or NO_FOOT
} Facet;

#define NO_FOOT (-2 * MAP_REACH)

// A sprite, or any part of one, with its corners clockwise from the top left.
typedef struct {
    const Texture *texture;
    Clip corners[4];
    Vec2 places[4];
    Shade shade;
    float order; // the highest is drawn first, and equals in the order given
} Card;

Card card_of(const Sprite *sprite, Shade shade, float order);

// The point at these shares of the sprite, on its texture.
Vec2 sprite_place(const Sprite *sprite, Vec2 share);

Renderer *renderer_create(Arena *arena, Gfx *gfx, const Texture *decals);
void renderer_destroy(Renderer *renderer);

// Decodes what the map is built of now, so that no later frame has to.
void renderer_prepare(Renderer *renderer, const Map *map, bool is_full);

void renderer_face(Renderer *renderer, const Facet *face);
void renderer_card(Renderer *renderer, const Card *card);

// Draws all that has been given into `area` of the current space.
void renderer_draw(Renderer *renderer, const Camera *camera, const Lighting *lighting, Rect area,
                   bool is_full);

// Draws the cards that have been given straight over `area`, with no depth.
void renderer_draw_flat(Renderer *renderer, Rect area);
