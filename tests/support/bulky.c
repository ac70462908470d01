#include "support/bulky.h"

#include "base/text.h"
#include "games/dungeon/map/plan.h"
#include "run/replay.h"
#include "run/save.h"
#include "run/script.h"
#include "run/store.h"

enum { WAD_HEADER_SIZE = 12, WAD_ENTRY_SIZE = 16, LUMP_NAME_SIZE = 8, MOST_DIGITS = 10 };

// The most that a count in a stored file can say.
static const size_t HUGE_COUNT = (1 << 28) - 1;

static void write_string(Writer *writer, const char *string) {
    write_bytes(writer, text_bytes(text_of(string)));
}

Bytes bulky_text(Arena *arena, const char *head, const char *piece, size_t count) {
    size_t each = strlen(piece) * (strchr(piece, '@') ? MOST_DIGITS : 1);
    Writer text = writer_in(arena, strlen(head) + each * count);
    write_string(&text, head);
    for (size_t i = 0; i < count; i++) {
        for (const char *letter = piece; *letter; letter++) {
            char digits[2 * MOST_DIGITS + 1];
            if (*letter == '@' && snprintf(digits, sizeof digits, "%zu", i + 1) > 0)
                write_string(&text, digits);
            else
                write_u8(&text, (uint8_t)*letter);
        }
    }
    return writer_bytes(&text);
}

static Writer begin_wad(Arena *arena, size_t lumps, Bytes data) {
    Writer wad = writer_in(arena, WAD_HEADER_SIZE + data.size + lumps * WAD_ENTRY_SIZE);
    write_string(&wad, "PWAD");
    write_u32(&wad, (uint32_t)lumps);
    write_u32(&wad, (uint32_t)(WAD_HEADER_SIZE + data.size));
    write_bytes(&wad, data);
    return wad;
}

static void write_entry(Writer *wad, const char *name, size_t size) {
    char padded[LUMP_NAME_SIZE + 1] = {0};
    text_copy(padded, sizeof padded, text_of(name));
    write_u32(wad, WAD_HEADER_SIZE);
    write_u32(wad, (uint32_t)size);
    write_bytes(wad, (Bytes){(const uint8_t *)padded, LUMP_NAME_SIZE});
}

Bytes bulky_wad(Arena *arena, Bytes textmap, int maps) {
    Writer wad = begin_wad(arena, 3 * (size_t)maps, textmap);
    for (int i = 0; i < maps; i++) {
        write_entry(&wad, "MAP01", 0);
        write_entry(&wad, "TEXTMAP", textmap.size);
        write_entry(&wad, "ENDMAP", 0);
    }
    return writer_bytes(&wad);
}

Bytes bulky_sealed(Arena *arena, StoredKind kind, Bytes contents) {
    Writer file = writer_in(arena, ENVELOPE_SIZE + contents.size);
    envelope_begin(&file, kind);
    write_bytes(&file, contents);
    envelope_seal(&file);
    return writer_bytes(&file);
}

static Bytes text(const Excess *excess, Arena *arena) {
    return bulky_text(arena, excess->head, excess->piece, excess->count);
}

static Bytes zeros(Arena *arena, size_t size) {
    return (Bytes){arena_take(arena, size), size};
}

// A byte more than `count`.
static Bytes stored(const Excess *excess, Arena *arena) {
    return bulky_sealed(arena, excess->kind, zeros(arena, excess->count + 1 - ENVELOPE_SIZE));
}

static Bytes udmf(const Excess *excess, Arena *arena) {
    return bulky_wad(arena, text(excess, arena), 1);
}

static Bytes wordy_sectors(const Excess *excess, Arena *arena) {
    Bytes start = text(excess, arena);
    char *sector = memcpy(arena_take(arena, start.size + 2), start.data, start.size);
    sector[start.size] = '}';
    return bulky_wad(arena, bulky_text(arena, "", sector, MAX_SECTORS + 1), 1);
}

static Bytes many_maps(const Excess *excess, Arena *arena) {
    return bulky_wad(arena, (Bytes){0}, (int)excess->count);
}

static Bytes shared_maps(const Excess *excess, Arena *arena) {
    return bulky_wad(arena, text(excess, arena), 1000);
}

static Bytes many_lumps(const Excess *excess, Arena *arena) {
    Writer wad = begin_wad(arena, excess->count, (Bytes){0});
    wad.size = wad.capacity;
    return writer_bytes(&wad);
}

static Bytes many_things(const Excess *excess, Arena *arena) {
    static const char *const EMPTY[] = {"LINEDEFS", "SIDEDEFS", "VERTEXES", "SECTORS"};
    Bytes things = zeros(arena, excess->count * 10);
    Writer wad = begin_wad(arena, 2 + COUNT_OF(EMPTY), things);
    write_entry(&wad, "MAP01", 0);
    write_entry(&wad, "THINGS", things.size);
    for (int i = 0; i < COUNT_OF(EMPTY); i++)
        write_entry(&wad, EMPTY[i], 0);
    return writer_bytes(&wad);
}

// The field that `head` names, with a count for its value.
static Bytes claimed_list(const Excess *excess, Arena *arena) {
    Writer count = writer_in(arena, KIB);
    Writer fields = writer_in(arena, KIB);
    write_count(&count, HUGE_COUNT);
    write_u32(&fields, (uint32_t)bytes_hash(text_bytes(text_of(excess->head))));
    write_block(&fields, writer_bytes(&count));
    return writer_bytes(&fields);
}

static Bytes claim_in_store(const Excess *excess, Arena *arena) {
    return bulky_sealed(arena, excess->kind, claimed_list(excess, arena));
}

static Bytes claim_in_save(const Excess *excess, Arena *arena) {
    static const Field GAME[] = {FIELD_STRING("game", SaveHeader, game)};
    Writer header = writer_in(arena, KIB);
    Writer contents = writer_in(arena, KIB);
    fields_write(&(Record)RECORD(SaveHeader, GAME), &(SaveHeader){.game = "dungeon"}, &header);
    write_block(&contents, writer_bytes(&header));
    write_block(&contents, claimed_list(excess, arena));
    return bulky_sealed(arena, STORED_SAVE, writer_bytes(&contents));
}

static Bytes claim_in_replay(const Excess *excess, Arena *arena) {
    Writer header = writer_in(arena, KIB);
    Writer contents = writer_in(arena, KIB);
    fields_write(&REPLAY_HEADER_RECORD, &(ReplayHeader){"cosmic", .ticks = (int)excess->count},
                 &header);
    write_block(&contents, writer_bytes(&header));
    write_count(&contents, 0);
    write_count(&contents, HUGE_COUNT);
    return bulky_sealed(arena, STORED_REPLAY, writer_bytes(&contents));
}

#define PLAY_MAP "sim dungeon --ticks 1 --map"
#define OPENING "floor large\nroom -9,-9 9,9\nstart 0,0\n"

const Excess EXCESSES[] = {
    {"tuning", "sim cosmic --tuning", "the limit is 256 KiB", text, "", "\n", TUNING_MAX_SIZE + 1,
     0},
    {"tuning, checked", "check", "the limit is 256 KiB", text, "", "\n", TUNING_MAX_SIZE + 1, 0},
    {"script", "sim cosmic --input", "the limit is 4 MiB", text, "1-1 up", "\n", SCRIPT_MAX_SIZE,
     0},
    {"script, checked", "check", "the limit is 4 MiB", text, "1-1 up", "\n", SCRIPT_MAX_SIZE, 0},
    {"script, with a huge tick", "check", "the last tick", text, "1-99999999999 up", "", 0, 0},

    {"floor", PLAY_MAP, "limit of 256 KiB", text, OPENING, "\n", PLAN_MAX_SIZE, 0},
    {"floor, of 63 MiB", "check", "limit of 256 KiB", text, OPENING, "\n", 63 * MIB, 0},
    {"floor, with too many shapes", "check", "more than 1024 shapes", text, OPENING,
     "room 0,0 1,1\n", 1024, 0},
    {"floor, with huge stairs", "check", "steps", text, OPENING,
     "stairs 0,0 5,5 width=1 to=1 steps=2000000000\n", 1, 0},
    {"floor, with too many monsters", "check", "640", text, OPENING, "rat 1,1\n", 641, 0},
    {"floor, with too many crossings", "check", "cross each other too often", text, OPENING,
     "room -0.@,-@ 0.@,@ width=0.1\nroom -@,0.@ @,-@ width=0.1\n", 490, 0},

    {"WAD", PLAY_MAP, "the limit is 64 MiB", text, "PWAD", "\n", 64 * MIB, 0},
    {"WAD, with too many lumps", "check", "the limit is 262144", many_lumps, .count = 262145},
    {"WAD, claiming 2 billion lumps", "check", "2139062143 lumps", text, "PWAD", "\x7f", 8, 0},
    {"WAD, with too many maps", "check", "more than 1024 maps", many_maps, .count = 1025},
    {"WAD, with maps that share 8 MiB", "check", "overlap", shared_maps, "", " ", 8 * MIB, 0},
    {"WAD, with too many things", "check", "the limit is 8192", many_things, .count = 6000000},
    {"UDMF", "check", "the limit is 32 MiB", udmf, "", " ", 32 * MIB + 1, 0},
    {"UDMF, with too many long lines", "check", "too intricate", udmf,
     "sector{heightceiling=128;}sidedef{sector=0;}vertex{x=-15000;y=-15000;}",
     "vertex{x=15000;y=@e-1;}linedef{v1=0;v2=@;sidefront=0;}", 65000, 0},
    {"UDMF, with too many vertices", "check", "more than 131072", udmf, "", "vertex{x=1;y=1;}",
     131073, 0},
    {"UDMF, with too many in 31 MiB", "check", "more than 8192", wordy_sectors, "sector{", "a=1;",
     990, 0},

    {"save", "sim dungeon --load", "the limit is 16 MiB", stored, .count = SAVE_MAX_SIZE,
     STORED_SAVE},
    {"save, checked", "check", "the limit is 16 MiB", stored, .count = SAVE_MAX_SIZE, STORED_SAVE},
    {"save, claiming a huge list", "check", "fields are malformed", claim_in_save,
     .head = "floors"},
    {"replay", "replay --verify", "the limit is 64 MiB", stored, .count = REPLAY_MAX_SIZE,
     STORED_REPLAY},
    {"replay, claiming 19 days", "check", "recording is malformed", claim_in_replay,
     .count = MAX_TICKS},
    {"replay, claiming more", "check", "ticks is out of range", claim_in_replay,
     .count = MAX_TICKS + 1},
    {"settings", "check", "the limit is 256 KiB", stored, .count = STORE_MAX_SIZE, STORED_SETTINGS},
    {"settings, claiming a huge list", "check", "fields are malformed", claim_in_store, "bindings",
     .kind = STORED_SETTINGS},
    {"scores", "check", "the limit is 256 KiB", stored, .count = STORE_MAX_SIZE, STORED_SCORES},
    {"scores, claiming a huge list", "check", "fields are malformed", claim_in_store, "entries",
     .kind = STORED_SCORES},
};
const int EXCESS_COUNT = COUNT_OF(EXCESSES);
