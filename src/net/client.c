#include "net/client.h"

#include "net/messages.h"

#include <string.h>

// The type, the sequence number, and three bytes for each action.
enum { LARGEST_COMMAND = 5 + 3 * MAX_ACTIONS };

struct Client {
    Channel channel;
    RunFacts facts;
    int seat;
    uint32_t sent, answered;
    void *tuning;
    void *observation;
    Events events;
    EventTexts texts[MOST_EVENTS_SENT];
};

Client *client_create(Arena *arena, const Rules *rules, const void *content, uint64_t content_hash,
                      Channel channel) {
    Client *client = ARENA_NEW(arena, Client);
    client->channel = channel;
    client->tuning = tuning_built_in(arena, rules).values;
    client->observation = arena_take(arena, rules->observation_size);
    client->facts =
        (RunFacts){rules, .given = {client->tuning, content}, .content_hash = content_hash};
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
    client->seat = read_u8(reader);
    client->facts.seed = read_u64(reader);
    return read_u64(reader) == client->facts.content_hash ||
           fail(error, "the server has other maps or tables");
}

static bool read_snapshot(Client *client, Reader *reader, Error *error) {
    RunFacts *facts = &client->facts;
    facts->tick = (int)(read_u32(reader) % (MAX_TICKS + 1));
    client->answered = read_u32(reader);
    facts->result.outcome = (Outcome)min_int(read_u8(reader), OUTCOME_LOST);
    facts->result.score = (int)read_u32(reader);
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
        if (!read_message(client, &reader, error))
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
