#include "platform/storage.h"

#include "platform/sdl/backend.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#define PATH_CAPACITY (PATH_MAX + STORAGE_NAME_CAPACITY)

typedef struct {
    Job job;
    char path[PATH_CAPACITY];
    char new_path[PATH_CAPACITY];
    size_t limit;
    StorageResult result;
    StorageDone done;
    void *context;
} Request;

static char data_folder[PATH_MAX];

static struct {
    size_t limit;
    StorageDone done;
    void *context;
} importer;

void storage_open(const char *folder) {
    // SDL_GetPrefPath would create the folder even for a command that only reads.
    const char *data_home = getenv("XDG_DATA_HOME");
    const char *home = getenv("HOME");
    if (folder)
        snprintf(data_folder, sizeof data_folder, "%s", folder);
    else if (data_home && data_home[0] == '/')
        snprintf(data_folder, sizeof data_folder, "%s/quarters", data_home);
    else
        snprintf(data_folder, sizeof data_folder, "%s/.local/share/quarters", home ? home : ".");
}

void storage_flush(void) {
    jobs_wait_for_all();
}

void storage_report(void) {
    jobs_report_finished();
}

static void report(Job *job) {
    Request *request = (Request *)job;
    request->done(request->context, request->result);
}

static Request *request_for(const char *name, void (*work)(Job *), StorageDone done,
                            void *context) {
    Request *request = job_create(sizeof(Request));
    request->job.work = work;
    request->job.report = report;
    request->done = done;
    request->context = context;
    request->result.name = request->path;
    snprintf(request->path, sizeof request->path, "%s/%s", data_folder, name);
    return request;
}

static void read_file(Job *job) {
    Request *request = (Request *)job;
    StorageResult *result = &request->result;
    result->status =
        file_read(request->path, request->limit, &job->arena, &result->bytes, &result->error);
    result->failed = result->status != FILE_READ;
}

void storage_read(const char *name, size_t limit, StorageDone done, void *context) {
    Request *request = request_for(name, read_file, done, context);
    request->limit = limit;
    job_submit(&request->job);
}

// A folder that cannot be made shows up as the write's own failure.
static void make_folders(char *path) {
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(path, 0700);
        *slash = '/';
    }
}

bool storage_lock(const char *name) {
    char path[PATH_CAPACITY];
    snprintf(path, sizeof path, "%s/%s.lock", data_folder, name);
    make_folders(path);
    int file = open(path, O_WRONLY | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    bool is_taken = file >= 0 && flock(file, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    if (is_taken)
        close(file);
    return !is_taken;
}

static void write_file(Job *job) {
    Request *request = (Request *)job;
    make_folders(request->path);
    StorageResult *result = &request->result;
    result->failed = !file_write(request->path, result->bytes, &result->error);
}

static void submit_with(Request *request, Bytes bytes) {
    request->result.bytes = bytes_copy(&request->job.arena, bytes);
    job_submit(&request->job);
}

void storage_write(const char *name, Bytes bytes, StorageDone done, void *context) {
    submit_with(request_for(name, write_file, done, context), bytes);
}

static void create_secret(Job *job) {
    Request *request = (Request *)job;
    make_folders(request->path);
    StorageResult *result = &request->result;
    result->failed = !file_create_secret(request->path, result->bytes, &result->error);
}

void storage_create_secret(const char *name, Bytes bytes, StorageDone done, void *context) {
    submit_with(request_for(name, create_secret, done, context), bytes);
}

static void move_file(Job *job) {
    Request *request = (Request *)job;
    request->result.failed = rename(request->path, request->new_path) != 0;
    if (request->result.failed)
        error_set(&request->result.error, "%s: cannot move it: %s", request->path, strerror(errno));
}

void storage_move(const char *from, const char *to, StorageDone done, void *context) {
    Request *request = request_for(from, move_file, done, context);
    snprintf(request->new_path, sizeof request->new_path, "%s/%s", data_folder, to);
    job_submit(&request->job);
}

static void remove_file(Job *job) {
    Request *request = (Request *)job;
    request->result.failed = remove(request->path) != 0 && errno != ENOENT;
    if (request->result.failed)
        error_set(&request->result.error, "%s: cannot delete it: %s", request->path,
                  strerror(errno));
}

void storage_remove(const char *name, StorageDone done, void *context) {
    job_submit(&request_for(name, remove_file, done, context)->job);
}

// A file that cannot be read is listed with an empty head.
static void list_file(Request *request, const char *name, Writer *head, Writer *listing) {
    char path[2 * PATH_CAPACITY];
    struct stat status;
    snprintf(path, sizeof path, "%s%s", request->path, name);
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode))
        return;
    FILE *file = fopen(path, "rb");
    head->size = file ? fread(head->data, 1, head->capacity, file) : 0;
    if (file)
        fclose(file);
    write_u32(listing, status.st_size < UINT32_MAX ? (uint32_t)status.st_size : UINT32_MAX);
    write_u32(listing, (uint32_t)strlen(name));
    write_bytes(listing, (Bytes){(const uint8_t *)name, strlen(name)});
    write_u32(listing, (uint32_t)head->size);
    write_bytes(listing, writer_bytes(head));
}

static void list_folder(Job *job) {
    Request *request = (Request *)job;
    struct dirent **names = NULL;
    int count = scandir(request->path, &names, NULL, NULL);
    if (count < 0) {
        request->result.failed = errno != ENOENT;
        error_set(&request->result.error, "%s: cannot list it: %s", request->path, strerror(errno));
        return;
    }
    size_t most = 3 * sizeof(uint32_t) + NAME_MAX + request->limit;
    Writer listing = writer_in(&job->arena, most * (size_t)count);
    Writer head = writer_in(&job->arena, request->limit);
    for (int i = 0; i < count; i++) {
        list_file(request, names[i]->d_name, &head, &listing);
        free(names[i]);
    }
    free((void *)names);
    request->result.bytes = writer_bytes(&listing);
}

void storage_list(const char *folder, size_t head_size, StorageDone done, void *context) {
    Request *request = request_for(folder, list_folder, done, context);
    request->limit = head_size;
    job_submit(&request->job);
}

void storage_export(const char *name, Bytes bytes, StorageDone done, void *context) {
    char kept[STORAGE_NAME_CAPACITY];
    snprintf(kept, sizeof kept, "kept/%s", name);
    storage_write(kept, bytes, done, context);
}

void storage_watch_imports(size_t limit, StorageDone done, void *context) {
    importer.limit = limit;
    importer.done = done;
    importer.context = context;
}

void storage_import(const char *path) {
    if (!importer.done)
        return;
    Request *request = request_for("", read_file, importer.done, importer.context);
    snprintf(request->path, sizeof request->path, "%s", path);
    request->limit = importer.limit;
    job_submit(&request->job);
}

// SDL2 has no file dialog.
bool storage_can_pick(void) {
    return false;
}

void storage_pick(void) {
}
