// The whole windowed program, drawn for real but offscreen, on a clock that the test turns.
#pragma once

#include "app/app.h"

typedef struct {
    const char *folder; // for stored data; a new one if NULL
    const char *game;   // to open, instead of the launcher
    int width, height;  // 640 by 380 unless given
    const char *tuning_file;
    const char *setting;
    int port;                   // to host and search at, on loopback alone; 0 hosts at any
    const char *address, *name; // to join at once
    bool bots;
    bool without_audio;
} ArcadeDesc;

typedef struct {
    App app;
    Shell *shell;
    Tuner tuner;
    Override overrides[2];
    const char *folder;
    double now;
    int frames_drawn;
    // Whatever else runs on the test's clock, once for each frame.
    void (*beside)(void *context, double now);
    void *context;
} Arcade;

// Every run has seed 1.
Arcade *arcade_open(ArcadeDesc desc);
void arcade_close(Arcade *arcade);

void arcade_frame(Arcade *arcade, double seconds);

// Enough frames for a menu to answer.
void arcade_settle(Arcade *arcade);

// In long frames, to be quick.
void arcade_wait(Arcade *arcade, double seconds);
void arcade_wait_for_game_over(Arcade *arcade);

void arcade_send(Arcade *arcade, PlatformEvent event);

// Frames go by until the condition holds, as a password is stretched in real time.
#define ARCADE_AWAIT(arcade, condition)            \
    for (int waited = 0; !(condition); waited++) { \
        assert_true(waited < 1500);                \
        arcade_idle(arcade);                       \
    }
void arcade_idle(Arcade *arcade);

// For a key or a pad's button.
void arcade_hold(Arcade *arcade, Control control, bool down);
void arcade_tap(Arcade *arcade, Control control);
void arcade_key(Arcade *arcade, int key);

// ASCII, by the keyboard, or else by the keys that the screen is showing.
void arcade_type(Arcade *arcade, Device device, const char *text);

// With the mouse or a finger, at a position in the menus' units.
void arcade_point(Arcade *arcade, Device device, Vec2 position, bool down);
void arcade_click(Arcade *arcade, Device device, Vec2 position);

// NULL if no widget on top has this label.
const Widget *arcade_widget(const Arcade *arcade, const char *label);

// Reaches the widget as a player with only this device would; then chooses it.
void arcade_reach(Arcade *arcade, Device device, const char *label);
void arcade_choose(Arcade *arcade, Device device, const char *label);

// A finger chooses the widget, and a pad taps the button.
// A mouse that is looking around has no pointer, so its player has a hand on the keys.
void arcade_press(Arcade *arcade, Device device, const char *widget, int key, int button);

// The name of the layer on top, or "".
const char *arcade_layer(const Arcade *arcade);
const RunFacts *arcade_run(const Arcade *arcade);
const void *arcade_observation(const Arcade *arcade);

// Of the last frame: three bytes a pixel. Valid until the next call.
const uint8_t *arcade_pixels(Arcade *arcade);
