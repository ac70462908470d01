// The names and lines that players read, from a folder's text.ini.
#pragma once

#include "base/arena.h"

typedef struct Words Words;

// A line with its blank filled in, returned by value so that it needs no storage.
typedef struct {
    char text[512];
} Phrase;

const Words *words_load(Arena *arena, const char *folder);

// The line for a key such as "menu.resume". Asking for one that does not exist is a bug.
const char *word(const Words *words, const char *key);
const char *word_in(const Words *words, const char *section, const char *name);

// NULL if there is none.
const char *word_if_any(const Words *words, const char *section, const char *name);

// The line for `key`, with its `{}` replaced.
Phrase phrase(const Words *words, const char *key, const char *filling);
Phrase phrase_number(const Words *words, const char *key, int number);

Phrase fill_blank(const char *line, const char *filling);
Phrase phrase_of_number(int number);
