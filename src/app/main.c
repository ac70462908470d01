#include "app/commands/commands.h"

#include <stdio.h>

static int (*const COMMANDS[VERB_COUNT])(Task *task) = {
    [VERB_OPEN] = command_open,       [VERB_SIM] = command_sim,       [VERB_SHOT] = command_shot,
    [VERB_REPLAY] = command_replay,   [VERB_TUNING] = command_tuning, [VERB_CHECK] = command_check,
    [VERB_SCORES] = command_scores,   [VERB_GAMES] = command_games,   [VERB_HELP] = command_help,
    [VERB_VERSION] = command_version, [VERB_SERVE] = command_serve,   [VERB_JOIN] = command_join,
};

// A replay, or a file to check, names its own game, and so opens its own map.
static bool read_game_files(Task *task) {
    const Arguments *arguments = &task->arguments;
    Bytes file;
    if (arguments->load)
        return file_read(arguments->load, SAVE_MAX_SIZE, &task->arena, &file, &task->error) ==
                   FILE_READ &&
               task_read_save(task, file, arguments->load, arguments->game);
    return !arguments->map || !arguments->game ||
           outside_open(&task->outside, &task->arena, arguments->game->rules, arguments->map,
                        &task->error);
}

// Everything that the command line names is read and checked before any work begins.
static int prepare(Task *task) {
    const Arguments *arguments = &task->arguments;
    task->tuner.overrides = arguments->overrides;
    task->tuner.override_count = arguments->override_count;
    TunerStatus status = tuner_load(&task->tuner, &task->error);
    if (status != TUNER_LOADED)
        return status == TUNER_BAD_SETTING ? EXIT_USAGE : EXIT_FAILED;

    if (arguments->input) {
        Bytes file;
        if (file_read(arguments->input, SCRIPT_MAX_SIZE, &task->arena, &file, &task->error) !=
            FILE_READ)
            return EXIT_FAILED;
        task->script =
            script_read(&task->arena, arguments->game->rules, file, arguments->input, &task->error);
        if (!task->script)
            return EXIT_FAILED;
    }
    if (!read_game_files(task) ||
        (arguments->save && !file_check_writable(arguments->save, &task->error)) ||
        (arguments->record && !file_check_writable(arguments->record, &task->error)) ||
        (arguments->out && !file_check_writable(arguments->out, &task->error)))
        return EXIT_FAILED;
    storage_open(arguments->data_dir);
    return EXIT_DONE;
}

static int run(Task *task, int count, char **words) {
    if (!arguments_read(&task->arguments, &task->arena, count, words, &task->error)) {
        error_set(&task->error, "%s (see `quarters --help`)", task->error.message);
        return EXIT_USAGE;
    }
    int status = prepare(task);
    if (status == EXIT_DONE)
        status = COMMANDS[task->arguments.verb](task);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        error_set(&task->error, "quarters: cannot write to standard output");
        return EXIT_FAILED;
    }
    return status;
}

int main(int count, char **words) {
    // In a browser the frames go on after this function's stack is gone.
    static Task task;
    int status = run(&task, count - 1, words + 1);
    if (status != EXIT_DONE && task.error.message[0])
        fprintf(stderr, "%s\n", task.error.message);
    tuner_close(&task.tuner);
    arena_release(&task.arena);
    return status;
}
