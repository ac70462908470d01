// The journal's panel: the objective, the Duke's quests, and what the hero carries for them.

#include "games/dungeon/view/view.h"

#include <stdio.h>

static const Vec2 PANEL_SIZE = {500, 420};
static const float ENTRY_HEIGHT = 58;
static const float CARRIED_HEIGHT = ROW_HEIGHT;
static const Colour DONE = HEX(0x78e890);

static void show_entry(const DungeonView *view, Ui *ui, Rect *rows, const char *title,
                       const char *text, const char *status, Colour colour) {
    Rect area = rect_cut_top(rows, ENTRY_HEIGHT);
    rect_cut_top(rows, ROW_GAP);
    ui_frame(ui, area, ui_widget(ui, area, title));
    Rect inside = {area.x + 12, area.y + 4, area.width - 24, area.height - 8};
    TextStyle style = {FACE_SERIF, 9, colour, .align = ALIGN_RIGHT};
    font_draw(ui->font, status, vec2(rect_right(inside), inside.y + 10), style);
    Rect heading = rect_cut_top(&inside, 19);
    rect_cut_right(&heading, font_width(ui->font, status, style) + 8);
    write_line(view, &heading, title, 10.5f, colour);
    font_draw_wrapped(
        ui->font, text, inside,
        (TextStyle){FACE_SERIF, inside.width < 400 ? 7.5f : 8.5f, .colour = PARCHMENT});
}

static void show_quest(const DungeonView *view, Ui *ui, Rect *rows, Customer customer,
                       Quest quest) {
    QuestStage stage = quest_stage(customer, quest);
    Phrase status;
    snprintf(status.text, sizeof status.text, "%d / %d", customer.progress->quests[quest].deeds,
             customer.tuning->quests[quest].count);
    show_entry(view, ui, rows, line_of(view, "quests", QUEST_NAMES[quest]),
               line_of(view, "tasks", QUEST_NAMES[quest]),
               stage == QUEST_GIVEN
                   ? status.text
                   : line_of(view, "journal", stage == QUEST_DONE ? "done" : "paid"),
               stage == QUEST_PAID   ? DUNGEON_SKIN.quiet
               : stage == QUEST_DONE ? DONE
                                     : DUNGEON_SKIN.gold);
}

static void show_carried(const DungeonView *view, Ui *ui, Rect *rows, const Items *items,
                         Item item) {
    Rect area = ui_row(rows);
    Phrase title = item_title(view, items, item);
    ui_frame(ui, area, ui_widget(ui, area, title.text));
    draw_sprite(view, item_sprite(view, item_kind(items, item.kind)),
                rect_centre(rect_cut_left(&area, CARRIED_HEIGHT + 8)), CARRIED_HEIGHT - 8, WHITE);
    rect_cut_top(&area, 3);
    write_line(view, &area, title.text, 10, SEAL);
    write_line(view, &area,
               item_stat(items, item, STAT_BOUNTY) > 0 ? item_summary(view, items, item).text
                                                       : line_of(view, "slots", "quest"),
               8, DUNGEON_SKIN.quiet);
}

void journal_menus(DungeonView *view, const Scene *scene, Ui *ui) {
    const Sight *sight = scene->current;
    Customer customer = customer_of(sight, scene->given);
    int entries = 1;
    for (Quest quest = 0; quest < QUEST_COUNT; quest++)
        entries += quest_stage(customer, quest) != QUEST_UNKNOWN;
    float height = (float)entries * (ENTRY_HEIGHT + ROW_GAP) +
                   (float)customer.hero->quest_count * (CARRIED_HEIGHT + ROW_GAP);
    Rect room = ui_modal(ui, "journal", line_of(view, "journal", "title"),
                         vec2(PANEL_SIZE.x, min_float(height + ROW_HEIGHT, PANEL_SIZE.y)));
    Rect footer = rect_cut_bottom(&room, ROW_HEIGHT);
    rect_cut_bottom(&room, ROW_GAP);

    Rect rows = ui_list_begin(ui, room, height - ROW_GAP);
    show_entry(view, ui, &rows, line_of(view, "journal", "objective"), objective_line(view),
               phrase_number(view->desc.words, "journal.secrets", sight->progress.secrets).text,
               DUNGEON_SKIN.gold);
    // Those that have been paid for come last.
    for (int i = 0; i < 2 * QUEST_COUNT; i++) {
        QuestStage stage = quest_stage(customer, (Quest)(i % QUEST_COUNT));
        for (int k = 0; k < customer.hero->quest_count && i == QUEST_COUNT; k++)
            show_carried(view, ui, &rows, &customer.content->items, customer.hero->quest[k]);
        if (stage != QUEST_UNKNOWN && (stage == QUEST_PAID) == (i >= QUEST_COUNT))
            show_quest(view, ui, &rows, customer, (Quest)(i % QUEST_COUNT));
    }
    ui_list_end(ui);
    if (ui_button(ui, footer, line_of(view, "menu", "close")) || ui_backed(ui))
        view->panel = PANEL_NONE;
}
