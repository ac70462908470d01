#include "app/commands/commands.h"

#include "base/text.h"

#include <ctype.h>

typedef struct {
    Task *task;
    const char *path;
    Bytes file;
    const char *kind;
    int divergence;
    bool reported; // by the game, whose map it is
} Check;

static bool check_replay(Check *check) {
    Error *error = &check->task->error;
    const GameReplay *opened = game_open_replay(&check->task->arena, check->file, check->path,
                                                check->task->arguments.map, error);
    if (!opened)
        return false;
    while (!playback_is_over(opened->playback)) {
        if (!playback_step(opened->playback, error))
            return false;
    }
    check->divergence = playback_divergence(opened->playback);
    return true;
}

static bool is_within(Check *check, size_t limit) {
    if (check->file.size > limit)
        file_too_large(check->path, limit, &check->task->error);
    return check->file.size <= limit;
}

static bool check_stored(Check *check, StoredKind kind) {
    check->kind = stored_kind_name(kind);
    if (kind == STORED_REPLAY)
        return check_replay(check);
    if (kind == STORED_KEY)
        return envelope_open(check->file, kind, check->path, &(Bytes){0}, &check->task->error) ==
               ENVELOPE_SOUND;
    if (kind == STORED_SAVE)
        return is_within(check, SAVE_MAX_SIZE) &&
               task_read_save(check->task, check->file, check->path, NULL);
    const Record *record = kind == STORED_SETTINGS ? &SETTINGS_RECORD : &SCORE_TABLE_RECORD;
    void *value = kind == STORED_SETTINGS
                      ? arena_copy(&check->task->arena, &DEFAULT_SETTINGS, record->size)
                      : arena_take(&check->task->arena, record->size);
    StoreDesc desc = {check->path, kind, record, .value = value};
    return is_within(check, STORE_MAX_SIZE) &&
           store_decode(desc, check->file, &check->task->error) == ENVELOPE_SOUND;
}

// A script does not name its game, so it is sound if any game can read it.
static bool check_script(Check *check) {
    check->kind = "script";
    for (int i = GAME_COUNT - 1; i >= 0 && is_within(check, SCRIPT_MAX_SIZE); i--) {
        if (script_read(&check->task->arena, GAMES[i].rules, check->file, check->path,
                        &check->task->error))
            return true;
    }
    return false;
}

static MapVerdict check_map(Check *check) {
    Json json = {.out = stdout};
    MapVerdict verdict = MAP_UNKNOWN;
    for (const Game *game = GAMES; game < GAMES + GAME_COUNT && verdict == MAP_UNKNOWN; game++) {
        if (game->rules->check_map)
            verdict = game->rules->check_map((MapFile){check->path, "", check->file},
                                             check->task->arguments.json ? &json : NULL,
                                             &check->task->error);
    }
    check->kind = verdict == MAP_UNKNOWN ? check->kind : "map";
    check->reported = verdict == MAP_SOUND || verdict == MAP_BROKEN;
    return verdict;
}

static bool check_file(Check *check) {
    Task *task = check->task;
    if (file_read(check->path, REPLAY_MAX_SIZE, &task->arena, &check->file, &task->error) !=
        FILE_READ)
        return false;
    if (check->file.size == 0)
        return fail(&task->error, "%s: empty, as a failed write leaves a file", check->path);
    StoredKind kind;
    if (envelope_kind(check->file, &kind))
        return check_stored(check, kind);
    MapVerdict verdict = check_map(check);
    if (verdict != MAP_UNKNOWN)
        return verdict == MAP_SOUND;

    Lines lines;
    Text first;
    Bytes start = {check->file.data, (size_t)min_int((int)check->file.size, TUNING_MAX_SIZE)};
    if (!lines_open(&lines, start, check->path, &task->error))
        return fail(&task->error, "%s. If it was a replay, its start is damaged",
                    task->error.message);
    if (lines_next(&lines, &first) && isdigit((unsigned char)first.start[0]))
        return check_script(check);
    check->kind = "tuning";
    return is_within(check, TUNING_MAX_SIZE) &&
           tuning_apply_file(task->tuner.tunings, GAME_COUNT, check->file, check->path,
                             &task->error);
}

static void print_json(const Check *check, bool sound) {
    Json json = {.out = stdout};
    json_object(&json, NULL);
    json_string(&json, "file", check->path);
    json_string(&json, "kind", check->kind);
    json_bool(&json, "ok", sound);
    if (check->divergence != NOT_DIVERGED)
        json_int(&json, "diverged", check->divergence);
    json_array(&json, "problems");
    if (!sound) {
        json_object(&json, NULL);
        json_string(&json, "message", check->task->error.message);
        json_end(&json);
    }
    json_end(&json);
    json_end(&json);
}

int command_check(Task *task) {
    Check check = {task, task->arguments.file, .kind = "unknown", .divergence = NOT_DIVERGED};
    bool sound = check_file(&check);
    if (check.reported)
        return sound ? EXIT_DONE : EXIT_FAILED;
    if (task->arguments.json)
        print_json(&check, sound);
    else if (sound && check.divergence != NOT_DIVERGED)
        printf("%s: ok (%s), but recorded under other rules, which first show at tick %d\n",
               check.path, check.kind, check.divergence);
    else if (sound)
        printf("%s: ok (%s)\n", check.path, check.kind);
    return sound ? EXIT_DONE : EXIT_FAILED;
}
