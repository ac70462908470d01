#include "app/commands/commands.h"

#include "run/report.h"

#include <unistd.h>

void trace_tick(Trace trace, const Runner *runner, const Words *words) {
    if (trace == TRACE_ALL || (trace == TRACE_EVENTS && runner_events(runner)->count > 0))
        report_tick(runner, words, trace == TRACE_ALL, stdout);
}

int command_sim(Task *task) {
    const Arguments *arguments = &task->arguments;
    const Rules *rules = arguments->game->rules;
    const Words *words = words_load(&task->arena, rules->name);
    Session session =
        session_create(&task->arena, (SessionDesc){rules, arguments->bot, task->script,
                                                   arguments->record, .outside = task->outside});
    const void *tuning = tuner_tuning(&task->tuner, arguments->game).values;
    bool shows_progress = arguments->runs > 1 && isatty(STDERR_FILENO);

    for (int run = 0; run < arguments->runs && !ferror(stdout); run++) {
        if (shows_progress)
            fprintf(stderr, "run %d of %d\r", run + 1, arguments->runs);
        if (!task->save)
            session_start(&session, arguments->seed + (uint64_t)run, tuning);
        else if (!session_load(&session, task->save, tuning, &task->error))
            return EXIT_FAILED;
        for (int tick = 0; tick < arguments->ticks && !session_is_over(&session); tick++) {
            session_tick(&session, (Command){0});
            trace_tick(arguments->trace, session.runner, words);
        }
        if (shows_progress)
            fputs("\033[K", stderr);
        report_summary(session.runner, stdout);
        fflush(stdout);
    }
    return task_write_run(task, &session) ? EXIT_DONE : EXIT_FAILED;
}
