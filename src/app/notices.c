#include "app/notices.h"

#include "ui/widgets.h"

#include <string.h>

static const double SECONDS_AT_LEAST = 2.5;
static const double SECONDS_A_LETTER = 0.05;
static const float WIDEST = 560;
static const float PADDING = 8;

static void drop(Notices *notices, int index) {
    notices->count--;
    for (int i = index; i < notices->count; i++)
        notices->items[i] = notices->items[i + 1];
    notices->changed = true;
}

void notices_add(Notices *notices, Phrase phrase) {
    for (int i = notices->count - 1; i >= 0; i--) {
        if (strcmp(notices->items[i].phrase.text, phrase.text) == 0)
            drop(notices, i);
    }
    if (notices->count == MAX_NOTICES)
        drop(notices, 0);
    notices->items[notices->count].phrase = phrase;
    notices->items[notices->count++].until = 0;
    notices->changed = true;
}

void notices_expire(Notices *notices, double now) {
    for (int i = notices->count - 1; i >= 0; i--) {
        if (notices->items[i].until != 0 && now > notices->items[i].until)
            drop(notices, i);
    }
}

void notices_draw(Notices *notices, Ui *ui) {
    float width = min_float(ui->screen.width - 2 * PADDING, WIDEST);
    Rect panel = {rect_centre(ui->screen).x - width / 2, PADDING, width, 0};
    for (int i = 0; i < notices->count; i++) {
        const char *text = notices->items[i].phrase.text;
        if (notices->items[i].until == 0) {
            notices->items[i].until =
                ui->now + SECONDS_AT_LEAST + SECONDS_A_LETTER * (double)strlen(text);
            ui_sound(ui, "notice");
        }
        panel.height = ui_note_height(ui, text, width - 2 * PADDING) + 2 * PADDING;
        ui_panel(ui, panel, ui->skin->gold);
        Rect inside = rect_inset(panel, PADDING);
        ui_note(ui, &inside, text);
        panel.y += panel.height + PADDING;
    }
    notices->changed = false;
}
