#include "ui/score_board.h"

#include "ui/widgets.h"

#include <stdio.h>

Phrase duration_text(int ticks) {
    Phrase text;
    int seconds = ticks / TICKS_PER_SECOND;
    snprintf(text.text, sizeof text.text, "%d:%02d", seconds / 60, seconds % 60);
    return text;
}

static void draw_entry(Ui *ui, Rect row, const ScoreEntry *entry, Colour colour) {
    float width = row.width;
    ui_label(ui, rect_cut_left(&row, width * 0.22f), entry->initials, 0, colour);
    ui_label(ui, rect_cut_right(&row, width * 0.3f), duration_text(entry->ticks).text, ALIGN_RIGHT,
             ARCADE_SKIN.quiet);
    ui_label(ui, row, phrase_of_number(entry->score).text, ALIGN_RIGHT, colour);
}

void draw_score_board(Ui *ui, Rect area, const ScoreTable *table, int marked_rank) {
    float height = area.height / SCORE_TABLE_SIZE;
    for (int rank = 0; rank < SCORE_TABLE_SIZE; rank++) {
        Rect row = rect_cut_top(&area, height);
        bool marked = rank == marked_rank;
        if (marked || rank % 2 == 0)
            gfx_box(ui->gfx, (Box){row,
                                   colour_glow(marked ? ARCADE_SKIN.focus : ARCADE_SKIN.line,
                                               marked ? 0.4f : 0.05f),
                                   .corner = 4});
        ui_label(ui, rect_cut_left(&row, 32), phrase_of_number(rank + 1).text, ALIGN_RIGHT,
                 marked ? WHITE : ARCADE_SKIN.line);
        rect_cut_left(&row, 16);
        rect_cut_right(&row, 10);
        if (rank < table->count)
            draw_entry(ui, row, &table->entries[rank],
                       marked ? ARCADE_SKIN.gold : ARCADE_SKIN.text);
        else
            ui_label(ui, row, "---", 0, colour_fade(ARCADE_SKIN.quiet, 0.5f));
    }
}
