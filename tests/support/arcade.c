#include "support/arcade.h"

#include "support/scratch.h"

#include <time.h>

#include "support/test.h"

enum { TEST_PAD = 1000, MOST_STEPS = 40 };

Arcade *arcade_open(ArcadeDesc desc) {
    setenv("SDL_VIDEODRIVER", "offscreen", true);
    setenv("SDL_AUDIODRIVER", desc.without_audio ? "none" : "dummy", true);
    setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", true);
    Arcade *arcade = ARENA_NEW(scratch_arena(), Arcade);
    arcade->folder = desc.folder ? desc.folder : scratch_folder();
    arcade->now = 1;
    storage_open(arcade->folder);

    arcade->tuner.overrides = arcade->overrides;
    if (desc.tuning_file)
        arcade->overrides[arcade->tuner.override_count++] =
            (Override){true, .text = desc.tuning_file};
    if (desc.setting)
        arcade->overrides[arcade->tuner.override_count++] = (Override){false, .text = desc.setting};
    Error error;
    assert_int_equal(tuner_load(&arcade->tuner, &error), TUNER_LOADED);

    WindowDesc window = {desc.width ? desc.width : 640, desc.height ? desc.height : 380, false};
    arcade->shell = shell_open(window, &error);
    assert_non_null(arcade->shell);
    app_open(&arcade->app, arcade->shell, &arcade->tuner,
             (PlayDesc){desc.game ? game_find(desc.game) : NULL, .bots = desc.bots, .seeded = true,
                        .seed = 1},
             (CoopDesc){"127.0.0.1", desc.port, desc.address, desc.name});
    arcade_settle(arcade);
    return arcade;
}

void arcade_close(Arcade *arcade) {
    app_close(&arcade->app);
    shell_close(arcade->shell);
    tuner_close(&arcade->tuner);
}

void arcade_frame(Arcade *arcade, double seconds) {
    storage_flush();
    for (PlatformEvent event; platform_poll(&event);)
        app_handle(&arcade->app, event);
    arcade->now += seconds;
    if (arcade->beside)
        arcade->beside(arcade->context, arcade->now);
    arcade->frames_drawn += app_frame(&arcade->app, arcade->now) == FRAME_DRAWN;
}

void arcade_settle(Arcade *arcade) {
    for (int i = 0; i < 3 || arcade->shell->ui.gestures.count > 0; i++)
        arcade_frame(arcade, 1.0 / 60);
    arcade_frame(arcade, 1.0 / 60);
    arcade_frame(arcade, 1.0 / 60);
}

void arcade_wait(Arcade *arcade, double seconds) {
    for (double end = arcade->now + seconds; arcade->now < end;)
        arcade_frame(arcade, 0.125);
}

void arcade_idle(Arcade *arcade) {
    nanosleep(&(struct timespec){.tv_nsec = 5000000}, NULL);
    arcade_frame(arcade, 1.0 / 60);
}

void arcade_wait_for_game_over(Arcade *arcade) {
    assert_false(arcade->app.paused);
    // In some games nothing comes for a player who stands still.
    for (int tick = 0; tick < 60000 && play_is_running(&arcade->app.play); tick++)
        play_tick(&arcade->app.play);
    arcade_wait(arcade, 2.5);
}

void arcade_send(Arcade *arcade, PlatformEvent event) {
    app_handle(&arcade->app, event);
}

void arcade_hold(Arcade *arcade, Control control, bool down) {
    PlatformEventType type = control.device == DEVICE_PAD ? PLATFORM_PAD_BUTTON : PLATFORM_KEY;
    arcade_send(arcade, (PlatformEvent){type, TEST_PAD, control.code, .down = down});
}

void arcade_tap(Arcade *arcade, Control control) {
    arcade_hold(arcade, control, true);
    arcade_hold(arcade, control, false);
    arcade_settle(arcade);
}

void arcade_key(Arcade *arcade, int key) {
    arcade_tap(arcade, (Control){DEVICE_KEYBOARD, key});
}

void arcade_point(Arcade *arcade, Device device, Vec2 position, bool down) {
    arcade_send(arcade,
                (PlatformEvent){device == DEVICE_MOUSE ? PLATFORM_MOUSE_BUTTON : PLATFORM_FINGER,
                                .code = MOUSE_LEFT, .down = down,
                                .position = vec2_scale(position, arcade->shell->unit)});
}

void arcade_click(Arcade *arcade, Device device, Vec2 position) {
    arcade_point(arcade, device, position, true);
    arcade_point(arcade, device, position, false);
    arcade_settle(arcade);
}

const Widget *arcade_widget(const Arcade *arcade, const char *label) {
    const Ui *ui = &arcade->shell->ui;
    for (int i = 0; i < ui->widget_count; i++) {
        if (strcmp(ui->widgets[i].label, label) == 0)
            return &ui->widgets[i];
    }
    return NULL;
}

static void scroll_towards(Arcade *arcade, Device device, const Widget *widget) {
    Vec2 middle = rect_centre(arcade->shell->ui.list_area);
    float way = widget->area.y > middle.y ? 1 : -1;
    if (device == DEVICE_MOUSE) {
        arcade_send(arcade, (PlatformEvent){PLATFORM_WHEEL, .value = way});
    } else {
        Vec2 end = vec2(middle.x, middle.y - 40 * way);
        arcade_point(arcade, device, middle, true);
        arcade_send(arcade, (PlatformEvent){PLATFORM_FINGER_MOVE,
                                            .position = vec2_scale(end, arcade->shell->unit)});
        arcade_point(arcade, device, end, false);
    }
    arcade_settle(arcade);
}

static void step_towards(Arcade *arcade, Device device, const Widget *widget) {
    static const int CODES[][4] = {[DEVICE_KEYBOARD] = {KEY_LEFT, KEY_RIGHT, KEY_UP, KEY_DOWN},
                                   [DEVICE_PAD] = {PAD_LEFT, PAD_RIGHT, PAD_UP, PAD_DOWN}};
    const Ui *ui = &arcade->shell->ui;
    const Widget *focused = &ui->widgets[ui->top->focus];
    Rect from = focused->area;
    Rect to = widget->area;
    int action = to.x < from.x ? ACTION_LEFT : ACTION_RIGHT;
    if (focused->in_list != widget->in_list)
        action = widget < focused ? ACTION_UP : ACTION_DOWN;
    else if (to.y + 1 > rect_bottom(from) || from.y + 1 > rect_bottom(to))
        action = to.y < from.y ? ACTION_UP : ACTION_DOWN;
    arcade_tap(arcade, (Control){device, CODES[device][action]});
}

void arcade_reach(Arcade *arcade, Device device, const char *label) {
    const Ui *ui = &arcade->shell->ui;
    bool points = device == DEVICE_MOUSE || device == DEVICE_TOUCH;
    for (int step = 0; step < MOST_STEPS; step++) {
        const Widget *widget = arcade_widget(arcade, label);
        if (!widget)
            break;
        if (points ? !widget->hidden : widget == &ui->widgets[ui->top->focus])
            return;
        (points ? scroll_towards : step_towards)(arcade, device, widget);
    }
    print_error("cannot reach '%s' in '%s' by device %d\n", label, arcade_layer(arcade), device);
    assert_true(false);
}

void arcade_choose(Arcade *arcade, Device device, const char *label) {
    arcade_reach(arcade, device, label);
    if (device == DEVICE_MOUSE || device == DEVICE_TOUCH) {
        const Widget *widget = arcade_widget(arcade, label);
        Rect list = arcade->shell->ui.list_area;
        arcade_click(
            arcade, device,
            rect_centre(widget->in_list ? rect_intersect(widget->area, list) : widget->area));
    } else {
        arcade_tap(arcade, (Control){device, device == DEVICE_PAD ? PAD_A : KEY_ENTER});
    }
}

void arcade_type(Arcade *arcade, Device device, const char *text) {
    for (; *text; text++) {
        if (device == DEVICE_KEYBOARD)
            arcade_send(arcade, (PlatformEvent){PLATFORM_TEXT, .code = *text});
        else
            arcade_choose(arcade, device, *text == ' ' ? "Space" : (char[]){*text, '\0'});
    }
    arcade_settle(arcade);
}

const char *arcade_layer(const Arcade *arcade) {
    return arcade->shell->ui.top ? arcade->shell->ui.top->name : "";
}

const RunFacts *arcade_run(const Arcade *arcade) {
    return runner_facts(arcade->app.play.session.runner);
}

const void *arcade_observation(const Arcade *arcade) {
    return arcade->app.play.stage.current;
}

const uint8_t *arcade_pixels(Arcade *arcade) {
    static Arena arena;
    arena_release(&arena);
    return gfx_read_pixels(arcade->shell->gfx, &arena);
}

void arcade_press(Arcade *arcade, Device device, const char *widget, int key, int button) {
    if (device == DEVICE_TOUCH)
        arcade_choose(arcade, device, widget);
    else
        arcade_tap(arcade, device == DEVICE_PAD ? (Control){device, button}
                                                : (Control){DEVICE_KEYBOARD, key});
}
