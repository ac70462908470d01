#include "online/identity.h"

#include "platform/storage.h"
#include "run/envelope.h"

#include <sodium.h>

static const char FILE_NAME[] = "identity.key";

enum { FILE_SIZE = ENVELOPE_SIZE + KEY_SIZE };

_Static_assert(SIGNATURE_SIZE == crypto_sign_BYTES && 2 * KEY_SIZE == crypto_sign_SECRETKEYBYTES,
               "libsodium's sizes");

Identity identity_from_seed(const uint8_t seed[KEY_SIZE]) {
    Identity identity;
    crypto_start();
    crypto_sign_seed_keypair(identity.public_key, identity.secret_key, seed);
    return identity;
}

typedef struct {
    Identity *identity;
    Error *error;
    FileStatus status;
    bool failed;
} Loading;

static void take_file(void *context, StorageResult result) {
    Loading *loading = context;
    Bytes seed;
    loading->status = result.status;
    loading->failed = result.failed ||
                      envelope_open(result.bytes, STORED_KEY, result.name, &seed, &result.error) !=
                          ENVELOPE_SOUND ||
                      (seed.size != KEY_SIZE &&
                       !fail(&result.error, "%s: damaged; it holds no key", result.name));
    if (!loading->failed)
        *loading->identity = identity_from_seed(seed.data);
    else if (result.status == FILE_READ)
        error_set(loading->error,
                  "%s. Put a copy back, or delete it and ask each host to release "
                  "your characters",
                  result.error.message);
    else if (result.status != FILE_MISSING)
        *loading->error = result.error;
}

static void note_failure(void *context, StorageResult result) {
    if (result.failed)
        *((Loading *)context)->error = result.error;
}

// Two programs may do this at once. The first file stays, and both read it back.
static void create_file(Loading *loading) {
    uint8_t seed[KEY_SIZE];
    uint8_t memory[FILE_SIZE];
    Writer file = writer_over(memory, sizeof memory);
    crypto_start();
    randombytes_buf(seed, sizeof seed);
    envelope_begin(&file, STORED_KEY);
    write_bytes(&file, (Bytes){seed, sizeof seed});
    envelope_seal(&file);
    storage_create_secret(FILE_NAME, writer_bytes(&file), note_failure, loading);
}

bool identity_load(Identity *identity, bool may_create, Error *error) {
    Loading loading = {identity, .error = error};
    error_set(error, "%s: there is none", FILE_NAME);
    storage_read(FILE_NAME, KIB, take_file, &loading);
    storage_flush();
    if (loading.status == FILE_MISSING && may_create) {
        create_file(&loading);
        storage_read(FILE_NAME, KIB, take_file, &loading);
        storage_flush();
    }
    return !loading.failed;
}

void identity_sign(const Identity *identity, const Exchange *exchange,
                   uint8_t signature[SIGNATURE_SIZE]) {
    crypto_sign_detached(signature, NULL, (const uint8_t *)&exchange->transcript,
                         sizeof exchange->transcript, identity->secret_key);
}

bool identity_verify(const uint8_t *public_key, const Exchange *exchange,
                     const uint8_t *signature) {
    return crypto_sign_verify_detached(signature, (const uint8_t *)&exchange->transcript,
                                       sizeof exchange->transcript, public_key) == 0;
}

void identity_spell(const uint8_t *public_key, char key[CLAIM_KEY_CAPACITY]) {
    sodium_bin2hex(key, CLAIM_KEY_CAPACITY, public_key, KEY_SIZE);
}
