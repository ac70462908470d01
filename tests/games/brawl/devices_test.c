// Whose press does what, and what becomes of a seat whose pad drops out.

#include "games/brawl/couch.h"

static const Control ENTER = {DEVICE_KEYBOARD, KEY_ENTER};

static int rumbles;
static const char *serial;

// These two take the place of SDL's own, as a virtual pad has neither a number nor a motor.
const char *SDL_JoystickGetSerial(SDL_Joystick *joystick) {
    (void)joystick;
    return serial;
}

int SDL_GameControllerRumble(SDL_GameController *gamecontroller, Uint16 low_frequency_rumble,
                             Uint16 high_frequency_rumble, Uint32 duration_ms) {
    (void)gamecontroller;
    rumbles += low_frequency_rumble > 0 && high_frequency_rumble > 0 && duration_ms > 0;
    return 0;
}

static BrawlView *view_of(const Arcade *arcade) {
    return arcade->app.play.stage.view;
}

// For a twentieth of a second at 240 Hz. The frame that answers the press runs no tick.
static void press_slowly(Arcade *arcade, Control control) {
    arcade->app.play.stage.clock.owed = 0;
    arcade_hold(arcade, control, true);
    for (int frame = 0; frame < 12; frame++)
        arcade_frame(arcade, 1.0 / 240);
    arcade_hold(arcade, control, false);
    arcade_settle(arcade);
}

static Arcade *open_short_match(void) {
    return arcade_open((ArcadeDesc){.game = "brawl", .setting = "brawl.match.rounds=1"});
}

static void play_to_the_results(Arcade *arcade) {
    run_until(arcade, STAGE_END);
    arcade_wait(arcade, 1.5);
}

TEST(the_press_that_closes_a_menu_does_nothing_in_the_yard) {
    Arcade *arcade = open_short_match();
    press_slowly(arcade, ENTER);
    assert_int_equal(world_of(arcade)->stage, STAGE_YARD);
    arcade_key(arcade, KEY_ESCAPE);
    press_slowly(arcade, ENTER);
    assert_string_equal(arcade_layer(arcade), "brawl yard");

    arcade_tap(arcade, (Control){DEVICE_PAD, PAD_A});
    arcade_tap(arcade, (Control){DEVICE_PAD, PAD_START});
    press_slowly(arcade, (Control){DEVICE_PAD, PAD_B});
    assert_true(world_of(arcade)->players[1].is_person);
    press_slowly(arcade, (Control){DEVICE_PAD, PAD_B});
    assert_false(world_of(arcade)->players[1].is_person);

    press_slowly(arcade, ENTER);
    play_to_the_results(arcade);
    press_slowly(arcade, ENTER);
    assert_int_equal(world_of(arcade)->stage, STAGE_COUNTDOWN);
    play_to_the_results(arcade);
    arcade_reach(arcade, DEVICE_KEYBOARD, "Champions");
    press_slowly(arcade, ENTER);
    assert_int_equal(world_of(arcade)->stage, STAGE_YARD);
    arcade_close(arcade);
}

TEST(what_is_held_through_a_pause_carries_on) {
    Arcade *arcade = enter_yard(DEVICE_KEYBOARD, 0, 0);
    arcade_hold(arcade, (Control){DEVICE_KEYBOARD, KEY_SPACE}, true);
    arcade_key(arcade, KEY_ESCAPE);
    arcade_hold(arcade, (Control){DEVICE_KEYBOARD, KEY_S}, true);
    press_slowly(arcade, ENTER);
    assert_true(own(arcade, 0)->is_charging && own(arcade, 0)->velocity.y > 0);
    arcade_close(arcade);
}

TEST(a_click_or_a_tap_on_a_card_throws_nothing) {
    static const Device DEVICES[] = {DEVICE_MOUSE, DEVICE_TOUCH};
    for (int i = 0; i < COUNT_OF(DEVICES); i++) {
        Arcade *arcade = enter_yard(DEVICES[i], 0, 0);
        arcade_point(arcade, DEVICES[i], rect_centre(arcade_widget(arcade, "Bots")->area), true);
        arcade_settle(arcade);
        assert_false(own(arcade, 0)->is_charging);
        arcade_close(arcade);
    }
}

TEST(start_on_play_seats_the_pad_that_pressed_it) {
    Arcade *arcade = arcade_open((ArcadeDesc){.game = "brawl"});
    plug_pad(arcade);
    press_pad(arcade, plug_pad(arcade), SDL_CONTROLLER_BUTTON_START);
    assert_int_equal(seats_of_pad(view_of(arcade), 0), NO_SEAT);
    assert_int_equal(seats_of_pad(view_of(arcade), 1), 1);
    arcade_close(arcade);
}

TEST(a_joins_and_does_no_more_however_the_seats_are_rebound) {
    Arcade *arcade = enter_yard(DEVICE_KEYBOARD, 0, 0);
    Bindings *bindings = play_cabinet(&arcade->app.play)->bindings;
    bindings_assign(&bindings[0], ACTION_SHIELD, 0, (Control){DEVICE_PAD, PAD_B});
    bindings_assign(&bindings[2], ROW_LEAVE, 0, (Control){DEVICE_PAD, PAD_A});
    for (int seat = 1; seat <= 2; seat++) {
        press_pad(arcade, plug_pad(arcade), SDL_CONTROLLER_BUTTON_A);
        assert_true(world_of(arcade)->players[seat].is_person);
    }
    arcade_close(arcade);
}

TEST(no_pad_rumbles_for_one_that_has_dropped_out) {
    Arcade *arcade = arcade_open((ArcadeDesc){.game = "brawl"});
    press_pad(arcade, plug_pad(arcade), SDL_CONTROLLER_BUTTON_A);
    Scene scene = stage_scene(&arcade->app.play.stage);
    Event blow = {EVENT_HIT, .seat = 1, .by_seat = 2, .amount = 9};
    rumbles = 0;
    react(view_of(arcade), &scene, &blow);
    assert_int_equal(rumbles, 1);
    SDL_JoystickDetachVirtual(0);
    arcade_settle(arcade);
    react(view_of(arcade), &scene, &blow);
    assert_int_equal(rumbles, 1);
    arcade_close(arcade);
}

TEST(a_pad_that_drops_out_at_the_results_is_named_and_kept_for_the_rematch) {
    Arcade *arcade = open_short_match();
    arcade_key(arcade, KEY_ENTER);
    SDL_Joystick *pad = plug_pad(arcade);
    press_pad(arcade, pad, SDL_CONTROLLER_BUTTON_A);
    press_pad(arcade, pad, SDL_CONTROLLER_BUTTON_Y);
    arcade_key(arcade, KEY_ENTER);
    play_to_the_results(arcade);
    SDL_JoystickDetachVirtual(0);
    arcade_choose(arcade, DEVICE_KEYBOARD, "Rematch");
    assert_true(arcade->app.paused);
    assert_contains(arcade->app.pause_reason.text, "Player 2");

    arcade_key(arcade, KEY_ESCAPE);
    run_until(arcade, STAGE_FIGHT);
    assert_int_equal(split_of(arcade).count, 2);
    SDL_JoystickSetVirtualButton(plug_pad(arcade), SDL_CONTROLLER_BUTTON_A, 1);
    run(arcade, 2);
    assert_true(own(arcade, 1)->is_shielding);
    arcade_close(arcade);
}

static SDL_Joystick *plug_numbered(Arcade *arcade, const char *number) {
    serial = number;
    SDL_Joystick *pad = plug_pad(arcade);
    serial = NULL;
    return pad;
}

TEST(two_pads_that_drop_out_get_their_own_seats_back_in_any_order) {
    Arcade *arcade = arcade_open((ArcadeDesc){.game = "brawl"});
    press_pad(arcade, plug_numbered(arcade, "1"), SDL_CONTROLLER_BUTTON_A);
    press_pad(arcade, plug_numbered(arcade, "2"), SDL_CONTROLLER_BUTTON_A);
    SDL_JoystickDetachVirtual(1);
    SDL_JoystickDetachVirtual(0);
    arcade_settle(arcade);
    SDL_Joystick *second = plug_numbered(arcade, "2");
    plug_numbered(arcade, "1");
    press_pad(arcade, second, SDL_CONTROLLER_BUTTON_START);
    press_pad(arcade, second, SDL_CONTROLLER_BUTTON_Y);
    assert_true(world_of(arcade)->players[1].is_ready);
    assert_false(world_of(arcade)->players[0].is_ready);
    arcade_close(arcade);
}

// Returns where the finger is, which is to the north of the button.
static Vec2 drag_button(Arcade *arcade, int row) {
    int button = BRAWL_BINDINGS.rows[row].codes[DEVICE_TOUCH][0] - TOUCH_BUTTON;
    Vec2 centre = rect_centre(arcade->shell->input.touch.layout.buttons[button]);
    arcade_point(arcade, DEVICE_TOUCH, centre, true);
    run(arcade, 3);
    arcade_send(arcade,
                (PlatformEvent){PLATFORM_FINGER_MOVE,
                                .position = vec2_scale(raised(centre, 60), arcade->shell->unit)});
    run(arcade, 3);
    return raised(centre, 60);
}

TEST(a_finger_drags_an_ability_to_aim_it_and_lifts_to_use_it) {
    Arcade *arcade = enter_yard(DEVICE_TOUCH, 0, 0);
    while (world_of(arcade)->players->champion != KIND_KRAM)
        arcade_choose(arcade, DEVICE_TOUCH, "Next champion");
    run(arcade, 5 * TICKS_PER_SECOND);
    for (Ability ability = 0; ability < ABILITY_COUNT; ability++) {
        Vec2 finger = drag_button(arcade, ACTION_SPECIAL + (int)ability);
        assert_true(own(arcade, 0)->meters[ability] >= 100);
        arcade_point(arcade, DEVICE_TOUCH, finger, false);
        run(arcade, 1);
        assert_near(own(arcade, 0)->meters[ability], 0, 0);
        assert_near(sine(own(arcade, 0)->aim), -1, 0.01);
    }
    arcade_close(arcade);
}

TEST(a_pads_press_leaves_a_touch_players_aim_and_prompts_alone) {
    Arcade *arcade = enter_yard(DEVICE_TOUCH, 0, 0);
    arcade_tap(arcade, (Control){DEVICE_PAD, PAD_A});
    arcade_point(arcade, DEVICE_TOUCH, rect_centre(arcade->shell->input.touch.layout.buttons[0]),
                 true);
    arcade_tap(arcade, (Control){DEVICE_PAD, PAD_A});
    arcade_send(arcade, (PlatformEvent){PLATFORM_FINGER_MOVE, .position = {0, -1e5f}});
    run(arcade, 2);
    assert_near(sine(own(arcade, 0)->aim), -1, 0.01);
    Scene scene = stage_scene(&arcade->app.play.stage);
    assert_string_equal(seats_prompt(view_of(arcade), &scene, 0, ACTION_SPECIAL).text, "");
    arcade_close(arcade);
}

RUN_TESTS(CASE(the_press_that_closes_a_menu_does_nothing_in_the_yard),
          CASE(what_is_held_through_a_pause_carries_on),
          CASE(a_click_or_a_tap_on_a_card_throws_nothing),
          CASE(start_on_play_seats_the_pad_that_pressed_it),
          CASE(a_joins_and_does_no_more_however_the_seats_are_rebound),
          CASE(no_pad_rumbles_for_one_that_has_dropped_out),
          CASE(a_pad_that_drops_out_at_the_results_is_named_and_kept_for_the_rematch),
          CASE(two_pads_that_drop_out_get_their_own_seats_back_in_any_order),
          CASE(a_finger_drags_an_ability_to_aim_it_and_lifts_to_use_it),
          CASE(a_pads_press_leaves_a_touch_players_aim_and_prompts_alone))
