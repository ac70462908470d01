#include "app/settings.h"

#include "support/test.h"

static const Rect PHONE = {0, 0, 390, 844};
static Input input;
static Bindings bindings;

static void reset(void) {
    input = (Input){.pads.dead_zone = DEFAULT_SETTINGS.dead_zone};
    bindings = *game_find("cosmic")->view->bindings;
    input.touch.layout = touch_layout(game_find("cosmic")->view->touch, PHONE, false);
}

static InputChange send(PlatformEvent event) {
    return input_handle(&input, &event);
}

static Command command(void) {
    return input_command(&input, &bindings, 5);
}

static void axis(int code, float value) {
    send((PlatformEvent){PLATFORM_PAD_AXIS, .code = code, .value = value});
}

static void finger(int id, Vec2 position, bool down) {
    send((PlatformEvent){PLATFORM_FINGER, id, .down = down, .position = position});
}

TEST(a_tap_shorter_than_a_frame_counts_once) {
    reset();
    send((PlatformEvent){PLATFORM_KEY, .code = KEY_SPACE, .down = true});
    send((PlatformEvent){PLATFORM_KEY, .code = KEY_SPACE});
    assert_int_equal(command().actions[ACTION_FIRE], ACTION_FULL);
    assert_int_equal(command().actions[ACTION_FIRE], 0);
}

TEST(a_resting_stick_moves_nothing_and_a_pushed_one_is_analogue) {
    reset();
    axis(AXIS_STICK_X, 0.18f);
    axis(AXIS_STICK_Y, -0.15f);
    Command resting = command();
    assert_near(vec2_length(command_direction(&resting)), 0, 0);
    axis(AXIS_STICK_Y, 0);
    axis(AXIS_STICK_X, 0.6f);
    assert_int_equal(command().actions[ACTION_RIGHT], ACTION_FULL / 2);
    axis(AXIS_STICK_X, -1);
    assert_int_equal(command().actions[ACTION_LEFT], ACTION_FULL);
}

TEST(a_jittering_trigger_presses_once) {
    reset();
    int presses = 0;
    for (int i = 0; i < 50; i++) {
        PlatformEvent event = {PLATFORM_PAD_AXIS, .code = AXIS_RIGHT_TRIGGER,
                               .value = i % 2 ? 0.42f : 0.68f};
        presses += send(event).pressed.code == PAD_RIGHT_TRIGGER;
        assert_int_equal(command().actions[ACTION_FIRE], ACTION_FULL);
    }
    assert_int_equal(presses, 1);
}

static InputChange press(Control control, bool down) {
    return send((PlatformEvent){control.device == DEVICE_PAD ? PLATFORM_PAD_BUTTON : PLATFORM_KEY,
                                .code = control.code, .down = down});
}

TEST(a_menus_press_gives_no_command_in_play_until_it_is_pressed_again) {
    static const Control FIRING[] = {{DEVICE_KEYBOARD, KEY_SPACE}, {DEVICE_PAD, PAD_A}};
    for (int i = 0; i < COUNT_OF(FIRING); i++) {
        reset();
        input_give_to_menu(&input, press(FIRING[i], true));
        input_spend_menu_presses(&input);
        assert_int_equal(command().actions[ACTION_FIRE], 0);
        press(FIRING[i], false);
        press(FIRING[i], true);
        input_spend_menu_presses(&input);
        assert_int_equal(command().actions[ACTION_FIRE], ACTION_FULL);
    }
}

TEST(a_direction_that_worked_a_menu_steers_on_and_does_nothing_else) {
    reset();
    bindings_assign(&bindings, ACTION_FIRE, 0, (Control){DEVICE_PAD, PAD_DOWN});
    input_give_to_menu(&input, press((Control){DEVICE_KEYBOARD, KEY_LEFT}, true));
    input_give_to_menu(&input, press((Control){DEVICE_PAD, PAD_UP}, true));
    input_give_to_menu(&input, press((Control){DEVICE_PAD, PAD_DOWN}, true));
    input_spend_menu_presses(&input);
    Command next = command();
    assert_int_equal(next.actions[ACTION_LEFT], ACTION_FULL);
    assert_int_equal(next.actions[ACTION_UP], ACTION_FULL);
    assert_int_equal(next.actions[ACTION_FIRE], 0);
}

static int plug(int device, PadLikeness likeness) {
    return send((PlatformEvent){PLATFORM_PAD, device, .down = true, .likeness = likeness}).pad_seat;
}

TEST(a_pad_returns_to_the_seat_of_its_likeness_and_a_stranger_takes_the_first_free) {
    static const PadLikeness PADS[MAX_SEATS] = {{1, 10}, {1, 11}, {1, 12}, {2, 13}};
    reset();
    for (int seat = 0; seat < MAX_SEATS; seat++)
        assert_int_equal(plug(seat, PADS[seat]), seat);
    for (int seat = 0; seat < MAX_SEATS; seat++)
        send((PlatformEvent){PLATFORM_PAD, .device = seat});
    input_release_all(&input);
    assert_int_equal(plug(4, (PadLikeness){2, 10}), 3);
    assert_int_equal(plug(5, PADS[2]), 2);
    assert_int_equal(plug(6, (PadLikeness){3, 14}), 0);
}

TEST(a_drag_is_followed_at_the_ships_speed_and_in_full) {
    reset();
    finger(1, vec2(100, 300), true);
    send((PlatformEvent){PLATFORM_FINGER_MOVE, 1, .position = {112, 300}});
    const int expected[] = {1000, 1000, 400, 0};
    for (int i = 0; i < 4; i++) {
        Command next = command();
        assert_int_equal(next.actions[ACTION_RIGHT], expected[i]);
        assert_int_equal(next.actions[ACTION_FIRE], ACTION_FULL);
    }
    finger(1, vec2(112, 300), false);
    assert_int_equal(command().actions[ACTION_FIRE], 0);
}

TEST(fingers_are_independent) {
    reset();
    finger(1, rect_point(input.touch.layout.thumb, 0.5f, 0), true);
    assert_int_equal(command().actions[ACTION_FIRE], 0);
    finger(2, rect_centre(input.touch.layout.buttons[0]), true);
    assert_int_equal(command().actions[ACTION_FIRE], ACTION_FULL);
    finger(2, rect_centre(input.touch.layout.buttons[0]), false);
    Command after = command();
    assert_int_equal(after.actions[ACTION_FIRE], 0);
    assert_int_equal(after.actions[ACTION_UP], ACTION_FULL);
}

TEST(a_direction_pad_gives_one_direction_at_a_time) {
    reset();
    input.touch.layout = touch_layout((TouchDesc){THUMB_PAD, 1, {4, 3}}, PHONE, false);
    finger(1, rect_point(input.touch.layout.thumb, 0.9f, 0.2f), true);
    Command next = command();
    assert_int_equal(next.actions[ACTION_RIGHT], ACTION_FULL);
    assert_int_equal(next.actions[ACTION_UP], 0);
}

static void assert_apart_and_inside(const Rect *parts, int count, Rect screen) {
    for (int i = 0; i < count; i++) {
        Rect seen = rect_intersect(parts[i], screen);
        assert_near(seen.width * seen.height, parts[i].width * parts[i].height, 1);
        for (int j = 0; j < i; j++) {
            Rect shared = rect_intersect(parts[i], parts[j]);
            assert_true(shared.width * shared.height < 0.1f);
        }
    }
}

TEST(on_screen_controls_never_cover_the_scene_or_each_other) {
    for (int size = 0; size < 40 * 40; size++) {
        int down = size / 40;
        Vec2 points = vec2(320 + 41 * (float)(size % 40), 320 + 31 * (float)down);
        Rect screen = {0, 0, points.x / ui_unit(points), points.y / ui_unit(points)};
        for (int buttons = 1; buttons <= TOUCH_MAX_BUTTONS; buttons++) {
            TouchLayout layout =
                touch_layout((TouchDesc){THUMB_STICK, buttons, {16, 9}}, screen, size % 2);
            Rect parts[2 + TOUCH_MAX_BUTTONS] = {layout.scene, layout.thumb};
            memcpy(parts + 2, layout.buttons, sizeof layout.buttons);
            assert_apart_and_inside(parts, 2 + buttons, screen);
        }
    }
}

TEST(rebinding_swaps_and_never_takes_the_menus_controls) {
    reset();
    assert_true(bindings_assign(&bindings, ACTION_FIRE, 0, (Control){DEVICE_KEYBOARD, KEY_W}));
    assert_int_equal(bindings.rows[ACTION_UP].codes[DEVICE_KEYBOARD][1], KEY_SPACE);
    assert_false(
        bindings_assign(&bindings, ACTION_FIRE, 0, (Control){DEVICE_KEYBOARD, KEY_ESCAPE}));
    assert_false(bindings_assign(&bindings, ACTION_FIRE, 0, (Control){DEVICE_PAD, PAD_START}));
    assert_true(bindings_assign(&bindings, bindings.count - 1, 0, (Control){DEVICE_KEYBOARD, 0}));
    assert_true(bindings_is_pause(&bindings, (Control){DEVICE_KEYBOARD, KEY_ESCAPE}));
}

TEST(defaults_cover_every_action_and_use_no_modifier) {
    enum { FIRST_MODIFIER = 224 };
    for (const Game *game = GAMES; game < GAMES + GAME_COUNT; game++) {
        const Bindings *defaults = game->view->bindings;
        for (int row = 0; row < defaults->count - 1; row++) {
            const Binding *binding = &defaults->rows[row];
            // The pause menu and the party's panel do for a pad what these keys do.
            bool is_shortcut = strstr("quick_save quick_load chat party ping", binding->action);
            if (row < game->rules->action_count - game->rules->choice_count)
                assert_string_equal(binding->action, game->rules->action_names[row]);
            assert_in_range(binding->codes[DEVICE_KEYBOARD][0], 1, FIRST_MODIFIER - 1);
            assert_in_range(binding->codes[DEVICE_KEYBOARD][1], 0, FIRST_MODIFIER - 1);
            assert_true(binding->codes[DEVICE_PAD][0] || is_shortcut);
            // A finger presses a page's own switches directly.
            assert_true(binding->codes[DEVICE_TOUCH][0] || row >= COMMON_ACTION_COUNT);
        }
        assert_string_equal(defaults->rows[defaults->count - 1].action, "pause");
    }
}

RUN_TESTS(CASE(a_tap_shorter_than_a_frame_counts_once),
          CASE(a_resting_stick_moves_nothing_and_a_pushed_one_is_analogue),
          CASE(a_jittering_trigger_presses_once),
          CASE(a_menus_press_gives_no_command_in_play_until_it_is_pressed_again),
          CASE(a_direction_that_worked_a_menu_steers_on_and_does_nothing_else),
          CASE(a_pad_returns_to_the_seat_of_its_likeness_and_a_stranger_takes_the_first_free),
          CASE(a_drag_is_followed_at_the_ships_speed_and_in_full), CASE(fingers_are_independent),
          CASE(a_direction_pad_gives_one_direction_at_a_time),
          CASE(on_screen_controls_never_cover_the_scene_or_each_other),
          CASE(rebinding_swaps_and_never_takes_the_menus_controls),
          CASE(defaults_cover_every_action_and_use_no_modifier))
