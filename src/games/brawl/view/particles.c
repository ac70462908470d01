// Short-lived sprites and words. Each is a function of its age, so none needs stepping.

#include "games/brawl/view/view.h"

void particles_add(BrawlView *view, const Scene *scene, Particle particle) {
    particle.born = scene->seconds;
    view->particles[view->next_particle] = particle;
    view->next_particle = (view->next_particle + 1) % MAX_PARTICLES;
}

void particles_burst(BrawlView *view, const Scene *scene, Particle particle, int count,
                     float reach) {
    for (int i = 0; i < count; i++) {
        Particle one = particle;
        one.angle = TAU * ((float)i + rng_between(&view->rng, 0, 0.8f)) / (float)count;
        one.drift = vec2_advance(particle.drift, vec2_from_angle(one.angle),
                                 reach * rng_between(&view->rng, 0.5f, 1));
        particles_add(view, scene, one);
    }
}

static void draw_one(const BrawlView *view, const Particle *particle, float age) {
    float out = 1 - (1 - age) * (1 - age);
    Vec2 at =
        raised(vec2_advance(particle->position, particle->drift, out), -particle->fall * age * age);
    Colour colour = colour_fade(particle->colour, 3 * (1 - age));
    if (particle->sprite)
        sprite_draw(view->desc.gfx, particle->sprite + (int)(age * (float)particle->frames), at,
                    particle->size + particle->growth * out, particle->angle + particle->spin * age,
                    colour);
    else
        paint_text(view, particle->text, at,
                   (TextStyle){.size = particle->size * (0.5f + 0.5f * pop(6 * age)),
                               .colour = colour,
                               .align = ALIGN_CENTRE});
}

// Words go last, which also keeps each kind in one batch.
void particles_draw(const BrawlView *view, const Scene *scene, const Pane *pane) {
    for (int i = 0; i < 2 * MAX_PARTICLES; i++) {
        const Particle *particle = &view->particles[(view->next_particle + i) % MAX_PARTICLES];
        float age = (float)(scene->seconds - particle->born);
        if (age >= particle->life || (i < MAX_PARTICLES) != (particle->sprite != NULL) ||
            !rect_contains(rect_inset(pane->seen, -200), particle->position) ||
            (particle->secret_of > 0 && !pane->sight->fighters[particle->secret_of - 1].is_seen))
            continue;
        draw_one(view, particle, max_float(age, 0) / particle->life);
    }
}
