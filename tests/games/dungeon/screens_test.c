// Dungeon in its window.

#include "games/dungeon/view/view.h"
#include "support/arcade.h"
#include "support/scratch.h"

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

static void next_tab(Arcade *arcade, Device device, const char *first, int tab) {
    arcade_reach(arcade, device, first);
    if (points(device))
        arcade_click(arcade, device,
                     rect_centre(rect_column(arcade_widget(arcade, first)->area, tab, 3, 0)));
    else
        arcade_choose(arcade, device, first);
}

static Arcade *go_down(Device device, ArcadeDesc desc) {
    desc.game = "dungeon";
    Arcade *arcade = arcade_open(desc);
    arcade_choose(arcade, device, "New game");
    if (device == DEVICE_KEYBOARD)
        arcade_send(arcade, (PlatformEvent){PLATFORM_TEXT, .code = 'K'});
    else
        arcade_choose(arcade, device, "K");
    next_tab(arcade, device, "Easy", DIFFICULTY_HARD);
    arcade_choose(arcade, device, "Begin");
    hear_out(arcade, device);
    assert_string_equal(hero_of(arcade)->name, "K");
    assert_int_equal(((const Sight *)arcade_observation(arcade))->progress.difficulty,
                     DIFFICULTY_HARD);
    visit(arcade, device, "Construction Site");
    assert_int_equal(hero_of(arcade)->place, TOWN);
    visit(arcade, device, "The Duke's Castle");
    hear_out(arcade, device);
    visit(arcade, device, "Construction Site");
    assert_int_not_equal(hero_of(arcade)->place, TOWN);
    return arcade;
}

TEST(each_device_names_a_hero_goes_down_and_works_the_pack_the_map_and_the_saves) {
    for (Device device = 0; device < DEVICE_COUNT; device++) {
        bool is_phone = device == DEVICE_TOUCH;
        Arcade *arcade = go_down(
            device, (ArcadeDesc){.width = is_phone ? 380 : 640, .height = is_phone ? 640 : 380});
        arcade_press(arcade, device, "pack", KEY_I, PAD_X);
        arcade_choose(arcade, device, "Buckler");
        arcade_choose(arcade, device, "Put away");
        assert_int_equal(hero_of(arcade)->worn[SLOT_SHIELD].kind, NO_ITEM);
        arcade_choose(arcade, device, "Close");
        arcade_press(arcade, device, "map", KEY_M, PAD_BACK);
        arcade_choose(arcade, device, "Closer");
        arcade_choose(arcade, device, "Close");

        arcade_press(arcade, device, "Pause", KEY_ESCAPE, PAD_START);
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
    Play *play = &arcade->app.play;
    assert_true(play_load(play, &slots_find(play_slots(play), SAVE_FURTHEST, 1)->save));
    arcade_settle(arcade);
    assert_true(vec2_distance(hero_of(arcade)->body.position, saved) > 1);

    arcade_send(arcade, (PlatformEvent){.type = PLATFORM_FOCUS_LOST});
    int tick = arcade_run(arcade)->tick;
    arcade_wait(arcade, 1);
    assert_int_equal(arcade_run(arcade)->tick, tick);
    arcade_close(arcade);
}

TEST(loading_another_game_saves_the_one_in_hand) {
    Session other = session_create(scratch_arena(), (SessionDesc){.rules = &DUNGEON_RULES});
    session_start(&other, 2, tuning_built_in(scratch_arena(), &DUNGEON_RULES).values);
    Save save;
    save_open(&save, save_make(scratch_arena(), other.runner, "", 0), "other", &(Error){0});

    Arcade *arcade = go_down(DEVICE_KEYBOARD, (ArcadeDesc){0});
    Play *play = &arcade->app.play;
    walk(arcade);
    int ticks = runner_caption(play->session.runner).ticks;
    assert_true(play_load(play, &save));
    assert_int_equal(slots_find(play_slots(play), SAVE_AUTO, 1)->save.header.caption.ticks, ticks);
    arcade_close(arcade);
}

// A game in which the bot, made rich, has just come up with every shop open.
static Save prosperous_save(void) {
    Session session = session_create(scratch_arena(), (SessionDesc){&DUNGEON_RULES, .bots = true});
    DungeonTuning *tuning = tuning_built_in(scratch_arena(), &DUNGEON_RULES).values;
    const Sight *sight = session.observation;
    tuning->monsters[MONSTER_SKELETON].worth = 40;
    session_start(&session, 1, tuning);
    do
        session_tick(&session, (Command){0});
    while (!is_open(&sight->progress, SPOT_TEMPLE) || sight->heroes->talk != TALK_NONE);
    Save save;
    assert_int_equal(
        save_open(&save, save_make(scratch_arena(), session.runner, "", 0), "", &(Error){0}),
        ENVELOPE_SOUND);
    return save;
}

static const char *label_of_row(const Arcade *arcade, int row) {
    const Widget *widget = arcade->shell->ui.widgets;
    while (!widget->in_list)
        widget++;
    return arena_copy(scratch_arena(), widget[row].label, sizeof widget->label);
}

// Returns the gold that it cost.
static int close_deal(Arcade *arcade, Device device, const char *row) {
    int gold = hero_of(arcade)->gold;
    arcade_choose(arcade, device, row);
    assert_string_equal(arcade_layer(arcade), "deal");
    arcade_choose(arcade, device, arcade->shell->ui.widgets[0].label);
    return gold - hero_of(arcade)->gold;
}

static void shop_around(Arcade *arcade, Device device) {
    visit(arcade, device, "Blacksmith");
    assert_true(close_deal(arcade, device, label_of_row(arcade, 0)) > 0);
    next_tab(arcade, device, "Buy", 1);
    int fetched = -close_deal(arcade, device, label_of_row(arcade, 0));
    assert_true(fetched > 0);
    next_tab(arcade, device, "Buy", 2);
    assert_int_equal(close_deal(arcade, device, label_of_row(arcade, 0)), fetched);
    arcade_choose(arcade, device, "Leave");

    visit(arcade, device, "Temple");
    assert_true(close_deal(arcade, device, "Homeward Scroll") > 0);
    arcade_choose(arcade, device, "Back");
    arcade_choose(arcade, device, "Leave");
    visit(arcade, device, "Training Hall");
    next_tab(arcade, device, "Arms", 1);
    close_deal(arcade, device, "Quick Draw  0/3");
    assert_int_equal(rank_in(hero_of(arcade), SKILL_QUICK_DRAW), 1);
    arcade_choose(arcade, device, "Leave");
    visit(arcade, device, "Tavern");
    close_deal(arcade, device, "Osk the guard");
    assert_true(is_with(&hero_of(arcade)->followers[ROLE_GUARD]));
    arcade_choose(arcade, device, "Leave");
}

TEST(each_device_deals_in_every_shop_reads_the_journal_and_orders_a_follower) {
    Save save = prosperous_save();
    for (Device device = 0; device < DEVICE_COUNT; device++) {
        bool is_phone = device == DEVICE_TOUCH;
        Arcade *arcade = arcade_open((ArcadeDesc){
            .game = "dungeon", .width = is_phone ? 380 : 640, .height = is_phone ? 640 : 380});
        assert_true(play_load(&arcade->app.play, &save));
        arcade_settle(arcade);
        shop_around(arcade, device);
        visit(arcade, device, "Journal");
        assert_non_null(arcade_widget(arcade, "The tenth builder"));
        arcade_choose(arcade, device, "Close");
        visit(arcade, device, "Construction Site");
        arcade_press(arcade, device, "order", KEY_G, PAD_B);
        assert_true(hero_of(arcade)->goes_alone);
        arcade_close(arcade);
    }
}

// Asking for a sprite, sound or line that does not exist would end the program.
TEST(all_of_a_bots_run_can_be_drawn_and_heard) {
    Arcade *arcade = arcade_open((ArcadeDesc){.game = "dungeon",
                                              .bots = true,
                                              .setting = "dungeon.normal.health=0.5",
                                              .width = 320,
                                              .height = 200});
    arcade_key(arcade, KEY_ENTER);
    for (int tick = 0; play_is_running(&arcade->app.play) && tick < 500000; tick++) {
        play_tick(&arcade->app.play);
        if (tick % sweep(900, 40) == 0)
            arcade_frame(arcade, 0.001);
    }
    arcade_wait(arcade, 1);
    assert_int_equal(arcade_run(arcade)->result.outcome, OUTCOME_WON);
    while (arcade_widget(arcade, "Next"))
        arcade_choose(arcade, DEVICE_PAD, "Next");
    assert_non_null(arcade_widget(arcade, "Title screen"));
    arcade_close(arcade);
}

RUN_TESTS(CASE(each_device_names_a_hero_goes_down_and_works_the_pack_the_map_and_the_saves),
          CASE(the_mouse_looks_as_the_options_say),
          CASE(a_pause_stops_the_server_and_a_quick_load_goes_back),
          CASE(loading_another_game_saves_the_one_in_hand),
          CASE(each_device_deals_in_every_shop_reads_the_journal_and_orders_a_follower),
          CASE(all_of_a_bots_run_can_be_drawn_and_heard))
