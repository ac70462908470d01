#include "fuzz/edits.h"

#include "base/rng.h"
#include "base/text.h"

typedef enum { TO_LEAST, TO_MOST, TO_SMALL, TO_NEARBY, TO_FLIPPED, TO_ANY, CHANGE_COUNT } Change;

// An item's number from here up resizes its list instead.
enum { FIRST_RESIZE = 224, SMALL = 32 };

static double changed_number(const Field *field, double old, Change change, uint32_t amount) {
    double step = field->type == FIELD_TYPE_FLOAT ? 0.25 : 1;
    switch (change) {
    case TO_LEAST:
        return field->least;
    case TO_MOST:
        return field->most;
    case TO_SMALL:
        return amount % SMALL * step;
    case TO_NEARBY:
        return old + (amount % SMALL - SMALL / 2.0) * step;
    case TO_FLIPPED:
        return field->type == FIELD_TYPE_FLOAT ? -old : (int)old ^ 1 << amount % 31;
    default:
        return field->least + (field->most - field->least) * amount / UINT32_MAX;
    }
}

static void edit_scalar(const Field *field, void *value, Change change, uint32_t amount) {
    char *member = (char *)value + field->offset;
    if (field->type == FIELD_TYPE_BITS) {
        uint64_t *bits = (void *)member;
        *bits = change == TO_LEAST  ? 0
                : change == TO_MOST ? UINT64_MAX
                                    : *bits ^ (uint64_t)1 << amount % 64;
    } else if (field->type == FIELD_TYPE_STRING) {
        size_t length = change == TO_MOST ? (size_t)field->most : amount % (size_t)field->most;
        memset(member, (uint8_t)(amount >> 8) | ' ', length);
        member[length] = '\0';
    } else {
        double number = changed_number(field, field_get(field, value), change, amount);
        field_set(field, value, fmin(fmax(number, field->least), field->most));
    }
}

static void *item_of(const Field *list, void *value, int index) {
    return (char *)value + list->offset + list->item->size * (size_t)index;
}

// New items are copies of an old one, or else are as near to zero as their ranges allow.
static void resize(const Field *list, void *value, int *count, Change change, uint32_t amount) {
    double wanted = changed_number(list, *count, change, amount);
    int old = *count;
    *count = (int)fmin(fmax(wanted, 0), list->most);
    for (int i = old; i < *count; i++) {
        void *item = item_of(list, value, i);
        if (old > 0) {
            memcpy(item, item_of(list, value, (int)(amount % (uint32_t)old)), list->item->size);
            continue;
        }
        memset(item, 0, list->item->size);
        for (int k = 0; k < list->item->count; k++) {
            if (!field_is_in_range(&list->item->fields[k], item))
                edit_scalar(&list->item->fields[k], item, TO_SMALL, 0);
        }
    }
}

// An edit is a change, an amount, and a path: a field, and for a list an item and another path.
static void edit(const Record *record, void *value, Reader reader) {
    Change change = read_u8(&reader) % CHANGE_COUNT;
    uint32_t amount = read_u32(&reader);
    for (;;) {
        int low = read_u8(&reader);
        const Field *field = &record->fields[(low | read_u8(&reader) << 8) % record->count];
        if (!field->item) {
            edit_scalar(field, value, change, amount);
            return;
        }
        int *count = (void *)((char *)value + field->count_offset);
        int index = read_u8(&reader);
        if (*count == 0 || index >= FIRST_RESIZE) {
            resize(field, value, count, change, amount);
            return;
        }
        value = item_of(field, value, index % *count);
        record = field->item;
    }
}

void edits_apply(const Record *record, void *value, Bytes edits) {
    for (Reader reader = reader_over(edits); reader.rest.size >= EDIT_SIZE;)
        edit(record, value, reader_over(read_bytes(&reader, EDIT_SIZE)));
}

Bytes edits_make(Arena *arena, int count, uint64_t seed) {
    Rng rng = rng_seeded(seed, RNG_RULES);
    Writer edits = writer_in(arena, (size_t)count * EDIT_SIZE);
    while (edits.size < edits.capacity)
        write_u32(&edits, rng_next(&rng));
    return writer_bytes(&edits);
}
