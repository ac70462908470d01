#include "support/table.h"

#include <stdio.h>
#include <time.h>

static void log_news(void *context, HostNews news) {
    static const char *const TYPES[] = {"joined", "left", "refused", "chat"};
    Table *table = context;
    size_t length = strlen(table->log) < sizeof table->log / 2 ? strlen(table->log) : 0;
    const char *detail = news.type == HOST_CHAT ? news.text : news.reason;
    snprintf(table->log + length, sizeof table->log - length, "%s%s%s%s%s;", TYPES[news.type],
             *news.name ? " " : "", news.name, detail ? " " : "", detail ? detail : "");
}

static Identity identity_of(int key) {
    return identity_from_seed((uint8_t[KEY_SIZE]){(uint8_t)key});
}

Table *table_open(SessionDesc desc, LinkQuality quality, uint64_t seed) {
    Arena first = {0};
    Table *table = ARENA_NEW(&first, Table);
    table->arena = first;
    desc.linked = true;
    table->session = session_create(&table->arena, desc);
    session_start(&table->session, seed, tuning_built_in(&table->arena, desc.rules).values);
    session_take_over(&table->session, "");
    table->lossy = lossy_create(&table->arena, quality, seed);
    char own_key[CLAIM_KEY_CAPACITY];
    identity_spell(identity_of(0).public_key, own_key);
    table->host = host_open(&table->arena, (HostDesc){&table->session, lossy_host(table->lossy),
                                                      TABLE_PASSWORD, own_key, log_news, table});
    host_wait(table->host);
    return table;
}

void table_close(Table *table) {
    for (int i = 0; i < table->player_count; i++)
        table_leave(&table->players[i]);
    host_close(table->host);
    lossy_destroy(table->lossy);
    Arena arena = table->arena;
    arena_release(&arena);
}

Player *table_add(Table *table, PlayerDesc desc) {
    Player *player = &table->players[table->player_count++];
    *player = (Player){desc, .is_there = true};
    player->wire = lossy_connect(table->lossy, desc.address, &player->peer);
    GuestDesc guest = {runner_facts(table->session.runner), player->wire,
                       desc.password ? desc.password : TABLE_PASSWORD, identity_of(desc.key)};
    player->bot = bot_guest_open(&table->arena, guest, desc.name);
    return player;
}

Player *table_join(Table *table, PlayerDesc desc) {
    Player *player = table_add(table, desc);
    while (!is_playing_at_table(player) && !*guest_problem(player->bot.guest))
        table_tick(table);
    return player;
}

void table_leave(Player *player) {
    if (player->is_there)
        guest_close(player->bot.guest);
    player->is_there = false;
}

static double cpu_milliseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static void tick_player(Player *player, double now) {
    player->owed += client_pace(client_of(player));
    player->has_ticked = player->is_there && player->owed >= 1;
    if (!player->has_ticked)
        return;
    player->owed--;
    bool is_manual = player->desc.is_manual && is_playing_at_table(player);
    if (is_manual || !bot_guest_tick(&player->bot, now))
        guest_tick(player->bot.guest, &player->command, now);
    // Virtual time stands still meanwhile, so that a run depends on its seed alone.
    while (guest_stage(player->bot.guest) == GUEST_STRETCHING) {
        nanosleep(&(struct timespec){.tv_nsec = 2000000}, NULL);
        guest_tick(player->bot.guest, &player->command, now);
    }
}

void table_tick(Table *table) {
    table->now += 1.0 / TICKS_PER_SECOND;
    lossy_set_time(table->lossy, table->now);
    for (int i = 0; i < table->player_count; i++)
        tick_player(&table->players[i], table->now);
    double began = cpu_milliseconds();
    host_listen(table->host, table->now);
    if (host_is_needed(table->host))
        session_tick(&table->session, (Command){0});
    host_flush(table->host);
    table->host_milliseconds += cpu_milliseconds() - began;
}

void table_wait(Table *table, double seconds) {
    for (int ticks = (int)(seconds * TICKS_PER_SECOND); ticks > 0; ticks--)
        table_tick(table);
}

const void *table_sight(Player *player) {
    feed_observe(client_feed(client_of(player)), player->bot.observation);
    return player->bot.observation;
}
