// What the app does when a game's menus, or the pause menu, ask for something.

#include "app/app.h"
#include "app/saved_tuning.h"

#include <string.h>

static void open_menu(App *app, Menu menu) {
    app_pause(app, "");
    app->menu = menu;
    app->saving = (SaveMenu){0};
}

static void watch_last_run(App *app) {
    const PlayDesc *desc = &app->play.desc;
    Error error;
    if (app->play.sharing.is_guest)
        shell_notify(app->shell, "replays.guest", "");
    else if (!app_watch(app, app->play.replay, desc->game->rules->name, NULL, &error))
        shell_notify(app->shell, "replays.broken", error.message);
}

// Practice has values of its own, and those on the sliders are the ones to keep.
static void save_tuning(App *app) {
    const Game *game = app->play.desc.game;
    memmove(tuner_tuning(app->tuner, game).values, play_tuning(&app->play),
            game->rules->tuning->size);
    saved_tuning_write(app->shell, app->tuner, game);
}

static void reset_tuning(const Play *play) {
    const Rules *rules = play->desc.game->rules;
    Arena arena = {0};
    memcpy(play_tuning(play), tuning_built_in(&arena, rules).values, rules->tuning->size);
    arena_release(&arena);
}

void app_grant(App *app, Request request) {
    switch (request) {
    case REQUEST_NONE:
        break;
    case REQUEST_COOP:
    case REQUEST_PLAYERS:
    case REQUEST_CHAT:
        if (coop_open_menu(app->coop, request))
            app->menu = MENU_COOP;
        break;
    case REQUEST_PLAY:
        app->paused = false;
        play_start_run(&app->play);
        app_name_missing_pads(app);
        break;
    case REQUEST_TITLE:
        play_show_title(&app->play);
        break;
    case REQUEST_PAUSE:
        app_pause(app, "");
        break;
    case REQUEST_OPTIONS:
    case REQUEST_CONTROLS:
        options_open(&app->options, app->shell, app->play.desc.game);
        app->options.tab = request == REQUEST_CONTROLS ? TAB_CONTROLS : TAB_SOUND;
        open_menu(app, MENU_OPTIONS);
        break;
    case REQUEST_CREDITS:
        open_menu(app, MENU_CREDITS);
        break;
    case REQUEST_SCORES:
        open_menu(app, MENU_SCORES);
        break;
    case REQUEST_WATCH:
        watch_last_run(app);
        break;
    case REQUEST_CONTINUE:
        play_continue(&app->play);
        break;
    case REQUEST_SAVE:
    case REQUEST_LOAD:
        open_menu(app, request == REQUEST_SAVE ? MENU_SAVE : MENU_LOAD);
        break;
    case REQUEST_QUICK_SAVE:
        play_quick_save(&app->play);
        break;
    case REQUEST_QUICK_LOAD:
        play_quick_load(&app->play);
        break;
    case REQUEST_SAVE_TUNING:
        save_tuning(app);
        break;
    case REQUEST_RESET_TUNING:
        reset_tuning(&app->play);
        break;
    case REQUEST_LEAVE:
        app_open_launcher(app, app->play.desc.game);
        break;
    }
}
