// The screens before and after a run.

#include "games/dungeon/view/view.h"

#include "games/dungeon/view/wording.h"

#include <stdio.h>

static const float ENDING_DELAY = 0.6f;
static const float SCROLL_HEIGHT = 304;

void draw_title(DungeonView *view, const Scene *scene) {
    Rect area = scene->area;
    draw_painting(view, "breach", area, WHITE);
    float width = min_float(area.width * 0.86f, area.height * 0.85f);
    draw_icon(view, "logo", vec2(rect_centre(area).x, area.y + 14 + width * 0.15f), width, WHITE);
}

Request title_menus(DungeonView *view, const Scene *scene, Ui *ui, const Desk *desk) {
    const SaveCaption *latest = desk->latest_save;
    const struct {
        const char *label;
        Request request;
    } CHOICES[] = {{"continue", REQUEST_CONTINUE}, {"load", REQUEST_LOAD},
                   {"new", REQUEST_PLAY},          {"coop", REQUEST_COOP},
                   {"options", REQUEST_OPTIONS},   {"credits", REQUEST_CREDITS},
                   {"leave", REQUEST_LEAVE}};
    // They stand in pairs. The last joins the row above it, where there is room.
    int first = latest ? 0 : 2;
    int last_row = COUNT_OF(CHOICES) - (ui_is_wide(ui) ? 3 : 1);
    int rows = (last_row - first) / 2 + 1;
    Rect room = rect_inset(scene->area, 14);
    room = rect_cut_bottom(&room, (float)rows * (ROW_HEIGHT + ROW_GAP));
    room = rect_around(rect_centre(room), vec2(min_float(room.width, 540), room.height));

    ui_layer(ui, "title");
    Request request = REQUEST_NONE;
    Rect row = {0};
    for (int i = first; i < COUNT_OF(CHOICES); i++) {
        int column = i >= last_row ? i - last_row : i % 2;
        int columns = i >= last_row ? COUNT_OF(CHOICES) - last_row : 2;
        row = column == 0 ? ui_row(&room) : row;
        Phrase label =
            fill_blank(line_of(view, "menu", CHOICES[i].label),
                       latest && *latest->who ? latest->who : line_of(view, "game", "nameless"));
        if (ui_button(ui, rect_column(row, column, columns, ROW_GAP), label.text))
            request = CHOICES[i].request;
    }
    return ui_backed(ui) ? REQUEST_LEAVE : request;
}

bool is_victory(const Scene *scene) {
    return scene->phase == PHASE_OVER && ((const Sight *)scene->current)->outcome == OUTCOME_WON &&
           !((const Content *)scene->given.content)->outside;
}

static void show_figures(const DungeonView *view, const Scene *scene, Ui *ui, Rect area) {
    enum { COLUMNS = 4 };
    const Sight *sight = scene->current;
    const Content *content = scene->given.content;
    int secrets = 0;
    int quests = 0;
    for (int i = 0; i < content->floor_count; i++)
        secrets += content->floors[i].secret_count;
    for (Quest quest = 0; quest < QUEST_COUNT; quest++)
        quests += quest_stage(customer_of(sight, scene->given), quest) >= QUEST_DONE;
    const struct {
        const char *label;
        Phrase value;
        int out_of;
    } FIGURES[] = {{"time", .value = duration_text(sight->progress.clock)},
                   {"level", .value = phrase_of_number(sight->heroes->level)},
                   {"kills", .value = phrase_of_number(sight->progress.kills)},
                   {"gold", .value = grouped_number(sight->heroes->gold)},
                   {"deaths", .value = phrase_of_number(sight->progress.deaths)},
                   {"secrets", phrase_of_number(sight->progress.secrets), secrets},
                   {"difficulty", .value = fill_blank(
                                      "{}", line_of(view, "difficulties",
                                                    DIFFICULTY_NAMES[sight->progress.difficulty]))},
                   {"quests", phrase_of_number(quests), QUEST_COUNT}};
    for (int i = 0; i < COUNT_OF(FIGURES) - content->outside; i++) {
        Rect cell = rect_column(area, i % COLUMNS, COLUMNS, ROW_GAP);
        cell = (Rect){cell.x, cell.y + (i < COLUMNS ? 0 : cell.height / 2), cell.width,
                      cell.height / 2 - 4};
        Phrase value = FIGURES[i].value;
        if (FIGURES[i].out_of > 0)
            snprintf(value.text, sizeof value.text, "%.20s/%d", FIGURES[i].value.text,
                     FIGURES[i].out_of);
        ui_label(ui, rect_cut_top(&cell, 15), line_of(view, "ending", FIGURES[i].label),
                 ALIGN_CENTRE, ui->skin->quiet);
        ui_label(ui, cell, value.text, ALIGN_CENTRE, ui->skin->gold);
    }
}

// Beside the painting, or below it.
static Rect open_scroll(const DungeonView *view, const Scene *scene, Ui *ui, const char *title) {
    Rect area = rect_inset(scene->area, 12);
    Rect panel = area.width > area.height
                     ? rect_cut_right(&area, min_float(area.width * 0.46f, 380))
                     : rect_cut_bottom(&area, min_float(SCROLL_HEIGHT, area.height));
    panel =
        rect_around(rect_centre(panel), vec2(panel.width, min_float(panel.height, SCROLL_HEIGHT)));
    ui_layer(ui, "ending");
    draw_plate(view->desc.gfx, panel, 12, 0);
    panel = rect_inset(panel, 14);
    TextStyle style = inked(15, DUNGEON_SKIN.gold, ALIGN_CENTRE);
    style.max_width = panel.width;
    font_draw(ui->font, title, rect_centre(rect_cut_top(&panel, 26)), style);
    rect_cut_top(&panel, 10);
    return panel;
}

// Returns whether there is any of it left.
static bool tell_epilogue(DungeonView *view, const Scene *scene, Ui *ui) {
    const char *text =
        epilogue_line(view->desc.words, customer_of(scene->current, scene->given), view->page + 1);
    if (!text)
        return false;
    Rect room = open_scroll(view, scene, ui, line_of(view, "ending", "won"));
    if (ui_button(ui, rect_cut_bottom(&room, ROW_HEIGHT), line_of(view, "menu", "next")))
        view->page++;
    font_draw_wrapped(
        ui->font, fill_blank(text, hero_name(view, ((const Sight *)scene->current)->heroes)).text,
        room, (TextStyle){FACE_SERIF, 11, .colour = PARCHMENT});
    return true;
}

Request ending_menus(DungeonView *view, const Scene *scene, Ui *ui) {
    static const struct {
        const char *label;
        Request request;
    } CHOICES[] = {{"title", REQUEST_TITLE}, {"watch", REQUEST_WATCH}, {"leave", REQUEST_LEAVE}};
    int count = COUNT_OF(CHOICES) - scene->is_shared;
    bool is_lost = ((const Sight *)scene->current)->outcome == OUTCOME_LOST;
    // A fighter's last press must not choose for them.
    if (scene->phase_seconds < (double)ENDING_DELAY ||
        (is_victory(scene) && tell_epilogue(view, scene, ui)))
        return REQUEST_NONE;
    Rect room = open_scroll(view, scene, ui,
                            line_of(view, "ending",
                                    is_lost             ? "lost"
                                    : is_victory(scene) ? "won"
                                                        : "outside_won"));
    Rect buttons = rect_cut_bottom(&room, (float)count * (ROW_HEIGHT + ROW_GAP) - ROW_GAP);
    rect_cut_bottom(&room, ROW_GAP);
    show_figures(view, scene, ui, room);
    Request request = REQUEST_NONE;
    for (int i = 0; i < COUNT_OF(CHOICES); i++) {
        if (CHOICES[i].request == REQUEST_WATCH && scene->is_shared)
            continue;
        if (ui_button(ui, ui_row(&buttons), line_of(view, "menu", CHOICES[i].label)))
            request = CHOICES[i].request;
    }
    return ui_backed(ui) ? REQUEST_TITLE : request;
}
