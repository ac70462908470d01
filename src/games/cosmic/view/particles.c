#include "games/cosmic/view/view.h"

// A particle part of the way through its life.
typedef struct {
    CosmicView *view;
    const Particle *particle;
    Vec2 position;
    float age;    // from 0 to 1
    float spread; // from 0 to 1 too, but fast at first
} Moment;

void cosmic_emit(CosmicView *view, const Scene *scene, Particle particle) {
    particle.born += scene->seconds;
    view->particles[view->next_particle] = particle;
    view->next_particle = (view->next_particle + 1) % PARTICLE_CAPACITY;
}

static void draw_fading(Moment at, const Sprite *sprite, Vec2 scale, float angle) {
    sprite_stretch(at.view->desc.gfx, sprite, at.position, vec2_scale(scale, at.particle->size),
                   angle, colour_fade(at.particle->colour, 1 - at.age * at.age));
}

static void draw_glow(Moment at) {
    sprite_draw(at.view->desc.gfx, at.view->art.glow, at.position, at.particle->size, 0,
                colour_fade(at.particle->colour, 1 - at.spread));
}

// Each frame fades in over the one before, which fades out only once it is covered.
static void draw_fireball(Moment at) {
    const Art *art = &at.view->art;
    float frame = at.age * (float)(art->fireball_frames - 1);
    float share = frame - floorf(frame);
    for (int i = 0; i < 2; i++) {
        float opacity = min_float(2 * (i == 0 ? 1 - share : share), 1);
        sprite_draw(at.view->desc.gfx, art->fireball + (int)frame + i, at.position,
                    at.particle->size, at.particle->angle,
                    colour_fade(at.particle->colour, opacity));
    }
}

static void draw_shockwave(Moment at) {
    float scale = lerp(0.2f, 1, at.spread);
    draw_fading(at, at.view->art.shockwave, vec2(scale, scale), at.particle->angle);
}

static void draw_flare(Moment at) {
    draw_fading(at, at.view->art.flare, vec2(lerp(0.5f, 1, at.spread), 0.4f * (1 - at.age)), 0);
}

static void draw_spark(Moment at) {
    draw_fading(at, at.view->art.spark, vec2(lerp(2, 0.4f, at.age), 0.7f), at.particle->angle);
}

static void draw_shard(Moment at) {
    draw_fading(at, at.view->art.shard, vec2(1, 1), at.particle->angle + 7 * at.spread);
}

static void draw_ember(Moment at) {
    draw_fading(at, at.view->art.dot, vec2(1, 1), 0);
}

static void draw_label(Moment at) {
    TextStyle style = {
        .size = at.particle->size * min_float(0.6f + 5 * at.age, 1),
        .colour = colour_fade(at.particle->colour, 3 * (1 - at.age)),
        .align = ALIGN_CENTRE,
        .weight = 0.085f,
        .slant = 0.2f,
    };
    style.glow = colour_glow(style.colour, 0.35f);
    float half = font_width(at.view->desc.font, at.particle->label, style) / 2 + 4;
    Vec2 position = vec2(clamp(at.position.x, half, FIELD_WIDTH - half),
                         clamp(at.position.y, style.size, FIELD_HEIGHT - style.size));
    font_draw(at.view->desc.font, at.particle->label, position, style);
}

static void (*const DRAW[PARTICLE_KIND_COUNT])(Moment at) = {
    [PARTICLE_GLOW] = draw_glow,           [PARTICLE_FIREBALL] = draw_fireball,
    [PARTICLE_SHOCKWAVE] = draw_shockwave, [PARTICLE_FLARE] = draw_flare,
    [PARTICLE_SPARK] = draw_spark,         [PARTICLE_SHARD] = draw_shard,
    [PARTICLE_EMBER] = draw_ember,         [PARTICLE_LABEL] = draw_label,
};

// Kind by kind, which layers them and keeps the labels to one batch.
void cosmic_draw_particles(CosmicView *view, const Scene *scene, ParticleKind first,
                           ParticleKind last) {
    for (ParticleKind kind = first; kind <= last; kind++) {
        for (const Particle *p = view->particles; p < view->particles + PARTICLE_CAPACITY; p++) {
            float seconds = (float)(scene->seconds - p->born);
            if (p->kind != kind || seconds < 0 || seconds >= p->life)
                continue;
            float left = 1 - seconds / p->life;
            Moment at = {view, p, .age = min_float(1 - left, 0.999f),
                         .spread = 1 - left * left * left};
            at.position =
                vec2_advance(vec2_advance(p->origin, p->travel, at.spread), p->drift, seconds);
            DRAW[kind](at);
        }
    }
}
