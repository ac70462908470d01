#include "net/client.h"

#include "net/messages.h"

#include <string.h>

// The type, the sequence number, and three bytes for each action.
enum { LARGEST_COMMAND = 5 + 3 * MAX_ACTIONS };

struct Client {
    Channel channel;
    RunFacts facts;
    bool welcomed;
    int seat;
    uint32_t sent, answered;
    void *tuning;
    void *observation;
    Events events;
    EventTexts texts[MOST_EVENTS_SENT];
};

Client *client_create(Arena *arena, ClientDesc desc) {
    Client *client = ARENA_NEW(arena, Client);
    client->channel = desc.channel;
    client->tuning = tuning_built_in(arena, desc.rules).values;
    client->observation = arena_take(arena, desc.rules->observation_size);
    client->facts = (RunFacts){desc.rules, .given = {client->tuning, desc.content},
                               .content_hash = desc.content_hash, .outside.hash = desc.map_hash};
    return client;
}

void client_send(Client *client, const Command *command) {
    uint8_t memory[LARGEST_COMMAND];
    Writer message = writer_over(memory, sizeof memory);
    write_u8(&message, MESSAGE_COMMAND);
    write_u32(&message, client->sent + 1);
    write_command(&message, client->facts.rules, command);
    client->sent += client->channel.send(client->channel.self, writer_bytes(&message));
}

static bool read_welcome(Client *client, Reader *reader, Error *error) {
    int seat = read_u8(reader);
    uint64_t seed = read_u64(reader);
    uint64_t content_hash = read_u64(reader);
    uint64_t map_hash = read_u64(reader);
    if (reader->failed || seat >= MAX_SEATS || seed > MAX_SEED)
        return fail(error, "its welcome is malformed");
    if (content_hash != client->facts.content_hash || map_hash != client->facts.outside.hash)
        return fail(error, "the server has other maps or tables");
    client->welcomed = true;
    client->seat = seat;
    client->facts.seed = seed;
    client->facts.tick = 0;
    return true;
}

static bool read_snapshot(Client *client, Reader *reader, Error *error) {
    RunFacts *facts = &client->facts;
    uint32_t tick = read_u32(reader);
    uint32_t answered = read_u32(reader);
    int outcome = read_u8(reader);
    uint32_t score = read_u32(reader);
    if (reader->failed || tick > INT32_MAX || outcome > OUTCOME_LOST)
        return fail(error, "its snapshot is malformed");
    if (!client->welcomed || (int)tick < facts->tick || answered < client->answered ||
        answered > client->sent)
        return fail(error, "it is out of order");
    client->answered = answered;
    facts->tick = (int)tick;
    facts->result = (Result){(Outcome)outcome, .score = (int)score};
    return fields_unpack(facts->rules->observation, client->observation, reader, error) &&
           (read_events(reader, facts->rules, &client->events, client->texts) ||
            fail(error, "its events are malformed"));
}

static bool read_message(Client *client, Reader *reader, Error *error) {
    switch (read_u8(reader)) {
    case MESSAGE_WELCOME:
        return read_welcome(client, reader, error);
    case MESSAGE_TUNING:
        client->facts.custom = read_u8(reader);
        return fields_unpack(client->facts.rules->tuning, client->tuning, reader, error);
    case MESSAGE_SNAPSHOT:
        return read_snapshot(client, reader, error);
    default:
        return fail(error, "it is of no known type");
    }
}

bool client_receive(Client *client, Error *error) {
    for (Bytes message; client->channel.receive(client->channel.self, &message);) {
        Reader reader = reader_over(message);
        bool sound = read_message(client, &reader, error) &&
                     (reader.rest.size == 0 || fail(error, "it is too long"));
        if (!sound)
            return fail(error, "a message from the server is refused: %s", error->message);
    }
    return true;
}

static void observe(const void *source, int seat, void *observation) {
    (void)seat;
    const Client *client = source;
    memcpy(observation, client->observation, client->facts.rules->observation_size);
}

Feed client_feed(const Client *client) {
    return (Feed){&client->facts, &client->events, client, client->seat, observe};
}

int client_lag(const Client *client) {
    return (int)(client->sent - client->answered);
}
