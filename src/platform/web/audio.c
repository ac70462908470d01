#include "platform/platform.h"

#include "platform/web/bridge.h"

#include <emscripten/emscripten.h>

enum { BLOCK_FRAMES = 1024 };

static struct {
    AudioFill fill;
    void *context;
    float block[2 * BLOCK_FRAMES];
} output;

EMSCRIPTEN_KEEPALIVE const float *web_fill_audio(void) {
    output.fill(output.context, output.block, BLOCK_FRAMES);
    return output.block;
}

bool platform_audio_open(int rate, AudioFill fill, void *context, Error *error) {
    output.fill = fill;
    output.context = context;
    return page_open_audio(rate, BLOCK_FRAMES) || fail(error, "this browser has no Web Audio");
}

void platform_audio_close(void) {
}

// The page has one thread, so there is nothing to lock.
void platform_audio_lock(void) {
}

void platform_audio_unlock(void) {
}

void platform_speak(const char *text, float volume, Voiced voiced, void *context) {
    (void)voiced;
    (void)context;
    page_speak(text, volume);
}

void platform_hush(void) {
    page_hush();
}
