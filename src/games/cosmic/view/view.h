// Cosmic Horizon's picture and sound, and what the files that make them share.
#pragma once

#include "games/cosmic/rules/cosmic.h"
#include "gfx/atlas.h"
#include "ui/view.h"

extern const View COSMIC_VIEW;

static const Colour MAGENTA = HEX(0xff2bd6);
static const Colour CYAN = HEX(0x22f0ff);
static const Colour RED = HEX(0xff3b4e);
static const Colour YELLOW = HEX(0xffe14a);
static const Colour ORANGE = HEX(0xff8a3a);
static const Colour GREEN = HEX(0x3dff8a);

typedef struct {
    const Sprite *kinds[KIND_COUNT];
    const Sprite *large_ship_damaged, *heavy_shot, *trail, *muzzle, *exhaust, *orbit;
    const Sprite *fireball, *shockwave, *flare, *shard, *spark, *glow;
    const Sprite *star, *dot, *streak, *planet, *moon, *planet_far;
    int fireball_frames, asteroid_frames;
} Art;

typedef enum {
    PARTICLE_GLOW,
    PARTICLE_FIREBALL,
    PARTICLE_SHOCKWAVE,
    PARTICLE_FLARE,
    PARTICLE_SPARK,
    PARTICLE_SHARD,
    PARTICLE_EMBER,
    PARTICLE_LABEL,
    PARTICLE_KIND_COUNT,
} ParticleKind;

// Its whole life follows from its birth, so it moves smoothly at any frame rate and needs no step.
typedef struct {
    ParticleKind kind;
    double born;
    float life;
    Vec2 origin;
    Vec2 travel; // thrown, fast at first
    Vec2 drift;  // carried along, a second
    float size;
    float angle;
    Colour colour;
    char label[20];
} Particle;

enum { PARTICLE_CAPACITY = 1024, TRAIL_LENGTH = 28, FLINCH_CAPACITY = 32 };

typedef struct {
    int id;
    double hit_at, flashed_at;
} Flinch;

typedef struct {
    ViewDesc desc;
    Atlas atlas;
    Texture *nebula;
    Art art;
    Rng rng;

    double scrolled, last_scrolled; // by the nearest layer, at this tick and the one before
    Vec2 trail[TRAIL_LENGTH + 1];   // where the ship has been, newest first
    float bank;
    float shown_health; // trails the real one, so that a loss can be seen
    float shake;
    double shot_at, hurt_at, flashed_at, glowed_at, warned_at;
    Flinch flinches[FLINCH_CAPACITY]; // by id
    Particle particles[PARTICLE_CAPACITY];
    int next_particle;
} CosmicView;

typedef struct {
    Rect title, hud, field;
    bool upright; // the readouts are above the field instead of on it
} Layout;

Layout cosmic_layout(Rect area);
Colour cosmic_kind_colour(Kind kind);

// sky.c, in field units
void cosmic_draw_sky(CosmicView *view, const Scene *scene);

// actors.c, in field units
Vec2 cosmic_ship_position(const Scene *scene);
void cosmic_draw_action(CosmicView *view, const Scene *scene);

// particles.c, in field units
void cosmic_emit(CosmicView *view, const Scene *scene, Particle particle);
void cosmic_draw_particles(CosmicView *view, const Scene *scene, ParticleKind first,
                           ParticleKind last);

// reactions.c
void cosmic_react(CosmicView *view, const Scene *scene, const Event *event);
void cosmic_play_at(CosmicView *view, const char *effect, Vec2 position);

// hud.c
void cosmic_draw_title(CosmicView *view, Layout layout);
void cosmic_draw_hud(CosmicView *view, const Scene *scene, Layout layout);

// menus.c
Request cosmic_menus(void *self, const Scene *scene, Ui *ui, Desk *desk);
