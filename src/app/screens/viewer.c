#include "app/screens/viewer.h"

#include "ui/widgets.h"

#include <string.h>

static const double SPEEDS[] = {1, 2, 4, 0.5};
static const char *const SPEED_LINES[] = {"viewer.normal", "viewer.double", "viewer.quadruple",
                                          "viewer.half"};

bool viewer_open(Viewer *viewer, Shell *shell, Bytes file, const char *source, const char *map,
                 Error *error) {
    *viewer = (Viewer){0};
    Arena *arena = &viewer->arena;
    viewer->file = (Bytes){arena_copy(arena, file.data, file.size), file.size};
    viewer->opened = game_open_replay(arena, viewer->file,
                                      arena_copy(arena, source, strlen(source) + 1), map, error);
    if (!viewer->opened) {
        arena_release(arena);
        return false;
    }
    stage_open(&viewer->stage, shell, viewer->opened->game, false);
    stage_begin(&viewer->stage, runner_feed(playback_runner(viewer->opened->playback), 0),
                PHASE_PLAYING);
    return true;
}

void viewer_close(Viewer *viewer) {
    stage_close(&viewer->stage);
    arena_release(&viewer->arena);
    *viewer = (Viewer){0};
}

static void seek(Viewer *viewer, int tick) {
    Error error;
    if (!playback_seek(viewer->opened->playback, tick, &error))
        shell_notify(viewer->stage.shell, "replays.broken", error.message);
    stage_begin(&viewer->stage, viewer->stage.feed, PHASE_PLAYING);
}

static void step(Viewer *viewer) {
    Playback *playback = viewer->opened->playback;
    Stage *stage = &viewer->stage;
    if (playback_is_over(playback)) {
        // A run that was given up has no ending to play out.
        viewer->paused = stage->phase == PHASE_PLAYING;
        if (!viewer->paused)
            stage_tick(stage);
        return;
    }
    Error error;
    if (!playback_step(playback, &error))
        shell_notify(stage->shell, "replays.broken", error.message);
    // Under other rules the run may end too early, until the next snapshot revives it.
    if (stage->phase == PHASE_OVER && stage->feed.facts->result.outcome == OUTCOME_RUNNING)
        stage_begin(stage, stage->feed, PHASE_PLAYING);
    stage_tick(stage);
}

void viewer_advance(Viewer *viewer, double seconds) {
    int ticks =
        viewer->paused ? 0 : clock_advance(&viewer->stage.clock, seconds, SPEEDS[viewer->speed]);
    for (; ticks > 0 && !viewer->paused; ticks--)
        step(viewer);
    if (!viewer->warned && playback_differs(viewer->opened->playback)) {
        viewer->warned = true;
        shell_notify(viewer->stage.shell, "viewer.differs", "");
    }
}

static void timeline(Viewer *viewer, Ui *ui, Rect area) {
    int length = viewer->opened->replay.header.ticks;
    int now = viewer->stage.feed.facts->tick;
    Phrase time = duration_text(now);
    Phrase total = duration_text(length);
    float tick = (float)now;
    SliderDesc slider = {.reading = total.text,
                         .most = (float)length,
                         .step = (float)max_int(length / 40, TICKS_PER_SECOND)};
    slider.label = time.text;
    slider.label_width = 44;
    if (ui_slider(ui, area, slider, &tick))
        seek(viewer, (int)tick);
}

bool viewer_draw(Viewer *viewer) {
    Shell *shell = viewer->stage.shell;
    Ui *ui = &shell->ui;
    bool wide = ui_is_wide(ui);
    Rect area = shell_place_controls(shell, NULL);
    Rect bar = rect_inset(
        rect_cut_bottom(&area, (wide ? 1.0f : 2.0f) * (ROW_HEIGHT + ROW_GAP) + ROW_GAP), ROW_GAP);
    viewer->stage.area = area;
    stage_draw(&viewer->stage);

    ui_layer(ui, "viewer");
    Rect line = wide ? rect_cut_right(&bar, bar.width - 390) : ui_row(&bar);
    bar.width -= wide ? ROW_GAP : 0;
    bool over = playback_is_over(viewer->opened->playback);
    const char *action = over ? "viewer.again" : viewer->paused ? "viewer.play" : "viewer.pause";
    if (ui_button(ui, rect_column(bar, 0, 4, ROW_GAP), word(shell->words, action))) {
        viewer->paused = !viewer->paused && !over;
        if (over)
            seek(viewer, 0);
    }
    if (ui_button(ui, rect_column(bar, 1, 4, ROW_GAP),
                  word(shell->words, SPEED_LINES[viewer->speed])))
        viewer->speed = (viewer->speed + 1) % COUNT_OF(SPEEDS);
    if (ui_button(ui, rect_column(bar, 2, 4, ROW_GAP), word(shell->words, "viewer.keep")))
        shell_export(shell, viewer->opened->game, viewer->opened->replay.header.score, viewer->file,
                     "replay");
    bool leaves = ui_button(ui, rect_column(bar, 3, 4, ROW_GAP), word(shell->words, "menu.back"));
    timeline(viewer, ui, line);
    return !leaves && !ui_backed(ui);
}
