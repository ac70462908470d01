#include "audio/waves.h"

#include <string.h>

enum { FRACTION_BITS = 32 - WAVE_TABLE_BITS, FRACTION_ONE = 1 << FRACTION_BITS };

static const float PHASE_PER_HERTZ = 0x1p32f / MIXER_RATE;
static const float PULSE_WIDTH = 0.25f;

// The Fourier series of each wave.
static float harmonic_strength(Wave wave, int harmonic) {
    float n = (float)harmonic;
    bool odd = harmonic % 2 == 1;
    switch (wave) {
    case WAVE_TRIANGLE:
        return odd ? (harmonic % 4 == 1 ? 8.0f : -8.0f) / (PI * PI * n * n) : 0;
    case WAVE_SAW:
        return (odd ? 2.0f : -2.0f) / (PI * n);
    case WAVE_SQUARE:
        return odd ? 4 / (PI * n) : 0;
    case WAVE_PULSE:
        return 4 * sinf(PI * n * PULSE_WIDTH) / (PI * n);
    default:
        return harmonic == 1 ? 1 : 0;
    }
}

static void fill_tables(Waves *waves, Wave wave, const float *sines) {
    // A pulse is a sum of cosines, and the other waves are sums of sines.
    int shift = wave == WAVE_PULSE ? WAVE_TABLE_SIZE / 4 : 0;
    float sum[WAVE_TABLE_SIZE + 1] = {0};
    int harmonic = 1;
    for (int octave = 0; octave < WAVE_OCTAVES; octave++) {
        for (; harmonic <= 1 << octave; harmonic++) {
            float strength = harmonic_strength(wave, harmonic);
            for (int i = 0; i <= WAVE_TABLE_SIZE && strength != 0; i++)
                sum[i] += strength * sines[(i * harmonic + shift) % WAVE_TABLE_SIZE];
        }
        memcpy(waves->tables[wave][octave], sum, sizeof sum);
    }
}

const Waves *waves_create(Arena *arena) {
    float sines[WAVE_TABLE_SIZE];
    for (int i = 0; i < WAVE_TABLE_SIZE; i++)
        sines[i] = sinf(TAU * (float)i / WAVE_TABLE_SIZE);
    Waves *waves = ARENA_NEW(arena, Waves);
    for (Wave wave = 0; wave < WAVE_NOISE; wave++)
        fill_tables(waves, wave, sines);
    return waves;
}

static const float *richest_table(const Waves *waves, Wave wave, float hertz) {
    int octave = WAVE_OCTAVES - 1;
    while (octave > 0 && hertz * (float)(1 << octave) > MIXER_RATE / 2.0f)
        octave--;
    return waves->tables[wave][octave];
}

void waves_render(const Waves *waves, Wave wave, Glide glide, uint32_t *phase,
                  float samples[BLOCK_FRAMES]) {
    float from = min_float(glide.from, HIGHEST_HERTZ);
    float to = min_float(glide.to, HIGHEST_HERTZ);
    const float *table = richest_table(waves, wave, max_float(from, to));
    int32_t speed = (int32_t)(from * PHASE_PER_HERTZ);
    int32_t acceleration = (int32_t)((to - from) * PHASE_PER_HERTZ / BLOCK_FRAMES);
    uint32_t position = *phase;
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        const float *pair = &table[position >> FRACTION_BITS];
        samples[i] = lerp(pair[0], pair[1], (float)(position % FRACTION_ONE) / FRACTION_ONE);
        position += (uint32_t)speed;
        speed += acceleration;
    }
    *phase = position;
}
