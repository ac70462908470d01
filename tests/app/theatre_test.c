// The list of replays, the viewer, and taking over.

#include "games/cosmic/rules/cosmic.h"
#include "support/arcade.h"
#include "support/scratch.h"

#include "support/test.h"

enum { MINUTE = 60 * TICKS_PER_SECOND };

static Error error;

static Bytes record(SessionDesc desc, int ticks) {
    Arena arena = {0};
    desc.recorded = true;
    Session session = session_create(&arena, desc);
    Tuning tuning = tuning_built_in(&arena, desc.rules);
    if (strcmp(desc.rules->name, "cosmic") == 0)
        ((CosmicTuning *)tuning.values)->player.speed = 123;
    session_start(&session, 3, tuning.values);
    if (desc.unattended)
        session_take_over(&session, "");
    for (int tick = 0; tick < ticks; tick++) {
        if (desc.unattended && tick == ticks / 2)
            usher_seat(&session.usher, (Arrival){.seat = 2, .character = NEW_CHARACTER});
        session_tick(&session, (Command){0});
    }
    Bytes file = recorder_finish(session.recorder, session.runner, scratch_arena());
    arena_release(&arena);
    return file;
}

static Arcade *watch(Bytes file) {
    Arcade *arcade = arcade_open((ArcadeDesc){.width = 320, .height = 190});
    assert_true(app_watch(&arcade->app, file, "r", NULL, &error));
    arcade_settle(arcade);
    return arcade;
}

static int tick_of(const Arcade *arcade) {
    return runner_facts(viewer_runner(&arcade->app.viewer))->tick;
}

static const char *last_notice(const Arcade *arcade) {
    const Notices *notices = &arcade->shell->notices;
    return notices->count > 0 ? notices->items[notices->count - 1].phrase.text : "";
}

TEST(a_run_is_listed_watched_saved_pinned_and_deleted_with_any_device) {
    for (Device device = 0; device < DEVICE_COUNT; device++) {
        bool upright = device == DEVICE_TOUCH;
        Arcade *arcade = arcade_open((ArcadeDesc){
            .game = "cosmic", .width = upright ? 190 : 320, .height = upright ? 400 : 190});
        arcade_choose(arcade, device, "Play");
        arcade_wait(arcade, 1);
        app_open_launcher(&arcade->app, GAMES);
        arcade_settle(arcade);
        arcade_choose(arcade, device, "Replays");
        arcade_choose(arcade, device, "Cosmic Horizon");
        arcade_choose(arcade, device, "Step back");
        arcade_choose(arcade, device, "Faster");
        arcade_choose(arcade, device, "Save");
        arcade_choose(arcade, device, "Back");
        assert_int_equal(count_files(path_in(arcade->folder, "kept"), ".replay"), 1);

        const char *replays = path_in(arcade->folder, "replays");
        arcade_choose(arcade, device, "Pin");
        assert_non_null(arcade_widget(arcade, "Unpin"));
        arcade_choose(arcade, device, "Delete");
        arcade_choose(arcade, device, "Back");
        assert_int_equal(count_files(replays, ".pin"), 1);
        arcade_choose(arcade, device, "Delete");
        arcade_choose(arcade, device, "Delete");
        assert_null(arcade_widget(arcade, "Cosmic Horizon"));
        arcade_close(arcade);
        assert_int_equal(count_files(replays, ".replay"), 0);
    }
}

TEST(it_steps_both_ways_and_runs_from_a_quarter_to_sixteen_times) {
    Arcade *arcade = watch(record((SessionDesc){&COSMIC_RULES, .bots = true}, MINUTE));
    arcade_key(arcade, KEY_K);
    int tick = tick_of(arcade);
    arcade_key(arcade, KEY_PERIOD);
    assert_int_equal(tick_of(arcade), tick + 1);
    arcade_key(arcade, KEY_COMMA);
    arcade_key(arcade, KEY_COMMA);
    assert_int_equal(tick_of(arcade), tick - 1);

    arcade_key(arcade, KEY_K);
    for (int i = 0; i < 3; i++)
        arcade_key(arcade, KEY_MINUS);
    for (int ticks = TICKS_PER_SECOND / 4; ticks <= 16 * TICKS_PER_SECOND; ticks *= 2) {
        viewer_seek(&arcade->app.viewer, 0);
        arcade_wait(arcade, 1);
        assert_in_range(tick_of(arcade), ticks - 1, ticks + ticks / 8 + 1);
        assert_int_equal(arcade->shell->is_hushed, ticks > 2 * TICKS_PER_SECOND);
        arcade_key(arcade, KEY_EQUALS);
    }
    assert_near(viewer_speed(&arcade->app.viewer), 16, 0);
    arcade_key(arcade, KEY_ESCAPE);
    assert_false(arcade->shell->is_hushed);
    arcade_close(arcade);
}

TEST(the_picture_follows_a_drag_either_way) {
    Arcade *arcade = watch(record((SessionDesc){&COSMIC_RULES, .bots = true}, MINUTE));
    Rect line = arcade_widget(arcade, "Timeline")->area;
    const Device devices[] = {DEVICE_MOUSE, DEVICE_TOUCH};
    for (int i = 0; i < COUNT_OF(devices); i++) {
        arcade_point(arcade, devices[i], rect_centre(line), true);
        arcade_wait(arcade, 1);
        assert_in_range(tick_of(arcade), MINUTE / 2 - 10, MINUTE / 2 + 10);
        PlatformEvent move = {devices[i] == DEVICE_MOUSE ? PLATFORM_MOUSE_MOVE
                                                         : PLATFORM_FINGER_MOVE,
                              .device = arcade->shell->ui.gestures.finger};
        for (int end = 1; end >= 0; end--) {
            move.position = vec2_scale(rect_point(line, (float)end, -2), arcade->shell->unit);
            arcade_send(arcade, move);
            arcade_settle(arcade);
            assert_int_equal(((const Cosmic *)arcade->app.viewer.stage.current)->tick,
                             end * MINUTE);
        }
        arcade_point(arcade, devices[i], rect_point(line, 0, -2), false);
        arcade_settle(arcade);
    }
    arcade_close(arcade);
}

static void assert_kept_as_practice(const Arcade *arcade, const char *game, uint64_t last_hash) {
    Bytes file = get_file(path_in(arcade->folder, library_copy_name(game, COPY_LATEST).text));
    const GameReplay *kept = game_open_replay(scratch_arena(), file, "", NULL, &error);
    assert_true(kept->replay.header.notes.practice && !kept->replay.header.notes.ranked);
    while (!playback_is_over(kept->playback))
        assert_true(playback_step(kept->playback, &error));
    assert_false(playback_differs(kept->playback));
    assert_int_equal(runner_hash(playback_runner(kept->playback)), last_hash);
    assert_int_equal(count_files(path_in(arcade->folder, "replays"), "best"), 0);
    assert_int_equal(count_files(arcade->folder, "scores") + count_files(arcade->folder, "saves"),
                     0);
}

TEST(every_game_is_taken_over_at_the_exact_moment_as_practice) {
    for (const Game *game = GAMES; game < GAMES + GAME_COUNT; game++) {
        Arcade *arcade = watch(record((SessionDesc){game->rules, .bots = true}, MINUTE / 4));
        Play *play = &arcade->app.play;
        arcade_key(arcade, KEY_K);
        viewer_seek(&arcade->app.viewer, 777);
        uint64_t hash = runner_hash(viewer_runner(&arcade->app.viewer));
        bool is_custom = runner_facts(viewer_runner(&arcade->app.viewer))->custom;
        arcade_choose(arcade, DEVICE_PAD, "Take over from here");
        assert_int_equal(runner_hash(play->session.runner), hash);
        play->practice.countdown = 0;
        arcade_wait(arcade, 0.5);
        assert_true(arcade_run(arcade)->tick >= TICKS_PER_SECOND / 2);
        if (game->rules->is_contest) {
            Scene scene = stage_scene(&play->stage);
            Party party = game->view->party(play->stage.view, &scene, &arcade->shell->input);
            assert_true(party.is_seated[0] && !party.is_seated[1]);
        }
        play_quick_save(play);
        assert_contains(last_notice(arcade), "practice");
        if (game == GAMES) {
            assert_true(is_custom);
            assert_near(((const CosmicTuning *)arcade_run(arcade)->given.tuning)->player.speed, 123,
                        0);
            arcade_wait_for_game_over(arcade);
            assert_contains(play->desk.standing.unranked, "practice");
        }
        hash = runner_hash(play->session.runner);
        arcade_close(arcade);
        assert_kept_as_practice(arcade, game->rules->name, hash);
    }
}

TEST(a_run_on_an_outside_map_is_taken_over) {
    const char *map = path_in(scratch_folder(), "hall.map");
    put_file(map, bytes_of("floor hall\nroom -4,-40 4,4\nroom -1,-40 1,-39 exit=end\nstart 0,3\n"));
    SessionDesc desc = {game_for_company()->rules, .bots = true};
    assert_true(outside_open(&desc.outside, scratch_arena(), desc.rules, map, &error));
    Arcade *arcade = watch(record(desc, TICKS_PER_SECOND));
    arcade_key(arcade, KEY_T);
    arcade->app.play.practice.countdown = 0;
    arcade_wait(arcade, 0.25);
    assert_true(play_is_running(&arcade->app.play));
    assert_string_equal(runner_caption(arcade->app.play.session.runner).where, "hall");
    uint64_t hash = runner_hash(arcade->app.play.session.runner);
    arcade_close(arcade);
    assert_kept_as_practice(arcade, desc.rules->name, hash);
}

TEST(a_server_s_replay_shows_only_seats_with_a_hero_and_is_not_taken_over) {
    Arcade *arcade = watch(record(
        (SessionDesc){game_for_company()->rules, .linked = true, .unattended = true}, MINUTE / 10));
    Viewer *viewer = &arcade->app.viewer;
    assert_int_equal(viewer->seat, NO_SEAT);
    arcade_key(arcade, KEY_N);
    arcade_wait(arcade, 4);
    assert_int_equal(viewer->seat, 2);
    arcade_key(arcade, KEY_T);
    assert_contains(last_notice(arcade), "shared game");
    arcade_key(arcade, KEY_J);
    assert_true(tick_of(arcade) < TICKS_PER_SECOND && viewer->seat == NO_SEAT);
    arcade_close(arcade);

    arcade =
        watch(record((SessionDesc){game_for_company()->rules, true, .guests = 1}, MINUTE / 10));
    arcade_wait(arcade, 1);
    arcade_choose(arcade, DEVICE_MOUSE, "Watching player 1");
    assert_int_equal(arcade->app.viewer.stage.feed.seat, 1);
    arcade_close(arcade);
}

// Here the recording has the other rule: ships that mend.
static void mending_tick(void *state, Given given, const Command *commands, Events *events) {
    Cosmic *world = state;
    world->player.health = 100;
    COSMIC_RULES.tick(state, given, commands, events);
}

TEST(a_replay_of_other_rules_says_so_and_ends_on_its_true_result) {
    Rules older = COSMIC_RULES;
    older.tick = mending_tick;
    Arcade *arcade = watch(record((SessionDesc){.rules = &older}, 2 * MINUTE));
    Viewer *viewer = &arcade->app.viewer;
    viewer->doublings = 4;
    arcade_wait(arcade, 8);
    assert_true(viewer->warned);
    assert_int_equal(tick_of(arcade), 2 * MINUTE);
    const Cosmic *shown = viewer->stage.current;
    assert_true(shown->player.health > 0 && shown->tick == 2 * MINUTE);
    assert_int_equal(shown->score, viewer->opened->replay.header.score);
    arcade_close(arcade);
}

TEST(a_run_that_fills_its_replay_goes_on_in_another) {
    Arcade *arcade =
        arcade_open((ArcadeDesc){.game = "cosmic", .setting = "cosmic.player.health=1000000000"});
    Play *play = &arcade->app.play;
    play->session.recorder = recorder_create(scratch_arena(), &COSMIC_RULES, 2 * MIB);
    play_start_run(play);
    bool *keys = arcade->shell->input.held[DEVICE_KEYBOARD];
    while (!play->has_filled_replay || arcade_run(arcade)->tick % MINUTE != 0) {
        keys[KEY_UP] = keys[KEY_LEFT] = keys[KEY_SPACE] = !keys[KEY_UP];
        play_tick(play);
    }
    int length = arcade_run(arcade)->tick;
    app_open_launcher(&arcade->app, GAMES);
    arcade_settle(arcade);
    arcade_choose(arcade, DEVICE_MOUSE, "Replays");
    Library library = arcade->app.replays.library;
    assert_int_equal(library.count, 2);
    assert_int_equal(library.entries[0].header.ticks + library.entries[1].header.ticks, length);
    arcade_close(arcade);
}

RUN_TESTS(CASE(a_run_is_listed_watched_saved_pinned_and_deleted_with_any_device),
          CASE(it_steps_both_ways_and_runs_from_a_quarter_to_sixteen_times),
          CASE(the_picture_follows_a_drag_either_way),
          CASE(every_game_is_taken_over_at_the_exact_moment_as_practice),
          CASE(a_run_on_an_outside_map_is_taken_over),
          CASE(a_server_s_replay_shows_only_seats_with_a_hero_and_is_not_taken_over),
          CASE(a_replay_of_other_rules_says_so_and_ends_on_its_true_result),
          CASE(a_run_that_fills_its_replay_goes_on_in_another))
