#include "base/maths.h"
#include "base/rng.h"

#include "support/test.h"

TEST(sine_and_cosine_match_the_library) {
    for (int i = -20000; i <= 20000; i++) {
        float angle = (float)i / 1000;
        assert_true(fabsf(sine(angle) - sinf(angle)) < 4e-6f);
        assert_true(fabsf(cosine(angle) - cosf(angle)) < 4e-6f);
    }
}

TEST(the_angle_of_a_vector_matches_the_library) {
    for (int i = -3141; i <= 3141; i++) {
        for (int power = -3; power <= 3; power++) {
            float length = powf(10, (float)power);
            Vec2 v = vec2(length * cosf((float)i / 1000), length * sinf((float)i / 1000));
            assert_true(fabsf(vec2_angle(v) - atan2f(v.y, v.x)) < 2e-6f);
        }
    }
    assert_true(vec2_angle(vec2(0, 0)) == 0);
    assert_true(vec2_angle(vec2(5, 0)) == 0);
    assert_true(vec2_angle(vec2(-5, 0)) == PI);
}

TEST(random_integers_cover_their_range_evenly) {
    Rng rng = rng_seeded(1, RNG_RULES);
    int counts[5] = {0};
    for (int i = 0; i < 50000; i++)
        counts[rng_int(&rng, -2, 2) + 2]++;
    for (int i = 0; i < 5; i++)
        assert_in_range(counts[i], 9600, 10400);
}

TEST(streams_of_one_seed_differ) {
    assert_int_not_equal(rng_seeded(1, RNG_RULES).state, rng_seeded(1, RNG_BOT).state);
    assert_int_not_equal(rng_seeded(1, RNG_RULES).state, rng_seeded(2, RNG_RULES).state);
}

RUN_TESTS(CASE(sine_and_cosine_match_the_library), CASE(the_angle_of_a_vector_matches_the_library),
          CASE(random_integers_cover_their_range_evenly), CASE(streams_of_one_seed_differ))
