// Stands in for libFuzzer in the ordinary builds, so that the targets keep working: it gives one
// its seeds, and some seeded mutations of them.

#include "base/rng.h"
#include "fuzz/fuzz.h"

#include "support/test.h"

enum { MAX_SEEDS = 1024, MOST_CHANGES = 4 };

static Bytes seeds[MAX_SEEDS];
static int seed_count;

void fuzz_offer(Bytes seed) {
    assert_true(seed_count < MAX_SEEDS && seed.size > 0);
    seeds[seed_count++] = (Bytes){arena_copy(fuzz_arena(), seed.data, seed.size), seed.size};
}

// Half of the new bytes come from the seed itself, which keeps a text likely.
static Bytes mutate(Bytes seed, Rng *rng, Arena *arena) {
    size_t size = rng_chance(rng, 0.1f) ? 1 + rng_next(rng) % seed.size : seed.size;
    uint8_t *copy = arena_copy(arena, seed.data, size);
    for (int changes = rng_int(rng, 1, MOST_CHANGES); changes > 0; changes--) {
        size_t at = rng_next(rng) % size;
        uint32_t draw = rng_next(rng);
        copy[at] = rng_chance(rng, 0.5f) ? seed.data[draw % size] : (uint8_t)draw;
    }
    return (Bytes){copy, size};
}

TEST(the_seeds_and_their_mutations_break_no_promise) {
    Rng rng = rng_seeded(1, RNG_RULES);
    fuzz_prepare();
    assert_true(seed_count > 0);
    for (int round = 0; round < seed_count + sweep(100, 2000); round++) {
        Arena arena = {0};
        Bytes seed = seeds[round < seed_count ? round : rng_int(&rng, 0, seed_count - 1)];
        fuzz_take(round < seed_count ? seed : mutate(seed, &rng, &arena), &arena);
        arena_release(&arena);
    }
}

RUN_TESTS(CASE(the_seeds_and_their_mutations_break_no_promise))
