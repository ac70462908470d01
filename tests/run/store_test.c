#include "app/settings.h"
#include "platform/storage.h"
#include "run/scores.h"
#include "run/store.h"
#include "support/scratch.h"

#include <signal.h>
#include <sys/resource.h>

#include "support/test.h"

typedef struct {
    ScoreTable table;
    Store *store;
    bool told[STORE_NOT_SAVED + 1];
} Window;

static const char *folder;

static void use_folder(const char *path) {
    folder = path;
    storage_open(path);
}

static void tell(void *window, StoreTrouble trouble, const char *detail) {
    assert_true(strlen(detail) > 0);
    ((Window *)window)->told[trouble] = true;
}

static Window *open_window(void) {
    Window *window = ARENA_NEW(scratch_arena(), Window);
    window->store =
        store_open(scratch_arena(), (StoreDesc){"s", STORED_SCORES, &SCORE_TABLE_RECORD,
                                                &window->table, scores_merge, tell, window});
    storage_flush();
    return window;
}

static Window *with_score(Window *window, int score) {
    scores_enter(&window->table, (ScoreEntry){"ABC", .score = score});
    store_save(window->store);
    storage_flush();
    return window;
}

TEST(the_table_keeps_the_ten_best_and_a_tie_goes_to_the_earlier) {
    ScoreTable table = {0};
    for (int i = 1; i <= 12; i++)
        assert_int_equal(scores_enter(&table, (ScoreEntry){.score = i * 10}), 0);
    assert_int_equal(table.count, 10);
    assert_int_equal(scores_enter(&table, (ScoreEntry){.score = 30, .seed = 1}), NO_RANK);
    assert_int_equal(scores_enter(&table, (ScoreEntry){.score = 120, .seed = 1}), 1);
    assert_int_equal(table.entries[9].score, 40);
}

TEST(survives_a_restart_in_any_folder) {
    use_folder(path_in(scratch_folder(), "mes jeux/caf\xc3\xa9/\xe6\x97\xa5\xe6\x9c\xac"));
    with_score(open_window(), 500);
    Window *again = open_window();
    assert_int_equal(again->table.entries[0].score, 500);
    assert_string_equal(again->table.entries[0].initials, "ABC");
    assert_memory_equal(again->told, (bool[4]){0}, sizeof again->told);
}

TEST(two_windows_lose_nothing_of_each_other) {
    use_folder(scratch_folder());
    Window *first = open_window();
    Window *second = open_window();
    with_score(first, 100);
    with_score(second, 200);
    scores_enter(&first->table, (ScoreEntry){"NEW", 100, .revision = 1});
    with_score(first, 50);
    with_score(second, 300);
    Window *third = open_window();
    assert_int_equal(third->table.count, 4);
    assert_string_equal(third->table.entries[2].initials, "NEW");
}

static Store *open_settings(Settings *settings) {
    *settings = DEFAULT_SETTINGS;
    Store *store = store_open(
        scratch_arena(), (StoreDesc){"o", STORED_SETTINGS, &SETTINGS_RECORD, .value = settings});
    storage_flush();
    return store;
}

TEST(two_windows_each_store_only_the_settings_that_they_changed) {
    static Settings first, second, third;
    use_folder(scratch_folder());
    Store *stores[] = {open_settings(&first), open_settings(&second)};
    settings_rebind(&first, GAMES[0].view->bindings);
    first.speech = false;
    second.volume = 0.5f;
    for (int save = 0; save < 4; save++) {
        store_save(stores[save % 2]);
        storage_flush();
    }
    open_settings(&third);
    assert_true(!third.speech && third.volume == 0.5f && third.rebound_count == 1);
}

TEST(damage_anywhere_is_set_aside_and_the_copy_takes_over) {
    use_folder(scratch_folder());
    with_score(open_window(), 500);
    Bytes good = get_file(path_in(folder, "s.dat"));
    for (size_t at = 0; at < good.size; at++) {
        put_file(path_in(folder, "s.dat"), with_byte_flipped(good, at));
        Window *window = open_window();
        assert_true(window->told[STORE_SET_ASIDE] && window->told[STORE_RECOVERED]);
        assert_int_equal(window->table.entries[0].score, 500);
        assert_int_equal(count_files(folder, "damaged"), at + 1);
        assert_true(bytes_equal(get_file(path_in(folder, "s.dat")), good));
    }
}

TEST(with_both_files_ruined_it_starts_afresh_and_deletes_neither) {
    use_folder(scratch_folder());
    put_file(path_in(folder, "s.dat"), (Bytes){arena_take(scratch_arena(), MIB), MIB});
    put_file(path_in(folder, "s.bak"), bytes_of(""));
    with_score(open_window(), 7);
    assert_int_equal(count_files(folder, "damaged"), 2);
    assert_int_equal(open_window()->table.count, 1);
}

TEST(a_newer_file_is_left_as_it_is) {
    use_folder(scratch_folder());
    uint8_t memory[64];
    Writer newer = writer_over(memory, sizeof memory);
    envelope_begin(&newer, STORED_SCORES);
    memory[12]++;
    envelope_seal(&newer);
    put_file(path_in(folder, "s.dat"), writer_bytes(&newer));

    Window *window = with_score(open_window(), 7);
    assert_true(window->told[STORE_REFUSED]);
    assert_int_equal(window->table.count, 1);
    assert_true(bytes_equal(get_file(path_in(folder, "s.dat")), writer_bytes(&newer)));
    assert_int_equal(count_files(folder, "s."), 1);
}

TEST(a_write_cut_short_costs_only_itself) {
    use_folder(scratch_folder());
    Window *window = with_score(open_window(), 100);
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){30, usual.rlim_max});
    with_score(window, 200);
    setrlimit(RLIMIT_FSIZE, &usual);

    assert_true(window->told[STORE_NOT_SAVED]);
    assert_int_equal(open_window()->table.count, 1);
    assert_int_equal(count_files(folder, ".tmp"), 0);
    with_score(window, 300);
    assert_int_equal(open_window()->table.count, 3);
}

TEST(a_folder_that_cannot_be_written_gives_a_message) {
    const char *file = path_in(scratch_folder(), "file");
    put_file(file, bytes_of("not a folder"));
    use_folder(file);
    Window *window = with_score(open_window(), 7);
    assert_true(window->told[STORE_NOT_SAVED]);
    assert_int_equal(window->table.count, 1);
}

RUN_TESTS(CASE(the_table_keeps_the_ten_best_and_a_tie_goes_to_the_earlier),
          CASE(survives_a_restart_in_any_folder), CASE(two_windows_lose_nothing_of_each_other),
          CASE(two_windows_each_store_only_the_settings_that_they_changed),
          CASE(damage_anywhere_is_set_aside_and_the_copy_takes_over),
          CASE(with_both_files_ruined_it_starts_afresh_and_deletes_neither),
          CASE(a_newer_file_is_left_as_it_is), CASE(a_write_cut_short_costs_only_itself),
          CASE(a_folder_that_cannot_be_written_gives_a_message))
