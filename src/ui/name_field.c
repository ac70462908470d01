#include "ui/widgets.h"

#include "base/text.h"

#include <ctype.h>
#include <string.h>

static const char KEYS[] = "abcdefghijklmnopqrstuvwxyz-'";
static const float KEY_GAP = 4;
static const double BLINK_PERIOD = 1;

enum { KEY_COLUMNS = 8, KEY_ROWS = 4, KEY_COUNT = sizeof KEYS - 1 };

static void append(Ui *ui, char *text, size_t capacity, uint32_t code) {
    size_t length = strlen(text);
    bool fits = (code != ' ' || (length > 0 && text[length - 1] != ' ')) &&
                text_append(text, capacity, code);
    ui_sound(ui, fits ? "type" : "refuse");
}

static void erase(Ui *ui, char *text) {
    size_t length = strlen(text);
    ui_sound(ui, length > 0 ? "type" : "refuse");
    while (length > 0 && (text[--length] & 0xc0) == 0x80)
        continue;
    text[length] = '\0';
}

static bool draw_line(Ui *ui, Rect area, char *text, size_t capacity, const char *hint) {
    // The space bar types here, and does not accept.
    if (ui->gesture.character == KEY_SPACE)
        ui_take(ui, GESTURE_ACCEPT);
    WidgetState state = ui_widget(ui, area, hint);
    int typed = ui->gesture.character;
    if (typed >= ' ' && typed != 0x7f && ui_take(ui, GESTURE_TYPE)) {
        append(ui, text, capacity, (uint32_t)typed);
        ui_focus_latest(ui);
    } else if (ui_take(ui, GESTURE_ERASE)) {
        erase(ui, text);
        ui_focus_latest(ui);
    }

    gfx_box(ui->gfx, (Box){area, ui->skin->ink, .corner = 4});
    gfx_box(ui->gfx,
            (Box){area, state.focused ? ui->skin->focus : ui->skin->quiet, 4, .outline = 1.5f});
    TextStyle style = {ui->skin->body, 15,
                       *text ? ui->skin->gold : colour_fade(ui->skin->quiet, 0.6f), ALIGN_CENTRE,
                       .max_width = area.width - 30};
    font_draw(ui->font, *text ? text : hint, rect_centre(area), style);
    float end =
        rect_centre(area).x + min_float(font_width(ui->font, text, style), style.max_width) / 2;
    if (*text && fmod(ui->now, BLINK_PERIOD) < BLINK_PERIOD * 0.6)
        gfx_fill(ui->gfx, (Rect){end + 3, area.y + 9, 2, area.height - 18}, ui->skin->gold);
    return state.chosen && !state.held;
}

static Rect key_area(Rect keys, int index, int span) {
    float height = (keys.height + KEY_GAP) / KEY_ROWS;
    int row = index / KEY_COLUMNS;
    Rect first = rect_column(keys, index % KEY_COLUMNS, KEY_COLUMNS, KEY_GAP);
    return (Rect){first.x, keys.y + height * (float)row,
                  (first.width + KEY_GAP) * (float)span - KEY_GAP, height - KEY_GAP};
}

static bool key(Ui *ui, Rect area, const char *label) {
    WidgetState state = ui_widget(ui, area, label);
    ui_frame(ui, area, state);
    ui_label(ui, rect_inset(area, 3), label, ALIGN_CENTRE, ui->skin->text);
    return state.chosen;
}

bool ui_name_field(Ui *ui, Rect area, char *text, size_t capacity, const char *hint) {
    ui->takes_text = true;
    bool accepted = draw_line(ui, ui_row(&area), text, capacity, hint);
    size_t length = strlen(text);
    bool begins_word = length == 0 || text[length - 1] == ' ' || text[length - 1] == '-';
    for (int i = 0; i < KEY_COUNT; i++) {
        char capital = (char)toupper(KEYS[i]);
        if (key(ui, key_area(area, i, 1), (char[]){capital, '\0'}))
            append(ui, text, capacity, (uint8_t)(begins_word ? capital : KEYS[i]));
    }
    if (key(ui, key_area(area, KEY_COUNT, 2), word(ui->words, "menu.space")))
        append(ui, text, capacity, ' ');
    if (key(ui, key_area(area, KEY_COUNT + 2, 2), word(ui->words, "menu.erase")))
        erase(ui, text);
    return accepted;
}
