// `serve` and `join` as real processes, over UDP on loopback.

#include "app/online/headless.h"
#include "online/guest.h"
#include "online/udp.h"
#include "support/ledger.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#define PASSWORD "a long enough password"

typedef struct {
    pid_t id;
    FILE *in, *out; // the second has standard error too
} Process;

static Process spawn(const char *password, const char *const *words) {
    int in[2] = {0}, out[2] = {0};
    assert_true(pipe(in) == 0 && pipe(out) == 0);
    pid_t id = fork();
    if (id == 0) {
        char *copy[24] = {0};
        for (int i = 0; words[i]; i++)
            copy[i] = strdup(words[i]);
        // A failed test must leave no server behind.
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        setenv("QUARTERS_PASSWORD", password, true);
        dup2(in[0], STDIN_FILENO);
        dup2(out[1], STDOUT_FILENO);
        dup2(out[1], STDERR_FILENO);
        execv(words[0], copy);
        _exit(127);
    }
    close(in[0]);
    close(out[1]);
    return (Process){id, fdopen(in[1], "w"), fdopen(out[0], "r")};
}
#define SPAWN(password, ...) spawn(password, (const char *[]){__VA_ARGS__, NULL})

static const char *next_line(Process process) {
    static char line[4096];
    assert_non_null(fgets(line, sizeof line, process.out));
    return line;
}

static void order(Process server, const char *line) {
    fprintf(server.in, "%s\n", line);
    fflush(server.in);
}

// Its exit status, or the signal that ended it, negated.
static int finish(Process process, int signal) {
    int status = 0;
    if (signal != 0)
        kill(process.id, signal);
    waitpid(process.id, &status, 0);
    fclose(process.in);
    fclose(process.out);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
}

static const char *await_address(Process server) {
    static char address[32];
    static const char START[] = "{\"type\":\"listening\",\"port\":";
    const char *line = next_line(server);
    assert_contains(line, START);
    snprintf(address, sizeof address, "127.0.0.1:%ld", strtol(line + strlen(START), NULL, 10));
    return address;
}

#define SERVE(password, ...)                                                               \
    SPAWN(password, QUARTERS, "serve", "--bind", "127.0.0.1", "--port", "0", "--data-dir", \
          __VA_ARGS__)
#define JOIN(program, password, address, folder, name, ticks)                                \
    SPAWN(password, program, "join", address, "--data-dir", folder, "--name", name, "--bot", \
          "--ticks", ticks)

static void assert_ends(Process process, const char *saying, int status) {
    assert_contains(next_line(process), saying);
    assert_int_equal(finish(process, 0), status);
}

static void assert_visits(Process server, const char *address, const char *folder,
                          const char *name) {
    assert_ends(JOIN(QUARTERS, PASSWORD, address, folder, name, "0"), "\"outcome\":\"running\"", 0);
    assert_contains(next_line(server), "\"type\":\"joined\"");
    assert_contains(next_line(server), "\"type\":\"left\"");
}

static void pause_briefly(void) {
    nanosleep(&(struct timespec){.tv_nsec = 5000000}, NULL);
}

TEST(strangers_are_refused_with_the_reason_on_both_sides) {
    const char *own = scratch_folder();
    assert_ends(SERVE("eleven char", own), "at least 12 characters", 2);
    Process server = SERVE("", own);
    char password[128];
    assert_int_equal(sscanf(next_line(server), "password: %127s", password), 1);
    const char *address = await_address(server);

    const char *folder = scratch_folder();
    assert_ends(JOIN(QUARTERS, PASSWORD, address, folder, "Ann", "1"), "the password is wrong", 1);
    assert_contains(next_line(server), "{\"type\":\"refused\",\"reason\":\"password\"");
    assert_ends(JOIN(OTHER_QUARTERS, password, address, folder, "Ann", "1"),
                "and the guest has 99.0.0", 1);
    assert_contains(next_line(server),
                    "\"reason\":\"version\",\"message\":\"the host has version 0.");

    char by_name[32];
    snprintf(by_name, sizeof by_name, "localhost%s", strchr(address, ':'));
    Process guest = JOIN(QUARTERS, password, by_name, folder, "../\"é", "999999");
    assert_string_equal(next_line(server), "{\"type\":\"joined\",\"name\":\"../\\\"\\u00e9\"}\n");
    order(server, "kik");
    assert_contains(next_line(server), "kick");
    order(server, "KICK ../\"é\r");
    assert_contains(next_line(server), "\"reason\":\"kicked\"");
    assert_ends(guest, "kicked", 1);
    const char *other = scratch_folder();
    assert_ends(JOIN(QUARTERS, password, address, other, "../\"é", "1"),
                "belongs to another player", 1);
    assert_contains(next_line(server), "\"reason\":\"owner\"");
    order(server, "release ../\"é");
    guest = JOIN(QUARTERS, password, address, other, "../\"é", "999999");
    assert_contains(next_line(server), "joined");
    order(server, "stop");
    assert_ends(guest, "the host has closed the game", 1);
    assert_int_equal(finish(server, 0), 0);
    assert_int_equal(
        seats_count_heroes(game_in(get_file(path_in(own, "saves/dungeon-server.dat")))), 1);

    Replay replay;
    assert_true(replay_open(&replay, get_file(path_in(own, "replays/dungeon-latest.replay")), "r",
                            &(Error){0}));
    assert_true(replay.header.notes.shared);
    assert_int_equal(count_files(folder, "replays"), 0);
}

static bool has_two_with_wren_below(const Dungeon *game) {
    int below = 0;
    for (int i = 0; i < MAX_SEATS + game->reserve_count; i++)
        below += (i < MAX_SEATS ? game->heroes[i] : game->reserve[i - MAX_SEATS]).place != TOWN;
    return below == 1 && seats_count_heroes(game) == 2;
}

TEST(nothing_is_lost_or_copied_when_a_client_and_then_the_server_are_killed) {
    const char *own = scratch_folder();
    const char *brams = scratch_folder();
    const char *start = path_in(own, "start.save");
    const char *autosave = path_in(own, "saves/dungeon-server.dat");
    put_file(start, save_before_a_descent());
    Ledger expected = ledger_of(game_in(get_file(start)));
    Session fresh = started(scratch_arena(), (SessionDesc){0}, 1);
    Ledger kit = ledger_of(game_in(save_make(scratch_arena(), fresh.runner, "", 0)));
    expected.items += kit.items;
    expected.item_count += kit.item_count;

    Process server = SERVE(PASSWORD, own, "--load", start, "--set", "dungeon.bot.shops=false");
    const char *address = await_address(server);
    assert_visits(server, address, brams, "Bram");
    Process wren = JOIN(QUARTERS, PASSWORD, address, own, "Wren", "999999");
    assert_contains(next_line(server), "joined");
    // The client shows a floor a tenth of a second after the server has put its hero there.
    do
        order(server, "who");
    while (!strstr(next_line(server), "cellars"));
    assert_int_equal(finish(wren, SIGKILL), -SIGKILL);

    assert_ends(JOIN(QUARTERS, PASSWORD, address, own, "Wren", "0"), "\"place\":\"cellars\"", 0);
    assert_contains(next_line(server), "{\"type\":\"left\",\"name\":\"Wren\"");
    while (!has_two_with_wren_below(game_in(get_file(autosave))))
        pause_briefly();
    assert_int_equal(finish(server, SIGKILL), -SIGKILL);
    assert_same_ledger(ledger_of(game_in(get_file(autosave))), expected);

    server = SERVE(PASSWORD, own);
    assert_contains(next_line(server), "going on from the autosave");
    address = await_address(server);
    assert_visits(server, address, own, "Wren");
    assert_visits(server, address, brams, "Bram");
    assert_int_equal(finish(server, SIGTERM), 0);
    assert_true(has_two_with_wren_below(game_in(get_file(autosave))));
    assert_same_ledger(ledger_of(game_in(get_file(autosave))), expected);

    assert_int_equal(count_files(path_in(own, "saves"), "server-"), 0);
    server = SERVE(PASSWORD, own, "--new");
    await_address(server);
    Process second = SERVE(PASSWORD, own);
    assert_contains(next_line(second), "another server");
    await_address(second);
    assert_int_equal(finish(second, SIGTERM), 0);
    assert_int_equal(finish(server, SIGINT), 0);
    assert_int_equal(count_files(path_in(own, "saves"), "server2.dat"), 1);
    assert_int_equal(count_files(path_in(own, "saves"), "server-"), 1);
}

static const uint8_t WRENS_SEED[KEY_SIZE] = {'W'};

enum { COINS_A_HEAP = 500 };

// Wren at the foot of the cellars' steps, where nothing attacks, with a heap of coins and a mace
// out of reach to either side.
static Bytes save_between_two_heaps(void) {
    Session solo = started(scratch_arena(), (SessionDesc){.bots = true}, 1);
    const RunFacts *facts = runner_facts(solo.runner);
    while (((const Sight *)solo.observation)->floor_count == 0)
        play_for(&solo, 1);
    Dungeon *game = game_in(save_make(scratch_arena(), solo.runner, "", 0));
    Step step =
        step_on(&(Step){game, facts->given.tuning, .content = facts->given.content}, game->floors);
    game->heroes->body = body_placed(step.terrain, vec2(24, 9), 0, BODY_RADIUS);
    for (int side = -1; side <= 1; side += 2) {
        Vec2 heap = vec2(24 + 4 * (float)side, 9);
        spoils_lay(&step, LOOT_TREASURE, COINS_A_HEAP, heap);
        spoils_put_down(&step, one_item(item_named(&step.content->items, "mace")->tag), heap,
                        false);
    }
    Writer snapshot = writer_in(scratch_arena(), fields_max_size(&DUNGEON_STATE_RECORD));
    fields_write(&DUNGEON_STATE_RECORD, game, &snapshot);
    assert_true(
        runner_resume(solo.runner, 1, usual_tuning(), writer_bytes(&snapshot), &(Error){0}));
    char key[CLAIM_KEY_CAPACITY];
    identity_spell(identity_from_seed(WRENS_SEED).public_key, key);
    runner_claim(solo.runner, game->heroes->id, key);
    return save_make(scratch_arena(), solo.runner, "", 0);
}

// This process as a guest, as the bot would go on to find more than can be counted beforehand.
typedef struct {
    Udp *udp;
    Guest *guest;
    Sight sight;
    double due;
} Walker;

static void tick_walker(Walker *walker, Command command) {
    const Client *client = guest_client(walker->guest);
    guest_tick(walker->guest, &command, headless_await_tick(&walker->due, client_pace(client)));
    assert_string_equal(guest_problem(walker->guest), "");
    guest_choose(walker->guest, NEW_CHARACTER, "Wren");
    if (guest_stage(walker->guest) == GUEST_PLAYING)
        feed_observe(client_feed(client), &walker->sight);
}

static Walker *join_as_wren(Process server) {
    Arena *arena = scratch_arena();
    Walker *walker = ARENA_NEW(arena, Walker);
    walker->udp =
        udp_connect(arena, await_address(server), guest_largest_packet(dungeon()), &(Error){0});
    walker->guest = guest_open(
        arena, (GuestDesc){runner_facts(runner_create(arena, dungeon(), NULL)),
                           udp_wire(walker->udp), PASSWORD, identity_from_seed(WRENS_SEED)});
    while (guest_stage(walker->guest) != GUEST_PLAYING)
        tick_walker(walker, (Command){0});
    return walker;
}

static void close_walker(Walker *walker) {
    guest_close(walker->guest);
    udp_close(walker->udp);
}

static bool has_heaps(const Hero *hero, int heaps) {
    int maces = 0;
    for (int i = 0; i < hero->pack_count; i++)
        maces += hero->pack[i].kind == text_tag(text_of("mace")) ? hero->pack[i].count : 0;
    return maces == heaps && hero->gold == heaps * COINS_A_HEAP;
}

static void walk_to_heap(Walker *walker, const char *way, int heaps) {
    for (int ticks = 0; !has_heaps(walker->sight.heroes, heaps); ticks++) {
        assert_true(ticks < 20 * TICKS_PER_SECOND);
        tick_walker(walker, holding(way, ACTION_FULL));
    }
}

TEST(a_server_killed_in_play_has_the_loot_of_its_last_half_minute_and_the_rest_on_the_floor) {
    const char *own = scratch_folder();
    const char *start = path_in(own, "start.save");
    const char *autosave = path_in(own, "saves/dungeon-server.dat");
    put_file(start, save_between_two_heaps());
    Ledger expected = ledger_of(game_in(get_file(start)));
    int began = game_in(get_file(start))->progress.clock;

    Process server = SERVE(PASSWORD, own, "--load", start);
    Walker *wren = join_as_wren(server);
    while (access(autosave, F_OK) != 0)
        tick_walker(wren, (Command){0});
    assert_true(has_heaps(game_in(get_file(autosave))->heroes, 0));
    walk_to_heap(wren, "up", 1);
    while (!has_heaps(game_in(get_file(autosave))->heroes, 1)) {
        assert_true(wren->sight.progress.clock - began < 45 * TICKS_PER_SECOND);
        for (int tick = 0; tick < TICKS_PER_SECOND / 4; tick++)
            tick_walker(wren, (Command){0});
    }
    assert_int_equal(game_in(get_file(autosave))->progress.clock - began, 30 * TICKS_PER_SECOND);
    walk_to_heap(wren, "down", 2);
    assert_int_equal(finish(server, SIGKILL), -SIGKILL);
    close_walker(wren);
    assert_true(has_heaps(game_in(get_file(autosave))->heroes, 1));
    assert_true(is_playing(game_in(get_file(autosave))->heroes));
    assert_same_ledger(ledger_of(game_in(get_file(autosave))), expected);

    server = SERVE(PASSWORD, own);
    assert_contains(next_line(server), "going on from the autosave");
    wren = join_as_wren(server);
    assert_true(has_heaps(wren->sight.heroes, 1));
    walk_to_heap(wren, "down", 2);
    assert_int_equal(finish(server, SIGTERM), 0);
    close_walker(wren);
    assert_true(has_heaps(game_in(get_file(autosave))->heroes, 2));
    assert_same_ledger(ledger_of(game_in(get_file(autosave))), expected);
}

// It is given ten seconds.
static bool has_ended(Process process) {
    siginfo_t news = {0};
    for (int i = 0; i < 2000 && news.si_pid == 0; i++, pause_briefly())
        waitid(P_PID, (id_t)process.id, &news, WEXITED | WNOHANG | WNOWAIT);
    return news.si_pid != 0;
}

TEST(output_that_nobody_reads_does_not_hold_up_a_server) {
    Process server = SERVE(PASSWORD, scratch_folder());
    await_address(server);
    // The same pipe, from the end that the server writes to.
    char path[64];
    snprintf(path, sizeof path, "/proc/self/fd/%d", fileno(server.out));
    int filler = open(path, O_WRONLY | O_NONBLOCK);
    assert_true(filler >= 0);
    while (write(filler, "\n\n\n\n\n\n\n\n", 8) > 0)
        continue;
    order(server, "who\nkik\nsay hello\nstop");
    assert_true(has_ended(server));
    close(filler);
    assert_int_equal(finish(server, 0), 0);
}

RUN_TESTS(
    CASE(strangers_are_refused_with_the_reason_on_both_sides),
    CASE(nothing_is_lost_or_copied_when_a_client_and_then_the_server_are_killed),
    CASE(a_server_killed_in_play_has_the_loot_of_its_last_half_minute_and_the_rest_on_the_floor),
    CASE(output_that_nobody_reads_does_not_hold_up_a_server))
