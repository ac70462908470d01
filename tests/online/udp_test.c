// Real sockets, on loopback alone.

#include "online/fragments.h"
#include "online/udp.h"
#include "support/scratch.h"

#include <arpa/inet.h>
#include <enet/enet.h>
#include <stdatomic.h>
#include <stdio.h>
#include <time.h>

#include "support/test.h"

enum { MOST_POLLS = 5000 };

static void pause_briefly(void) {
    nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL);
}

static atomic_bool is_resolver_slow;
static atomic_int names_resolved;

// In place of ENet's, so that no name leaves this computer. It knows only `localhost`.
int enet_address_set_host(ENetAddress *address, const char *name) {
    if (enet_address_set_host_ip(address, name) == 0)
        return 0;
    for (int i = 0; i < MOST_POLLS && is_resolver_slow; i++)
        pause_briefly();
    names_resolved++;
    return strcmp(name, "localhost") == 0 ? enet_address_set_host_ip(address, "127.0.0.1") : -1;
}

// The other end is kept going meanwhile.
static WireEvent next_event(Wire wire, Wire other) {
    WireEvent event = {0};
    int polls = 0;
    for (; !wire.poll(wire.self, &event) && polls < MOST_POLLS; polls++) {
        other.poll(other.self, &(WireEvent){0});
        pause_briefly();
    }
    assert_true(polls < MOST_POLLS);
    return event;
}

static Advert describe(const void *game) {
    return *(const Advert *)game;
}

TEST(a_search_finds_a_host_and_forgets_it_once_it_is_gone) {
    Error error;
    Search search;
    Udp *udp = udp_listen(scratch_arena(), "127.0.0.1", 0, &error);
    Advert advert = {"Ann", "1.2", 1};
    udp_advertise(udp, describe, &advert);
    advert.players = 3;
    assert_true(search_open(&search, "127.0.0.1", udp_port(udp), &error));
    char address[ADDRESS_CAPACITY];
    snprintf(address, sizeof address, "127.0.0.1:%d", udp_port(udp));
    for (int i = 0; i < MOST_POLLS && search.count == 0; i++, pause_briefly()) {
        search_poll(&search, 0);
        assert_false(udp_wire(udp).poll(udp, &(WireEvent){0}));
    }
    assert_int_equal(search.count, 1);
    assert_string_equal(search.games->address, address);
    assert_string_equal(search.games->advert.name, "Ann");
    assert_int_equal(search.games->advert.players, 3);
    udp_close(udp);
    search_poll(&search, 5);
    assert_int_equal(search.count, 0);
    search_close(&search);
}

static size_t answer_size(const char *from, size_t question_size) {
    char question[QUESTION_SIZE] = "\xff\xffQUARTERS?";
    Writer answer = writer_in(scratch_arena(), KIB);
    assert_true(search_answer((Bytes){(uint8_t *)question, question_size}, inet_addr(from),
                              (Advert){"a name of all thirty-one bytes.", "fifteen bytes..", 4},
                              &answer));
    return answer.size;
}

TEST(only_a_full_question_from_a_private_address_is_answered_and_never_at_more_length) {
    assert_in_range(answer_size("192.168.1.9", QUESTION_SIZE), 1, QUESTION_SIZE);
    assert_in_range(answer_size("172.31.0.1", QUESTION_SIZE), 1, QUESTION_SIZE);
    assert_int_equal(answer_size("192.168.1.9", QUESTION_SIZE - 1), 0);
    assert_int_equal(answer_size("192.0.2.1", QUESTION_SIZE), 0);
}

TEST(a_host_sends_large_packets_and_takes_none) {
    Error error;
    Udp *host = udp_listen(scratch_arena(), "127.0.0.1", 0, &error);
    assert_null(udp_listen(scratch_arena(), "127.0.0.1", udp_port(host), &error));
    assert_contains(error.message, "cannot listen on port");
    char address[ADDRESS_CAPACITY];
    snprintf(address, sizeof address, " 127.0.0.1 : %d ", udp_port(host));
    Udp *guest = udp_connect(scratch_arena(), address, MIB, &error);
    Wire near = udp_wire(host);
    Wire far = udp_wire(guest);
    assert_int_equal(next_event(near, far).type, WIRE_CONNECTED);

    Bytes large = {arena_take(scratch_arena(), 20 * KIB), 20 * KIB};
    assert_true(near.send(host, 0, large, DELIVERY_PROMPT));
    assert_int_equal(next_event(far, near).packet.size, large.size);
    far.send(guest, 0, large, DELIVERY_PROMPT);
    far.flush(guest);
    far.send(guest, 0, (Bytes){large.data, LARGEST_GUEST_PACKET + 1}, DELIVERY_PROMPT);
    far.flush(guest);
    far.send(guest, 0, (Bytes){large.data, LARGEST_GUEST_PACKET}, DELIVERY_SURE);
    assert_int_equal(next_event(near, far).packet.size, LARGEST_GUEST_PACKET);
    far.hang_up(guest, 0);
    assert_int_equal(next_event(near, far).type, WIRE_CLOSED);
    udp_close(guest);
    udp_close(host);
}

// A fragment behind a whole packet, as ENet would pack them.
static bool passes(uint32_t length, uint32_t count, uint8_t type) {
    ENetProtocolSendReliable whole = {.header.command = ENET_PROTOCOL_COMMAND_SEND_RELIABLE,
                                      .dataLength = htons(3)};
    ENetProtocolSendFragment fragment = {
        .header.command = type, .fragmentCount = htonl(count), .totalLength = htonl(length)};
    Writer datagram = writer_in(scratch_arena(), 64);
    write_bytes(&datagram, (Bytes){(uint8_t[]){0x80, 0, 0, 0}, 4});
    write_bytes(&datagram, (Bytes){(uint8_t *)&whole, sizeof whole});
    write_bytes(&datagram, bytes_of("abc"));
    write_bytes(&datagram, (Bytes){(uint8_t *)&fragment, sizeof fragment});
    for (size_t size = 0; size < datagram.size; size++)
        assert_true(fragments_are_plausible((Bytes){datagram.data, size}));
    return fragments_are_plausible(writer_bytes(&datagram));
}

TEST(a_fragment_may_not_claim_more_siblings_than_its_packet_could_have) {
    assert_true(passes(20000, 15, ENET_PROTOCOL_COMMAND_SEND_FRAGMENT));
    assert_false(passes(1, 1 << 20, ENET_PROTOCOL_COMMAND_SEND_FRAGMENT));
    assert_false(passes(1200, 6, ENET_PROTOCOL_COMMAND_SEND_UNRELIABLE_FRAGMENT));
}

TEST(overlong_datagrams_do_not_hold_up_those_behind_them) {
    static char overlong[5000];
    Error error;
    Udp *host = udp_listen(scratch_arena(), "127.0.0.1", 0, &error);
    udp_advertise(host, describe, &(Advert){0});
    Search search;
    assert_true(search_open(&search, "127.0.0.1", udp_port(host), &error));
    for (int i = 0; i < 5; i++)
        enet_socket_send(search.socket, &(ENetAddress){search.address, (uint16_t)udp_port(host)},
                         &(ENetBuffer){overlong, sizeof overlong}, 1);
    search_poll(&search, 0);
    for (int polls = 0; polls < 3; polls++, pause_briefly())
        udp_wire(host).poll(host, &(WireEvent){0});
    for (int i = 0; i < MOST_POLLS && search.count == 0; i++, pause_briefly())
        search_poll(&search, 0);
    assert_int_equal(search.count, 1);
    search_close(&search);
    udp_close(host);
}

TEST(a_slow_look_up_holds_up_neither_a_frame_nor_giving_up) {
    Error error;
    Udp *host = udp_listen(scratch_arena(), "127.0.0.1", 0, &error);
    char address[ADDRESS_CAPACITY];
    snprintf(address, sizeof address, "localhost:%d", udp_port(host));
    is_resolver_slow = true;
    udp_close(udp_connect(scratch_arena(), address, MIB, &error));
    Udp *guest = udp_connect(scratch_arena(), address, MIB, &error);
    assert_false(udp_wire(guest).poll(guest, &(WireEvent){0}));
    assert_int_equal(names_resolved, 0);
    is_resolver_slow = false;
    assert_int_equal(next_event(udp_wire(guest), udp_wire(host)).type, WIRE_CONNECTED);
    udp_close(guest);

    guest = udp_connect(scratch_arena(), "", MIB, &error);
    WireEvent event = next_event(udp_wire(guest), udp_wire(host));
    assert_int_equal(event.type, WIRE_CLOSED);
    assert_contains(event.problem, "cannot find ''");
    udp_close(guest);
    udp_close(host);
}

TEST(a_bad_port_is_named) {
    Error error;
    assert_null(udp_connect(scratch_arena(), "127.0.0.1:70000", MIB, &error));
    assert_contains(error.message, "65535");
}

RUN_TESTS(CASE(a_search_finds_a_host_and_forgets_it_once_it_is_gone),
          CASE(only_a_full_question_from_a_private_address_is_answered_and_never_at_more_length),
          CASE(a_host_sends_large_packets_and_takes_none),
          CASE(a_fragment_may_not_claim_more_siblings_than_its_packet_could_have),
          CASE(overlong_datagrams_do_not_hold_up_those_behind_them),
          CASE(a_slow_look_up_holds_up_neither_a_frame_nor_giving_up), CASE(a_bad_port_is_named))
