// Sparks, chips, smoke and blasts. Each one's place follows from its age, so none is ever stepped.

#include "games/dungeon/view/view.h"

void spray(DungeonView *view, const Scene *scene, Vec3 position, Spray desc) {
    for (int i = 0; i < desc.count; i++) {
        float yaw = rng_between(&view->rng, 0, TAU);
        float pitch = rng_between(&view->rng, -0.4f, 1.3f);
        float speed = desc.speed * rng_between(&view->rng, 0.35f, 1);
        float size = desc.size * rng_between(&view->rng, 0.7f, 1.2f);
        float spin = rng_between(&view->rng, -5, 5);
        view->particles[view->next_particle] =
            (Particle){atlas_frame(&view->props, desc.sprite, view->next_particle),
                       position,
                       vec3_scale(vec3_from_angles(yaw, pitch), speed),
                       size,
                       desc.growth,
                       desc.gravity,
                       spin,
                       desc.colour,
                       scene->seconds,
                       desc.life * rng_between(&view->rng, 0.7f, 1)};
        view->next_particle = (view->next_particle + 1) % MAX_PARTICLES;
    }
}

void add_blast(DungeonView *view, Blast blast) {
    view->blasts[view->next_blast] = blast;
    view->next_blast = (view->next_blast + 1) % MAX_BLASTS;
}

static void show_blast(const Frame *frame, const Blast *blast) {
    enum { STROKE_HEIGHT = 6 };
    float left = blast->colour.alpha > 0 ? fading(frame->scene, blast->born, 0.4f) : 0;
    Billboard billboard;
    if (left > 0 && blast->radius > 0) {
        add_ground_mark(frame, "ring", blast->position, blast->radius * (1.05f - left * left),
                        shade_of_light(blast->colour, 2 * left));
    } else if (left > 0 && billboard_at(frame, blast->position, 2, &billboard)) {
        float glare = blast->glares ? frame->scene->comfort.flashes : 0;
        billboard_glow(billboard, vec2(0, 0), 1.5f, blast->colour, 2 * glare * left);
        billboard_centred(
            billboard, atlas_frame(&frame->view->props, "bolt", (int)(blast - frame->view->blasts)),
            vec2(0, 0.6f - STROKE_HEIGHT / 2.0f), vec2(1.2f, STROKE_HEIGHT), 0,
            shade_of_light(WHITE, lerp(0.5f, 2, glare) * left));
    }
}

// Dust hangs in a lattice round the camera, and drifts.
static void add_dust(const Frame *frame) {
    enum { MOTES = 36, PERIOD = 9 };
    Rng rng = rng_seeded(1, RNG_EFFECTS);
    Vec3 middle = vec3_advance(frame->camera.position, frame->camera.forward, PERIOD / 2.0f + 0.8f);
    for (int i = 0; i < MOTES; i++) {
        float place[] = {middle.at.x, middle.at.y, middle.z};
        float edge = 0;
        for (int axis = 0; axis < COUNT_OF(place); axis++) {
            float period = axis == 2 ? PERIOD / 2.0f : PERIOD;
            float home = rng_between(&rng, 0, period) +
                         0.4f * swing(frame->scene, 0.04f, (float)(i + 2 * axis));
            float apart =
                home - place[axis] - period * floorf((home - place[axis]) / period + 0.5f);
            place[axis] += apart;
            edge = max_float(edge, 2 * fabsf(apart) / period);
        }
        Billboard billboard;
        if (billboard_at(frame, (Vec3){{place[0], place[1]}, place[2]}, 0, &billboard) &&
            billboard.anchor.depth > 1.5f)
            billboard_glow(billboard, vec2(0, 0), 0.04f, (Colour)HEX(0xb8d0e8),
                           min_float(3 * (1 - edge), 0.6f));
    }
}

void add_particles(const Frame *frame) {
    for (const Particle *particle = frame->view->particles;
         particle < frame->view->particles + MAX_PARTICLES; particle++) {
        float age = (float)(frame->scene->seconds - particle->born);
        if (age >= particle->life || age < 0)
            continue;
        float share = age / particle->life;
        Vec3 position = vec3_advance(particle->position, particle->velocity, age * (1 - share / 2));
        position.z -= particle->gravity * age * age / 2;
        Billboard billboard;
        if (!billboard_at(frame, position, 1, &billboard) || billboard.anchor.depth < 0.6f)
            continue;
        Shade shade = {colour_fade(particle->colour, 0.5f), {0}};
        shade.tint.alpha = particle->colour.alpha;
        billboard.nearer = 0.6f;
        billboard_centred(billboard, particle->sprite, vec2(0, 0),
                          vec2(0, particle->size * lerp(1, particle->growth, share)),
                          particle->spin * (age + 1),
                          shade_faded(shade, min_float(2 * (1 - share), 1)));
    }
    for (int i = 0; i < MAX_BLASTS; i++)
        show_blast(frame, &frame->view->blasts[i]);
    if (frame->is_full)
        add_dust(frame);
}
