// What the player has chosen in the options.
#pragma once

#include "app/games.h"

#define SMALLEST_DEAD_ZONE 0.05f
#define LARGEST_DEAD_ZONE 0.6f
#define LEAST_SENSITIVITY 0.2f
#define MOST_SENSITIVITY 3.0f
#define NARROWEST_VIEW 60.0f
#define WIDEST_VIEW 110.0f

enum { MAX_REBOUND = MAX_GAMES + MAX_SEATS };

typedef struct {
    char game[BINDING_NAME_CAPACITY];
    int bits;
} Switches;

typedef struct {
    float volume, music_volume, effects_volume, speech_volume;
    bool speech;
    bool full_screen;
    Comfort comfort;
    Lens lens;
    float dead_zone;
    bool left_handed;
    char initials[INITIALS_LENGTH + 1]; // the last ones entered
    int rebound_count;
    Bindings rebound[MAX_REBOUND]; // only those that were changed
    int switched_count;
    Switches switched[MAX_GAMES];
} Settings;

extern const Record SETTINGS_RECORD;
extern const Settings DEFAULT_SETTINGS;

Bindings settings_bindings(const Settings *settings, const Game *game, int seat);
void settings_rebind(Settings *settings, const Bindings *bindings);

int settings_switches(const Settings *settings, const Game *game);

// Returns whether they differ from what they were.
bool settings_set_switches(Settings *settings, const Game *game, int bits);
