#include "online/search.h"

#include "base/text.h"
#include "sim/rules.h"

#include <enet/enet.h>
#include <errno.h>
#include <stdio.h>

static const char QUESTION[] = "\xff\xffQUARTERS?";
static const char ANSWER[] = "\xff\xffQUARTERS!";
static const double ASKING_PERIOD = 1;
static const double FORGOTTEN_AFTER = 3.5;

// A flood cannot hold up a frame.
enum { MOST_ANSWERS_A_POLL = 64 };

static bool read_mark(Reader *reader, const char *mark) {
    Bytes expected = text_bytes(text_of(mark));
    return bytes_equal(read_bytes(reader, expected.size), expected);
}

// Loopback, link-local, or one of the three private ranges.
static bool is_nearby(uint32_t address) {
    uint32_t number = ENET_NET_TO_HOST_32(address);
    return number >> 24 == 127 || number >> 16 == 0xa9fe || number >> 24 == 10 ||
           number >> 20 == 0xac1 || number >> 16 == 0xc0a8;
}

bool search_is_question(Bytes datagram) {
    Reader reader = reader_over(datagram);
    return read_mark(&reader, QUESTION);
}

bool search_answer(Bytes datagram, uint32_t from, Advert advert, Writer *answer) {
    if (!search_is_question(datagram))
        return false;
    if (datagram.size < QUESTION_SIZE || !is_nearby(from))
        return true;
    write_bytes(answer, text_bytes(text_of(ANSWER)));
    write_text(answer, advert.name);
    write_text(answer, advert.version);
    write_u8(answer, (uint8_t)advert.players);
    return true;
}

bool search_read_answer(Bytes datagram, Advert *advert) {
    Reader reader = reader_over(datagram);
    bool is_answer = read_mark(&reader, ANSWER);
    read_plain_text(&reader, advert->name, sizeof advert->name);
    read_plain_text(&reader, advert->version, sizeof advert->version);
    advert->players = read_u8(&reader);
    return is_answer && !reader.failed && advert->players <= MAX_SEATS;
}

bool search_open(Search *search, const char *address, int first_port, Error *error) {
    ENetAddress asked = {.host = ENET_HOST_BROADCAST};
    *search =
        (Search){.socket = ENET_SOCKET_NULL, .first_port = first_port, .asked_at = -ASKING_PERIOD};
    if (address && enet_address_set_host(&asked, address) != 0)
        return fail(error, "cannot find '%s'", address);
    search->address = asked.host;
    search->socket = enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM);
    if (search->socket == ENET_SOCKET_NULL)
        return fail(error, "cannot search the network: %s", strerror(errno));
    enet_socket_set_option(search->socket, ENET_SOCKOPT_NONBLOCK, 1);
    enet_socket_set_option(search->socket, ENET_SOCKOPT_BROADCAST, !address);
    return true;
}

static void ask(const Search *search) {
    char question[QUESTION_SIZE] = {0};
    memcpy(question, QUESTION, sizeof QUESTION);
    for (int i = 0; i < SEARCHED_PORTS; i++) {
        ENetAddress to = {search->address, (uint16_t)(search->first_port + i)};
        enet_socket_send(search->socket, &to, &(ENetBuffer){question, sizeof question}, 1);
    }
}

static void note_game(Search *search, FoundGame game) {
    int index = 0;
    while (index < search->count && strcmp(search->games[index].address, game.address) != 0)
        index++;
    if (index == MAX_GAMES_FOUND)
        return;
    search->games[index] = game;
    search->count = max_int(search->count, index + 1);
}

static void hear_answers(Search *search, double now) {
    for (int i = 0; i < MOST_ANSWERS_A_POLL; i++) {
        uint8_t datagram[QUESTION_SIZE];
        ENetAddress from;
        int size =
            enet_socket_receive(search->socket, &from, &(ENetBuffer){datagram, sizeof datagram}, 1);
        FoundGame game = {.heard_at = now};
        char host[INET_ADDRSTRLEN];
        if (size == 0)
            return;
        if (size < 0 || !search_read_answer((Bytes){datagram, (size_t)size}, &game.advert) ||
            enet_address_get_host_ip(&from, host, sizeof host) != 0)
            continue;
        snprintf(game.address, sizeof game.address, "%s:%d", host, from.port);
        note_game(search, game);
    }
}

void search_poll(Search *search, double now) {
    if (search->socket == ENET_SOCKET_NULL)
        return;
    if (now - search->asked_at >= ASKING_PERIOD) {
        search->asked_at = now;
        ask(search);
    }
    hear_answers(search, now);
    int kept = 0;
    for (int i = 0; i < search->count; i++) {
        if (now - search->games[i].heard_at < FORGOTTEN_AFTER)
            search->games[kept++] = search->games[i];
    }
    search->count = kept;
}

void search_close(Search *search) {
    if (search->socket != ENET_SOCKET_NULL)
        enet_socket_destroy(search->socket);
    *search = (Search){.socket = ENET_SOCKET_NULL};
}
