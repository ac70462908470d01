// Network messages, without sockets. The first byte picks a sample, and who reads the rest.

#include "base/changes.h"
#include "fuzz/samples.h"
#include "fuzz/tampering.h"
#include "net/client.h"
#include "net/messages.h"
#include "net/server.h"
#include "online/chat.h"
#include "online/lobby.h"
#include "online/search.h"

typedef enum {
    SERVER,    // blocks, each a message from a client
    CLIENT,    // blocks, each a message from a server that has given a sound welcome
    SNAPSHOTS, // edits to what a client is shown
    LOBBY,     // one message, for each reader of the lobby, the chat and the search
    TAMPERING,
    READER_COUNT,
} Audience;

enum { MOST_MESSAGES = 12, SEED_TICKS = 6, EDITED_SEEDS = 4, TAMPERED_PACKETS = 20, EPOCH = 1 };

// A loopback address, in either byte order.
static const uint32_t NEARBY = 0x7f00007f;

static Sample samples[DUNGEON_SAMPLE_COUNT];
static Client *clients[DUNGEON_SAMPLE_COUNT];
static Writer message;

// `self` is a writer, which gathers the messages as blocks.
static bool gather(void *self, Bytes sent, Delivery delivery) {
    (void)delivery;
    write_block(self, sent);
    return true;
}

static Channel nowhere(void) {
    static Writer full = {.full = true};
    return (Channel){&full, gather};
}

static void resume(Sample sample) {
    Trial *trial = sample.trial;
    Error error = {""};
    fuzz_require(
        runner_resume(trial->runner, 1, trial->tuning, sample_edit(sample, (Bytes){0}), &error),
        "a sample is sound", &error);
}

static void serve_tick(Server *server, Runner *runner) {
    Command commands[MAX_SEATS];
    server_collect(server, commands);
    runner_tick(runner, commands);
    server_publish(server);
}

static void take_as_server(Sample sample, Reader blocks, Arena *arena) {
    resume(sample);
    Server *server = server_create(arena, sample.trial->runner);
    server_seat(server, 0, nowhere(), true);
    for (int i = 0; i < MOST_MESSAGES && blocks.rest.size > 0; i++) {
        server_take(server, 0, read_block(&blocks));
        serve_tick(server, sample.trial->runner);
    }
    trial_store(sample.trial);
}

// As a guest does in each tick, with the bot for its player.
static bool follow(Client *client, Trial *trial, Bytes received) {
    Error error = {""};
    if (!client_take(client, received, &error) || !client_advance(client, &error)) {
        fuzz_refused(&error);
        return false;
    }
    if (!client_is_ready(client))
        return true;
    Feed feed = client_feed(client);
    feed_observe(feed, trial->observation);
    Command command =
        trial->rules->bot_think(trial->bots[0], trial->observation, feed.facts->given);
    command.actions[ACTION_UP] = command.actions[ACTION_FIRE] = ACTION_FULL;
    client_send(client, &command);
    return true;
}

static Writer *begin_message(MessageType type) {
    message.size = 0;
    write_u8(&message, (uint8_t)type);
    return &message;
}

static void welcome(Client *client, Trial *trial) {
    trial->rules->bot_start(memset(trial->bots[0], 0, trial->rules->bot_size), 1);
    write_u8(begin_message(MESSAGE_WELCOME), EPOCH);
    write_u8(&message, 0);
    write_u64(&message, 1);
    write_u64(&message, runner_facts(trial->runner)->content_hash);
    write_u64(&message, 0);
    bool is_taken = follow(client, trial, writer_bytes(&message));
    write_u8(begin_message(MESSAGE_TUNING), false);
    changes_write(trial->rules->tuning, NULL, trial->tuning, &message);
    fuzz_require(is_taken && follow(client, trial, writer_bytes(&message)), "a welcome is taken",
                 NULL);
}

static void take_as_client(Client *client, Trial *trial, Reader blocks, Arena *arena) {
    welcome(client, trial);
    for (int i = 0; i < MOST_MESSAGES && blocks.rest.size > 0; i++) {
        Bytes block = read_block(&blocks);
        if (!follow(client, trial, (Bytes){arena_copy(arena, block.data, block.size), block.size}))
            return;
    }
}

// Each snapshot has more of the edits, so the client blends between unlike ones.
static void take_snapshots(Client *client, Sample sample, Reader edits, Arena *arena) {
    enum { COUNT = 4 };
    Trial *trial = sample.trial;
    const Rules *rules = trial->rules;
    void *sight = arena_take(arena, rules->observation_size);
    size_t share = (edits.rest.size / EDIT_SIZE + COUNT - 1) / COUNT * EDIT_SIZE;
    welcome(client, trial);
    rules->observe(sample.state, runner_facts(trial->runner)->given, 0, sight);
    for (uint32_t i = 0; i < COUNT; i++) {
        edits_apply(rules->observation, sight,
                    read_bytes(&edits, share < edits.rest.size ? share : edits.rest.size));
        write_u8(begin_message(MESSAGE_SNAPSHOT), EPOCH);
        write_u32(&message, i * SNAPSHOT_PERIOD);
        write_count(&message, 0);
        write_u32(&message, 0);
        write_u8(&message, 0);
        write_u8(&message, OUTCOME_RUNNING);
        changes_write(rules->observation, NULL, sight, &message);
        if (!follow(client, trial, writer_bytes(&message)))
            return;
        follow(client, trial, writer_bytes(begin_message(MESSAGE_EVENTS)));
    }
}

static void require_plain(const char *text) {
    fuzz_require(text_is_plain(text_of(text)), "text from afar is plain", NULL);
}

static void take_in_lobby(Bytes received) {
    CharacterOffer offer;
    ChatLine line;
    Advert advert = {"Ann", "1", 1};
    bool is_offer = lobby_read_offer(&(Reader){.rest = received}, &offer);
    for (int i = 0; is_offer && i < offer.count; i++) {
        require_plain(offer.items[i].character.name);
        require_plain(offer.items[i].character.where);
    }
    if (chat_read_line(&(Reader){.rest = received}, &line)) {
        require_plain(line.name);
        require_plain(line.text);
    }
    lobby_compare_files(&(Reader){.rest = received}, samples->trial->rules);
    message.size = 0;
    search_answer(received, NEARBY, advert, &message);
    fuzz_require(message.size <= received.size, "an answer is no longer than its question", NULL);
    if (search_read_answer(received, &advert)) {
        require_plain(advert.name);
        require_plain(advert.version);
    }
}

// What a server and a client really say to each other in a few ticks.
static void offer_conversation(int index) {
    Arena arena = {0};
    Trial *trial = samples[index].trial;
    Writer said = writer_in(&arena, message.capacity);
    Writer commands = writer_in(&arena, KIB);
    Server *server = server_create(&arena, trial->runner);
    resume(samples[index]);
    server_seat(server, 0, (Channel){&said, gather}, true);
    for (uint32_t tick = 1; tick <= SEED_TICKS; tick++) {
        write_u8(begin_message(MESSAGE_COMMANDS), EPOCH);
        write_u32(&message, 0);
        write_u32(&message, tick);
        Command command = {0};
        command.actions[ACTION_FIRE] = ACTION_FULL;
        command.actions[trial->rules->action_count - 1 - (int)tick * (index + 1)] = 1;
        write_command(&message, trial->rules, &(Command){0}, &command);
        write_block(&commands, writer_bytes(&message));
        serve_tick(server, trial->runner);
    }
    fuzz_offer_with(index * READER_COUNT + SERVER, writer_bytes(&commands));
    fuzz_offer_with(index * READER_COUNT + CLIENT, writer_bytes(&said));
    arena_release(&arena);
}

static void offer_message(void) {
    fuzz_offer_with(LOBBY, writer_bytes(&message));
    message.size = 0;
}

static void offer_lobby(void) {
    message.size = 0;
    lobby_write_offer(&message,
                      &(CharacterOffer){1, {{{1, "Ann", "town", 1, .number = 3}, ACCESS_OWN}}});
    offer_message();
    chat_write_line(&message, &(ChatLine){CHAT_SAID, 1, "Ann", .text = "Gr\xc3\xbc\xc3\x9f Gott"});
    offer_message();
    lobby_write_files(&message, samples->trial->rules);
    offer_message();
    const uint8_t question[QUESTION_SIZE] = "\xff\xffQUARTERS?";
    fuzz_offer_with(LOBBY, (Bytes){question, sizeof question});
    search_answer((Bytes){question, sizeof question}, NEARBY, (Advert){"Ann", "1", 1}, &message);
    offer_message();
}

void fuzz_prepare(void) {
    Arena *arena = fuzz_arena();
    samples_of_dungeon(samples);
    message = writer_in(arena, message_capacity(samples->trial->rules));
    for (int i = 0; i < DUNGEON_SAMPLE_COUNT; i++) {
        const RunFacts *facts = runner_facts(samples[i].trial->runner);
        clients[i] =
            client_create(fuzz_arena(), (ClientDesc){facts->rules, facts->given.content,
                                                     facts->content_hash, 0, nowhere(), true});
        offer_conversation(i);
        for (int k = 0; k < EDITED_SEEDS; k++)
            fuzz_offer_with(i * READER_COUNT + SNAPSHOTS,
                            edits_make(arena, 2 * k, (uint64_t)i * EDITED_SEEDS + (uint64_t)k));
    }
    offer_lobby();
    tampering_prepare(samples->trial);
    fuzz_offer_with(TAMPERING, (Bytes){0});
    for (int packet = 0; packet < TAMPERED_PACKETS; packet++)
        fuzz_offer_with(TAMPERING, tampering_seed(arena, packet, packet % TAMPERING_WAYS));
}

void fuzz_take(Bytes input, Arena *arena) {
    Reader reader = reader_over(input);
    int choice = read_u8(&reader);
    int index = choice / READER_COUNT % DUNGEON_SAMPLE_COUNT;
    switch (choice % READER_COUNT) {
    case SERVER:
        take_as_server(samples[index], reader, arena);
        break;
    case CLIENT:
        take_as_client(clients[index], samples[index].trial, reader, arena);
        break;
    case SNAPSHOTS:
        take_snapshots(clients[index], samples[index], reader, arena);
        break;
    case LOBBY:
        take_in_lobby(reader.rest);
        break;
    default:
        tampering_take(reader.rest, arena);
    }
}
