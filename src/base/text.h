// Slices of UTF-8 text, and the one way in which files are cut into lines, words and numbers.
//
// A Text points into memory that someone else owns, and has no terminator.
#pragma once

#include "base/bytes.h"
#include "base/error.h"

typedef struct {
    const char *start;
    size_t length;
} Text;

// The arguments for "%.*s", cut short so that a long line cannot crowd out the rest of a message.
#define TEXT_QUOTE(text) (int)((text).length < 60 ? (text).length : 60), (text).start

// Any byte but a control character's.
static inline bool is_printable(char byte) {
    return (uint8_t)byte >= ' ' && byte != 0x7f;
}

Text text_of(const char *string);
Text text_from_bytes(Bytes bytes);
Bytes text_bytes(Text text);

// Ignores the case of ASCII letters.
bool text_is(Text text, const char *string);
Text text_trim(Text text);

// Takes the next run of characters that are not spaces off `rest`. It is empty at the end.
Text text_next_word(Text *rest);

// Takes the next code point off `rest`, which must not be empty. A malformed one reads as U+FFFD.
uint32_t text_next_character(Text *rest);

// Whether it is well-formed UTF-8 with nothing that steers a terminal or reorders a line.
bool text_is_plain(Text text);

// A block of text. One that is too long or not plain fails the reader, and reads as empty.
void write_text(Writer *writer, const char *text);
void read_plain_text(Reader *reader, char *text, size_t capacity);

// Splits at the first `separator` and trims both sides. Changes nothing if there is none.
bool text_split(Text text, char separator, Text *before, Text *after);

// Copies as much as fits, and terminates it.
void text_copy(char *target, size_t capacity, Text text);

// Adds a code point to a terminated string, if all of it fits.
bool text_append(char *target, size_t capacity, uint32_t code);

// The place of `text` among the names, or -1.
int text_find(Text text, const char *const *names, int count);

// Stands for a name in stored data. It ignores case, and is never 0.
int text_tag(Text name);

// The number of single-character edits between two short names, ignoring case.
int text_distance(Text typed, const char *known);

typedef struct {
    const char *name; // what messages call the value
    double least, most;
    bool whole;
} NumberRule;

// Reads a decimal number. What could be read in two ways, such as 1,500, is refused with the fix.
bool text_to_number(Text text, NumberRule rule, Place place, double *number, Error *error);

// Reads one of the names, and otherwise suggests the closest. `what` is their kind.
bool text_to_choice(Text text, const char *what, const char *const *names, int count, Place place,
                    int *choice, Error *error);

// The lines that say something: trimmed, and without comments, which start at a `;` or `#`.
typedef struct {
    Text rest;
    Place place; // of the line last returned
} Lines;

// Fails if `file` is not text. Skips a byte order mark; lines may end in LF, CRLF or CR.
bool lines_open(Lines *lines, Bytes file, const char *source, Error *error);
bool lines_next(Lines *lines, Text *line);
