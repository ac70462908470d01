// A window that hosts from its menus, with a guest beside it on loopback.

#include "app/online/screens.h"
#include "app/screens/keeping.h"
#include "games/dungeon/view/view.h"
#include "online/bot_guest.h"
#include "support/arcade.h"
#include "support/ending.h"
#include "support/scratch.h"

#include <glob.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/test.h"

static const char AUTOSAVE[] = "saves/dungeon-auto-1.dat";

typedef struct {
    Udp *udp;
    BotGuest bot;
} Caller;

static void tick_caller(void *self, double now) {
    bot_guest_tick(&((Caller *)self)->bot, now);
}

static Caller *call(Arcade *arcade, const char *password, const char *name) {
    Arena *arena = scratch_arena();
    const RunFacts *own = runner_facts(runner_create(arena, game_for_company()->rules, NULL));
    Caller *caller = ARENA_NEW(arena, Caller);
    caller->udp = udp_connect(arena, arcade->app.coop->hosting.address,
                              guest_largest_packet(own->rules), &(Error){0});
    GuestDesc desc = {own, udp_wire(caller->udp), password,
                      identity_from_seed((uint8_t[KEY_SIZE]){(uint8_t)*name})};
    caller->bot = bot_guest_open(arena, desc, name);
    arcade->beside = tick_caller;
    arcade->context = caller;
    ARCADE_AWAIT(arcade, guest_stage(caller->bot.guest) >= GUEST_PLAYING);
    return caller;
}

static void hang_up(Arcade *arcade, Caller *caller) {
    arcade->beside = NULL;
    guest_close(caller->bot.guest);
    udp_close(caller->udp);
}

static Roster roster_of(const Arcade *arcade) {
    return runner_roster(arcade->app.play.session.runner);
}

static const Save *latest_save(Arcade *arcade) {
    SaveSlot *list[SLOT_TOTAL];
    assert_true(slots_list(play_cabinet(&arcade->app.play)->slots, list) > 0);
    return &list[0]->save;
}

static int count_sockets(void) {
    int count = 0;
    for (int file = 0; file < 256; file++) {
        char path[32];
        char target[32] = "";
        snprintf(path, sizeof path, "/proc/self/fd/%d", file);
        count += readlink(path, target, sizeof target - 1) > 0 && strstr(target, "socket:");
    }
    return count;
}

static void begin_as_ann(Arcade *arcade) {
    arcade_choose(arcade, DEVICE_KEYBOARD, "Start hosting");
    arcade_type(arcade, DEVICE_KEYBOARD, "Ann");
    arcade_key(arcade, KEY_ENTER);
    // The town opens for a party, but nothing is written over the introduction.
    assert_string_equal(((DungeonView *)arcade->app.play.stage.view)->toasts[0].text.text, "");
    while (arcade_widget(arcade, "Next"))
        arcade_choose(arcade, DEVICE_KEYBOARD, "Next");
    arcade_choose(arcade, DEVICE_KEYBOARD, "Go on");
}

// A data folder with the key that `call` gives to this name, and the autosave of another, if any.
static const char *folder_of(const char *name, const char *other) {
    const char *folder = scratch_folder();
    Writer file = writer_in(scratch_arena(), KIB);
    envelope_begin(&file, STORED_KEY);
    write_bytes(&file, (Bytes){(uint8_t[KEY_SIZE]){(uint8_t)*name}, KEY_SIZE});
    envelope_seal(&file);
    put_file(path_in(folder, "identity.key"), writer_bytes(&file));
    assert_int_equal(mkdir(path_in(folder, "saves"), S_IRWXU), 0);
    if (other)
        put_file(path_in(folder, AUTOSAVE), get_file(path_in(other, AUTOSAVE)));
    return folder;
}

static Arcade *open_in(const char *folder) {
    return arcade_open((ArcadeDesc){folder, .game = "dungeon"});
}

static void host_saved(Arcade *arcade, const char *save) {
    arcade_choose(arcade, DEVICE_MOUSE, "Co-op");
    arcade_choose(arcade, DEVICE_MOUSE, "Host a saved game");
    arcade_choose(arcade, DEVICE_MOUSE, save);
    arcade_choose(arcade, DEVICE_MOUSE, "Start hosting");
}

static Arcade *prepare_to_host(int port) {
    Arcade *arcade =
        arcade_open((ArcadeDesc){folder_of("Ann", NULL), .game = "dungeon", .port = port});
    arcade_choose(arcade, DEVICE_KEYBOARD, "Co-op");
    arcade_choose(arcade, DEVICE_KEYBOARD, "Host a new game");
    return arcade;
}

static Arcade *host_with_bob(Caller **bob) {
    Arcade *arcade = prepare_to_host(0);
    begin_as_ann(arcade);
    *bob = call(arcade, arcade->app.coop->hosting.password, "Bob");
    assert_int_equal(guest_stage((*bob)->bot.guest), GUEST_PLAYING);
    return arcade;
}

TEST(nothing_listens_before_hosting_or_after_and_a_typed_password_is_checked) {
    Arcade *arcade = prepare_to_host(0);
    int sockets = count_sockets();
    assert_null(arcade->app.coop->hosting.udp);
    char made_up[PASSWORD_CAPACITY];
    memcpy(made_up, arcade->app.coop->password, sizeof made_up);
    arcade_choose(arcade, DEVICE_KEYBOARD, "Copy");
    char pasted[PASSWORD_CAPACITY];
    platform_paste(pasted, sizeof pasted);
    assert_string_equal(pasted, made_up);

    arcade_choose(arcade, DEVICE_KEYBOARD, "Choose my own");
    arcade_type(arcade, DEVICE_KEYBOARD, "eleven 1234");
    arcade_key(arcade, KEY_ENTER);
    assert_contains(arcade->app.coop->trouble.text, "at least 12");
    arcade_type(arcade, DEVICE_KEYBOARD, "5");
    arcade_key(arcade, KEY_ENTER);
    begin_as_ann(arcade);
    assert_int_equal(count_sockets(), sockets + 1);

    Caller *caller = call(arcade, made_up, "Bob");
    assert_int_equal(guest_refusal(caller->bot.guest), REFUSAL_PASSWORD);
    hang_up(arcade, caller);
    caller = call(arcade, "eleven 12345", "Bob");
    assert_int_equal(guest_stage(caller->bot.guest), GUEST_PLAYING);
    arcade_key(arcade, KEY_ESCAPE);
    arcade_choose(arcade, DEVICE_KEYBOARD, "Stop hosting");
    ARCADE_AWAIT(arcade, guest_stage(caller->bot.guest) == GUEST_GONE);
    assert_int_equal(guest_refusal(caller->bot.guest), REFUSAL_CLOSED);
    hang_up(arcade, caller);
    assert_string_equal(arcade_layer(arcade), "title");
    assert_int_equal(count_sockets(), sockets);
    arcade_close(arcade);
}

TEST(a_port_that_is_taken_is_told_and_leaves_the_title_as_it_was) {
    Udp *squatter = udp_listen(scratch_arena(), "127.0.0.1", 0, &(Error){0});
    Arcade *arcade = prepare_to_host(udp_port(squatter));
    arcade_choose(arcade, DEVICE_KEYBOARD, "Start hosting");
    assert_contains(arcade->app.coop->trouble.text, "cannot listen on port");
    assert_false(play_is_shared(&arcade->app.play) || play_is_running(&arcade->app.play));
    udp_close(squatter);
    arcade_choose(arcade, DEVICE_KEYBOARD, "Start hosting");
    assert_true(stage_scene(&arcade->app.play.stage).is_shared);
    arcade_close(arcade);
}

static void assert_time_passes(Arcade *arcade) {
    int tick = arcade_run(arcade)->tick;
    arcade_frame(arcade, 0.5);
    assert_in_range(arcade_run(arcade)->tick - tick, 29, 31);
    assert_true(arcade->app.play.is_away);
}

TEST(a_shared_game_never_stops) {
    Arcade *arcade = prepare_to_host(0);
    begin_as_ann(arcade);
    arcade_send(arcade, (PlatformEvent){.type = PLATFORM_FOCUS_LOST});
    assert_time_passes(arcade);
    arcade_key(arcade, KEY_ESCAPE);
    assert_string_equal(arcade_layer(arcade), "pause");
    assert_time_passes(arcade);
    arcade_choose(arcade, DEVICE_KEYBOARD, "Options");
    assert_time_passes(arcade);
    arcade_key(arcade, KEY_ESCAPE);
    arcade_choose(arcade, DEVICE_KEYBOARD, "Start over");
    assert_true(app_watch(&arcade->app, arcade->app.play.replay, "replay", NULL, &(Error){0}));
    assert_time_passes(arcade);
    arcade_close(arcade);
}

TEST(the_host_chats_kicks_and_releases) {
    Caller *bob;
    Arcade *arcade = host_with_bob(&bob);
    const Chat *heard = guest_chat(bob->bot.guest);
    arcade_choose(arcade, DEVICE_MOUSE, "Party");
    arcade_choose(arcade, DEVICE_MOUSE, "Players");
    assert_non_null(arcade_widget(arcade, "Kick"));
    arcade_key(arcade, KEY_ESCAPE);
    arcade_choose(arcade, DEVICE_MOUSE, "Chat");
    assert_string_equal(arcade_layer(arcade), "chat");
    arcade_type(arcade, DEVICE_KEYBOARD, "unsaid");
    arcade_key(arcade, KEY_ESCAPE);
    assert_false(arcade->app.paused);
    arcade_key(arcade, KEY_Y);
    // The pack's key is only a letter here.
    arcade_key(arcade, KEY_I);
    arcade_type(arcade, DEVICE_KEYBOARD, "{} %s%n ");
    arcade_key(arcade, KEY_ENTER);
    ARCADE_AWAIT(arcade, heard->count == 2);
    assert_string_equal(heard->lines[0].text, "{} %s%n");
    assert_string_equal(heard->lines[0].name, "Ann");
    assert_string_equal(arcade_layer(arcade), "town");

    arcade_key(arcade, KEY_ESCAPE);
    arcade_choose(arcade, DEVICE_PAD, "Players");
    assert_null(arcade_widget(arcade, "Release"));
    arcade_choose(arcade, DEVICE_PAD, "Kick");
    arcade_choose(arcade, DEVICE_PAD, "Kick");
    ARCADE_AWAIT(arcade, guest_stage(bob->bot.guest) == GUEST_GONE);
    assert_int_equal(guest_refusal(bob->bot.guest), REFUSAL_KICKED);
    hang_up(arcade, bob);

    int id = roster_of(arcade).items[1].id;
    arcade_choose(arcade, DEVICE_TOUCH, "Release");
    arcade_choose(arcade, DEVICE_TOUCH, "Cancel");
    assert_true(*claims_find(&latest_save(arcade)->header.claims, id)->key);
    arcade_choose(arcade, DEVICE_TOUCH, "Release");
    arcade_choose(arcade, DEVICE_TOUCH, "Release");
    assert_false(*claims_find(&latest_save(arcade)->header.claims, id)->key);
    arcade_close(arcade);
}

TEST(a_shared_save_is_loaded_with_its_guests_and_alone_and_is_hosted_again) {
    Caller *bob;
    Arcade *arcade = host_with_bob(&bob);
    const Client *client = guest_client(bob->bot.guest);
    arcade_wait(arcade, 1);
    // The save that is loaded is the one that the load first saves over.
    int serial = latest_save(arcade)->header.serial;
    arcade_key(arcade, KEY_ESCAPE);
    arcade_choose(arcade, DEVICE_KEYBOARD, "Load game");
    arcade_choose(arcade, DEVICE_KEYBOARD, "Autosave");
    assert_true(latest_save(arcade)->header.serial > serial);
    assert_int_equal(count_files(path_in(arcade->folder, "kept"), ".save"), 1);
    ARCADE_AWAIT(arcade, client_welcomes(client) == 2 && client_is_ready(client));
    assert_int_equal(roster_of(arcade).count, 2);
    arcade_close(arcade);
    assert_int_equal(count_files(path_in(arcade->folder, "kept"), ".save"), 1);
    hang_up(arcade, bob);

    arcade = arcade_open((ArcadeDesc){arcade->folder, .game = "dungeon"});
    arcade_key(arcade, KEY_ENTER);
    Roster roster = roster_of(arcade);
    assert_string_equal(roster_at_seat(&roster, 0)->name, "Ann");
    assert_string_equal(roster.items[1].name, "Bob");
    assert_int_equal(roster.items[1].seat, 0);
    assert_false(play_is_shared(&arcade->app.play));

    play_show_title(&arcade->app.play);
    arcade_settle(arcade);
    host_saved(arcade, "Autosave");
    bob = call(arcade, arcade->app.coop->hosting.password, "Bob");
    assert_int_equal(roster_of(arcade).count, 2);
    assert_int_equal(roster_of(arcade).items[1].seat, 2);
    hang_up(arcade, bob);
    arcade_close(arcade);
}

static void assert_plays(const Arcade *arcade, const char *name) {
    Roster roster = roster_of(arcade);
    assert_string_equal(roster_at_seat(&roster, 0)->name, name);
}

static void assert_visits(Arcade *arcade, const char *name) {
    Caller *caller = call(arcade, arcade->app.coop->hosting.password, name);
    assert_int_equal(guest_stage(caller->bot.guest), GUEST_PLAYING);
    hang_up(arcade, caller);
}

static bool was_told(const Arcade *arcade, const char *part) {
    bool was = false;
    for (int i = 0; i < arcade->shell->notices.count; i++)
        was |= strstr(arcade->shell->notices.items[i].phrase.text, part) != NULL;
    return was;
}

// Returns Ann's folder.
static const char *spend_an_evening(void) {
    Arcade *arcade = prepare_to_host(0);
    begin_as_ann(arcade);
    play_quick_save(&arcade->app.play);
    assert_visits(arcade, "Bob");
    arcade_close(arcade);
    return arcade->folder;
}

TEST(a_hosts_hero_stays_hers_when_somebody_else_hosts_her_save) {
    const char *anns = spend_an_evening();
    Arcade *arcade = open_in(folder_of("Bob", anns));
    host_saved(arcade, "Autosave");
    assert_plays(arcade, "Bob");
    assert_false(was_told(arcade, "new hero"));
    assert_visits(arcade, "Ann");
    assert_int_equal(roster_of(arcade).count, 2);
    arcade_close(arcade);

    arcade = open_in(folder_of("Cass", anns));
    host_saved(arcade, "Autosave");
    assert_plays(arcade, "");
    assert_true(was_told(arcade, "new hero"));
    assert_visits(arcade, "Ann");
    assert_int_equal(runner_claims(arcade->app.play.session.runner)->count, 3);
    arcade_close(arcade);
}

TEST(alone_one_plays_ones_own_hero_of_a_shared_save_or_else_that_of_whoever_saved_it) {
    const char *anns = spend_an_evening();
    const char *const folders[] = {folder_of("Bob", anns), folder_of("Cass", anns),
                                   folder_of("Ann", anns)};
    assert_int_equal(unlink(path_in(folders[2], "identity.key")), 0);
    for (int i = 0; i < COUNT_OF(folders); i++) {
        Arcade *arcade = open_in(folders[i]);
        Claims before = latest_save(arcade)->header.claims;
        arcade_key(arcade, KEY_ENTER);
        assert_plays(arcade, i == 0 ? "Bob" : "Ann");
        assert_int_equal(roster_of(arcade).count, 2);
        assert_memory_equal(runner_claims(arcade->app.play.session.runner), &before, sizeof before);
        arcade_close(arcade);
    }
}

TEST(a_host_who_has_lost_her_key_plays_alone_as_before_and_can_release_her_hero_to_herself) {
    const char *folder = spend_an_evening();
    assert_int_equal(unlink(path_in(folder, "identity.key")), 0);
    Arcade *arcade = open_in(folder);
    Play *play = &arcade->app.play;
    host_saved(arcade, "Autosave");
    assert_plays(arcade, "");
    play_show_title(play);
    assert_true(play_continue(play));
    assert_plays(arcade, "Ann");

    play_show_title(play);
    arcade_settle(arcade);
    host_saved(arcade, "Autosave");
    arcade_key(arcade, KEY_ESCAPE);
    arcade_choose(arcade, DEVICE_MOUSE, "Players");
    // Her hero is the last on the list.
    const Ui *ui = &arcade->shell->ui;
    const Widget *release = ui->widgets + ui->widget_count - 1;
    while (strcmp(release->label, "Release") != 0)
        release--;
    arcade_click(arcade, DEVICE_MOUSE, rect_centre(release->area));
    assert_string_equal(arcade->app.coop->subject.name, "Ann");
    arcade_choose(arcade, DEVICE_MOUSE, "Release");
    arcade_key(arcade, KEY_ESCAPE);
    arcade_choose(arcade, DEVICE_MOUSE, "Load game");
    arcade_choose(arcade, DEVICE_MOUSE, "Autosave");
    assert_plays(arcade, "Ann");
    Roster roster = roster_of(arcade);
    assert_int_equal(roster.count, 2);
    assert_string_equal(claims_find(runner_claims(play->session.runner), roster.items->id)->key,
                        coop_own_key(arcade->app.coop));
    arcade_close(arcade);
}

static void assert_bob_is_kept(const char *folder) {
    glob_t found;
    assert_int_equal(glob(path_in(folder, "kept/*.save"), 0, NULL, &found), 0);
    assert_int_equal(found.gl_pathc, 1);
    Bytes file = get_file(found.gl_pathv[0]);
    globfree(&found);
    Save save;
    assert_int_equal(save_open(&save, file, "kept", &(Error){0}), ENVELOPE_SOUND);
    Runner *runner = runner_create(scratch_arena(), game_for_company()->rules, NULL);
    assert_true(save_load(&save, runner, runner_facts(runner)->given.tuning, &(Error){0}));
    assert_string_equal(runner_roster(runner).items[1].name, "Bob");
}

TEST(an_earlier_save_does_not_cost_the_guests_their_heroes) {
    Arcade *arcade = open_in(spend_an_evening());
    Play *play = &arcade->app.play;
    // Going on from the autosave, and back to a save that has them as they are, needs no copy.
    assert_true(play_continue(play));
    save_to_slot(play, slots_spare(play_slots(play), SAVE_NAMED), "With Bob");
    play_show_title(play);
    assert_true(play_load(play, &slots_find(play_slots(play), SAVE_NAMED, 1)->save));
    play_show_title(play);
    arcade_settle(arcade);
    assert_int_equal(count_files(arcade->folder, "kept"), 0);

    assert_true(play_load(play, &slots_find(play_slots(play), SAVE_QUICK, 1)->save));
    assert_int_equal(roster_of(arcade).count, 1);
    arcade_settle(arcade);
    assert_true(was_told(arcade, "guests' progress") && was_told(arcade, "kept/dungeon-"));
    play_show_title(play);
    assert_true(play_continue(play));
    arcade_close(arcade);
    assert_bob_is_kept(arcade->folder);
}

TEST(starting_over_on_the_same_seed_does_not_either) {
    Arcade *arcade = prepare_to_host(0);
    begin_as_ann(arcade);
    assert_visits(arcade, "Bob");
    arcade_key(arcade, KEY_ESCAPE);
    arcade_choose(arcade, DEVICE_KEYBOARD, "Start over");
    assert_visits(arcade, "Cass");
    arcade_close(arcade);
    assert_bob_is_kept(arcade->folder);
}

TEST(a_window_autosaves_every_half_minute_while_it_has_a_guest) {
    Caller *bob;
    Arcade *arcade = host_with_bob(&bob);
    Play *play = &arcade->app.play;
    int serial = latest_save(arcade)->header.serial;
    for (int half_minutes = 1; half_minutes <= 2; half_minutes++) {
        while (arcade_run(arcade)->tick < half_minutes * 30 * TICKS_PER_SECOND) {
            assert_int_equal(latest_save(arcade)->header.serial, serial);
            arcade->app.coop->hosting.now = arcade->now += 1.0 / TICKS_PER_SECOND;
            guest_tick(bob->bot.guest, &(Command){0}, arcade->now);
            play_tick(play);
        }
        assert_int_equal(latest_save(arcade)->header.serial, ++serial);
    }
    hang_up(arcade, bob);
    arcade_close(arcade);
}

TEST(the_ending_closes_the_pause_menu_and_reaches_the_guests) {
    Caller *bob;
    Arcade *arcade = host_with_bob(&bob);
    arcade_key(arcade, KEY_ESCAPE);
    slay_the_lich(arcade->app.play.session.runner);
    const RunFacts *seen = client_feed(guest_client(bob->bot.guest)).facts;
    ARCADE_AWAIT(arcade, seen->result.outcome == OUTCOME_WON);
    assert_int_equal(arcade->app.play.stage.phase, PHASE_OVER);
    assert_false(arcade->app.paused);
    assert_true(guest_say(bob->bot.guest, "Well done"));
    const Chat *chat = host_chat(arcade->app.coop->hosting.host);
    ARCADE_AWAIT(arcade, strcmp(chat->lines[0].text, "Well done") == 0);
    arcade_close(arcade);
    hang_up(arcade, bob);
}

TEST(a_bot_s_window_offers_no_co_op) {
    Arcade *arcade = arcade_open((ArcadeDesc){.game = "dungeon", .bots = true});
    app_grant(&arcade->app, REQUEST_COOP);
    assert_int_equal(arcade->app.menu, MENU_NONE);
    arcade_close(arcade);
}

RUN_TESTS(
    CASE(nothing_listens_before_hosting_or_after_and_a_typed_password_is_checked),
    CASE(a_port_that_is_taken_is_told_and_leaves_the_title_as_it_was),
    CASE(a_shared_game_never_stops), CASE(the_host_chats_kicks_and_releases),
    CASE(a_shared_save_is_loaded_with_its_guests_and_alone_and_is_hosted_again),
    CASE(a_hosts_hero_stays_hers_when_somebody_else_hosts_her_save),
    CASE(alone_one_plays_ones_own_hero_of_a_shared_save_or_else_that_of_whoever_saved_it),
    CASE(a_host_who_has_lost_her_key_plays_alone_as_before_and_can_release_her_hero_to_herself),
    CASE(an_earlier_save_does_not_cost_the_guests_their_heroes),
    CASE(starting_over_on_the_same_seed_does_not_either),
    CASE(a_window_autosaves_every_half_minute_while_it_has_a_guest),
    CASE(the_ending_closes_the_pause_menu_and_reaches_the_guests),
    CASE(a_bot_s_window_offers_no_co_op))
