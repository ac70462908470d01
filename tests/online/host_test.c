// Who gets in, with which character, and what becomes of those who misbehave.

#include "online/udp.h"
#include "run/delving.h"
#include "support/table.h"

static Table *open_server(void) {
    return table_open((SessionDesc){dungeon(), .unattended = true}, PERFECT_LINK, 1);
}

static Refusal refusal_of(Table *table, PlayerDesc desc) {
    Player *player = table_join(table, desc);
    Refusal refusal = guest_refusal(player->bot.guest);
    table_leave(player);
    table_wait(table, 0.1);
    return refusal;
}

#define LET_IN REFUSAL_COUNT

static int id_of(const Table *table, const char *name) {
    Roster roster = runner_roster(table->session.runner);
    for (int i = 0; i < roster.count; i++) {
        if (strcmp(roster.items[i].name, name) == 0)
            return roster.items[i].id;
    }
    return 0;
}

static void reload(Table *table, Bytes file) {
    Save save;
    Error error;
    assert_int_equal(save_open(&save, file, "save", &error), ENVELOPE_SOUND);
    assert_true(session_load(&table->session, &save, usual_tuning(), &error));
    session_take_over(&table->session, "");
    host_restart(table->host);
}

static Bytes saved(const Table *table) {
    return save_make(scratch_arena(), table->session.runner, "", 0);
}

TEST(an_address_has_five_wrong_guesses_and_then_one_a_minute) {
    Table *table = open_server();
    PlayerDesc right = {"Ann", .address = 7};
    PlayerDesc wrong = {"Ann", .password = "not the password", .address = 7};
    for (int i = 0; i < 5; i++)
        assert_int_equal(refusal_of(table, wrong), REFUSAL_PASSWORD);
    assert_int_equal(refusal_of(table, right), REFUSAL_GUESSES);
    assert_int_equal(refusal_of(table, (PlayerDesc){"Ann", .address = 8}), LET_IN);
    table_wait(table, 60);
    assert_int_equal(refusal_of(table, wrong), REFUSAL_PASSWORD);
    assert_int_equal(refusal_of(table, right), REFUSAL_GUESSES);
    table_wait(table, 60);
    assert_int_equal(refusal_of(table, right), LET_IN);
    table_close(table);
}

TEST(a_character_is_its_makers_across_a_save_until_the_host_releases_it) {
    Table *table = open_server();
    Error error;
    assert_int_equal(refusal_of(table, (PlayerDesc){"Ann", .key = 1}), LET_IN);
    int ann = id_of(table, "Ann");
    reload(table, saved(table));
    assert_int_equal(refusal_of(table, (PlayerDesc){"ANN", .key = 2}), REFUSAL_OWNER);
    assert_int_equal(refusal_of(table, (PlayerDesc){"Ann", .key = 0}), REFUSAL_OWNER);
    Player *maker = table_join(table, (PlayerDesc){"ann", .key = 1});
    assert_false(host_release(table->host, ann, &error));
    table_leave(maker);
    table_wait(table, 0.1);

    assert_true(host_release(table->host, ann, &error));
    reload(table, saved(table));
    assert_int_equal(refusal_of(table, (PlayerDesc){"Ann", .key = 2}), LET_IN);
    assert_int_equal(refusal_of(table, (PlayerDesc){"Ann", .key = 1}), REFUSAL_OWNER);
    assert_int_equal(runner_roster(table->session.runner).count, 1);
    assert_int_equal(id_of(table, "Ann"), ann);
    table_close(table);
}

TEST(a_solo_hero_is_for_the_hosts_own_folder_alone) {
    Session solo = started(scratch_arena(), (SessionDesc){.bots = true}, 5);
    play_for(&solo, 600);
    Table *table = open_server();
    reload(table, save_make(scratch_arena(), solo.runner, "", 0));
    assert_int_equal(refusal_of(table, (PlayerDesc){"Wren", .key = 1}), REFUSAL_OWNER);
    assert_int_equal(refusal_of(table, (PlayerDesc){"Wren", .key = 0}), LET_IN);
    table_close(table);
}

TEST(four_play_at_once_and_a_save_holds_all_who_ever_have) {
    static const char *const NAMES[] = {"Ann", "Bram", "Cass", "Dov", "Eir", "Fenn"};
    Table *table = open_server();
    for (int i = 0; i < MAX_SEATS; i++)
        table_add(table, (PlayerDesc){NAMES[i], .key = i + 1});
    table_wait(table, 2);
    assert_int_equal(host_advert(table->host).players, MAX_SEATS);
    assert_int_equal(refusal_of(table, (PlayerDesc){"Eir", .key = 5}), REFUSAL_FULL);
    table_leave(&table->players[0]);
    table_wait(table, 0.1);
    for (int i = MAX_SEATS; i < COUNT_OF(NAMES); i++)
        assert_int_equal(refusal_of(table, (PlayerDesc){NAMES[i], .key = i + 1}), LET_IN);
    int ann = id_of(table, "Ann");

    reload(table, saved(table));
    table_wait(table, 1);
    assert_int_equal(host_advert(table->host).players, MAX_SEATS - 1);
    assert_int_equal(client_welcomes(client_of(&table->players[1])), 2);
    assert_true(is_playing_at_table(table_join(table, (PlayerDesc){"Ann", .key = 1})));
    Roster roster = runner_roster(table->session.runner);
    assert_int_equal(roster.count, COUNT_OF(NAMES));
    assert_true(roster_find(&roster, ann)->seat > 0);
    table_close(table);
}

TEST(a_player_whose_line_has_died_rejoins_at_once) {
    Table *table = open_server();
    Player *first = table_join(table, (PlayerDesc){"Ann", .key = 1});
    lossy_cut(table->lossy, first->peer);
    assert_true(is_playing_at_table(table_join(table, (PlayerDesc){"Ann", .key = 1})));
    assert_string_equal(table->log, "joined Ann;left Ann replaced;joined Ann;");
    table_wait(table, 31);
    assert_contains(guest_problem(first->bot.guest), "stopped answering");
    table_close(table);
}

TEST(a_kicked_player_is_told_and_stays_out_under_any_name) {
    Table *table = open_server();
    Error error;
    Player *player = table_join(table, (PlayerDesc){"Ann", .key = 1});
    assert_false(host_kick(table->host, 999, &error));
    assert_true(host_kick(table->host, id_of(table, "Ann"), &error));
    table_wait(table, 0.1);
    assert_int_equal(guest_stage(player->bot.guest), GUEST_GONE);
    assert_contains(guest_problem(player->bot.guest), "kicked");
    assert_int_equal(refusal_of(table, (PlayerDesc){"Bram", .key = 1}), REFUSAL_KICKED);
    assert_int_equal(refusal_of(table, (PlayerDesc){"Bram", .key = 2}), LET_IN);
    table_close(table);
}

// It goes no further than the list of characters.
static Guest *bring_to_the_list(Table *table, int key) {
    Player *player = table_join(table, (PlayerDesc){"", .key = key});
    assert_int_equal(guest_stage(player->bot.guest), GUEST_CHOOSING);
    return player->bot.guest;
}

TEST(a_kick_ends_every_connection_of_that_key) {
    Table *table = open_server();
    table_join(table, (PlayerDesc){"Ann", .key = 1});
    Guest *playing = table_join(table, (PlayerDesc){"Bram", .key = 1})->bot.guest;
    Guest *choosing = bring_to_the_list(table, 1);
    Player *bystander = table_join(table, (PlayerDesc){"Cass", .key = 2});
    assert_true(host_kick(table->host, id_of(table, "Ann"), &(Error){0}));
    table_wait(table, 0.1);
    assert_int_equal(guest_refusal(playing), REFUSAL_KICKED);
    assert_int_equal(guest_refusal(choosing), REFUSAL_KICKED);
    assert_true(is_playing_at_table(bystander));
    assert_int_equal(host_advert(table->host).players, 1);
    table_close(table);
}

TEST(more_than_ten_choices_of_a_character_at_once_are_a_flood) {
    Table *table = open_server();
    table_join(table, (PlayerDesc){"Ann", .key = 1});
    Guest *guest = bring_to_the_list(table, 2);
    for (int i = 1; i <= 11; i++) {
        guest_choose(guest, NEW_CHARACTER, "Ann");
        table_wait(table, 0.1);
        assert_int_equal(guest_refusal(guest), i <= 10 ? REFUSAL_OWNER : REFUSAL_FLOOD);
    }
    table_close(table);
}

TEST(a_guest_cannot_set_a_servers_difficulty) {
    Table *table = open_server();
    Player *player = table_join(table, (PlayerDesc){"Ann", .key = 1, .is_manual = true});
    player->command = holding("difficulty", 1);
    table_wait(table, 0.5);
    assert_true(reports(table->session.runner, "\"difficulty\":\"normal\""));
    table_close(table);
}

TEST(a_new_game_is_open_from_the_start_and_a_solo_save_once_somebody_joins) {
    Table *table = table_open((SessionDesc){.rules = dungeon()}, PERFECT_LINK, 1);
    Bytes solo = saved(table);
    table_wait(table, 0.1);
    assert_true(reports(table->session.runner, "\"tavern\""));
    reload(table, solo);
    table_wait(table, 0.1);
    assert_false(reports(table->session.runner, "\"tavern\""));
    table_join(table, (PlayerDesc){"Ann", .key = 1});
    assert_true(reports(table->session.runner, "\"tavern\""));
    table_close(table);
}

TEST(names_and_chat_are_plain_text) {
    static const char *const BAD[] = {"",
                                      " Ann",
                                      "A\033[2J",
                                      "a\nb",
                                      "\xc2\x9b",
                                      "\xff",
                                      "\xe0\x80\x8a",
                                      "\xed\xa0\x80",
                                      "thirty-two bytes is one too many"};
    for (int i = 0; i < COUNT_OF(BAD); i++)
        assert_false(lobby_is_name(BAD[i]));
    assert_false(lobby_is_name((char[]){'a', '\xe2', '\x80', '\xae', '\0'}));
    Table *table = open_server();
    Player *player = table_join(table, (PlayerDesc){"../%n{}\"勇", .key = 1});
    assert_false(guest_say(player->bot.guest, "two\nlines") || host_say(table->host, "\033c"));
    assert_true(guest_say(player->bot.guest, "%s {} é"));
    table_wait(table, 0.1);
    assert_string_equal(table->log, "joined ../%n{}\"勇;chat ../%n{}\"勇 %s {} é;");
    table_close(table);
}

TEST(chat_reaches_everybody_five_lines_at_once) {
    Table *table = open_server();
    Player *talker = table_join(table, (PlayerDesc){"Ann", .key = 1});
    const Chat *heard = guest_chat(table_join(table, (PlayerDesc){"Bram", .key = 2})->bot.guest);
    int before = heard->count;
    for (int i = 0; i < 8; i++)
        guest_say(talker->bot.guest, "hello");
    table_wait(table, 0.1);
    assert_int_equal(heard->count - before, 5);
    assert_true(heard->lines->kind == CHAT_SAID && strcmp(heard->lines->name, "Ann") == 0);
    assert_int_equal(guest_chat(talker->bot.guest)->lines->kind, CHAT_TOO_FAST);
    assert_true(is_playing_at_table(talker));
    table_close(table);
}

typedef struct {
    int count;
    Bytes packets[400];
    bool has_leaked;
} Recording;

static bool holds(Bytes packet, const char *text) {
    bool does = false;
    for (size_t at = 0; at + strlen(text) <= packet.size; at++)
        does |= memcmp(packet.data + at, text, strlen(text)) == 0;
    return does;
}

static void record(void *context, Bytes packet, bool to_host) {
    Recording *recording = context;
    recording->has_leaked |=
        holds(packet, TABLE_PASSWORD) || holds(packet, "Annabel") || holds(packet, "whisper");
    if (to_host && recording->count < COUNT_OF(recording->packets))
        recording->packets[recording->count++] =
            (Bytes){arena_copy(scratch_arena(), packet.data, packet.size), packet.size};
}

static Wire send_raw(Table *table, const Bytes *packets, int count) {
    Wire wire = lossy_connect(table->lossy, 9, &(int){0});
    table->log[0] = '\0';
    for (int i = 0; i < count; i++) {
        wire.send(wire.self, 0, packets[i], DELIVERY_SURE);
        table_tick(table);
    }
    return wire;
}

TEST(a_recorded_join_shows_nothing_and_cannot_be_played_again) {
    static Recording recording;
    Table *table = open_server();
    lossy_tap(table->lossy, record, &recording);
    Player *player = table_join(table, (PlayerDesc){"Annabel", .key = 1});
    guest_say(player->bot.guest, "whisper");
    table_wait(table, 0.5);
    lossy_tap(table->lossy, NULL, NULL);
    assert_false(recording.has_leaked);

    for (int i = 0; i < recording.count; i++)
        player->wire.send(player->wire.self, 0, recording.packets[i], DELIVERY_SURE);
    table_wait(table, 0.5);
    assert_string_equal(table->log, "joined Annabel;chat Annabel whisper;");
    send_raw(table, recording.packets, recording.count);
    assert_string_equal(table->log, "refused password;");
    table_close(table);
}

TEST(nonsense_silence_and_floods_cost_only_their_senders) {
    Table *table = open_server();
    Player *bystander = table_join(table, (PlayerDesc){"Ann", .key = 1});
    Player *flooder = table_join(table, (PlayerDesc){"Bram", .key = 2});
    const Bytes nonsense[] = {bytes_of(""), bytes_of("H"),
                              bytes_of("P0123456789abcdef0123456789abcdef"), bytes_of("H\x01\x1b")};
    for (int i = 0; i < COUNT_OF(nonsense); i++) {
        send_raw(table, &nonsense[i], 1);
        assert_string_equal(table->log, "refused malformed;");
    }
    send_raw(table, NULL, 0);
    table_wait(table, 21);
    assert_string_equal(table->log, "refused slow;");
    for (int i = 0; i < 700; i++)
        flooder->wire.send(flooder->wire.self, 0, bytes_of("?"), DELIVERY_PROMPT);
    table_wait(table, 0.2);
    assert_string_equal(table->log, "refused slow;left Bram flood;");
    assert_true(is_playing_at_table(bystander));
    table_close(table);
}

TEST(a_refusal_names_both_versions_or_the_file_that_differs) {
    assert_contains(refusal_message(REFUSAL_VERSION, "9.9", SIDE_GUEST).message,
                    "the host has version 9.9, and the guest has 0.");
    Writer files = writer_in(scratch_arena(), LARGEST_GUEST_PACKET);
    lobby_write_files(&files, dungeon());
    assert_true(files.size + 1 + KEY_SIZE + SIGNATURE_SIZE + SEAL_OVERHEAD <= LARGEST_GUEST_PACKET);
    Reader same = reader_over(writer_bytes(&files));
    assert_null(lobby_compare_files(&same, dungeon()));
    char named[4096] = "";
    for (size_t at = 0; at < files.size; at += sizeof(uint64_t)) {
        Reader other = reader_over(with_byte_flipped(writer_bytes(&files), at));
        snprintf(named + strlen(named), sizeof named - strlen(named), "%s ",
                 lobby_compare_files(&other, dungeon()));
    }
    assert_contains(named, "dungeon/sewers.map");
    assert_contains(named, "dungeon/items.ini");
    assert_contains(named, "dungeon/tuning.ini");
    assert_null(strstr(named, "text.ini"));
}

RUN_TESTS(CASE(an_address_has_five_wrong_guesses_and_then_one_a_minute),
          CASE(a_character_is_its_makers_across_a_save_until_the_host_releases_it),
          CASE(a_solo_hero_is_for_the_hosts_own_folder_alone),
          CASE(four_play_at_once_and_a_save_holds_all_who_ever_have),
          CASE(a_player_whose_line_has_died_rejoins_at_once),
          CASE(a_kicked_player_is_told_and_stays_out_under_any_name),
          CASE(a_kick_ends_every_connection_of_that_key),
          CASE(more_than_ten_choices_of_a_character_at_once_are_a_flood),
          CASE(a_guest_cannot_set_a_servers_difficulty),
          CASE(a_new_game_is_open_from_the_start_and_a_solo_save_once_somebody_joins),
          CASE(names_and_chat_are_plain_text), CASE(chat_reaches_everybody_five_lines_at_once),
          CASE(a_recorded_join_shows_nothing_and_cannot_be_played_again),
          CASE(nonsense_silence_and_floods_cost_only_their_senders),
          CASE(a_refusal_names_both_versions_or_the_file_that_differs))
