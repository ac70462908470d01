// Finding games on the local network: a question to everybody, and a short answer from each host.
#pragma once

#include "base/bytes.h"
#include "base/error.h"

// A search asks at so many ports in a row, so that one computer can host several games.
enum { USUAL_PORT = 27510, SEARCHED_PORTS = 4, ADDRESS_CAPACITY = 280, MAX_GAMES_FOUND = 16 };

// All that a host tells to anybody who asks on its local network.
typedef struct {
    char name[32];
    char version[16];
    int players;
} Advert;

// A question is as long as any answer, so that a forged one multiplies nobody's traffic.
enum { QUESTION_SIZE = 96 };

bool search_is_question(Bytes datagram);

// Whether the datagram is a question. If it is, and comes from nearby, `answer` is written.
bool search_answer(Bytes datagram, uint32_t from, Advert advert, Writer *answer);
bool search_read_answer(Bytes datagram, Advert *advert);

typedef struct {
    Advert advert;
    char address[ADDRESS_CAPACITY]; // with its port
    double heard_at;
} FoundGame;

typedef struct {
    int count;
    FoundGame games[MAX_GAMES_FOUND];

    int socket;
    uint32_t address;
    int first_port;
    double asked_at;
} Search;

// A NULL address asks everybody on the local network.
bool search_open(Search *search, const char *address, int first_port, Error *error);
void search_poll(Search *search, double now);
void search_close(Search *search);
