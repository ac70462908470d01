#include "app/commands/commands.h"

#include "run/report.h"

static int verify(Task *task, const GameReplay *opened) {
    Playback *playback = opened->playback;
    const Words *words = words_load(&task->arena, opened->game->rules->name);
    while (playback_divergence(playback) == NOT_DIVERGED && !playback_is_over(playback)) {
        if (!playback_step(playback, &task->error))
            return EXIT_FAILED;
        trace_tick(task->arguments.trace, playback_runner(playback), words);
    }
    if (playback_divergence(playback) != NOT_DIVERGED) {
        report_divergence(playback_divergence(playback), stdout);
        return EXIT_FAILED;
    }
    report_summary(playback_runner(playback), stdout);
    return EXIT_DONE;
}

int command_replay(Task *task) {
    const char *path = task->arguments.file;
    Bytes file;
    if (file_read(path, REPLAY_MAX_SIZE, &task->arena, &file, &task->error) != FILE_READ)
        return EXIT_FAILED;
    const GameReplay *opened =
        game_open_replay(&task->arena, file, path, task->arguments.map, &task->error);
    if (!opened)
        return EXIT_FAILED;
    return task->arguments.verify ? verify(task, opened) : run_window(task, &file);
}
