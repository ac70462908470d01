// The Loot Lab in its window.

#include "games/lootlab/view/view.h"
#include "support/arcade.h"
#include "support/scratch.h"

#include "support/test.h"

static const LabTuning *tuning_of(const Arcade *arcade) {
    return arcade_run(arcade)->given.tuning;
}

static const Lab *lab_of(const Arcade *arcade) {
    return arcade_observation(arcade);
}

static LabView *view_of(const Arcade *arcade) {
    return arcade->app.play.stage.view;
}

static const char *text_of_file(const char *path) {
    Bytes bytes = get_file(path);
    return memcpy(arena_take(scratch_arena(), bytes.size + 1), bytes.data, bytes.size);
}

static void set_five_bounces(Arcade *arcade, Device device) {
    bool points = device == DEVICE_MOUSE || device == DEVICE_TOUCH;
    if (!points)
        arcade_tap(arcade, (Control){device, device == DEVICE_PAD ? PAD_Y : KEY_E});
    arcade_reach(arcade, device, "Bounces");
    if (points)
        arcade_click(arcade, device,
                     rect_point(arcade_widget(arcade, "Bounces")->area, 0.5f, 0.7f));
    for (int i = 0; i < 2 && !points; i++)
        arcade_tap(arcade, (Control){device, device == DEVICE_PAD ? PAD_RIGHT : KEY_RIGHT});
    assert_int_equal(tuning_of(arcade)->loot.kinds[LOOT_TREASURE].bounces, 5);
}

TEST(by_each_device_a_designer_changes_a_bounce_sees_it_saves_it_and_finds_it_again) {
    for (Device device = 0; device < DEVICE_COUNT; device++) {
        bool upright = device == DEVICE_TOUCH;
        Arcade *arcade =
            arcade_open((ArcadeDesc){.width = upright ? 390 : 0, .height = upright ? 844 : 0});
        arcade_choose(arcade, device, "Loot Lab");
        arcade_wait(arcade, 3);
        Vec2 standing = lab_of(arcade)->position;
        int arc_ticks = view_of(arcade)->forecast.arc_ticks;
        set_five_bounces(arcade, device);
        assert_true(view_of(arcade)->forecast.arc_ticks > arc_ticks);

        arcade_choose(arcade, device, "Drop");
        arcade_wait(arcade, 4);
        int with_five = 0;
        for (int i = 0; i < lab_of(arcade)->tally.count; i++)
            with_five += lab_of(arcade)->pieces[i].bounces == 5;
        assert_int_equal(with_five, 20);
        assert_near(vec2_distance(lab_of(arcade)->position, standing), 0, 0);
        arcade_choose(arcade, device, "Save");
        arcade_close(arcade);

        assert_contains(text_of_file(path_in(arcade->folder, "tuning.ini")),
                        "bounces = 5              ; rebounds");
        arcade = arcade_open((ArcadeDesc){.folder = arcade->folder, .game = "lootlab"});
        assert_int_equal(tuning_of(arcade)->loot.kinds[LOOT_TREASURE].bounces, 5);
        arcade_choose(arcade, DEVICE_MOUSE, "Reset");
        assert_int_equal(tuning_of(arcade)->loot.kinds[LOOT_TREASURE].bounces, 3);
        arcade_close(arcade);
    }
}

TEST(saving_edits_the_designers_own_file_and_keeps_all_else_in_it) {
    const char *file = path_in(scratch_folder(), "mine.ini");
    put_file(file,
             bytes_of("\xef\xbb\xbf# mine\r\n[cosmic.player]\r\nhealth=7\r\n[LOOT.treasure]\r\n"
                      "gravity = 24.0\r\nBounces=2 ; feels right"));
    Arcade *arcade = arcade_open((ArcadeDesc){.game = "lootlab", .tuning_file = file});
    set_five_bounces(arcade, DEVICE_MOUSE);
    arcade_choose(arcade, DEVICE_MOUSE, "The player collects");
    arcade_choose(arcade, DEVICE_MOUSE, "Save");
    arcade_close(arcade);
    assert_string_equal(
        text_of_file(file),
        "\xef\xbb\xbf# mine\r\n[cosmic.player]\r\nhealth=7\r\n[LOOT.treasure]\r\n"
        "gravity = 24.0\r\nBounces=5 ; feels right\r\n[lootlab]\r\ncollect = false\r\n");
    assert_int_equal(count_files(arcade->folder, "tuning"), 0);
}

TEST(a_broken_saved_file_gives_a_message_and_is_not_written_over) {
    const char *folder = scratch_folder();
    put_file(path_in(folder, "tuning.ini"), bytes_of("loot.exp.bounces = 7\ngravty = 1\n"));
    Arcade *arcade = arcade_open((ArcadeDesc){.folder = folder, .game = "lootlab"});
    assert_contains(arcade->shell->notices.items[0].phrase.text, "tuning.ini:2: unknown key");
    arcade_choose(arcade, DEVICE_MOUSE, "Save");
    assert_contains(arcade->shell->notices.items[1].phrase.text, "Could not save");
    arcade_close(arcade);
    assert_string_equal(text_of_file(path_in(folder, "tuning.ini")),
                        "loot.exp.bounces = 7\ngravty = 1\n");
}

TEST(saving_keeps_what_was_edited_by_hand_meanwhile) {
    Arcade *arcade = arcade_open((ArcadeDesc){.game = "lootlab"});
    const char *file = path_in(arcade->folder, "tuning.ini");
    put_file(file, bytes_of("[loot.key]\ngravity = 200\n"));
    set_five_bounces(arcade, DEVICE_MOUSE);
    arcade_choose(arcade, DEVICE_MOUSE, "Save");
    arcade_close(arcade);
    assert_string_equal(text_of_file(file),
                        "[loot.key]\ngravity = 200\n\n[loot.treasure]\nbounces = 5\n");
}

TEST(a_saved_value_wins_over_the_layers_below_and_stays_on_its_slider) {
    const char *folder = scratch_folder();
    const char *file = path_in(folder, "mine.ini");
    put_file(path_in(folder, "tuning.ini"), bytes_of("loot.treasure.bounces = 7\n"));
    put_file(file, bytes_of("; mine\n"));
    Arcade *arcade = arcade_open((ArcadeDesc){
        .folder = folder, .game = "lootlab", .tuning_file = file, .setting = "loot.key.bounces=9"});
    arcade_choose(arcade, DEVICE_MOUSE, "Reset");
    arcade_choose(arcade, DEVICE_MOUSE, "Save");
    arcade_wait(arcade, 1);
    assert_int_equal(tuning_of(arcade)->loot.kinds[LOOT_KEY].bounces, 1);
    arcade_close(arcade);
    assert_string_equal(text_of_file(file),
                        "; mine\n\n[loot.treasure]\nbounces = 3\n\n[loot.key]\nbounces = 1\n");
}

TEST(save_and_reset_act_on_the_sliders_of_a_run_that_was_taken_over) {
    Arcade *arcade = arcade_open((ArcadeDesc){.game = "lootlab"});
    arcade_wait(arcade, 1);
    app_open_launcher(&arcade->app, GAMES);
    arcade_settle(arcade);
    arcade_choose(arcade, DEVICE_MOUSE, "Replays");
    arcade_choose(arcade, DEVICE_MOUSE, "Loot Lab");
    arcade_choose(arcade, DEVICE_MOUSE, "Take over from here");
    arcade_wait(arcade, 4);
    assert_true(arcade->app.play.practice.is_on);

    set_five_bounces(arcade, DEVICE_MOUSE);
    arcade_choose(arcade, DEVICE_MOUSE, "Reset");
    assert_int_equal(tuning_of(arcade)->loot.kinds[LOOT_TREASURE].bounces, 3);
    set_five_bounces(arcade, DEVICE_MOUSE);
    arcade_choose(arcade, DEVICE_MOUSE, "Save");
    assert_contains(text_of_file(path_in(arcade->folder, "tuning.ini")), "bounces = 5");
    arcade_close(arcade);
}

TEST(a_slider_stays_as_wide_as_a_files_value_made_it) {
    Arcade *arcade =
        arcade_open((ArcadeDesc){.game = "lootlab", .setting = "loot.treasure.gravity=800"});
    Vec2 middle = rect_point(arcade_widget(arcade, "Gravity")->area, 0.5f, 0.7f);
    arcade_point(arcade, DEVICE_MOUSE, middle, true);
    arcade_settle(arcade);
    assert_near(tuning_of(arcade)->loot.kinds[LOOT_TREASURE].gravity, 400, 5);
    arcade_close(arcade);
}

TEST(time_slows_holds_and_steps) {
    Arcade *arcade = arcade_open((ArcadeDesc){.game = "lootlab"});
    arcade_choose(arcade, DEVICE_MOUSE, "Slow");
    int tick = arcade_run(arcade)->tick;
    arcade_wait(arcade, 2);
    assert_in_range(arcade_run(arcade)->tick - tick, 23, 26);
    arcade_choose(arcade, DEVICE_MOUSE, "Hold");
    tick = arcade_run(arcade)->tick;
    arcade_wait(arcade, 1);
    arcade_choose(arcade, DEVICE_KEYBOARD, "Step");
    assert_int_equal(arcade_run(arcade)->tick, tick + 1);
    arcade_close(arcade);
}

TEST(dragging_the_handle_moves_the_spawn_position_and_its_heat_map) {
    Arcade *arcade = arcade_open((ArcadeDesc){.game = "lootlab", .width = 1024, .height = 576});
    Scene scene = stage_scene(&arcade->app.play.stage);
    Rect room = lab_layout(&scene).room;
    arcade_choose(arcade, DEVICE_MOUSE, "Heat map of 1,000 drops");
    arcade_click(arcade, DEVICE_MOUSE,
                 rect_point(arcade_widget(arcade, "Test drop")->area, 0.4f, 0.5f));
    Vec2 target = rect_point(room, 5.5f / ROOM_WIDTH, 7.0f / ROOM_HEIGHT);
    arcade_point(arcade, DEVICE_MOUSE, rect_point(room, 3.5f / ROOM_WIDTH, 4.25f / ROOM_HEIGHT),
                 true);
    arcade_point(arcade, DEVICE_MOUSE, target, false);
    arcade_settle(arcade);
    assert_near(vec2_distance(tuning_of(arcade)->loot.spawns[SOURCE_CHEST][LOOT_TREASURE].offset,
                              vec2(2, 3.5f)),
                0, 0);

    int landed = 0;
    for (int row = 0; row < ROOM_HEIGHT * HEAT_CELLS; row++) {
        for (int column = 0; column < ROOM_WIDTH * HEAT_CELLS; column++) {
            if (vec2_distance(vec2_scale(tile_centre(column, row), 1.0f / HEAT_CELLS),
                              vec2(5.5f, 7)) < 3.3f)
                landed += view_of(arcade)->forecast.heat[row][column];
        }
    }
    assert_int_equal(landed, 1000);
    arcade_close(arcade);
}

// Each slider, moved, must change the tuning; and together they must reach every key.
TEST(there_is_a_slider_for_every_value) {
    Arcade *arcade = arcade_open((ArcadeDesc){.game = "lootlab", .width = 320, .height = 200});
    LabTuning before = *tuning_of(arcade);
    Ui *ui = &arcade->shell->ui;
    bool changed[TUNING_MAX_KEYS] = {0};
    arcade_key(arcade, KEY_E);
    for (int selection = 0; selection < LOOT_KIND_COUNT * PANEL_SOURCE_COUNT; selection++) {
        view_of(arcade)->kind = selection % LOOT_KIND_COUNT;
        view_of(arcade)->source = selection / LOOT_KIND_COUNT;
        for (int widget = 0; widget < 2 * ui->widget_count; widget++) {
            ui->top->focus = widget / 2;
            if (!ui->widgets[widget / 2].in_list)
                continue;
            arcade_hold(arcade, (Control){DEVICE_KEYBOARD, widget % 2 ? KEY_LEFT : KEY_RIGHT},
                        true);
            arcade_frame(arcade, 0.001);
            for (int i = 0; i < LAB_TUNING_RECORD.count; i++)
                changed[i] |= field_get(&LAB_TUNING_RECORD.fields[i], &before) !=
                              field_get(&LAB_TUNING_RECORD.fields[i], tuning_of(arcade));
        }
    }
    for (int i = 0; i < LAB_TUNING_RECORD.count; i++) {
        if (!changed[i] && LAB_TUNING_RECORD.fields[i].type != FIELD_TYPE_BOOL)
            assert_string_equal(LAB_TUNING_RECORD.fields[i].name, "a key with a slider");
    }
    arcade_close(arcade);
}

TEST(the_bot_opens_chests_fells_enemies_and_collects_every_kind) {
    Arcade *arcade =
        arcade_open((ArcadeDesc){.game = "lootlab", .bots = true, .width = 320, .height = 200});
    arcade_wait(arcade, 60);
    assert_true(lab_of(arcade)->collected[LOOT_TREASURE] > 200 &&
                lab_of(arcade)->collected[LOOT_EXP] > 60);
    assert_true(lab_of(arcade)->collected[LOOT_KEY] >= 2 &&
                lab_of(arcade)->collected[LOOT_HEALTH] >= 8);
    arcade_close(arcade);
}

RUN_TESTS(CASE(by_each_device_a_designer_changes_a_bounce_sees_it_saves_it_and_finds_it_again),
          CASE(saving_edits_the_designers_own_file_and_keeps_all_else_in_it),
          CASE(a_broken_saved_file_gives_a_message_and_is_not_written_over),
          CASE(saving_keeps_what_was_edited_by_hand_meanwhile),
          CASE(a_saved_value_wins_over_the_layers_below_and_stays_on_its_slider),
          CASE(save_and_reset_act_on_the_sliders_of_a_run_that_was_taken_over),
          CASE(a_slider_stays_as_wide_as_a_files_value_made_it), CASE(time_slows_holds_and_steps),
          CASE(dragging_the_handle_moves_the_spawn_position_and_its_heat_map),
          CASE(there_is_a_slider_for_every_value),
          CASE(the_bot_opens_chests_fells_enemies_and_collects_every_kind))
