#include "net/messages.h"

#include "base/text.h"

enum { LARGEST_EVENT = 40 + 2 * EVENT_TEXT_CAPACITY };

size_t message_capacity(const Rules *rules) {
    return fields_max_size(rules->observation) + fields_max_size(rules->tuning) +
           (size_t)MOST_EVENTS_SENT * LARGEST_EVENT;
}

void write_command(Writer *writer, const Rules *rules, const Command *command) {
    for (int action = 0; action < rules->action_count; action++) {
        if (command->actions[action] == 0)
            continue;
        write_u8(writer, (uint8_t)action);
        write_count(writer, command->actions[action]);
    }
}

bool read_command(Reader *reader, const Rules *rules, Command *command) {
    *command = (Command){0};
    while (reader->rest.size > 0) {
        int action = read_u8(reader);
        size_t strength = read_count(reader);
        if (action >= rules->action_count || strength > ACTION_FULL || reader->failed)
            return false;
        command->actions[action] = (uint16_t)strength;
    }
    return true;
}

static void write_text(Writer *writer, const char *text) {
    char cut[EVENT_TEXT_CAPACITY];
    text_copy(cut, sizeof cut, text_of(text ? text : ""));
    write_block(writer, text_bytes(text_of(cut)));
}

void write_events(Writer *writer, const Events *events, int seat) {
    int sent = 0;
    for (int i = 0; i < events->count && sent < MOST_EVENTS_SENT; i++) {
        const Event *event = &events->items[i];
        if (event->hidden_from >> seat & 1)
            continue;
        sent++;
        write_u8(writer, (uint8_t)event->type);
        write_u8(writer, (uint8_t)event->kind);
        write_u8(writer, (uint8_t)event->by);
        write_u32(writer, (uint32_t)event->id);
        write_float(writer, (float)event->amount);
        write_float(writer, event->position.x);
        write_float(writer, event->position.y);
        write_float(writer, event->height);
        write_text(writer, event->line);
        write_text(writer, event->name);
    }
}

static const char *read_text(Reader *reader, char *text) {
    text_copy(text, EVENT_TEXT_CAPACITY, text_from_bytes(read_block(reader)));
    return *text ? text : NULL;
}

bool read_events(Reader *reader, const Rules *rules, Events *events, EventTexts *texts) {
    for (events->count = 0; reader->rest.size > 0; texts++) {
        if (events->count == MOST_EVENTS_SENT)
            return false;
        Event *event = &events->items[events->count++];
        *event = (Event){.type = read_u8(reader)};
        event->kind = read_u8(reader);
        event->by = read_u8(reader);
        event->id = (int)read_u32(reader);
        event->amount = (double)read_float(reader);
        event->position.x = read_float(reader);
        event->position.y = read_float(reader);
        event->height = read_float(reader);
        event->line = read_text(reader, texts->line);
        event->name = read_text(reader, texts->name);
        if (reader->failed || event->type >= EVENT_TYPE_COUNT ||
            max_int(event->kind, event->by) >= rules->kind_count ||
            !isfinite((float)event->amount + event->position.x + event->position.y + event->height))
            return false;
    }
    return true;
}
