#include "base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

void file_too_large(const char *source, size_t limit, Error *error) {
    bool in_mib = limit >= MIB;
    error_set(error, "%s: too large; the limit is %zu %s", source, limit / (in_mib ? MIB : KIB),
              in_mib ? "MiB" : "KiB");
}

static FileStatus read_open_file(FILE *file, size_t limit, Arena *arena, Bytes *bytes) {
    struct stat facts;
    bool sized = fstat(fileno(file), &facts) == 0 && S_ISREG(facts.st_mode);
    if (sized && (uint64_t)facts.st_size > limit)
        return FILE_TOO_LARGE;

    size_t room = (sized ? (size_t)facts.st_size : limit) + 1;
    uint8_t *data = arena_take(arena, room);
    *bytes = (Bytes){data, fread(data, 1, room, file)};
    if (ferror(file))
        return FILE_UNREADABLE;
    return bytes->size > limit ? FILE_TOO_LARGE : FILE_READ;
}

FileStatus file_read(const char *path, size_t limit, Arena *arena, Bytes *bytes, Error *error) {
    FILE *file = fopen(path, "rb");
    FileStatus status = errno == ENOENT || errno == ENOTDIR ? FILE_MISSING : FILE_UNREADABLE;
    if (file)
        status = read_open_file(file, limit, arena, bytes);
    if (status == FILE_TOO_LARGE)
        file_too_large(path, limit, error);
    else if (status != FILE_READ)
        error_set(error, "%s: cannot read it: %s", path, strerror(errno));
    if (file)
        fclose(file);
    return status;
}

uint64_t file_stamp(const char *path) {
    struct stat facts;
    if (stat(path, &facts) != 0 || !S_ISREG(facts.st_mode))
        return 0;
    int64_t marks[] = {facts.st_mtim.tv_sec, facts.st_mtim.tv_nsec, facts.st_size,
                       (int64_t)facts.st_ino};
    return bytes_hash((Bytes){(const uint8_t *)marks, sizeof marks});
}

static bool write_directly(const char *path, Bytes bytes, bool durable) {
    FILE *file = fopen(path, "wb");
    if (!file)
        return false;
    bool written = (bytes.size == 0 || fwrite(bytes.data, bytes.size, 1, file) == 1) &&
                   fflush(file) == 0 && (!durable || fsync(fileno(file)) == 0);
    return fclose(file) == 0 && written;
}

typedef struct {
    char path[PATH_MAX];
    char temporary[PATH_MAX + 32];
    bool is_special; // a device, pipe or folder, which a rename must not replace
    bool is_folder;
} Target;

static Target target_of(const char *path) {
    Target target;
    struct stat facts;
    target.is_special = stat(path, &facts) == 0 && !S_ISREG(facts.st_mode);
    target.is_folder = target.is_special && S_ISDIR(facts.st_mode);
    // Through a symbolic link, the file is replaced and the link stays.
    if (!realpath(path, target.path))
        snprintf(target.path, sizeof target.path, "%s", path);
    snprintf(target.temporary, sizeof target.temporary, "%s.%d.tmp", target.path, (int)getpid());
    return target;
}

static bool finish(const Target *target, bool succeeded, const char *path, Error *error) {
    if (!succeeded)
        error_set(error, "%s: cannot write it: %s", path, strerror(errno));
    remove(target->temporary);
    return succeeded;
}

bool file_write(const char *path, Bytes bytes, Error *error) {
    Target target = target_of(path);
    if (target.is_special)
        return finish(&target, write_directly(path, bytes, false), path, error);
    bool replaced =
        write_directly(target.temporary, bytes, true) && rename(target.temporary, target.path) == 0;
    return finish(&target, replaced, path, error);
}

bool file_create_secret(const char *path, Bytes bytes, Error *error) {
    Target target = target_of(path);
    int empty = open(target.temporary, O_WRONLY | O_CREAT | O_EXCL, S_IRUSR | S_IWUSR);
    bool created = empty >= 0 && close(empty) == 0 &&
                   write_directly(target.temporary, bytes, true) &&
                   (link(target.temporary, target.path) == 0 || errno == EEXIST);
    return finish(&target, created, path, error);
}

bool file_check_writable(const char *path, Error *error) {
    Target target = target_of(path);
    errno = EISDIR;
    bool writable =
        target.is_special ? !target.is_folder : write_directly(target.temporary, (Bytes){0}, false);
    return finish(&target, writable, path, error);
}
