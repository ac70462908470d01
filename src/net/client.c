#include "net/client.h"

#include "base/changes.h"
#include "net/messages.h"

#include <string.h>

enum {
    // So many commands waiting at the server ride out a lost message or two.
    USUAL_BACKLOG = 4,
    LATEST_TICK = 2000000000,
};
static const double SLOWING = 0.02; // for each command beyond those
static const double SLOWEST_PACE = 0.5;

// All that a welcome clears.
typedef struct {
    uint8_t epoch;
    bool is_tuned;
    bool is_ready;
    bool has_news; // a snapshot, that the forecast has not started from
    int seat;
    uint32_t sent, foreseen, answered, received; // the numbers of commands
    uint32_t latest_choice;
    int choice_shown_at; // the tick, once it has been answered
    Outcome outcome;     // of the latest snapshot
} Link;

struct Client {
    ClientDesc desc;
    Arena *arena;
    RunFacts facts;
    void *tuning;
    int welcomes;
    Link run;
    Command commands[COMMAND_WINDOW]; // by their numbers
    History history;
    Timeline timeline; // of a distant one
    Queue *coming;     // each is a tick and its events
    Events events;
    EventTexts texts[MOST_EVENTS_SENT];
};

Client *client_create(Arena *arena, ClientDesc desc) {
    Client *client = ARENA_NEW(arena, Client);
    client->desc = desc;
    client->arena = arena;
    client->tuning = tuning_built_in(arena, desc.rules).values;
    client->facts = (RunFacts){desc.rules, .given = {client->tuning, desc.content},
                               .content_hash = desc.content_hash, .outside.hash = desc.map_hash};
    client->coming = queue_create(arena, 2 * message_capacity(desc.rules));
    if (desc.is_distant)
        client->timeline = timeline_create(arena, desc.rules);
    return client;
}

static bool has_choice(const Rules *rules, const Command *command) {
    bool has = false;
    for (int action = rules->action_count - rules->choice_count; action < rules->action_count;
         action++)
        has |= command->actions[action] > 0 && action != rules->company->pause_action;
    return has;
}

static void send_commands(const Client *client) {
    const Link *run = &client->run;
    uint8_t memory[LARGEST_COMMANDS_MESSAGE];
    Writer message = writer_over(memory, sizeof memory);
    write_u8(&message, MESSAGE_COMMANDS);
    write_u8(&message, run->epoch);
    write_u32(&message, (uint32_t)client->history.moments->tick);
    write_u32(&message, run->received + 1);
    const Command *before = &(Command){0};
    for (uint32_t number = run->received + 1;
         number <= run->sent && message.size + LARGEST_COMMAND <= sizeof memory; number++) {
        const Command *command = &client->commands[number % COMMAND_WINDOW];
        write_command(&message, client->facts.rules, before, command);
        before = command;
    }
    client->desc.channel.send(client->desc.channel.self, writer_bytes(&message), DELIVERY_PROMPT);
}

void client_send(Client *client, const Command *command) {
    Link *run = &client->run;
    if (!run->is_ready)
        return;
    if (client_lag(client) < COMMAND_WINDOW) {
        client->commands[++run->sent % COMMAND_WINDOW] = *command;
        run->latest_choice =
            has_choice(client->facts.rules, command) ? run->sent : run->latest_choice;
    }
    send_commands(client);
}

static bool read_welcome(Client *client, Reader *reader, Error *error) {
    Link run = {.epoch = read_u8(reader)};
    run.seat = read_u8(reader);
    uint64_t seed = read_u64(reader);
    uint64_t content_hash = read_u64(reader);
    uint64_t map_hash = read_u64(reader);
    if (reader->failed || run.seat >= MAX_SEATS || seed > MAX_SEED)
        return fail(error, "its welcome is malformed");
    if (content_hash != client->facts.content_hash || map_hash != client->facts.outside.hash)
        return fail(error, "the server has other maps or tables");
    client->welcomes++;
    client->run = run;
    client->facts.seed = seed;
    client->timeline.tick = NO_TICK;
    history_reset(&client->history, client->arena, client->facts.rules->observation_size,
                  client->desc.is_distant ? DISTANT_HISTORY : NEAR_HISTORY);
    for (Bytes stale; queue_take(client->coming, &stale);)
        continue;
    return true;
}

static bool read_tuning(Client *client, Reader *reader, Error *error) {
    client->facts.custom = read_u8(reader);
    client->run.is_tuned = client->welcomes > 0;
    if (changes_read(client->facts.rules->tuning, NULL, client->tuning, reader))
        return true;
    // The feed may yet be drawn.
    memcpy(client->tuning, tuning_built_in(client->arena, client->facts.rules).values,
           client->facts.rules->tuning->size);
    return fail(error, "its tuning is malformed or out of range");
}

static bool read_observation(Client *client, Reader *reader, int tick, int age, Error *error) {
    const Rules *rules = client->facts.rules;
    void *observation = history_add(&client->history, tick);
    const void *base = age > 0 ? history_find(&client->history, tick - age) : NULL;
    if (age > 0 && !base)
        return fail(error, "it builds on a snapshot that never came");
    if (!changes_read(rules->observation, base, observation, reader))
        return fail(error, "its fields are malformed or out of range");
    return !client->desc.is_distant || rules->company->is_sound(observation, client->facts.given) ||
           fail(error, "it does not fit the maps and tables");
}

static bool read_snapshot(Client *client, Reader *reader, Error *error) {
    Link *run = &client->run;
    uint8_t epoch = read_u8(reader);
    uint32_t tick = read_u32(reader);
    int age = (int)read_count(reader);
    uint32_t answered = read_u32(reader);
    uint32_t backlog = read_u8(reader);
    int outcome = read_u8(reader);
    if (reader->failed || tick > LATEST_TICK || outcome > OUTCOME_LOST)
        return fail(error, "its snapshot is malformed");
    // It has overtaken its welcome, or been overtaken.
    if (!run->is_tuned || epoch != run->epoch ||
        (client->history.count > 0 && (int)tick <= client->history.moments->tick)) {
        read_bytes(reader, reader->rest.size);
        return true;
    }
    if (answered < run->answered || answered > run->sent || backlog > run->sent - answered)
        return fail(error, "it is out of order");
    if (run->answered < run->latest_choice)
        run->choice_shown_at = (int)tick;
    run->answered = answered;
    run->received = answered + backlog;
    run->outcome = (Outcome)outcome;
    run->has_news = true;
    return read_observation(client, reader, (int)tick, age, error);
}

static bool queue_events(Client *client, Reader *reader, Error *error) {
    while (reader->rest.size > 0) {
        Bytes start = reader->rest;
        read_u32(reader);
        read_block(reader);
        if (reader->failed)
            return fail(error, "its events are malformed");
        // They are for sound and effects, so a client that is far behind does without.
        queue_add(client->coming, (Bytes){start.data, start.size - reader->rest.size});
    }
    return true;
}

static bool read_message(Client *client, Reader *reader, Error *error) {
    switch (read_u8(reader)) {
    case MESSAGE_WELCOME:
        return read_welcome(client, reader, error);
    case MESSAGE_TUNING:
        return read_tuning(client, reader, error);
    case MESSAGE_SNAPSHOT:
        return read_snapshot(client, reader, error);
    case MESSAGE_EVENTS:
        return queue_events(client, reader, error);
    default:
        return fail(error, "it is of no known type");
    }
}

static bool refuse(Client *client, Error *error) {
    client->run = (Link){0};
    client->events.count = 0;
    return fail(error, "a message from the server is refused: %s", error->message);
}

bool client_take(Client *client, Bytes message, Error *error) {
    Reader reader = reader_over(message);
    return (read_message(client, &reader, error) &&
            (reader.rest.size == 0 || fail(error, "it is too long"))) ||
           refuse(client, error);
}

static bool take_due_events(Client *client) {
    for (Bytes due; queue_peek(client->coming, &due); queue_take(client->coming, &due)) {
        Reader reader = reader_over(due);
        if (read_u32(&reader) > (uint32_t)client->facts.tick)
            break;
        Reader events = reader_over(read_block(&reader));
        if (!read_events(&events, client->facts.rules, &client->events, client->texts))
            return false;
    }
    return true;
}

static void foresee(Client *client, uint32_t number) {
    timeline_foresee(&client->timeline, client->facts.given,
                     &client->commands[number % COMMAND_WINDOW]);
}

static void advance_timeline(Client *client) {
    Link *run = &client->run;
    Timeline *timeline = &client->timeline;
    timeline->correction = 0;
    if (run->has_news) {
        Vec2 expected = timeline_rewind(timeline, &client->history);
        for (uint32_t number = run->answered + 1; number <= run->foreseen; number++)
            foresee(client, number);
        timeline_settle(timeline, expected);
        run->foreseen = run->foreseen > run->answered ? run->foreseen : run->answered;
    }
    while (run->foreseen < run->sent) {
        foresee(client, ++run->foreseen);
        for (int i = 0; i < timeline->foreseen->count; i++) {
            if (timeline->foreseen->items[i].foreseen_by != 0 &&
                client->events.count < MOST_EVENTS_SENT)
                events_add(&client->events, timeline->foreseen->items[i]);
        }
    }
    timeline_advance(timeline, &client->history, client->facts.given);
}

bool client_advance(Client *client, Error *error) {
    Link *run = &client->run;
    RunFacts *facts = &client->facts;
    client->events.count = 0;
    if (!run->is_tuned || client->history.count == 0)
        return true;
    if (client->desc.is_distant)
        advance_timeline(client);
    facts->tick = client->desc.is_distant ? client->timeline.tick : client->history.moments->tick;
    facts->result.outcome = run->outcome;
    // An ending tells of the run's last tick.
    if (client->desc.is_distant && run->outcome != OUTCOME_RUNNING)
        memcpy(client->timeline.shown, client->history.moments->observation,
               facts->rules->observation_size);
    run->has_news = false;
    run->is_ready = true;
    if (take_due_events(client))
        return true;
    error_set(error, "its events are malformed");
    return refuse(client, error);
}

bool client_is_ready(const Client *client) {
    return client->run.is_ready;
}

int client_welcomes(const Client *client) {
    return client->welcomes;
}

static void observe(const void *source, int seat, void *observation) {
    (void)seat;
    const Client *client = source;
    fields_copy(client->facts.rules->observation, observation,
                client->desc.is_distant ? client->timeline.shown
                                        : client->history.moments->observation);
}

Feed client_feed(const Client *client) {
    return (Feed){&client->facts, &client->events, client, client->run.seat, observe};
}

int client_lag(const Client *client) {
    return (int)(client->run.sent - client->run.answered);
}

bool client_is_choosing(const Client *client) {
    const Link *run = &client->run;
    return run->answered < run->latest_choice || client->facts.tick < run->choice_shown_at;
}

double client_pace(const Client *client) {
    int surplus = (int)(client->run.received - client->run.answered) - USUAL_BACKLOG;
    return fmax(1 - SLOWING * max_int(surplus, 0), SLOWEST_PACE);
}

const Timeline *client_timeline(const Client *client) {
    return &client->timeline;
}
