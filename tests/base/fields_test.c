#include "base/fields.h"
#include "support/scratch.h"

#include "support/test.h"

typedef struct {
    int weight;
} Item;

typedef struct {
    bool open;
    float width;
    uint64_t key;
    char name[8];
    int count;
    Item items[200];
    int added_later;
} Chest;

static const Field ITEM_FIELDS[] = {FIELD_INT("weight", Item, weight, -9, 999)};
static const Record ITEM = RECORD(Item, ITEM_FIELDS);
static const Field CHEST_FIELDS[] = {
    FIELD_BOOL("open", Chest, open),
    FIELD_FLOAT("width", Chest, width, 0.1, 10),
    FIELD_BITS("key", Chest, key),
    FIELD_STRING("name", Chest, name),
    FIELD_LIST("items", Chest, items, count, &ITEM),
    FIELD_INT("added_later", Chest, added_later, 0, 99),
};
static const Record CHEST = RECORD(Chest, CHEST_FIELDS);
static const Record OLDER_CHEST = {CHEST_FIELDS, 5, sizeof(Chest)};

static Chest full_chest(void) {
    Chest chest = {true, 0.1f, UINT64_MAX, "seventy", .count = 200, .added_later = 5};
    for (int i = 0; i < chest.count; i++)
        chest.items[i].weight = i - 9;
    return chest;
}

static Bytes encode(const Record *record, const Chest *chest) {
    size_t size = fields_max_size(record);
    Writer writer = writer_over(arena_take(scratch_arena(), size), size);
    fields_write(record, chest, &writer);
    assert_false(writer.full);
    return writer_bytes(&writer);
}

TEST(every_type_comes_back) {
    Chest chest = full_chest();
    Chest read = {0};
    Error error;
    assert_true(fields_read(&CHEST, &read, encode(&CHEST, &chest), &error));
    assert_true(read.open && read.width == 0.1f && read.key == UINT64_MAX);
    assert_string_equal(read.name, "seventy");
    assert_int_equal(read.count, 200);
    assert_memory_equal(read.items, chest.items, sizeof chest.items);
}

TEST(a_field_added_later_keeps_its_default_and_a_dropped_one_is_skipped) {
    Chest chest = full_chest();
    Chest read = {.added_later = 42};
    Error error;
    assert_true(fields_read(&CHEST, &read, encode(&OLDER_CHEST, &chest), &error));
    assert_int_equal(read.added_later, 42);
    assert_true(fields_read(&OLDER_CHEST, &read, encode(&CHEST, &chest), &error));
    assert_int_equal(read.count, 200);
}

TEST(values_out_of_range_are_refused_by_name) {
    Chest chest = full_chest();
    Chest read = {0};
    Error error;
    chest.items[199].weight = 1000;
    assert_false(fields_read(&CHEST, &read, encode(&CHEST, &chest), &error));
    assert_contains(error.message, "weight");
    chest = full_chest();
    chest.width = NAN;
    assert_false(fields_read(&CHEST, &read, encode(&CHEST, &chest), &error));
    assert_contains(error.message, "width");
}

TEST(the_hash_sees_every_value_and_nothing_else) {
    Chest chest = full_chest();
    chest.count = 199;
    uint64_t hash = fields_hash(&CHEST, &chest);
    chest.items[199].weight = 1;
    assert_int_equal(fields_hash(&CHEST, &chest), hash);
    for (int i = 0; i < chest.count; i++) {
        chest.items[i].weight++;
        assert_int_not_equal(fields_hash(&CHEST, &chest), hash);
        chest.items[i].weight--;
    }
}

TEST(no_damage_gets_a_bad_value_through) {
    Chest chest = full_chest();
    Bytes bytes = encode(&CHEST, &chest);
    for (size_t at = 0; at < bytes.size; at++) {
        Chest read = full_chest();
        Error error;
        if (fields_read(&CHEST, &read, with_byte_flipped(bytes, at), &error))
            assert_in_range(read.count, 0, 200);
    }
}

TEST(a_string_holds_any_letters_but_no_control_characters) {
    Chest chest = {.width = 1, .name = "\xc3\xa9 \xf0\x9f\x97\xa1"};
    Chest read = {0};
    Error error;
    assert_true(fields_read(&CHEST, &read, encode(&CHEST, &chest), &error));
    assert_string_equal(read.name, chest.name);
    for (const char *control = "\n\t\033\177"; *control; control++) {
        chest.name[2] = *control;
        assert_false(fields_read(&CHEST, &read, encode(&CHEST, &chest), &error));
        assert_contains(error.message, "name");
    }
}

RUN_TESTS(CASE(every_type_comes_back),
          CASE(a_field_added_later_keeps_its_default_and_a_dropped_one_is_skipped),
          CASE(values_out_of_range_are_refused_by_name),
          CASE(the_hash_sees_every_value_and_nothing_else),
          CASE(no_damage_gets_a_bad_value_through),
          CASE(a_string_holds_any_letters_but_no_control_characters))
