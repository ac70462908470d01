#include "online/seal.h"

#include <sodium.h>
#include <stdlib.h>

enum { HEADER_SIZE = 1 + sizeof(uint64_t), WINDOW_SIZE = 64 };

_Static_assert(PROOF_SIZE == crypto_auth_BYTES && KEY_SIZE == crypto_kx_PUBLICKEYBYTES &&
                   SEAL_OVERHEAD == HEADER_SIZE + crypto_aead_chacha20poly1305_ietf_ABYTES,
               "libsodium's sizes");

void crypto_start(void) {
    if (sodium_init() < 0)
        abort();
}

Exchange exchange_begin(LinkSide side) {
    Exchange exchange = {.side = side};
    crypto_start();
    crypto_kx_keypair(exchange.transcript.publics[side], exchange.secret);
    return exchange;
}

// Each side's MAC has a key of its own, so that a proof cannot be sent back as the answer.
static void make_proof(const Exchange *exchange, const uint8_t *key, LinkSide side,
                       uint8_t *proof) {
    uint8_t own[KEY_SIZE];
    crypto_kdf_derive_from_key(own, KEY_SIZE, side, "quarters", key);
    crypto_auth(proof, (const uint8_t *)&exchange->transcript, sizeof exchange->transcript, own);
    sodium_memzero(own, sizeof own);
}

void exchange_prove(const Exchange *exchange, const uint8_t *key, uint8_t proof[PROOF_SIZE]) {
    make_proof(exchange, key, exchange->side, proof);
}

bool exchange_verify(const Exchange *exchange, const uint8_t *key, const uint8_t *proof) {
    uint8_t expected[PROOF_SIZE];
    make_proof(exchange, key, exchange->side == SIDE_HOST ? SIDE_GUEST : SIDE_HOST, expected);
    return crypto_verify_32(expected, proof) == 0;
}

bool exchange_finish(Exchange *exchange, Seal *seal) {
    const uint8_t *guest = exchange->transcript.publics[SIDE_GUEST];
    const uint8_t *host = exchange->transcript.publics[SIDE_HOST];
    *seal = (Seal){0};
    int status = exchange->side == SIDE_HOST
                     ? crypto_kx_server_session_keys(seal->receiving, seal->sending, host,
                                                     exchange->secret, guest)
                     : crypto_kx_client_session_keys(seal->receiving, seal->sending, guest,
                                                     exchange->secret, host);
    sodium_memzero(exchange->secret, sizeof exchange->secret);
    return status == 0;
}

// The header is the nonce, so it cannot be changed unnoticed.
typedef struct {
    uint8_t bytes[crypto_aead_chacha20poly1305_ietf_NPUBBYTES];
} Nonce;

static Nonce nonce_of(const uint8_t *header) {
    Nonce nonce = {0};
    memcpy(nonce.bytes, header, HEADER_SIZE);
    return nonce;
}

void seal_packet(Seal *seal, Bytes message, Delivery delivery, Writer *packet) {
    *packet = writer_over(packet->data, packet->capacity);
    packet->full = packet->capacity < message.size + SEAL_OVERHEAD;
    if (packet->full)
        return;
    write_u8(packet, (uint8_t)delivery);
    write_u64(packet, ++seal->sent[delivery]);
    crypto_aead_chacha20poly1305_ietf_encrypt(packet->data + HEADER_SIZE, NULL, message.data,
                                              message.size, NULL, 0, NULL,
                                              nonce_of(packet->data).bytes, seal->sending);
    packet->size = message.size + SEAL_OVERHEAD;
}

static bool is_fresh(const Seal *seal, Delivery delivery, uint64_t counter) {
    uint64_t latest = seal->latest[delivery];
    if (delivery == DELIVERY_SURE)
        return counter == latest + 1;
    return counter > latest ||
           (latest - counter < WINDOW_SIZE && !(seal->window >> (latest - counter) & 1));
}

static void note_counter(Seal *seal, Delivery delivery, uint64_t counter) {
    uint64_t latest = seal->latest[delivery];
    if (delivery == DELIVERY_PROMPT && counter > latest)
        seal->window =
            (counter - latest < WINDOW_SIZE ? seal->window << (counter - latest) : 0) | 1;
    else if (delivery == DELIVERY_PROMPT)
        seal->window |= (uint64_t)1 << (latest - counter);
    seal->latest[delivery] = counter > latest ? counter : latest;
}

bool seal_open(Seal *seal, Bytes packet, Writer *message) {
    Reader reader = reader_over(packet);
    Delivery delivery = read_u8(&reader);
    uint64_t counter = read_u64(&reader);
    if (packet.size < SEAL_OVERHEAD || packet.size - SEAL_OVERHEAD > message->capacity ||
        !is_sealed(packet) || !is_fresh(seal, delivery, counter) ||
        crypto_aead_chacha20poly1305_ietf_decrypt(
            message->data, NULL, NULL, reader.rest.data, reader.rest.size, NULL, 0,
            nonce_of(packet.data).bytes, seal->receiving) != 0)
        return false;
    message->size = packet.size - SEAL_OVERHEAD;
    note_counter(seal, delivery, counter);
    return true;
}
