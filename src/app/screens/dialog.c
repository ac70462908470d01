#include "app/screens/dialog.h"

static const Colour TROUBLE_COLOUR = HEX(0xff9c8a);

Rect dialog_begin(Ui *ui, Dialog dialog, float height, Rect *footer) {
    float width = ui_modal_width(ui, KEYBOARD_FIELD_SIZE.x);
    const char *note = dialog.note ? dialog.note : "";
    float note_height = *note ? ui_note_height(ui, note, width) + ROW_GAP : 0;
    Rect room = ui_modal(ui, dialog.title, word(ui->words, dialog.title),
                         vec2(width, note_height + height + ROW_GAP + ROW_HEIGHT));
    *footer = rect_cut_bottom(&room, ROW_HEIGHT);
    rect_cut_bottom(&room, ROW_GAP);

    const Skin *usual = ui->skin;
    Skin skin = *usual;
    skin.text = dialog.is_trouble ? TROUBLE_COLOUR : skin.text;
    ui->skin = &skin;
    Rect note_area = rect_cut_top(&room, note_height);
    ui_note(ui, &note_area, note);
    ui->skin = usual;
    return room;
}

Answer dialog_end(Ui *ui, Dialog dialog, Rect footer) {
    int count = dialog.yes ? 2 : 1;
    bool yes = dialog.yes &&
               ui_button(ui, rect_column(footer, 1, count, ROW_GAP), word(ui->words, dialog.yes));
    if (dialog.is_grave)
        ui_prefer_next(ui);
    bool no = ui_button(ui, rect_column(footer, 0, count, ROW_GAP),
                        word(ui->words, dialog.no ? dialog.no : "menu.back"));
    if (no || ui_backed(ui))
        return ANSWER_NO;
    return yes ? ANSWER_YES : ANSWER_NONE;
}

Answer dialog_tell(Ui *ui, Dialog dialog) {
    Rect footer;
    dialog_begin(ui, dialog, 0, &footer);
    return dialog_end(ui, dialog, footer);
}

Answer dialog_ask(Ui *ui, Dialog dialog, char *text, size_t capacity, const char *hint) {
    Rect footer;
    Rect room = dialog_begin(ui, dialog, KEYBOARD_FIELD_SIZE.y, &footer);
    bool accepted = ui_keyboard_field(ui, room, text, capacity, word(ui->words, hint));
    Answer answer = dialog_end(ui, dialog, footer);
    return accepted ? ANSWER_YES : answer;
}

Rect entry_row(Rect *rows) {
    Rect row = rect_cut_top(rows, ENTRY_STEP);
    row.height = ENTRY_HEIGHT;
    return row;
}

void entry_draw(Ui *ui, Rect area, const char *title, const char *detail) {
    Rect inside = {area.x + 12, area.y + 5, area.width - 24, area.height - 10};
    ui_label(ui, rect_cut_top(&inside, inside.height * 0.56f), title, 0, ui->skin->gold);
    font_draw(ui->font, detail, rect_point(inside, 0, 0.5f),
              (TextStyle){FACE_PLAIN, 8.5f, ui->skin->text, .max_width = inside.width});
}

bool entry_button(Ui *ui, Rect area, const char *title, const char *detail) {
    WidgetState state = ui_widget(ui, area, title);
    ui_frame(ui, area, state);
    entry_draw(ui, area, title, detail);
    if (state.chosen)
        ui_sound(ui, "accept");
    return state.chosen;
}
