#include "platform/storage.h"

#include "platform/web/bridge.h"

enum { TEXT_CAPACITY = 256 };

typedef struct {
    Arena arena;
    size_t limit;
    StorageDone done;
    void *context;
} Request;

static Request importer;

static Request *request_for(size_t limit, StorageDone done, void *context) {
    Arena arena = {0};
    Request *request = ARENA_NEW(&arena, Request);
    *request = (Request){arena, limit, done, context};
    return request;
}

static void report_oldest(size_t size) {
    Arena arena = {0};
    uint8_t *data = arena_take(&arena, size);
    void *asked;
    char name[TEXT_CAPACITY];
    char problem[TEXT_CAPACITY];
    StorageResult result = {.name = name, .bytes = {data, size}};
    result.status = (FileStatus)page_take_result(&asked, name, problem, TEXT_CAPACITY, data);
    result.failed = result.status != FILE_READ;

    Request *request = asked ? asked : &importer;
    if (result.status == FILE_TOO_LARGE)
        file_too_large(name, request->limit, &result.error);
    else
        error_set(&result.error, "%s: %s", name, problem);
    request->done(request->context, result);
    arena_release(&request->arena);
    arena_release(&arena);
}

void storage_open(const char *folder) {
    (void)folder;
}

void storage_flush(void) {
    for (int size; (size = page_result_size()) >= 0;)
        report_oldest((size_t)size);
}

void storage_read(const char *name, size_t limit, StorageDone done, void *context) {
    page_read(request_for(limit, done, context), name, limit);
}

void storage_write(const char *name, Bytes bytes, StorageDone done, void *context) {
    page_write(request_for(0, done, context), name, bytes.data, bytes.size);
}

void storage_move(const char *from, const char *to, StorageDone done, void *context) {
    page_move(request_for(0, done, context), from, to);
}

void storage_remove(const char *name, StorageDone done, void *context) {
    page_remove(request_for(0, done, context), name);
}

void storage_list(const char *folder, size_t head_size, StorageDone done, void *context) {
    page_list(request_for(0, done, context), folder, head_size);
}

void storage_export(const char *name, Bytes bytes, StorageDone done, void *context) {
    page_download(request_for(0, done, context), name, bytes.data, bytes.size);
}

void storage_watch_imports(size_t limit, StorageDone done, void *context) {
    importer = (Request){.limit = limit, .done = done, .context = context};
    page_watch_imports(limit);
}

bool storage_can_pick(void) {
    return true;
}

void storage_pick(void) {
    page_pick();
}
