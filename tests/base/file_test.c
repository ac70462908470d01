#include "base/file.h"
#include "support/scratch.h"

#include <sys/stat.h>
#include <unistd.h>

#include "support/test.h"

TEST(reads_up_to_the_limit_and_no_further) {
    const char *path = path_in(scratch_folder(), "f");
    Bytes bytes = {arena_take(scratch_arena(), KIB + 1), KIB};
    Bytes read;
    Error error;
    assert_int_equal(file_read(path, KIB, scratch_arena(), &read, &error), FILE_MISSING);
    put_file(path, bytes);
    assert_int_equal(file_read(path, KIB, scratch_arena(), &read, &error), FILE_READ);
    bytes.size++;
    put_file(path, bytes);
    assert_int_equal(file_read(path, KIB, scratch_arena(), &read, &error), FILE_TOO_LARGE);
    assert_contains(error.message, "the limit is 1 KiB");
    assert_int_equal(file_read("/dev/zero", KIB, scratch_arena(), &read, &error), FILE_TOO_LARGE);
    assert_int_equal(file_read(scratch_folder(), KIB, scratch_arena(), &read, &error),
                     FILE_UNREADABLE);
}

TEST(writing_through_a_link_keeps_the_link) {
    const char *folder = scratch_folder();
    put_file(path_in(folder, "real"), bytes_of("old"));
    assert_int_equal(symlink("real", path_in(folder, "link")), 0);
    put_file(path_in(folder, "link"), bytes_of("new"));
    assert_true(bytes_equal(get_file(path_in(folder, "real")), bytes_of("new")));
    assert_int_equal(count_files(folder, ".tmp"), 0);
}

TEST(a_folder_is_not_a_place_to_write) {
    Error error;
    assert_false(file_check_writable(scratch_folder(), &error));
    assert_false(file_check_writable(path_in(scratch_folder(), "no/such"), &error));
    assert_contains(error.message, "no/such: cannot write it");
}

RUN_TESTS(CASE(reads_up_to_the_limit_and_no_further), CASE(writing_through_a_link_keeps_the_link),
          CASE(a_folder_is_not_a_place_to_write))
