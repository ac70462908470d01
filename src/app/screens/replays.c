#include "app/screens/replays.h"

#include "app/screens/dialog.h"
#include "app/screens/replay_row.h"
#include "ui/symbols.h"

static const Vec2 MENU_SIZE = {700, 640};
static const float FILTER_HEIGHT = 34;
static const float BUTTON_GAP = 5;

// A layer has room for only so many widgets.
enum { PAGE_ROWS = 28 };

static void take_listing(void *context, StorageResult listing) {
    ReplayMenu *menu = context;
    menu->awaited--;
    if (!menu->is_open)
        return;
    if (listing.failed)
        shell_notify(menu->shell, "replays.unlisted", listing.error.message);
    arena_release(&menu->arena);
    menu->library = listing.failed ? (Library){0} : library_read(&menu->arena, listing.bytes);
}

static void refresh(ReplayMenu *menu) {
    menu->awaited++;
    storage_list(LIBRARY_FOLDER, REPLAY_HEAD_SIZE, take_listing, menu);
}

void replays_open(ReplayMenu *menu, Shell *shell) {
    replays_close(menu);
    menu->shell = shell;
    menu->is_open = menu->is_new = true;
    refresh(menu);
}

void replays_close(ReplayMenu *menu) {
    arena_release(&menu->arena);
    *menu = (ReplayMenu){.awaited = menu->awaited};
}

static bool is_shown(const ReplayMenu *menu, const LibraryEntry *entry) {
    return menu->filter == 0 || game_find(entry->header.game) == &GAMES[menu->filter - 1];
}

static int count_shown(const ReplayMenu *menu) {
    int count = 0;
    for (int i = 0; i < menu->library.count; i++)
        count += is_shown(menu, &menu->library.entries[i]);
    return count;
}

static void draw_filter(ReplayMenu *menu, Rect area) {
    Ui *ui = &menu->shell->ui;
    const char *labels[MAX_GAMES + 1] = {word(ui->words, "replays.all")};
    for (int i = 0; i < GAME_COUNT; i++)
        labels[i + 1] = word(menu->shell->cabinets[i].words, "game.title");
    int before = menu->filter;
    if (ui_is_wide(ui)) {
        ui_tabs(ui, area, labels, GAME_COUNT + 1, &menu->filter);
    } else {
        menu->filter = (before + ui_button(ui, area, labels[before])) % (GAME_COUNT + 1);
        ui_chevron(ui, vec2(rect_right(area) - 14, rect_centre(area).y), 0, ui->skin->line);
    }
    if (menu->filter != before) {
        menu->page = 0;
        ui->layer->scroll = 0;
    }
}

static Rect cut_button(Rect *row) {
    Rect button = rect_cut_right(row, ROW_HEIGHT);
    rect_cut_right(row, BUTTON_GAP);
    return button;
}

// Returns whether it is to be watched.
static bool draw_entry(ReplayMenu *menu, Rect row, const LibraryEntry *entry) {
    Ui *ui = &menu->shell->ui;
    Rect bin = entry->status != ENVELOPE_NEWER ? cut_button(&row) : (Rect){0};
    Rect pin = entry->is_managed ? cut_button(&row) : (Rect){0};
    bool is_chosen = replay_row(menu->shell, row, entry);
    if (pin.width > 0 &&
        ui_symbol_button(ui, pin, entry->is_pinned ? SYMBOL_PINNED : SYMBOL_PIN,
                         word(ui->words, entry->is_pinned ? "replays.unpin" : "replays.pin"))) {
        archive_pin(shell_archive(menu->shell), entry, !entry->is_pinned);
        refresh(menu);
    }
    if (bin.width > 0 && ui_symbol_button(ui, bin, SYMBOL_BIN, word(ui->words, "replays.delete"))) {
        menu->is_deleting = true;
        menu->doomed = *entry;
    }
    return is_chosen;
}

static const LibraryEntry *draw_entries(ReplayMenu *menu, Rect area) {
    Ui *ui = &menu->shell->ui;
    int first = menu->page * PAGE_ROWS;
    int count = min_int(count_shown(menu) - first, PAGE_ROWS);
    const LibraryEntry *chosen = NULL;
    Rect rows = ui_list_begin(ui, area, (float)count * ENTRY_STEP - ROW_GAP);
    for (int i = 0, shown = 0; i < menu->library.count && shown < first + count; i++) {
        const LibraryEntry *entry = &menu->library.entries[i];
        if (!is_shown(menu, entry) || shown++ < first)
            continue;
        if (shown == first + 1)
            ui_prefer_next(ui);
        if (draw_entry(menu, entry_row(&rows), entry))
            chosen = entry;
    }
    ui_list_end(ui);
    if (menu->is_new && menu->awaited == 0 && count > 0)
        ui_focus_preferred(ui);
    menu->is_new &= menu->awaited > 0;
    if (count == 0 && menu->awaited == 0) {
        rect_cut_top(&area, area.height * 0.4f);
        ui_note(ui, &area, word(ui->words, "replays.empty"));
    }
    return chosen;
}

// Returns whether the player leaves.
static bool draw_footer(ReplayMenu *menu, Rect area, int pages) {
    Ui *ui = &menu->shell->ui;
    int columns = 1 + (pages > 1) + storage_can_pick();
    int column = 0;
    if (pages > 1 &&
        ui_button(ui, rect_column(area, column++, columns, ROW_GAP),
                  word(ui->words, menu->page + 1 < pages ? "replays.older" : "replays.newest"))) {
        menu->page = (menu->page + 1) % pages;
        menu->is_new = true;
        ui->layer->scroll = 0;
    }
    if (storage_can_pick() && ui_button(ui, rect_column(area, column++, columns, ROW_GAP),
                                        word(ui->words, "replays.pick")))
        storage_pick();
    return ui_button(ui, rect_column(area, column, columns, ROW_GAP),
                     word(ui->words, "menu.back")) ||
           ui_backed(ui);
}

static void confirm_deletion(ReplayMenu *menu) {
    Phrase summary = replay_summary(menu->shell, &menu->doomed);
    Answer answer = dialog_tell(&menu->shell->ui, (Dialog){"replays.confirm", summary.text,
                                                           "replays.delete", .is_grave = true});
    menu->is_deleting = answer == ANSWER_NONE;
    if (answer != ANSWER_YES)
        return;
    archive_delete(shell_archive(menu->shell), &menu->doomed);
    refresh(menu);
}

bool replays_draw(ReplayMenu *menu, StorageDone opened, void *context) {
    Ui *ui = &menu->shell->ui;
    Rect room = ui_modal(ui, "replays", word(ui->words, "replays.title"), MENU_SIZE);
    Rect footer = rect_cut_bottom(&room, ROW_HEIGHT);
    const char *hint = word(ui->words, storage_can_pick() ? "replays.kept_here" : "replays.drop");
    Rect note = rect_cut_bottom(&room, ui_note_height(ui, hint, room.width) + ROW_GAP);
    ui_note(ui, &note, hint);
    rect_cut_bottom(&room, ROW_GAP);
    draw_filter(menu, rect_cut_top(&room, FILTER_HEIGHT));
    rect_cut_top(&room, ROW_GAP);

    int pages = max_int((count_shown(menu) + PAGE_ROWS - 1) / PAGE_ROWS, 1);
    menu->page = min_int(menu->page, pages - 1);
    const LibraryEntry *chosen = draw_entries(menu, room);
    if (chosen)
        storage_read(chosen->name.text, REPLAY_MAX_SIZE, opened, context);
    bool leaves = draw_footer(menu, footer, pages);
    if (menu->is_deleting)
        confirm_deletion(menu);
    return !leaves;
}
