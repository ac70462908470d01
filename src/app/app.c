#include "app/app.h"

#include "app/saved_tuning.h"
#include "app/screens/menus.h"
#include "app/screens/practice.h"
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
    coop_close_menu(app->coop);
    replays_close(&app->replays);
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

void app_open_launcher(App *app, const Game *first) {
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

static void take_over(App *app) {
    Viewer *viewer = &app->viewer;
    const Runner *moment = viewer_runner(viewer);
    PlayDesc desc = {viewer->opened->game,
                     app->tuner,
                     .seeded = app->wanted.seeded,
                     .seed = app->wanted.seed,
                     .record_path = app->wanted.record_path,
                     .outside = runner_facts(moment)->outside,
                     .own_key = app->wanted.own_key};
    stage_close(&viewer->stage);
    close_screens(app);
    play_open(&app->play, app->shell, desc);
    practice_begin(&app->play, moment);
    if (desc.outside.content) {
        app->play.practice.arena = viewer->arena;
        viewer->arena = (Arena){0};
    }
    viewer_close(viewer);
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
    coop_close_menu(app->coop);
    // The run in hand is put away first, as nobody has chosen to give it up. A host's load does so.
    if (!play_is_shared(&app->play) || app->play.sharing.is_guest)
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

void app_open(App *app, Shell *shell, Tuner *tuner, PlayDesc wanted, CoopDesc coop) {
    *app = (App){shell, tuner, wanted, .frames_to_draw = SETTLING_FRAMES};
    app->wanted.tuner = tuner;
    app->coop = coop_create(&shell->arena, &app->play, coop);
    app->wanted.own_key = coop_own_key(app->coop);
    saved_tuning_load(shell, tuner);
    storage_watch_imports(REPLAY_MAX_SIZE, import_file, app);
    if (wanted.game)
        open_game(app, wanted.game);
    else
        app_open_launcher(app, GAMES);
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

static void show_game(App *app) {
    Request request = play_draw(&app->play, !app->paused && app->menu == MENU_NONE);
    coop_draw_chat(app->coop);
    if (app->paused && app->menu == MENU_NONE) {
        request = pause_menu(&app->play, app->pause_reason.text);
        if (request == REQUEST_NONE)
            app_resume(app);
    }
    app_grant(app, request);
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
        replays_open(&app->replays, app->shell);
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
    case MENU_COOP:
        return coop_draw_menu(app->coop);
    case MENU_OPTIONS:
        return options_draw(&app->options, app->shell);
    case MENU_SCORES:
        return scores_menu(app->shell, app->play.desc.game);
    case MENU_CREDITS:
        return credits_menu(app->shell, app->play.desc.game);
    case MENU_REPLAYS:
        return replays_draw(&app->replays, watch_file, app);
    default:
        return false;
    }
}

static void show(App *app) {
    if (viewer_is_open(&app->viewer)) {
        ViewerResult result = viewer_draw(&app->viewer);
        if (result == VIEWER_LEAVES)
            leave_viewer(app);
        else if (result == VIEWER_TAKES_OVER)
            take_over(app);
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

// A shared game goes on behind everything, and may end there.
static void advance_shared(App *app, double seconds, bool still) {
    Play *play = &app->play;
    play->is_away = still || viewer_is_open(&app->viewer);
    play_advance(play, seconds);
    if (app->menu == MENU_SAVE && !play_is_running(play))
        app->menu = MENU_NONE;
}

static void advance(App *app, double seconds, bool still) {
    if (coop_advance(app->coop, app->now))
        app->menu = MENU_COOP;
    if (play_is_shared(&app->play))
        advance_shared(app, seconds, still);
    app->paused &= play_is_running(&app->play);
    if (still)
        return;
    if (viewer_is_open(&app->viewer))
        viewer_advance(&app->viewer, seconds);
    else if (!is_in_game(app))
        launcher_advance(&app->launcher, seconds);
    else if (!play_is_shared(&app->play))
        play_advance(&app->play, seconds);
}

FrameResult app_frame(App *app, double now) {
    Shell *shell = app->shell;
    double seconds = app->now > 0 ? now - app->now : 0;
    app->now = now;
    follow_tuning(app);
    notices_expire(&shell->notices, now);

    // The music plays on in the options, where its volume is set by ear.
    bool still = is_still(app);
    bool is_live = !still || play_is_shared(&app->play) || app->menu == MENU_COOP;
    speaker_hold_music(shell->speaker, app->unfocused || (!is_live && app->menu == MENU_NONE));
    bool steering = !still && !viewer_is_open(&app->viewer) && play_takes_keys(&app->play);
    follow_pointer(app, steering);
    if (steering)
        input_spend_menu_presses(&shell->input);
    shell_hush(shell, viewer_is_rushing(&app->viewer));
    app->viewer.is_barred = play_is_shared(&app->play);
    advance(app, seconds, still);
    if (is_live || shell->notices.changed || ui_is_busy(&shell->ui) || app->disturbed ||
        app->replays.awaited > 0)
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
