#include "games/dungeon/map/udmf_tokens.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { NUMBER_CAPACITY = 64 };

static const char BYTE_ORDER_MARK[] = "\xef\xbb\xbf";

static inline bool comes(const Tokens *tokens, const char *start) {
    size_t length = strlen(start);
    return tokens->rest.length >= length && memcmp(tokens->rest.start, start, length) == 0;
}

// Lines may end in LF, CRLF or CR.
static inline void advance(Tokens *tokens, size_t length) {
    for (; length > 0 && tokens->rest.length > 0; length--) {
        char passed = *tokens->rest.start;
        tokens->line += passed == '\n' || (passed == '\r' && !comes(tokens, "\r\n"));
        tokens->rest.start++;
        tokens->rest.length--;
    }
}

// Some tools pad a lump with zeros.
static bool is_blank(char character) {
    return character == ' ' || character == '\0' || (character >= '\t' && character <= '\r');
}

static bool is_mark(char character) {
    return character == '{' || character == '}' || character == '=' || character == ';';
}

// Stays where it is if the comment never ends.
static bool skip_long_comment(Tokens *tokens) {
    Tokens ahead = *tokens;
    advance(&ahead, 2);
    while (ahead.rest.length > 0 && !comes(&ahead, "*/"))
        advance(&ahead, 1);
    if (ahead.rest.length == 0)
        return false;
    advance(&ahead, 2);
    *tokens = ahead;
    return true;
}

static void skip_blanks(Tokens *tokens) {
    while (tokens->rest.length > 0) {
        if (is_blank(*tokens->rest.start)) {
            advance(tokens, 1);
        } else if (comes(tokens, "//")) {
            for (int line = tokens->line; tokens->rest.length > 0 && tokens->line == line;)
                advance(tokens, 1);
        } else if (!comes(tokens, "/*") || !skip_long_comment(tokens)) {
            return;
        }
    }
}

// 0 if it never ends.
static size_t string_length(Text rest) {
    for (size_t at = 1; at < rest.length; at += rest.start[at] == '\\' ? 2 : 1) {
        if (rest.start[at] == '"')
            return at + 1;
    }
    return 0;
}

static size_t word_length(Text rest) {
    size_t length = 1;
    while (length < rest.length && !is_blank(rest.start[length]) && !is_mark(rest.start[length]) &&
           rest.start[length] != '"' && rest.start[length] != '/')
        length++;
    return length;
}

Tokens tokens_over(Bytes textmap) {
    Tokens tokens = {text_from_bytes(textmap), 1};
    if (comes(&tokens, BYTE_ORDER_MARK))
        advance(&tokens, strlen(BYTE_ORDER_MARK));
    return tokens;
}

Token tokens_next(Tokens *tokens) {
    skip_blanks(tokens);
    Token token = {TOKEN_END, {tokens->rest.start, 0}, tokens->line};
    if (tokens->rest.length == 0)
        return token;
    if (comes(tokens, "/*")) {
        token.kind = TOKEN_UNCLOSED;
    } else if (comes(tokens, "\"")) {
        token.text.length = string_length(tokens->rest);
        token.kind = token.text.length > 0 ? TOKEN_STRING : TOKEN_UNCLOSED;
    } else if (is_mark(*tokens->rest.start)) {
        token.text.length = 1;
        token.kind = TOKEN_MARK;
    } else {
        token.text.length = word_length(tokens->rest);
        token.kind = TOKEN_WORD;
    }
    advance(tokens, token.text.length);
    return token;
}

bool token_is_mark(Token token, char mark) {
    return token.kind == TOKEN_MARK && *token.text.start == mark;
}

bool token_is_name(Token token) {
    return token.kind == TOKEN_WORD &&
           (isalpha((uint8_t)*token.text.start) || *token.text.start == '_');
}

bool token_to_number(Token token, double *number) {
    if (token.kind != TOKEN_WORD || token.text.length >= NUMBER_CAPACITY)
        return false;
    char digits[NUMBER_CAPACITY];
    text_copy(digits, sizeof digits, token.text);
    char *end;
    *number = (double)strtoll(digits, &end, 0);
    if (*end)
        *number = strtod(digits, &end);
    return !*end && isfinite(*number);
}
