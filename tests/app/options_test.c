#include "support/arcade.h"
#include "ui/prompts.h"

#include "support/test.h"

static bool points(Device device) {
    return device == DEVICE_MOUSE || device == DEVICE_TOUCH;
}

// A row of tabs goes by its first label. The keys start from the tab that is `current`.
static void pick_tab(Arcade *arcade, Device device, const char *row, int count, const int *current,
                     int wanted) {
    arcade_reach(arcade, device, row);
    if (points(device))
        arcade_click(arcade, device,
                     rect_centre(rect_column(arcade_widget(arcade, row)->area, wanted, count, 0)));
    for (int i = 0; i < count && *current != wanted; i++)
        arcade_tap(arcade, (Control){device, device == DEVICE_PAD ? PAD_RIGHT : KEY_RIGHT});
    assert_int_equal(*current, wanted);
}

static void lower_to_zero(Arcade *arcade, Device device, const char *label) {
    arcade_reach(arcade, device, label);
    Rect slider = arcade_widget(arcade, label)->area;
    if (points(device)) {
        arcade_point(arcade, device, rect_point(slider, 0.6f, 0.5f), true);
        arcade_point(arcade, device, rect_point(slider, 0, 0.5f), false);
        arcade_settle(arcade);
        return;
    }
    for (int i = 0; i < 20; i++) {
        arcade_hold(arcade, (Control){device, device == DEVICE_PAD ? PAD_LEFT : KEY_LEFT}, true);
        arcade_hold(arcade, (Control){device, device == DEVICE_PAD ? PAD_LEFT : KEY_LEFT}, false);
    }
    arcade_settle(arcade);
}

TEST(each_device_alone_changes_options_and_rebinds_itself_for_good) {
    const struct {
        const char *old_name;
        int code;
        const char *new_name;
    } FIRE[DEVICE_COUNT] = {{"Space", KEY_ENTER, "Enter"},
                            {"Left click", MOUSE_MIDDLE, "Middle click"},
                            {"RT", PAD_B, "B"},
                            {"Hold", TOUCH_SECOND_FINGER, "Second finger"}};
    for (Device device = 0; device < DEVICE_COUNT; device++) {
        Arcade *arcade = arcade_open((ArcadeDesc){0});
        const Options *options = &arcade->app.options;
        arcade_choose(arcade, device, "Options");
        lower_to_zero(arcade, device, "Music");
        arcade_choose(arcade, device, "Speech");
        pick_tab(arcade, device, "Sound", TAB_COUNT, &options->tab, TAB_PICTURE);
        lower_to_zero(arcade, device, "Shake");
        pick_tab(arcade, device, "Sound", TAB_COUNT, &options->tab, TAB_CAMERA);
        lower_to_zero(arcade, device, "Sensitivity");
        arcade_choose(arcade, device, "Invert up and down");
        lower_to_zero(arcade, device, "Field of view");
        pick_tab(arcade, device, "Sound", TAB_COUNT, &options->tab, TAB_CONTROLS);
        // It opens at the game whose card the focus has last crossed.
        arcade->app.options.rebinding.game = 0;
        arcade_settle(arcade);
        pick_tab(arcade, device, "Keys", DEVICE_COUNT, &options->rebinding.device, (int)device);

        arcade_choose(arcade, device, FIRE[device].old_name);
        arcade_choose(arcade, device, points(device) ? FIRE[device].new_name : "Change");
        if (!points(device))
            arcade_tap(arcade, (Control){device, FIRE[device].code});
        assert_non_null(arcade_widget(arcade, FIRE[device].new_name));
        arcade_choose(arcade, device, "Back");
        assert_string_equal(arcade_layer(arcade), "launcher");
        arcade_close(arcade);

        arcade = arcade_open((ArcadeDesc){.folder = arcade->folder});
        const Settings *settings = &arcade->shell->settings;
        assert_true(settings->music_volume == 0 && settings->comfort.shake == 0);
        assert_true(!settings->speech && settings->volume == 1);
        assert_true(settings->lens.inverted && settings->lens.field_of_view == NARROWEST_VIEW);
        assert_near(settings->lens.sensitivity, LEAST_SENSITIVITY, 1e-4);
        const int *codes = arcade->shell->cabinets[0].bindings->rows[ACTION_FIRE].codes[device];
        assert_int_equal(codes[device == DEVICE_PAD], FIRE[device].code);
        arcade_close(arcade);
    }
}

TEST(escape_cancels_a_rebinding_and_reset_brings_the_defaults_back) {
    Arcade *arcade = arcade_open((ArcadeDesc){0});
    const Bindings *bindings = arcade->shell->cabinets[0].bindings;
    arcade_choose(arcade, DEVICE_KEYBOARD, "Options");
    arcade->app.options.rebinding.game = 0;
    arcade_key(arcade, KEY_LEFT);
    arcade_choose(arcade, DEVICE_KEYBOARD, "Space");
    arcade_choose(arcade, DEVICE_KEYBOARD, "Change");
    arcade_key(arcade, KEY_ESCAPE);
    assert_string_equal(arcade_layer(arcade), "options");
    assert_int_equal(bindings->rows[ACTION_FIRE].codes[DEVICE_KEYBOARD][0], KEY_SPACE);

    arcade_choose(arcade, DEVICE_KEYBOARD, "Space");
    arcade_choose(arcade, DEVICE_KEYBOARD, "Change");
    arcade_key(arcade, KEY_P);
    assert_string_equal(prompt_for_action(&arcade->shell->ui, bindings, ACTION_FIRE).text, "P");
    arcade_choose(arcade, DEVICE_KEYBOARD, "W");
    arcade_choose(arcade, DEVICE_KEYBOARD, "Clear");
    assert_int_equal(bindings->rows[ACTION_UP].codes[DEVICE_KEYBOARD][1], NO_CONTROL);
    arcade_choose(arcade, DEVICE_KEYBOARD, "Reset all to defaults");
    assert_memory_equal(bindings, GAMES[0].view->bindings, sizeof *bindings);
    arcade_close(arcade);
}

TEST(prompts_follow_the_device_last_used) {
    Arcade *arcade = arcade_open((ArcadeDesc){.game = "cosmic"});
    const Ui *ui = &arcade->shell->ui;
    const Bindings *bindings = arcade->shell->cabinets[0].bindings;
    assert_string_equal(prompt_for_moving(ui, bindings).text, "Arrows");
    arcade_tap(arcade, (Control){DEVICE_PAD, PAD_X});
    assert_string_equal(prompt_for_moving(ui, bindings).text, "Left stick");
    assert_string_equal(prompt_for_action(ui, bindings, ACTION_FIRE).text, "A");
    arcade_click(arcade, DEVICE_TOUCH, vec2(300, 5));
    assert_string_equal(prompt_for_moving(ui, bindings).text, "Drag");
    arcade_close(arcade);
}

RUN_TESTS(CASE(each_device_alone_changes_options_and_rebinds_itself_for_good),
          CASE(escape_cancels_a_rebinding_and_reset_brings_the_defaults_back),
          CASE(prompts_follow_the_device_last_used))
