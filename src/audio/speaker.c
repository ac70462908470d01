#include "audio/speaker.h"

#include "base/assets.h"
#include "platform/platform.h"

#include <string.h>

// Twenty seconds of flite's voice.
enum { SPEECH_CAPACITY = 20 * 16000 };

struct Speaker {
    Mixer *mixer;
    float speech_volume;
    int16_t speech[SPEECH_CAPACITY];
};

static void fill(void *mixer, float *samples, int frames) {
    mixer_fill(mixer, samples, frames);
}

Speaker *speaker_open(Arena *arena, Error *error) {
    Speaker *speaker = ARENA_NEW(arena, Speaker);
    speaker->mixer = mixer_create(arena);
    speaker->speech_volume = 1;
    return platform_audio_open(MIXER_RATE, fill, speaker->mixer, error) ? speaker : NULL;
}

void speaker_close(Speaker *speaker) {
    if (!speaker)
        return;
    platform_hush();
    platform_audio_close();
}

const Score *score_load(Arena *arena, const char *folder) {
    Error error;
    const Score *score = score_read(arena, asset(folder, "sounds.score"), "sounds.score", &error);
    if (!score)
        asset_broken(folder, error.message);
    return score;
}

static const Sound *find_sound(const Score *score, const char *name) {
    const Sound *sound = score_find(score, name);
    if (!sound)
        asset_broken("no such sound", name);
    return sound;
}

void speaker_set_volume(Speaker *speaker, Bus bus, float volume) {
    if (!speaker)
        return;
    if (bus == BUS_SPEECH)
        speaker->speech_volume = volume;
    platform_audio_lock();
    mixer_set_volume(speaker->mixer, bus, volume);
    platform_audio_unlock();
}

void speaker_play(Speaker *speaker, const Score *score, const char *effect, Playing playing) {
    const Sound *sound = find_sound(score, effect);
    if (!speaker)
        return;
    platform_audio_lock();
    mixer_play(speaker->mixer, sound, playing);
    platform_audio_unlock();
}

void speaker_play_music(Speaker *speaker, const Score *score, const char *music) {
    const Sound *sound = music ? find_sound(score, music) : NULL;
    if (!speaker)
        return;
    platform_audio_lock();
    mixer_play_music(speaker->mixer, sound);
    platform_audio_unlock();
}

void speaker_hold_music(Speaker *speaker, bool held) {
    if (!speaker)
        return;
    platform_audio_lock();
    mixer_hold_music(speaker->mixer, held);
    platform_audio_unlock();
}

static void mix_voice(void *context, const int16_t *samples, int count, int rate) {
    Speaker *speaker = context;
    count = min_int(count, SPEECH_CAPACITY);
    platform_audio_lock();
    memcpy(speaker->speech, samples, sizeof *samples * (size_t)count);
    mixer_speak(speaker->mixer, speaker->speech, count, rate);
    platform_audio_unlock();
}

void speaker_say(Speaker *speaker, const char *text) {
    if (speaker && speaker->speech_volume > 0)
        platform_speak(text, speaker->speech_volume, mix_voice, speaker);
}

void speaker_hush(Speaker *speaker) {
    if (!speaker)
        return;
    platform_hush();
    platform_audio_lock();
    mixer_speak(speaker->mixer, speaker->speech, 0, MIXER_RATE);
    platform_audio_unlock();
}
