#include "fuzz/tampering.h"

#include "online/guest.h"
#include "online/host.h"
#include "online/udp.h"

#include <sodium.h>

// An input is a series of: how many packets pass untouched, a way, an offset, and a block.
typedef enum { FLIP, SPLICE, INJECT, DROP, REPEAT, HANG_UP, DELAY } Way;

enum { TICKS = 24, QUEUE_SIZE = 1024 * 1024, TAG_SIZE = 16, HEAD_SIZE = SEAL_OVERHEAD - TAG_SIZE };

typedef struct {
    Queue *coming; // each is the type of a WireEvent, and its packet
    Queue *going;
    size_t largest; // that the other end takes
} End;

static Trial *trial;
static Session session;
static Identity identity;
static Queue *queues[2];

static struct {
    Arena *arena;
    Reader input;
    int untouched;
    double now;
} run;

void stretch_begin(Stretch *stretch, const char *password, const uint8_t *salt) {
    (void)password, (void)salt;
    stretch->state = STRETCH_DONE;
}

void stretch_wait(Stretch *stretch) {
    (void)stretch;
}

void stretch_end(Stretch *stretch) {
    (void)stretch;
}

// NOLINTBEGIN(readability-non-const-parameter): libsodium declares these two
int crypto_aead_chacha20poly1305_ietf_encrypt(unsigned char *c, unsigned long long *clen_p,
                                              const unsigned char *m, unsigned long long mlen,
                                              const unsigned char *ad, unsigned long long adlen,
                                              const unsigned char *nsec, const unsigned char *npub,
                                              const unsigned char *k) {
    (void)clen_p, (void)ad, (void)adlen, (void)nsec, (void)npub, (void)k;
    memcpy(c, m, mlen);
    memset(c + mlen, 0, TAG_SIZE);
    return 0;
}

int crypto_aead_chacha20poly1305_ietf_decrypt(unsigned char *m, unsigned long long *mlen_p,
                                              unsigned char *nsec, const unsigned char *c,
                                              unsigned long long clen, const unsigned char *ad,
                                              unsigned long long adlen, const unsigned char *npub,
                                              const unsigned char *k) {
    (void)mlen_p, (void)nsec, (void)ad, (void)adlen, (void)npub, (void)k;
    memcpy(m, c, clen - TAG_SIZE);
    return 0;
}
// NOLINTEND(readability-non-const-parameter)

static void post(Queue *queue, int type, Bytes packet) {
    Writer entry = writer_in(run.arena, 1 + packet.size);
    write_u8(&entry, (uint8_t)type);
    write_bytes(&entry, packet);
    queue_add(queue, writer_bytes(&entry));
}

static bool end_poll(void *self, WireEvent *event) {
    Bytes entry;
    if (!queue_take(((End *)self)->coming, &entry))
        return false;
    Bytes packet = {arena_copy(run.arena, entry.data + 1, entry.size - 1), entry.size - 1};
    *event = (WireEvent){entry.data[0], .address = 1, .packet = packet};
    return true;
}

static Bytes flipped(Bytes packet, size_t offset, Bytes block) {
    uint8_t *copy = arena_copy(run.arena, packet.data, packet.size);
    for (size_t i = 0; i < block.size; i++)
        copy[(offset + i) % packet.size] ^= block.data[i];
    return (Bytes){copy, packet.size};
}

// The block takes the place of the message from the offset on.
static Bytes spliced(Bytes packet, size_t offset, Bytes block) {
    size_t head = is_sealed(packet) ? HEAD_SIZE : 0;
    size_t tag = is_sealed(packet) ? TAG_SIZE : 0;
    Writer made = writer_in(run.arena, packet.size + block.size);
    write_bytes(&made, (Bytes){packet.data, head + offset % (packet.size - head - tag + 1)});
    write_bytes(&made, block);
    write_bytes(&made, (Bytes){packet.data + packet.size - tag, tag});
    return writer_bytes(&made);
}

static void deliver(const End *end, Bytes packet) {
    if (packet.size <= end->largest)
        post(end->going, WIRE_PACKET, packet);
}

static void tamper(const End *end, Bytes packet) {
    Way way = read_u8(&run.input) % TAMPERING_WAYS;
    size_t offset = read_count(&run.input);
    Bytes block = read_block(&run.input);
    run.untouched = read_u8(&run.input);
    if (way == INJECT || way == REPEAT)
        deliver(end, way == INJECT ? block : packet);
    if (way == HANG_UP)
        post(end->going, WIRE_CLOSED, (Bytes){0});
    if (way == DELAY)
        run.now += (double)offset;
    if (way != DROP)
        deliver(end, way == FLIP     ? flipped(packet, offset, block)
                     : way == SPLICE ? spliced(packet, offset, block)
                                     : packet);
}

static bool end_send(void *self, int peer, Bytes packet, Delivery delivery) {
    (void)peer, (void)delivery;
    if (run.input.rest.size == 0 || run.untouched-- > 0)
        deliver(self, packet);
    else
        tamper(self, packet);
    return true;
}

static void end_hang_up(void *self, int peer) {
    (void)peer;
    post(((End *)self)->going, WIRE_CLOSED, (Bytes){0});
}

static void end_flush(void *self) {
    (void)self;
}

static Wire wire_of(End *end) {
    for (Bytes stale; queue_take(end->coming, &stale);)
        continue;
    post(end->coming, WIRE_CONNECTED, (Bytes){0});
    return (Wire){end, end_poll, end_send, end_hang_up, end_flush};
}

static void hear(void *context, HostNews news) {
    (void)context;
    fuzz_require(text_is_plain(text_of(news.name)) &&
                     (!news.text || text_is_plain(text_of(news.text))),
                 "the host's news is plain text", NULL);
}

void tampering_prepare(Trial *shared) {
    trial = shared;
    Outside content = {.content = runner_facts(trial->runner)->given.content};
    session = session_create(fuzz_arena(), (SessionDesc){trial->rules, .linked = true,
                                                         .unattended = true, .outside = content});
    crypto_start();
    identity = identity_from_seed((uint8_t[KEY_SIZE]){1});
    for (int side = 0; side < COUNT_OF(queues); side++)
        queues[side] = queue_create(fuzz_arena(), QUEUE_SIZE);
}

Bytes tampering_seed(Arena *arena, int packet, int way) {
    Writer seed = writer_in(arena, KIB);
    write_u8(&seed, (uint8_t)packet);
    write_u8(&seed, (uint8_t)way);
    write_count(&seed, way == FLIP ? HEAD_SIZE + 2 : 1);
    write_block(&seed, text_bytes(text_of("\x01Z")));
    return writer_bytes(&seed);
}

static void play_guest(Guest *guest) {
    guest_choose(guest, NEW_CHARACTER, "Ann");
    guest_tick(guest, &(Command){.actions[ACTION_UP] = ACTION_FULL}, run.now);
    if (guest_chat(guest)->count == 1)
        guest_say(guest, "Hello");
    if (guest_stage(guest) == GUEST_PLAYING)
        feed_observe(client_feed(guest_client(guest)), trial->observation);
    fuzz_require(text_is_plain(text_of(guest_problem(guest))), "a problem is plain text", NULL);
}

void tampering_take(Bytes input, Arena *arena) {
    bool is_honest = input.size == 0;
    run.arena = arena;
    run.input = reader_over(input);
    run.untouched = read_u8(&run.input);
    run.now = 0;
    End hosts = {queues[SIDE_HOST], queues[SIDE_GUEST], guest_largest_packet(trial->rules)};
    End guests = {queues[SIDE_GUEST], queues[SIDE_HOST], LARGEST_GUEST_PACKET};
    session_start(&session, 1, trial->tuning);
    Host *host = host_open(arena, (HostDesc){&session, wire_of(&hosts), "", "", .tell = hear});
    Guest *guest = guest_open(
        arena, (GuestDesc){runner_facts(session.runner), wire_of(&guests), "", identity});
    for (int tick = 0; tick < TICKS; tick++) {
        run.now += 1.0 / TICKS_PER_SECOND;
        play_guest(guest);
        host_listen(host, run.now);
        session_tick(&session, (Command){0});
    }
    fuzz_require(!is_honest ||
                     (guest_stage(guest) == GUEST_PLAYING && guest_chat(guest)->count > 1),
                 "left alone, the guest gets in and is heard", NULL);
    host_advert(host);
    guest_close(guest);
    host_close(host);
}
