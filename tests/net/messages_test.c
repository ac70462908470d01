// What each side does with messages that the other would never send.

#include "base/rng.h"
#include "net/messages.h"
#include "run/delving.h"

// A session's bot plays the first seat, and the test holds the far end of the second.
typedef struct {
    Session session;
    Channel guest;
} Table;

static void seat_guest(Table *table) {
    Channel far;
    channel_in_memory(scratch_arena(), 64 * KIB, &table->guest, &far);
    server_seat(table->session.server, 1, far);
}

static Table open_table(void) {
    Table table = {.session =
                       started(scratch_arena(), (SessionDesc){.bots = true, .linked = true}, 1)};
    seat_guest(&table);
    return table;
}

static Bytes command_message(uint32_t sequence, Command command) {
    Writer message = writer_in(scratch_arena(), 5 + 3 * MAX_ACTIONS);
    write_u8(&message, MESSAGE_COMMAND);
    write_u32(&message, sequence);
    write_command(&message, dungeon(), &command);
    return writer_bytes(&message);
}

static Bytes followed_by(Bytes message, const char *tail) {
    Writer longer = writer_in(scratch_arena(), message.size + strlen(tail));
    write_bytes(&longer, message);
    write_bytes(&longer, bytes_of(tail));
    return writer_bytes(&longer);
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
    assert_true(table->guest.send(table->guest.self, message));
    play_for(session, 1);
    while (table->guest.receive(table->guest.self, &(Bytes){0}))
        continue;
    assert_true(server_has_channel(session->server, 0));
    assert_int_equal(session_feed(session, 0).facts->tick, runner_facts(session->runner)->tick);
    return server_has_channel(session->server, 1);
}

TEST(a_bad_command_drops_its_sender_and_changes_nothing_for_the_others) {
    Command join = holding("join", 1);
    Bytes good = command_message(2, join);
    const Bytes bad[] = {
        {good.data, 0},
        {good.data, 3},
        {good.data, good.size - 1},
        with_byte_flipped(good, 0),
        command_message(1, join),
        command_message(3, join),
        command_message(2, holding("join", ACTION_FULL + 1)),
        followed_by(good, "\x7f\x01"),
        followed_by(good, "\x01\xff\xff\xff\xff\xff"),
    };
    Table table = open_table();
    Session alone = started(scratch_arena(), (SessionDesc){.bots = true}, 1);
    for (int i = 0; i < COUNT_OF(bad); i++) {
        seat_guest(&table);
        assert_true(guest_survives(&table, command_message(1, (Command){0})));
        assert_false(guest_survives(&table, bad[i]));
        assert_false(guest_survives(&table, good));
        play_for(&alone, 3);
        assert_int_equal(runner_hash(table.session.runner), runner_hash(alone.runner));
    }
    seat_guest(&table);
    assert_true(guest_survives(&table, command_message(1, join)));
    play_for(&alone, 1);
    assert_int_not_equal(runner_hash(table.session.runner), runner_hash(alone.runner));
}

TEST(no_mutated_command_harms_the_server_or_another_client) {
    Table table = open_table();
    Rng rng = rng_seeded(1, RNG_EFFECTS);
    Channel far;
    channel_in_memory(scratch_arena(), 2 * message_capacity(dungeon()), &table.guest, &far);
    int dropped = 0;
    int rounds = sweep(3000, 30000);
    for (int round = 0; round < rounds; round++) {
        Command command = holding("join", 1);
        for (int i = 0; i < 4; i++) {
            int action = rng_int(&rng, 0, dungeon()->action_count - 1);
            command.actions[action] = (uint16_t)rng_int(&rng, 1, round % 2 ? ACTION_FULL : 4);
        }
        server_seat(table.session.server, 1, far);
        dropped +=
            !guest_survives(&table, mutated(scratch_arena(), command_message(1, command), &rng));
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

// A server's own messages, and a client to try them on.
typedef struct {
    Bytes welcome, tuning, first, eventful;
    ClientDesc desc;
    Channel server;
} Bench;

static Bytes next_message(Channel channel) {
    Bytes message = {0};
    assert_true(channel.receive(channel.self, &message));
    return (Bytes){arena_copy(scratch_arena(), message.data, message.size), message.size};
}

static Bench open_bench(void) {
    Session session = started(scratch_arena(), (SessionDesc){.bots = true}, 1);
    const RunFacts *facts = runner_facts(session.runner);
    Bench bench = {.desc = {dungeon(), facts->given.content, .content_hash = facts->content_hash}};
    channel_in_memory(scratch_arena(), 2 * message_capacity(dungeon()), &bench.server,
                      &bench.desc.channel);
    Server *server = server_create(scratch_arena(), session.runner);
    server_seat(server, 0, bench.server);
    server_begin(server);
    bench.welcome = next_message(bench.desc.channel);
    bench.tuning = next_message(bench.desc.channel);
    bench.first = next_message(bench.desc.channel);
    while (facts->tick < 600 || (runner_events(session.runner)->count == 0 && facts->tick < 9000))
        play_for(&session, 1);
    assert_true(runner_events(session.runner)->count > 0);
    server_publish(server);
    bench.eventful = next_message(bench.desc.channel);
    return bench;
}

static bool takes(const Bench *bench, Client *client, Bytes message, Error *error) {
    assert_true(bench->server.send(bench->server.self, message));
    return client_receive(client, error);
}

static void assert_refused(const Bench *bench, Bytes before, Bytes message, const char *reason) {
    Client *client = client_create(scratch_arena(), bench->desc);
    Error error;
    assert_true(takes(bench, client, before, &error));
    assert_false(takes(bench, client, message, &error));
    assert_contains(error.message, reason);
}

TEST(a_client_refuses_what_is_malformed_or_out_of_order) {
    Bench bench = open_bench();
    assert_refused(&bench, bench.tuning, bench.first, "out of order");
    assert_refused(&bench, bench.welcome, with_byte_flipped(bench.first, 5), "out of order");
    assert_refused(&bench, bench.welcome, with_byte_flipped(bench.first, 9), "malformed");
    assert_refused(&bench, bench.welcome, followed_by(bench.first, "x"), "events are malformed");
    assert_refused(&bench, bench.welcome, followed_by(bench.tuning, "x"), "too long");
    assert_refused(&bench, bench.welcome, bytes_of(""), "no known type");
    assert_refused(&bench, bench.tuning, with_byte_flipped(bench.welcome, 1), "malformed");
    assert_refused(&bench, bench.tuning, (Bytes){bench.welcome.data, 20}, "malformed");

    Client *client = client_create(scratch_arena(), bench.desc);
    Error error;
    assert_true(takes(&bench, client, bench.welcome, &error));
    assert_true(takes(&bench, client, bench.eventful, &error));
    assert_false(takes(&bench, client, bench.first, &error));
    assert_contains(error.message, "out of order");
}

TEST(a_client_refuses_a_server_with_other_maps) {
    Bench bench = open_bench();
    bench.desc.map_hash = 1;
    assert_refused(&bench, bench.tuning, bench.welcome, "other maps");
    bench.desc.map_hash = 0;
    bench.desc.content_hash++;
    assert_refused(&bench, bench.tuning, bench.welcome, "other maps");
}

TEST(no_mutated_snapshot_gets_a_bad_value_into_a_client) {
    Bench bench = open_bench();
    Rng rng = rng_seeded(2, RNG_EFFECTS);
    void *sight = arena_take(scratch_arena(), dungeon()->observation_size);
    Client *client = client_create(scratch_arena(), bench.desc);
    int refused = 0;
    int rounds = sweep(2000, 50000);
    for (int round = 0; round < rounds; round++) {
        Arena arena = {0};
        Error error;
        assert_true(takes(&bench, client, bench.welcome, &error));
        bool taken = takes(&bench, client, mutated(&arena, bench.eventful, &rng), &error);
        arena_release(&arena);
        refused += !taken;
        if (!taken)
            continue;
        Feed feed = client_feed(client);
        feed_observe(feed, sight);
        assert_true(fields_check(dungeon()->observation, sight, &error));
        for (int i = 0; i < feed.events->count; i++) {
            assert_in_range(feed.events->items[i].type, 0, EVENT_TYPE_COUNT - 1);
            assert_in_range(feed.events->items[i].kind, 0, dungeon()->kind_count - 1);
        }
    }
    assert_in_range(refused, rounds / 4, rounds - rounds / 50);
}

RUN_TESTS(CASE(a_bad_command_drops_its_sender_and_changes_nothing_for_the_others),
          CASE(no_mutated_command_harms_the_server_or_another_client),
          CASE(a_client_that_stops_listening_is_dropped),
          CASE(a_client_refuses_what_is_malformed_or_out_of_order),
          CASE(a_client_refuses_a_server_with_other_maps),
          CASE(no_mutated_snapshot_gets_a_bad_value_into_a_client))
