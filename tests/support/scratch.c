#include "support/scratch.h"

#include "base/file.h"

#include <dirent.h>
#include <ftw.h>
#include <stdio.h>

#include "support/test.h"

static Arena arena;
static char root[] = "/tmp/quarters-test-XXXXXX";
static bool has_root;

static int remove_entry(const char *path, const struct stat *facts, int kind, struct FTW *walk) {
    (void)facts, (void)kind, (void)walk;
    return remove(path);
}

static void remove_root(void) {
    nftw(root, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

Arena *scratch_arena(void) {
    return &arena;
}

static char *joined(const char *folder, const char *name) {
    size_t size = strlen(folder) + strlen(name) + 2;
    char *path = arena_take(&arena, size);
    snprintf(path, size, "%s/%s", folder, name);
    return path;
}

const char *path_in(const char *folder, const char *name) {
    return joined(folder, name);
}

const char *scratch_folder(void) {
    if (!has_root) {
        assert_non_null(mkdtemp(root));
        atexit(remove_root);
        has_root = true;
    }
    return mkdtemp(joined(root, "XXXXXX"));
}

Bytes bytes_of(const char *string) {
    return text_bytes(text_of(string));
}

void put_file(const char *path, Bytes bytes) {
    Error error;
    assert_true(file_write(path, bytes, &error));
}

Bytes get_file(const char *path) {
    Bytes bytes;
    Error error;
    assert_int_equal(file_read(path, 64 * MIB, &arena, &bytes, &error), FILE_READ);
    return bytes;
}

Bytes with_byte_flipped(Bytes bytes, size_t at) {
    uint8_t *copy = arena_copy(&arena, bytes.data, bytes.size);
    copy[at] ^= 0x10;
    return (Bytes){copy, bytes.size};
}

int count_files(const char *folder, const char *part) {
    DIR *listing = opendir(folder);
    int count = 0;
    for (struct dirent *entry; listing && (entry = readdir(listing));)
        count += strstr(entry->d_name, part) != NULL;
    if (listing)
        closedir(listing);
    return count;
}
