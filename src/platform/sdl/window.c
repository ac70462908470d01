#include "platform/gl.h"
#include "platform/sdl/backend.h"

#include <malloc.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <time.h>

enum { SMALLEST_WINDOW = 320, USUAL_REFRESH_RATE = 60, SMALLEST_MAPPED = 1 << 20 };

typedef struct {
    int profile, major, minor;
    const char *shader_version;
} ContextKind;

static const ContextKind CONTEXT_KINDS[] = {
    {SDL_GL_CONTEXT_PROFILE_ES, 3, 0, "#version 300 es\n"},
    {SDL_GL_CONTEXT_PROFILE_CORE, 3, 3, "#version 330 core\n"},
};

static struct {
    SDL_Window *handle;
    SDL_GLContext context;
    const ContextKind *kind;
} window;

static bool create_window(WindowDesc desc, const ContextKind *kind) {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, kind->profile);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, kind->major);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, kind->minor);
    SDL_GL_SetAttribute(SDL_GL_RED_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_GREEN_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_BLUE_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    window.kind = kind;
    window.handle = SDL_CreateWindow(
        "Quarters", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, desc.width, desc.height,
        SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    window.context = window.handle ? SDL_GL_CreateContext(window.handle) : NULL;
    if (window.handle && !window.context) {
        SDL_DestroyWindow(window.handle);
        window.handle = NULL;
    }
    return window.context;
}

// With no display SDL quietly picks a driver that shows nothing.
static bool is_invisible_unasked(void) {
    const char *driver = SDL_GetCurrentVideoDriver();
    bool invisible = strcmp(driver, "offscreen") == 0 || strcmp(driver, "dummy") == 0;
    return invisible && !SDL_GetHint(SDL_HINT_VIDEODRIVER);
}

static bool open_video(WindowDesc desc, Error *error) {
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0 || is_invisible_unasked())
        return fail(error, "no display to open a window on; set DISPLAY or WAYLAND_DISPLAY, or use "
                           "`quarters sim` or `quarters shot`, which need none");
    for (int i = 0; i < COUNT_OF(CONTEXT_KINDS); i++) {
        if (create_window(desc, &CONTEXT_KINDS[i]))
            return true;
    }
    return fail(error, "needs OpenGL ES 3.0 or OpenGL 3.3: %s", SDL_GetError());
}

bool platform_open(WindowDesc desc, Error *error) {
#ifdef M_MMAP_THRESHOLD
    // Left to itself, glibc keeps the room of every picture that was ever decoded.
    mallopt(M_MMAP_THRESHOLD, SMALLEST_MAPPED);
#endif
    if (desc.offscreen) {
        SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    }
    // One tap is one action, so neither device may stand in for the other.
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    SDL_SetHint(SDL_HINT_MOUSE_TOUCH_EVENTS, "0");
    if (!open_video(desc, error)) {
        SDL_Quit();
        return false;
    }
    if (!desc.offscreen) {
        SDL_SetWindowMinimumSize(window.handle, SMALLEST_WINDOW, SMALLEST_WINDOW);
        SDL_GL_SetSwapInterval(1);
        SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    }
    return true;
}

void platform_close(void) {
    SDL_GL_DeleteContext(window.context);
    SDL_DestroyWindow(window.handle);
    SDL_Quit();
}

static double frame_period(void) {
    SDL_DisplayMode mode;
    bool known = SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window.handle), &mode) == 0 &&
                 mode.refresh_rate > 0;
    return 1.0 / (known ? mode.refresh_rate : USUAL_REFRESH_RATE);
}

void platform_run(FrameResult (*frame)(void *context), void *context) {
    for (;;) {
        double start = platform_seconds();
        FrameResult result = frame(context);
        if (result == FRAME_LAST)
            return;
        // A hidden window's swap can wait for a second, and a shared game must go on.
        if (result == FRAME_DRAWN &&
            !(SDL_GetWindowFlags(window.handle) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)))
            SDL_GL_SwapWindow(window.handle);

        // Where vsync works the swap has taken nearly the whole period, and sleeping would fight
        // it.
        double period = frame_period();
        double left = period - (platform_seconds() - start);
        if (left > period / 8)
            nanosleep(&(struct timespec){.tv_nsec = (int32_t)(left * 1e9)}, NULL);
    }
}

Display platform_display(void) {
    Display display;
    int width;
    int height;
    SDL_GL_GetDrawableSize(window.handle, &display.width, &display.height);
    SDL_GetWindowSize(window.handle, &width, &height);
    display.points = vec2((float)width, (float)height);
    return display;
}

const char *platform_shader_version(void) {
    return window.kind->shader_version;
}

const char *platform_renderer(void) {
    return (const char *)glGetString(GL_RENDERER);
}

bool platform_can_quit(void) {
    return true;
}

bool platform_is_handheld(void) {
    return false;
}

void platform_set_full_screen(bool full) {
    SDL_SetWindowFullscreen(window.handle, full ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void platform_lock_pointer(bool locked) {
    SDL_SetRelativeMouseMode(locked ? SDL_TRUE : SDL_FALSE);
}

double platform_seconds(void) {
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

uint32_t platform_entropy(void) {
    uint32_t bits = 0;
    return getentropy(&bits, sizeof bits) == 0 ? bits : (uint32_t)SDL_GetPerformanceCounter();
}
