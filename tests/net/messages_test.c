// What each side does with messages that the other would never send.

#include "base/rng.h"
#include "net/messages.h"
#include "run/delving.h"

// A session's bot plays the first seat, and the test holds the far end of the second.
typedef struct {
    Session session;
    Queue *heard;
    uint8_t epoch;
} Table;

static Bytes next_message(Queue *queue) {
    Bytes message = {0};
    assert_true(queue_take(queue, &message));
    return (Bytes){arena_copy(scratch_arena(), message.data, message.size), message.size};
}

static void drain(Queue *queue) {
    while (queue_take(queue, &(Bytes){0}))
        continue;
}

static void seat_guest(Table *table) {
    Bytes welcome;
    drain(table->heard);
    server_seat(table->session.server, 1, queue_channel(table->heard), true);
    assert_true(queue_take(table->heard, &welcome));
    table->epoch = welcome.data[1];
}

static Table open_table(void) {
    Table table = {started(scratch_arena(), (SessionDesc){.bots = true, .linked = true}, 1),
                   .heard = queue_create(scratch_arena(), 64 * KIB)};
    usher_seat(&table.session.usher, (Arrival){1, .name = "Guest"});
    play_for(&table.session, 10);
    seat_guest(&table);
    return table;
}

static Bytes commands(const Table *table, uint32_t first, Command command, int count) {
    Writer message = writer_in(scratch_arena(), 10 + LARGEST_COMMAND + (size_t)count);
    write_u8(&message, MESSAGE_COMMANDS);
    write_u8(&message, table->epoch);
    write_u32(&message, 0);
    write_u32(&message, first);
    for (int i = 0; i < count; i++)
        write_command(&message, dungeon(), i == 0 ? &(Command){0} : &command, &command);
    return writer_bytes(&message);
}

static Bytes followed_by(Bytes message, const char *tail) {
    Writer longer = writer_in(scratch_arena(), message.size + strlen(tail));
    write_bytes(&longer, message);
    write_bytes(&longer, bytes_of(tail));
    return writer_bytes(&longer);
}

static Bytes with_byte(Bytes message, size_t at, uint8_t value) {
    uint8_t *copy = arena_copy(scratch_arena(), message.data, message.size);
    copy[at] = value;
    return (Bytes){copy, message.size};
}

static Bytes mutated(Arena *arena, Bytes message, Rng *rng) {
    uint8_t *copy = arena_copy(arena, message.data, message.size);
    int last = (int)message.size - 1;
    if (rng_chance(rng, 0.25f))
        return (Bytes){copy, (size_t)rng_int(rng, 0, last)};
    for (int changes = rng_int(rng, 1, 3); changes > 0; changes--) {
        int at = rng_int(rng, 0, last);
        copy[at] = (uint8_t)rng_next(rng);
    }
    return (Bytes){copy, message.size};
}

// Plays a tick, which the first seat must get whatever the guest has sent.
static bool guest_survives(Table *table, Bytes message) {
    Session *session = &table->session;
    server_take(session->server, 1, message);
    play_for(session, 1);
    drain(table->heard);
    assert_true(server_has_channel(session->server, 0));
    assert_int_equal(session_feed(session, 0).facts->tick, runner_facts(session->runner)->tick);
    return server_has_channel(session->server, 1);
}

TEST(a_bad_command_drops_its_sender_and_changes_nothing_for_the_others) {
    Command talk = holding("talk", 1);
    Table table = open_table();
    Table other = open_table();
    for (int i = 0; i < 9; i++) {
        seat_guest(&table);
        Bytes good = commands(&table, 2, talk, 1);
        const Bytes bad[] = {
            {good.data, 0},
            {good.data, 3},
            {good.data, good.size - 1},
            with_byte_flipped(good, 0),
            with_byte(good, 4, 0x7f), // it has a snapshot that is still to be made
            commands(&table, 3, talk, 1),
            commands(&table, 2, talk, COMMAND_WINDOW + 1),
            commands(&table, 2, holding("talk", ACTION_FULL + 1), 1),
            followed_by(good, "\x01\x7f\x01"),
        };
        assert_true(guest_survives(&table, commands(&table, 1, (Command){0}, 1)));
        assert_false(guest_survives(&table, bad[i]));
        assert_false(guest_survives(&table, good));
        play_for(&other.session, 3);
        assert_int_equal(runner_hash(table.session.runner), runner_hash(other.session.runner));
    }
    seat_guest(&table);
    assert_true(guest_survives(&table, commands(&table, 1, talk, 1)));
    play_for(&other.session, 1);
    assert_int_not_equal(runner_hash(table.session.runner), runner_hash(other.session.runner));
}

TEST(a_command_that_is_repeated_or_from_before_the_welcome_is_not_carried_out) {
    Table table = open_table();
    Table other = open_table();
    Bytes stale = commands(&table, 1, holding("talk", 1), 1);
    seat_guest(&table);
    assert_true(guest_survives(&table, stale));
    assert_true(guest_survives(&table, commands(&table, 1, (Command){0}, 1)));
    assert_true(guest_survives(&table, commands(&table, 1, holding("talk", 1), 1)));
    play_for(&other.session, 3);
    assert_int_equal(runner_hash(table.session.runner), runner_hash(other.session.runner));
}

TEST(a_distant_client_can_neither_rename_nor_leave_nor_take_another_character) {
    static const char *const FORBIDDEN[] = {"letter", "leave", "join"};
    Table table = open_table();
    for (int i = 0; i < COUNT_OF(FORBIDDEN); i++)
        assert_true(
            guest_survives(&table, commands(&table, (uint32_t)i + 1,
                                            holding(FORBIDDEN[i], i < 2 ? 'x' : JOIN_AS_NEW), 1)));
    Roster roster = runner_roster(table.session.runner);
    assert_int_equal(roster.count, 2);
    assert_string_equal(roster_at_seat(&roster, 1)->name, "Guest");
}

TEST(no_mutated_command_harms_the_server_or_another_client) {
    Table table = open_table();
    Rng rng = rng_seeded(1, RNG_EFFECTS);
    int dropped = 0;
    int rounds = sweep(1500, 30000);
    for (int round = 0; round < rounds; round++) {
        Command command = {0};
        for (int i = 0; i < 4; i++) {
            int action = rng_int(&rng, 0, dungeon()->action_count - 1);
            command.actions[action] = (uint16_t)rng_int(&rng, 1, round % 2 ? ACTION_FULL : 4);
        }
        seat_guest(&table);
        dropped += !guest_survives(&table,
                                   mutated(scratch_arena(), commands(&table, 1, command, 1), &rng));
    }
    assert_in_range(dropped, rounds / 2, rounds - rounds / 20);
}

TEST(a_client_that_stops_listening_is_dropped) {
    Table table = open_table();
    for (int tick = 0; tick < 5000 && server_has_channel(table.session.server, 1); tick++)
        play_for(&table.session, 1);
    assert_false(server_has_channel(table.session.server, 1));
    assert_true(server_has_channel(table.session.server, 0));
}

// A server's own messages from the thick of a floor, and a distant client to try them on.
typedef struct {
    Bytes welcome, tuning, snapshot, events, later;
    ClientDesc desc;
} Bench;

static Bench open_bench(void) {
    Session session = started(scratch_arena(), (SessionDesc){.bots = true}, 1);
    const RunFacts *facts = runner_facts(session.runner);
    Queue *sent = queue_create(scratch_arena(), message_capacity(dungeon()));
    Bench bench = {.desc = {dungeon(), facts->given.content, facts->content_hash,
                            .channel = queue_channel(sent), .is_distant = true}};
    Server *server = server_create(scratch_arena(), session.runner);
    play_for(&session, 1200);
    server_seat(server, 0, queue_channel(sent), true);
    bench.welcome = next_message(sent);
    bench.tuning = next_message(sent);
    bench.snapshot = next_message(sent);
    while (bench.events.size == 0) {
        play_for(&session, 1);
        server_publish(server);
        for (Bytes next; queue_peek(sent, &next);)
            *(next.data[0] == MESSAGE_EVENTS ? &bench.events : &bench.later) = next_message(sent);
    }
    return bench;
}

static void greet(const Bench *bench, Client *client) {
    Error error;
    assert_true(client_take(client, bench->welcome, &error) &&
                client_take(client, bench->tuning, &error));
}

static void assert_refused(const Bench *bench, Bytes message, const char *reason) {
    Client *client = client_create(scratch_arena(), bench->desc);
    Error error;
    if (message.size == 0 || message.data[0] != MESSAGE_WELCOME)
        greet(bench, client);
    assert_false(client_take(client, message, &error));
    assert_contains(error.message, reason);
    assert_false(client_is_ready(client));
}

TEST(a_client_refuses_what_is_malformed_or_out_of_order) {
    Bench bench = open_bench();
    assert_refused(&bench, with_byte(bench.snapshot, 6, 3), "never came");
    assert_refused(&bench, with_byte(bench.snapshot, 7, 1), "out of order");
    assert_refused(&bench, with_byte(bench.snapshot, 12, 9), "malformed");
    assert_refused(&bench, (Bytes){bench.snapshot.data, 200}, "malformed");
    assert_refused(&bench, followed_by(bench.events, "x"), "events are malformed");
    assert_refused(&bench, followed_by(bench.tuning, "x"), "too long");
    assert_refused(&bench, bytes_of(""), "no known type");
    assert_refused(&bench, with_byte(bench.welcome, 2, MAX_SEATS), "malformed");
    assert_refused(&bench, (Bytes){bench.welcome.data, 20}, "malformed");
}

TEST(a_snapshot_that_is_early_or_late_is_passed_over) {
    Bench bench = open_bench();
    Client *client = client_create(scratch_arena(), bench.desc);
    Error error;
    assert_true(client_take(client, bench.snapshot, &error) && client_advance(client, &error));
    assert_false(client_is_ready(client));
    greet(&bench, client);
    assert_true(client_take(client, bench.later, &error) &&
                client_take(client, bench.snapshot, &error));
    assert_true(client_advance(client, &error) && client_is_ready(client));
    assert_true(client_feed(client).facts->tick > 1200);
}

TEST(a_client_refuses_a_server_with_other_maps) {
    Bench bench = open_bench();
    bench.desc.map_hash = 1;
    assert_refused(&bench, bench.welcome, "other maps");
    bench.desc.map_hash = 0;
    bench.desc.content_hash++;
    assert_refused(&bench, bench.welcome, "other maps");
}

TEST(no_mutated_snapshot_gets_a_bad_value_into_a_client_or_its_forecast) {
    Bench bench = open_bench();
    Rng rng = rng_seeded(2, RNG_EFFECTS);
    void *sight = arena_take(scratch_arena(), dungeon()->observation_size);
    Client *client = client_create(scratch_arena(), bench.desc);
    Command fighting = holding("fire", ACTION_FULL);
    fighting.actions[ACTION_UP] = ACTION_FULL;
    int refused = 0;
    int rounds = sweep(1500, 50000);
    for (int round = 0; round < rounds; round++) {
        Arena arena = {0};
        Error error;
        greet(&bench, client);
        bool taken = client_take(client, mutated(&arena, bench.snapshot, &rng), &error) &&
                     client_advance(client, &error) && client_is_ready(client);
        arena_release(&arena);
        refused += !taken;
        if (!taken)
            continue;
        feed_observe(client_feed(client), sight);
        assert_true(fields_check(dungeon()->observation, sight, &error));
        for (int tick = 0; tick < 20; tick++)
            client_send(client, &fighting);
        assert_true(client_advance(client, &error));
    }
    assert_in_range(refused, rounds / 4, rounds - rounds / 50);
}

RUN_TESTS(CASE(a_bad_command_drops_its_sender_and_changes_nothing_for_the_others),
          CASE(a_command_that_is_repeated_or_from_before_the_welcome_is_not_carried_out),
          CASE(a_distant_client_can_neither_rename_nor_leave_nor_take_another_character),
          CASE(no_mutated_command_harms_the_server_or_another_client),
          CASE(a_client_that_stops_listening_is_dropped),
          CASE(a_client_refuses_what_is_malformed_or_out_of_order),
          CASE(a_snapshot_that_is_early_or_late_is_passed_over),
          CASE(a_client_refuses_a_server_with_other_maps),
          CASE(no_mutated_snapshot_gets_a_bad_value_into_a_client_or_its_forecast))
