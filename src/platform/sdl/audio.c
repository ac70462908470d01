#include "platform/sdl/backend.h"

enum { CHANNELS = 2, BUFFER_FRAMES = 512 };

static struct {
    SDL_AudioDeviceID device;
    AudioFill fill;
} output;

static void feed(void *context, Uint8 *stream, int size) {
    output.fill(context, (void *)stream, size / (CHANNELS * (int)sizeof(float)));
}

bool platform_audio_open(int rate, AudioFill fill, void *context, Error *error) {
    SDL_AudioSpec wanted = {
        .freq = rate,
        .format = AUDIO_F32SYS,
        .channels = CHANNELS,
        .samples = BUFFER_FRAMES,
        .callback = feed,
        .userdata = context,
    };
    output.fill = fill;
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0)
        output.device = SDL_OpenAudioDevice(NULL, false, &wanted, NULL, 0);
    if (!output.device)
        return fail(error, "%s", SDL_GetError());
    SDL_PauseAudioDevice(output.device, false);
    return true;
}

void platform_audio_close(void) {
    SDL_CloseAudioDevice(output.device);
    output.device = 0;
}

void platform_audio_lock(void) {
    SDL_LockAudioDevice(output.device);
}

void platform_audio_unlock(void) {
    SDL_UnlockAudioDevice(output.device);
}
