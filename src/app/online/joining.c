// The way into another computer's game, and out of it, as far as it goes without the player.

#include "app/online/screens.h"
#include "base/text.h"

#include <sodium.h>
#include <stdlib.h>

void begin_search(Coop *coop) {
    Error error;
    int port = coop->desc.port > 0 ? coop->desc.port : USUAL_PORT;
    if (!search_open(&coop->search, coop->desc.bind, port, &error))
        coop->trouble = phrase(ui_of(coop)->words, "join.unsearched", error.message);
}

void join(Coop *coop) {
    GuestDesc desc = {.password = coop->password};
    Error error;
    if (load_identity(coop, &desc.identity, &error) &&
        visit_open(&coop->visit, coop->play, coop->address, desc, &error))
        go_to(coop, SCREEN_CONNECTING);
    else
        go_with_trouble(coop, SCREEN_REFUSED, "join.reason", error.message);
    sodium_memzero(&desc, sizeof desc);
}

bool join_as_asked(Coop *coop) {
    if (!coop->desc.address)
        return false;
    const char *password = getenv("QUARTERS_PASSWORD");
    text_copy(coop->address, sizeof coop->address, text_of(coop->desc.address));
    text_copy(coop->name, sizeof coop->name, text_of(coop->desc.name ? coop->desc.name : ""));
    text_copy(coop->password, sizeof coop->password, text_of(password ? password : ""));
    coop->desc.address = NULL;
    coop->knows_name = *coop->name;
    coop->before_password = SCREEN_ADDRESS;
    if (*coop->password)
        join(coop);
    else
        go_to(coop, SCREEN_PASSWORD);
    return true;
}

static void follow_way_in(Coop *coop) {
    Guest *guest = coop->visit.guest;
    guest_tick(guest, &(Command){0}, coop->now);
    GuestStage stage = guest_stage(guest);
    const char *problem = guest_problem(guest);
    if (stage == GUEST_GONE && guest_refusal(guest) == REFUSAL_PASSWORD) {
        go_with_trouble(coop, SCREEN_PASSWORD, "join.refused", problem);
    } else if (stage == GUEST_GONE) {
        go_with_trouble(coop, SCREEN_REFUSED, "join.reason", problem);
    } else if (stage == GUEST_PLAYING) {
        coop->knows_name = *coop->name;
        visit_begin_play(&coop->visit);
        go_to(coop, SCREEN_NONE);
    } else if (stage == GUEST_CHOOSING && coop->screen == SCREEN_CONNECTING) {
        if (*problem)
            go_with_trouble(coop, SCREEN_CHARACTERS, "join.refused", problem);
        else if (coop->knows_name)
            guest_choose(guest, NEW_CHARACTER, coop->name);
        else
            go_to(coop, SCREEN_CHARACTERS);
    }
}

bool follow_visit(Coop *coop) {
    Guest *guest = coop->visit.guest;
    if (guest && !coop->play->sharing.is_guest) {
        follow_way_in(coop);
        return false;
    }
    // An ending is seen out, even if the host has gone. After a load there may be no seat to be
    // had.
    if (!guest || !play_is_running(coop->play) ||
        (guest_stage(guest) != GUEST_GONE && guest_stage(guest) != GUEST_CHOOSING))
        return false;
    go_with_trouble(coop, SCREEN_LOST, "join.lost", guest_problem(guest));
    play_show_title(coop->play);
    return true;
}
