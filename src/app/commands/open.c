#include "app/commands/commands.h"

#include "app/app.h"

static FrameResult frame(void *app) {
    for (PlatformEvent event; platform_poll(&event);)
        app_handle(app, event);
    FrameResult result = app_frame(app, platform_seconds());
    // A browser gives no later chance.
    if (result == FRAME_LAST)
        app_close(app);
    return result;
}

int run_window(Task *task, const Bytes *replay) {
    const Arguments *arguments = &task->arguments;
    Shell *shell = task_open_shell(task, false);
    if (!shell)
        return EXIT_FAILED;
    App *app = ARENA_NEW(&task->arena, App);
    app_open(app, shell, &task->tuner, play_desc_of(task),
             (CoopDesc){arguments->bind, arguments->port, arguments->address, arguments->name});
    bool opened = !replay || app_watch(app, *replay, arguments->file, arguments->map, &task->error);
    if (opened)
        platform_run(frame, app);
    else
        app_close(app);
    shell_close(shell);
    return opened && !app->failed ? EXIT_DONE : EXIT_FAILED;
}

int command_open(Task *task) {
    return run_window(task, NULL);
}
