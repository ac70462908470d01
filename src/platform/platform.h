// The window, its devices, the clock, sound and speech. Each back end implements all of it.
//
// There is one window, with a current OpenGL ES 3.0 context or its like. Positions are in points,
// which are pixels except on a high-density display. Everything is called from the main thread.
#pragma once

#include "base/error.h"
#include "base/maths.h"
#include "platform/codes.h"

#include <stddef.h>
#include <stdint.h>

typedef struct {
    int width, height;
    bool offscreen; // needs no display, and has no devices
} WindowDesc;

typedef struct {
    int width, height; // in pixels
    Vec2 points;
} Display;

typedef enum {
    PLATFORM_QUIT,
    PLATFORM_FOCUS_LOST,
    PLATFORM_FOCUS_GAINED,
    PLATFORM_HIDDEN,           // a browser may now end the page without another word
    PLATFORM_EXPOSED,          // the window needs drawing again
    PLATFORM_CONTEXT_RESTORED, // every OpenGL object is gone
    PLATFORM_FULL_SCREEN,      // `down`: it is now
    PLATFORM_POINTER_FREED,    // other than by platform_lock_pointer
    PLATFORM_POINTER_REFUSED,  // it could not be locked
    PLATFORM_KEY,              // `code`, `down`, `repeat`
    PLATFORM_TEXT,             // `code` is a code point; a held key types once
    PLATFORM_MOUSE_BUTTON,     // `code`, `down`, `position`
    PLATFORM_MOUSE_MOVE,       // `position`, `motion`
    PLATFORM_WHEEL,            // `value` is notches downwards
    PLATFORM_FINGER,           // `device`, `down`, `position`
    PLATFORM_FINGER_MOVE,      // `device`, `position`
    PLATFORM_PAD,              // `device`; `down`: it is plugged in, and has a `likeness`
    PLATFORM_PAD_BUTTON,       // `device`, `code`, `down`
    PLATFORM_PAD_AXIS,         // `device`, `code`, `value`
} PlatformEventType;

// What a pad can be known by when it comes back. Each is zero if the platform cannot tell.
typedef struct {
    uint32_t model;
    uint32_t unit; // its serial number, or else where it is plugged in
} PadLikeness;

typedef struct {
    PlatformEventType type;
    int device; // tells fingers or pads apart
    int code;
    bool down;
    bool repeat;
    float value;
    Vec2 position;
    Vec2 motion; // which goes on while the pointer is locked
    PadLikeness likeness;
} PlatformEvent;

bool platform_open(WindowDesc desc, Error *error);
void platform_close(void);

typedef enum { FRAME_DRAWN, FRAME_SKIPPED, FRAME_LAST } FrameResult;

// Calls `frame` at the display's rate and shows what it draws, up to the last one. In a browser it
// does not return even then.
void platform_run(FrameResult (*frame)(void *context), void *context);

bool platform_poll(PlatformEvent *event);
Display platform_display(void);

// The first line of a shader.
const char *platform_shader_version(void);

// What draws the pictures, as its driver names it.
const char *platform_renderer(void);

// Whether the program can end, which a web page cannot.
bool platform_can_quit(void);

// Whether fingers are the main way of pointing, as on a phone.
bool platform_is_handheld(void);
void platform_set_full_screen(bool full);
void platform_lock_pointer(bool locked);

// Does nothing if the pad has no motor. The strength is from 0 to 1.
void platform_rumble(int device, float strength, float seconds);

// What the player's layout prints on the key, in UTF-8. Valid until the next call.
const char *platform_key_label(int key);

// The clipboard's text, or as much of it as fits. A page leaves the clipboard alone.
void platform_paste(char *text, size_t capacity);
bool platform_copy(const char *text);

double platform_seconds(void);
uint32_t platform_entropy(void);

// `fill` makes interleaved stereo. It may run on another thread, but never while the lock is held.
typedef void (*AudioFill)(void *context, float *samples, int frames);
bool platform_audio_open(int rate, AudioFill fill, void *context, Error *error);
void platform_audio_close(void);
void platform_audio_lock(void);
void platform_audio_unlock(void);

// Returns at once. A back end that can capture its voice hands the mono samples to `voiced` during
// a later platform_poll, to be mixed; any other speaks by itself, at `volume`.
typedef void (*Voiced)(void *context, const int16_t *samples, int count, int rate);
void platform_speak(const char *text, float volume, Voiced voiced, void *context);
void platform_hush(void);
