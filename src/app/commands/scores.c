#include "app/commands/commands.h"

typedef struct {
    Task *task;
    StoreDesc desc;
    bool sound;
} Reading;

static void take_file(void *context, StorageResult result) {
    Reading *reading = context;
    reading->task->error = result.error;
    reading->desc.name = result.name;
    reading->sound = result.failed ? result.status == FILE_MISSING
                                   : store_decode(reading->desc, result.bytes,
                                                  &reading->task->error) == ENVELOPE_SOUND;
}

// Only reads: mending a damaged table is left to the game, which tells the player.
int command_scores(Task *task) {
    char name[STORAGE_NAME_CAPACITY];
    ScoreTable table = {0};
    Reading reading = {task, score_store_desc(task->arguments.game, name), false};
    reading.desc.value = &table;
    char file[STORAGE_NAME_CAPACITY];
    snprintf(file, sizeof file, "%s.dat", name);
    storage_read(file, STORE_MAX_SIZE, take_file, &reading);
    storage_flush();

    for (int i = 0; reading.sound && i < table.count; i++) {
        Json json = {.out = stdout};
        json_object(&json, NULL);
        json_int(&json, "rank", i + 1);
        json_string(&json, "initials", table.entries[i].initials);
        json_int(&json, "score", table.entries[i].score);
        json_int(&json, "ticks", table.entries[i].ticks);
        json_int(&json, "seed", (int64_t)table.entries[i].seed);
        json_end(&json);
    }
    return reading.sound ? EXIT_DONE : EXIT_FAILED;
}
