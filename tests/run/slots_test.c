#include "platform/storage.h"
#include "run/delving.h"
#include "run/slots.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#define FIRST_SLOT "dungeon-slot-1"

typedef struct Window {
    Slots *slots;
    int saved;
    char put_aside[SAVE_TITLE_CAPACITY]; // the titles, one after another
    bool told[STORE_NOT_SAVED + 1];
    void (*on_saved)(void); // between the writing of the file and of its copy
    struct Window *earlier;
} Window;

static const char *saves;
static Window *latest_window;

static void use_folder(const char *path) {
    saves = path_in(path, "saves");
    storage_open(path);
}

static void tell(void *window, StoreTrouble trouble, const char *detail) {
    assert_contains(detail, "dungeon-");
    ((Window *)window)->told[trouble] = true;
}

static void note_saved(void *context, const SaveSlot *slot) {
    (void)slot;
    Window *window = context;
    window->saved++;
    if (window->on_saved)
        window->on_saved();
}

static void note_put_aside(void *context, const Save *save, Bytes file) {
    Window *window = context;
    Save copy;
    assert_int_equal(save_open(&copy, file, "copy", &(Error){0}), ENVELOPE_SOUND);
    assert_string_equal(copy.header.title, save->header.title);
    size_t length = strlen(window->put_aside);
    text_copy(window->put_aside + length, sizeof window->put_aside - length,
              text_of(copy.header.title));
}

static void close_windows(void) {
    for (; latest_window; latest_window = latest_window->earlier)
        slots_close(latest_window->slots);
}

static Window *open_window(void) {
    if (!latest_window)
        atexit(close_windows);
    Window *window = ARENA_NEW(scratch_arena(), Window);
    window->earlier = latest_window;
    latest_window = window;
    window->slots = slots_open(scratch_arena(), "dungeon",
                               (SlotsOwner){tell, note_saved, note_put_aside, window});
    storage_flush();
    return window;
}

static Runner *hero(uint64_t seed) {
    static Runner *runner;
    runner = runner ? runner : runner_create(scratch_arena(), dungeon(), NULL);
    runner_start(runner, seed, runner_facts(runner)->given.tuning);
    return runner;
}

// Over the hero's earlier save of this kind, as the game does.
static Window *with_save(Window *window, SaveKind kind, uint64_t seed, const char *title) {
    SaveSlot *slot = slots_in_turn(window->slots, kind, seed);
    assert_non_null(slot);
    slots_save(slot, hero(seed), title);
    storage_flush();
    return window;
}

// Latest first, each followed by a space.
static const char *titles(const Window *window) {
    SaveSlot *list[SLOT_TOTAL];
    Writer text = writer_in(scratch_arena(), KIB);
    for (int i = 0, count = slots_list(window->slots, list); i < count; i++) {
        write_bytes(&text, bytes_of(list[i]->save.header.title));
        write_u8(&text, ' ');
    }
    return (const char *)text.data;
}

static void assert_untroubled(const Window *window) {
    assert_memory_equal(window->told, (bool[STORE_NOT_SAVED + 1]){0}, sizeof window->told);
}

TEST(saves_survive_a_restart_in_any_folder_and_under_any_title) {
    use_folder(path_in(scratch_folder(), "mes jeux/caf\xc3\xa9/\xe6\x97\xa5\xe6\x9c\xac"));
    Window *window = with_save(open_window(), SAVE_QUICK, 1, "quick");
    with_save(window, SAVE_NAMED, 2, "../%s\xe6\x97\xa5");
    with_save(window, SAVE_AUTO, 1, "auto");
    assert_int_equal(window->saved, 3);
    assert_int_equal(count_files(saves, "dungeon-"), 6);

    Window *again = open_window();
    assert_string_equal(titles(again), "auto ../%s\xe6\x97\xa5 quick ");
    assert_untroubled(again);
    Runner *runner = runner_create(scratch_arena(), dungeon(), NULL);
    assert_true(save_load(&slots_find(again->slots, SAVE_NAMED, 2)->save, runner, usual_tuning(),
                          &(Error){0}));
    assert_int_equal(runner_hash(runner), runner_hash(hero(2)));
}

TEST(the_oldest_autosave_makes_room_but_a_named_save_never_does) {
    use_folder(scratch_folder());
    Window *window = open_window();
    for (const char *seed = "123415"; *seed; seed++)
        with_save(window, SAVE_AUTO, (uint64_t)*seed, (char[]){*seed, 0});
    assert_string_equal(titles(open_window()), "5 1 4 3 ");
    for (uint64_t seed = 0; seed < NAMED_SLOTS; seed++)
        with_save(window, SAVE_NAMED, seed, "named");
    assert_null(slots_spare(window->slots, SAVE_NAMED));
}

TEST(of_saves_in_quick_succession_the_last_is_stored) {
    use_folder(scratch_folder());
    Window *window = open_window();
    SaveSlot *slot = slots_spare(window->slots, SAVE_NAMED);
    slots_save(slot, hero(1), "first");
    slots_save(slot, hero(2), "second");
    storage_flush();
    slots_save(slot, hero(3), "third");
    storage_flush();
    assert_string_equal(titles(open_window()), "third ");
}

// A run is autosaved twice, with guests between the two.
static void host_in(Window *window, uint64_t seed, const char *title) {
    Runner *runner = hero(seed);
    SaveSlot *slot = slots_spare(window->slots, SAVE_AUTO);
    slots_begin_run(window->slots, runner);
    for (int i = 0; i < 2; i++) {
        runner_count_guest_tick(runner);
        slots_save(slot, runner, title);
        storage_flush();
    }
}

TEST(an_autosave_with_guests_is_put_aside_before_it_makes_room) {
    use_folder(scratch_folder());
    Window *window = open_window();
    host_in(window, 1, "a");
    for (uint64_t seed = 2; seed <= 2 * (uint64_t)HEROES_KEPT; seed++) {
        with_save(window, SAVE_AUTO, seed, "b");
        assert_string_equal(window->put_aside, seed > HEROES_KEPT ? "a" : "");
    }
}

TEST(so_is_one_that_another_window_has_written_meanwhile) {
    use_folder(scratch_folder());
    Window *solo = open_window();
    host_in(open_window(), 1, "a");
    with_save(solo, SAVE_AUTO, 1, "b");
    with_save(solo, SAVE_AUTO, 1, "c");
    assert_string_equal(solo->put_aside, "a");
}

TEST(two_windows_do_not_write_over_each_other) {
    for (SaveKind kind = 0; kind <= SAVE_NAMED; kind++) {
        use_folder(scratch_folder());
        Window *first = open_window();
        Window *second = open_window();
        with_save(first, kind, 1, "a");
        with_save(second, kind, 2, "b");
        with_save(first, kind, 1, "A");
        with_save(second, kind, 2, "B");
        assert_true(first->saved == 2 && second->saved == 2);
        const char *kept = titles(open_window());
        assert_true(strcmp(kept, "A B ") == 0 || strcmp(kept, "B A ") == 0);
    }
}

TEST(a_damaged_save_is_kept_aside_and_its_copy_takes_over) {
    use_folder(scratch_folder());
    with_save(open_window(), SAVE_NAMED, 1, "good");
    const char *path = path_in(saves, FIRST_SLOT ".dat");
    Bytes good = get_file(path);
    const Bytes damaged[] = {
        with_byte_flipped(good, 0),
        with_byte_flipped(good, 12),
        with_byte_flipped(good, good.size / 2),
        {good.data, good.size - 1},
        {good.data, 0},
        {arena_take(scratch_arena(), SAVE_MAX_SIZE + 1), SAVE_MAX_SIZE + 1},
    };
    for (int i = 0; i < COUNT_OF(damaged); i++) {
        put_file(path, damaged[i]);
        Window *window = open_window();
        assert_true(window->told[STORE_SET_ASIDE] && window->told[STORE_RECOVERED]);
        assert_int_equal(window->saved, 0);
        assert_string_equal(titles(window), "good ");
        assert_int_equal(count_files(saves, ".damaged-"), i + 1);
        assert_true(bytes_equal(get_file(path), good));
        assert_true(bytes_equal(get_file(path_in(saves, FIRST_SLOT ".bak")), good));
    }
}

TEST(damage_during_play_is_kept_aside_by_the_next_save) {
    use_folder(scratch_folder());
    Window *window = with_save(open_window(), SAVE_NAMED, 1, "old");
    put_file(path_in(saves, FIRST_SLOT ".dat"), bytes_of("ruined"));
    with_save(window, SAVE_NAMED, 1, "new");
    assert_true(window->told[STORE_SET_ASIDE]);
    assert_int_equal(count_files(saves, ".damaged-"), 1);
    assert_string_equal(titles(open_window()), "new ");
}

TEST(a_slot_with_both_files_ruined_costs_no_other_and_loses_neither) {
    use_folder(scratch_folder());
    with_save(with_save(open_window(), SAVE_NAMED, 1, "lost"), SAVE_NAMED, 2, "kept");
    put_file(path_in(saves, FIRST_SLOT ".dat"), bytes_of("ruined"));
    put_file(path_in(saves, FIRST_SLOT ".bak"), bytes_of(""));
    Window *window = open_window();
    assert_true(window->told[STORE_SET_ASIDE] && !window->told[STORE_RECOVERED]);
    assert_string_equal(titles(window), "kept ");
    assert_int_equal(count_files(saves, ".damaged-"), 2);
}

TEST(a_newer_or_unreadable_file_is_left_and_saves_go_to_other_slots) {
    use_folder(scratch_folder());
    assert_int_equal(mkdir(saves, 0700), 0);
    Writer newer = writer_in(scratch_arena(), ENVELOPE_SIZE);
    envelope_begin(&newer, STORED_SAVE);
    newer.data[12]++;
    envelope_seal(&newer);
    put_file(path_in(saves, FIRST_SLOT ".dat"), writer_bytes(&newer));
    assert_int_equal(mkdir(path_in(saves, "dungeon-slot-2.dat"), 0700), 0);

    Window *window = open_window();
    assert_true(window->told[STORE_REFUSED]);
    with_save(window, SAVE_NAMED, 1, "mine");
    assert_string_equal(titles(open_window()), "mine ");
    assert_true(bytes_equal(get_file(path_in(saves, FIRST_SLOT ".dat")), writer_bytes(&newer)));
    assert_int_equal(count_files(saves, FIRST_SLOT), 1);
}

TEST(the_copy_of_an_unreadable_file_can_be_loaded_and_its_game_is_saved_elsewhere) {
    use_folder(scratch_folder());
    with_save(open_window(), SAVE_AUTO, 1, "good");
    const char *path = path_in(saves, "dungeon-auto-1.dat");
    assert_true(unlink(path) == 0 && mkdir(path, 0700) == 0);
    Window *window = open_window();
    assert_true(window->told[STORE_REFUSED]);
    assert_string_equal(titles(window), "good ");
    with_save(with_save(window, SAVE_AUTO, 1, "later"), SAVE_AUTO, 1, "latest");
    assert_string_equal(titles(open_window()), "latest good ");
    assert_string_equal(slots_find(window->slots, SAVE_AUTO, 1)->save.header.title, "latest");
}

static Runner *hero_at(int ticks) {
    Runner *runner = hero(1);
    while (ticks-- > 0)
        runner_tick(runner, (Command[MAX_SEATS]){0});
    return runner;
}

static void autosave_at(Window *window, int ticks) {
    slots_save(slots_in_turn(window->slots, SAVE_AUTO, 1), hero_at(ticks), "");
    storage_flush();
}

// Returns the furthest moment that is then stored, or 0.
static int go_back(Window *window, int from, int to) {
    Save save;
    save_open(&save, save_make(scratch_arena(), hero_at(to), "", 0), "", &(Error){0});
    slots_go_back(window->slots, from ? hero_at(from) : NULL, &save);
    storage_flush();
    const SaveSlot *furthest = slots_find(open_window()->slots, SAVE_FURTHEST, 1);
    return furthest ? furthest->save.header.caption.ticks : 0;
}

TEST(going_back_keeps_the_furthest_of_the_run_in_hand_and_its_autosave) {
    use_folder(scratch_folder());
    Window *window = open_window();
    autosave_at(window, 5);
    assert_int_equal(go_back(window, 0, 5), 0);
    assert_int_equal(go_back(window, 0, 2), 5);
    assert_int_equal(go_back(window, 9, 5), 9);
    assert_int_equal(go_back(window, 7, 5), 9);
    assert_int_equal(go_back(window, 12, 11), 12);
}

TEST(a_window_that_lags_behind_another_keeps_the_others_autosave) {
    use_folder(scratch_folder());
    Window *idle = open_window();
    autosave_at(idle, 3);
    autosave_at(open_window(), 50);
    assert_true(slots_have_autosaved(idle->slots, hero_at(3)));
    assert_false(slots_have_autosaved(idle->slots, hero_at(4)));
    autosave_at(idle, 4);
    assert_int_equal(go_back(idle, 0, 99), 50);
}

enum { POWER_CUT = 42 };

static rlim_t room;

static void limit_files(void) {
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){room, limit.rlim_max});
}

static void cut_power(int signal_number) {
    (void)signal_number;
    _exit(POWER_CUT);
}

// Saves with only `room` bytes to be had for the file, or else for its copy.
static void save_without_room(Window *window, bool for_copy) {
    if (for_copy)
        window->on_saved = limit_files;
    else
        limit_files();
    with_save(window, SAVE_NAMED, 1, "new");
    window->on_saved = NULL;
}

TEST(a_power_cut_at_any_step_costs_at_most_the_latest_save) {
    enum { CUTS_A_FILE = 4 };
    for (int step = 0; step < 2 * CUTS_A_FILE; step++) {
        bool in_copy = step >= CUTS_A_FILE;
        use_folder(scratch_folder());
        Window *window = with_save(open_window(), SAVE_NAMED, 1, "old");
        size_t size = get_file(path_in(saves, FIRST_SLOT ".dat")).size;
        room = (size - 1) * (size_t)(step % CUTS_A_FILE) / (CUTS_A_FILE - 1);
        pid_t child = fork();
        if (child == 0) {
            signal(SIGXFSZ, cut_power);
            save_without_room(window, in_copy);
            _exit(0);
        }
        int status = 0;
        assert_int_equal(waitpid(child, &status, 0), child);
        assert_true(WIFEXITED(status) && WEXITSTATUS(status) == POWER_CUT);

        Window *after = open_window();
        assert_string_equal(titles(after), in_copy ? "new " : "old ");
        assert_untroubled(after);
        put_file(path_in(saves, FIRST_SLOT ".dat"), bytes_of("ruined"));
        assert_string_equal(titles(open_window()), "old ");
    }
}

TEST(a_full_disk_is_told_of_and_costs_at_most_the_latest_save) {
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    room = 100;
    for (int in_copy = 0; in_copy < 2; in_copy++) {
        use_folder(scratch_folder());
        Window *window = with_save(open_window(), SAVE_NAMED, 1, "old");
        save_without_room(window, in_copy);
        setrlimit(RLIMIT_FSIZE, &usual);
        assert_true(window->told[STORE_NOT_SAVED]);
        assert_int_equal(window->saved, 1 + in_copy);
        assert_int_equal(count_files(saves, "dungeon-"), 2);
        assert_string_equal(titles(open_window()), in_copy ? "new " : "old ");
        with_save(window, SAVE_NAMED, 1, "later");
        assert_string_equal(titles(open_window()), "later ");
    }
}

// Permissions would not stop a test that runs as root.
TEST(a_folder_that_cannot_be_written_gives_a_message_and_the_save_stays_in_memory) {
    const char *file = path_in(scratch_folder(), "file");
    put_file(file, bytes_of("not a folder"));
    use_folder(file);
    Window *window = with_save(open_window(), SAVE_QUICK, 1, "quick");
    assert_true(window->told[STORE_NOT_SAVED]);
    assert_int_equal(window->saved, 0);
    assert_string_equal(titles(window), "quick ");
}

RUN_TESTS(CASE(saves_survive_a_restart_in_any_folder_and_under_any_title),
          CASE(the_oldest_autosave_makes_room_but_a_named_save_never_does),
          CASE(of_saves_in_quick_succession_the_last_is_stored),
          CASE(an_autosave_with_guests_is_put_aside_before_it_makes_room),
          CASE(so_is_one_that_another_window_has_written_meanwhile),
          CASE(two_windows_do_not_write_over_each_other),
          CASE(a_damaged_save_is_kept_aside_and_its_copy_takes_over),
          CASE(damage_during_play_is_kept_aside_by_the_next_save),
          CASE(a_slot_with_both_files_ruined_costs_no_other_and_loses_neither),
          CASE(a_newer_or_unreadable_file_is_left_and_saves_go_to_other_slots),
          CASE(the_copy_of_an_unreadable_file_can_be_loaded_and_its_game_is_saved_elsewhere),
          CASE(going_back_keeps_the_furthest_of_the_run_in_hand_and_its_autosave),
          CASE(a_window_that_lags_behind_another_keeps_the_others_autosave),
          CASE(a_power_cut_at_any_step_costs_at_most_the_latest_save),
          CASE(a_full_disk_is_told_of_and_costs_at_most_the_latest_save),
          CASE(a_folder_that_cannot_be_written_gives_a_message_and_the_save_stays_in_memory))
