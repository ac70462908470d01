#include "app/screens/replays.h"

#include "ui/widgets.h"

#include <stdio.h>

static const char *const SLOT_NAMES[REPLAY_SLOT_COUNT] = {"latest", "best"};

static Phrase file_name(const Game *game, ReplaySlot slot) {
    Phrase name;
    snprintf(name.text, sizeof name.text, "replays/%s-%s.replay", game->rules->name,
             SLOT_NAMES[slot]);
    return name;
}

static void report_failure(void *shell, StorageResult result) {
    if (result.failed)
        shell_notify(shell, "storage.not_saved", result.error.message);
}

void replays_store(Shell *shell, const Game *game, ReplaySlot slot, Bytes replay) {
    storage_write(file_name(game, slot).text, replay, report_failure, shell);
}

bool replays_menu(Shell *shell, StorageDone opened, void *context) {
    Ui *ui = &shell->ui;
    float games_height = (float)GAME_COUNT * (ROW_HEIGHT + ROW_GAP);
    Rect room = ui_modal(ui, "replays", word(shell->words, "replays.title"),
                         vec2(480, games_height + 2 * ROW_HEIGHT + ROW_GAP));
    Rect footer = rect_cut_bottom(&room, ROW_HEIGHT);
    Rect hint = rect_cut_bottom(&room, ROW_HEIGHT + ROW_GAP);

    Rect rows = ui_list_begin(ui, room, games_height);
    for (const Game *game = GAMES; game < GAMES + GAME_COUNT; game++) {
        Rect row = ui_row(&rows);
        Rect title = rect_cut_left(&row, row.width * 0.42f);
        title.width -= ROW_GAP;
        ui_label(ui, title, word(shell_cabinet(shell, game)->words, "game.title"), 0, UI_TEXT);
        for (ReplaySlot slot = 0; slot < REPLAY_SLOT_COUNT; slot++) {
            if (ui_button(ui, rect_column(row, (int)slot, REPLAY_SLOT_COUNT, ROW_GAP),
                          word_in(shell->words, "replays", SLOT_NAMES[slot])))
                storage_read(file_name(game, slot).text, REPLAY_MAX_SIZE, opened, context);
        }
    }
    ui_list_end(ui);

    if (!storage_can_pick())
        ui_note(ui, &hint, word(shell->words, "replays.drop"));
    else if (ui_button(ui, ui_row(&hint), word(shell->words, "replays.pick")))
        storage_pick();
    return !ui_button(ui, footer, word(shell->words, "menu.back")) && !ui_backed(ui);
}
