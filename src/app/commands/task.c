// Steps that several commands share.

#include "app/commands/commands.h"

Shell *task_open_shell(Task *task, bool offscreen) {
    const Arguments *arguments = &task->arguments;
    Shell *shell =
        shell_open((WindowDesc){arguments->width, arguments->height, offscreen}, &task->error);
    if (shell)
        shell->forced_quality = arguments->quality;
    else
        error_set(&task->error, "quarters: %s", task->error.message);
    return shell;
}

bool task_read_save(Task *task, Bytes file, const char *source, const Game *game) {
    Save *save = ARENA_NEW(&task->arena, Save);
    Error *error = &task->error;
    task->save = save;
    if (save_open(save, file, source, error) != ENVELOPE_SOUND)
        return false;
    game = game ? game : game_find(save->header.game);
    if (!game)
        return fail(error, "%s: a save of '%s', which this Quarters does not have", source,
                    save->header.game);
    const char *map = task->arguments.map;
    if ((map && !outside_open(&task->outside, &task->arena, game->rules, map, error)) ||
        !outside_match(&task->outside, &task->arena, game->rules, &save->header.outside, source,
                       error))
        return false;
    Arena trial = {0};
    bool sound = save_load(save, runner_create(&trial, game->rules, &task->outside),
                           tuner_tuning(&task->tuner, game).values, error);
    arena_release(&trial);
    return sound;
}

static bool write_replay(Task *task, const Session *session) {
    const char *path = task->arguments.record;
    Bytes replay = recorder_finish(session->recorder, session->runner, &task->arena);
    if (!file_write(path, replay, &task->error))
        return false;
    int kept = recorder_ticks(session->recorder);
    return kept == runner_facts(session->runner)->tick ||
           fail(&task->error, "%s: holds only the first %d ticks; a replay's limit is %zu MiB",
                path, kept, REPLAY_MAX_SIZE / MIB);
}

bool task_write_run(Task *task, const Session *session) {
    const Arguments *arguments = &task->arguments;
    return (!arguments->save ||
            file_write(arguments->save, save_make(&task->arena, session->runner, "", 0),
                       &task->error)) &&
           (!arguments->record || write_replay(task, session));
}
