// WADs, binary and UDMF. The first byte says what the rest is: a whole file; or a TEXTMAP, which
// gets a directory that fits it however it grows or shrinks.

#include "fuzz/trial.h"
#include "support/wads.h"

typedef enum { WHOLE_FILE, TEXTMAP, FORM_COUNT } Form;

enum { WAD_HEADER_SIZE = 12, WAD_ENTRY_SIZE = 16 };

static Bytes lump_of(Bytes wad, int index) {
    Reader header = reader_over((Bytes){wad.data + WAD_HEADER_SIZE - 4, 4});
    Reader entry = reader_over(
        (Bytes){wad.data + read_u32(&header) + (size_t)index * WAD_ENTRY_SIZE, WAD_ENTRY_SIZE});
    const uint8_t *start = wad.data + read_u32(&entry);
    return (Bytes){start, read_u32(&entry)};
}

void fuzz_prepare(void) {
    for (WadFormat format = 0; format < WAD_FORMAT_COUNT; format++)
        fuzz_offer_with(WHOLE_FILE, sample_wad(format));
    fuzz_offer_with(TEXTMAP, lump_of(sample_wad(WAD_UDMF), 1));
    fuzz_offer_with(TEXTMAP, lump_of(sample_wad(WAD_ZDOOM), 1));
}

static void write_entry(Writer *wad, size_t size, const char name[8]) {
    write_u32(wad, WAD_HEADER_SIZE + 3 * WAD_ENTRY_SIZE);
    write_u32(wad, (uint32_t)size);
    write_bytes(wad, (Bytes){(const uint8_t *)name, 8});
}

// The text comes last, so that reading past it is noticed.
static Bytes wad_around(Bytes textmap, Arena *arena) {
    Writer wad = writer_in(arena, WAD_HEADER_SIZE + 3 * WAD_ENTRY_SIZE + textmap.size);
    write_bytes(&wad, text_bytes(text_of("PWAD")));
    write_u32(&wad, 3);
    write_u32(&wad, WAD_HEADER_SIZE);
    write_entry(&wad, 0, "MAP01\0\0");
    write_entry(&wad, textmap.size, "TEXTMAP");
    write_entry(&wad, 0, "ENDMAP\0");
    write_bytes(&wad, textmap);
    return writer_bytes(&wad);
}

void fuzz_take(Bytes input, Arena *arena) {
    Reader reader = reader_over(input);
    Form form = read_u8(&reader) % FORM_COUNT;
    trial_of_map(form == WHOLE_FILE ? reader.rest : wad_around(reader.rest, arena), arena);
}
