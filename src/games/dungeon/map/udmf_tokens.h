// The words, strings and marks of a UDMF map's text.
#pragma once

#include "base/text.h"

typedef enum {
    TOKEN_END,
    TOKEN_WORD,     // a name, a number, true or false
    TOKEN_STRING,   // with its quotes, and its escapes as they were written
    TOKEN_MARK,     // one character: a brace, = or ;
    TOKEN_UNCLOSED, // the start of a string or comment that never ends
} TokenKind;

typedef struct {
    TokenKind kind;
    Text text;
    int line;
} Token;

typedef struct {
    Text rest;
    int line;
} Tokens;

Tokens tokens_over(Bytes textmap);

// Skips spaces and comments.
Token tokens_next(Tokens *tokens);

bool token_is_mark(Token token, char mark);
bool token_is_name(Token token);

// Decimal, octal or hexadecimal, as in C. Fails on anything else.
bool token_to_number(Token token, double *number);
