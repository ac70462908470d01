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

typedef struct {
    Arena arena;
    Shell *shell;
    Phrase name;
    Bytes replay;
    int score; // the stored one stays unless its score is lower than this
} Offer;

static void report_failure(void *shell, StorageResult result) {
    if (result.failed)
        shell_notify(shell, "storage.not_saved", result.error.message);
}

// The slot is looked at first, as another window, or a newer Quarters, may have filled it.
static void replace_stored(void *context, StorageResult stored) {
    Offer *offer = context;
    Bytes contents;
    Replay old;
    if (stored.status == FILE_UNREADABLE ||
        (!stored.failed && envelope_open(stored.bytes, STORED_REPLAY, stored.name, &contents,
                                         &stored.error) == ENVELOPE_NEWER))
        shell_notify(offer->shell, "storage.refused", stored.error.message);
    else if (stored.failed || !replay_open(&old, stored.bytes, stored.name, &stored.error) ||
             old.header.score < offer->score)
        storage_write(offer->name.text, offer->replay, report_failure, offer->shell);
    arena_release(&offer->arena);
}

void replays_store(Shell *shell, const Game *game, ReplaySlot slot, Bytes replay, int score) {
    Arena arena = {0};
    Offer *offer = ARENA_NEW(&arena, Offer);
    replay.data = arena_copy(&arena, replay.data, replay.size);
    *offer = (Offer){arena, shell, file_name(game, slot), replay,
                     slot == REPLAY_BEST ? score : INT32_MAX};
    storage_read(offer->name.text, REPLAY_MAX_SIZE, replace_stored, offer);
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
        ui_label(ui, title, word(shell_cabinet(shell, game)->words, "game.title"), 0,
                 ARCADE_SKIN.text);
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
