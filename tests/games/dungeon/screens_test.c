// Dungeon in its window.

#include "games/dungeon/view/view.h"
#include "support/arcade.h"

#include "support/test.h"

static const Hero *hero_of(const Arcade *arcade) {
    return ((const Sight *)arcade_observation(arcade))->heroes;
}

static bool points(Device device) {
    return device == DEVICE_MOUSE || device == DEVICE_TOUCH;
}

static void hear_out(Arcade *arcade, Device device) {
    while (arcade_widget(arcade, "Next"))
        arcade_choose(arcade, device, "Next");
    arcade_choose(arcade, device, "Go on");
}

// The places lie about the painting, so directions are tried until one has led there.
static void visit(Arcade *arcade, Device device, const char *label) {
    static const int CODES[][4] = {[DEVICE_KEYBOARD] = {KEY_LEFT, KEY_RIGHT, KEY_UP, KEY_DOWN},
                                   [DEVICE_PAD] = {PAD_LEFT, PAD_RIGHT, PAD_UP, PAD_DOWN}};
    const Ui *ui = &arcade->shell->ui;
    Rng rng = rng_seeded(1, RNG_BOT);
    for (int i = 0;
         i < 200 && !points(device) && arcade_widget(arcade, label) != ui->widgets + ui->top->focus;
         i++)
        arcade_tap(arcade, (Control){device, CODES[device][rng_int(&rng, 0, 3)]});
    arcade_choose(arcade, device, label);
}

static Arcade *go_down(Device device, ArcadeDesc desc) {
    desc.game = "dungeon";
    Arcade *arcade = arcade_open(desc);
    arcade_choose(arcade, device, "New game");
    if (device == DEVICE_KEYBOARD)
        arcade_send(arcade, (PlatformEvent){PLATFORM_TEXT, .code = 'K'});
    else
        arcade_choose(arcade, device, "K");
    arcade_choose(arcade, device, "Begin");
    hear_out(arcade, device);
    assert_string_equal(hero_of(arcade)->name, "K");
    visit(arcade, device, "Construction Site");
    assert_int_equal(hero_of(arcade)->place, TOWN);
    visit(arcade, device, "The Duke's Castle");
    hear_out(arcade, device);
    visit(arcade, device, "Construction Site");
    assert_int_not_equal(hero_of(arcade)->place, TOWN);
    return arcade;
}

// A mouse that is looking around has no pointer, so its player has a hand on the keys.
static void press(Arcade *arcade, Device device, const char *widget, int key, int button) {
    if (device == DEVICE_TOUCH)
        arcade_choose(arcade, device, widget);
    else
        arcade_tap(arcade, device == DEVICE_PAD ? (Control){device, button}
                                                : (Control){DEVICE_KEYBOARD, key});
}

TEST(each_device_names_a_hero_goes_down_and_works_the_pack_the_map_and_the_saves) {
    for (Device device = 0; device < DEVICE_COUNT; device++) {
        bool is_phone = device == DEVICE_TOUCH;
        Arcade *arcade = go_down(
            device, (ArcadeDesc){.width = is_phone ? 380 : 640, .height = is_phone ? 640 : 380});
        press(arcade, device, "pack", KEY_I, PAD_X);
        arcade_choose(arcade, device, "Buckler");
        arcade_choose(arcade, device, "Put away");
        assert_int_equal(hero_of(arcade)->worn[SLOT_SHIELD].kind, NO_ITEM);
        arcade_choose(arcade, device, "Close");
        press(arcade, device, "map", KEY_M, PAD_BACK);
        arcade_choose(arcade, device, "Closer");
        arcade_choose(arcade, device, "Close");

        press(arcade, device, "Pause", KEY_ESCAPE, PAD_START);
        arcade_choose(arcade, device, "Save game");
        arcade_choose(arcade, device, "New save");
        arcade_choose(arcade, device, "Save");
        arcade_choose(arcade, device, "Start over");
        assert_int_equal(hero_of(arcade)->place, TOWN);
        arcade_close(arcade);

        arcade = arcade_open((ArcadeDesc){arcade->folder, .game = "dungeon"});
        arcade_choose(arcade, device, "Load game");
        arcade_choose(arcade, device, "Save 1");
        assert_int_not_equal(hero_of(arcade)->place, TOWN);
        assert_int_not_equal(hero_of(arcade)->pack[0].kind, NO_ITEM);
        arcade_close(arcade);
    }
}

static float turn_by_mouse(Arcade *arcade, Vec2 motion, float *pitch) {
    Hero before = *hero_of(arcade);
    arcade_send(arcade, (PlatformEvent){PLATFORM_MOUSE_MOVE, .motion = motion});
    arcade_settle(arcade);
    *pitch = hero_of(arcade)->pitch - before.pitch;
    return hero_of(arcade)->body.yaw - before.body.yaw;
}

TEST(the_mouse_looks_as_the_options_say) {
    Arcade *arcade = go_down(DEVICE_KEYBOARD, (ArcadeDesc){0});
    float pitch;
    float turn = turn_by_mouse(arcade, vec2(100, -50), &pitch);
    assert_near(turn, 13 * DEGREE, 0.1f * DEGREE);
    assert_near(pitch, 6.5f * DEGREE, 0.1f * DEGREE);
    arcade->shell->settings.lens.sensitivity = 2;
    arcade->shell->settings.lens.inverted = true;
    assert_near(turn_by_mouse(arcade, vec2(100, -50), &pitch), 2 * turn, 0.1f * DEGREE);
    assert_near(pitch, -13 * DEGREE, 0.1f * DEGREE);
    arcade_close(arcade);
}

static void walk(Arcade *arcade) {
    arcade_hold(arcade, (Control){DEVICE_KEYBOARD, KEY_W}, true);
    arcade_wait(arcade, 0.4);
    arcade_hold(arcade, (Control){DEVICE_KEYBOARD, KEY_W}, false);
    arcade_wait(arcade, 0.9);
}

TEST(a_pause_stops_the_server_and_a_quick_load_goes_back) {
    Arcade *arcade = go_down(DEVICE_KEYBOARD, (ArcadeDesc){0});
    walk(arcade);
    Vec2 saved = hero_of(arcade)->body.position;
    arcade_key(arcade, KEY_F5);
    walk(arcade);
    assert_true(vec2_distance(hero_of(arcade)->body.position, saved) > 1);
    arcade_key(arcade, KEY_F9);
    assert_near(vec2_distance(hero_of(arcade)->body.position, saved), 0, 0.01f);

    arcade_send(arcade, (PlatformEvent){.type = PLATFORM_FOCUS_LOST});
    int tick = arcade_run(arcade)->tick;
    arcade_wait(arcade, 1);
    assert_int_equal(arcade_run(arcade)->tick, tick);
    arcade_close(arcade);
}

// Asking for a sprite, sound or line that does not exist would end the program.
TEST(all_of_a_bots_run_can_be_drawn_and_heard) {
    Arcade *arcade =
        arcade_open((ArcadeDesc){.game = "dungeon", .bots = true, .width = 320, .height = 200});
    arcade_key(arcade, KEY_ENTER);
    for (int tick = 0; play_is_running(&arcade->app.play); tick++) {
        play_tick(&arcade->app.play);
        if (tick % sweep(90, 10) == 0)
            arcade_frame(arcade, 0.001);
    }
    arcade_wait(arcade, 1);
    assert_int_equal(arcade_run(arcade)->result.outcome, OUTCOME_WON);
    assert_non_null(arcade_widget(arcade, "Title screen"));
    arcade_close(arcade);
}

RUN_TESTS(CASE(each_device_names_a_hero_goes_down_and_works_the_pack_the_map_and_the_saves),
          CASE(the_mouse_looks_as_the_options_say),
          CASE(a_pause_stops_the_server_and_a_quick_load_goes_back),
          CASE(all_of_a_bots_run_can_be_drawn_and_heard))
