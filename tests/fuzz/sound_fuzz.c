// Scores of sound.

#include "audio/sound.h"
#include "audio/synth.h"
#include "base/assets.h"
#include "fuzz/fuzz.h"

enum { SOUNDS = 2, BLOCKS = 4 };

static const Waves *waves;

void fuzz_prepare(void) {
    waves = waves_create(fuzz_arena());
    fuzz_offer(asset("app", "sounds.score"));
    fuzz_offer(asset("lootlab", "sounds.score"));
    fuzz_offer(asset("cosmic", "sounds.score"));
}

static void play(const Sound *sound) {
    static Synth synth;
    Playhead playhead = {.sound = sound};
    synth_reset(&synth, waves, sound->step_frames);
    for (int i = 0; i < BLOCKS && playhead.sound; i++) {
        synth_follow(&synth, &playhead);
        synth_render(&synth, &(Block){0});
    }
}

void fuzz_take(Bytes input, Arena *arena) {
    Error error = {""};
    const Score *score = score_read(arena, input, "fuzz", &error);
    if (!score) {
        fuzz_refused(&error);
        return;
    }
    // A few of its sounds are played, and which ones depends on all of it.
    uint64_t skipped = bytes_hash(input) % 32;
    int played = 0;
    for (const Definition *each = score->newest; each && played < SOUNDS; each = each->older) {
        if (each->kind < KIND_EFFECT)
            continue;
        if (skipped > 0 && each->older) {
            skipped--;
            continue;
        }
        play(&each->sound);
        played++;
    }
}
