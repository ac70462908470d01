#include "audio/limiter.h"

// Longer than a cycle of the lowest bass, which a gain that followed each crest would distort.
enum { HOLD_BLOCKS = MIXER_RATE / 30 / BLOCK_FRAMES };

static const float RECOVERY_SECONDS = 0.4f;

void limiter_apply(Limiter *limiter, Block *block) {
    float peak = block_peak(block);
    float allowed =
        LIMITER_CEILING / max_float(max_float(peak, limiter->waiting_peak), LIMITER_CEILING);
    float before = 1 - limiter->reduction;
    float after = before;
    if (allowed < before) {
        after = allowed;
        limiter->hold_blocks = HOLD_BLOCKS;
    } else if (limiter->hold_blocks > 0) {
        limiter->hold_blocks--;
    } else {
        after = gain_towards(before, allowed, RECOVERY_SECONDS);
    }

    // Both ends of the ramp allow for the waiting block's peak, so all of it does.
    Block limited = {0};
    block_add(&limited, &limiter->waiting, before, after);
    limiter->reduction = 1 - after;
    limiter->waiting = *block;
    limiter->waiting_peak = peak;
    *block = limited;
}
