#include "fuzz/fuzz.h"

void fuzz_offer_with(int choice, Bytes seed) {
    Arena arena = {0};
    Writer whole = writer_in(&arena, 1 + seed.size);
    write_u8(&whole, (uint8_t)choice);
    write_bytes(&whole, seed);
    fuzz_offer(writer_bytes(&whole));
    arena_release(&arena);
}

void fuzz_offer_pieces(const char *opening, Bytes text, int lines) {
    Arena arena = {0};
    for (Reader rest = reader_over(text); rest.rest.size > 0;) {
        Writer piece = writer_in(&arena, strlen(opening) + rest.rest.size);
        write_bytes(&piece, text_bytes(text_of(opening)));
        for (int left = lines; left > 0 && rest.rest.size > 0;) {
            uint8_t byte = read_u8(&rest);
            write_u8(&piece, byte);
            left -= byte == '\n';
        }
        fuzz_offer(writer_bytes(&piece));
        arena_release(&arena);
    }
}
