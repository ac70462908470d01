// What is kept in the replays' folder, through the real storage.

#include "games/cosmic/rules/cosmic.h"
#include "net/session.h"
#include "run/archive.h"
#include "support/scratch.h"

#include <sys/stat.h>

#include "support/test.h"

static const char *folder;
static int troubles;

static void count_trouble(void *context, StoreTrouble trouble, const char *detail) {
    (void)context;
    (void)trouble;
    (void)detail;
    troubles++;
}

static const Archive ARCHIVE = {count_trouble, NULL};

static void open_folder(void) {
    folder = scratch_folder();
    troubles = 0;
    storage_open(folder);
    mkdir(path_in(folder, "replays"), 0700);
}

// The bot scores more, the longer it plays.
static Bytes record(int seconds, ReplayNotes notes) {
    Arena arena = {0};
    Session session = session_create(&arena, (SessionDesc){&COSMIC_RULES, true, .recorded = true});
    session_start(&session, 7, tuning_built_in(&arena, &COSMIC_RULES).values);
    for (int tick = 0; tick < seconds * TICKS_PER_SECOND; tick++)
        session_tick(&session, (Command){0});
    recorder_annotate(session.recorder, notes);
    Bytes file = recorder_finish(session.recorder, session.runner, scratch_arena());
    arena_release(&arena);
    return file;
}

static void keep(int seconds, ReplayNotes notes) {
    archive_keep(ARCHIVE, record(seconds, notes));
    storage_flush();
}

static void keep_many(uint64_t first_date) {
    for (uint64_t i = 0; i < LIBRARY_LATEST + 2; i++)
        keep(1, (ReplayNotes){.date = first_date + i});
}

static void take_listing(void *library, StorageResult listing) {
    assert_false(listing.failed);
    *(Library *)library = library_read(scratch_arena(), listing.bytes);
}

static Library listed(void) {
    Library library = {0};
    storage_list(LIBRARY_FOLDER, REPLAY_HEAD_SIZE, take_listing, &library);
    storage_flush();
    return library;
}

static Bytes stored(const LibraryEntry *entry) {
    return get_file(path_in(folder, entry->name.text));
}

TEST(the_best_the_pinned_and_the_latest_twenty_stay) {
    open_folder();
    keep(20, (ReplayNotes){.date = 1, .ranked = true});
    keep(10, (ReplayNotes){.date = 2, .ranked = true});
    archive_pin(ARCHIVE, &listed().entries[0], true);
    keep(30, (ReplayNotes){.date = 3, .practice = true});
    keep_many(10);
    Library library = listed();
    assert_int_equal(library.count, LIBRARY_LATEST + 2);
    assert_int_equal(library.entries[LIBRARY_LATEST - 1].header.notes.date, 12);
    assert_true(library.entries[LIBRARY_LATEST].is_pinned);
    const LibraryEntry *best = &library.entries[LIBRARY_LATEST + 1];
    assert_true(best->is_best && best->header.notes.date == 1);
    assert_true(bytes_equal(stored(best), get_file(path_in(folder, "replays/cosmic-best.replay"))));
    assert_true(bytes_equal(stored(library.entries),
                            get_file(path_in(folder, "replays/cosmic-latest.replay"))));

    archive_pin(ARCHIVE, &library.entries[LIBRARY_LATEST], false);
    keep(25, (ReplayNotes){.date = 99, .ranked = true});
    library = listed();
    assert_int_equal(library.count, LIBRARY_LATEST);
    assert_true(library.entries->is_best);
    assert_int_equal(troubles, 0);
}

TEST(runs_past_the_size_limit_are_surplus) {
    Writer listing = writer_in(scratch_arena(), 8 * (REPLAY_HEAD_SIZE + KIB));
    for (uint64_t date = 1; date <= 6; date++) {
        Bytes file = record(1, (ReplayNotes){.date = date});
        StoredName name = library_run_name("cosmic", file);
        Bytes base = bytes_of(name.text + strlen(LIBRARY_FOLDER));
        write_u32(&listing, (uint32_t)(LIBRARY_SIZE / 4));
        write_u32(&listing, (uint32_t)base.size);
        write_bytes(&listing, base);
        write_u32(&listing, (uint32_t)KIB);
        write_bytes(&listing, (Bytes){file.data, KIB});
    }
    Library library = library_read(scratch_arena(), writer_bytes(&listing));
    assert_int_equal(library.count, 6);
    for (int i = 0; i < library.count; i++)
        assert_int_equal(library.entries[i].is_surplus, i >= 4);
}

TEST(undated_latest_and_best_files_are_listed_and_never_lost) {
    open_folder();
    Bytes best = record(15, (ReplayNotes){0});
    Bytes latest = get_file("tests/run/unmarked.replay"); // as version 0.1.0 writes it
    put_file(path_in(folder, "replays/cosmic-best.replay"), best);
    put_file(path_in(folder, "replays/cosmic-latest.replay"), latest);
    assert_int_equal(listed().count, 2);
    keep(10, (ReplayNotes){.date = 1, .ranked = true});
    Library library = listed();
    assert_int_equal(library.count, 3);
    assert_true(library.entries[1].is_best && bytes_equal(stored(&library.entries[1]), best));

    keep(25, (ReplayNotes){.date = 2, .ranked = true});
    keep_many(10);
    library = listed();
    assert_int_equal(library.count, LIBRARY_LATEST + 3);
    Bytes a = stored(&library.entries[library.count - 1]);
    Bytes b = stored(&library.entries[library.count - 2]);
    assert_true(bytes_equal(a, best) != bytes_equal(b, best));
    assert_true(bytes_equal(a, latest) != bytes_equal(b, latest));
}

TEST(newer_damaged_and_renamed_files_are_listed_and_left_alone) {
    open_folder();
    uint8_t memory[ENVELOPE_SIZE];
    Writer newer = writer_over(memory, sizeof memory);
    envelope_begin(&newer, STORED_REPLAY);
    memory[12]++;
    envelope_seal(&newer);
    put_file(path_in(folder, "replays/cosmic-run-0123456789abcdef.replay"), writer_bytes(&newer));
    put_file(path_in(folder, "replays/cosmic-run-1123456789abcdef.replay"), bytes_of("rubbish"));
    put_file(path_in(folder, "replays/mine.replay"), record(1, (ReplayNotes){.date = 1}));
    keep_many(10);
    Library library = listed();
    assert_int_equal(library.count, LIBRARY_LATEST + 3);
    assert_int_equal(library.entries[library.count - 2].status, ENVELOPE_NEWER);
    assert_int_equal(library.entries[library.count - 1].status, ENVELOPE_DAMAGED);

    for (int i = 0; i < library.count; i++)
        archive_delete(ARCHIVE, &library.entries[i]);
    assert_int_equal(listed().count, 1);
    assert_int_equal(count_files(path_in(folder, "replays"), ".replay"), 1);
}

TEST(two_keepers_at_once_lose_neither_run) {
    open_folder();
    archive_keep(ARCHIVE, record(20, (ReplayNotes){.date = 1, .ranked = true}));
    archive_keep(ARCHIVE, record(10, (ReplayNotes){.date = 2, .ranked = true}));
    storage_flush();
    Library library = listed();
    assert_int_equal(library.count, 2);
    assert_true(library.entries[1].is_best && !library.entries[0].is_best);
}

TEST(storage_that_refuses_is_reported_once) {
    folder = scratch_folder();
    troubles = 0;
    storage_open(folder);
    put_file(path_in(folder, "replays"), bytes_of("no folder"));
    keep(10, (ReplayNotes){.date = 1, .ranked = true});
    assert_int_equal(troubles, 1);
}

RUN_TESTS(CASE(the_best_the_pinned_and_the_latest_twenty_stay),
          CASE(runs_past_the_size_limit_are_surplus),
          CASE(undated_latest_and_best_files_are_listed_and_never_lost),
          CASE(newer_damaged_and_renamed_files_are_listed_and_left_alone),
          CASE(two_keepers_at_once_lose_neither_run), CASE(storage_that_refuses_is_reported_once))
