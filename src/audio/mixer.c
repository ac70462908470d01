#include "audio/mixer.h"

#include "audio/jukebox.h"
#include "audio/limiter.h"
#include "audio/resampler.h"

#include <string.h>

enum { MAX_EFFECTS = 32, EFFECT_ECHO_FRAMES = MIXER_RATE * 12 / 100 };

static const float VOLUME_SECONDS = 0.03f;
static const float DUCK_SECONDS = 0.06f;
static const float UNDUCK_SECONDS = 0.5f;
static const float DUCKED_GAINS[BUS_COUNT] = {
    [BUS_EFFECTS] = 0.45f,
    [BUS_MUSIC] = 0.3f,
    [BUS_SPEECH] = 1,
};

static const float OFFSET_FOLLOWING = TAU * 15 / MIXER_RATE; // a high-pass filter at 15 Hz

typedef struct {
    float volume; // the gain that the slider asks for
    float gain;
    float offsets[SIDE_COUNT]; // the direct current to take out
    bool sounding;
} Fader;

struct Mixer {
    const Waves *waves;
    Playhead effects[MAX_EFFECTS];
    Synth effects_synth;
    Jukebox jukebox;
    Resampler speech;
    Fader faders[BUS_COUNT];
    float ducking; // from 0 to 1
    Limiter limiter;
    Block output;
    int frames_left; // of `output`
};

Mixer *mixer_create(Arena *arena) {
    Mixer *mixer = ARENA_NEW(arena, Mixer);
    mixer->waves = waves_create(arena);
    synth_reset(&mixer->effects_synth, mixer->waves, EFFECT_ECHO_FRAMES);
    resampler_init(&mixer->speech);
    for (Bus bus = 0; bus < BUS_COUNT; bus++)
        mixer_set_volume(mixer, bus, 1);
    return mixer;
}

void mixer_set_volume(Mixer *mixer, Bus bus, float volume) {
    // Squared, half way is 12 dB down, which is close to half as loud.
    float position = clamp(volume, 0, 1);
    mixer->faders[bus].volume = position * position;
}

// A playhead that is free, or else the one that has played for longest.
static Playhead *spare_playhead(Mixer *mixer) {
    Playhead *oldest = &mixer->effects[0];
    for (int i = 0; i < MAX_EFFECTS; i++) {
        Playhead *playhead = &mixer->effects[i];
        if (!playhead->sound)
            return playhead;
        if (playhead->frame > oldest->frame)
            oldest = playhead;
    }
    return oldest;
}

void mixer_play(Mixer *mixer, const Sound *effect, Playing playing) {
    *spare_playhead(mixer) = (Playhead){.sound = effect, .playing = playing};
}

void mixer_play_music(Mixer *mixer, const Sound *music) {
    mixer->jukebox.wanted = music;
}

void mixer_hold_music(Mixer *mixer, bool held) {
    mixer->jukebox.held = held;
}

void mixer_speak(Mixer *mixer, const int16_t *samples, int count, int rate) {
    resampler_play(&mixer->speech, (Recording){samples, count, rate});
}

void mixer_forget(Mixer *mixer) {
    memset(mixer->effects, 0, sizeof mixer->effects);
    synth_cut(&mixer->effects_synth);
    jukebox_forget(&mixer->jukebox);
    resampler_play(&mixer->speech, (Recording){0});
}

// Returns whether any offset is left to die away.
static bool remove_offsets(Fader *fader, Block *block) {
    bool remains = false;
    for (int side = 0; side < SIDE_COUNT; side++) {
        float offset = fader->offsets[side];
        for (int i = 0; i < BLOCK_FRAMES; i++) {
            block->sides[side][i] -= offset;
            offset += block->sides[side][i] * OFFSET_FOLLOWING;
        }
        fader->offsets[side] = fabsf(offset) < INAUDIBLE ? 0 : offset;
        remains = remains || fader->offsets[side] != 0;
    }
    return remains;
}

static void add_bus(Mixer *mixer, Bus bus, Block *block, bool sounds) {
    Fader *fader = &mixer->faders[bus];
    if (!sounds && !fader->sounding)
        return;
    // A bus that was silent has nothing to glide from, and a muted one must not start with a blip.
    float goal = fader->volume * lerp(1, DUCKED_GAINS[bus], mixer->ducking);
    float before = fader->sounding ? fader->gain : goal;
    fader->gain = gain_towards(before, goal, VOLUME_SECONDS);
    fader->sounding = remove_offsets(fader, block) || sounds;
    block_add(&mixer->output, block, before, fader->gain);
}

static void mix_block(Mixer *mixer) {
    bool speaks = resampler_is_playing(&mixer->speech) && mixer->faders[BUS_SPEECH].volume > 0;
    mixer->ducking = speaks ? gain_towards(mixer->ducking, 1, DUCK_SECONDS)
                            : gain_towards(mixer->ducking, 0, UNDUCK_SECONDS);
    for (int i = 0; i < MAX_EFFECTS; i++)
        synth_follow(&mixer->effects_synth, &mixer->effects[i]);

    Block block;
    mixer->output = (Block){0};
    add_bus(mixer, BUS_EFFECTS, &block, synth_render(&mixer->effects_synth, &block));
    add_bus(mixer, BUS_MUSIC, &block, jukebox_render(&mixer->jukebox, mixer->waves, &block));
    add_bus(mixer, BUS_SPEECH, &block, resampler_render(&mixer->speech, &block));
    limiter_apply(&mixer->limiter, &mixer->output);
}

void mixer_fill(Mixer *mixer, float *stereo, int frames) {
    for (int i = 0; i < frames; i++) {
        if (mixer->frames_left == 0) {
            mix_block(mixer);
            mixer->frames_left = BLOCK_FRAMES;
        }
        int frame = BLOCK_FRAMES - mixer->frames_left--;
        *stereo++ = mixer->output.sides[LEFT][frame];
        *stereo++ = mixer->output.sides[RIGHT][frame];
    }
}
