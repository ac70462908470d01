#include "platform/platform.h"

#include "platform/storage.h"
#include "platform/web/bridge.h"

#include <emscripten/emscripten.h>
#include <emscripten/html5.h>
#include <string.h>

static const char *const EVENT_NAMES[] = {
    [PLATFORM_QUIT] = "quit",
    [PLATFORM_FOCUS_LOST] = "focus lost",
    [PLATFORM_FOCUS_GAINED] = "focus gained",
    [PLATFORM_HIDDEN] = "hidden",
    [PLATFORM_EXPOSED] = "exposed",
    [PLATFORM_CONTEXT_RESTORED] = "context restored",
    [PLATFORM_FULL_SCREEN] = "full screen",
    [PLATFORM_POINTER_FREED] = "pointer freed",
    [PLATFORM_POINTER_REFUSED] = "pointer refused",
    [PLATFORM_KEY] = "key",
    [PLATFORM_TEXT] = "text",
    [PLATFORM_MOUSE_BUTTON] = "mouse button",
    [PLATFORM_MOUSE_MOVE] = "mouse move",
    [PLATFORM_WHEEL] = "wheel",
    [PLATFORM_FINGER] = "finger",
    [PLATFORM_FINGER_MOVE] = "finger move",
    [PLATFORM_PAD] = "pad",
    [PLATFORM_PAD_BUTTON] = "pad button",
    [PLATFORM_PAD_AXIS] = "pad axis",
};

static struct {
    FrameResult (*frame)(void *context);
    void *context;
} loop;

bool platform_open(WindowDesc desc, Error *error) {
    (void)desc;
    EmscriptenWebGLContextAttributes attributes;
    emscripten_webgl_init_context_attributes(&attributes);
    attributes.majorVersion = 2;
    attributes.alpha = attributes.depth = attributes.antialias = false;
    attributes.enableExtensionsByDefault = false;
    EMSCRIPTEN_WEBGL_CONTEXT_HANDLE context =
        emscripten_webgl_create_context("canvas", &attributes);
    if (context <= 0)
        return fail(error, "needs WebGL 2");
    emscripten_webgl_make_context_current(context);
    page_start();
    return true;
}

// A page is simply left.
void platform_close(void) {
}

EMSCRIPTEN_KEEPALIVE void web_run_frame(void) {
    FrameResult result = loop.frame ? loop.frame(loop.context) : FRAME_LAST;
    if (result == FRAME_LAST)
        loop.frame = NULL;
    else if (result == FRAME_DRAWN)
        page_show_picture();
    // This may be the last frame before the tab closes, so whatever it saved is seen through.
    storage_flush();
}

static void follow_display(void) {
    if (loop.frame && page_begin_frame())
        web_run_frame();
}

void platform_run(FrameResult (*frame)(void *context), void *context) {
    loop.frame = frame;
    loop.context = context;
    emscripten_set_main_loop(follow_display, 0, true);
}

bool platform_poll(PlatformEvent *event) {
    storage_flush();
    char name[32];
    double numbers[EVENT_SIZE];
    if (!page_next_event(name, sizeof name, numbers))
        return false;
    *event = (PlatformEvent){
        .device = (int)numbers[EVENT_DEVICE],
        .code = (int)numbers[EVENT_CODE],
        .down = numbers[EVENT_DOWN] != 0,
        .repeat = numbers[EVENT_REPEAT] != 0,
        .value = (float)numbers[EVENT_VALUE],
        .position = {(float)numbers[EVENT_X], (float)numbers[EVENT_Y]},
        .motion = {(float)numbers[EVENT_ACROSS], (float)numbers[EVENT_DOWNWARDS]},
    };
    for (int type = 0; type < COUNT_OF(EVENT_NAMES); type++) {
        if (strcmp(name, EVENT_NAMES[type]) == 0)
            event->type = (PlatformEventType)type;
    }
    // A browser gives a pad that comes back its old index, if it can.
    if (event->type == PLATFORM_PAD)
        event->likeness.unit = (uint32_t)event->device + 1;
    return true;
}

Display platform_display(void) {
    double sizes[4];
    page_measure(sizes);
    return (Display){(int)sizes[0], (int)sizes[1], {(float)sizes[2], (float)sizes[3]}};
}

const char *platform_shader_version(void) {
    return "#version 300 es\n";
}

const char *platform_renderer(void) {
    static char name[128];
    page_renderer(name, sizeof name);
    return name;
}

bool platform_can_quit(void) {
    return false;
}

bool platform_is_handheld(void) {
    return page_is_handheld();
}

void platform_set_full_screen(bool full) {
    page_set_full_screen(full);
}

void platform_lock_pointer(bool locked) {
    page_lock_pointer(locked);
}

void platform_rumble(int device, float strength, float seconds) {
    page_rumble(device, strength, seconds);
}

void platform_paste(char *text, size_t capacity) {
    (void)capacity;
    text[0] = '\0';
}

bool platform_copy(const char *text) {
    (void)text;
    return false;
}

const char *platform_key_label(int key) {
    static char label[32];
    page_key_label(key, label, sizeof label);
    return label;
}

double platform_seconds(void) {
    return emscripten_get_now() / 1000;
}

uint32_t platform_entropy(void) {
    return page_entropy();
}
