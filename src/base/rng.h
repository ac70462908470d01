// Seeded random numbers (a PCG generator).
//
// Compilers evaluate operands in different orders, so an expression never holds two draws.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint64_t state;
} Rng;

// One seed gives unrelated streams, so that neither bots nor effects can change a run.
typedef enum { RNG_RULES, RNG_BOT, RNG_EFFECTS } RngStream;

Rng rng_seeded(uint64_t seed, RngStream stream);
uint32_t rng_next(Rng *rng);

// From `least` up to, but short of, `most`.
float rng_between(Rng *rng, float least, float most);

// From `least` to `most`, both included.
int rng_int(Rng *rng, int least, int most);

bool rng_chance(Rng *rng, float probability);
