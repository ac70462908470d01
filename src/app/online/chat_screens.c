// Chat: the latest lines at the edge of the picture, and the ways of writing one.

#include "app/online/screens.h"
#include "base/text.h"

#include <stdio.h>

static const double LINE_SECONDS = 12;
static const float FADING_SECONDS = 1.5f;
static const float LINES_TOP = 0.45f, LINES_BOTTOM = 0.69f; // shares of the picture's height
static const float LINES_WIDTH = 280;
static const float MARGIN = 10;
static const float PADDING = 4;
static const float BUTTON_WIDTH = 76;

enum { PHRASE_COUNT = 8 };

_Static_assert((int)CHAT_TEXT_CAPACITY <= PASSWORD_CAPACITY, "a line fits in Coop.typed");

static const Chat *chat_of(const Coop *coop) {
    if (coop->hosting.host)
        return host_chat(coop->hosting.host);
    return coop->play->sharing.is_guest ? guest_chat(coop->visit.guest) : NULL;
}

static Phrase spell_line(const Coop *coop, const ChatLine *line) {
    static const char *const KEYS[CHAT_KIND_COUNT] = {"chat.said", "chat.joined", "chat.left",
                                                      "chat.too_fast"};
    Phrase spelt = phrase(ui_of(coop)->words, KEYS[line->kind], name_to_show(coop, line->name));
    size_t length = strlen(spelt.text);
    if (line->kind == CHAT_SAID)
        snprintf(spelt.text + length, sizeof spelt.text - length, " %s", line->text);
    return spelt;
}

// Above the others that are in `room`. Returns false if it does not fit.
static bool draw_line(const Coop *coop, Rect *room, const ChatLine *line, float strength) {
    Ui *ui = ui_of(coop);
    Phrase spelt = spell_line(coop, line);
    Colour colour = line->kind == CHAT_SAID ? ui->skin->text : ui->skin->gold;
    TextStyle style = {FACE_PLAIN, 9, .colour = colour_fade(colour, strength)};
    float width = room->width - 2 * PADDING;
    float height = font_wrapped_height(ui->font, spelt.text, width, style) + PADDING;
    if (height > room->height)
        return false;
    Rect box = rect_cut_bottom(room, height);
    rect_cut_bottom(room, PADDING / 2);
    box.width = min_float(font_width(ui->font, spelt.text, style), width) + 2 * PADDING;
    gfx_box(ui->gfx, (Box){box, colour_fade(ui->skin->ink, 0.75f * strength), .corner = PADDING});
    font_draw_wrapped(ui->font, spelt.text,
                      (Rect){box.x + PADDING, box.y + PADDING / 2, width, height}, style);
    return true;
}

static Rect lines_area(const Coop *coop) {
    Rect area = coop->play->stage.area;
    float height = max_float(area.height * (LINES_BOTTOM - LINES_TOP), 2.25f * ROW_HEIGHT);
    return (Rect){area.x + MARGIN, area.y + area.height * LINES_BOTTOM - height,
                  min_float(LINES_WIDTH, area.width - 2 * MARGIN), height};
}

void coop_draw_chat(Coop *coop) {
    const Chat *chat = chat_of(coop);
    if (chat && chat->count > coop->lines_heard)
        ui_sound(ui_of(coop), "chat");
    coop->lines_heard = chat ? chat->count : 0;

    Rect room = lines_area(coop);
    for (int i = 0; i < min_int(coop->lines_heard, CHAT_LINES_KEPT) && chat; i++) {
        float left = (float)(chat->lines[i].heard_at + LINE_SECONDS - coop->now);
        float strength = coop->screen == SCREEN_CHAT ? 1 : min_float(left / FADING_SECONDS, 1);
        if (strength <= 0 || !draw_line(coop, &room, &chat->lines[i], strength))
            break;
    }
}

static void say(Coop *coop, const char *typed) {
    char text[CHAT_TEXT_CAPACITY];
    text_copy(text, sizeof text, text_trim(text_of(typed)));
    if (*text && !(coop->hosting.host ? host_say(coop->hosting.host, text)
                                      : guest_say(coop->visit.guest, text)))
        shell_notify(coop->play->stage.shell, "chat.unsent", "");
    go_to(coop, SCREEN_NONE);
}

// There is no veil, so that the game stays in sight.
void show_chat(Coop *coop) {
    Ui *ui = ui_of(coop);
    Rect lines = lines_area(coop);
    Rect row = {lines.x, rect_bottom(lines) + PADDING,
                min_float(2 * LINES_WIDTH, coop->play->stage.area.width - 2 * MARGIN), ROW_HEIGHT};
    Rect cancel = rect_cut_right(&row, BUTTON_WIDTH);
    rect_cut_right(&row, PADDING);
    Rect send = rect_cut_right(&row, BUTTON_WIDTH);
    rect_cut_right(&row, PADDING);

    ui_layer(ui, "chat");
    bool sends =
        ui_line_field(ui, row, coop->typed, CHAT_TEXT_CAPACITY, word(ui->words, "chat.hint"));
    sends |= ui_button(ui, send, word(ui->words, "chat.send"));
    if (ui_button(ui, cancel, word(ui->words, "controls.cancel")) || ui_backed(ui))
        go_to(coop, SCREEN_NONE);
    else if (sends)
        say(coop, coop->typed);
}

void show_phrases(Coop *coop) {
    enum { COLUMNS = 2, ROWS = PHRASE_COUNT / COLUMNS };
    Ui *ui = ui_of(coop);
    Dialog dialog = {"chat.title", .yes = "chat.write"};
    Rect footer;
    Rect room = dialog_begin(ui, dialog, ROWS * (ROW_HEIGHT + ROW_GAP) - ROW_GAP, &footer);
    Rect row = {0};
    for (int i = 0; i < PHRASE_COUNT; i++) {
        const char *text = word_in(ui->words, "phrases", phrase_of_number(i + 1).text);
        row = i % COLUMNS == 0 ? ui_row(&room) : row;
        if (ui_button(ui, rect_column(row, i % COLUMNS, COLUMNS, ROW_GAP), text))
            say(coop, text);
    }
    Answer answer = dialog_end(ui, dialog, footer);
    if (answer != ANSWER_NONE)
        go_to(coop, answer == ANSWER_YES ? SCREEN_CHAT_KEYS : SCREEN_NONE);
}

void show_chat_keys(Coop *coop) {
    Answer answer = dialog_ask(ui_of(coop), (Dialog){"chat.keys", .yes = "chat.send"}, coop->typed,
                               CHAT_TEXT_CAPACITY, "chat.hint");
    if (answer == ANSWER_YES)
        say(coop, coop->typed);
    else if (answer == ANSWER_NO)
        go_to(coop, SCREEN_PHRASES);
}
