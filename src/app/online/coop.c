#include "app/online/screens.h"

#include <sodium.h>

Coop *coop_create(Arena *arena, Play *play, CoopDesc desc) {
    Coop *coop = ARENA_NEW(arena, Coop);
    coop->desc = desc;
    coop->play = play;
    Identity identity;
    if (identity_load(&identity, false, &(Error){0}))
        identity_spell(identity.public_key, coop->own_key);
    sodium_memzero(&identity, sizeof identity);
    return coop;
}

bool load_identity(Coop *coop, Identity *identity, Error *error) {
    if (!identity_load(identity, true, error))
        return false;
    identity_spell(identity->public_key, coop->own_key);
    return true;
}

const char *coop_own_key(const Coop *coop) {
    return coop->own_key;
}

static bool is_on_the_way_in(Screen screen) {
    return screen == SCREEN_CONNECTING || screen == SCREEN_CHARACTERS || screen == SCREEN_NAME;
}

// Each socket and secret lasts only as long as the screens that need it.
void go_to(Coop *coop, Screen screen) {
    bool is_guest = coop->play->sharing.is_guest;
    if (coop->screen == SCREEN_GAMES)
        search_close(&coop->search);
    if (!is_on_the_way_in(screen) && !is_guest)
        visit_close(&coop->visit);
    if ((screen == SCREEN_NONE || screen == SCREEN_FRONT) && !is_guest)
        sodium_memzero(coop->password, sizeof coop->password);
    sodium_memzero(coop->typed, sizeof coop->typed);
    coop->trouble = (Phrase){""};
    coop->shows_password = false;
    coop->screen = screen;
    if (screen == SCREEN_GAMES)
        begin_search(coop);
}

void go_with_trouble(Coop *coop, Screen screen, const char *key, const char *problem) {
    // The problem may be a guest's, which is about to close.
    Phrase trouble = phrase(ui_of(coop)->words, key, problem);
    go_to(coop, screen);
    coop->trouble = trouble;
}

Dialog with_trouble(const Coop *coop, Dialog dialog) {
    dialog.is_trouble = *coop->trouble.text;
    dialog.note = dialog.is_trouble ? coop->trouble.text : dialog.note;
    return dialog;
}

bool coop_open_menu(Coop *coop, Request request) {
    Play *play = coop->play;
    Device device = play->stage.shell->input.last_device;
    if (request == REQUEST_COOP && (play->desc.outside.content || !play->stage.is_played))
        shell_notify(play->stage.shell, "coop.unoffered", "");
    else if (request == REQUEST_COOP && play->stage.phase == PHASE_TITLE)
        go_to(coop, SCREEN_FRONT);
    else if (request == REQUEST_PLAYERS && play_is_shared(play))
        go_to(coop, SCREEN_PLAYERS);
    else if (request == REQUEST_CHAT && play_is_shared(play))
        go_to(coop, device == DEVICE_PAD || device == DEVICE_TOUCH ? SCREEN_PHRASES : SCREEN_CHAT);
    return coop->screen != SCREEN_NONE;
}

void coop_close_menu(Coop *coop) {
    go_to(coop, SCREEN_NONE);
}

bool coop_advance(Coop *coop, double now) {
    coop->now = coop->hosting.now = coop->visit.now = now;
    if (coop->screen == SCREEN_GAMES)
        search_poll(&coop->search, now);
    if (coop->screen == SCREEN_NONE && !coop->visit.guest)
        sodium_memzero(coop->password, sizeof coop->password);
    return join_as_asked(coop) || follow_visit(coop);
}

bool coop_draw_menu(Coop *coop) {
    static void (*const SHOW[SCREEN_COUNT])(Coop * coop) = {
        [SCREEN_FRONT] = show_front,
        [SCREEN_SAVES] = show_saves,
        [SCREEN_HOST] = show_host,
        [SCREEN_OWN_PASSWORD] = show_own_password,
        [SCREEN_GAMES] = show_games,
        [SCREEN_ADDRESS] = show_address,
        [SCREEN_PASSWORD] = show_password,
        [SCREEN_CONNECTING] = show_connecting,
        [SCREEN_CHARACTERS] = show_characters,
        [SCREEN_NAME] = show_name,
        [SCREEN_REFUSED] = show_refusal,
        [SCREEN_LOST] = show_refusal,
        [SCREEN_PLAYERS] = show_players,
        [SCREEN_KICK] = show_confirmation,
        [SCREEN_RELEASE] = show_confirmation,
        [SCREEN_CHAT] = show_chat,
        [SCREEN_PHRASES] = show_phrases,
        [SCREEN_CHAT_KEYS] = show_chat_keys,
    };
    if (coop->screen != SCREEN_NONE)
        SHOW[coop->screen](coop);
    return coop->screen != SCREEN_NONE;
}
