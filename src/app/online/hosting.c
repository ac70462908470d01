#include "app/online/hosting.h"

#include "app/arguments.h"
#include "base/text.h"

#include <sodium.h>
#include <stdio.h>

static void take_news(void *self, HostNews news) {
    Hosting *hosting = self;
    hosting->wants_save |= news.type == HOST_JOINED || news.type == HOST_LEFT;
    if (news.type == HOST_REFUSED)
        shell_notify(hosting->play->stage.shell, "host.refused", news.text);
}

static bool tick(void *self, Command command) {
    Hosting *hosting = self;
    Session *session = &hosting->play->session;
    host_listen(hosting->host, hosting->now);
    session_tick(session, command);
    host_flush(hosting->host);

    // Not while a character is half made.
    hosting->wants_save |= session_wants_autosave(session);
    bool is_due = hosting->wants_save && !usher_is_busy(&session->usher);
    hosting->wants_save &= !is_due;
    return is_due;
}

static void restart(void *self) {
    host_restart(((Hosting *)self)->host);
}

static void stop(void *self) {
    Hosting *hosting = self;
    if (hosting->host)
        host_close(hosting->host);
    udp_close(hosting->udp);
    arena_release(&hosting->arena);
    sodium_memzero(hosting, sizeof *hosting);
}

static Udp *find_port(Arena *arena, CoopDesc desc, Error *error) {
    if (desc.port != USUAL_PORT_WANTED)
        return udp_listen(arena, desc.bind, desc.port, error);
    Udp *udp = NULL;
    for (int i = 0; i < SEARCHED_PORTS && !udp; i++)
        udp = udp_listen(arena, desc.bind, USUAL_PORT + i, error);
    return udp;
}

static void spell_address(Hosting *hosting, const char *bind) {
    char own[ADDRESS_CAPACITY];
    if (bind && strcmp(bind, "0.0.0.0") != 0)
        text_copy(own, sizeof own, text_of(bind));
    else
        udp_own_address(own);
    snprintf(hosting->address, sizeof hosting->address, "%s:%d", *own ? own : "127.0.0.1",
             udp_port(hosting->udp));
}

bool hosting_open(Hosting *hosting, Play *play, CoopDesc desc, const char *password, Error *error) {
    *hosting = (Hosting){.play = play};
    hosting->udp = find_port(&hosting->arena, desc, error);
    if (hosting->udp)
        hosting->host =
            host_open(&hosting->arena, (HostDesc){&play->session, udp_wire(hosting->udp), password,
                                                  play->desc.own_key, take_news, hosting});
    if (!hosting->host || !(host_wait(hosting->host) ||
                            fail(error, "there is not enough memory for the password's key"))) {
        stop(hosting);
        return false;
    }
    text_copy(hosting->password, sizeof hosting->password, text_of(password));
    spell_address(hosting, desc.bind);
    udp_advertise(hosting->udp, host_advert, hosting->host);
    play_share(play, (Sharing){hosting, false, tick, restart, stop});
    return true;
}
