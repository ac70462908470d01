// A WAD's directory, and the maps in it.

#include "games/dungeon/map/doom.h"

#include <string.h>

enum { MAGIC_SIZE = 4, HEADER_SIZE = 12, ENTRY_SIZE = 16, MAX_LUMPS = 262144, MAX_MAPS = 1024 };
enum { MOST_SHARING = 4 };

// Only the first few are read: the rest are derived from them, or are scripts.
static const char *const BINARY_LUMPS[] = {RECORD_LUMP_NAMES, "SEGS",     "SSECTORS", "NODES",
                                           "REJECT",          "BLOCKMAP", "BEHAVIOR", "SCRIPTS"};

typedef struct {
    DoomName name;
    Bytes bytes;
} Lump;

struct Wad {
    const char *source;
    int lump_count, map_count;
    Lump *lumps;
    int markers[MAX_MAPS]; // the lumps that name the maps
};

bool wad_is_one(Bytes file) {
    return file.size >= MAGIC_SIZE && (memcmp(file.data, "IWAD", MAGIC_SIZE) == 0 ||
                                       memcmp(file.data, "PWAD", MAGIC_SIZE) == 0);
}

static bool lump_is(const Wad *wad, int index, const char *name) {
    return index < wad->lump_count && strcmp(wad->lumps[index].name.text, name) == 0;
}

// Its place in BINARY_LUMPS, or -1.
static int binary_kind(const Wad *wad, int index) {
    if (index >= wad->lump_count)
        return -1;
    return text_find(text_of(wad->lumps[index].name.text), BINARY_LUMPS, COUNT_OF(BINARY_LUMPS));
}

static bool read_entry(Wad *wad, Bytes file, Reader *directory, Error *error) {
    uint32_t offset = read_u32(directory);
    uint32_t size = read_u32(directory);
    Lump lump = {.name = doom_name(text_from_bytes(read_bytes(directory, DOOM_NAME_LENGTH)))};
    // The offset of an empty lump means nothing, and some tools leave rubbish there.
    if (size > 0 && (uint64_t)offset + size > file.size)
        return fail(error,
                    "%s: truncated or damaged: lump %d (%s) has %u bytes at offset %u, but the "
                    "file ends at %zu",
                    wad->source, wad->lump_count, lump.name.text, size, offset, file.size);
    if (size > 0)
        lump.bytes = (Bytes){file.data + offset, size};
    wad->lumps[wad->lump_count++] = lump;
    return true;
}

static bool read_directory(Wad *wad, Arena *arena, Bytes file, Error *error) {
    if (!wad_is_one(file))
        return fail(error, "%s: not a WAD: it starts with neither IWAD nor PWAD", wad->source);
    Reader header = reader_over(file);
    read_bytes(&header, MAGIC_SIZE);
    uint32_t count = read_u32(&header);
    uint32_t offset = read_u32(&header);
    if (header.failed)
        return fail(error, "%s: truncated: a WAD's header has %d bytes, but the file ends at %zu",
                    wad->source, HEADER_SIZE, file.size);
    if (offset + (uint64_t)count * ENTRY_SIZE > file.size)
        return fail(error,
                    "%s: truncated or damaged: its directory has %u lumps at offset %u, but the "
                    "file ends at %zu",
                    wad->source, count, offset, file.size);
    if (count > 0 && offset < HEADER_SIZE)
        return fail(error, "%s: damaged: its directory overlaps its header", wad->source);
    if (count > MAX_LUMPS)
        return fail(error, "%s: has %u lumps; the limit is %d", wad->source, count, MAX_LUMPS);

    wad->lumps = ARENA_ARRAY(arena, Lump, count);
    Reader directory = reader_over((Bytes){file.data + offset, file.size - offset});
    for (uint32_t i = 0; i < count; i++) {
        if (!read_entry(wad, file, &directory, error))
            return false;
    }
    return true;
}

// A map may have any name, and is known by the lump that follows it.
static bool is_marker(const Wad *wad, int index) {
    int next = binary_kind(wad, index + 1);
    return binary_kind(wad, index) < 0 &&
           (lump_is(wad, index + 1, "TEXTMAP") || (next >= 0 && next < RECORD_LUMP_COUNT));
}

static bool find_maps(Wad *wad, Error *error) {
    for (int i = 0; i < wad->lump_count; i++) {
        if (!is_marker(wad, i))
            continue;
        if (wad->map_count == MAX_MAPS)
            return fail(error, "%s: has more than %d maps, which is the limit", wad->source,
                        MAX_MAPS);
        wad->markers[wad->map_count++] = i;
    }
    return wad->map_count > 0 ||
           fail(error, "%s: has no maps: no name in it is followed by THINGS or TEXTMAP",
                wad->source);
}

// Lumps may share their bytes, but not so often that a small file takes as long as a huge one.
static bool check_sharing(const Wad *wad, Bytes file, Error *error) {
    uint64_t total = 0;
    for (int i = 0; i < wad->lump_count; i++) {
        int kind = binary_kind(wad, i);
        if (lump_is(wad, i, "TEXTMAP") || (kind >= 0 && kind < RECORD_LUMP_COUNT))
            total += wad->lumps[i].bytes.size;
    }
    return total <= (uint64_t)MOST_SHARING * file.size ||
           fail(error, "%s: its maps overlap, and add up to more than %d times its size",
                wad->source, MOST_SHARING);
}

const Wad *wad_open(Arena *arena, Bytes file, const char *source, Error *error) {
    Wad *wad = ARENA_NEW(arena, Wad);
    wad->source = source;
    bool is_sound = read_directory(wad, arena, file, error) && find_maps(wad, error) &&
                    check_sharing(wad, file, error);
    return is_sound ? wad : NULL;
}

int wad_map_count(const Wad *wad) {
    return wad->map_count;
}

const char *wad_map_name(const Wad *wad, int index) {
    return wad->lumps[wad->markers[index]].name.text;
}

static bool read_binary(const Wad *wad, int first, DoomMap *doom) {
    Bytes lumps[COUNT_OF(BINARY_LUMPS)] = {0};
    bool found[COUNT_OF(BINARY_LUMPS)] = {0};
    for (int i = first, kind; (kind = binary_kind(wad, i)) >= 0; i++) {
        if (found[kind])
            return doom_fail(doom, 0, "it has two %s lumps", BINARY_LUMPS[kind]);
        found[kind] = true;
        lumps[kind] = wad->lumps[i].bytes;
        doom->has_hexen_lines |= lump_is(wad, i, "BEHAVIOR");
    }
    for (int kind = 0; kind < RECORD_LUMP_COUNT; kind++) {
        if (!found[kind])
            return doom_fail(doom, 0, "it has no %s lump", BINARY_LUMPS[kind]);
    }
    return doom_read_binary(doom, lumps);
}

static bool read_text(const Wad *wad, int first, DoomMap *doom) {
    for (int i = first + 1; i < wad->lump_count && !lump_is(wad, i, "TEXTMAP"); i++) {
        if (lump_is(wad, i, "ENDMAP"))
            return doom_read_udmf(doom, wad->lumps[first].bytes);
    }
    return doom_fail(doom, 0, "it has no ENDMAP lump after its TEXTMAP");
}

bool wad_read_map(const Wad *wad, int index, Arena *arena, Map *map, WadCounts *counts,
                  Error *error) {
    *map = (Map){0};
    text_copy(map->name, sizeof map->name, text_of(wad_map_name(wad, index)));
    Arena scratch = {0};
    DoomMap doom = {wad->source, error, &scratch, .map = map};
    int first = wad->markers[index] + 1;
    bool read = lump_is(wad, first, "TEXTMAP") ? read_text(wad, first, &doom)
                                               : read_binary(wad, first, &doom);
    bool converted = read && doom_convert(&doom, arena);
    *counts = (WadCounts){doom.sector_count, doom.line_count, doom.thing_count};
    arena_release(&scratch);
    return converted && map_finish(map, arena, wad->source, error);
}
