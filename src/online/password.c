#include "online/password.h"

#include "base/assets.h"
#include "base/text.h"
#include "online/seal.h"

#include <sodium.h>
#include <stdio.h>

enum { WORDS_A_PASSWORD = 6, WORD_COUNT = 1024 };

_Static_assert(SALT_SIZE == crypto_pwhash_SALTBYTES && KEY_SIZE == crypto_auth_KEYBYTES,
               "libsodium's sizes");

static void read_words(Text words[WORD_COUNT]) {
    Lines lines;
    Error error;
    int count = 0;
    lines_open(&lines, asset("app", "passwords.ini"), "passwords.ini", &error);
    for (Text line; lines_next(&lines, &line);) {
        while (line.length > 0 && count < WORD_COUNT)
            words[count++] = text_next_word(&line);
    }
    if (count < WORD_COUNT)
        asset_broken("passwords.ini", "too few words");
}

static void add_word(char password[PASSWORD_CAPACITY], Text word) {
    size_t length = strlen(password);
    snprintf(password + length, PASSWORD_CAPACITY - length, "%s%.*s", length > 0 ? "-" : "",
             TEXT_QUOTE(word));
}

void password_make_up(char password[PASSWORD_CAPACITY]) {
    Text words[WORD_COUNT];
    read_words(words);
    crypto_start();
    password[0] = '\0';
    for (int i = 0; i < WORDS_A_PASSWORD; i++)
        add_word(password, words[randombytes_uniform(WORD_COUNT)]);
}

bool password_check(const char *password, Error *error) {
    int count = 0;
    for (Text rest = text_of(password); rest.length > 0; count++)
        text_next_character(&rest);
    if (count < SHORTEST_PASSWORD)
        return fail(error,
                    "a password needs at least %d characters, as a recorded join lets a "
                    "short one be guessed",
                    SHORTEST_PASSWORD);
    return strlen(password) < PASSWORD_CAPACITY ||
           fail(error, "a password can have at most %d bytes", PASSWORD_CAPACITY - 1);
}

void password_tidy(const char *typed, char password[PASSWORD_CAPACITY]) {
    Text words[WORD_COUNT];
    read_words(words);
    int known = 0;
    int count = 0;
    password[0] = '\0';
    for (const char *rest = typed; *(rest += strspn(rest, " -")); count++) {
        char word[PASSWORD_CAPACITY];
        text_copy(word, sizeof word, (Text){rest, strcspn(rest, " -")});
        rest += strcspn(rest, " -");
        for (int i = 0; i < WORD_COUNT; i++) {
            if (!text_is(words[i], word))
                continue;
            add_word(password, words[i]);
            known++;
        }
    }
    if (count != WORDS_A_PASSWORD || known != count)
        text_copy(password, PASSWORD_CAPACITY, text_of(typed));
}

static void *derive_key(void *context) {
    Stretch *stretch = context;
    int status =
        crypto_pwhash(stretch->key, KEY_SIZE, stretch->password, strlen(stretch->password),
                      stretch->salt, crypto_pwhash_argon2id_OPSLIMIT_INTERACTIVE,
                      crypto_pwhash_argon2id_MEMLIMIT_INTERACTIVE, crypto_pwhash_ALG_ARGON2ID13);
    sodium_memzero(stretch->password, sizeof stretch->password);
    stretch->state = status == 0 ? STRETCH_DONE : STRETCH_FAILED;
    return NULL;
}

void stretch_begin(Stretch *stretch, const char *password, const uint8_t *salt) {
    crypto_start();
    password_tidy(password, stretch->password);
    if (salt)
        memcpy(stretch->salt, salt, SALT_SIZE);
    else
        randombytes_buf(stretch->salt, SALT_SIZE);
    stretch->state = STRETCH_WORKING;
    stretch->has_thread = pthread_create(&stretch->thread, NULL, derive_key, stretch) == 0;
    if (!stretch->has_thread)
        stretch->state = STRETCH_FAILED;
}

void stretch_wait(Stretch *stretch) {
    if (stretch->has_thread)
        pthread_join(stretch->thread, NULL);
    stretch->has_thread = false;
}

void stretch_end(Stretch *stretch) {
    stretch_wait(stretch);
    sodium_memzero(stretch, sizeof *stretch);
}
