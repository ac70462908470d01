// Top-Down RPG in its window.

#include "games/rpg/bot/bot.h"
#include "games/rpg/view/view.h"
#include "support/arcade.h"

#include "support/test.h"

static const Rpg *world_of(const Arcade *arcade) {
    return arcade_observation(arcade);
}

static const ScoreTable *scores_of(const Arcade *arcade) {
    return &shell_cabinet(arcade->shell, game_find("rpg"))->scores;
}

static bool is_ticked(const Arcade *arcade, PageBox box) {
    Scene scene = stage_scene(&arcade->app.play.stage);
    return rpg_is_ticked(arcade->app.play.stage.view, &scene, box);
}

// The bot's commands, given as a player's, until it has scored.
static void score_a_kill(Arcade *arcade) {
    static const int KEYS[] = {KEY_LEFT, KEY_RIGHT, KEY_UP, KEY_DOWN, KEY_SPACE};
    RpgBot bot = {0};
    rpg_bot_start(&bot, 1);
    while (world_of(arcade)->score == 0) {
        Command command = rpg_bot_think(&bot, world_of(arcade), arcade_run(arcade)->given);
        for (int action = 0; action < COUNT_OF(KEYS); action++)
            arcade_hold(arcade, (Control){DEVICE_KEYBOARD, KEYS[action]},
                        command.actions[action] > 0);
        play_tick(&arcade->app.play);
    }
    input_release_all(&arcade->shell->input);
}

static void walk_to_death(Arcade *arcade) {
    for (int tick = 0; play_is_running(&arcade->app.play); tick++) {
        const Rpg *world = world_of(arcade);
        Vec2 goal =
            world->enemy_count > 0 ? world->enemies[0].position : vec2(999, world->link.position.y);
        Facing way = facing_of(vec2_subtract(goal, world->link.position));
        arcade->shell->input
            .tapped[DEVICE_KEYBOARD]
                   [RPG_VIEW.bindings->rows[tick % 90 < 80 ? way : FACING_UP].codes[0][0]] = true;
        play_tick(&arcade->app.play);
        assert_true(tick < 100000);
    }
    arcade_wait(arcade, 3);
}

TEST(each_device_alone_works_the_page_at_every_layout) {
    const int sizes[DEVICE_COUNT][2] = {{1024, 576}, {640, 380}, {844, 390}, {390, 844}};
    for (Device device = 0; device < DEVICE_COUNT; device++) {
        Arcade *arcade =
            arcade_open((ArcadeDesc){.width = sizes[device][0], .height = sizes[device][1]});
        arcade_choose(arcade, device, "Top-Down RPG");
        arcade_choose(arcade, device, "Credits");
        assert_string_equal(arcade_layer(arcade), "credits");
        arcade_choose(arcade, device, "Back");
        arcade_choose(arcade, device, "Music");
        arcade_choose(arcade, device, "Sound Effects");
        arcade_choose(arcade, device, "Continuous Play");
        arcade_choose(arcade, device, "Start game");
        assert_true(world_of(arcade)->continuous && !world_of(arcade)->invincible);
        assert_false(arcade_run(arcade)->custom);
        walk_to_death(arcade);
        arcade_choose(arcade, device, "Replay game");
        assert_true(world_of(arcade)->continuous && world_of(arcade)->link.health == 8);
        arcade_close(arcade);

        arcade = arcade_open((ArcadeDesc){.folder = arcade->folder, .game = "rpg"});
        assert_false(is_ticked(arcade, BOX_MUSIC) || is_ticked(arcade, BOX_EFFECTS));
        arcade_choose(arcade, device, "Arcade");
        assert_string_equal(arcade_layer(arcade), "launcher");
        arcade_close(arcade);
    }
}

TEST(the_boxes_work_at_any_time_by_pointer_key_and_pad) {
    Arcade *arcade = arcade_open((ArcadeDesc){.game = "rpg"});
    arcade_key(arcade, KEY_M);
    assert_false(is_ticked(arcade, BOX_MUSIC));
    arcade_key(arcade, KEY_ENTER);
    arcade_choose(arcade, DEVICE_MOUSE, "Invincible");
    assert_true(world_of(arcade)->invincible);
    arcade_key(arcade, KEY_I);
    assert_false(world_of(arcade)->invincible);
    arcade_tap(arcade, (Control){DEVICE_PAD, PAD_RIGHT_BUMPER});
    assert_true(world_of(arcade)->continuous);
    arcade_key(arcade, KEY_N);
    assert_false(is_ticked(arcade, BOX_EFFECTS) || arcade->app.paused);
    arcade_close(arcade);
}

TEST(the_high_score_is_kept_even_from_a_run_given_up_but_never_from_an_invincible_one) {
    for (int assisted = 0; assisted <= 1; assisted++) {
        Arcade *arcade = arcade_open((ArcadeDesc){.game = "rpg"});
        arcade_key(arcade, KEY_ENTER);
        for (int press = 0; press < 2 * assisted; press++)
            arcade_key(arcade, KEY_I);
        score_a_kill(arcade);
        arcade_close(arcade);
        arcade = arcade_open((ArcadeDesc){.folder = arcade->folder});
        assert_int_equal(scores_of(arcade)->count, !assisted);
        assert_int_equal(scores_of(arcade)->entries[0].score, !assisted);
        arcade_close(arcade);
    }
}

TEST(the_about_box_grows_under_the_mouse_and_its_links_pause_the_run) {
    Arcade *arcade = arcade_open((ArcadeDesc){.game = "rpg", .width = 1024, .height = 576});
    arcade_key(arcade, KEY_ENTER);
    Rect before = arcade_widget(arcade, "Controls")->area;
    arcade_send(arcade,
                (PlatformEvent){PLATFORM_MOUSE_MOVE,
                                .position = vec2_scale(rect_centre(before), arcade->shell->unit)});
    arcade_wait(arcade, 0.5);
    assert_true(arcade_widget(arcade, "Controls")->area.width > before.width * 1.08f);
    arcade_choose(arcade, DEVICE_MOUSE, "Controls");
    assert_true(arcade->app.paused && arcade->app.menu == MENU_OPTIONS);
    assert_int_equal(arcade->app.options.tab, TAB_CONTROLS);
    arcade_close(arcade);
}

TEST(the_card_shows_only_the_first_four_enemies) {
    Arcade *arcade = arcade_open((ArcadeDesc){0});
    arcade_reach(arcade, DEVICE_KEYBOARD, "Top-Down RPG");
    int furthest = 0;
    for (int i = 0; i < 4000; i++) {
        launcher_advance(&arcade->app.launcher, 0.15);
        const Rpg *world = arcade->app.launcher.stage.current;
        furthest = i > 1 ? max_int(furthest, world->level) : 0;
    }
    assert_int_equal(furthest, 4);
    arcade_close(arcade);
}

TEST(the_title_moves_on_to_other_places) {
    Arcade *arcade = arcade_open((ArcadeDesc){.game = "rpg"});
    const RpgView *view = arcade->app.play.stage.view;
    int places = 0;
    int wounds = 0;
    for (int tick = 0, last = view->title_screen; tick < 60 * TICKS_PER_SECOND; tick++) {
        play_tick(&arcade->app.play);
        places += view->title_screen != last;
        wounds = max_int(wounds, view->brawlers[0].wounds);
        last = view->title_screen;
    }
    assert_int_equal(places, 8);
    assert_true(wounds > 0);
    arcade_close(arcade);
}

// Asking for a clip, sound or line that does not exist would end the program.
TEST(every_enemy_and_the_win_can_be_drawn_and_heard) {
    Arcade *arcade = arcade_open((ArcadeDesc){
        .game = "rpg", .bots = true, .setting = "rpg.link.hearts=20", .width = 320, .height = 200});
    arcade_key(arcade, KEY_ENTER);
    while (play_is_running(&arcade->app.play))
        arcade_frame(arcade, 0.15);
    arcade_wait(arcade, 4);
    assert_int_equal(world_of(arcade)->outcome, OUTCOME_WON);
    assert_non_null(arcade_widget(arcade, "Replay game"));
    arcade_close(arcade);
}

TEST(no_part_of_any_layout_overlaps_another) {
    const Rect areas[] = {{0, 0, 960, 540}, {0, 0, 620, 390}, {0, 0, 390, 650}};
    for (int i = 0; i < COUNT_OF(areas); i++) {
        const Layout *l = rpg_layout(areas[i]);
        const RpgView grown = {.about_growth = 1};
        Rect parts[] = {l->corner,     l->bezel,  l->level, l->score,
                        l->high_score, l->foes,   l->map,   l->hearts,
                        l->boxes,      l->button, l->music, rpg_about_area(&grown, l),
                        l->hints,      l->trim};
        for (int a = 0; a < COUNT_OF(parts); a++) {
            assert_true(rect_right(parts[a]) <= l->size.x && rect_bottom(parts[a]) <= l->size.y);
            for (int b = 0; b < a; b++) {
                Rect shared = rect_intersect(parts[a], parts[b]);
                assert_true(shared.width * shared.height == 0);
            }
        }
    }
}

RUN_TESTS(CASE(each_device_alone_works_the_page_at_every_layout),
          CASE(the_boxes_work_at_any_time_by_pointer_key_and_pad),
          CASE(the_high_score_is_kept_even_from_a_run_given_up_but_never_from_an_invincible_one),
          CASE(the_about_box_grows_under_the_mouse_and_its_links_pause_the_run),
          CASE(the_card_shows_only_the_first_four_enemies),
          CASE(the_title_moves_on_to_other_places),
          CASE(every_enemy_and_the_win_can_be_drawn_and_heard),
          CASE(no_part_of_any_layout_overlaps_another))
