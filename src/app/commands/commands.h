// The program's commands. Each returns the exit status, and leaves the reason for a failure in the
// task's error.
#pragma once

#include "app/arguments.h"
#include "app/screens/play.h"

typedef struct {
    Arguments arguments;
    Arena arena;
    Tuner tuner;
    Script *script;
    Outside outside;
    const Save *save;
    Error error;
} Task;

int command_open(Task *task);
int command_sim(Task *task);
int command_shot(Task *task);
int command_replay(Task *task);
int command_tuning(Task *task);
int command_check(Task *task);
int command_scores(Task *task);
int command_games(Task *task);
int command_serve(Task *task);
int command_join(Task *task);
int command_help(Task *task);
int command_version(Task *task);

// NULL on failure.
Shell *task_open_shell(Task *task, bool offscreen);

// Reads a save, opens its map, and proves that it loads. Leaves both in the task.
bool task_read_save(Task *task, Bytes file, const char *source, const Game *game);

// Runs the window until it is closed, starting on this replay if there is one.
int run_window(Task *task, const Bytes *replay);

static inline PlayDesc play_desc_of(const Task *task) {
    const Arguments *arguments = &task->arguments;
    return (PlayDesc){
        .game = arguments->game,
        .tuner = &task->tuner,
        .bots = arguments->bot,
        .script = task->script,
        .seeded = arguments->seeded,
        .seed = arguments->seed,
        .record_path = arguments->record,
        .save_path = arguments->save,
        .outside = task->outside,
        .save = task->save,
    };
}

// Writes what --save and --record ask for.
bool task_write_run(Task *task, const Session *session);

// Prints the runner's latest tick, if the trace asks for it.
void trace_tick(Trace trace, const Runner *runner, const Words *words);
