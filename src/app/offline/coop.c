// A browser has no UDP, and its menu says so.

#include "app/coop.h"

#include "app/screens/dialog.h"

struct Coop {
    Play *play;
};

Coop *coop_create(Arena *arena, Play *play, CoopDesc desc) {
    (void)desc;
    Coop *coop = ARENA_NEW(arena, Coop);
    coop->play = play;
    return coop;
}

const char *coop_own_key(const Coop *coop) {
    (void)coop;
    return "";
}

bool coop_open_menu(Coop *coop, Request request) {
    (void)coop;
    return request == REQUEST_COOP;
}

void coop_close_menu(Coop *coop) {
    (void)coop;
}

bool coop_advance(Coop *coop, double now) {
    (void)coop;
    (void)now;
    return false;
}

bool coop_draw_menu(Coop *coop) {
    Ui *ui = &coop->play->stage.shell->ui;
    return dialog_tell(ui, (Dialog){"coop.title", .note = word(ui->words, "coop.desktop")}) ==
           ANSWER_NONE;
}

void coop_draw_chat(Coop *coop) {
    (void)coop;
}
