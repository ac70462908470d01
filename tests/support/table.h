// A host and its guests in one process, round a lossy link. Tests and benchmarks share it.
#pragma once

#include "online/bot_guest.h"
#include "online/host.h"
#include "support/lossy.h"

#define TABLE_PASSWORD "a long enough password"

enum { MOST_PLAYERS = 24 };

typedef struct {
    const char *name;
    int key;              // the same number gives the same identity
    const char *password; // TABLE_PASSWORD if NULL
    uint32_t address;
    bool is_manual; // it gives `command`, instead of the bot's
} PlayerDesc;

typedef struct {
    PlayerDesc desc;
    BotGuest bot;
    Wire wire;
    int peer;
    Command command;
    double owed; // of its own clock's tick
    bool is_there;
    bool has_ticked; // in the table's last tick
} Player;

typedef struct {
    Arena arena;
    Session session;
    Lossy *lossy;
    Host *host;
    double now;
    int player_count;
    Player players[MOST_PLAYERS];
    char log[4096];           // the latest of the host's news, as "joined Ann;refused password;"
    double host_milliseconds; // of the thread's CPU time
} Table;

// The session is made linked, and started.
Table *table_open(SessionDesc desc, LinkQuality quality, uint64_t seed);
void table_close(Table *table);

Player *table_add(Table *table, PlayerDesc desc);

// Adds one, and goes on until it plays or has been refused.
Player *table_join(Table *table, PlayerDesc desc);
void table_leave(Player *player);

void table_tick(Table *table);
void table_wait(Table *table, double seconds);

static inline const Client *client_of(const Player *player) {
    return guest_client(player->bot.guest);
}

static inline bool is_playing_at_table(const Player *player) {
    return guest_stage(player->bot.guest) == GUEST_PLAYING;
}

// As its feed shows it now.
const void *table_sight(Player *player);
