#include "audio/block.h"

void block_add(Block *restrict target, const Block *restrict source, float from, float to) {
    for (int side = 0; side < SIDE_COUNT; side++) {
        for (int i = 0; i < BLOCK_FRAMES; i++) {
            float gain = lerp(from, to, (float)(i + 1) / BLOCK_FRAMES);
            target->sides[side][i] += source->sides[side][i] * gain;
        }
    }
}

float block_peak(const Block *block) {
    float peak = 0;
    for (int side = 0; side < SIDE_COUNT; side++) {
        for (int i = 0; i < BLOCK_FRAMES; i++)
            peak = max_float(peak, fabsf(block->sides[side][i]));
    }
    return peak;
}
