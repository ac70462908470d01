#include "app/commands/commands.h"

#include "run/report.h"

#include <unistd.h>

void trace_tick(Trace trace, const Runner *runner, const Words *words) {
    if (trace == TRACE_ALL || (trace == TRACE_EVENTS && runner_events(runner)->count > 0))
        report_tick(runner, words, trace == TRACE_ALL, stdout);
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
    if (arguments->save &&
        !file_write(arguments->save, save_make(&task->arena, session.runner, "", 0), &task->error))
        return EXIT_FAILED;
    return !arguments->record || write_replay(task, &session) ? EXIT_DONE : EXIT_FAILED;
}
