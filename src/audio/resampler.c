#include "audio/resampler.h"

enum { KERNEL_END = RESAMPLER_REACH * RESAMPLER_PHASES, FULL_SCALE = 32768 };

// Short of the whole band, so that the filter has closed where the mirror images begin.
static const float BANDWIDTH = 0.88f;
static const float TAIL_KEPT = 0.99f; // from one frame to the next

void resampler_init(Resampler *resampler) {
    *resampler = (Resampler){.kernel = {BANDWIDTH}};
    for (int i = 1; i < KERNEL_END; i++) {
        float angle = PI * (float)i / RESAMPLER_PHASES;
        float hann_window = (1 + cosf(angle / RESAMPLER_REACH)) / 2;
        resampler->kernel[i] = sinf(angle * BANDWIDTH) / angle * hann_window;
    }
}

void resampler_play(Resampler *resampler, Recording recording) {
    resampler->recording = recording.count > 0 && recording.rate > 0 ? recording : (Recording){0};
    resampler->frame = 0;
    resampler->tail += resampler->latest;
    resampler->latest = 0;
}

bool resampler_is_playing(const Resampler *resampler) {
    return resampler->recording.count > 0;
}

static float next_sample(Resampler *resampler) {
    Recording recording = resampler->recording;
    int64_t position = resampler->frame++ * recording.rate;
    int whole = (int)(position / MIXER_RATE);
    float fraction = (float)(position % MIXER_RATE) / MIXER_RATE;
    if (whole >= recording.count) {
        resampler_play(resampler, (Recording){0});
        return 0;
    }

    int first = max_int(whole - RESAMPLER_REACH + 1, 0);
    int last = min_int(whole + RESAMPLER_REACH, recording.count - 1);
    float sum = 0;
    for (int i = first; i <= last; i++) {
        float distance = fabsf((float)(i - whole) - fraction);
        float weight = resampler->kernel[round_to_int(distance * RESAMPLER_PHASES)];
        sum += (float)recording.samples[i] * weight;
    }
    return sum / FULL_SCALE;
}

bool resampler_render(Resampler *resampler, Block *block) {
    *block = (Block){0};
    if (fabsf(resampler->tail) < INAUDIBLE)
        resampler->tail = 0;
    if (!resampler_is_playing(resampler) && resampler->tail == 0)
        return false;
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        if (resampler_is_playing(resampler))
            resampler->latest = next_sample(resampler);
        resampler->tail *= TAIL_KEPT;
        block->sides[LEFT][i] = block->sides[RIGHT][i] = resampler->latest + resampler->tail;
    }
    return true;
}
