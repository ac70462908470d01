#include "base/changes.h"
#include "base/rng.h"
#include "support/scratch.h"

#include "support/test.h"

typedef struct {
    int id;
    float x;
} Coin;

typedef struct {
    bool open;
    float width;
    uint64_t key;
    char name[8];
    int a, b, c, d;
    int count;
    Coin coins[40];
} Chest;

static const Field COIN_FIELDS[] = {FIELD_INT("id", Coin, id, 1, 999),
                                    FIELD_FLOAT("x", Coin, x, -1e9, 1e9)};
static const Record COIN = RECORD(Coin, COIN_FIELDS);
static const Field CHEST_FIELDS[] = {
    FIELD_BOOL("open", Chest, open),
    FIELD_FLOAT("width", Chest, width, -10, 10),
    FIELD_BITS("key", Chest, key),
    FIELD_STRING("name", Chest, name),
    FIELD_INT("a", Chest, a, INT32_MIN, INT32_MAX),
    FIELD_INT("b", Chest, b, 0, 9),
    FIELD_INT("c", Chest, c, 0, 9),
    FIELD_INT("d", Chest, d, 0, 9),
    FIELD_LIST("coins", Chest, coins, count, &COIN),
};
static const Record CHEST = RECORD(Chest, CHEST_FIELDS);

static Bytes changes(const Chest *base, const Chest *chest) {
    static uint8_t memory[4096];
    Writer writer = writer_over(memory, fields_max_size(&CHEST));
    changes_write(&CHEST, base, chest, &writer);
    assert_false(writer.full);
    return writer_bytes(&writer);
}

static size_t assert_comes_back(const Chest *base, const Chest *chest) {
    Chest read;
    memset(&read, 0x55, sizeof read);
    Bytes bytes = changes(base, chest);
    Reader reader = reader_over(bytes);
    assert_true(changes_read(&CHEST, base, &read, &reader));
    assert_int_equal(reader.rest.size, 0);
    assert_int_equal(fields_hash(&CHEST, &read), fields_hash(&CHEST, chest));
    return bytes.size;
}

static void disturb(Chest *chest, Rng *rng) {
    static const float WIDTHS[] = {0, -0.0f, 0.1f, 0.25f, -9.984375f, 1e-30f};
    Coin *coin = &chest->coins[rng_int(rng, 0, max_int(chest->count - 1, 0))];
    switch (rng_int(rng, 0, 8)) {
    case 0:
        chest->open ^= true;
        chest->key = rng_next(rng);
        break;
    case 1:
        chest->width = WIDTHS[rng_int(rng, 0, COUNT_OF(WIDTHS) - 1)];
        break;
    case 2:
        text_copy(chest->name, (size_t)rng_int(rng, 1, 8), text_of("seventy"));
        break;
    case 3:
        chest->a = (int)(rng_next(rng) >> rng_int(rng, 0, 1) * 20);
        chest->d = rng_int(rng, 0, 9);
        break;
    case 4:
        *coin = chest->count > 0 ? chest->coins[--chest->count] : *coin;
        break;
    case 5:
        coin->x = changes_round(rng_between(rng, -1e5f, 1e5f));
        break;
    case 6:
        chest->count = rng_chance(rng, 0.05f) ? 0 : chest->count;
        break;
    default:
        chest->count = min_int(chest->count + 1, COUNT_OF(chest->coins));
        chest->coins[chest->count - 1] = (Coin){rng_int(rng, 1, 60), rng_between(rng, -9, 9)};
    }
}

static Chest disturbed(Chest chest, int times, Rng *rng) {
    while (times-- > 0)
        disturb(&chest, rng);
    return chest;
}

TEST(any_value_comes_back_exactly_from_any_base_or_none) {
    Rng rng = rng_seeded(1, RNG_EFFECTS);
    Chest base = {0};
    for (int round = 0; round < sweep(3000, 100000); round++) {
        Chest next = disturbed(base, round % 12, &rng);
        assert_comes_back(&base, &next);
        assert_comes_back(NULL, &next);
        base = next;
    }
}

TEST(what_has_not_changed_or_has_only_moved_up_costs_next_to_nothing) {
    Chest base = {.count = 40};
    for (int i = 0; i < base.count; i++)
        base.coins[i] = (Coin){i + 1, (float)i};
    assert_int_equal(assert_comes_back(&base, &base), 1);
    Chest next = base;
    memmove(next.coins, next.coins + 1, sizeof(Coin) * (size_t)--next.count);
    assert_int_equal(assert_comes_back(&base, &next), 7);
    next = base;
    next.coins[20].x += 0.5f;
    assert_int_equal(assert_comes_back(&base, &next), 7);
}

TEST(bytes_that_are_cut_short_or_changed_never_give_a_value_out_of_range) {
    Rng rng = rng_seeded(2, RNG_EFFECTS);
    for (int round = 0; round < 30; round++) {
        Chest base = disturbed((Chest){0}, 30, &rng);
        Chest next = disturbed(base, 30, &rng);
        const Chest *from = round % 2 ? &base : NULL;
        Bytes bytes = changes(from, &next);
        for (size_t at = 0; at < bytes.size; at++) {
            Chest read;
            Reader cut = reader_over((Bytes){bytes.data, at});
            Reader changed = reader_over(with_byte_flipped(bytes, at));
            assert_false(changes_read(&CHEST, from, &read, &cut));
            if (changes_read(&CHEST, from, &read, &changed))
                assert_true(fields_check(&CHEST, &read, &(Error){0}));
        }
    }
}

TEST(the_bytes_are_those_of_the_documented_layout) {
    static const uint8_t LAST_ALONE[] = {0x80, 0x01, 5};
    static const uint8_t FIRST_ALONE[] = {0x01};
    static const uint8_t A_COIN[] = {0x90, 2, 0x02, 2, 2, 0x02, 65};
    Chest base = {.count = 2, .coins = {{1, 0}, {2, 0}}};
    Chest next = base;
    next.d = 2;
    assert_true(bytes_equal(changes(&base, &next), (Bytes){LAST_ALONE, sizeof LAST_ALONE}));
    next = base;
    next.open = true;
    assert_true(bytes_equal(changes(&base, &next), (Bytes){FIRST_ALONE, sizeof FIRST_ALONE}));
    next = base;
    next.a = -1;
    next.coins[1].x = 0.5f;
    assert_true(bytes_equal(changes(&base, &next), (Bytes){A_COIN, sizeof A_COIN}));
}

// Too large to be copied whole.
typedef struct {
    int id, count;
    Chest chests[30];
} Vault;

typedef struct {
    int count;
    Vault vaults[2];
} Bank;

static const Field VAULT_FIELDS[] = {FIELD_INT("id", Vault, id, 0, 9),
                                     FIELD_LIST("chests", Vault, chests, count, &CHEST)};
static const Record VAULT = RECORD(Vault, VAULT_FIELDS);
static const Field BANK_FIELDS[] = {FIELD_LIST("vaults", Bank, vaults, count, &VAULT)};
static const Record BANK = RECORD(Bank, BANK_FIELDS);

TEST(large_records_come_back_exactly_whether_they_are_kept_or_changed) {
    static Bank base = {2, {{.id = 1}, {.id = 2}}};
    static Bank next;
    static Bank read;
    Rng rng = rng_seeded(3, RNG_EFFECTS);
    Writer writer = writer_in(scratch_arena(), fields_max_size(&BANK));
    for (int round = 0; round < 200; round++) {
        next = base;
        Vault *vault = &next.vaults[rng_int(&rng, 0, 1)];
        vault->count = rng_int(&rng, 0, 3);
        vault->chests[round % 3] = disturbed(vault->chests[round % 3], 5, &rng);
        writer.size = 0;
        changes_write(&BANK, &base, &next, &writer);
        Reader reader = reader_over(writer_bytes(&writer));
        memset(&read, 0x55, sizeof read);
        assert_true(changes_read(&BANK, &base, &read, &reader));
        assert_int_equal(fields_hash(&BANK, &read), fields_hash(&BANK, &next));
        base = next;
    }
}

TEST(with_no_base_a_field_that_is_left_at_zero_must_still_be_in_range) {
    Reader reader = reader_over((Bytes){(const uint8_t[]){0}, 1});
    assert_false(changes_read(&COIN, NULL, &(Coin){.id = 1}, &reader));
}

RUN_TESTS(CASE(any_value_comes_back_exactly_from_any_base_or_none),
          CASE(what_has_not_changed_or_has_only_moved_up_costs_next_to_nothing),
          CASE(bytes_that_are_cut_short_or_changed_never_give_a_value_out_of_range),
          CASE(the_bytes_are_those_of_the_documented_layout),
          CASE(large_records_come_back_exactly_whether_they_are_kept_or_changed),
          CASE(with_no_base_a_field_that_is_left_at_zero_must_still_be_in_range))
