#include "base/fields.h"

#include "base/text.h"

#include <string.h>

// A field is stored as its tag, the size of its value, and the value. A list's value is a count
// and then each item's size and fields.
enum { TAG_SIZE = 4, COUNT_MAX_SIZE = 4, SCALAR_MAX_SIZE = 256 };

enum { SMALL_RECORD = 4096 }; // bytes, up to which one is copied faster whole

static const void *member_of(const void *value, size_t offset) {
    return (const char *)value + offset;
}

static int list_count(const Field *list, const void *value) {
    return *(const int *)member_of(value, list->count_offset);
}

static size_t item_offset(const Field *list, int index) {
    return list->offset + list->item->size * (size_t)index;
}

static uint32_t tag_of(const Field *field) {
    return (uint32_t)bytes_hash(text_bytes(text_of(field->name)));
}

double field_get(const Field *field, const void *value) {
    const void *member = member_of(value, field->offset);
    if (field->type == FIELD_TYPE_FLOAT)
        return (double)*(const float *)member;
    return field->type == FIELD_TYPE_BOOL ? *(const bool *)member : *(const int *)member;
}

void field_set(const Field *field, void *value, double number) {
    void *member = (char *)value + field->offset;
    if (field->type == FIELD_TYPE_FLOAT)
        *(float *)member = (float)number;
    else if (field->type == FIELD_TYPE_BOOL)
        *(bool *)member = number != 0;
    else
        *(int *)member = (int)number;
}

// Any field but a list. A list gives its count.
static inline void write_scalar(const Field *field, const void *value, Writer *writer) {
    const void *member = member_of(value, field->offset);
    switch (field->type) {
    case FIELD_TYPE_INT:
        write_u32(writer, *(const uint32_t *)member);
        break;
    case FIELD_TYPE_FLOAT:
        write_float(writer, *(const float *)member);
        break;
    case FIELD_TYPE_BOOL:
        write_u8(writer, *(const bool *)member);
        break;
    case FIELD_TYPE_BITS:
        write_u64(writer, *(const uint64_t *)member);
        break;
    case FIELD_TYPE_STRING:
        write_text(writer, member);
        break;
    case FIELD_TYPE_LIST:
        write_count(writer, (size_t)list_count(field, value));
        break;
    }
}

// Values gather in `pending`, whose start is replaced by their hash whenever it fills up.
static void hash_record(const Record *record, const void *value, Writer *pending) {
    for (const Field *field = record->fields; field < record->fields + record->count; field++) {
        if (pending->capacity - pending->size < SCALAR_MAX_SIZE) {
            uint64_t so_far = bytes_hash(writer_bytes(pending));
            pending->size = 0;
            write_u64(pending, so_far);
        }
        write_scalar(field, value, pending);
        for (int i = 0; field->item && i < list_count(field, value); i++)
            hash_record(field->item, member_of(value, item_offset(field, i)), pending);
    }
}

uint64_t fields_hash(const Record *record, const void *value) {
    uint8_t memory[4 * KIB];
    Writer pending = writer_over(memory, sizeof memory);
    hash_record(record, value, &pending);
    return bytes_hash(writer_bytes(&pending));
}

static size_t size_in_memory(const Field *field) {
    if (field->item)
        return field->item->size * (size_t)field->most;
    if (field->type == FIELD_TYPE_STRING)
        return (size_t)field->most + 1;
    return field->type == FIELD_TYPE_BOOL   ? sizeof(bool)
           : field->type == FIELD_TYPE_BITS ? sizeof(uint64_t)
                                            : sizeof(int);
}

void fields_copy(const Record *record, void *target, const void *source) {
    if (record->size <= SMALL_RECORD) {
        memcpy(target, source, record->size);
        return;
    }
    for (const Field *field = record->fields; field < record->fields + record->count; field++) {
        void *to = (char *)target + field->offset;
        const void *from = member_of(source, field->offset);
        if (!field->item) {
            memcpy(to, from, size_in_memory(field));
            continue;
        }
        *(int *)((char *)target + field->count_offset) = list_count(field, source);
        fields_copy_items(field->item, to, from, list_count(field, source));
    }
}

void fields_copy_items(const Record *record, void *target, const void *source, int count) {
    if (record->size <= SMALL_RECORD) {
        memcpy(target, source, record->size * (size_t)count);
        return;
    }
    for (size_t at = 0; at < record->size * (size_t)count; at += record->size)
        fields_copy(record, (char *)target + at, member_of(source, at));
}

void fields_clear(const Record *record, void *value) {
    for (const Field *field = record->fields; field < record->fields + record->count; field++) {
        if (field->item)
            *(int *)((char *)value + field->count_offset) = 0;
        else
            memset((char *)value + field->offset, 0, size_in_memory(field));
    }
}

void fields_copy_changes(const Record *record, void *target, const void *before,
                         const void *value) {
    for (const Field *field = record->fields; field < record->fields + record->count; field++) {
        Record alone = {field, 1, record->size};
        if (fields_hash(&alone, before) == fields_hash(&alone, value))
            continue;
        memcpy((char *)target + field->offset, member_of(value, field->offset),
               size_in_memory(field));
        if (field->item)
            *(int *)((char *)target + field->count_offset) = list_count(field, value);
    }
}

size_t fields_max_size(const Record *record) {
    size_t size = 0;
    for (const Field *field = record->fields; field < record->fields + record->count; field++) {
        size += TAG_SIZE + COUNT_MAX_SIZE + sizeof(uint64_t);
        if (field->type == FIELD_TYPE_STRING)
            size += (size_t)field->most;
        if (field->item)
            size += (size_t)field->most * (COUNT_MAX_SIZE + fields_max_size(field->item));
    }
    return size;
}

// Puts the size of what was written since `start` in front of it.
static void insert_size(Writer *writer, size_t start) {
    size_t size = writer->size - start;
    write_count(writer, size);
    if (writer->full)
        return;
    size_t count_size = writer->size - start - size;
    memmove(writer->data + start + count_size, writer->data + start, size);
    Writer gap = writer_over(writer->data + start, count_size);
    write_count(&gap, size);
}

void fields_write(const Record *record, const void *value, Writer *writer) {
    for (const Field *field = record->fields; field < record->fields + record->count; field++) {
        write_u32(writer, tag_of(field));
        size_t start = writer->size;
        write_scalar(field, value, writer);
        for (int i = 0; field->item && i < list_count(field, value); i++) {
            size_t item_start = writer->size;
            fields_write(field->item, member_of(value, item_offset(field, i)), writer);
            insert_size(writer, item_start);
        }
        insert_size(writer, start);
    }
}

static bool read_record(const Record *record, void *value, Bytes bytes);

static bool read_list_count(const Field *list, void *value, Reader *reader) {
    size_t count = read_count(reader);
    if (count <= (size_t)list->most)
        *(int *)((char *)value + list->count_offset) = (int)count;
    return count <= (size_t)list->most;
}

static bool read_list(const Field *list, void *value, Reader *reader) {
    if (!read_list_count(list, value, reader))
        return false;
    for (int i = 0; i < list_count(list, value); i++) {
        void *item = memset((char *)value + item_offset(list, i), 0, list->item->size);
        if (!read_record(list->item, item, read_block(reader)))
            return false;
    }
    return true;
}

// Any field but a list.
static inline void read_scalar(const Field *field, void *value, Reader *reader) {
    void *member = (char *)value + field->offset;
    switch (field->type) {
    case FIELD_TYPE_INT:
        *(uint32_t *)member = read_u32(reader);
        break;
    case FIELD_TYPE_FLOAT:
        *(float *)member = read_float(reader);
        break;
    case FIELD_TYPE_BOOL:
        *(bool *)member = read_u8(reader) != 0;
        break;
    case FIELD_TYPE_BITS:
        *(uint64_t *)member = read_u64(reader);
        break;
    case FIELD_TYPE_STRING:
        text_copy(member, (size_t)field->most + 1, text_from_bytes(read_block(reader)));
        break;
    case FIELD_TYPE_LIST:
        break;
    }
}

static bool read_field(const Field *field, void *value, Reader *reader) {
    read_scalar(field, value, reader);
    return !field->item || read_list(field, value, reader);
}

// Fields mostly come in the order of their list, so the search begins after the last one found.
static const Field *find_field(const Record *record, uint32_t tag, int *next) {
    for (int i = 0; i < record->count; i++) {
        int index = *next + i - (*next + i < record->count ? 0 : record->count);
        if (tag_of(&record->fields[index]) == tag) {
            *next = index + 1;
            return &record->fields[index];
        }
    }
    return NULL;
}

static bool read_record(const Record *record, void *value, Bytes bytes) {
    // Leaves room for fields that have been dropped, while padding a file costs no time.
    int allowance = 2 * record->count + 16;
    int next = 0;
    Reader reader = reader_over(bytes);
    while (reader.rest.size > 0 && allowance-- > 0) {
        const Field *field = find_field(record, read_u32(&reader), &next);
        Reader stored = reader_over(read_block(&reader));
        if (field && (!read_field(field, value, &stored) || stored.failed || stored.rest.size > 0))
            return false;
    }
    return !reader.failed && reader.rest.size == 0;
}

bool fields_read(const Record *record, void *value, Bytes bytes, Error *error) {
    if (!read_record(record, value, bytes))
        return fail(error, "its fields are malformed");
    return fields_check(record, value, error);
}

static bool is_plain_text(const char *string) {
    while (is_printable(*string))
        string++;
    return !*string;
}

bool field_is_in_range(const Field *field, const void *value) {
    if (field->type == FIELD_TYPE_STRING)
        return is_plain_text(member_of(value, field->offset));
    const void *member = member_of(value, field->offset);
    if (field->type == FIELD_TYPE_FLOAT)
        return field_allows_float(field, *(const float *)member);
    return field->type != FIELD_TYPE_INT || field_allows_int(field, *(const int *)member);
}

bool fields_check(const Record *record, const void *value, Error *error) {
    for (const Field *field = record->fields; field < record->fields + record->count; field++) {
        if (!field_is_in_range(field, value))
            return fail(error, "its %s is out of range", field->name);
        for (int i = 0; field->item && i < list_count(field, value); i++) {
            if (!fields_check(field->item, member_of(value, item_offset(field, i)), error))
                return false;
        }
    }
    return true;
}
