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

static inline void write_int_change(Writer *writer, int base, int value) {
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

static inline void write_float_step(Writer *writer, float base, float value) {
    float steps = (value - base) * CHANGES_GRID;
    int step = fabsf(steps) < LONGEST_STEP ? (int)steps : 0;
    bool is_short =
        stepped(base, step) == value && !signbit(stepped(base, step)) == !signbit(value);
    write_count(writer, is_short ? fold(step) + 1 : WHOLE);
    if (!is_short)
        write_float(writer, value);
}

static inline float read_float_step(Reader *reader, float base) {
    size_t count = read_count(reader);
    return count == WHOLE ? read_float(reader) : stepped(base, unfold(count - 1));
}

void write_float_change(Writer *writer, float base, float value) {
    write_float_step(writer, base, value);
}

float read_float_change(Reader *reader, float base) {
    return read_float_step(reader, base);
}

static bool is_same_record(const Record *record, const void *a, const void *b);

static bool is_same_list(const Field *list, const void *a, const void *b) {
    int count = list_count(list, a);
    bool same = count == list_count(list, b);
    if (same &&
        memcmp(item_of(list, a, 0), item_of(list, b, 0), list->item->size * (size_t)count) == 0)
        return true;
    for (int i = 0; same && i < count; i++)
        same = is_same_record(list->item, item_of(list, a, i), item_of(list, b, i));
    return same;
}

static inline bool is_same_field(const Field *field, const void *a, const void *b) {
    const void *first = member_of(a, field->offset);
    const void *second = (const char *)b + field->offset;
    if (field->type == FIELD_TYPE_INT || field->type == FIELD_TYPE_FLOAT)
        return memcmp(first, second, sizeof(uint32_t)) == 0;
    if (field->type == FIELD_TYPE_BOOL)
        return *(const bool *)first == *(const bool *)second;
    if (field->type == FIELD_TYPE_BITS)
        return memcmp(first, second, sizeof(uint64_t)) == 0;
    return field->type == FIELD_TYPE_STRING ? strcmp(first, second) == 0
                                            : is_same_list(field, a, b);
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
        write_float_step(writer, *(const float *)before, *(const float *)member);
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

static int lowest_bit(int bits) {
    return __builtin_ctz((unsigned)bits);
}

static inline int marks_of(const Field *fields, int count, const void *base, const void *value) {
    int marks = 0;
    for (int i = count - 1; i >= 0; i--)
        marks = marks * 2 + !is_same_field(&fields[i], base, value);
    return marks;
}

// A byte marks which of seven fields follow it, and whether any later one has changed. That bit is
// set once a later change is found, so no field is compared twice.
void changes_write(const Record *record, const void *base, const void *value, Writer *writer) {
    size_t latest = 0; // the place of the latest byte of marks
    int skipped = 0;   // bytes without a mark since then
    for (int first = 0; first < record->count; first += MARKS_A_BYTE) {
        const Field *fields = record->fields + first;
        int count = min_int(MARKS_A_BYTE, record->count - first);
        int marks = marks_of(fields, count, base, value);
        if (first > 0 && marks == 0) {
            skipped++;
            continue;
        }
        if (first > 0 && !writer->full)
            writer->data[latest] |= MORE_MARKS;
        for (; skipped > 0; skipped--)
            write_u8(writer, MORE_MARKS);
        latest = writer->size;
        write_u8(writer, (uint8_t)marks);
        for (; marks != 0; marks &= marks - 1)
            write_field(&fields[lowest_bit(marks)], base, value, writer);
    }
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
        if (kept > 0)
            fields_copy_items(list->item, items + list->item->size * (size_t)at,
                              item_of(list, base, next), kept);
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

// Returns whether it is in range.
static inline bool read_field(const Field *field, const void *base, void *value, Reader *reader) {
    const void *before = member_of(base, field->offset);
    void *member = (char *)value + field->offset;
    switch (field->type) {
    case FIELD_TYPE_INT:
        *(uint32_t *)member = read_int_change(reader, *(const uint32_t *)before);
        return field_allows_int(field, *(const int *)member);
    case FIELD_TYPE_FLOAT:
        *(float *)member = read_float_step(reader, *(const float *)before);
        return field_allows_float(field, *(const float *)member);
    case FIELD_TYPE_BOOL:
        *(bool *)member = !*(const bool *)before;
        break;
    case FIELD_TYPE_BITS:
        *(uint64_t *)member = read_u64(reader);
        break;
    case FIELD_TYPE_STRING:
        text_copy(member, (size_t)field->most + 1, text_from_bytes(read_block(reader)));
        return field_is_in_range(field, value);
    case FIELD_TYPE_LIST:
        return read_list(field, base, value, reader);
    }
    return true;
}

// It starts from a copy of the base, so only what has changed costs any more.
bool changes_read(const Record *record, const void *base, void *value, Reader *reader) {
    if (base)
        fields_copy(record, value, base);
    else
        fields_clear(record, value);
    for (int first = 0, marks = MORE_MARKS; first < record->count && marks & MORE_MARKS;
         first += MARKS_A_BYTE) {
        marks = read_u8(reader);
        int count = min_int(MARKS_A_BYTE, record->count - first);
        for (int left = marks & ((1 << count) - 1); left != 0; left &= left - 1) {
            if (!read_field(&record->fields[first + lowest_bit(left)], base, value, reader))
                return false;
        }
    }
    // Zero may be out of range.
    for (int i = 0; !base && i < record->count; i++) {
        if (!field_is_in_range(&record->fields[i], value))
            return false;
    }
    return !reader->failed;
}
