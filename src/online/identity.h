// The signing key of a data folder, by which a host knows whose characters are whose.
#pragma once

#include "online/seal.h"
#include "run/claims.h"

enum { SIGNATURE_SIZE = 64 };

typedef struct {
    uint8_t public_key[KEY_SIZE];
    uint8_t secret_key[2 * KEY_SIZE];
} Identity;

Identity identity_from_seed(const uint8_t seed[KEY_SIZE]);

// Reads the folder's key. If there is none, it fails or makes one; a damaged one is left as it is.
bool identity_load(Identity *identity, bool may_create, Error *error);

// A signature holds for the one exchange, so a host cannot show it to another.
void identity_sign(const Identity *identity, const Exchange *exchange,
                   uint8_t signature[SIGNATURE_SIZE]);
bool identity_verify(const uint8_t *public_key, const Exchange *exchange, const uint8_t *signature);

void identity_spell(const uint8_t *public_key, char key[CLAIM_KEY_CAPACITY]);
