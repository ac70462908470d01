#include "base/text.h"

#include "base/maths.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { NAME_MAX_LENGTH = 80, NUMBER_MAX_LENGTH = 40, REPLACEMENT_CHARACTER = 0xfffd };

Text text_of(const char *string) {
    return (Text){string, strlen(string)};
}

Text text_from_bytes(Bytes bytes) {
    return bytes.size > 0 ? (Text){(const char *)bytes.data, bytes.size} : text_of("");
}

Bytes text_bytes(Text text) {
    return (Bytes){(const uint8_t *)text.start, text.length};
}

bool text_is(Text text, const char *string) {
    return text.length == strlen(string) && strncasecmp(text.start, string, text.length) == 0;
}

static Text take(Text *rest, size_t length) {
    Text taken = {rest->start, length};
    rest->start += length;
    rest->length -= length;
    return taken;
}

// Takes what comes before the first of the `stops`, or everything.
static Text take_until(Text *rest, const char *stops) {
    size_t length = 0;
    while (length < rest->length && !strchr(stops, rest->start[length]))
        length++;
    return take(rest, length);
}

static bool skip(Text *rest, const char *prefix) {
    size_t length = strlen(prefix);
    if (rest->length < length || memcmp(rest->start, prefix, length) != 0)
        return false;
    take(rest, length);
    return true;
}

uint32_t text_next_character(Text *rest) {
    uint32_t code = (uint8_t)*take(rest, 1).start;
    if (code < 0x80)
        return code;
    if (code < 0xc2 || code > 0xf4)
        return REPLACEMENT_CHARACTER;
    int followers = 1 + (code >= 0xe0) + (code >= 0xf0);
    code &= 0x3fu >> followers;
    for (int i = 0; i < followers; i++) {
        if (rest->length == 0 || (*rest->start & 0xc0) != 0x80)
            return REPLACEMENT_CHARACTER;
        code = code << 6 | ((uint8_t)*take(rest, 1).start & 0x3fu);
    }
    static const uint32_t LEAST[] = {0, 0x80, 0x800, 0x10000};
    bool is_surrogate = code >= 0xd800 && code < 0xe000;
    return code < LEAST[followers] || is_surrogate || code > 0x10ffff ? REPLACEMENT_CHARACTER
                                                                      : code;
}

// Text pasted from a web page brings no-break spaces, and joined files a stray byte order mark.
static bool is_space(uint32_t code) {
    return code == ' ' || (code >= '\t' && code <= '\r') || code == 0xa0 || code == 0xfeff;
}

static Text take_run(Text *rest, bool of_spaces) {
    Text ahead = *rest;
    size_t length = 0;
    while (ahead.length > 0 && is_space(text_next_character(&ahead)) == of_spaces)
        length = rest->length - ahead.length;
    return take(rest, length);
}

Text text_next_word(Text *rest) {
    take_run(rest, true);
    return take_run(rest, false);
}

Text text_trim(Text text) {
    Text trimmed = text_next_word(&text);
    while (text_next_word(&text).length > 0)
        trimmed.length = (size_t)(text.start - trimmed.start);
    return trimmed;
}

bool text_is_plain(Text text) {
    while (text.length > 0) {
        uint32_t code = text_next_character(&text);
        bool is_control = code < ' ' || (code >= 0x7f && code < 0xa0);
        bool is_layout = (code >= 0x2028 && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
        if (is_control || is_layout || code == REPLACEMENT_CHARACTER)
            return false;
    }
    return true;
}

void write_text(Writer *writer, const char *text) {
    write_block(writer, text_bytes(text_of(text)));
}

void read_plain_text(Reader *reader, char *text, size_t capacity) {
    Text read = text_from_bytes(read_block(reader));
    reader->failed |= read.length >= capacity || !text_is_plain(read);
    text_copy(text, capacity, reader->failed ? text_of("") : read);
}

bool text_split(Text text, char separator, Text *before, Text *after) {
    const char *found = memchr(text.start, separator, text.length);
    if (!found)
        return false;
    *before = text_trim(take(&text, (size_t)(found - text.start)));
    take(&text, 1);
    *after = text_trim(text);
    return true;
}

void text_copy(char *target, size_t capacity, Text text) {
    size_t length = text.length < capacity ? text.length : capacity - 1;
    memcpy(target, text.start, length);
    target[length] = '\0';
}

bool text_append(char *target, size_t capacity, uint32_t code) {
    static const uint32_t LEADS[] = {0, 0xc0, 0xe0, 0xf0};
    int followers = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    size_t length = strlen(target);
    if (length + (size_t)followers + 1 >= capacity)
        return false;
    target[length++] = (char)(LEADS[followers] | code >> 6 * followers);
    while (followers-- > 0)
        target[length++] = (char)(0x80 | (code >> 6 * followers & 0x3f));
    target[length] = '\0';
    return true;
}

int text_find(Text text, const char *const *names, int count) {
    for (int i = 0; i < count; i++) {
        if (text_is(text, names[i]))
            return i;
    }
    return -1;
}

int text_tag(Text name) {
    char lower[NAME_MAX_LENGTH];
    text_copy(lower, sizeof lower, name);
    for (char *letter = lower; *letter; letter++)
        *letter = (char)tolower((uint8_t)*letter);
    return (int)(bytes_hash(text_bytes(text_of(lower))) % INT32_MAX) + 1;
}

int text_distance(Text typed, const char *known) {
    char name[NAME_MAX_LENGTH];
    text_copy(name, sizeof name, typed);
    int length = (int)strlen(name);

    int row[NAME_MAX_LENGTH] = {0};
    for (int i = 0; i <= length; i++)
        row[i] = i;
    for (; *known; known++) {
        int diagonal = row[0]++;
        for (int i = 1; i <= length; i++) {
            bool differs = tolower((uint8_t)name[i - 1]) != tolower((uint8_t)*known);
            int best = min_int(diagonal + differs, min_int(row[i], row[i - 1]) + 1);
            diagonal = row[i];
            row[i] = best;
        }
    }
    return row[length];
}

// 1.000 is a thousand in much of Europe. Nobody writes a whole one that way by chance.
static bool looks_grouped(const char *digits) {
    const char *point = strchr(digits, '.');
    return point && digits[0] != '0' && point - digits <= 3 && strlen(point + 1) == 3;
}

bool text_to_number(Text text, NumberRule rule, Place place, double *number, Error *error) {
    char digits[NUMBER_MAX_LENGTH + 1];
    text_copy(digits, sizeof digits, text);
    if (strchr(digits, ',') || (rule.whole && looks_grouped(digits)))
        return fail_at(error, place,
                       "%s: '%.*s' is ambiguous; write a point before decimals (0.5) and nothing "
                       "between thousands (1500)",
                       rule.name, TEXT_QUOTE(text));

    char *end;
    double value = strtod(digits, &end);
    bool is_number = end != digits && !*end && strspn(digits, "0123456789+-.eE") == text.length;
    if (!is_number || value < rule.least || value > rule.most ||
        (rule.whole && value != floor(value)))
        return fail_at(error, place, "%s is '%.*s', but must be a %snumber from %.15g to %.15g",
                       rule.name, TEXT_QUOTE(text), rule.whole ? "whole " : "", rule.least,
                       rule.most);
    *number = value;
    return true;
}

bool text_to_choice(Text text, const char *what, const char *const *names, int count, Place place,
                    int *choice, Error *error) {
    *choice = text_find(text, names, count);
    if (*choice >= 0)
        return true;
    int closest = 0;
    for (int i = 1; i < count; i++)
        closest = text_distance(text, names[i]) < text_distance(text, names[closest]) ? i : closest;
    return fail_at(error, place, "unknown %s '%.*s'; did you mean '%s'?", what, TEXT_QUOTE(text),
                   names[closest]);
}

bool lines_open(Lines *lines, Bytes file, const char *source, Error *error) {
    *lines = (Lines){.rest = text_from_bytes(file), .place = {source, 0}};
    if (memchr(lines->rest.start, '\0', lines->rest.length))
        return fail_at(error, ((Place){source, 1}),
                       "this is binary or UTF-16, not plain text; save it as UTF-8");
    return true;
}

bool lines_next(Lines *lines, Text *line) {
    while (lines->rest.length > 0) {
        Text whole = take_until(&lines->rest, "\r\n");
        skip(&lines->rest, "\r");
        skip(&lines->rest, "\n");
        lines->place.line++;
        *line = text_trim(take_until(&whole, ";#"));
        if (line->length > 0)
            return true;
    }
    return false;
}
