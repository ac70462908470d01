// The settings file, in the forms of stored.h.

#include "app/settings.h"
#include "fuzz/stored.h"
#include "input/input.h"

static Settings usual;

void fuzz_prepare(void) {
    usual = DEFAULT_SETTINGS;
    stored_offer(STORED_SETTINGS, &SETTINGS_RECORD, &usual);
    for (const Game *game = GAMES; game < GAMES + GAME_COUNT; game++) {
        settings_rebind(&usual, game->view->bindings);
        settings_set_switches(&usual, game, 1);
    }
    stored_offer(STORED_SETTINGS, &SETTINGS_RECORD, &usual);
}

static void use_bindings(Settings *settings, const Game *game, int seat) {
    static Input input;
    memset(input.held, true, sizeof input.held);
    Bindings bindings = settings_bindings(settings, game, seat);
    input_command(&input, &bindings, 1);
    input_command_of(&input, &bindings, seat);
    input_look(&input, &bindings);
    for (Device device = 0; device < DEVICE_COUNT; device++) {
        Control control = {device, bindings.rows[0].codes[device][1]};
        bindings_is_pause(&bindings, control);
        bindings_assign(&bindings, 1, 0, control);
    }
    settings_rebind(settings, &bindings);
}

void fuzz_take(Bytes input, Arena *arena) {
    Settings *settings = arena_copy(arena, &usual, sizeof usual);
    StoreDesc desc = {"fuzz", STORED_SETTINGS, &SETTINGS_RECORD, .value = settings};
    if (!stored_take(desc, input, arena))
        return;
    for (const Game *game = GAMES; game < GAMES + GAME_COUNT; game++) {
        use_bindings(settings, game, local_seat_count(game) - 1);
        settings_set_switches(settings, game, settings_switches(settings, game) ^ 1);
    }
    stored_keep(desc, arena);
}
