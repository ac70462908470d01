// The exchange that turns a password into a connection's keys, and the packets sealed with them.
//
// Both sides make a fresh crypto_kx pair. Each proves the password by a MAC over both public keys
// and the salt. The guest does so first, so that merely connecting earns nothing to guess against.
#pragma once

#include "net/channel.h"
#include "online/password.h"

enum { PROOF_SIZE = 32, SEAL_OVERHEAD = 1 + 8 + 16 };

typedef enum { SIDE_GUEST, SIDE_HOST } LinkSide;

typedef struct {
    LinkSide side;
    uint8_t secret[KEY_SIZE];
    struct {
        uint8_t publics[2][KEY_SIZE]; // by side
        uint8_t salt[SALT_SIZE];
    } transcript;
} Exchange;

typedef struct {
    uint8_t sending[KEY_SIZE], receiving[KEY_SIZE];
    uint64_t sent[DELIVERY_COUNT];
    uint64_t latest[DELIVERY_COUNT]; // counter received
    uint64_t window;                 // a bit for each prompt packet up to the latest
} Seal;

// Readies libsodium. It may be called again.
void crypto_start(void);

Exchange exchange_begin(LinkSide side);
void exchange_prove(const Exchange *exchange, const uint8_t *key, uint8_t proof[PROOF_SIZE]);
bool exchange_verify(const Exchange *exchange, const uint8_t *key, const uint8_t *proof);

// Wipes the exchange's secret. Fails on a public key that is worthless.
bool exchange_finish(Exchange *exchange, Seal *seal);

// A sealed packet begins with its Delivery, which no handshake's letter is.
static inline bool is_sealed(Bytes packet) {
    return packet.size > 0 && packet.data[0] < DELIVERY_COUNT;
}

// Each of these replaces what the writer holds.
void seal_packet(Seal *seal, Bytes message, Delivery delivery, Writer *packet);
// Fails on one that is forged, damaged, repeated, or too old to tell.
bool seal_open(Seal *seal, Bytes packet, Writer *message);
