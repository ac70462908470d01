#include "app/commands/commands.h"

#include "run/report.h"

#include <stb_image_write.h>

// By then a game that has ended shows its last screen.
enum { LONGEST_AFTERMATH = 3 * TICKS_PER_SECOND };

typedef struct {
    Task *task;
    bool written;
} Output;

static void write_png(void *context, void *data, int size) {
    Output *output = context;
    output->written =
        file_write(output->task->arguments.out, (Bytes){data, (size_t)size}, &output->task->error);
}

static void run_to_tick(Play *play, int ticks) {
    if (!play->desc.save)
        play_start_run(play);
    for (; ticks > 0 && play_is_running(play); ticks--)
        play_tick(play);
    for (ticks = min_int(ticks, LONGEST_AFTERMATH); ticks > 0; ticks--)
        play_tick(play);
    // The picture shows the last tick complete.
    play->stage.clock.owed = 1;
}

int command_shot(Task *task) {
    const Arguments *arguments = &task->arguments;
    Shell *shell = task_open_shell(task, true);
    if (!shell)
        return EXIT_FAILED;
    // A still picture has all the time that it needs.
    shell->usual_quality = QUALITY_FULL;
    Play *play = ARENA_NEW(&task->arena, Play);
    PlayDesc desc = play_desc_of(task);
    desc.seeded = true;
    play_open(play, shell, desc);
    run_to_tick(play, arguments->ticks);

    // A menu shows its focus from its second frame on.
    for (int frame = 0; frame < 2; frame++) {
        shell_begin_frame(shell, 0);
        play_draw(play, true);
        shell_end_frame(shell);
    }
    Output output = {task, false};
    stbi_write_png_to_func(write_png, &output, shell->display.width, shell->display.height, 3,
                           gfx_read_pixels(shell->gfx, &task->arena), 0);
    if (output.written)
        report_summary(play->session.runner, stdout);
    play_close(play);
    shell_close(shell);
    return output.written && !play->write_failed ? EXIT_DONE : EXIT_FAILED;
}
