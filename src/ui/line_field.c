#include "ui/widgets.h"

#include "base/text.h"
#include "platform/platform.h"

#include <ctype.h>
#include <string.h>

static const char NAME_KEYS[] = "abcdefghijklmnopqrstuvwxyz-'";
static const struct {
    const char *label, *keys;
} PAGES[] = {
    {"abc", "1234567890abcdefghijklmnopqrstuvwxyz.:-'"},
    {"ABC", "1234567890ABCDEFGHIJKLMNOPQRSTUVWXYZ.,!?"},
    {"#+=", "1234567890!\"#$%&()*+,-/:;<=>?@[\\]^_`{|}~"},
};
static const float KEY_GAP = 4;
static const float TEXT_SIZE = 15;
static const float SMALLEST_TEXT_SIZE = 10;
static const double BLINK_PERIOD = 1;

enum { LONGEST_PASTE = 512 };

typedef struct {
    char *text;
    size_t capacity;
    bool is_name; // which has no space at its start, nor two in a row
} Line;

typedef struct {
    Rect area;
    int columns, rows;
} Keys;

static bool add(Line line, uint32_t code) {
    size_t length = strlen(line.text);
    char alone[8] = "";
    bool is_stray = line.is_name && code == ' ' && (length == 0 || line.text[length - 1] == ' ');
    return !is_stray && text_append(alone, sizeof alone, code) && text_is_plain(text_of(alone)) &&
           text_append(line.text, line.capacity, code);
}

static void append(Ui *ui, Line line, uint32_t code) {
    ui_sound(ui, add(line, code) ? "type" : "refuse");
}

static void paste(Ui *ui, Line line) {
    char held[LONGEST_PASTE];
    platform_paste(held, sizeof held);
    Text rest = text_trim(text_of(held));
    bool fits = rest.length > 0;
    while (fits && rest.length > 0)
        fits = add(line, text_next_character(&rest));
    ui_sound(ui, fits ? "type" : "refuse");
}

static void erase(Ui *ui, char *text) {
    size_t length = strlen(text);
    ui_sound(ui, length > 0 ? "type" : "refuse");
    while (length > 0 && (text[--length] & 0xc0) == 0x80)
        continue;
    text[length] = '\0';
}

// Returns whether there was any.
static bool take_typing(Ui *ui, Line line) {
    int typed = ui->gesture.character;
    if (typed >= ' ' && ui_take(ui, GESTURE_TYPE))
        append(ui, line, (uint32_t)typed);
    else if (ui_take(ui, GESTURE_ERASE))
        erase(ui, line.text);
    else if (ui_take(ui, GESTURE_PASTE))
        paste(ui, line);
    else
        return false;
    return true;
}

// The space bar types here, and does not accept.
static bool take_space_bar(Ui *ui) {
    return ui->gesture.character == KEY_SPACE && ui_take(ui, GESTURE_ACCEPT);
}

// A long line shrinks a little, and then shows only its end.
static const char *visible_end(const Ui *ui, const char *text, float width) {
    TextStyle style = {ui->skin->body, .size = SMALLEST_TEXT_SIZE};
    Text rest = text_of(text);
    while (rest.length > 0 && font_width(ui->font, rest.start, style) > width)
        text_next_character(&rest);
    return rest.start;
}

static bool show_line(Ui *ui, Rect area, Line line, const char *hint) {
    ui->takes_text = true;
    bool has_typed = false;
    while (take_space_bar(ui) || take_typing(ui, line)) {
        has_typed = true;
        ui_type_on(ui);
    }
    WidgetState state = ui_widget(ui, area, hint);
    if (has_typed)
        ui_focus_latest(ui);

    gfx_box(ui->gfx, (Box){area, ui->skin->ink, .corner = 4});
    gfx_box(ui->gfx,
            (Box){area, state.focused ? ui->skin->focus : ui->skin->quiet, 4, .outline = 1.5f});
    TextStyle style = {ui->skin->body, TEXT_SIZE,
                       *line.text ? ui->skin->gold : colour_fade(ui->skin->quiet, 0.6f),
                       ALIGN_CENTRE, .max_width = area.width - 30};
    const char *text = visible_end(ui, line.text, style.max_width);
    font_draw(ui->font, *text ? text : hint, rect_centre(area), style);
    float end =
        rect_centre(area).x + min_float(font_width(ui->font, text, style), style.max_width) / 2;
    if (*text && fmod(ui->now, BLINK_PERIOD) < BLINK_PERIOD * 0.6)
        gfx_fill(ui->gfx, (Rect){end + 3, area.y + 9, 2, area.height - 18}, ui->skin->gold);
    return state.chosen && !state.held;
}

static bool key(Ui *ui, Keys keys, int index, int span, const char *label) {
    float height = (keys.area.height + KEY_GAP) / (float)keys.rows;
    int row = index / keys.columns;
    Rect first = rect_column(keys.area, index % keys.columns, keys.columns, KEY_GAP);
    Rect area = {first.x, keys.area.y + height * (float)row,
                 (first.width + KEY_GAP) * (float)span - KEY_GAP, height - KEY_GAP};
    WidgetState state = ui_widget(ui, area, label);
    ui_frame(ui, area, state);
    ui_label(ui, rect_inset(area, 3), label, ALIGN_CENTRE, ui->skin->text);
    return state.chosen;
}

bool ui_line_field(Ui *ui, Rect area, char *text, size_t capacity, const char *hint) {
    return show_line(ui, area, (Line){text, capacity, false}, hint);
}

bool ui_name_field(Ui *ui, Rect area, char *text, size_t capacity, const char *hint) {
    enum { COUNT = sizeof NAME_KEYS - 1 };
    Line line = {text, capacity, true};
    bool accepted = show_line(ui, ui_row(&area), line, hint);
    Keys keys = {area, 8, 4};
    size_t length = strlen(text);
    bool begins_word = length == 0 || text[length - 1] == ' ' || text[length - 1] == '-';
    for (int i = 0; i < COUNT; i++) {
        char capital = (char)toupper(NAME_KEYS[i]);
        if (key(ui, keys, i, 1, (char[]){capital, '\0'}))
            append(ui, line, (uint8_t)(begins_word ? capital : NAME_KEYS[i]));
    }
    if (key(ui, keys, COUNT, 2, word(ui->words, "menu.space")))
        append(ui, line, ' ');
    if (key(ui, keys, COUNT + 2, 2, word(ui->words, "menu.erase")))
        erase(ui, text);
    return accepted;
}

bool ui_keyboard_field(Ui *ui, Rect area, char *text, size_t capacity, const char *hint) {
    enum { COUNT = 40 };
    Line line = {text, capacity, false};
    bool accepted = show_line(ui, ui_row(&area), line, hint);
    Keys keys = {area, 10, 5};
    for (int i = 0; i < COUNT; i++) {
        char letter = PAGES[ui->key_page].keys[i];
        if (key(ui, keys, i, 1, (char[]){letter, '\0'}))
            append(ui, line, (uint8_t)letter);
    }
    int next_page = (ui->key_page + 1) % COUNT_OF(PAGES);
    if (key(ui, keys, COUNT, 2, PAGES[next_page].label)) {
        ui->key_page = next_page;
        ui_sound(ui, "adjust");
    }
    if (key(ui, keys, COUNT + 2, 4, word(ui->words, "menu.space")))
        append(ui, line, ' ');
    if (key(ui, keys, COUNT + 6, 2, word(ui->words, "menu.paste")))
        paste(ui, line);
    if (key(ui, keys, COUNT + 8, 2, word(ui->words, "menu.erase")))
        erase(ui, text);
    return accepted;
}
