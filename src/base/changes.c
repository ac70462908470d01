#include "base/changes.h"

#include "base/text.h"

#include <string.h>

// A number is a count: 0 if its four bytes follow, and otherwise one more than its folded step.
enum { WHOLE = 0, LONGEST_STEP = 1 << 20, MARKS_A_BYTE = 7, MORE_MARKS = 0x80 };

static const void *member_of(const void *value, size_t offset) {
    static const uint64_t ZERO = 0;
    return value ? (const void *)((const char *)value + offset) : &ZERO;
}

static int list_count(const Field *list, const void *value) {
    return *(const int *)member_of(value, list->count_offset);
}

static const void *item_of(const Field *list, const void *value, int index) {
    return member_of(value, list->offset + list->item->size * (size_t)index);
}

static size_t fold(int64_t step) {
    return (size_t)(step < 0 ? -2 * step - 1 : 2 * step);
}

static int unfold(size_t folded) {
    return folded % 2 ? -(int)(folded / 2) - 1 : (int)(folded / 2);
}

static void write_int_change(Writer *writer, int base, int value) {
    int64_t step = (int64_t)value - base;
    bool is_short = step > -LONGEST_STEP && step < LONGEST_STEP;
    write_count(writer, is_short ? fold(step) + 1 : WHOLE);
    if (!is_short)
        write_u32(writer, (uint32_t)value);
}

static uint32_t read_int_change(Reader *reader, uint32_t base) {
    size_t count = read_count(reader);
    return count == WHOLE ? read_u32(reader) : base + (uint32_t)unfold(count - 1);
}

static float stepped(float base, int step) {
    return base + (float)step / CHANGES_GRID;
}

void write_float_change(Writer *writer, float base, float value) {
    float steps = (value - base) * CHANGES_GRID;
    int step = fabsf(steps) < LONGEST_STEP ? (int)steps : 0;
    bool is_short =
        stepped(base, step) == value && !signbit(stepped(base, step)) == !signbit(value);
    write_count(writer, is_short ? fold(step) + 1 : WHOLE);
    if (!is_short)
        write_float(writer, value);
}

float read_float_change(Reader *reader, float base) {
    size_t count = read_count(reader);
    return count == WHOLE ? read_float(reader) : stepped(base, unfold(count - 1));
}

static bool is_same_record(const Record *record, const void *a, const void *b);

static inline bool is_same_field(const Field *field, const void *a, const void *b) {
    const void *first = member_of(a, field->offset);
    const void *second = member_of(b, field->offset);
    switch (field->type) {
    case FIELD_TYPE_BOOL:
        return *(const bool *)first == *(const bool *)second;
    case FIELD_TYPE_BITS:
        return memcmp(first, second, sizeof(uint64_t)) == 0;
    case FIELD_TYPE_STRING:
        return strcmp(first, second) == 0;
    case FIELD_TYPE_LIST:
        break;
    default:
        return memcmp(first, second, sizeof(uint32_t)) == 0;
    }
    int count = list_count(field, a);
    bool same = count == list_count(field, b);
    for (int i = 0; same && i < count; i++)
        same = is_same_record(field->item, item_of(field, a, i), item_of(field, b, i));
    return same;
}

static bool is_same_record(const Record *record, const void *a, const void *b) {
    if (memcmp(a, b, record->size) == 0)
        return true;
    for (const Field *field = record->fields; field < record->fields + record->count; field++) {
        if (!is_same_field(field, a, b))
            return false;
    }
    return true;
}

// The earlier item with the same first field, which is mostly an id; or else a neighbour.
static int find_source(const Field *list, const void *base, const void *item, int next) {
    int count = list_count(list, base);
    for (int i = 0; i < count; i++) {
        int index = (next + i) % count;
        if (is_same_field(list->item->fields, item_of(list, base, index), item))
            return index;
    }
    return min_int(next, count - 1);
}

// Runs of items that are kept take turns with an item that has changed or moved.
static void write_list(const Field *list, const void *base, const void *value, Writer *writer) {
    int count = list_count(list, value);
    int base_count = list_count(list, base);
    write_count(writer, (size_t)count);
    for (int at = 0, next = 0; at < count; at++) {
        int kept = 0;
        while (at < count && next < base_count &&
               is_same_record(list->item, item_of(list, base, next), item_of(list, value, at))) {
            kept++;
            at++;
            next++;
        }
        const void *item = item_of(list, value, at);
        int source = at < count && base_count > 0 ? find_source(list, base, item, next) : next;
        write_count(writer, (size_t)kept * 2 + (source != next));
        if (at == count)
            return;
        if (source != next)
            write_count(writer, (size_t)source);
        changes_write(list->item, base_count > 0 ? item_of(list, base, source) : NULL, item,
                      writer);
        next = source + 1;
    }
}

static void write_field(const Field *field, const void *base, const void *value, Writer *writer) {
    const void *before = member_of(base, field->offset);
    const void *member = member_of(value, field->offset);
    switch (field->type) {
    case FIELD_TYPE_INT:
        write_int_change(writer, *(const int *)before, *(const int *)member);
        break;
    case FIELD_TYPE_FLOAT:
        write_float_change(writer, *(const float *)before, *(const float *)member);
        break;
    case FIELD_TYPE_BOOL: // its mark says it all
        break;
    case FIELD_TYPE_BITS:
        write_u64(writer, *(const uint64_t *)member);
        break;
    case FIELD_TYPE_STRING:
        write_text(writer, member);
        break;
    case FIELD_TYPE_LIST:
        write_list(field, base, value, writer);
        break;
    }
}

// A byte marks which of seven fields follow it, and whether any later one has changed.
void changes_write(const Record *record, const void *base, const void *value, Writer *writer) {
    int last = record->count - 1;
    while (last >= 0 && is_same_field(&record->fields[last], base, value))
        last--;
    for (int first = 0; first == 0 || first <= last; first += MARKS_A_BYTE) {
        const Field *fields = record->fields + first;
        int marks = first + MARKS_A_BYTE <= last ? MORE_MARKS : 0;
        for (int i = 0; i < MARKS_A_BYTE && first + i <= last; i++)
            marks |= !is_same_field(&fields[i], base, value) << i;
        write_u8(writer, (uint8_t)marks);
        for (int i = 0; i < MARKS_A_BYTE; i++) {
            if (marks >> i & 1)
                write_field(&fields[i], base, value, writer);
        }
    }
}

static void keep_items(const Field *list, const void *base, int first, int count, void *items) {
    if (count > 0)
        memcpy(items, item_of(list, base, first), list->item->size * (size_t)count);
}

static bool read_list(const Field *list, const void *base, void *value, Reader *reader) {
    int count = (int)read_count(reader);
    int base_count = list_count(list, base);
    char *items = (char *)value + list->offset;
    if (count > (int)list->most)
        return false;
    *(int *)((char *)value + list->count_offset) = count;
    for (int at = 0, next = 0; at < count; at++) {
        size_t run = read_count(reader);
        int kept = (int)(run / 2);
        if (kept > count - at || (kept > 0 && kept > base_count - next))
            return false;
        keep_items(list, base, next, kept, items + list->item->size * (size_t)at);
        at += kept;
        if (at == count)
            break;
        int source = run % 2 ? (int)read_count(reader) : next + kept;
        if ((base_count > 0 && source >= base_count) ||
            !changes_read(list->item, base_count > 0 ? item_of(list, base, source) : NULL,
                          items + list->item->size * (size_t)at, reader))
            return false;
        next = source + 1;
    }
    return true;
}

static bool read_field(const Field *field, bool has_changed, const void *base, void *value,
                       Reader *reader) {
    const void *before = member_of(base, field->offset);
    void *member = (char *)value + field->offset;
    switch (field->type) {
    case FIELD_TYPE_INT:
        *(uint32_t *)member = has_changed ? read_int_change(reader, *(const uint32_t *)before)
                                          : *(const uint32_t *)before;
        break;
    case FIELD_TYPE_FLOAT:
        *(float *)member = has_changed ? read_float_change(reader, *(const float *)before)
                                       : *(const float *)before;
        break;
    case FIELD_TYPE_BOOL:
        *(bool *)member = *(const bool *)before != has_changed;
        break;
    case FIELD_TYPE_BITS:
        *(uint64_t *)member = has_changed ? read_u64(reader) : *(const uint64_t *)before;
        break;
    case FIELD_TYPE_STRING:
        text_copy(member, (size_t)field->most + 1,
                  has_changed ? text_from_bytes(read_block(reader)) : text_of(before));
        break;
    case FIELD_TYPE_LIST:
        if (has_changed)
            return read_list(field, base, value, reader);
        *(int *)((char *)value + field->count_offset) = list_count(field, base);
        keep_items(field, base, 0, list_count(field, base), member);
        break;
    }
    return (base && !has_changed) || field_is_in_range(field, value);
}

bool changes_read(const Record *record, const void *base, void *value, Reader *reader) {
    int marks = MORE_MARKS;
    for (int i = 0; i < record->count; i++) {
        if (i % MARKS_A_BYTE == 0)
            marks = marks & MORE_MARKS ? read_u8(reader) : 0;
        if (!read_field(&record->fields[i], marks >> i % MARKS_A_BYTE & 1, base, value, reader))
            return false;
    }
    return !reader->failed;
}
