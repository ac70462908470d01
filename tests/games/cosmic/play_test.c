// Cosmic Horizon in its window.

#include "games/cosmic/view/view.h"
#include "support/arcade.h"
#include "support/scratch.h"

#include "support/test.h"

static Arcade *start_playing(ArcadeDesc desc) {
    desc.game = "cosmic";
    Arcade *arcade = arcade_open(desc);
    arcade_choose(arcade, DEVICE_KEYBOARD, "Play");
    return arcade;
}

static const Cosmic *world_of(const Arcade *arcade) {
    return arcade_observation(arcade);
}

static const ScoreTable *scores_of(const Arcade *arcade) {
    return &shell_cabinet(arcade->shell, game_find("cosmic"))->scores;
}

static void spin_first_initial(Arcade *arcade, Device device) {
    Rect field = arcade_widget(arcade, "AAA")->area;
    if (device == DEVICE_MOUSE || device == DEVICE_TOUCH) {
        arcade_click(arcade, device, rect_point(field, 0.1f, 0.1f));
        return;
    }
    arcade_choose(arcade, device, "AAA");
    arcade_tap(arcade, (Control){device, device == DEVICE_PAD ? PAD_UP : KEY_UP});
    for (int i = 0; i < INITIALS_LENGTH; i++)
        arcade_tap(arcade, (Control){device, device == DEVICE_PAD ? PAD_A : KEY_ENTER});
}

static void pause_by(Arcade *arcade, Device device) {
    if (device == DEVICE_MOUSE || device == DEVICE_TOUCH)
        arcade_choose(arcade, device, "Pause");
    else
        arcade_tap(arcade, (Control){device, device == DEVICE_PAD ? PAD_START : KEY_ESCAPE});
    assert_string_equal(arcade_layer(arcade), "pause");
}

TEST(each_device_alone_goes_from_the_launcher_to_the_scores_and_back) {
    for (Device device = 0; device < DEVICE_COUNT; device++) {
        bool upright = device == DEVICE_TOUCH;
        Arcade *arcade =
            arcade_open((ArcadeDesc){.width = upright ? 390 : 0, .height = upright ? 844 : 0});
        arcade_choose(arcade, device, "Cosmic Horizon");
        arcade_choose(arcade, device, "Play");
        arcade_wait_for_game_over(arcade);
        spin_first_initial(arcade, device);
        assert_string_equal(scores_of(arcade)->entries[0].initials, "BAA");

        arcade_choose(arcade, device, "Watch Replay");
        assert_string_equal(arcade_layer(arcade), "viewer");
        arcade_choose(arcade, device, "Back");
        arcade_wait(arcade, 0.5);
        arcade_choose(arcade, device, "Restart Game");
        arcade_choose(arcade, device, "Top ten");
        arcade_choose(arcade, device, "Back");
        arcade_choose(arcade, device, "Play");
        assert_int_equal(world_of(arcade)->player.health, 100);
        assert_in_range(world_of(arcade)->score, 0, 2);
        pause_by(arcade, device);
        arcade_choose(arcade, device, "Back to the arcade");
        arcade_choose(arcade, device, "Quit");
        assert_true(arcade->app.quitting);
        arcade_close(arcade);
    }
}

TEST(one_press_retries_and_typed_initials_survive_a_restart) {
    Arcade *arcade = start_playing((ArcadeDesc){0});
    arcade_wait_for_game_over(arcade);
    int score = world_of(arcade)->score;
    arcade_key(arcade, KEY_ENTER);
    assert_true(play_is_running(&arcade->app.play));

    arcade_wait_for_game_over(arcade);
    arcade_send(arcade, (PlatformEvent){PLATFORM_TEXT, .code = 'w'});
    arcade_key(arcade, KEY_ESCAPE);
    assert_string_equal(scores_of(arcade)->entries[0].initials, "AAA");
    for (const char *typed = "z!9q"; *typed; typed++)
        arcade_send(arcade, (PlatformEvent){PLATFORM_TEXT, .code = *typed});
    arcade_key(arcade, KEY_BACKSPACE);
    arcade_close(arcade);

    arcade = arcade_open((ArcadeDesc){.folder = arcade->folder});
    assert_int_equal(scores_of(arcade)->entries[0].score, score);
    assert_string_equal(scores_of(arcade)->entries[0].initials, "Z9 ");
    arcade_close(arcade);
}

TEST(custom_and_bot_runs_stay_out_of_the_table) {
    const ArcadeDesc descs[] = {{.setting = "cosmic.player.health=99"}, {.bots = true}};
    for (int i = 0; i < COUNT_OF(descs); i++) {
        Arcade *arcade = start_playing(descs[i]);
        arcade_wait_for_game_over(arcade);
        assert_string_equal(arcade_layer(arcade), "cosmic game over");
        assert_int_equal(scores_of(arcade)->count, 0);
        arcade_close(arcade);
        assert_int_equal(count_files(arcade->folder, "scores"), 0);
    }
}

TEST(a_click_fires_and_a_finger_drags_the_ship_as_far_as_it_went) {
    Arcade *arcade = start_playing((ArcadeDesc){.width = 844, .height = 390});
    Rect field = cosmic_layout(arcade->app.play.stage.area).field;
    Vec2 middle = rect_centre(field);
    arcade_click(arcade, DEVICE_MOUSE, middle);
    assert_int_equal(world_of(arcade)->groups[GROUP_PLAYER_SHOTS].count, 1);

    Vec2 start = world_of(arcade)->player.position;
    arcade_point(arcade, DEVICE_TOUCH, middle, true);
    arcade_send(arcade,
                (PlatformEvent){PLATFORM_FINGER_MOVE, .position = rect_point(field, 0.6f, 0.25f)});
    arcade_wait(arcade, 0.9);
    assert_near(world_of(arcade)->player.position.x, start.x + 80, 0.2);
    assert_near(world_of(arcade)->player.position.y, start.y - 100, 0.2);
    assert_true(world_of(arcade)->groups[GROUP_PLAYER_SHOTS].count >= 3);
    arcade_close(arcade);
}

static double redness(Arcade *arcade) {
    const uint8_t *pixels = arcade_pixels(arcade);
    size_t count = (size_t)arcade->shell->display.width * (size_t)arcade->shell->display.height;
    double sum = 0;
    for (size_t i = 0; i < count; i++)
        sum += pixels[3 * i];
    return sum / (double)count;
}

// Under a hail of shots, how often in three seconds the whole picture jumps in brightness.
static int count_flashes(float flashes) {
    const char *file = path_in(scratch_folder(), "hail.ini");
    put_file(file, bytes_of("[cosmic]\nplayer.health=9999\nenemies.spawn_chance=60\n"
                            "enemies.large_share=0\nsmall_ship.shortest_reload=0.5\n"
                            "small_ship.longest_reload=0.5"));
    Arcade *arcade = start_playing((ArcadeDesc){.tuning_file = file, .width = 320, .height = 200});
    arcade->shell->settings.comfort = (Comfort){0, flashes};
    arcade_wait(arcade, 4);
    int health = world_of(arcade)->player.health;
    int count = 0;
    double last = redness(arcade);
    for (int frame = 0; frame < 90; frame++) {
        arcade_frame(arcade, 1.0 / 30);
        double now = redness(arcade);
        count += now > last + 6;
        last = now;
    }
    assert_true(health - world_of(arcade)->player.health > 200);
    arcade_close(arcade);
    return count;
}

TEST(nothing_flashes_more_than_three_times_a_second_and_at_zero_not_at_all) {
    assert_in_range(count_flashes(1), 3, 9);
    assert_int_equal(count_flashes(0), 0);
}

TEST(damage_shows_with_shake_and_flashes_at_zero) {
    Arcade *arcade = start_playing((ArcadeDesc){0});
    arcade->shell->settings.comfort = (Comfort){0, 0};
    while (world_of(arcade)->player.health == 100)
        play_tick(&arcade->app.play);
    arcade_frame(arcade, 1.0 / 60);

    // The cells that were lost turn red, in the right-hand end of the bar.
    Rect field = cosmic_layout(arcade->app.play.stage.area).field;
    Vec2 cell = rect_point(field, 497.0f / FIELD_WIDTH, 19.0f / FIELD_HEIGHT);
    const uint8_t *pixel = arcade_pixels(arcade) + 3 * ((size_t)cell.y * 640 + (size_t)cell.x);
    assert_true(pixel[0] > 200 && pixel[1] < 100);
    arcade_close(arcade);
}

RUN_TESTS(CASE(each_device_alone_goes_from_the_launcher_to_the_scores_and_back),
          CASE(one_press_retries_and_typed_initials_survive_a_restart),
          CASE(custom_and_bot_runs_stay_out_of_the_table),
          CASE(a_click_fires_and_a_finger_drags_the_ship_as_far_as_it_went),
          CASE(nothing_flashes_more_than_three_times_a_second_and_at_zero_not_at_all),
          CASE(damage_shows_with_shake_and_flashes_at_zero))
