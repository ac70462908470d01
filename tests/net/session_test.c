#include "run/delving.h"

#include <dirent.h>
#include <sys/stat.h>

static void assert_same_text(const char *got, const char *sent) {
    assert_string_equal(got ? got : "(none)", sent ? sent : "(none)");
}

// Returns how many of the tick's events were for other seats alone.
static int assert_same_events(const Events *got, const Events *all, int seat) {
    const Event *next = got->items;
    for (const Event *sent = all->items; sent < all->items + all->count; sent++) {
        if (sent->hidden_from >> seat & 1)
            continue;
        assert_true(next->type == sent->type && next->kind == sent->kind && next->by == sent->by);
        assert_true(next->id == sent->id && next->amount == sent->amount);
        assert_true(next->position.x == sent->position.x && next->position.y == sent->position.y);
        assert_true(next->height == sent->height);
        assert_same_text(next->line, sent->line);
        assert_same_text(next->name, sent->name);
        next++;
    }
    assert_int_equal(got->count, next - got->items);
    return all->count - got->count;
}

static int assert_client_is_current(const Session *session, int seat) {
    Feed got = session_feed(session, seat);
    Feed truth = runner_feed(session->runner, seat);
    assert_ptr_not_equal(got.source, truth.source);
    assert_int_equal(got.seat, seat);
    assert_int_equal(got.facts->seed, truth.facts->seed);
    assert_int_equal(got.facts->tick, truth.facts->tick);
    assert_int_equal(got.facts->result.outcome, truth.facts->result.outcome);
    assert_int_equal(client_lag(session->clients[seat]), 0);
    assert_int_equal(sight_hash(got, session->observation),
                     sight_hash(truth, session->observation));
    return assert_same_events(got.events, truth.events, seat);
}

TEST(the_direct_and_the_linked_route_hash_alike) {
    for (int seed = 1; seed <= sweep(1, 10); seed++) {
        Arena arena = {0};
        Session direct = started(&arena, (SessionDesc){.bots = true}, (uint64_t)seed);
        Session linked =
            started(&arena, (SessionDesc){.bots = true, .linked = true}, (uint64_t)seed);
        assert_true(!direct.server && linked.server);
        for (int second = 0; second < sweep(60, 180); second++) {
            play_for(&direct, TICKS_PER_SECOND);
            play_for(&linked, TICKS_PER_SECOND);
            assert_int_equal(runner_hash(linked.runner), runner_hash(direct.runner));
        }
        assert_false(reports(linked.runner, "\"kills\":0"));
        arena_release(&arena);
    }
}

TEST(four_clients_each_hold_what_the_server_observed_for_their_seat) {
    SessionDesc desc = {.bots = true, .guests = MAX_SEATS - 1};
    Session direct = started(scratch_arena(), desc, 2);
    desc.linked = true;
    Session linked = started(scratch_arena(), desc, 2);
    int withheld = 0;
    bool met = false;
    for (int tick = 0; tick < sweep(1500, 10000); tick++) {
        for (int seat = 0; seat < MAX_SEATS; seat++)
            withheld += assert_client_is_current(&linked, seat);
        play_for(&direct, 1);
        play_for(&linked, 1);
        met = met || (reports(linked.runner, "\"seat\":2") &&
                      reports(linked.runner, "\"seat\":3") && reports(linked.runner, "\"seat\":4"));
    }
    assert_true(met && withheld > 0);
    assert_int_equal(runner_hash(linked.runner), runner_hash(direct.runner));
}

TEST(a_command_shows_in_the_very_next_observation) {
    Session idle = started(scratch_arena(), (SessionDesc){.linked = true}, 1);
    Session busy = started(scratch_arena(), (SessionDesc){.linked = true}, 1);
    play_for(&idle, 10);
    play_for(&busy, 9);
    session_tick(&busy, holding("letter", 'Q'));
    assert_true(reports(busy.runner, "\"name\":\"Q\""));
    assert_client_is_current(&busy, 0);
    assert_int_not_equal(sight_hash(session_feed(&busy, 0), busy.observation),
                         sight_hash(session_feed(&idle, 0), idle.observation));
}

TEST(the_client_follows_a_change_of_tuning_a_load_and_a_new_start) {
    Session session = started(scratch_arena(), (SessionDesc){.bots = true, .linked = true}, 3);
    const RunFacts *facts = session_feed(&session, 0).facts;
    const Record *record = dungeon()->tuning;
    play_for(&session, 400);
    Save save;
    Error error;
    save_open(&save, save_make(scratch_arena(), session.runner, "", 0), "save", &error);

    void *tuning = usual_tuning();
    const Field *field = record->fields;
    field_set(field, tuning, field_get(field, tuning) == field->most ? field->least : field->most);
    runner_retune(session.runner, tuning);
    play_for(&session, 1);
    assert_true(facts->custom);
    assert_int_equal(fields_hash(record, facts->given.tuning), fields_hash(record, tuning));

    session_start(&session, 4, usual_tuning());
    assert_client_is_current(&session, 0);
    assert_false(facts->custom);
    play_for(&session, 5);
    assert_true(session_load(&session, &save, usual_tuning(), &error));
    assert_client_is_current(&session, 0);
    assert_int_equal(facts->seed, 3);
    play_for(&session, 1);
    assert_client_is_current(&session, 0);
}

static int count_own_sockets(void) {
    DIR *listing = opendir("/proc/self/fd");
    assert_non_null(listing);
    int count = 0;
    for (struct dirent *entry; listing && (entry = readdir(listing));) {
        struct stat facts;
        count += fstatat(dirfd(listing), entry->d_name, &facts, 0) == 0 && S_ISSOCK(facts.st_mode);
    }
    if (listing)
        closedir(listing);
    return count;
}

// Whatever started the test may have handed it some.
TEST(solo_play_opens_no_socket) {
    int inherited = count_own_sockets();
    Session session = started(scratch_arena(), (SessionDesc){.bots = true, .linked = true}, 1);
    play_for(&session, 300);
    assert_true(server_has_channel(session.server, 0));
    assert_int_equal(count_own_sockets(), inherited);
}

RUN_TESTS(CASE(solo_play_opens_no_socket), CASE(the_direct_and_the_linked_route_hash_alike),
          CASE(four_clients_each_hold_what_the_server_observed_for_their_seat),
          CASE(a_command_shows_in_the_very_next_observation),
          CASE(the_client_follows_a_change_of_tuning_a_load_and_a_new_start))
