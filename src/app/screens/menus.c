#include "app/screens/menus.h"

#include "ui/widgets.h"

static const float MENU_WIDTH = 280;

// So many buttons fit one above another on the smallest screen.
enum { MOST_ROWS = 6 };

static const struct {
    const char *label;
    Request request;
} PAUSE_CHOICES[] = {
    {"pause.resume", REQUEST_NONE},  {"players.title", REQUEST_PLAYERS},
    {"saves.save", REQUEST_SAVE},    {"saves.load", REQUEST_LOAD},
    {"pause.restart", REQUEST_PLAY}, {"options.title", REQUEST_OPTIONS},
    {"pause.close", REQUEST_TITLE},  {"pause.leave", REQUEST_LEAVE},
};

static bool is_offered(const Play *play, Request request) {
    if (request == REQUEST_SAVE || request == REQUEST_LOAD)
        return play_slots(play);
    if (request == REQUEST_PLAYERS || request == REQUEST_TITLE)
        return play_is_shared(play);
    return request != REQUEST_PLAY || !play->sharing.is_guest;
}

Request pause_menu(const Play *play, const char *reason) {
    Ui *ui = &play->stage.shell->ui;
    bool is_guest = play->sharing.is_guest;
    int count = 0;
    for (int i = 0; i < COUNT_OF(PAUSE_CHOICES); i++)
        count += is_offered(play, PAUSE_CHOICES[i].request);
    int columns = count > MOST_ROWS ? 2 : 1;
    int rows = (count + columns - 1) / columns;
    if (play_is_shared(play) && !*reason)
        reason = word(ui->words, is_guest ? "pause.guest" : "pause.host");
    float width = ui_modal_width(ui, MENU_WIDTH * (columns > 1 ? 1.6f : 1));
    float gap = *reason ? ROW_GAP : 0;
    float height = ui_note_height(ui, reason, width) + gap + (float)rows * (ROW_HEIGHT + ROW_GAP);
    Rect room = ui_modal(ui, "pause",
                         word(ui->words, play_is_shared(play) ? "pause.shared" : "pause.title"),
                         vec2(width, height - ROW_GAP));
    ui_note(ui, &room, reason);
    rect_cut_top(&room, gap);

    Request request = REQUEST_PAUSE;
    Rect row = {0};
    for (int i = 0, shown = 0; i < COUNT_OF(PAUSE_CHOICES); i++) {
        Request choice = PAUSE_CHOICES[i].request;
        if (!is_offered(play, choice))
            continue;
        const char *label =
            choice == REQUEST_TITLE && is_guest ? "players.leave" : PAUSE_CHOICES[i].label;
        row = shown % columns == 0 ? ui_row(&room) : row;
        if (ui_button(ui, rect_column(row, shown++ % columns, columns, ROW_GAP),
                      word(ui->words, label)))
            request = choice;
    }
    return ui_backed(ui) ? REQUEST_NONE : request;
}

bool credits_menu(Shell *shell, const Game *game) {
    Ui *ui = &shell->ui;
    const char *text = word(shell_cabinet(shell, game)->words, "game.credits");
    float width = MENU_WIDTH + 40;
    Rect room = ui_modal(ui, "credits", word(shell->words, "credits.title"),
                         vec2(width, ui_note_height(ui, text, width) + 12 + ROW_HEIGHT));
    Rect button = rect_cut_bottom(&room, ROW_HEIGHT);
    ui_note(ui, &room, text);
    return !ui_button(ui, button, word(shell->words, "menu.back")) && !ui_backed(ui);
}

bool scores_menu(Shell *shell, const Game *game) {
    Ui *ui = &shell->ui;
    Rect room = ui_modal(ui, "scores", word(shell->words, "scores.title"),
                         vec2(MENU_WIDTH + 40, SCORE_BOARD_HEIGHT + 12 + ROW_HEIGHT));
    draw_score_board(ui, rect_cut_top(&room, SCORE_BOARD_HEIGHT),
                     &shell_cabinet(shell, game)->scores, NO_RANK);
    Rect button = rect_cut_bottom(&room, ROW_HEIGHT);
    return !ui_button(ui, button, word(shell->words, "menu.back")) && !ui_backed(ui);
}
