// What every screen shares: the window's picture, sound and input, and the player's stored data.
#pragma once

#include "app/notices.h"
#include "app/settings.h"
#include "run/archive.h"
#include "run/slots.h"
#include "run/store.h"

typedef struct {
    const Words *words;
    const Score *sounds;          // once the game has been opened
    Bindings bindings[MAX_SEATS]; // the later seats' count only for their pads
    int switches;
    ScoreTable scores;
    Store *score_store;
    Slots *slots; // once a game with saves has been opened in a window
} Cabinet;

typedef struct {
    Arena arena;
    Gfx *gfx;
    Font *font;
    Speaker *speaker;
    Error silence; // why there is no speaker
    bool is_hushed;
    const Words *words;
    Input input;
    Ui ui;
    Notices notices;
    Settings settings;
    Store *settings_store;
    Cabinet cabinets[MAX_GAMES];

    Quality usual_quality;  // what the automatic setting stands for
    Quality forced_quality; // by the command line

    Display display;
    float unit; // in points
    Rect screen;
} Shell;

// Opens the window. Offscreen there is no sound, and nothing is loaded or stored. NULL on failure.
Shell *shell_open(WindowDesc desc, Error *error);
void shell_close(Shell *shell);

static inline Cabinet *shell_cabinet(Shell *shell, const Game *game) {
    return &shell->cabinets[game_index(game)];
}

// Takes the window's size anew.
void shell_measure(Shell *shell);

// Shows or hides a game's on-screen controls, and returns the area that they leave for it.
Rect shell_place_controls(Shell *shell, const Game *game);

void shell_begin_frame(Shell *shell, double now);
void shell_end_frame(Shell *shell);

// Puts the settings into effect, and stores them.
void shell_settings_changed(Shell *shell);

// Silences effects and speech, and leaves the music.
void shell_hush(Shell *shell, bool hushed);

// Its troubles become notices.
Archive shell_archive(Shell *shell);

// Shows the line `key` of the app's text.ini.
void shell_notify(Shell *shell, const char *key, const char *filling);

// The settings' lens, with its quality settled.
Lens shell_lens(const Shell *shell);

void shell_open_slots(Shell *shell, const Game *game);

// Gives the player a file to keep. Its name comes from its contents, so it replaces no other.
void shell_export(Shell *shell, const Game *game, int number, Bytes file, const char *ending);

// The store of a game's scores, without the value or anyone to tell.
StoreDesc score_store_desc(const Game *game, char name[STORAGE_NAME_CAPACITY]);
