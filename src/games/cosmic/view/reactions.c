// The sight and sound of each event.

#include "games/cosmic/view/view.h"

#include <stdio.h>

// Wreckage keeps some of the world's leftward motion.
static const Vec2 WRECK_DRIFT = {-45, 0};

typedef struct {
    CosmicView *view;
    const Scene *scene;
    const Event *event;
} Cue;

typedef struct {
    ParticleKind kind;
    int count;
    float reach;
    float life;
    float heading, fan; // with no fan, all round
    Colour colours[3];
} Burst;

void cosmic_play_at(CosmicView *view, const char *effect, Vec2 position) {
    Playing playing = {.pan = (position.x / FIELD_WIDTH - 0.5f) * 1.1f};
    speaker_play(view->desc.speaker, view->desc.sounds, effect, playing);
}

// For sounds that come many times a second, and would tire if they were all alike.
static void play_varied(Cue cue, const char *effect) {
    Playing playing = {
        .pan = (cue.event->position.x / FIELD_WIDTH - 0.5f) * 1.1f,
        .semitones = rng_between(&cue.view->rng, -0.35f, 0.35f),
    };
    speaker_play(cue.view->desc.speaker, cue.view->desc.sounds, effect, playing);
}

static void emit_here(Cue cue, Particle particle) {
    particle.origin = vec2_add(particle.origin, cue.event->position);
    cosmic_emit(cue.view, cue.scene, particle);
}

static void burst(Cue cue, Burst desc) {
    Rng *rng = &cue.view->rng;
    float fan = desc.fan > 0 ? desc.fan : TAU;
    for (int i = 0; i < desc.count; i++) {
        Particle piece = {desc.kind, .drift = WRECK_DRIFT, .colour = desc.colours[i % 3]};
        piece.angle = desc.heading + fan * rng_between(rng, -0.5f, 0.5f);
        piece.life = desc.life * rng_between(rng, 0.6f, 1);
        piece.size = rng_between(rng, 0.6f, 1.15f);
        float reach = desc.reach * rng_between(rng, 0.4f, 1);
        piece.travel = vec2_scale(vec2_from_angle(piece.angle), reach);
        emit_here(cue, piece);
    }
}

static void label(Cue cue, const char *text, Vec2 offset, Colour colour) {
    Particle particle = {PARTICLE_LABEL,     .life = 0.95f, .origin = offset,
                         .travel = {0, -20}, .size = 11,    .colour = colour};
    snprintf(particle.label, sizeof particle.label, "%s", text);
    emit_here(cue, particle);
}

static void label_number(Cue cue, double number, Vec2 offset, Colour colour) {
    char text[16];
    snprintf(text, sizeof text, "%+.0f", number);
    label(cue, text, offset, colour);
}

static void spark_back(Cue cue, Colour colour) {
    emit_here(cue, (Particle){PARTICLE_GLOW, .life = 0.25f, .size = 0.9f,
                              .colour = colour_glow(WHITE, cue.scene->comfort.flashes)});
    burst(cue, (Burst){PARTICLE_SPARK, 10, .reach = 30, .life = 0.3f, .heading = PI, .fan = 2.6f,
                       .colours = {WHITE, colour, YELLOW}});
}

// A large ship's has size 1.
static void explode(Cue cue, float size, Colour hull) {
    CosmicView *view = cue.view;
    float flashes = cue.scene->comfort.flashes;
    Particle part = {.drift = WRECK_DRIFT, .angle = rng_between(&view->rng, 0, TAU)};
    const struct {
        ParticleKind kind;
        float life, size;
        Colour colour;
    } LAYERS[] = {
        {PARTICLE_FIREBALL, 0.75f, 1.9f, colour_fade(WHITE, lerp(0.55f, 1, flashes))},
        {PARTICLE_SHOCKWAVE, 0.55f, 1.65f, WHITE},
        {PARTICLE_FLARE, 0.45f, 3.6f, colour_glow(WHITE, flashes)},
        {PARTICLE_GLOW, 0.9f, 6.5f, colour_glow(RED, 0.6f * flashes)},
    };
    // The last two light up the sky, and so count as a flash.
    int count = flash_is_due(&view->glowed_at, cue.scene->seconds) ? 4 : 2;
    for (int i = 0; i < count; i++) {
        part.kind = LAYERS[i].kind;
        part.life = LAYERS[i].life * sqrtf(size);
        part.size = LAYERS[i].size * size;
        part.colour = LAYERS[i].colour;
        emit_here(cue, part);
    }
    burst(cue, (Burst){PARTICLE_SPARK, (int)(56 * size), .reach = 115 * size, .life = 0.7f,
                       .colours = {YELLOW, ORANGE, MAGENTA}});
    burst(cue, (Burst){PARTICLE_SHARD, (int)(9 * size), .reach = 105 * size, .life = 0.9f,
                       .colours = {hull, hull, hull}});
    view->shake += 0.45f * size * size;
}

static void react_to_shot(Cue cue) {
    const Cosmic *before = cue.scene->previous;
    if (cue.event->by != KIND_PLAYER) {
        play_varied(cue, "enemy_shot");
        return;
    }
    bool heavy = before->player.boosts[BOOST_EXTRA_DAMAGE] > 0;
    play_varied(cue, cue.event->amount > 1 ? "shotgun" : heavy ? "heavy_shot" : "shot");
    cue.view->shot_at = cue.scene->seconds;
}

// The number, the sparks and the red hull show a wound even with shake and flashes at zero.
static void react_to_wound(Cue cue) {
    CosmicView *view = cue.view;
    cosmic_play_at(view, cue.event->by == KIND_ENEMY_SHOT ? "hurt" : "crash", cue.event->position);
    view->hurt_at = cue.scene->seconds;
    view->shake += cue.event->by == KIND_ENEMY_SHOT ? 0.6f : 1;
    flash_is_due(&view->flashed_at, cue.scene->seconds);
    label_number(cue, -cue.event->amount, vec2(0, -24), colour_mix(RED, WHITE, 0.25f));
    burst(cue,
          (Burst){PARTICLE_SPARK, 18, .reach = 55, .life = 0.45f, .colours = {RED, WHITE, ORANGE}});
}

static void react_to_hit(Cue cue) {
    if (cue.event->kind == KIND_PLAYER) {
        react_to_wound(cue);
        return;
    }
    Flinch *flinch = &cue.view->flinches[cue.event->id % FLINCH_CAPACITY];
    flinch->id = cue.event->id;
    flinch->hit_at = cue.scene->seconds;
    flash_is_due(&flinch->flashed_at, cue.scene->seconds);
    play_varied(cue, "hit");
    spark_back(cue, MAGENTA);
}

static void react_to_block(Cue cue) {
    play_varied(cue, "block");
    spark_back(cue, WHITE);
}

static void react_to_kill(Cue cue) {
    if (cue.event->kind == KIND_PLAYER) {
        cosmic_play_at(cue.view, "death", cue.event->position);
        explode(cue, 1.6f, MAGENTA);
        return;
    }
    bool large = cue.event->kind == KIND_LARGE_SHIP;
    play_varied(cue, large ? "explode_large" : "explode_small");
    explode(cue, large ? 1 : 0.52f, CYAN);
    if (cue.event->amount > 0)
        label_number(cue, cue.event->amount, large ? vec2(56, -56) : vec2(24, -24), YELLOW);
}

static void react_to_pickup(Cue cue) {
    Kind kind = (Kind)cue.event->kind;
    Colour colour = cosmic_kind_colour(kind);
    const char *name = COSMIC_KIND_NAMES[kind];
    cosmic_play_at(cue.view, kind == KIND_SHOTGUN ? "shotgun_pickup" : name, cue.event->position);
    if (kind == KIND_HEALTH)
        label_number(cue, cue.event->amount, vec2(0, -20), colour);
    else
        label(cue, word_in(cue.view->desc.words, "power_ups", name), vec2(0, -20), colour);
    emit_here(cue, (Particle){PARTICLE_GLOW, .life = 0.5f, .size = 2.6f,
                              .colour = colour_glow(colour, 0.7f)});
    burst(cue, (Burst){PARTICLE_SPARK, 16, .reach = 46, .life = 0.45f,
                       .colours = {colour, colour, WHITE}});
}

static void react_to_expiry(Cue cue) {
    const Cosmic *world = cue.scene->current;
    cosmic_play_at(cue.view, "power_down", world->player.position);
}

void cosmic_react(CosmicView *view, const Scene *scene, const Event *event) {
    static void (*const REACT[EVENT_TYPE_COUNT])(Cue cue) = {
        [EVENT_SHOT] = react_to_shot,     [EVENT_HIT] = react_to_hit,
        [EVENT_BLOCK] = react_to_block,   [EVENT_KILL] = react_to_kill,
        [EVENT_PICKUP] = react_to_pickup, [EVENT_EXPIRE] = react_to_expiry,
    };
    if (REACT[event->type])
        REACT[event->type]((Cue){view, scene, event});
}
