#include "net/messages.h"

#include "base/changes.h"
#include "base/text.h"

enum { LARGEST_EVENT = 40 + 2 * EVENT_TEXT_CAPACITY };

// Far beyond any map, and any sum of gold.
static const float FURTHEST_EVENT = 1e5f;
static const float LARGEST_AMOUNT = 2e9f;

size_t message_capacity(const Rules *rules) {
    return fields_max_size(rules->observation) + fields_max_size(rules->tuning) +
           (size_t)MOST_EVENTS_SENT * LARGEST_EVENT;
}

void write_command(Writer *writer, const Rules *rules, const Command *before,
                   const Command *command) {
    int changes = 0;
    for (int action = 0; action < rules->action_count; action++)
        changes += command->actions[action] != before->actions[action];
    write_u8(writer, (uint8_t)changes);
    for (int action = 0; action < rules->action_count; action++) {
        if (command->actions[action] == before->actions[action])
            continue;
        write_u8(writer, (uint8_t)action);
        write_count(writer, command->actions[action]);
    }
}

bool read_command(Reader *reader, const Rules *rules, Command *command) {
    for (int changes = read_u8(reader); changes > 0; changes--) {
        int action = read_u8(reader);
        size_t strength = read_count(reader);
        if (action >= rules->action_count || strength > ACTION_FULL)
            return false;
        command->actions[action] = (uint16_t)strength;
    }
    return !reader->failed;
}

static void write_label(Writer *writer, const char *text) {
    char cut[EVENT_TEXT_CAPACITY];
    text_copy(cut, sizeof cut, text_of(text ? text : ""));
    write_text(writer, cut);
}

void write_events(Writer *writer, const Events *events, int seat, bool is_distant) {
    int sent = 0;
    for (int i = 0; i < events->count && sent < MOST_EVENTS_SENT; i++) {
        const Event *event = &events->items[i];
        if (event->hidden_from >> seat & 1 || (is_distant && event->foreseen_by == seat + 1))
            continue;
        sent++;
        write_u8(writer, (uint8_t)event->type);
        write_u8(writer, (uint8_t)event->kind);
        write_u8(writer, (uint8_t)event->by);
        write_u32(writer, (uint32_t)event->id);
        write_float_change(writer, 0, (float)event->amount);
        const float place[] = {event->position.x, event->position.y, event->height};
        for (int k = 0; k < COUNT_OF(place); k++)
            write_float_change(writer, 0, is_distant ? changes_round(place[k]) : place[k]);
        write_label(writer, event->line);
        write_label(writer, event->name);
    }
}

static const char *read_label(Reader *reader, char *text) {
    read_plain_text(reader, text, EVENT_TEXT_CAPACITY);
    return *text ? text : NULL;
}

static float read_within(Reader *reader, float most) {
    float value = read_float_change(reader, 0);
    reader->failed |= !(fabsf(value) <= most);
    return value;
}

bool read_events(Reader *reader, const Rules *rules, Events *events, EventTexts *texts) {
    while (reader->rest.size > 0 && events->count < MOST_EVENTS_SENT) {
        Event event = {.type = read_u8(reader)};
        event.kind = read_u8(reader);
        event.by = read_u8(reader);
        event.id = (int)read_u32(reader);
        event.amount = (double)read_within(reader, LARGEST_AMOUNT);
        event.position.x = read_within(reader, FURTHEST_EVENT);
        event.position.y = read_within(reader, FURTHEST_EVENT);
        event.height = read_within(reader, FURTHEST_EVENT);
        event.line = read_label(reader, texts[events->count].line);
        event.name = read_label(reader, texts[events->count].name);
        if (reader->failed || event.type >= EVENT_TYPE_COUNT || event.id < 0 ||
            max_int(event.kind, event.by) >= rules->kind_count)
            return false;
        events->items[events->count++] = event;
    }
    return true;
}
