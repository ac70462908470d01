#include "base/words.h"

#include "base/assets.h"
#include "base/ini.h"

#include <stdio.h>
#include <string.h>

struct Words {
    const Words *next;
    char key[INI_KEY_CAPACITY];
    char line[];
};

typedef struct {
    Arena *arena;
    const Words *first;
} Loading;

static bool add_line(void *context, IniEntry entry, Error *error) {
    (void)error;
    Loading *loading = context;
    Words *added = arena_take(loading->arena, sizeof(Words) + entry.value.length + 1);
    text_copy(added->key, sizeof added->key, text_of(entry.key));
    text_copy(added->line, entry.value.length + 1, entry.value);
    added->next = loading->first;
    loading->first = added;
    return true;
}

const Words *words_load(Arena *arena, const char *folder) {
    Loading loading = {.arena = arena};
    Error error;
    if (!ini_read(asset(folder, "text.ini"), "text.ini", add_line, &loading, &error))
        asset_broken(folder, error.message);
    return loading.first;
}

static const char *find_line(const Words *words, const char *key) {
    while (words && strcmp(words->key, key) != 0)
        words = words->next;
    return words ? words->line : NULL;
}

const char *word(const Words *words, const char *key) {
    const char *line = find_line(words, key);
    if (!line)
        asset_broken("no such line in text.ini", key);
    return line;
}

const char *word_if_any(const Words *words, const char *section, const char *name) {
    char key[INI_KEY_CAPACITY];
    snprintf(key, sizeof key, "%s.%s", section, name);
    return find_line(words, key);
}

const char *word_in(const Words *words, const char *section, const char *name) {
    const char *line = word_if_any(words, section, name);
    if (!line)
        asset_broken(section, name);
    return line;
}

Phrase fill_blank(const char *line, const char *filling) {
    const char *blank = strstr(line, "{}");
    Phrase filled;
    if (blank)
        snprintf(filled.text, sizeof filled.text, "%.*s%s%s", (int)(blank - line), line, filling,
                 blank + 2);
    else
        text_copy(filled.text, sizeof filled.text, text_of(line));
    return filled;
}

Phrase phrase(const Words *words, const char *key, const char *filling) {
    return fill_blank(word(words, key), filling);
}

Phrase phrase_number(const Words *words, const char *key, int number) {
    return phrase(words, key, phrase_of_number(number).text);
}

Phrase phrase_of_number(int number) {
    Phrase digits;
    snprintf(digits.text, sizeof digits.text, "%d", number);
    return digits;
}
