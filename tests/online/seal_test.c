// Passwords, the exchange of keys, sealed packets and signing keys.

#include "base/assets.h"
#include "online/identity.h"
#include "platform/storage.h"
#include "support/scratch.h"

#include <ctype.h>
#include <sys/stat.h>

#include "support/test.h"

static const uint8_t KEY[KEY_SIZE] = {1};
static const uint8_t OTHER_KEY[KEY_SIZE] = {2};

TEST(a_made_up_password_is_six_of_1024_different_words) {
    static char words[1025][16];
    int count = 0;
    Lines lines;
    assert_true(lines_open(&lines, asset("app", "passwords.ini"), "", &(Error){0}));
    for (Text line; lines_next(&lines, &line);) {
        for (; line.length > 0 && count < COUNT_OF(words); count++) {
            text_copy(words[count], sizeof words[count], text_next_word(&line));
            assert_int_equal(strspn(words[count], "abcdefghijklmnopqrstuvwxyz"),
                             strlen(words[count]));
            assert_true(count == 0 || strcmp(words[count - 1], words[count]) < 0);
        }
    }
    assert_int_equal(count, 1024);

    char first[PASSWORD_CAPACITY], second[PASSWORD_CAPACITY];
    password_make_up(first);
    password_make_up(second);
    assert_string_not_equal(first, second);
    assert_true(password_check(first, &(Error){0}));
    int hyphens = 0;
    for (const char *at = first; *at; at++)
        hyphens += *at == '-';
    assert_int_equal(hyphens, 5);
}

TEST(only_made_up_passwords_forgive_case_and_spaces) {
    char tidied[PASSWORD_CAPACITY];
    password_tidy(" Acorn  OTTER-zebra owl - yak Elm ", tidied);
    assert_string_equal(tidied, "acorn-otter-zebra-owl-yak-elm");
    password_tidy("Acorn otter zebra owl yak", tidied);
    assert_string_equal(tidied, "Acorn otter zebra owl yak");
    password_tidy("Acorn otter zebra owl yak Xq", tidied);
    assert_string_equal(tidied, "Acorn otter zebra owl yak Xq");
}

TEST(a_typed_password_needs_twelve_characters_and_not_just_twelve_bytes) {
    Error error;
    char longest[PASSWORD_CAPACITY + 1] = {0};
    assert_true(password_check("twelve chars", &error));
    assert_false(password_check("eleven char", &error));
    assert_false(password_check("ééééééééééé", &error));
    assert_contains(error.message, "at least 12");
    assert_false(password_check(memset(longest, 'x', PASSWORD_CAPACITY), &error));
}

typedef struct {
    Exchange guest, host;
} Pair;

static Pair introduce(void) {
    Pair pair = {exchange_begin(SIDE_GUEST), exchange_begin(SIDE_HOST)};
    memcpy(pair.guest.transcript.publics[SIDE_HOST], pair.host.transcript.publics[SIDE_HOST],
           KEY_SIZE);
    pair.host.transcript = pair.guest.transcript;
    return pair;
}

TEST(a_proof_holds_for_one_password_one_side_and_one_exchange) {
    Pair pair = introduce();
    Pair later = introduce();
    uint8_t proof[PROOF_SIZE];
    exchange_prove(&pair.guest, KEY, proof);
    assert_true(exchange_verify(&pair.host, KEY, proof));
    assert_false(exchange_verify(&pair.host, OTHER_KEY, proof));
    assert_false(exchange_verify(&pair.guest, KEY, proof));
    assert_false(exchange_verify(&later.host, KEY, proof));
    memset(pair.host.transcript.publics[SIDE_GUEST], 0, KEY_SIZE);
    assert_false(exchange_finish(&pair.host, &(Seal){0}));
}

static Bytes sealed(Seal *seal, Delivery delivery) {
    Writer packet = writer_in(scratch_arena(), 64);
    seal_packet(seal, bytes_of("a secret"), delivery, &packet);
    return writer_bytes(&packet);
}

static bool opens(Seal *seal, Bytes packet) {
    Writer message = writer_in(scratch_arena(), 64);
    return seal_open(seal, packet, &message) &&
           bytes_equal(writer_bytes(&message), bytes_of("a secret"));
}

static void agree(Seal *guest, Seal *host) {
    Pair pair = introduce();
    assert_true(exchange_finish(&pair.guest, guest) && exchange_finish(&pair.host, host));
}

TEST(a_packet_opens_only_whole_and_only_at_the_other_end) {
    Seal guest, host, stranger;
    agree(&guest, &stranger);
    agree(&guest, &host);
    Bytes packet = sealed(&guest, DELIVERY_PROMPT);
    for (size_t at = 0; at < packet.size; at++)
        assert_false(opens(&host, with_byte_flipped(packet, at)) ||
                     opens(&host, (Bytes){packet.data, at}));
    assert_false(opens(&guest, packet) || opens(&stranger, packet));
    assert_true(opens(&host, packet) && opens(&guest, sealed(&host, DELIVERY_SURE)));
}

TEST(prompt_packets_open_once_in_any_order_within_the_window_and_sure_ones_in_turn) {
    Seal guest, host;
    agree(&guest, &host);
    Bytes prompt[100];
    for (int i = 0; i < COUNT_OF(prompt); i++)
        prompt[i] = sealed(&guest, DELIVERY_PROMPT);
    assert_true(opens(&host, prompt[2]) && opens(&host, prompt[0]) && opens(&host, prompt[5]));
    assert_false(opens(&host, prompt[2]) || opens(&host, prompt[0]) || opens(&host, prompt[5]));
    assert_true(opens(&host, prompt[99]) && opens(&host, prompt[36]));
    assert_false(opens(&host, prompt[35]) || opens(&host, prompt[36]));

    Bytes first = sealed(&guest, DELIVERY_SURE);
    Bytes second = sealed(&guest, DELIVERY_SURE);
    assert_false(opens(&host, second));
    assert_true(opens(&host, first) && !opens(&host, first) && opens(&host, second));
}

TEST(a_signature_holds_for_one_key_and_one_exchange) {
    Identity own = identity_from_seed(KEY);
    Pair pair = introduce();
    Pair later = introduce();
    uint8_t signature[SIGNATURE_SIZE];
    identity_sign(&own, &pair.guest, signature);
    assert_true(identity_verify(own.public_key, &pair.host, signature));
    assert_false(identity_verify(own.public_key, &later.host, signature));
    Identity other = identity_from_seed(OTHER_KEY);
    assert_false(identity_verify(other.public_key, &pair.host, signature));
}

TEST(a_folder_keeps_one_key_that_only_its_owner_reads_and_a_damaged_one_stays) {
    const char *folder = path_in(scratch_folder(), "new");
    const char *path = path_in(folder, "identity.key");
    Identity first, second;
    Error error;
    struct stat facts;
    storage_open(folder);
    assert_false(identity_load(&first, false, &error));
    assert_true(identity_load(&first, true, &error) && identity_load(&second, true, &error));
    assert_memory_equal(&first, &second, sizeof first);
    assert_true(stat(path, &facts) == 0 && (facts.st_mode & 077) == 0);
    assert_true(file_create_secret(path, bytes_of("a rival's"), &error));
    assert_true(identity_load(&second, false, &error));

    Bytes damaged = with_byte_flipped(get_file(path), 20);
    put_file(path, damaged);
    assert_false(identity_load(&second, true, &error));
    assert_contains(error.message, "identity.key: damaged");
    assert_true(bytes_equal(get_file(path), damaged));
}

RUN_TESTS(CASE(a_made_up_password_is_six_of_1024_different_words),
          CASE(only_made_up_passwords_forgive_case_and_spaces),
          CASE(a_typed_password_needs_twelve_characters_and_not_just_twelve_bytes),
          CASE(a_proof_holds_for_one_password_one_side_and_one_exchange),
          CASE(a_packet_opens_only_whole_and_only_at_the_other_end),
          CASE(prompt_packets_open_once_in_any_order_within_the_window_and_sure_ones_in_turn),
          CASE(a_signature_holds_for_one_key_and_one_exchange),
          CASE(a_folder_keeps_one_key_that_only_its_owner_reads_and_a_damaged_one_stays))
