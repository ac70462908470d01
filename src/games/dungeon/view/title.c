// The screens before and after a run.

#include "games/dungeon/view/view.h"

static const float ENDING_DELAY = 0.6f;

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
                   {"new", REQUEST_PLAY},          {"options", REQUEST_OPTIONS},
                   {"credits", REQUEST_CREDITS},   {"leave", REQUEST_LEAVE}};
    int first = latest ? 0 : 2;
    int rows = (COUNT_OF(CHOICES) - first) / 2;
    Rect room = rect_inset(scene->area, 14);
    room = rect_cut_bottom(&room, (float)rows * (ROW_HEIGHT + ROW_GAP));
    room = rect_around(rect_centre(room), vec2(min_float(room.width, 480), room.height));

    ui_layer(ui, "title");
    Request request = REQUEST_NONE;
    Rect row = {0};
    for (int i = first; i < COUNT_OF(CHOICES); i++) {
        row = i % 2 == 0 ? ui_row(&room) : row;
        Phrase label =
            fill_blank(line_of(view, "menu", CHOICES[i].label),
                       latest && *latest->who ? latest->who : line_of(view, "game", "nameless"));
        if (ui_button(ui, rect_column(row, i % 2, 2, ROW_GAP), label.text))
            request = CHOICES[i].request;
    }
    return ui_backed(ui) ? REQUEST_LEAVE : request;
}

static void show_figures(const DungeonView *view, Ui *ui, const Sight *sight, Rect area) {
    const struct {
        const char *label;
        Phrase value;
    } FIGURES[] = {{"time", duration_text(sight->progress.clock)},
                   {"level", phrase_of_number(sight->heroes->level)},
                   {"kills", phrase_of_number(sight->progress.kills)},
                   {"gold", grouped_number(sight->heroes->gold)},
                   {"deaths", phrase_of_number(sight->progress.deaths)}};
    for (int i = 0; i < COUNT_OF(FIGURES); i++) {
        Rect column = rect_column(area, i, COUNT_OF(FIGURES), ROW_GAP);
        ui_label(ui, rect_cut_top(&column, 16), line_of(view, "ending", FIGURES[i].label),
                 ALIGN_CENTRE, ui->skin->quiet);
        ui_label(ui, column, FIGURES[i].value.text, ALIGN_CENTRE, ui->skin->gold);
    }
}

Request ending_menus(DungeonView *view, const Scene *scene, Ui *ui) {
    static const struct {
        const char *label;
        Request request;
    } CHOICES[] = {{"title", REQUEST_TITLE}, {"watch", REQUEST_WATCH}, {"leave", REQUEST_LEAVE}};
    const Sight *sight = scene->current;
    bool outside = ((const Content *)scene->given.content)->outside;
    // A fighter's last press must not choose for them.
    if (scene->phase_seconds < (double)ENDING_DELAY)
        return REQUEST_NONE;
    const char *title = sight->outcome == OUTCOME_LOST ? "lost" : outside ? "outside_won" : "won";
    const char *text = outside ? "" : line_of(view, "ending", "won_text");
    float width = min_float(400, scene->area.width - 48);
    Rect room = ui_modal(ui, "ending", line_of(view, "ending", title),
                         vec2(width, ui_note_height(ui, text, width) + 62 +
                                         COUNT_OF(CHOICES) * (ROW_HEIGHT + ROW_GAP)));
    ui_note(ui, &room, text);
    rect_cut_top(&room, 12);
    show_figures(view, ui, sight, rect_cut_top(&room, 46));
    rect_cut_top(&room, 12);
    Request request = REQUEST_NONE;
    for (int i = 0; i < COUNT_OF(CHOICES); i++) {
        if (ui_button(ui, ui_row(&room), line_of(view, "menu", CHOICES[i].label)))
            request = CHOICES[i].request;
    }
    return ui_backed(ui) ? REQUEST_TITLE : request;
}
