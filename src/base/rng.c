#include "base/rng.h"

#include "base/bytes.h"

Rng rng_seeded(uint64_t seed, RngStream stream) {
    uint8_t key[12];
    Writer writer = writer_over(key, sizeof key);
    write_u64(&writer, seed);
    write_u32(&writer, stream);
    return (Rng){bytes_hash(writer_bytes(&writer))};
}

uint32_t rng_next(Rng *rng) {
    uint64_t old = rng->state;
    rng->state = old * 6364136223846793005u + 1442695040888963407u;
    uint32_t mixed = (uint32_t)(((old >> 18) ^ old) >> 27);
    uint32_t turn = (uint32_t)(old >> 59);
    return mixed >> turn | mixed << ((32 - turn) & 31);
}

float rng_between(Rng *rng, float least, float most) {
    float share = (float)(rng_next(rng) >> 8) / (1 << 24);
    return least + (most - least) * share;
}

int rng_int(Rng *rng, int least, int most) {
    uint64_t choices = (uint64_t)((int64_t)most - least + 1);
    return least + (int)(rng_next(rng) * choices >> 32);
}

bool rng_chance(Rng *rng, float probability) {
    return rng_between(rng, 0, 1) < probability;
}
