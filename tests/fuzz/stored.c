#include "fuzz/stored.h"

#include "fuzz/edits.h"

typedef enum { WHOLE_FILE, CONTENTS, EDITS, FORM_COUNT } Form;

enum { EDITED_SEEDS = 8 };

static Bytes contents_of(const Record *record, const void *value, Arena *arena) {
    Writer contents = writer_in(arena, fields_max_size(record));
    fields_write(record, value, &contents);
    return writer_bytes(&contents);
}

void stored_offer(StoredKind kind, const Record *record, const void *value) {
    Arena *arena = fuzz_arena();
    Bytes contents = contents_of(record, value, arena);
    fuzz_offer_with(WHOLE_FILE, bulky_sealed(arena, kind, contents));
    fuzz_offer_with(CONTENTS, contents);
    for (int i = 1; i <= EDITED_SEEDS; i++)
        fuzz_offer_with(EDITS, edits_make(arena, i, (uint64_t)i));
}

bool stored_take(StoreDesc desc, Bytes input, Arena *arena) {
    Reader reader = reader_over(input);
    Form form = read_u8(&reader) % FORM_COUNT;
    Bytes file = reader.rest;
    if (form == EDITS) {
        void *edited = arena_copy(arena, desc.value, desc.record->size);
        edits_apply(desc.record, edited, file);
        file = contents_of(desc.record, edited, arena);
    }
    Error error = {""};
    if (store_decode(desc, form == WHOLE_FILE ? file : bulky_sealed(arena, desc.kind, file),
                     &error) == ENVELOPE_SOUND)
        return true;
    fuzz_refused(&error);
    return false;
}

void stored_keep(StoreDesc desc, Arena *arena) {
    Bytes file = bulky_sealed(arena, desc.kind, contents_of(desc.record, desc.value, arena));
    uint64_t hash = fields_hash(desc.record, desc.value);
    Error error = {""};
    desc.value = arena_take(arena, desc.record->size);
    fuzz_require(file.size <= STORE_MAX_SIZE &&
                     store_decode(desc, file, &error) == ENVELOPE_SOUND &&
                     fields_hash(desc.record, desc.value) == hash,
                 "what was loaded can be stored and loaded again", &error);
}
