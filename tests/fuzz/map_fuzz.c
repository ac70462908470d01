// The dungeon's text floors.

#include "base/assets.h"
#include "fuzz/samples.h"

enum { SEED_LINES = 16 };

// It has room for any piece of a built-in floor, so that many of them can be played.
static const char HALL[] =
    "floor hall\nroom -90,-90 90,90\nroom 85,85 88,88 exit=end\nstart 80,80\n";

void fuzz_prepare(void) {
    fuzz_offer(sample_floor());
    fuzz_offer(text_bytes(text_of(
        "floor example\nstyle floor=0 ceiling=4 walls=wall ground=floor\n"
        "room 0,-9 0,0 width=2.4 ceiling=3\nroom -4,0 4,7\nroom 0,-12 radius=4 corners=12 trim=3\n"
        "room -1,-15 1,-14 exit=end\ndoor -1.2,-4 1.2,-3.6\npillar 0,-12\ntorch -3.8,3\n"
        "stairs -3,1 -3,4 width=1 steps=3 to=1\nsolid 2,1 3,1 3,3\nstart 0,5\n"
        "skeleton 2,2.9 facing=180 keys=1\nchest -2,-13 facing=120 locked holds=mail\n")));
    fuzz_offer_pieces(HALL, asset("dungeon", "cellars.map"), SEED_LINES);
    fuzz_offer_pieces(HALL, asset("dungeon", "sump.map"), SEED_LINES);
    fuzz_offer_pieces(HALL, asset("dungeon", "sanctum.map"), SEED_LINES);
}

void fuzz_take(Bytes input, Arena *arena) {
    trial_of_map(input, arena);
}
