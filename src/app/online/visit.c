#include "app/online/visit.h"

bool visit_open(Visit *visit, Play *play, const char *address, GuestDesc desc, Error *error) {
    *visit = (Visit){.play = play};
    desc.own = runner_facts(play->session.runner);
    visit->udp = udp_connect(&visit->arena, address, guest_largest_packet(desc.own->rules), error);
    if (!visit->udp) {
        visit_close(visit);
        return false;
    }
    desc.wire = udp_wire(visit->udp);
    visit->guest = guest_open(&visit->arena, desc);
    return true;
}

void visit_close(Visit *visit) {
    if (visit->guest)
        guest_close(visit->guest);
    udp_close(visit->udp);
    arena_release(&visit->arena);
    *visit = (Visit){0};
}

static void follow_welcomes(Visit *visit) {
    const Client *client = guest_client(visit->guest);
    if (guest_stage(visit->guest) != GUEST_PLAYING || client_welcomes(client) == visit->welcomes)
        return;
    if (visit->welcomes > 0)
        shell_notify(visit->play->stage.shell, "join.reloaded", "");
    visit->welcomes = client_welcomes(client);
    play_show_feed(visit->play, client_feed(client), PHASE_PLAYING);
}

static bool tick(void *self, Command command) {
    Visit *visit = self;
    guest_tick(visit->guest, &command, visit->now);
    visit->play->desk.speed = client_pace(guest_client(visit->guest));
    follow_welcomes(visit);
    return false;
}

static void stop(void *self) {
    visit_close(self);
}

void visit_begin_play(Visit *visit) {
    play_share(visit->play, (Sharing){visit, true, tick, .stop = stop});
    follow_welcomes(visit);
}
