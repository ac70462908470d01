#include "run/library.h"

#include "base/text.h"

#include <stdio.h>
#include <stdlib.h>

#define RUN_PREFIX LIBRARY_FOLDER "%s-run-"
#define ENDING ".replay"

enum { HASH_DIGITS = 16 };

typedef struct {
    size_t size;
    StoredName name; // empty if it is of no use
    Bytes head;
} ListedFile;

StoredName library_run_name(const char *game, Bytes replay) {
    StoredName name;
    snprintf(name.text, sizeof name.text, RUN_PREFIX "%016llx" ENDING, game,
             (unsigned long long)bytes_hash(replay));
    return name;
}

StoredName library_copy_name(const char *game, ReplayCopy copy) {
    StoredName name;
    snprintf(name.text, sizeof name.text, LIBRARY_FOLDER "%s-%s" ENDING, game,
             copy == COPY_BEST ? "best" : "latest");
    return name;
}

int library_merit_of_best(const ReplayHeader *header) {
    return header->notes.date == 0 ? header->score : header->merit;
}

static bool next_file(Reader *listing, ListedFile *file) {
    *file = (ListedFile){.size = read_u32(listing)};
    Text name = text_from_bytes(read_bytes(listing, read_u32(listing)));
    file->head = read_bytes(listing, read_u32(listing));
    if (!listing->failed && name.length < STORAGE_NAME_CAPACITY - sizeof LIBRARY_FOLDER &&
        text_is_plain(name))
        snprintf(file->name.text, sizeof file->name.text, LIBRARY_FOLDER "%.*s", (int)name.length,
                 name.start);
    return !listing->failed;
}

static bool ends_in(const char *name, const char *ending) {
    return strlen(name) > strlen(ending) &&
           strcmp(name + strlen(name) - strlen(ending), ending) == 0;
}

static bool has_run_name(const LibraryEntry *entry) {
    StoredName prefix;
    size_t length =
        (size_t)snprintf(prefix.text, sizeof prefix.text, RUN_PREFIX, entry->header.game);
    const char *name = entry->name.text;
    return strncmp(name, prefix.text, length) == 0 &&
           strspn(name + length, "0123456789abcdef") == HASH_DIGITS &&
           strcmp(name + length + HASH_DIGITS, ENDING) == 0;
}

static void read_entry(LibraryEntry *entry, const ListedFile *file) {
    entry->name = file->name;
    entry->size = file->size;
    entry->status = replay_peek(&entry->header, file->head);
    entry->is_managed = entry->status == ENVELOPE_SOUND && has_run_name(entry);
}

static void find_pins(Library library, Reader listing) {
    for (ListedFile file; next_file(&listing, &file);) {
        if (!ends_in(file.name.text, PIN_ENDING))
            continue;
        file.name.text[strlen(file.name.text) - strlen(PIN_ENDING)] = '\0';
        for (int i = 0; i < library.count; i++)
            library.entries[i].is_pinned |=
                strcmp(library.entries[i].name.text, file.name.text) == 0;
    }
}

static bool is_copy(const LibraryEntry *entry, ReplayCopy copy) {
    return strcmp(entry->name.text, library_copy_name(entry->header.game, copy).text) == 0;
}

static bool is_same_run(const LibraryEntry *a, const LibraryEntry *b) {
    return a->size == b->size && a->header.notes.date == b->header.notes.date &&
           a->header.seed == b->header.seed && a->header.ticks == b->header.ticks &&
           strcmp(a->header.game, b->header.game) == 0;
}

// A copy is listed only if nothing else holds its run.
static void fold_copies(Library *library, ReplayCopy copy) {
    LibraryEntry *entries = library->entries;
    for (int i = library->count - 1; i >= 0; i--) {
        if (!is_copy(&entries[i], copy))
            continue;
        entries[i].has_copy[copy] = true;
        LibraryEntry *twin = NULL;
        for (LibraryEntry *other = entries; other < entries + library->count; other++) {
            if (other != &entries[i] && is_same_run(other, &entries[i]) &&
                (!twin || other->is_managed))
                twin = other;
        }
        if (!twin)
            continue;
        for (ReplayCopy each = 0; each < COPY_COUNT; each++)
            twin->has_copy[each] |= entries[i].has_copy[each];
        entries[i] = entries[--library->count];
    }
}

// No two have one name, so every qsort gives the same order.
static int newest_first(const void *first, const void *second) {
    const LibraryEntry *a = first;
    const LibraryEntry *b = second;
    if (a->header.notes.date != b->header.notes.date)
        return a->header.notes.date > b->header.notes.date ? -1 : 1;
    return strcmp(a->name.text, b->name.text);
}

static int merit_of(const LibraryEntry *entry) {
    if (entry->has_copy[COPY_BEST])
        return library_merit_of_best(&entry->header);
    return entry->is_managed && entry->header.notes.ranked ? entry->header.merit : 0;
}

// Of two equals, the older stays the best.
static bool is_best(Library library, const LibraryEntry *entry) {
    int merit = merit_of(entry);
    for (const LibraryEntry *other = library.entries; other < library.entries + library.count;
         other++) {
        bool beats = merit_of(other) > merit || (merit_of(other) == merit && other > entry);
        if (beats && strcmp(other->header.game, entry->header.game) == 0)
            return false;
    }
    return merit > 0;
}

static void find_surplus(Library library) {
    int runs = 0;
    uint64_t size = 0;
    for (LibraryEntry *entry = library.entries; entry < library.entries + library.count; entry++) {
        entry->is_best = is_best(library, entry);
        if (!entry->is_managed)
            continue;
        runs++;
        if (entry->is_pinned || entry->is_best)
            continue;
        size += entry->size;
        entry->is_surplus = (runs > LIBRARY_LATEST || size > LIBRARY_SIZE) &&
                            !entry->has_copy[COPY_LATEST] && !entry->has_copy[COPY_BEST];
    }
}

Library library_read(Arena *arena, Bytes listing) {
    ListedFile file;
    int count = 0;
    for (Reader reader = reader_over(listing); next_file(&reader, &file);)
        count += ends_in(file.name.text, ENDING);
    Library library = {.entries = ARENA_ARRAY(arena, LibraryEntry, count + 1)};
    for (Reader reader = reader_over(listing); next_file(&reader, &file);) {
        if (ends_in(file.name.text, ENDING))
            read_entry(&library.entries[library.count++], &file);
    }
    find_pins(library, reader_over(listing));
    for (ReplayCopy copy = 0; copy < COPY_COUNT; copy++)
        fold_copies(&library, copy);
    qsort(library.entries, (size_t)library.count, sizeof *library.entries, newest_first);
    find_surplus(library);
    return library;
}
