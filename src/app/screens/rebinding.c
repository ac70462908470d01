#include "app/screens/rebinding.h"

#include "ui/prompts.h"
#include "ui/widgets.h"

static const float MODAL_WIDTH = 320;

static bool is_by_seat(const Rebinding *rebinding) {
    return rebinding->device == DEVICE_PAD && GAMES[rebinding->game].rules->is_contest;
}

static int seat_of(const Rebinding *rebinding) {
    return is_by_seat(rebinding) ? rebinding->seat : 0;
}

static const Bindings *bindings_of(const Rebinding *rebinding, const Shell *shell) {
    return &shell->cabinets[rebinding->game].bindings[seat_of(rebinding)];
}

// A contest's two sticks always move and aim.
static bool is_fixed(const Rebinding *rebinding, int code) {
    return is_by_seat(rebinding) && code >= PAD_STICK_LEFT;
}

static bool is_listed(const Rebinding *rebinding, int row) {
    return !is_fixed(rebinding,
                     GAMES[rebinding->game].view->bindings->rows[row].codes[DEVICE_PAD][0]);
}

int rebinding_row_count(const Rebinding *rebinding) {
    int count = 3 + is_by_seat(rebinding);
    for (int row = 0; row < GAMES[rebinding->game].view->bindings->count; row++)
        count += is_listed(rebinding, row);
    return count;
}

void rebinding_choosers(Rebinding *rebinding, Shell *shell, Rect *rows) {
    const char *games[MAX_GAMES];
    for (int i = 0; i < GAME_COUNT; i++)
        games[i] = word(shell->cabinets[i].words, "game.title");
    ui_tabs(&shell->ui, ui_row(rows), games, GAME_COUNT, &rebinding->game);

    const char *const devices[DEVICE_COUNT] = {
        word(shell->words, "controls.keyboard"), word(shell->words, "controls.mouse"),
        word(shell->words, "controls.pad"), word(shell->words, "controls.touch")};
    ui_tabs(&shell->ui, ui_row(rows), devices, DEVICE_COUNT, &rebinding->device);
    if (!is_by_seat(rebinding))
        return;

    Phrase names[MAX_SEATS];
    const char *seats[MAX_SEATS];
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        names[seat] = phrase_number(shell->words, "controls.seat", seat + 1);
        seats[seat] = names[seat].text;
    }
    ui_tabs(&shell->ui, ui_row(rows), seats, MAX_SEATS, &rebinding->seat);
}

static void store(Shell *shell, const Bindings *bindings) {
    settings_rebind(&shell->settings, bindings);
    shell_settings_changed(shell);
}

static bool is_given_by_press(const Rebinding *rebinding) {
    return rebinding->device == DEVICE_KEYBOARD || rebinding->device == DEVICE_PAD;
}

void rebinding_rows(Rebinding *rebinding, Shell *shell, Rect *rows) {
    Ui *ui = &shell->ui;
    const Cabinet *cabinet = &shell->cabinets[rebinding->game];
    const Bindings *bindings = bindings_of(rebinding, shell);
    for (int row = 0; row < bindings->count; row++) {
        const Binding *binding = &bindings->rows[row];
        if (!is_listed(rebinding, row))
            continue;
        Rect area = ui_row(rows);
        Rect name = rect_cut_left(&area, area.width * 0.24f);
        ui_label(ui, rect_inset(name, ROW_GAP), word_in(cabinet->words, "actions", binding->action),
                 0, ui->skin->line);
        for (int slot = 0; slot < BINDING_SLOTS; slot++) {
            Control control = {(Device)rebinding->device, binding->codes[rebinding->device][slot]};
            if (ui_button(ui, rect_column(area, slot, BINDING_SLOTS, ROW_GAP),
                          control_name(ui, control).text))
                *rebinding = (Rebinding){rebinding->game,
                                         rebinding->device,
                                         rebinding->seat,
                                         true,
                                         row,
                                         slot,
                                         .listening = control.code == NO_CONTROL &&
                                                      is_given_by_press(rebinding)};
        }
    }
    if (ui_button(ui, ui_row(rows), word(shell->words, "controls.reset"))) {
        Bindings usual =
            settings_bindings(&DEFAULT_SETTINGS, &GAMES[rebinding->game], seat_of(rebinding));
        store(shell, &usual);
    }
}

static void answer(Rebinding *rebinding, Shell *shell, int code) {
    Bindings bindings = *bindings_of(rebinding, shell);
    Control control = {(Device)rebinding->device, code};
    bool assigned = !is_fixed(rebinding, code) &&
                    bindings_assign(&bindings, rebinding->row, rebinding->slot, control);
    if (assigned)
        store(shell, &bindings);
    ui_sound(&shell->ui, assigned ? "accept" : "back");
    rebinding->asking = false;
}

bool rebinding_take_press(Rebinding *rebinding, Shell *shell, Control pressed) {
    if (!rebinding->asking || !rebinding->listening || pressed.code == NO_CONTROL ||
        (int)pressed.device != rebinding->device)
        return false;
    answer(rebinding, shell, pressed.code);
    return true;
}

static int listed_code_count(const Rebinding *rebinding) {
    if (is_given_by_press(rebinding))
        return 0;
    int buttons = GAMES[rebinding->game].view->touch.button_count;
    return (rebinding->device == DEVICE_MOUSE ? MOUSE_CODE_COUNT : TOUCH_BUTTON + buttons) - 1;
}

// Its one button is for the other devices, so it never shows the focus.
static void await_press(Rebinding *rebinding, Shell *shell, const char *title) {
    Ui *ui = &shell->ui;
    const char *cancel = word(shell->words, "controls.cancel");
    Rect room = ui_modal(ui, "listening", title, vec2(MODAL_WIDTH, 2 * ROW_HEIGHT + ROW_GAP));
    Rect button = rect_cut_bottom(&room, ROW_HEIGHT);
    ui_note(ui, &room,
            word(shell->words,
                 rebinding->device == DEVICE_PAD ? "controls.press_pad" : "controls.press_key"));
    ui_frame(ui, button, (WidgetState){0});
    ui_label(ui, button, cancel, ALIGN_CENTRE, ui->skin->text);
    if (ui_widget(ui, button, cancel).chosen || ui_backed(ui))
        rebinding->asking = false;
}

static void offer_choices(Rebinding *rebinding, Shell *shell, const char *title) {
    Ui *ui = &shell->ui;
    int count = listed_code_count(rebinding);
    float height = (float)max_int(count, 1) * (ROW_HEIGHT + ROW_GAP);
    Rect room = ui_modal(ui, "rebinding", title, vec2(MODAL_WIDTH, height + ROW_HEIGHT));
    Rect footer = rect_cut_bottom(&room, ROW_HEIGHT);
    rect_cut_bottom(&room, ROW_GAP);

    Rect rows = ui_list_begin(ui, room, height - ROW_GAP);
    if (count == 0)
        rebinding->listening = ui_button(ui, ui_row(&rows), word(shell->words, "controls.change"));
    for (int code = 1; code <= count; code++) {
        if (ui_button(ui, ui_row(&rows),
                      control_name(ui, (Control){(Device)rebinding->device, code}).text))
            answer(rebinding, shell, code);
    }
    ui_list_end(ui);

    if (ui_button(ui, rect_column(footer, 0, 2, ROW_GAP), word(shell->words, "controls.cancel")) ||
        ui_backed(ui))
        rebinding->asking = false;
    if (ui_button(ui, rect_column(footer, 1, 2, ROW_GAP), word(shell->words, "controls.clear")))
        answer(rebinding, shell, NO_CONTROL);
}

void rebinding_modal(Rebinding *rebinding, Shell *shell) {
    if (!rebinding->asking)
        return;
    const Cabinet *cabinet = &shell->cabinets[rebinding->game];
    const char *title =
        word_in(cabinet->words, "actions", cabinet->bindings->rows[rebinding->row].action);
    if (rebinding->listening)
        await_press(rebinding, shell, title);
    else
        offer_choices(rebinding, shell, title);
}
