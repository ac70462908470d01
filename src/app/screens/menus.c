#include "app/screens/menus.h"

#include "ui/widgets.h"

static const float MENU_WIDTH = 280;

Request pause_menu(Shell *shell, const char *reason, bool has_saves) {
    static const struct {
        const char *label;
        Request request;
    } CHOICES[] = {
        {"pause.resume", REQUEST_NONE},     {"saves.save", REQUEST_SAVE},
        {"saves.load", REQUEST_LOAD},       {"pause.restart", REQUEST_PLAY},
        {"options.title", REQUEST_OPTIONS}, {"pause.leave", REQUEST_LEAVE},
    };
    Ui *ui = &shell->ui;
    float gap = *reason ? ROW_GAP : 0;
    int count = COUNT_OF(CHOICES) - (has_saves ? 0 : 2);
    float height = ui_note_height(ui, reason, MENU_WIDTH) + gap +
                   (float)count * (ROW_HEIGHT + ROW_GAP) - ROW_GAP;
    Rect room = ui_modal(ui, "pause", word(shell->words, "pause.title"), vec2(MENU_WIDTH, height));
    ui_note(ui, &room, reason);
    rect_cut_top(&room, gap);

    Request request = REQUEST_PAUSE;
    for (int i = 0; i < COUNT_OF(CHOICES); i++) {
        bool offered =
            has_saves || (CHOICES[i].request != REQUEST_SAVE && CHOICES[i].request != REQUEST_LOAD);
        if (offered && ui_button(ui, ui_row(&room), word(shell->words, CHOICES[i].label)))
            request = CHOICES[i].request;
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
