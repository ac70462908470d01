#include "base/rng.h"
#include "sim/collision.h"

#include "support/test.h"

// How far apart the two are at this time; negative or zero while they touch.
static float gap_at(const Mover *a, const Mover *b, float time) {
    Vec2 apart = vec2_subtract(vec2_advance(a->position, a->motion, time),
                               vec2_advance(b->position, b->motion, time));
    Vec2 past = vec2(fabsf(apart.x) - a->shape.half.x - b->shape.half.x,
                     fabsf(apart.y) - a->shape.half.y - b->shape.half.y);
    float outside = vec2_length(vec2(max_float(past.x, 0), max_float(past.y, 0)));
    return outside + min_float(max_float(past.x, past.y), 0) - a->shape.radius - b->shape.radius;
}

static float sometimes(Rng *rng, float least, float most) {
    return rng_chance(rng, 0.3f) ? 0 : rng_between(rng, least, most);
}

static Mover random_mover(Rng *rng) {
    Mover mover;
    mover.shape.half.x = sometimes(rng, 0, 20);
    mover.shape.half.y = sometimes(rng, 0, 20);
    mover.shape.radius = sometimes(rng, 0, 15);
    mover.position.x = rng_between(rng, -60, 60);
    mover.position.y = rng_between(rng, -60, 60);
    mover.motion.x = sometimes(rng, -200, 200);
    mover.motion.y = sometimes(rng, -200, 200);
    return mover;
}

TEST(agrees_with_small_steps) {
    Rng rng = rng_seeded(1, RNG_RULES);
    int contacts = 0;
    int rounds = sweep(3000, 200000);
    for (int round = 0; round < rounds; round++) {
        Mover a = random_mover(&rng);
        Mover b = random_mover(&rng);
        float time = collision_time(&a, &b);
        for (int step = 0; step <= 200 && (float)step / 200 < time; step++)
            assert_true(gap_at(&a, &b, (float)step / 200) > -0.01f);
        if (time != NO_CONTACT)
            assert_true(gap_at(&a, &b, time) < 0.01f);
        contacts += time != NO_CONTACT;
    }
    assert_in_range(contacts, rounds / 10, rounds / 2);
}

RUN_TESTS(CASE(agrees_with_small_steps))
