// A struct's fields, listed once, for hashing, storing and checked loading.
//
// Each stored field carries a tag made from its name. A field that a file lacks keeps the value
// that the caller gave it, and one that the list lacks is skipped, so adding a field needs no new
// format. Renaming one does.
#pragma once

#include "base/bytes.h"
#include "base/error.h"
#include "base/maths.h"

typedef enum {
    FIELD_TYPE_INT,    // int or an enum
    FIELD_TYPE_FLOAT,  // never NaN or infinite
    FIELD_TYPE_BOOL,   // bool
    FIELD_TYPE_BITS,   // uint64_t
    FIELD_TYPE_STRING, // a terminated array of UTF-8, without control characters
    FIELD_TYPE_LIST,   // an array of structs, and an int that counts those in use
} FieldType;

typedef struct {
    const char *name;
    FieldType type;
    size_t offset;
    double least, most; // a number's range; `most` is also a string's or list's greatest length
    size_t count_offset;
    const struct Record *item;
    const char *const *choices; // the names of an int's values, if it has any
} Field;

typedef struct Record {
    const Field *fields;
    int count;
    size_t size;
} Record;

#define MEMBER(Type, member) (((Type *)0)->member)

// The compiler refuses a member of any other type than the one expected.
// NOLINTNEXTLINE(bugprone-macro-parentheses): a type cannot be put in parentheses
#define OFFSET_AS(Kind, Type, member) _Generic(MEMBER(Type, member), Kind : offsetof(Type, member))

// clang-format off
#define FIELD_INT(name, Type, member, least, most) \
    {name, FIELD_TYPE_INT, OFFSET_AS(int, Type, member), least, most, 0, NULL, NULL}
#define FIELD_ENUM(name, Type, member, least, most) \
    {name, FIELD_TYPE_INT, OFFSET_AS(unsigned, Type, member), least, most, 0, NULL, NULL}
#define FIELD_CHOICE(name, Type, member, choices) \
    {name, FIELD_TYPE_INT, OFFSET_AS(int, Type, member), 0, COUNT_OF(choices) - 1, 0, NULL, choices}
#define FIELD_FLOAT(name, Type, member, least, most) \
    {name, FIELD_TYPE_FLOAT, OFFSET_AS(float, Type, member), least, most, 0, NULL, NULL}
#define FIELD_BOOL(name, Type, member) \
    {name, FIELD_TYPE_BOOL, OFFSET_AS(bool, Type, member), 0, 1, 0, NULL, NULL}
#define FIELD_BITS(name, Type, member) \
    {name, FIELD_TYPE_BITS, OFFSET_AS(uint64_t, Type, member), 0, 0, 0, NULL, NULL}
#define FIELD_STRING(name, Type, member) \
    {name, FIELD_TYPE_STRING, offsetof(Type, member), 0, sizeof MEMBER(Type, member) - 1, \
     0, NULL, NULL}
#define FIELD_LIST(name, Type, array, counter, item) \
    {name, FIELD_TYPE_LIST, offsetof(Type, array), 0, COUNT_OF(MEMBER(Type, array)), \
     OFFSET_AS(int, Type, counter), item, NULL}
#define RECORD(Type, fields) {fields, COUNT_OF(fields), sizeof(Type)}
// clang-format on

// Covers the listed values alone: no padding, and no list items past the count.
uint64_t fields_hash(const Record *record, const void *value);

// The most that fields_write can write.
size_t fields_max_size(const Record *record);
void fields_write(const Record *record, const void *value, Writer *writer);

// Fails on malformed bytes or a value out of range, and then leaves `value` unfit for use.
bool fields_read(const Record *record, void *value, Bytes bytes, Error *error);
bool fields_check(const Record *record, const void *value, Error *error);

// These may pass over the unused part of a list, which in a large struct is most of it.
void fields_copy(const Record *record, void *target, const void *source);
void fields_copy_items(const Record *record, void *target, const void *source, int count);
void fields_clear(const Record *record, void *value);

// Copies into `target` those fields in which `value` differs from `before`.
void fields_copy_changes(const Record *record, void *target, const void *before, const void *value);

static inline bool field_allows_int(const Field *field, int number) {
    return number >= field->least && number <= field->most;
}

// A bound such as 0.1 is compared as the float that stands for it.
static inline bool field_allows_float(const Field *field, float number) {
    return number >= (float)field->least && number <= (float)field->most;
}

// A list's items are not looked at.
bool field_is_in_range(const Field *field, const void *value);

// For int, float and bool fields.
double field_get(const Field *field, const void *value);
void field_set(const Field *field, void *value, double number);
