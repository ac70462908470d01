#include "support/sandbox.h"

#include "app/games.h"
#include "online/bot_guest.h"
#include "online/udp.h"

#include <sodium.h>
#include <stdio.h>

#include "support/test.h"

static struct {
    Arena arena;
    Session session;
    Udp *udp;
    Host *host;
    char address[32];

    Arena guest_arena;
    Udp *guest_udp;
    BotGuest guest;
} sandbox;

// The linker sends every call of NAME to __wrap_NAME, and gives the original as __real_NAME.
__typeof__(udp_connect) connect_really __asm__("__real_udp_connect");
__typeof__(udp_connect) connect_inside __asm__("__wrap_udp_connect");
__typeof__(search_poll) search_inside __asm__("__wrap_search_poll");
__typeof__(stretch_begin) stretch_quickly __asm__("__wrap_stretch_begin");

Udp *connect_inside(Arena *arena, const char *address, size_t largest_packet, Error *error) {
    if (sandbox.host)
        return connect_really(arena, sandbox.address, largest_packet, error);
    error_set(error, "cannot find '%s'", address);
    return NULL;
}

void search_inside(Search *search, double now) {
    search->count = sandbox.host != NULL;
    if (!sandbox.host)
        return;
    search->games[0] = (FoundGame){host_advert(sandbox.host), .heard_at = now};
    memcpy(search->games->address, sandbox.address, sizeof sandbox.address);
}

// Argon2id would take most of the time, and finish at a frame that differs from run to run.
void stretch_quickly(Stretch *stretch, const char *password, const uint8_t *salt) {
    (void)salt;
    crypto_start();
    crypto_generichash(stretch->key, KEY_SIZE, (const uint8_t *)password, strlen(password), NULL,
                       0);
    stretch->state = STRETCH_DONE;
}

static void ignore(void *context, HostNews news) {
    (void)context;
    (void)news;
}

void sandbox_open(void) {
    const Rules *rules = game_for_company()->rules;
    Arena *arena = &sandbox.arena;
    sandbox.session = session_create(arena, (SessionDesc){rules, .bots = true, .linked = true});
    session_start(&sandbox.session, 1, tuning_built_in(arena, rules).values);
    sandbox.udp = udp_listen(arena, "127.0.0.1", 0, &(Error){0});
    assert_non_null(sandbox.udp);
    sandbox.host = host_open(arena, (HostDesc){&sandbox.session, udp_wire(sandbox.udp),
                                               SANDBOX_PASSWORD, "", .tell = ignore});
    snprintf(sandbox.address, sizeof sandbox.address, "127.0.0.1:%d", udp_port(sandbox.udp));
}

static void recall_guest(void) {
    if (sandbox.guest_udp)
        guest_close(sandbox.guest.guest);
    udp_close(sandbox.guest_udp);
    sandbox.guest_udp = NULL;
    arena_release(&sandbox.guest_arena);
}

void sandbox_close(void) {
    recall_guest();
    host_close(sandbox.host);
    udp_close(sandbox.udp);
    arena_release(&sandbox.arena);
    memset(&sandbox, 0, sizeof sandbox);
}

void sandbox_send_guest(int port, const char *password) {
    const RunFacts *own = runner_facts(sandbox.session.runner);
    char address[32];
    snprintf(address, sizeof address, "127.0.0.1:%d", port);
    recall_guest();
    sandbox.guest_udp = connect_really(&sandbox.guest_arena, address,
                                       guest_largest_packet(own->rules), &(Error){0});
    assert_non_null(sandbox.guest_udp);
    GuestDesc desc = {own, udp_wire(sandbox.guest_udp), password,
                      identity_from_seed((uint8_t[KEY_SIZE]){'B'})};
    sandbox.guest = bot_guest_open(&sandbox.guest_arena, desc, "Bob");
}

void sandbox_tick(void *unused, double now) {
    (void)unused;
    host_listen(sandbox.host, now);
    session_tick(&sandbox.session, (Command){0});
    host_flush(sandbox.host);
    if (sandbox.guest_udp)
        bot_guest_tick(&sandbox.guest, now);
}
