// The Co-op menu, and the way from it to a hosted game.

#include "app/online/screens.h"
#include "app/screens/saves.h"
#include "base/text.h"

#include <sodium.h>

static void prepare_to_host(Coop *coop, const SaveSlot *slot) {
    coop->slot = slot;
    password_make_up(coop->password);
    go_to(coop, SCREEN_HOST);
}

void show_front(Coop *coop) {
    enum { CHOICES = 3 };
    Ui *ui = ui_of(coop);
    Dialog dialog = {"coop.title", .note = word(ui->words, "coop.about")};
    Rect footer;
    Rect room = dialog_begin(ui, dialog, CHOICES * (ROW_HEIGHT + ROW_GAP) - ROW_GAP, &footer);
    if (ui_button(ui, ui_row(&room), word(ui->words, "coop.host_new")))
        prepare_to_host(coop, NULL);
    if (ui_button(ui, ui_row(&room), word(ui->words, "coop.host_saved")))
        go_to(coop, SCREEN_SAVES);
    if (ui_button(ui, ui_row(&room), word(ui->words, "coop.join")))
        go_to(coop, SCREEN_GAMES);
    if (dialog_end(ui, dialog, footer) == ANSWER_NO)
        go_to(coop, SCREEN_NONE);
}

void show_saves(Coop *coop) {
    const SaveSlot *chosen = NULL;
    bool is_open = load_menu(coop->play, &chosen);
    if (chosen)
        prepare_to_host(coop, chosen);
    else if (!is_open)
        go_to(coop, SCREEN_FRONT);
}

static void begin_hosting(Coop *coop) {
    Play *play = coop->play;
    Identity identity;
    Error error;
    // A host can do without a key: the characters made here just cannot be played from afar.
    load_identity(coop, &identity, &error);
    sodium_memzero(&identity, sizeof identity);
    if (!hosting_open(&coop->hosting, play, coop->desc, coop->password, &error)) {
        go_with_trouble(coop, SCREEN_HOST, "host.failed", error.message);
        return;
    }
    if (!coop->slot) {
        play_start_run(play);
    } else if (!play_load(play, &coop->slot->save)) {
        play_show_title(play);
        go_to(coop, SCREEN_SAVES);
        return;
    }
    shell_notify(play->stage.shell, "host.begun", coop->hosting.address);
    go_to(coop, SCREEN_NONE);
}

void draw_password(Coop *coop, Rect area, const char *password) {
    Ui *ui = ui_of(coop);
    gfx_box(ui->gfx, (Box){area, ui->skin->ink, .corner = 4});
    font_draw(ui->font, password, rect_centre(area),
              (TextStyle){FACE_PLAIN, 13, ui->skin->gold, ALIGN_CENTRE,
                          .max_width = area.width - 2 * ROW_GAP});
}

void copy_password(Coop *coop, const char *password) {
    shell_notify(coop->play->stage.shell, platform_copy(password) ? "host.copied" : "host.uncopied",
                 "");
}

void show_host(Coop *coop) {
    Ui *ui = ui_of(coop);
    Dialog dialog = with_trouble(
        coop, (Dialog){"host.title", word(ui->words, "host.about"), .yes = "host.begin"});
    Rect footer;
    Rect room = dialog_begin(ui, dialog, 2 * ROW_HEIGHT + ROW_GAP, &footer);
    draw_password(coop, ui_row(&room), coop->password);
    if (ui_button(ui, rect_column(room, 0, 2, ROW_GAP), word(ui->words, "host.copy")))
        copy_password(coop, coop->password);
    if (ui_button(ui, rect_column(room, 1, 2, ROW_GAP), word(ui->words, "host.own")))
        go_to(coop, SCREEN_OWN_PASSWORD);
    ui_prefer_next(ui);
    Answer answer = dialog_end(ui, dialog, footer);
    if (answer == ANSWER_YES)
        begin_hosting(coop);
    else if (answer == ANSWER_NO)
        go_to(coop, SCREEN_FRONT);
}

void show_own_password(Coop *coop) {
    Ui *ui = ui_of(coop);
    Phrase note = phrase_number(ui->words, "host.own_about", SHORTEST_PASSWORD);
    Answer answer =
        dialog_ask(ui, with_trouble(coop, (Dialog){"host.own_title", note.text, .yes = "host.use"}),
                   coop->typed, sizeof coop->typed, "join.password_hint");
    Error error;
    if (answer == ANSWER_YES && !password_check(coop->typed, &error)) {
        coop->trouble = phrase(ui->words, "host.weak", error.message);
        ui_sound(ui, "refuse");
        return;
    }
    if (answer == ANSWER_YES)
        text_copy(coop->password, sizeof coop->password, text_of(coop->typed));
    if (answer != ANSWER_NONE)
        go_to(coop, SCREEN_HOST);
}
