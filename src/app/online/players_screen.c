// Who is in a shared game and how others get in, with the host's powers over them.

#include "app/online/screens.h"

#include <stdio.h>

static const float BUTTON_WIDTH = 100;

const char *name_to_show(const Coop *coop, const char *name) {
    return *name ? name : word(play_cabinet(coop->play)->words, "game.nameless");
}

Phrase describe_character(const Coop *coop, const Character *character, const char *status) {
    const Words *words = ui_of(coop)->words;
    const char *where = word_if_any(play_cabinet(coop->play)->words, "places", character->where);
    Phrase line;
    snprintf(line.text, sizeof line.text, "%s · %.40s · %s", word_in(words, "characters", status),
             phrase_number(words, "saves.level", character->level).text,
             where ? where : character->where);
    return line;
}

static void show_character(Coop *coop, Rect row, const Character *character) {
    Ui *ui = ui_of(coop);
    const Claim *claim = claims_find(runner_claims(coop->play->session.runner), character->id);
    bool is_own = character->seat == 1;
    bool is_playing = character->seat > 0;
    bool is_released = !is_playing && claim && !*claim->key;
    const char *status = is_own        ? "you"
                         : is_playing  ? "playing"
                         : is_released ? "released"
                                       : "away";
    const char *name = name_to_show(coop, character->name);
    Rect button = rect_cut_right(&row, is_own || is_released ? 0 : BUTTON_WIDTH + ROW_GAP);
    rect_cut_left(&button, ROW_GAP);
    // A row with no button is a widget itself, so that keys can scroll to it.
    if (is_own || is_released) {
        ui_frame(ui, row, (WidgetState){.focused = ui_widget(ui, row, name).focused});
    } else {
        ui_frame(ui, row, (WidgetState){0});
        if (ui_button(ui, button,
                      word(ui->words, is_playing ? "players.kick" : "players.release"))) {
            coop->subject = *character;
            go_to(coop, is_playing ? SCREEN_KICK : SCREEN_RELEASE);
        }
    }
    entry_draw(ui, row, name, describe_character(coop, character, status).text);
}

// It is hidden until it is asked for, as a screen may be watched.
static void offer_password(Coop *coop, Rect row) {
    Ui *ui = ui_of(coop);
    const char *password = coop->hosting.password;
    Rect copy = rect_cut_right(&row, BUTTON_WIDTH);
    rect_cut_right(&row, ROW_GAP);
    const char *label = word(ui->words, "players.show");
    if (!coop->shows_password) {
        coop->shows_password = ui_button(ui, row, label);
    } else {
        WidgetState state = ui_widget(ui, row, label);
        ui_frame(ui, row, state);
        draw_password(coop, rect_inset(row, 2), password);
        coop->shows_password = !state.chosen;
    }
    if (ui_button(ui, copy, word(ui->words, "host.copy")))
        copy_password(coop, password);
}

static void show_to_host(Coop *coop) {
    Ui *ui = ui_of(coop);
    Roster roster = runner_roster(coop->play->session.runner);
    Phrase note = phrase(ui->words, "players.address", coop->hosting.address);
    Dialog dialog = {"players.title", .note = note.text};
    float height = (float)roster.count * ENTRY_STEP - ROW_GAP;
    Rect footer;
    Rect room = dialog_begin(ui, dialog, ROW_HEIGHT + ROW_GAP + height, &footer);
    offer_password(coop, ui_row(&room));
    Rect rows = ui_list_begin(ui, room, height);
    for (int i = 0; i < roster.count; i++)
        show_character(coop, entry_row(&rows), &roster.items[i]);
    ui_list_end(ui);
    if (dialog_end(ui, dialog, footer) == ANSWER_NO)
        go_to(coop, SCREEN_NONE);
}

static void show_to_guest(Coop *coop) {
    Ui *ui = ui_of(coop);
    Phrase note = phrase(ui->words, "players.guest", coop->address);
    Dialog dialog = {"players.title", note.text, .yes = "players.leave", .is_grave = true};
    Answer answer = dialog_tell(ui, dialog);
    if (answer == ANSWER_YES)
        play_show_title(coop->play);
    if (answer != ANSWER_NONE)
        go_to(coop, SCREEN_NONE);
}

void show_players(Coop *coop) {
    (coop->hosting.host ? show_to_host : show_to_guest)(coop);
}

void show_confirmation(Coop *coop) {
    Ui *ui = ui_of(coop);
    Hosting *hosting = &coop->hosting;
    bool kicks = coop->screen == SCREEN_KICK;
    const char *verb = kicks ? "players.kick" : "players.release";
    Phrase note = phrase(ui->words, kicks ? "players.kick_about" : "players.release_about",
                         name_to_show(coop, coop->subject.name));
    Answer answer =
        dialog_tell(ui, (Dialog){verb, note.text, verb, .no = "controls.cancel", .is_grave = true});
    Error error;
    if (answer == ANSWER_YES &&
        !(kicks ? host_kick : host_release)(hosting->host, coop->subject.id, &error))
        shell_notify(coop->play->stage.shell, "players.failed", error.message);
    hosting->wants_save |= answer == ANSWER_YES;
    if (answer != ANSWER_NONE)
        go_to(coop, SCREEN_PLAYERS);
}
