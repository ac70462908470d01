// Where each of the platform's events goes.

#include "app/app.h"
#include "app/screens/keeping.h"

static bool is_steering(const App *app) {
    return play_takes_keys(&app->play) && !app->paused && app->menu == MENU_NONE &&
           !viewer_is_open(&app->viewer);
}

static void set_full_screen(Shell *shell, bool full) {
    if (shell->settings.full_screen == full)
        return;
    shell->settings.full_screen = full;
    shell_settings_changed(shell);
}

static void handle_window(App *app, const PlatformEvent *event) {
    Shell *shell = app->shell;
    switch (event->type) {
    case PLATFORM_QUIT:
        app->quitting = true;
        break;
    case PLATFORM_FOCUS_LOST:
        app->unfocused = true;
        // A shared game goes on, and stays in plain sight.
        if (!play_is_shared(&app->play))
            app_pause(app, "");
        break;
    case PLATFORM_FOCUS_GAINED:
        app->unfocused = false;
        break;
    case PLATFORM_HIDDEN:
        keep_progress(&app->play);
        break;
    case PLATFORM_POINTER_FREED:
        app->pointer_locked = false;
        app_pause(app, "");
        break;
    case PLATFORM_POINTER_REFUSED:
        app->pointer_locked = false;
        break;
    case PLATFORM_EXPOSED:
        shell_measure(shell);
        break;
    case PLATFORM_CONTEXT_RESTORED:
        gfx_restore(shell->gfx);
        break;
    case PLATFORM_FULL_SCREEN:
        set_full_screen(shell, event->down);
        break;
    default:
        break;
    }
}

// A stray click outside the window would take the focus away in the thick of a fight.
static void lock_pointer_on_click(App *app, const PlatformEvent *event, Control pressed) {
    Shell *shell = app->shell;
    const View *view = app->play.desc.game->view;
    bool has_controls = shell->input.touch.layout.desc.thumb != THUMB_NONE && !view->looks_around;
    if (pressed.device != DEVICE_MOUSE || pressed.code == NO_CONTROL || app->pointer_locked ||
        has_controls || !view->locks_pointer || ui_covers(&shell->ui, event->position))
        return;
    app->pointer_locked = true;
    platform_lock_pointer(true);
}

static int seat_of_pad(const App *app, int pad) {
    const Stage *stage = &app->play.stage;
    bool is_shared = pad != NO_SEAT && stage->view && stage->game->view->seat_of_pad;
    return is_shared ? stage->game->view->seat_of_pad(stage->view, pad) : pad;
}

static void name_lost_pad(App *app, int pad) {
    int seat = seat_of_pad(app, pad);
    if (seat != NO_SEAT)
        app_pause(app, phrase_number(app->shell->words, "pause.pad_lost", seat + 1).text);
}

void app_name_missing_pads(App *app) {
    for (int pad = MAX_SEATS - 1; pad >= 0 && app->play.desc.game->view->seat_of_pad; pad--) {
        if (!app->shell->input.pads.seats[pad].plugged)
            name_lost_pad(app, pad);
    }
}

static bool is_pause(const App *app, InputChange change) {
    const Game *game = app->play.desc.game;
    int seat = clamp_int(seat_of_pad(app, change.pad_seat), 0, local_seat_count(game) - 1);
    return bindings_is_pause(&shell_cabinet(app->shell, game)->bindings[seat], change.pressed);
}

// Returns whether the press is used up, and so means nothing to a menu.
static bool handle_press(App *app, InputChange change) {
    Control pressed = change.pressed;
    Shell *shell = app->shell;
    if (app->menu == MENU_OPTIONS && rebinding_take_press(&app->options.rebinding, shell, pressed))
        return true;
    if (pressed.device == DEVICE_KEYBOARD && pressed.code == KEY_F11) {
        set_full_screen(shell, !shell->settings.full_screen);
        platform_set_full_screen(shell->settings.full_screen);
        return true;
    }
    if (viewer_is_open(&app->viewer))
        return viewer_take_press(&app->viewer, pressed);
    if (!play_is_running(&app->play) || app->menu != MENU_NONE || !is_pause(app, change))
        return false;

    const View *view = app->play.desc.game->view;
    if (!app->paused && pressed.device == DEVICE_KEYBOARD && pressed.code == KEY_ESCAPE &&
        view->has_panel && view->has_panel(app->play.stage.view))
        return false;
    // A letter that is being typed into one of the game's own menus is no command.
    if (shell->ui.takes_text && !control_opens_menu(pressed) && pressed.device == DEVICE_KEYBOARD)
        return false;

    // A pause control that also works the menu must keep doing that.
    if (app->paused && !control_opens_menu(pressed) && control_works_menus(pressed))
        return false;
    ui_sound(&shell->ui, app->paused ? "back" : "accept");
    if (app->paused)
        app_resume(app);
    else
        app_pause(app, "");
    return true;
}

// A pointer works the widget under it, even during play. Keys work them only in its place.
static bool is_for_menu(const App *app, Control pressed, Vec2 position) {
    const Ui *ui = &app->shell->ui;
    if (pressed.device == DEVICE_MOUSE || pressed.device == DEVICE_TOUCH)
        return control_works_menus(pressed) && !app->pointer_locked && ui_covers(ui, position);
    return !is_steering(app) &&
           (control_works_menus(pressed) || (ui->takes_text && pressed.device == DEVICE_KEYBOARD));
}

void app_handle(App *app, PlatformEvent event) {
    Shell *shell = app->shell;
    app->disturbed |= event.type != PLATFORM_PAD_AXIS;
    handle_window(app, &event);
    event.position = vec2_scale(event.position, 1 / shell->unit);
    // A locked mouse has motion and no position, and a free one the reverse.
    if (!app->pointer_locked)
        event.motion = vec2(0, 0);
    else if (event.type == PLATFORM_MOUSE_BUTTON)
        event.position = rect_centre(shell->input.touch.layout.scene);

    InputChange change = input_handle(&shell->input, &event);
    if (event.type == PLATFORM_PAD && !event.down)
        name_lost_pad(app, change.pad_seat);
    if (change.pressed.code != NO_CONTROL) {
        app->disturbed = true;
        app->unfocused = false;
        if (is_for_menu(app, change.pressed, event.position))
            input_give_to_menu(&shell->input, change);
        if (handle_press(app, change))
            return;
    }

    if (is_steering(app))
        lock_pointer_on_click(app, &event, change.pressed);
    else
        gestures_add_keying(&shell->ui.gestures, &shell->input, &event, change.pressed, app->now);
    if (!app->pointer_locked || event.type == PLATFORM_FINGER)
        gestures_add_pointing(&shell->ui.gestures, &event);
}
