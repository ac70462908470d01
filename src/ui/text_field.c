#include "ui/widgets.h"

#include "base/text.h"

#include <ctype.h>
#include <string.h>

static const char ALPHABET[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 ";
enum { ALPHABET_SIZE = sizeof ALPHABET - 1 };

static void spin(Ui *ui, char *cell, int step) {
    int index = (int)(strcspn(ALPHABET, (char[]){*cell, '\0'}));
    *cell = ALPHABET[wrap_int(index + step, ALPHABET_SIZE)];
    ui->typing = false;
    ui_sound(ui, "type");
}

// The first letter typed replaces all that was there.
static void take_typing(Ui *ui, char *text, int length) {
    int typed = ui->gesture.character;
    bool allowed = typed > ' ' && typed <= '~' && strchr(ALPHABET, toupper(typed));
    bool erases = ui_take(ui, GESTURE_ERASE);
    if (!erases && !(allowed && ui_take(ui, GESTURE_TYPE)))
        return;
    ui_focus_latest(ui);
    if (!ui->editing)
        ui->cursor = erases ? length : 0;
    if (!ui->editing && !erases)
        memset(text, ' ', (size_t)length);
    ui->editing = ui->typing = true;

    bool has_room = erases ? ui->cursor > 0 : ui->cursor < length;
    if (has_room && erases)
        text[--ui->cursor] = ' ';
    else if (has_room)
        text[ui->cursor++] = (char)toupper(typed);
    ui_sound(ui, has_room ? "type" : "refuse");
}

static void take_directions(Ui *ui, char *text, int length) {
    int cell = min_int(ui->cursor, length - 1);
    if (ui_take(ui, GESTURE_UP))
        spin(ui, &text[cell], 1);
    else if (ui_take(ui, GESTURE_DOWN))
        spin(ui, &text[cell], -1);
    else if (ui_take(ui, GESTURE_LEFT))
        ui->cursor = max_int(cell - 1, 0);
    else if (ui_take(ui, GESTURE_RIGHT))
        ui->cursor = min_int(cell + 1, length - 1);
    else if (ui_backed(ui)) {
        memcpy(text, ui->unedited, (size_t)length);
        ui_focus_preferred(ui);
    }
}

// Accepting begins the editing, steps through the cells, and at last hands the focus back.
static void accept(Ui *ui, int length) {
    ui_sound(ui, "accept");
    if (!ui->editing) {
        ui->editing = true;
        ui->typing = false;
        ui->cursor = 0;
    } else if (ui->typing || ++ui->cursor >= length) {
        ui_focus_preferred(ui);
    }
}

static void draw_cell(Ui *ui, Rect cell, char letter, bool lit) {
    Colour arrows = lit ? WHITE : colour_fade(ui->skin->line, 0.7f);
    Rect box = rect_around(rect_centre(cell), vec2(cell.width, cell.height * 0.52f));
    ui_frame(ui, box, (WidgetState){.focused = lit});
    ui_chevron(ui, rect_point(cell, 0.5f, 0.08f), -PI / 2, arrows);
    ui_chevron(ui, rect_point(cell, 0.5f, 0.92f), PI / 2, arrows);
    font_draw(ui->font, letter == ' ' ? "_" : (char[]){letter, '\0'}, rect_centre(box),
              (TextStyle){.size = box.height / 2, .colour = ui->skin->gold, .align = ALIGN_CENTRE});
}

bool ui_text_field(Ui *ui, Rect area, char *text, int length) {
    size_t used = strlen(text);
    memset(text + used, ' ', (size_t)length - used);
    text[length] = '\0';
    uint64_t before = bytes_hash((Bytes){(const uint8_t *)text, (size_t)length});

    if (!ui->editing)
        text_copy(ui->unedited, sizeof ui->unedited, text_of(text));

    WidgetState state = ui_widget(ui, area, text);
    take_typing(ui, text, length);
    if (state.chosen && state.held) {
        int cell = (int)((ui->pointer.x - area.x) / area.width * (float)length);
        spin(ui, &text[min_int(cell, length - 1)], ui->pointer.y < rect_centre(area).y ? 1 : -1);
    } else if (state.chosen) {
        accept(ui, length);
    } else if (state.focused && ui->editing) {
        take_directions(ui, text, length);
    }

    for (int i = 0; i < length; i++) {
        bool lit = state.focused && (!ui->editing || i == min_int(ui->cursor, length - 1));
        draw_cell(ui, rect_column(area, i, length, ROW_GAP), text[i], lit);
    }
    return bytes_hash((Bytes){(const uint8_t *)text, (size_t)length}) != before;
}
