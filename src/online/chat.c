#include "online/chat.h"

#include "base/text.h"

void chat_add(Chat *chat, ChatLine line, double now) {
    memmove(chat->lines + 1, chat->lines, sizeof chat->lines - sizeof line);
    chat->lines[0] = line;
    chat->lines[0].heard_at = now;
    chat->count = min_int(chat->count, INT32_MAX - 1) + 1;
}

void chat_write_line(Writer *writer, const ChatLine *line) {
    write_u8(writer, (uint8_t)line->kind);
    write_u8(writer, (uint8_t)line->seat);
    write_text(writer, line->name);
    write_text(writer, line->text);
}

bool chat_read_line(Reader *reader, ChatLine *line) {
    *line = (ChatLine){.kind = read_u8(reader)};
    line->seat = read_u8(reader);
    read_plain_text(reader, line->name, sizeof line->name);
    read_plain_text(reader, line->text, sizeof line->text);
    return !reader->failed && reader->rest.size == 0 && line->kind < CHAT_KIND_COUNT &&
           line->seat < MAX_SEATS;
}
