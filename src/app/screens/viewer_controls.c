// The viewer's picture, the bar below it, and its shortcuts.

#include "app/screens/viewer.h"
#include "ui/symbols.h"
#include "ui/timeline.h"

#include <stdio.h>

static const float GAP = 6;
static const float BAR_ROW = 36;
static const float SPEED_WIDTH = 52;
static const float WIDEST_TRANSPORT = 380;
static const float WIDEST_ACTIONS = 400;

static const struct {
    int key, pad_button;
} SHORTCUTS[] = {
    [WISH_PAUSE] = {KEY_K, PAD_X},
    [WISH_STEP_BACK] = {KEY_COMMA, PAD_LEFT_BUMPER},
    [WISH_STEP_ON] = {KEY_PERIOD, PAD_RIGHT_BUMPER},
    [WISH_SKIP_BACK] = {KEY_J, PAD_AIM_LEFT},
    [WISH_SKIP_ON] = {KEY_L, PAD_AIM_RIGHT},
    [WISH_SLOWER] = {KEY_MINUS, PAD_LEFT_TRIGGER},
    [WISH_FASTER] = {KEY_EQUALS, PAD_RIGHT_TRIGGER},
    [WISH_NEXT_SEAT] = {KEY_N, PAD_BACK},
    [WISH_TAKE_OVER] = {KEY_T, PAD_Y},
};

bool viewer_take_press(Viewer *viewer, Control pressed) {
    for (int wish = 0; wish < COUNT_OF(SHORTCUTS); wish++) {
        if ((pressed.device == DEVICE_KEYBOARD && pressed.code == SHORTCUTS[wish].key) ||
            (pressed.device == DEVICE_PAD && pressed.code == SHORTCUTS[wish].pad_button)) {
            viewer_grant(viewer, (Wish)wish);
            return true;
        }
    }
    return false;
}

static Rect cut_row(Rect *bar) {
    Rect row = rect_cut_top(bar, BAR_ROW);
    rect_cut_top(bar, GAP);
    return row;
}

static Rect cut_button(Rect *row, float width) {
    Rect button = rect_cut_left(row, width);
    rect_cut_left(row, GAP);
    return button;
}

static void offer_symbol(Viewer *viewer, Rect *row, Symbol symbol, const char *key, Wish wish) {
    Ui *ui = &viewer->stage.shell->ui;
    if (ui_symbol_button(ui, cut_button(row, ROW_HEIGHT), symbol, word(ui->words, key)))
        viewer_grant(viewer, wish);
}

static void draw_transport(Viewer *viewer, Rect row) {
    Ui *ui = &viewer->stage.shell->ui;
    const char *action = playback_is_over(viewer->opened->playback) ? "viewer.again"
                         : viewer->paused                           ? "viewer.play"
                                                                    : "viewer.pause";
    float width = row.width - 4 * (ROW_HEIGHT + GAP) - SPEED_WIDTH - GAP;
    if (ui_button(ui, cut_button(&row, width), word(ui->words, action)))
        viewer_grant(viewer, WISH_PAUSE);
    offer_symbol(viewer, &row, SYMBOL_STEP_BACK, "viewer.step_back", WISH_STEP_BACK);
    offer_symbol(viewer, &row, SYMBOL_STEP_ON, "viewer.step_on", WISH_STEP_ON);
    offer_symbol(viewer, &row, SYMBOL_MINUS, "viewer.slower", WISH_SLOWER);
    char speed[16];
    snprintf(speed, sizeof speed, "%g", viewer_speed(viewer));
    ui_label(ui, cut_button(&row, SPEED_WIDTH), phrase(ui->words, "viewer.speed", speed).text,
             ALIGN_CENTRE, ui->skin->gold);
    offer_symbol(viewer, &row, SYMBOL_PLUS, "viewer.faster", WISH_FASTER);
}

static void draw_actions(Viewer *viewer, Rect row) {
    Shell *shell = viewer->stage.shell;
    Ui *ui = &shell->ui;
    bool has_seats = viewer_has_seats(viewer);
    Phrase seat = phrase_number(ui->words, "viewer.seat", max_int(viewer->seat, 0) + 1);
    if (ui_button(ui, cut_button(&row, row.width * 0.52f),
                  has_seats ? seat.text : word(ui->words, "viewer.take_over")))
        viewer_grant(viewer, has_seats ? WISH_NEXT_SEAT : WISH_TAKE_OVER);
    if (ui_button(ui, rect_column(row, 0, 2, GAP), word(ui->words, "viewer.keep")))
        shell_export(shell, viewer->opened->game, viewer->opened->replay.header.score, viewer->file,
                     "replay");
    if (ui_button(ui, rect_column(row, 1, 2, GAP), word(ui->words, "menu.back")) || ui_backed(ui))
        viewer->result = VIEWER_LEAVES;
}

static void draw_timeline(Viewer *viewer, Rect row) {
    Ui *ui = &viewer->stage.shell->ui;
    const Replay *replay = &viewer->opened->replay;
    int now = runner_facts(viewer_runner(viewer))->tick;
    int tick = now;
    TimelineDesc desc = {word(ui->words, "viewer.timeline"), &replay->marks, replay->header.ticks};
    viewer->is_dragged = ui_timeline(ui, row, desc, &tick);
    if (tick != now)
        viewer_seek(viewer, tick);
}

static void draw_picture(Viewer *viewer, Rect area) {
    Ui *ui = &viewer->stage.shell->ui;
    viewer->stage.area = area;
    if (viewer->seat != NO_SEAT) {
        stage_draw(&viewer->stage);
        return;
    }
    rect_cut_top(&area, area.height / 2);
    ui_note(ui, &area, word(ui->words, "viewer.nobody"));
}

ViewerResult viewer_draw(Viewer *viewer) {
    Shell *shell = viewer->stage.shell;
    Ui *ui = &shell->ui;
    bool is_wide = ui_is_wide(ui);
    Rect area = shell_place_controls(shell, NULL);
    Rect bar =
        rect_inset(rect_cut_bottom(&area, (is_wide ? 2.0f : 3.0f) * (BAR_ROW + GAP) + GAP), GAP);
    draw_picture(viewer, area);

    ui_layer(ui, "viewer");
    draw_timeline(viewer, cut_row(&bar));
    Rect transport = cut_row(&bar);
    Rect actions = bar;
    if (is_wide) {
        actions = rect_cut_right(&transport, min_float(transport.width * 0.48f, WIDEST_ACTIONS));
        transport.width = min_float(transport.width - GAP, WIDEST_TRANSPORT);
    }
    ui_prefer_next(ui);
    draw_transport(viewer, transport);
    draw_actions(viewer, actions);
    return viewer->result;
}
