#include "net/server.h"

#include "base/changes.h"
#include "net/history.h"
#include "net/messages.h"
#include "sim/company.h"

enum {
    DATAGRAM_SIZE = 1300,
    // A distant client's snapshots come less often rather than take more than this in a tick.
    BYTES_A_TICK = 250,
    LONGEST_REST = 4 * SNAPSHOT_PERIOD,
};

typedef struct {
    Channel channel; // without a `self` while there is none
    bool is_distant;
    uint8_t epoch; // tells this welcome's prompt messages from those of the last

    Command waiting[COMMAND_WINDOW]; // by their numbers
    uint32_t received, taken;        // the numbers of the latest

    History sent;
    int acknowledged; // the tick of the latest snapshot that has arrived
    int snapshot_due;
    int retunings; // as of the last tuning sent
    Writer events; // the message in the making
} Seat;

struct Server {
    Arena *arena;
    const Runner *runner;
    const RunFacts *facts;
    Seat seats[MAX_SEATS];
    uint8_t epoch;
    Writer message;
};

Server *server_create(Arena *arena, const Runner *runner) {
    Server *server = ARENA_NEW(arena, Server);
    server->arena = arena;
    server->runner = runner;
    server->facts = runner_facts(runner);
    server->message = writer_in(arena, message_capacity(server->facts->rules));
    return server;
}

void server_unseat(Server *server, int seat) {
    server->seats[seat].channel = (Channel){0};
}

bool server_has_channel(const Server *server, int seat) {
    return server->seats[seat].channel.self;
}

static Writer *begin_message(Server *server, MessageType type) {
    server->message.size = 0;
    write_u8(&server->message, (uint8_t)type);
    return &server->message;
}

static void send_message(Seat *seat, const Writer *message, Delivery delivery) {
    Channel *channel = &seat->channel;
    if (channel->self && !channel->send(channel->self, writer_bytes(message), delivery))
        *channel = (Channel){0};
}

static void send_tuning(Server *server, Seat *seat) {
    const RunFacts *facts = server->facts;
    Writer *message = begin_message(server, MESSAGE_TUNING);
    write_u8(message, facts->custom);
    changes_write(facts->rules->tuning, NULL, facts->given.tuning, message);
    send_message(seat, message, DELIVERY_SURE);
    seat->retunings = facts->retunings;
}

static void send_snapshot(Server *server, Seat *seat) {
    const RunFacts *facts = server->facts;
    void *observation = history_add(&seat->sent, facts->tick);
    runner_observe(server->runner, (int)(seat - server->seats), observation);
    if (seat->is_distant)
        facts->rules->company->coarsen(observation);
    const void *base = history_find(&seat->sent, seat->acknowledged);

    Writer *message = begin_message(server, MESSAGE_SNAPSHOT);
    write_u8(message, seat->epoch);
    write_u32(message, (uint32_t)facts->tick);
    write_count(message, base ? (size_t)(facts->tick - seat->acknowledged) : 0);
    write_u32(message, seat->taken);
    write_u8(message, (uint8_t)(seat->received - seat->taken));
    write_u8(message, (uint8_t)facts->result.outcome);
    changes_write(facts->rules->observation, base, observation, message);
    send_message(seat, message, DELIVERY_PROMPT);

    int rest = clamp_int(1 + (int)message->size / BYTES_A_TICK, SNAPSHOT_PERIOD, LONGEST_REST);
    seat->snapshot_due = facts->tick + (seat->is_distant ? rest : 1);
}

static void send_events(Seat *seat) {
    if (seat->events.size > 0)
        send_message(seat, &seat->events, DELIVERY_SURE);
    seat->events.size = 0;
}

static void gather_events(Server *server, Seat *seat) {
    Writer *latest = &server->message;
    latest->size = 0;
    write_events(latest, runner_events(server->runner), (int)(seat - server->seats),
                 seat->is_distant);
    if (latest->size == 0)
        return;
    if (seat->events.size == 0)
        write_u8(&seat->events, MESSAGE_EVENTS);
    write_u32(&seat->events, (uint32_t)server->facts->tick);
    write_block(&seat->events, writer_bytes(latest));
    if (seat->events.size > DATAGRAM_SIZE)
        send_events(seat);
}

void server_publish(Server *server) {
    for (Seat *seat = server->seats; seat < server->seats + MAX_SEATS; seat++) {
        if (!seat->channel.self)
            continue;
        if (seat->retunings != server->facts->retunings)
            send_tuning(server, seat);
        gather_events(server, seat);
        if (server->facts->tick < seat->snapshot_due)
            continue;
        send_events(seat);
        send_snapshot(server, seat);
    }
}

void server_seat(Server *server, int number, Channel channel, bool is_distant) {
    const RunFacts *facts = server->facts;
    Seat *seat = &server->seats[number];
    // A client may be welcomed to another seat next, so all seats count together.
    uint8_t epoch = ++server->epoch;
    Writer events = seat->events.data ? writer_over(seat->events.data, seat->events.capacity)
                                      : writer_in(server->arena, server->message.capacity);
    History sent = seat->sent;
    history_reset(&sent, server->arena, facts->rules->observation_size,
                  is_distant ? DISTANT_HISTORY : NEAR_HISTORY);
    *seat =
        (Seat){channel, is_distant, epoch, .sent = sent, .acknowledged = NO_TICK, .events = events};

    Writer *welcome = begin_message(server, MESSAGE_WELCOME);
    write_u8(welcome, epoch);
    write_u8(welcome, (uint8_t)number);
    write_u64(welcome, facts->seed);
    write_u64(welcome, facts->content_hash);
    write_u64(welcome, facts->outside.hash);
    send_message(seat, welcome, DELIVERY_SURE);
    send_tuning(server, seat);
    send_snapshot(server, seat);
}

// Each message repeats the commands that have not been answered, so a lost one costs nothing.
static bool read_commands(const Server *server, Seat *seat, Reader *reader) {
    int acknowledged = (int)read_u32(reader);
    uint32_t number = read_u32(reader);
    if (reader->failed || number == 0 || number > seat->received + 1 ||
        acknowledged > seat->sent.moments->tick)
        return false;
    seat->acknowledged = max_int(seat->acknowledged, acknowledged);
    for (Command command = {0}; reader->rest.size > 0; number++) {
        if (!read_command(reader, server->facts->rules, &command) ||
            number > seat->taken + COMMAND_WINDOW)
            return false;
        if (number > seat->received)
            seat->waiting[++seat->received % COMMAND_WINDOW] = command;
    }
    return true;
}

void server_take(Server *server, int number, Bytes message) {
    Seat *seat = &server->seats[number];
    Reader reader = reader_over(message);
    bool are_commands = read_u8(&reader) == MESSAGE_COMMANDS;
    bool is_stale = read_u8(&reader) != seat->epoch;
    if (!seat->channel.self)
        return;
    if (!are_commands || reader.failed || (!is_stale && !read_commands(server, seat, &reader)))
        server_unseat(server, number);
}

static Command next_command(const Company *company, Seat *seat) {
    Command command = {0};
    if (seat->taken < seat->received)
        command = seat->waiting[++seat->taken % COMMAND_WINDOW];
    else
        command.actions[company->stall_action] = 1;
    if (seat->is_distant) {
        command.actions[company->join_action] = 0;
        command.actions[company->leave_action] = 0;
        command.actions[company->letter_action] = 0;
    }
    return command;
}

void server_collect(Server *server, Command *commands) {
    for (int i = 0; i < MAX_SEATS; i++) {
        commands[i] = server_has_channel(server, i)
                          ? next_command(server->facts->rules->company, &server->seats[i])
                          : (Command){0};
    }
}
