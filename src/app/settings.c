#include "app/settings.h"

#include "base/text.h"

#include <stdio.h>
#include <string.h>

static const Field SWITCHES_FIELDS[] = {
    FIELD_STRING("game", Switches, game),
    FIELD_INT("bits", Switches, bits, 0, INT32_MAX),
};
static const Record SWITCHES_RECORD = RECORD(Switches, SWITCHES_FIELDS);

static const Field FIELDS[] = {
    FIELD_FLOAT("volume", Settings, volume, 0, 1),
    FIELD_FLOAT("music_volume", Settings, music_volume, 0, 1),
    FIELD_FLOAT("effects_volume", Settings, effects_volume, 0, 1),
    FIELD_FLOAT("speech_volume", Settings, speech_volume, 0, 1),
    FIELD_BOOL("speech", Settings, speech),
    FIELD_BOOL("full_screen", Settings, full_screen),
    FIELD_FLOAT("shake", Settings, comfort.shake, 0, 1),
    FIELD_FLOAT("flashes", Settings, comfort.flashes, 0, 1),
    FIELD_FLOAT("sensitivity", Settings, lens.sensitivity, (double)LEAST_SENSITIVITY,
                (double)MOST_SENSITIVITY),
    FIELD_BOOL("inverted", Settings, lens.inverted),
    FIELD_FLOAT("field_of_view", Settings, lens.field_of_view, (double)NARROWEST_VIEW,
                (double)WIDEST_VIEW),
    FIELD_ENUM("quality", Settings, lens.quality, QUALITY_AUTOMATIC, QUALITY_FULL),
    FIELD_FLOAT("dead_zone", Settings, dead_zone, (double)SMALLEST_DEAD_ZONE,
                (double)LARGEST_DEAD_ZONE),
    FIELD_BOOL("left_handed", Settings, left_handed),
    FIELD_STRING("initials", Settings, initials),
    FIELD_LIST("bindings", Settings, rebound, rebound_count, &BINDINGS_RECORD),
    FIELD_LIST("switches", Settings, switched, switched_count, &SWITCHES_RECORD),
};
const Record SETTINGS_RECORD = RECORD(Settings, FIELDS);

const Settings DEFAULT_SETTINGS = {
    .volume = 1,
    .music_volume = 0.9f,
    .effects_volume = 1,
    .speech_volume = 1,
    .speech = true,
    .comfort = {.shake = 1, .flashes = 1},
    .lens = {.sensitivity = 1, .field_of_view = 85},
    .dead_zone = 0.25f,
    .initials = "AAA",
};

static int find_rebound(const Settings *settings, const char *game) {
    int index = 0;
    while (index < settings->rebound_count && strcmp(settings->rebound[index].game, game) != 0)
        index++;
    return index;
}

Bindings settings_bindings(const Settings *settings, const Game *game, int seat) {
    Bindings bindings = *game->view->bindings;
    if (seat > 0)
        snprintf(bindings.game, sizeof bindings.game, "%s %d", game->rules->name, seat + 1);
    int index = find_rebound(settings, bindings.game);
    if (index < settings->rebound_count)
        bindings_adopt(&bindings, &settings->rebound[index]);
    return bindings;
}

void settings_rebind(Settings *settings, const Bindings *bindings) {
    int index = min_int(find_rebound(settings, bindings->game), MAX_REBOUND - 1);
    settings->rebound[index] = *bindings;
    settings->rebound_count = max_int(settings->rebound_count, index + 1);
}

static int find_switched(const Settings *settings, const Game *game) {
    int index = 0;
    while (index < settings->switched_count &&
           strcmp(settings->switched[index].game, game->rules->name) != 0)
        index++;
    return index;
}

int settings_switches(const Settings *settings, const Game *game) {
    int index = find_switched(settings, game);
    return index < settings->switched_count ? settings->switched[index].bits : 0;
}

bool settings_set_switches(Settings *settings, const Game *game, int bits) {
    if (settings_switches(settings, game) == bits)
        return false;
    int index = min_int(find_switched(settings, game), MAX_GAMES - 1);
    text_copy(settings->switched[index].game, BINDING_NAME_CAPACITY, text_of(game->rules->name));
    settings->switched[index].bits = bits;
    settings->switched_count = max_int(settings->switched_count, index + 1);
    return true;
}
