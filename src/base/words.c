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

const char *word(const Words *words, const char *key) {
    for (; words; words = words->next) {
        if (strcmp(words->key, key) == 0)
            return words->line;
    }
    asset_broken("no such line in text.ini", key);
}

const char *word_in(const Words *words, const char *section, const char *name) {
    char key[INI_KEY_CAPACITY];
    snprintf(key, sizeof key, "%s.%s", section, name);
    return word(words, key);
}

Phrase phrase(const Words *words, const char *key, const char *filling) {
    const char *line = word(words, key);
    const char *blank = strstr(line, "{}");
    Phrase filled;
    if (blank)
        snprintf(filled.text, sizeof filled.text, "%.*s%s%s", (int)(blank - line), line, filling,
                 blank + 2);
    else
        text_copy(filled.text, sizeof filled.text, text_of(line));
    return filled;
}

Phrase phrase_number(const Words *words, const char *key, int number) {
    return phrase(words, key, phrase_of_number(number).text);
}

Phrase phrase_of_number(int number) {
    Phrase digits;
    snprintf(digits.text, sizeof digits.text, "%d", number);
    return digits;
}
