// What the window does for every game. Cosmic Horizon stands in for them.

#include "games/cosmic/rules/cosmic.h"
#include "support/scratch.h"
#include "support/virtual_pad.h"

#include <unistd.h>

#include "support/test.h"

static Arcade *start_playing(ArcadeDesc desc) {
    desc.game = "cosmic";
    Arcade *arcade = arcade_open(desc);
    arcade_key(arcade, KEY_ENTER);
    return arcade;
}

static Vec2 ship_of(const Arcade *arcade) {
    return ((const Cosmic *)arcade_observation(arcade))->player.position;
}

static const char *last_notice(const Arcade *arcade) {
    const Notices *notices = &arcade->shell->notices;
    return notices->count > 0 ? notices->items[notices->count - 1].phrase.text : "";
}

TEST(the_card_in_focus_is_played_live_and_loops_its_opening) {
    Arcade *arcade = arcade_open((ArcadeDesc){0});
    Launcher *launcher = &arcade->app.launcher;
    arcade_wait(arcade, 1);
    const RunFacts *run = runner_facts(launcher->session.runner);
    int tick = run->tick;
    arcade_wait(arcade, 1);
    assert_in_range(run->tick - tick, 59, 68);
    for (int i = 0; i < 600; i++) {
        launcher_advance(launcher, 0.125);
        assert_true(GAMES[0].view->is_opening(launcher->stage.current));
    }
    arcade_reach(arcade, DEVICE_KEYBOARD, "Options");
    tick = run->tick;
    arcade_wait(arcade, 1);
    assert_int_equal(run->tick, tick);
    arcade_close(arcade);
    assert_int_equal(count_files(arcade->folder, "scores") + count_files(arcade->folder, "replays"),
                     0);
}

TEST(losing_the_focus_pauses_releases_every_key_and_stops_drawing) {
    Arcade *arcade = start_playing((ArcadeDesc){0});
    arcade_hold(arcade, (Control){DEVICE_KEYBOARD, KEY_UP}, true);
    arcade_settle(arcade);
    arcade_send(arcade, (PlatformEvent){.type = PLATFORM_FOCUS_LOST});
    arcade_wait(arcade, 1);
    int tick = arcade_run(arcade)->tick;
    int drawn = arcade->frames_drawn;
    Vec2 ship = ship_of(arcade);
    arcade_wait(arcade, 5);
    assert_string_equal(arcade_layer(arcade), "pause");
    assert_int_equal(arcade->frames_drawn, drawn);

    arcade_send(arcade, (PlatformEvent){.type = PLATFORM_FOCUS_GAINED});
    arcade_key(arcade, KEY_ENTER);
    assert_in_range(arcade_run(arcade)->tick - tick, 1, 6);
    assert_near(ship_of(arcade).y, ship.y, 0);
    arcade_close(arcade);
}

TEST(four_pads_keep_their_seats_and_one_that_drops_out_pauses_play) {
    Arcade *arcade = arcade_open((ArcadeDesc){.game = "cosmic"});
    const Pad *seats = arcade->shell->input.pads.seats;
    SDL_Joystick *pads[MAX_SEATS];
    for (int i = 0; i < MAX_SEATS; i++)
        pads[i] = plug_pad(arcade);
    press_pad(arcade, pads[1], SDL_CONTROLLER_BUTTON_A);
    Vec2 ship = ship_of(arcade);
    SDL_JoystickSetVirtualAxis(pads[1], SDL_CONTROLLER_AXIS_LEFTY, SDL_JOYSTICK_AXIS_MAX);
    arcade_settle(arcade);
    assert_true(ship_of(arcade).y > ship.y + 10);

    SDL_JoystickDetachVirtual(1);
    arcade_settle(arcade);
    assert_true(arcade->app.paused);
    assert_contains(arcade->app.pause_reason.text, "Player 2");
    SDL_JoystickClose(pads[1]);
    pads[1] = plug_pad(arcade);
    for (int i = 0; i < MAX_SEATS; i++)
        assert_int_equal(seats[i].device, SDL_JoystickInstanceID(pads[i]));

    ship = ship_of(arcade);
    press_pad(arcade, pads[1], SDL_CONTROLLER_BUTTON_START);
    assert_false(arcade->app.paused);
    assert_near(ship_of(arcade).y, ship.y, 0);
    arcade_close(arcade);
}

TEST(tuning_reloads_in_mid_run_keeps_the_last_good_values_and_replays) {
    const char *file = path_in(scratch_folder(), "t.ini");
    put_file(file, bytes_of("; nothing yet\n"));
    Arcade *arcade = start_playing((ArcadeDesc){.tuning_file = file});
    const CosmicTuning *tuning = arcade_run(arcade)->given.tuning;
    arcade_hold(arcade, (Control){DEVICE_KEYBOARD, KEY_SPACE}, true);
    assert_false(arcade_run(arcade)->custom);

    put_file(file, bytes_of("[cosmic.player]\ncooldown = 0.05\n"));
    arcade_wait(arcade, 1);
    assert_near(tuning->player.cooldown, 0.05, 0);
    assert_true(arcade_run(arcade)->custom);

    put_file(file, bytes_of("[cosmic.player]\nspeed = 1\ncooldown = 0,5\n"));
    arcade_wait(arcade, 1);
    assert_near(tuning->player.cooldown, 0.05, 0);
    assert_near(tuning->player.speed, 320, 0);
    assert_contains(last_notice(arcade), "t.ini:3");
    uint64_t hash = runner_hash(arcade->app.play.session.runner);
    arcade_close(arcade);

    Error error;
    Bytes replay = get_file(path_in(arcade->folder, "replays/cosmic-latest.replay"));
    Playback *playback = game_open_replay(scratch_arena(), replay, "", NULL, &error)->playback;
    while (!playback_is_over(playback))
        playback_step(playback, &error);
    assert_false(playback_differs(playback));
    assert_int_equal(runner_hash(playback_runner(playback)), hash);
}

static void lose_a_run(const char *folder, bool firing) {
    Arcade *arcade = start_playing((ArcadeDesc){.folder = folder});
    // As if another window had filled the table since this one read it.
    arcade->shell->cabinets[0].scores.count = 0;
    arcade_hold(arcade, (Control){DEVICE_KEYBOARD, KEY_SPACE}, firing);
    arcade_wait_for_game_over(arcade);
    arcade_close(arcade);
}

TEST(the_best_replay_gives_way_to_neither_a_worse_run_nor_an_older_format) {
    const char *folder = scratch_folder();
    const char *best = path_in(folder, "replays/cosmic-best.replay");
    const char *latest = path_in(folder, "replays/cosmic-latest.replay");
    lose_a_run(folder, true);
    Bytes better = get_file(best);
    lose_a_run(folder, false);
    assert_true(bytes_equal(get_file(best), better));
    assert_false(bytes_equal(get_file(latest), better));

    uint8_t memory[ENVELOPE_SIZE];
    Writer newer = writer_over(memory, sizeof memory);
    envelope_begin(&newer, STORED_REPLAY);
    memory[12]++;
    envelope_seal(&newer);
    put_file(latest, writer_bytes(&newer));
    lose_a_run(folder, false);
    assert_true(bytes_equal(get_file(latest), writer_bytes(&newer)));
}

TEST(tuning_from_a_pipe_outlasts_a_reload) {
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    assert_int_equal(write(ends[1], "cosmic.player.health=7", 22), 22);
    close(ends[1]);
    Override piped = {true, .text = path_in("/dev/fd", phrase_of_number(ends[0]).text)};
    Tuner tuner = {&piped, .override_count = 1};
    Error error;
    for (int load = 0; load < 2; load++) {
        assert_int_equal(tuner_load(&tuner, &error), TUNER_LOADED);
        assert_int_equal(((CosmicTuning *)tuner.tunings[0].values)->player.health, 7);
    }
    tuner_close(&tuner);
}

TEST(damaged_settings_and_scores_do_not_stop_the_start) {
    const char *folder = scratch_folder();
    put_file(path_in(folder, "settings.dat"), bytes_of("rubbish"));
    put_file(path_in(folder, "scores-cosmic.dat"), bytes_of(""));
    Arcade *arcade = start_playing((ArcadeDesc){.folder = folder});
    assert_true(play_is_running(&arcade->app.play));
    assert_int_equal(arcade->shell->notices.count, 2);
    assert_contains(last_notice(arcade), "was damaged");
    arcade_close(arcade);
}

TEST(without_an_audio_device_it_plays_to_the_end_in_silence) {
    Arcade *arcade = start_playing((ArcadeDesc){.without_audio = true});
    assert_null(arcade->shell->speaker);
    assert_true(strlen(arcade->shell->silence.message) > 0);
    arcade_wait_for_game_over(arcade);
    assert_non_null(arcade_widget(arcade, "Retry"));
    arcade_close(arcade);
}

RUN_TESTS(CASE(the_card_in_focus_is_played_live_and_loops_its_opening),
          CASE(losing_the_focus_pauses_releases_every_key_and_stops_drawing),
          CASE(four_pads_keep_their_seats_and_one_that_drops_out_pauses_play),
          CASE(tuning_reloads_in_mid_run_keeps_the_last_good_values_and_replays),
          CASE(the_best_replay_gives_way_to_neither_a_worse_run_nor_an_older_format),
          CASE(tuning_from_a_pipe_outlasts_a_reload),
          CASE(damaged_settings_and_scores_do_not_stop_the_start),
          CASE(without_an_audio_device_it_plays_to_the_end_in_silence))
