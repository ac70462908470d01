// The game as the people in front of the screen meet it.

#include "games/brawl/couch.h"

static void tilt(SDL_Joystick *pad, int x_axis, Vec2 way) {
    SDL_JoystickSetVirtualAxis(pad, x_axis, (Sint16)(way.x * SDL_JOYSTICK_AXIS_MAX));
    SDL_JoystickSetVirtualAxis(pad, x_axis + 1, (Sint16)(way.y * SDL_JOYSTICK_AXIS_MAX));
}

// Everyone makes for the storm's next circle, and throws at whoever is nearest.
static void brawl_for_a_while(Arcade *arcade, SDL_Joystick *pads[MAX_SEATS]) {
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const Brawl *sight = &world_of(arcade)[seat];
        Vec2 at = own(arcade, seat)->position;
        float nearest = ISLAND_WIDTH;
        for (const Fighter *foe = sight->fighters; foe < sight->fighters + MAX_SEATS; foe++) {
            if (foe == own(arcade, seat) || !is_alive(foe) ||
                vec2_distance(at, foe->position) > nearest)
                continue;
            nearest = vec2_distance(at, foe->position);
            tilt(pads[seat], SDL_CONTROLLER_AXIS_RIGHTX, vec2_towards(at, foe->position));
        }
        tilt(pads[seat], SDL_CONTROLLER_AXIS_LEFTX, vec2_towards(at, sight->storm.next.centre));
        SDL_JoystickSetVirtualAxis(pads[seat], SDL_CONTROLLER_AXIS_TRIGGERRIGHT,
                                   own(arcade, seat)->is_charging ? SDL_JOYSTICK_AXIS_MIN
                                                                  : SDL_JOYSTICK_AXIS_MAX);
    }
    run(arcade, 24);
}

static void unplug_and_return(Arcade *arcade, SDL_Joystick *pads[MAX_SEATS]) {
    for (int seat = 0; seat < MAX_SEATS; seat++)
        tilt(pads[seat], SDL_CONTROLLER_AXIS_LEFTX, vec2(0, 0));
    SDL_JoystickDetachVirtual(2);
    arcade_settle(arcade);
    int tick = arcade_run(arcade)->tick;
    assert_contains(arcade->app.pause_reason.text, "Player 3");
    SDL_JoystickClose(pads[2]);
    pads[2] = plug_pad(arcade);
    assert_int_equal(arcade_run(arcade)->tick, tick);
    press_pad(arcade, pads[2], SDL_CONTROLLER_BUTTON_START);

    SDL_JoystickSetVirtualButton(pads[2], SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, 1);
    run(arcade, 2);
    for (int seat = 0; seat < MAX_SEATS; seat++)
        assert_int_equal(own(arcade, seat)->is_shielding, seat == 2);
    SDL_JoystickSetVirtualButton(pads[2], SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, 0);
}

TEST(four_pads_play_from_joining_to_the_rematch_and_one_drops_out_midway) {
    Arcade *arcade = arcade_open((ArcadeDesc){.game = "brawl"});
    SDL_Joystick *pads[MAX_SEATS];
    for (int seat = 0; seat < MAX_SEATS; seat++)
        pads[seat] = plug_pad(arcade);
    for (int seat = MAX_SEATS - 1; seat >= 0; seat--) {
        assert_false(world_of(arcade)->players[seat].is_person);
        press_pad(arcade, pads[seat], SDL_CONTROLLER_BUTTON_A);
        assert_true(world_of(arcade)->players[seat].is_person);
    }
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        for (int i = 0; i < CHAMPION_COUNT && world_of(arcade)->players[seat].champion != KIND_LUAR;
             i++)
            press_pad(arcade, pads[seat], SDL_CONTROLLER_BUTTON_X);
        assert_int_equal(world_of(arcade)->stage, STAGE_YARD);
        press_pad(arcade, pads[seat], SDL_CONTROLLER_BUTTON_Y);
    }
    assert_int_equal(split_of(arcade).count, 4);

    while (world_of(arcade)->round < 3)
        brawl_for_a_while(arcade, pads);
    run_until(arcade, STAGE_FIGHT);
    unplug_and_return(arcade, pads);
    while (play_is_running(&arcade->app.play))
        brawl_for_a_while(arcade, pads);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        assert_true(world_of(arcade)->players[seat].damage > 0);
        tilt(pads[seat], SDL_CONTROLLER_AXIS_LEFTX, vec2(0, 0));
    }
    assert_int_equal(world_of(arcade)->round, 5);

    arcade_wait(arcade, 1.5);
    assert_string_equal(arcade_layer(arcade), "brawl results");
    press_pad(arcade, pads[1], SDL_CONTROLLER_BUTTON_A);
    assert_true(world_of(arcade)->round == 1 && world_of(arcade)->stage == STAGE_COUNTDOWN);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const Player *player = &world_of(arcade)->players[seat];
        assert_true(player->is_person && player->champion == KIND_LUAR && player->stars == 0);
    }
    arcade_close(arcade);
}

TEST(keys_and_a_pad_share_the_screen_and_a_bot_stands_in_for_a_pad_that_stays_away) {
    Arcade *arcade = enter_yard(DEVICE_KEYBOARD, 0, 0);
    SDL_Joystick *pad = plug_pad(arcade);
    press_pad(arcade, pad, SDL_CONTROLLER_BUTTON_A);
    press_pad(arcade, pad, SDL_CONTROLLER_BUTTON_DPAD_UP);
    assert_int_equal(world_of(arcade)->players[3].level, BOT_STRONG);
    press_pad(arcade, pad, SDL_CONTROLLER_BUTTON_Y);
    arcade_key(arcade, KEY_ENTER);
    assert_int_equal(split_of(arcade).count, 2);
    run_until(arcade, STAGE_FIGHT);

    Vec2 starts[2] = {own(arcade, 0)->position, own(arcade, 1)->position};
    arcade_hold(arcade, (Control){DEVICE_KEYBOARD, KEY_D}, true);
    run(arcade, 10);
    assert_true(own(arcade, 0)->position.x > starts[0].x + 20);
    assert_near(vec2_distance(own(arcade, 1)->position, starts[1]), 0, 0);

    SDL_JoystickDetachVirtual(0);
    arcade_settle(arcade);
    assert_contains(arcade->app.pause_reason.text, "Player 2");
    arcade_key(arcade, KEY_ESCAPE);
    run(arcade, 60);
    assert_true(vec2_distance(own(arcade, 1)->position, starts[1]) > 100);
    arcade_close(arcade);
}

TEST(the_mouse_or_a_finger_alone_picks_aims_starts_and_hurries) {
    static const Device DEVICES[] = {DEVICE_MOUSE, DEVICE_TOUCH};
    for (int i = 0; i < COUNT_OF(DEVICES); i++) {
        Arcade *arcade = enter_yard(DEVICES[i], 380, 700);
        Kind first = world_of(arcade)->players->champion;
        arcade_choose(arcade, DEVICES[i], "Next champion");
        assert_int_equal(world_of(arcade)->players->champion, (first + 1) % CHAMPION_COUNT);
        arcade_choose(arcade, DEVICES[i], "Ready?");
        run_until(arcade, STAGE_FIGHT);
        arcade_settle(arcade);

        Vec2 below = rect_point(split_of(arcade).panes->area, 0.5f, 0.85f);
        if (DEVICES[i] == DEVICE_MOUSE)
            arcade_send(arcade, (PlatformEvent){PLATFORM_MOUSE_MOVE, .position = below});
        arcade_point(arcade, DEVICES[i], below, true);
        run(arcade, 30);
        assert_true(own(arcade, 0)->charge > 0);
        assert_near(own(arcade, 0)->aim, PI / 2, 0.3);
        arcade_point(arcade, DEVICES[i], below, false);
        arcade_settle(arcade);

        while (is_alive(own(arcade, 0)))
            run(arcade, 1);
        arcade_settle(arcade);
        arcade_choose(arcade, DEVICES[i], "Speed up");
        int tick = arcade_run(arcade)->tick;
        arcade_frame(arcade, 0.1);
        assert_in_range(arcade_run(arcade)->tick - tick, 23, 25);
        // Hits would flash up to eleven times a second.
        assert_near(stage_scene(&arcade->app.play.stage).comfort.flashes, 0, 0);
        run_until(arcade, STAGE_COUNTDOWN);
        arcade_settle(arcade);
        assert_near(arcade->app.play.desk.speed, 1, 0);
        assert_true(stage_scene(&arcade->app.play.stage).comfort.flashes > 0);
        arcade_close(arcade);
    }
}

TEST(a_pad_is_rebound_for_one_seat_and_its_sticks_stay_as_they_are) {
    Arcade *arcade = arcade_open((ArcadeDesc){.game = "brawl"});
    arcade_choose(arcade, DEVICE_PAD, "Options");
    arcade_tap(arcade, (Control){DEVICE_PAD, PAD_LEFT});
    arcade_choose(arcade, DEVICE_PAD, "Player 1"); // which steps on to the second
    assert_null(arcade_widget(arcade, "Stick left"));
    arcade_choose(arcade, DEVICE_PAD, "RT");
    arcade_choose(arcade, DEVICE_PAD, "Change");
    arcade_tap(arcade, (Control){DEVICE_PAD, PAD_AIM_UP});
    arcade_choose(arcade, DEVICE_PAD, "RT");
    arcade_choose(arcade, DEVICE_PAD, "Change");
    arcade_tap(arcade, (Control){DEVICE_PAD, PAD_RIGHT_CLICK});
    arcade_close(arcade);

    arcade = arcade_open((ArcadeDesc){.folder = arcade->folder, .game = "brawl"});
    SDL_Joystick *pads[] = {plug_pad(arcade), plug_pad(arcade)};
    for (int seat = 0; seat < COUNT_OF(pads); seat++) {
        press_pad(arcade, pads[seat], SDL_CONTROLLER_BUTTON_A);
        SDL_JoystickSetVirtualButton(pads[seat], SDL_CONTROLLER_BUTTON_RIGHTSTICK, 1);
        run(arcade, 2);
        assert_int_equal(own(arcade, seat)->is_charging, seat == 1);
    }
    arcade_close(arcade);
}

TEST(no_shape_of_window_shows_more_of_the_island) {
    Arcade *arcade = enter_yard(DEVICE_KEYBOARD, 0, 0);
    arcade_key(arcade, KEY_ENTER);
    for (int width = 100; width < 3000; width += 100) {
        arcade->app.play.stage.area = (Rect){0, 0, (float)width, 500};
        Rect seen = split_of(arcade).panes->seen;
        assert_true(max_float(seen.width, seen.height) < SIGHT_WIDTH + 1);
        assert_true(seen.width * seen.height < 1.001f * SIGHT_WIDTH * SIGHT_HEIGHT);
    }
    arcade_close(arcade);
}

TEST(the_last_to_leave_the_yard_returns_to_the_title_and_its_story) {
    Arcade *arcade = enter_yard(DEVICE_PAD, 0, 0);
    arcade_tap(arcade, (Control){DEVICE_PAD, PAD_B});
    arcade_choose(arcade, DEVICE_PAD, "Story");
    assert_string_equal(arcade_layer(arcade), "brawl story");
    arcade_choose(arcade, DEVICE_PAD, "Back");
    assert_string_equal(arcade_layer(arcade), "brawl title");
    arcade_close(arcade);
}

static Vec2 find_thicket(const Arcade *arcade) {
    const Island *island = arcade_run(arcade)->given.content;
    const Prop *prop = island->plan.props;
    while (island->plan.kinds[prop->kind].role != PROP_COVER)
        prop++;
    return prop->position;
}

// The first pane, once its camera has settled on a world in which nobody moves.
static Pane watch(Arcade *arcade, const Brawl *world) {
    static Brawl sights[MAX_SEATS];
    Stage *stage = &arcade->app.play.stage;
    Scene scene = stage_scene(stage);
    scene.previous = scene.current = sights;
    for (int seat = 0; seat < MAX_SEATS; seat++)
        stage->game->rules->observe(world, scene.given, seat, &sights[seat]);
    for (int tick = 0; tick < 3 * TICKS_PER_SECOND; tick++)
        panes_follow(stage->view, &scene, false);
    return panes_split(stage->view, &scene).panes[0];
}

TEST(the_dead_watch_their_killer_even_in_a_thicket_but_give_no_living_person_away) {
    enum { DEAD, FRIEND, BOT };
    Arcade *arcade = enter_yard(DEVICE_KEYBOARD, 0, 0);
    arcade_key(arcade, KEY_ENTER);
    run_until(arcade, STAGE_FIGHT);
    Vec2 thicket = find_thicket(arcade);
    Brawl world = *world_of(arcade);
    world.players[FRIEND].is_person = true;
    world.fighters[DEAD].health = 0;
    world.fighters[DEAD].killer = BOT;
    world.fighters[BOT].position = thicket;
    Pane pane = watch(arcade, &world);
    assert_true(pane.sight->fighters[BOT].is_seen);
    assert_true(vec2_distance(rect_centre(pane.seen), thicket) < 130);

    world.fighters[FRIEND].position = thicket;
    assert_false(watch(arcade, &world).sight->fighters[FRIEND].is_seen);
    world.fighters[BOT].health = 0;
    world.fighters[BOT].killer = FRIEND;
    assert_false(watch(arcade, &world).sight->fighters[FRIEND].is_seen);
    arcade_close(arcade);
}

RUN_TESTS(CASE(four_pads_play_from_joining_to_the_rematch_and_one_drops_out_midway),
          CASE(keys_and_a_pad_share_the_screen_and_a_bot_stands_in_for_a_pad_that_stays_away),
          CASE(the_mouse_or_a_finger_alone_picks_aims_starts_and_hurries),
          CASE(a_pad_is_rebound_for_one_seat_and_its_sticks_stay_as_they_are),
          CASE(the_dead_watch_their_killer_even_in_a_thicket_but_give_no_living_person_away),
          CASE(no_shape_of_window_shows_more_of_the_island),
          CASE(the_last_to_leave_the_yard_returns_to_the_title_and_its_story))
