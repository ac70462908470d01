// A hosted game's password, and the key that is stretched from it.
#pragma once

#include "base/error.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdint.h>

enum { PASSWORD_CAPACITY = 129, SHORTEST_PASSWORD = 12, KEY_SIZE = 32, SALT_SIZE = 16 };

// Six words out of 1024, which are worth 60 bits.
void password_make_up(char password[PASSWORD_CAPACITY]);

// For one that a host has typed.
bool password_check(const char *password, Error *error);

// Six of the words count alike in any case, and with spaces or hyphens. Anything else is exact.
void password_tidy(const char *typed, char password[PASSWORD_CAPACITY]);

// Argon2id, on a thread of its own. It must stay in place from its beginning to its end.
typedef struct {
    char password[PASSWORD_CAPACITY];
    uint8_t salt[SALT_SIZE];
    uint8_t key[KEY_SIZE];
    atomic_int state;
    bool has_thread;
    pthread_t thread;
} Stretch;

enum { STRETCH_IDLE, STRETCH_WORKING, STRETCH_DONE, STRETCH_FAILED };

// A NULL salt is made up.
void stretch_begin(Stretch *stretch, const char *password, const uint8_t *salt);
void stretch_wait(Stretch *stretch);

// Waits for it, and wipes it. It takes a zeroed one.
void stretch_end(Stretch *stretch);
