#include "app/screens/saves.h"

#include "app/screens/dialog.h"
#include "app/screens/keeping.h"
#include "base/text.h"

#include <stdio.h>

static const float MENU_WIDTH = 480;
static const float EXPORT_WIDTH = 84;

static Phrase describe(const Play *play, const SaveCaption *caption) {
    const Words *words = play_cabinet(play)->words;
    const char *where = word_if_any(words, "places", caption->where);
    Phrase line;
    snprintf(line.text, sizeof line.text, "%s · %.40s · %s · %.40s",
             *caption->who ? caption->who : word(words, "game.nameless"),
             phrase_number(play->stage.shell->words, "saves.level", caption->level).text,
             where ? where : caption->where, duration_text(caption->ticks).text);
    return line;
}

static bool slot_button(const Play *play, Rect area, const SaveSlot *slot) {
    static const char *const KINDS[SAVE_KIND_COUNT] = {
        [SAVE_AUTO] = "auto", [SAVE_QUICK] = "quick", [SAVE_FURTHEST] = "furthest"};
    Ui *ui = &play->stage.shell->ui;
    const SaveHeader *header = &slot->save.header;
    const char *title =
        KINDS[slot->kind] ? word_in(ui->words, "saves", KINDS[slot->kind]) : header->title;
    return entry_button(ui, area, title, describe(play, &header->caption).text);
}

// Opens the modal and its list, and leaves room for the button below them.
static Rect open_list(Ui *ui, const char *name, int count, Rect *footer) {
    float height = (float)max_int(count, 1) * ENTRY_STEP;
    Rect room = ui_modal(ui, name, word_in(ui->words, "saves", name),
                         vec2(MENU_WIDTH, height + ROW_HEIGHT));
    *footer = rect_cut_bottom(&room, ROW_HEIGHT);
    rect_cut_bottom(&room, ROW_GAP);
    return ui_list_begin(ui, room, height - ROW_GAP);
}

static bool close_list(Ui *ui, Rect footer) {
    ui_list_end(ui);
    return ui_button(ui, footer, word(ui->words, "menu.back")) || ui_backed(ui);
}

// Returns whether it has saved.
static bool ask_title(SaveMenu *menu, Play *play) {
    Ui *ui = &play->stage.shell->ui;
    const char *verb =
        word(ui->words, menu->naming->file.size > 0 ? "saves.replace" : "saves.confirm");
    Rect room = ui_modal(ui, "save title", word(ui->words, "saves.name"),
                         vec2(NAME_FIELD_SIZE.x, NAME_FIELD_SIZE.y + ROW_GAP + ROW_HEIGHT));
    Rect footer = rect_cut_bottom(&room, ROW_HEIGHT);
    rect_cut_bottom(&room, ROW_GAP);
    Phrase usual = phrase_number(ui->words, "saves.untitled", menu->naming->number);
    bool confirmed = ui_name_field(ui, room, menu->title, sizeof menu->title, usual.text);
    bool cancelled =
        ui_button(ui, rect_column(footer, 0, 2, ROW_GAP), word(ui->words, "controls.cancel")) ||
        ui_backed(ui);
    confirmed |= ui_button(ui, rect_column(footer, 1, 2, ROW_GAP), verb);
    if (confirmed)
        save_to_slot(play, menu->naming, *menu->title ? menu->title : usual.text);
    if (confirmed || cancelled)
        menu->naming = NULL;
    return confirmed;
}

bool save_menu(SaveMenu *menu, Play *play) {
    if (menu->naming)
        return !ask_title(menu, play);
    Ui *ui = &play->stage.shell->ui;
    Slots *slots = play_cabinet(play)->slots;
    SaveSlot *list[SLOT_TOTAL];
    SaveSlot *spare = slots_spare(slots, SAVE_NAMED);
    int count = 0;
    for (int i = 0, all = slots_list(slots, list); i < all; i++) {
        if (list[i]->kind == SAVE_NAMED && !list[i]->refused)
            list[count++] = list[i];
    }

    Rect footer;
    Rect rows = open_list(ui, "save", count + (spare != NULL), &footer);
    if (spare && ui_button(ui, entry_row(&rows), word(ui->words, "saves.new")))
        *menu = (SaveMenu){.naming = spare};
    for (int i = 0; i < count; i++) {
        if (!slot_button(play, entry_row(&rows), list[i]))
            continue;
        menu->naming = list[i];
        text_copy(menu->title, sizeof menu->title, text_of(list[i]->save.header.title));
    }
    return !close_list(ui, footer);
}

bool load_menu(Play *play, const SaveSlot **chosen) {
    Shell *shell = play->stage.shell;
    Ui *ui = &shell->ui;
    SaveSlot *list[SLOT_TOTAL];
    int count = slots_list(play_cabinet(play)->slots, list);
    Rect footer;
    Rect rows = open_list(ui, "load", count, &footer);
    if (count == 0)
        ui_note(ui, &rows, word(ui->words, "saves.none"));
    for (int i = 0; i < count; i++) {
        Rect row = entry_row(&rows);
        Rect export = rect_cut_right(&row, EXPORT_WIDTH);
        rect_cut_right(&row, ROW_GAP);
        if (slot_button(play, row, list[i]))
            *chosen = list[i];
        if (ui_button(ui, export, word(ui->words, "saves.export")))
            shell_export(shell, play->desc.game, list[i]->save.header.caption.level, list[i]->file,
                         "save");
    }
    return !close_list(ui, footer) && !*chosen;
}
