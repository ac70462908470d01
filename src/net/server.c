#include "net/server.h"

#include "net/messages.h"

typedef struct {
    Channel channel;   // without a `self` while there is none
    uint32_t sequence; // of the last command taken
    int retunings;     // as of the last tuning sent
} Seat;

struct Server {
    const Runner *runner;
    const RunFacts *facts;
    Seat seats[MAX_SEATS];
    void *observation;
    Writer message;
};

Server *server_create(Arena *arena, const Runner *runner) {
    Server *server = ARENA_NEW(arena, Server);
    server->runner = runner;
    server->facts = runner_facts(runner);
    server->observation = arena_take(arena, server->facts->rules->observation_size);
    server->message = writer_in(arena, message_capacity(server->facts->rules));
    return server;
}

void server_seat(Server *server, int seat, Channel channel) {
    server->seats[seat] = (Seat){.channel = channel};
}

bool server_has_channel(const Server *server, int seat) {
    return server->seats[seat].channel.self;
}

static Writer *begin_message(Server *server, MessageType type) {
    server->message.size = 0;
    write_u8(&server->message, (uint8_t)type);
    return &server->message;
}

static void send_message(Server *server, int seat) {
    Channel *channel = &server->seats[seat].channel;
    if (channel->self && !channel->send(channel->self, writer_bytes(&server->message)))
        *channel = (Channel){0};
}

static void publish_to(Server *server, int seat) {
    const RunFacts *facts = server->facts;
    if (server->seats[seat].retunings != facts->retunings) {
        server->seats[seat].retunings = facts->retunings;
        Writer *tuning = begin_message(server, MESSAGE_TUNING);
        write_u8(tuning, facts->custom);
        fields_pack(facts->rules->tuning, facts->given.tuning, tuning);
        send_message(server, seat);
    }
    Writer *snapshot = begin_message(server, MESSAGE_SNAPSHOT);
    write_u32(snapshot, (uint32_t)facts->tick);
    write_u32(snapshot, server->seats[seat].sequence);
    write_u8(snapshot, (uint8_t)facts->result.outcome);
    write_u32(snapshot, (uint32_t)facts->result.score);
    runner_observe(server->runner, seat, server->observation);
    fields_pack(facts->rules->observation, server->observation, snapshot);
    write_events(snapshot, runner_events(server->runner), seat);
    send_message(server, seat);
}

void server_publish(Server *server) {
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if (server_has_channel(server, seat))
            publish_to(server, seat);
    }
}

void server_begin(Server *server) {
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        Writer *welcome = begin_message(server, MESSAGE_WELCOME);
        write_u8(welcome, (uint8_t)seat);
        write_u64(welcome, server->facts->seed);
        write_u64(welcome, server->facts->content_hash);
        write_u64(welcome, server->facts->outside.hash);
        send_message(server, seat);
    }
    server_publish(server);
}

void server_collect(Server *server, Command *commands) {
    for (int i = 0; i < MAX_SEATS; i++) {
        Seat *seat = &server->seats[i];
        Bytes message;
        commands[i] = (Command){0};
        if (!seat->channel.self || !seat->channel.receive(seat->channel.self, &message))
            continue;
        Reader reader = reader_over(message);
        if (read_u8(&reader) != MESSAGE_COMMAND || read_u32(&reader) != ++seat->sequence ||
            !read_command(&reader, server->facts->rules, &commands[i])) {
            commands[i] = (Command){0};
            seat->channel = (Channel){0};
        }
    }
}
