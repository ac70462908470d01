// The latest lines that the players have written, and who has come and gone.
#pragma once

#include "sim/company.h"

enum { CHAT_TEXT_CAPACITY = 121, CHAT_LINES_KEPT = 32 };

typedef enum { CHAT_SAID, CHAT_JOINED, CHAT_LEFT, CHAT_TOO_FAST, CHAT_KIND_COUNT } ChatKind;

typedef struct {
    ChatKind kind;
    int seat;
    char name[CHARACTER_NAME_CAPACITY]; // may be empty
    char text[CHAT_TEXT_CAPACITY];
    double heard_at;
} ChatLine;

typedef struct {
    int count;                       // ever
    ChatLine lines[CHAT_LINES_KEPT]; // the latest first
} Chat;

void chat_add(Chat *chat, ChatLine line, double now);
void chat_write_line(Writer *writer, const ChatLine *line);
bool chat_read_line(Reader *reader, ChatLine *line);
