// A party's screens, by every device.

#include "games/dungeon/view/view.h"
#include "support/arcade.h"
#include "support/scratch.h"

#include "support/test.h"

static const Sight *sight_of(const Arcade *arcade) {
    return arcade_observation(arcade);
}

static DungeonView *view_of(const Arcade *arcade) {
    return arcade->app.play.stage.view;
}

static bool is_in_town(const Sight *sight) {
    return sight->companion_count > 0 && sight->floor_count == 0 &&
           sight->heroes->talk == TALK_NONE && sight->heroes->shop == 0;
}

static bool is_below(const Sight *sight) {
    return sight->hero_count > 1 && sight->floor_count > 0;
}

static bool awaits_a_friend(const Sight *sight) {
    return is_below(sight) && sight->heroes->act == ACT_DEAD &&
           sight->heroes->act_ticks > 4 * TICKS_PER_SECOND &&
           sight->heroes[1].health > 2 * HEALTH_A_HEART;
}

// Two bots play, against monsters that are this many times as strong, until the first sees this.
static Save save_when(bool (*is_time)(const Sight *sight), float strength) {
    Session session =
        session_create(scratch_arena(), (SessionDesc){&DUNGEON_RULES, .bots = true, .guests = 1});
    DungeonTuning *tuning = tuning_built_in(scratch_arena(), &DUNGEON_RULES).values;
    tuning->difficulties[DIFFICULTY_NORMAL].damage =
        tuning->difficulties[DIFFICULTY_NORMAL].health = strength;
    session_start(&session, 1, tuning);
    do {
        assert_true(runner_facts(session.runner)->tick < 60000);
        session_tick(&session, (Command){0});
        feed_observe(session_feed(&session, 0), session.observation);
    } while (!is_time(session.observation));
    Save save;
    assert_int_equal(
        save_open(&save, save_make(scratch_arena(), session.runner, "", 0), "", &(Error){0}),
        ENVELOPE_SOUND);
    return save;
}

static const Save *save_below(void) {
    static Save save;
    static bool is_made;
    if (!is_made)
        save = save_when(is_below, 1);
    is_made = true;
    return &save;
}

// The second hero stays, and does nothing.
static void load(Arcade *arcade, const Save *save) {
    Play *play = &arcade->app.play;
    assert_true(session_load(&play->session, save,
                             tuning_built_in(scratch_arena(), &DUNGEON_RULES).values, &(Error){0}));
    stage_begin(&play->stage, session_feed(&play->session, 0), PHASE_PLAYING);
    arcade_settle(arcade);
}

static Arcade *open_in(const Save *save, Device device) {
    bool is_phone = device == DEVICE_TOUCH;
    Arcade *arcade = arcade_open((ArcadeDesc){
        .game = "dungeon", .width = is_phone ? 380 : 640, .height = is_phone ? 640 : 380});
    arcade_choose(arcade, device, "New game");
    load(arcade, save);
    return arcade;
}

// Opening a window is slow, so the devices of a desk share one.
static void by_each_device(const Save *save, void (*check)(Arcade *arcade, Device device)) {
    Arcade *arcade = open_in(save, DEVICE_TOUCH);
    check(arcade, DEVICE_TOUCH);
    arcade_close(arcade);
    arcade = open_in(save, DEVICE_KEYBOARD);
    check(arcade, DEVICE_KEYBOARD);
    load(arcade, save);
    check(arcade, DEVICE_MOUSE);
    load(arcade, save);
    check(arcade, DEVICE_PAD);
    arcade_close(arcade);
}

static void open_party(Arcade *arcade, Device device) {
    bool points = device == DEVICE_MOUSE || device == DEVICE_TOUCH;
    if (points && sight_of(arcade)->floor_count == 0)
        arcade_choose(arcade, device, "Party");
    else
        arcade_press(arcade, device, "party", KEY_B, PAD_X);
    if (device == DEVICE_PAD)
        arcade_choose(arcade, device, "Party");
    assert_string_equal(arcade_layer(arcade), "party");
}

static void switch_player_killing(Arcade *arcade, Device device) {
    open_party(arcade, device);
    arcade_choose(arcade, device, "Player killing");
    assert_true(sight_of(arcade)->heroes->duels);
    arcade_choose(arcade, device, "Player killing");
    assert_false(sight_of(arcade)->heroes->duels);
    arcade_choose(arcade, device, "Close");
    assert_int_equal(view_of(arcade)->panel, PANEL_NONE);
}

// A town is quicker to draw. The pings open the same panel below.
TEST(each_device_switches_player_killing) {
    Save save = save_when(is_in_town, 1);
    by_each_device(&save, switch_player_killing);
}

// From the hero. It then waits until there may be another.
static Vec2 latest_ping(Arcade *arcade) {
    const Hero *hero = sight_of(arcade)->heroes;
    Vec2 offset = vec2_subtract(hero->ping, hero->body.position);
    assert_true(ping_age(hero, &sight_of(arcade)->progress) < PING_GAP);
    for (int i = 0; i < PING_GAP; i++)
        play_tick(&arcade->app.play);
    return offset;
}

static void ping_to_the_east(Arcade *arcade, Device device) {
    Rect area = arcade->app.play.stage.area;
    if (device == DEVICE_MOUSE || device == DEVICE_TOUCH) {
        arcade_click(arcade, device, vec2_add(rect_centre(area), vec2(42, -23)));
        return;
    }
    arcade_choose(arcade, device, "Ping");
    for (int i = 0; i < 3; i++)
        arcade_tap(arcade, (Control){device, device == DEVICE_PAD ? PAD_RIGHT : KEY_RIGHT});
    arcade_choose(arcade, device, "Ping here");
}

static void ping_twice(Arcade *arcade, Device device) {
    if (device == DEVICE_KEYBOARD) {
        arcade_key(arcade, KEY_X);
    } else {
        open_party(arcade, device);
        arcade_choose(arcade, device, "Ping");
    }
    float yaw = sight_of(arcade)->heroes->body.yaw;
    assert_near(wrap_angle(vec2_angle(latest_ping(arcade)) - yaw), 0, 0.1f);
    arcade_press(arcade, device, "map", KEY_M, PAD_BACK);
    ping_to_the_east(arcade, device);
    assert_near(vec2_distance(latest_ping(arcade), vec2(6, 0)), 0, 0.3f);
}

TEST(each_device_pings_where_it_aims_and_on_the_map) {
    by_each_device(save_below(), ping_twice);
}

static void give_up(Arcade *arcade, Device device) {
    if (device == DEVICE_KEYBOARD)
        arcade_key(arcade, KEY_SPACE);
    assert_int_equal(sight_of(arcade)->heroes->act, ACT_DEAD);
    arcade_press(arcade, device, "Give up", KEY_E, PAD_A);
    assert_int_not_equal(sight_of(arcade)->heroes->act, ACT_DEAD);
}

TEST(each_device_gives_up_waiting_for_a_revive) {
    Save save = save_when(awaits_a_friend, 4);
    by_each_device(&save, give_up);
}

static Request request_of_key(Arcade *arcade, int key, bool is_shared) {
    Scene scene = stage_scene(&arcade->app.play.stage);
    Input *input = &arcade->shell->input;
    DungeonView *view = view_of(arcade);
    scene.is_shared = is_shared;
    view->controls.request = REQUEST_NONE;
    input->tapped[DEVICE_KEYBOARD][key] = true;
    for (int i = 0; i < 2; i++)
        dungeon_command(view, &scene, input);
    return view->controls.request;
}

TEST(enter_opens_the_chat_only_where_it_works_no_menu_and_y_anywhere) {
    Arcade *arcade = open_in(save_below(), DEVICE_KEYBOARD);
    assert_int_equal(request_of_key(arcade, KEY_ENTER, false), REQUEST_NONE);
    assert_int_equal(request_of_key(arcade, KEY_ENTER, true), REQUEST_CHAT);
    assert_int_equal(request_of_key(arcade, KEY_F9, true), REQUEST_NONE);
    view_of(arcade)->panel = PANEL_PACK;
    assert_int_equal(request_of_key(arcade, KEY_ENTER, true), REQUEST_NONE);
    assert_int_equal(request_of_key(arcade, KEY_Y, true), REQUEST_CHAT);
    // The press that has just closed it.
    view_of(arcade)->panel = PANEL_NONE;
    assert_int_equal(request_of_key(arcade, KEY_ENTER, true), REQUEST_NONE);
    arcade_close(arcade);
}

static void tell_view(Arcade *arcade, const Event *list, int count) {
    static Events events;
    Scene scene = stage_scene(&arcade->app.play.stage);
    for (events.count = 0; events.count < count;)
        events_add(&events, list[events.count]);
    dungeon_events(view_of(arcade), &scene, &events);
}

static void tell_of_a_fight(Arcade *arcade, int id) {
    const Event fight[] = {{EVENT_SHOT, KIND_SWORD, KIND_HERO, .id = id},
                           {EVENT_HIT, KIND_MONSTER, KIND_SWORD, .id = 9999},
                           {EVENT_BLOCK, KIND_HERO, KIND_MONSTER, .id = id},
                           {EVENT_HIT, KIND_HERO, KIND_MONSTER, .id = id},
                           {EVENT_KILL, KIND_HERO, KIND_MONSTER, .id = id}};
    tell_view(arcade, fight, COUNT_OF(fight));
}

TEST(a_friends_blows_wounds_and_fall_are_not_felt_as_ones_own) {
    Arcade *arcade = open_in(save_below(), DEVICE_KEYBOARD);
    const DungeonView *view = view_of(arcade);
    tell_of_a_fight(arcade, sight_of(arcade)->heroes[1].id);
    assert_true(view->hurt_at < 0 && view->shaken_at < 0);
    assert_string_equal(view->banner.text.text, "");
    assert_contains(view->toasts[0].text.text, "can be revived");
    // A replay has every seat's events.
    tell_view(arcade, &(Event){EVENT_LEVEL, .amount = 2, .hidden_from = ~(1 << 1)}, 1);
    assert_string_equal(view->banner.text.text, "");
    tell_of_a_fight(arcade, sight_of(arcade)->heroes->id);
    assert_true(view->hurt_at > 0 && view->shaken_at > 0);
    assert_string_equal(view->banner.text.text, "You have fallen");
    arcade_close(arcade);
}

static Number number_of_hit(Arcade *arcade, int by) {
    Scene scene = stage_scene(&arcade->app.play.stage);
    const Number *number = &view_of(arcade)->numbers[view_of(arcade)->next_number];
    Vec2 at = ((const Sight *)scene.previous)->floors->shots->position.at;
    tell_view(arcade, &(Event){EVENT_HIT, KIND_MONSTER, by, 9999, 7, .position = at}, 1);
    assert_int_equal(number->value, 7);
    return *number;
}

TEST(a_friends_damage_is_written_small_and_in_their_colour) {
    Arcade *arcade = open_in(save_below(), DEVICE_KEYBOARD);
    Floor *before = ((Sight *)arcade->app.play.stage.previous)->floors;
    for (int seat = 0; seat < 2; seat++) {
        int id = sight_of(arcade)->heroes[seat].id;
        tell_view(arcade, &(Event){EVENT_SHOT, KIND_FROST, KIND_HERO, .id = id}, 1);
        before->shot_count = 1;
        before->shots[0] = (Shot){.seat = 1 - seat};
        Number frost = number_of_hit(arcade, KIND_FROST);
        Number arrow = number_of_hit(arcade, KIND_ARROW);
        Number own = seat == 0 ? frost : arrow;
        Number other = seat == 0 ? arrow : frost;
        assert_true(other.size < own.size);
        assert_memory_equal(&other.colour, &SEAT_COLOURS[1], sizeof(Colour));
    }
    arcade_close(arcade);
}

RUN_TESTS(CASE(each_device_switches_player_killing),
          CASE(each_device_pings_where_it_aims_and_on_the_map),
          CASE(each_device_gives_up_waiting_for_a_revive),
          CASE(enter_opens_the_chat_only_where_it_works_no_menu_and_y_anywhere),
          CASE(a_friends_blows_wounds_and_fall_are_not_felt_as_ones_own),
          CASE(a_friends_damage_is_written_small_and_in_their_colour))
