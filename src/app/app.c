#include "app/app.h"

#include "app/saved_tuning.h"
#include "app/screens/menus.h"
#include "app/screens/replays.h"
#include "base/text.h"

#include <stdio.h>

// A gesture's effect can take this many frames to show in full.
enum { SETTLING_FRAMES = 4 };

static bool is_in_game(const App *app) {
    return app->play.stage.view;
}

static void close_screens(App *app) {
    launcher_close(&app->launcher);
    if (is_in_game(app))
        play_close(&app->play);
    app->failed |= app->play.write_failed;
    app->paused = false;
    app->menu = MENU_NONE;
}

static void open_game(App *app, const Game *game) {
    close_screens(app);
    PlayDesc desc = app->wanted;
    if (game != desc.game) {
        desc.script = NULL;
        desc.save_path = NULL;
        desc.outside = (Outside){0};
    }
    app->wanted.save = NULL;
    desc.game = game;
    play_open(&app->play, app->shell, desc);
}

static void open_launcher(App *app, const Game *first) {
    close_screens(app);
    launcher_open(&app->launcher, app->shell, first);
}

bool app_watch(App *app, Bytes replay, const char *source, const char *map, Error *error) {
    viewer_close(&app->viewer);
    app_pause(app, "");
    app->frames_to_draw = SETTLING_FRAMES;
    return viewer_open(&app->viewer, app->shell, replay, source, map, error);
}

static void leave_viewer(App *app) {
    viewer_close(&app->viewer);
    Stage *stage = &app->play.stage;
    if (!is_in_game(app)) {
        speaker_play_music(app->shell->speaker, app->shell->ui.sounds, "lobby");
        return;
    }
    Scene scene = stage_scene(stage);
    stage->game->view->begin(stage->view, &scene);
}

static void watch_file(void *context, StorageResult result) {
    App *app = context;
    if (app->quitting)
        return;
    if (result.status == FILE_MISSING)
        shell_notify(app->shell, "replays.none", "");
    else if (result.failed || !app_watch(app, result.bytes, result.name, NULL, &result.error))
        shell_notify(app->shell, "replays.broken", result.error.message);
}

static void load_file(App *app, StorageResult result) {
    Save save;
    bool sound = save_open(&save, result.bytes, result.name, &result.error) == ENVELOPE_SOUND;
    const Game *game = sound ? game_find(save.header.game) : NULL;
    if (!game) {
        shell_notify(app->shell, "saves.broken", sound ? save.header.game : result.error.message);
        return;
    }
    viewer_close(&app->viewer);
    if (!is_in_game(app) || app->play.desc.game != game)
        open_game(app, game);
    // The run in hand is put away first, as nobody has chosen to give it up.
    play_show_title(&app->play);
    play_load(&app->play, &save);
    app->paused = false;
    app->menu = MENU_NONE;
}

static void import_file(void *context, StorageResult result) {
    App *app = context;
    StoredKind kind;
    if (!app->quitting && !result.failed && envelope_kind(result.bytes, &kind) &&
        kind == STORED_SAVE)
        load_file(app, result);
    else
        watch_file(app, result);
}

void app_open(App *app, Shell *shell, Tuner *tuner, PlayDesc wanted) {
    *app = (App){shell, tuner, wanted, .frames_to_draw = SETTLING_FRAMES};
    app->wanted.tuner = tuner;
    saved_tuning_load(shell, tuner);
    storage_watch_imports(REPLAY_MAX_SIZE, import_file, app);
    if (wanted.game)
        open_game(app, wanted.game);
    else
        open_launcher(app, GAMES);
}

void app_close(App *app) {
    app->quitting = true;
    viewer_close(&app->viewer);
    close_screens(app);
    storage_flush();
}

void app_pause(App *app, const char *reason) {
    app->viewer.paused = viewer_is_open(&app->viewer);
    if (!play_is_running(&app->play))
        return;
    if (!app->paused || *reason)
        text_copy(app->pause_reason.text, sizeof app->pause_reason.text, text_of(reason));
    app->paused = true;
}

void app_resume(App *app) {
    app->paused = false;
    input_forget_gestures(&app->shell->input);
}

static void open_menu(App *app, Menu menu) {
    app_pause(app, "");
    app->menu = menu;
    app->saving = (SaveMenu){0};
}

static void watch_last_run(App *app) {
    const PlayDesc *desc = &app->play.desc;
    Error error;
    if (!app_watch(app, app->play.replay, desc->game->rules->name, NULL, &error))
        shell_notify(app->shell, "replays.broken", error.message);
}

static void grant(App *app, Request request) {
    switch (request) {
    case REQUEST_NONE:
    case REQUEST_COOP:
    case REQUEST_PLAYERS:
    case REQUEST_CHAT:
        break;
    case REQUEST_PLAY:
        app->paused = false;
        play_start_run(&app->play);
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
        saved_tuning_write(app->shell, app->tuner, app->play.desc.game);
        break;
    case REQUEST_RESET_TUNING:
        tuner_reset(app->tuner, app->play.desc.game);
        break;
    case REQUEST_LEAVE:
        open_launcher(app, app->play.desc.game);
        break;
    }
}

static void show_game(App *app) {
    Request request = play_draw(&app->play, !app->paused && app->menu == MENU_NONE);
    if (app->paused && app->menu == MENU_NONE) {
        request = pause_menu(app->shell, app->pause_reason.text, play_slots(&app->play));
        if (request == REQUEST_NONE)
            app_resume(app);
    }
    grant(app, request);
}

static void show_launcher(App *app) {
    switch (launcher_draw(&app->launcher)) {
    case LAUNCH_NOTHING:
        break;
    case LAUNCH_GAME:
        ui_sound(&app->shell->ui, "coin");
        open_game(app, app->launcher.focused);
        break;
    case LAUNCH_REPLAYS:
        app->menu = MENU_REPLAYS;
        break;
    case LAUNCH_OPTIONS:
        options_open(&app->options, app->shell, app->launcher.described);
        app->menu = MENU_OPTIONS;
        break;
    case LAUNCH_QUIT:
        app->quitting = true;
        break;
    }
}

static bool show_loading(App *app) {
    const SaveSlot *chosen = NULL;
    bool open = load_menu(&app->play, &chosen);
    if (chosen && play_load(&app->play, &chosen->save))
        app_resume(app);
    return open;
}

// Returns whether it stays open.
static bool show_menu(App *app) {
    switch (app->menu) {
    case MENU_SAVE:
        return save_menu(&app->saving, &app->play);
    case MENU_LOAD:
        return show_loading(app);
    case MENU_OPTIONS:
        return options_draw(&app->options, app->shell);
    case MENU_SCORES:
        return scores_menu(app->shell, app->play.desc.game);
    case MENU_CREDITS:
        return credits_menu(app->shell, app->play.desc.game);
    case MENU_REPLAYS:
        return replays_menu(app->shell, watch_file, app);
    default:
        return false;
    }
}

static void show(App *app) {
    if (viewer_is_open(&app->viewer)) {
        if (!viewer_draw(&app->viewer))
            leave_viewer(app);
        return;
    }
    if (is_in_game(app))
        show_game(app);
    else
        show_launcher(app);
    if (app->menu != MENU_NONE && !show_menu(app)) {
        app->menu = MENU_NONE;
        input_forget_gestures(&app->shell->input);
    }
}

static void follow_tuning(App *app) {
    Error error;
    TunerStatus status = tuner_watch(app->tuner, app->now, &error);
    if (status == TUNER_LOADED) {
        play_retune(&app->play);
        shell_notify(app->shell, "tuning.reloaded", "");
    } else if (status != TUNER_UNCHANGED) {
        shell_notify(app->shell, "tuning.kept", error.message);
        fprintf(stderr, "%s\n", error.message);
    }
}

static bool is_still(const App *app) {
    if (viewer_is_open(&app->viewer))
        return app->viewer.paused;
    return app->unfocused || app->paused || app->menu != MENU_NONE;
}

// A game that looks around takes the pointer as play begins. If it is refused, a click tries again.
static void follow_pointer(App *app, bool steering) {
    Device device = app->shell->input.last_device;
    bool looking = steering && app->play.desc.game->view->looks_around &&
                   session_is_played(&app->play.session) &&
                   (device == DEVICE_KEYBOARD || device == DEVICE_MOUSE);
    bool locked = steering && (app->pointer_locked || (looking && !app->was_looking));
    if (locked != app->pointer_locked)
        platform_lock_pointer(locked);
    app->pointer_locked = locked;
    app->was_looking = looking;
}

static void advance(App *app, double seconds) {
    if (viewer_is_open(&app->viewer))
        viewer_advance(&app->viewer, seconds);
    else if (is_in_game(app))
        play_advance(&app->play, seconds);
    else
        launcher_advance(&app->launcher, seconds);
}

FrameResult app_frame(App *app, double now) {
    Shell *shell = app->shell;
    double seconds = app->now > 0 ? now - app->now : 0;
    app->now = now;
    follow_tuning(app);
    notices_expire(&shell->notices, now);

    // The music plays on in the options, where its volume is set by ear.
    bool still = is_still(app);
    speaker_hold_music(shell->speaker, app->unfocused || (still && app->menu == MENU_NONE));
    follow_pointer(app, !still && !viewer_is_open(&app->viewer) && play_takes_keys(&app->play));
    if (!still)
        advance(app, seconds);
    if (!still || shell->notices.changed || ui_is_busy(&shell->ui) || app->disturbed)
        app->frames_to_draw = SETTLING_FRAMES;
    app->disturbed = false;
    if (app->frames_to_draw == 0)
        return app->quitting ? FRAME_LAST : FRAME_SKIPPED;

    app->frames_to_draw--;
    shell_measure(shell);
    shell_begin_frame(shell, now);
    show(app);
    shell_end_frame(shell);
    return app->quitting ? FRAME_LAST : FRAME_DRAWN;
}
