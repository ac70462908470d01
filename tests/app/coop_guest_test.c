// A window that joins from its menus, with a host beside it on loopback.

#include "app/online/screens.h"
#include "support/arcade.h"
#include "support/ending.h"
#include "support/scratch.h"

#include <stdio.h>

#include "support/test.h"

// Its keys lie close together, which keeps a pad's way short.
static const char PASSWORD[] = "111122aa.:-.";

typedef struct {
    Session session;
    Udp *udp;
    Host *host;
    char address[32];
} Service;

static void ignore(void *context, HostNews news) {
    (void)context;
    (void)news;
}

static void tick_server(void *self, double now) {
    Service *server = self;
    host_listen(server->host, now);
    session_tick(&server->session, (Command){0});
    host_flush(server->host);
}

static void start_game(Service *server) {
    session_start(&server->session, 7,
                  tuning_built_in(scratch_arena(), game_for_company()->rules).values);
}

// With `bots`, a bot plays at the host's end.
static Service *serve(bool bots) {
    Arena *arena = scratch_arena();
    Service *server = ARENA_NEW(arena, Service);
    server->session = session_create(
        arena, (SessionDesc){game_for_company()->rules, bots, .linked = true, .unattended = !bots});
    start_game(server);
    session_take_over(&server->session, "");
    server->udp = udp_listen(arena, "127.0.0.1", 0, &(Error){0});
    server->host = host_open(
        arena, (HostDesc){&server->session, udp_wire(server->udp), PASSWORD, "", .tell = ignore});
    assert_true(host_wait(server->host));
    udp_advertise(server->udp, host_advert, server->host);
    snprintf(server->address, sizeof server->address, "127.0.0.1:%d", udp_port(server->udp));
    return server;
}

static void stop_serving(Arcade *arcade, Service *server) {
    arcade->beside = NULL;
    host_close(server->host);
    udp_close(server->udp);
}

static Arcade *open_beside(Service *server, ArcadeDesc desc) {
    desc.game = "dungeon";
    desc.port = udp_port(server->udp);
    Arcade *arcade = arcade_open(desc);
    arcade->beside = tick_server;
    arcade->context = server;
    return arcade;
}

static bool is_in(const Arcade *arcade) {
    return arcade->app.play.sharing.is_guest && arcade->app.menu == MENU_NONE;
}

static bool shows(const Arcade *arcade, const char *layer) {
    return strcmp(arcade_layer(arcade), layer) == 0;
}

static Character guest_of(const Service *server) {
    Roster roster = runner_roster(server->session.runner);
    return roster.items[roster.count - 1];
}

static Arcade *join_as_bob(Service *server) {
    setenv("QUARTERS_PASSWORD", PASSWORD, true);
    Arcade *arcade = open_beside(server, (ArcadeDesc){.address = server->address, .name = "Bob"});
    unsetenv("QUARTERS_PASSWORD");
    ARCADE_AWAIT(arcade, is_in(arcade));
    arcade_settle(arcade);
    assert_string_equal(guest_of(server).name, "Bob");
    return arcade;
}

static void find_game(Arcade *arcade, Device device) {
    arcade_choose(arcade, device, "Co-op");
    arcade_choose(arcade, device, "Join a game");
    ARCADE_AWAIT(arcade, arcade_widget(arcade, "A new game"));
}

TEST(each_device_finds_a_game_makes_a_hero_chats_and_leaves) {
    static const Device DEVICES[] = {DEVICE_KEYBOARD, DEVICE_PAD, DEVICE_TOUCH};
    for (int i = 0; i < COUNT_OF(DEVICES); i++) {
        Device device = DEVICES[i];
        Service *server = serve(false);
        Arcade *arcade =
            open_beside(server, device == DEVICE_TOUCH ? (ArcadeDesc){.width = 380, .height = 640}
                                                       : (ArcadeDesc){0});
        find_game(arcade, device);
        arcade_choose(arcade, device, "A new game");
        arcade_type(arcade, device, PASSWORD);
        arcade_choose(arcade, device, "Join");
        ARCADE_AWAIT(arcade, arcade_widget(arcade, "New hero"));
        arcade_settle(arcade);
        arcade_choose(arcade, device, "New hero");
        arcade_type(arcade, device, "K");
        arcade_choose(arcade, device, "Join");
        ARCADE_AWAIT(arcade, is_in(arcade));
        assert_string_equal(guest_of(server).name, "K");

        app_grant(&arcade->app, REQUEST_CHAT);
        arcade_settle(arcade);
        if (device == DEVICE_KEYBOARD)
            arcade_type(arcade, device, "Help!");
        arcade_choose(arcade, device, device == DEVICE_KEYBOARD ? "Send" : "Help!");
        ARCADE_AWAIT(arcade, strcmp(host_chat(server->host)->lines[0].text, "Help!") == 0);

        app_pause(&arcade->app, "");
        arcade_settle(arcade);
        assert_false(arcade_widget(arcade, "Save game") || arcade_widget(arcade, "Start over"));
        arcade_choose(arcade, device, "Players");
        arcade_choose(arcade, device, "Leave the game");
        ARCADE_AWAIT(arcade, guest_of(server).seat == 0);
        assert_string_equal(arcade_layer(arcade), "title");
        stop_serving(arcade, server);
        arcade_close(arcade);
        assert_int_equal(
            count_files(arcade->folder, "saves") + count_files(arcade->folder, "replays"), 0);
    }
}

TEST(a_typed_address_a_wrong_password_a_pasted_one_and_another_s_hero) {
    Service *server = serve(true);
    Arcade *arcade = open_beside(server, (ArcadeDesc){0});
    const Coop *coop = arcade->app.coop;
    arcade_choose(arcade, DEVICE_KEYBOARD, "Co-op");
    arcade_choose(arcade, DEVICE_KEYBOARD, "Join a game");
    arcade_choose(arcade, DEVICE_KEYBOARD, "Type an address");
    arcade_type(arcade, DEVICE_MOUSE, server->address);
    arcade_choose(arcade, DEVICE_MOUSE, "Next");
    arcade_choose(arcade, DEVICE_MOUSE, "ABC");
    arcade_choose(arcade, DEVICE_MOUSE, "#+=");
    arcade_type(arcade, DEVICE_MOUSE, "~");
    arcade_choose(arcade, DEVICE_MOUSE, "Join");
    ARCADE_AWAIT(arcade, shows(arcade, "join.password"));
    assert_contains(coop->trouble.text, "the password is wrong");

    arcade_key(arcade, KEY_BACKSPACE);
    assert_true(platform_copy(" 111122aa.:-.\n"));
    arcade_hold(arcade, (Control){DEVICE_KEYBOARD, KEY_LEFT_CONTROL}, true);
    arcade_key(arcade, KEY_V);
    arcade_hold(arcade, (Control){DEVICE_KEYBOARD, KEY_LEFT_CONTROL}, false);
    arcade_key(arcade, KEY_ENTER);
    ARCADE_AWAIT(arcade, shows(arcade, "join.characters"));
    arcade_choose(arcade, DEVICE_KEYBOARD, name_to_show(coop, guest_of(server).name));
    ARCADE_AWAIT(arcade, *coop->trouble.text);
    assert_contains(coop->trouble.text, "belongs to another player");

    for (int i = 0; i < 4; i++)
        arcade_key(arcade, KEY_ESCAPE);
    assert_string_equal(arcade_layer(arcade), "title");
    assert_string_equal(coop->address, server->address);
    assert_string_equal(coop->password, "");
    assert_null(coop->visit.udp);
    stop_serving(arcade, server);
    arcade_close(arcade);
}

TEST(a_guest_follows_a_restart_rejoins_with_one_press_and_is_told_of_a_kick) {
    Service *server = serve(false);
    Arcade *arcade = join_as_bob(server);
    const Coop *coop = arcade->app.coop;
    start_game(server);
    session_take_over(&server->session, "");
    host_restart(server->host);
    ARCADE_AWAIT(arcade, coop->visit.welcomes == 2);
    assert_true(is_in(arcade));

    server_unseat(server->session.server, guest_of(server).seat - 1);
    ARCADE_AWAIT(arcade, shows(arcade, "join.lost_title"));
    assert_int_equal(arcade->app.play.stage.phase, PHASE_TITLE);
    int id = guest_of(server).id;
    arcade_key(arcade, KEY_ENTER);
    ARCADE_AWAIT(arcade, is_in(arcade));
    assert_int_equal(guest_of(server).id, id);

    assert_true(host_kick(server->host, id, &(Error){0}));
    ARCADE_AWAIT(arcade, shows(arcade, "join.lost_title"));
    assert_contains(coop->trouble.text, "kicked");
    stop_serving(arcade, server);
    arcade_close(arcade);
}

TEST(a_guest_sees_the_ending_out_after_the_host_has_gone) {
    Service *server = serve(false);
    Arcade *arcade = join_as_bob(server);
    slay_the_lich(server->session.runner);
    ARCADE_AWAIT(arcade, arcade->app.play.stage.phase == PHASE_OVER);
    stop_serving(arcade, server);
    ARCADE_AWAIT(arcade, guest_stage(arcade->app.coop->visit.guest) == GUEST_GONE);
    arcade_wait(arcade, 1);
    assert_int_equal(arcade->app.play.stage.phase, PHASE_OVER);
    assert_int_equal(arcade->app.menu, MENU_NONE);
    arcade_close(arcade);
}

RUN_TESTS(CASE(each_device_finds_a_game_makes_a_hero_chats_and_leaves),
          CASE(a_typed_address_a_wrong_password_a_pasted_one_and_another_s_hero),
          CASE(a_guest_follows_a_restart_rejoins_with_one_press_and_is_told_of_a_kick),
          CASE(a_guest_sees_the_ending_out_after_the_host_has_gone))
