// The fixed-size records of Doom's map format, and of Hexen's, which has longer lines and things.

#include "games/dungeon/map/doom.h"

enum {
    ABSENT_SIDE = 0xffff,
    LINE_BLOCKS = 0x1,
    MEDIUM_SKILL = 0x2,
    DOOM_MULTIPLAYER_ONLY = 0x10,
    HEXEN_SINGLE_PLAYER = 0x100,
};

// Three bits of a Hexen line's flags.
enum { ACTIVATION_SHIFT = 10, ACTIVATION_MASK = 7 };
enum { BY_CROSSING = 0, BY_USE = 1, BY_IMPACT = 3, BY_PUSH = 4, BY_USE_THROUGH = 6 };

static const struct {
    size_t doom_size, hexen_size;
    int limit;
} LAYOUTS[RECORD_LUMP_COUNT] = {
    [LUMP_THINGS] = {10, 20, MAX_THINGS},       [LUMP_LINEDEFS] = {14, 16, MAX_LINES},
    [LUMP_SIDEDEFS] = {30, 30, DOOM_MAX_SIDES}, [LUMP_VERTEXES] = {4, 4, DOOM_MAX_VERTICES},
    [LUMP_SECTORS] = {26, 26, MAX_SECTORS},
};

static int read_unsigned(Reader *reader) {
    int low = read_u8(reader);
    return read_u8(reader) << 8 | low;
}

static int read_signed(Reader *reader) {
    int value = read_unsigned(reader);
    return value > INT16_MAX ? value - (UINT16_MAX + 1) : value;
}

static Vec2 read_point(Reader *reader) {
    float x = (float)read_signed(reader);
    return vec2(x, (float)read_signed(reader));
}

static DoomName read_name(Reader *reader) {
    return doom_name(text_from_bytes(read_bytes(reader, DOOM_NAME_LENGTH)));
}

static DoomThing read_doom_thing(Reader *reader) {
    DoomThing thing = {.at = read_point(reader)};
    thing.angle = read_signed(reader);
    thing.type = read_unsigned(reader);
    int flags = read_unsigned(reader);
    thing.in_medium_skill = flags & MEDIUM_SKILL;
    thing.in_single_player = !(flags & DOOM_MULTIPLAYER_ONLY);
    return thing;
}

static DoomThing read_hexen_thing(Reader *reader) {
    DoomThing thing = {.id = read_unsigned(reader)};
    thing.at = read_point(reader);
    read_signed(reader); // its height
    thing.angle = read_signed(reader);
    thing.type = read_unsigned(reader);
    int flags = read_unsigned(reader);
    thing.in_medium_skill = flags & MEDIUM_SKILL;
    thing.in_single_player = flags & HEXEN_SINGLE_PLAYER;
    thing.action = read_u8(reader);
    read_bytes(reader, DOOM_ARGUMENTS);
    return thing;
}

static DoomLine read_line(Reader *reader, bool is_hexen) {
    DoomLine line = {0};
    for (int end = 0; end < 2; end++)
        line.vertices[end] = read_unsigned(reader);
    int flags = read_unsigned(reader);
    line.blocks = flags & LINE_BLOCKS;
    if (is_hexen) {
        int activation = flags >> ACTIVATION_SHIFT & ACTIVATION_MASK;
        line.on_cross = activation == BY_CROSSING;
        line.on_use = activation == BY_USE || activation == BY_PUSH || activation == BY_USE_THROUGH;
        line.on_shot = activation == BY_IMPACT;
        line.type = read_u8(reader);
        for (int i = 0; i < DOOM_ARGUMENTS; i++)
            line.arguments[i] = read_u8(reader);
    } else {
        line.type = read_unsigned(reader);
        line.arguments[0] = read_unsigned(reader);
    }
    for (int side = 0; side < 2; side++) {
        int index = read_unsigned(reader);
        line.sides[side] = index == ABSENT_SIDE ? NO_SIDE : index;
    }
    return line;
}

static DoomSide read_side(Reader *reader) {
    read_point(reader); // its textures' offset
    DoomSide side = {.upper = read_name(reader)};
    side.lower = read_name(reader);
    side.middle = read_name(reader);
    side.sector = read_unsigned(reader);
    return side;
}

static DoomSector read_sector(Reader *reader) {
    DoomSector sector = {.floor = (float)read_signed(reader)};
    sector.ceiling = (float)read_signed(reader);
    sector.ground = read_name(reader);
    sector.roof = read_name(reader);
    sector.light = read_signed(reader);
    sector.type = read_unsigned(reader);
    sector.tag = read_unsigned(reader);
    return sector;
}

static bool count_records(const DoomMap *doom, const Bytes *lumps, RecordLump kind, int *count) {
    static const char *const NAMES[] = {RECORD_LUMP_NAMES};
    size_t each = doom->has_hexen_lines ? LAYOUTS[kind].hexen_size : LAYOUTS[kind].doom_size;
    size_t size = lumps[kind].size;
    if (size % each != 0)
        return doom_fail(doom, 0,
                         "%s has %zu bytes, which is not a whole number of %zu-byte records",
                         NAMES[kind], size, each);
    if (size / each > (size_t)LAYOUTS[kind].limit)
        return doom_fail(doom, 0, "%s has %zu records; the limit is %d", NAMES[kind], size / each,
                         LAYOUTS[kind].limit);
    *count = (int)(size / each);
    return true;
}

bool doom_read_binary(DoomMap *doom, const Bytes lumps[RECORD_LUMP_COUNT]) {
    if (!count_records(doom, lumps, LUMP_THINGS, &doom->thing_count) ||
        !count_records(doom, lumps, LUMP_LINEDEFS, &doom->line_count) ||
        !count_records(doom, lumps, LUMP_SIDEDEFS, &doom->side_count) ||
        !count_records(doom, lumps, LUMP_VERTEXES, &doom->vertex_count) ||
        !count_records(doom, lumps, LUMP_SECTORS, &doom->sector_count))
        return false;

    Reader reader = reader_over(lumps[LUMP_THINGS]);
    doom->things = ARENA_ARRAY(doom->scratch, DoomThing, doom->thing_count);
    for (int i = 0; i < doom->thing_count; i++)
        doom->things[i] =
            doom->has_hexen_lines ? read_hexen_thing(&reader) : read_doom_thing(&reader);

    reader = reader_over(lumps[LUMP_LINEDEFS]);
    doom->lines = ARENA_ARRAY(doom->scratch, DoomLine, doom->line_count);
    for (int i = 0; i < doom->line_count; i++)
        doom->lines[i] = read_line(&reader, doom->has_hexen_lines);

    reader = reader_over(lumps[LUMP_SIDEDEFS]);
    doom->sides = ARENA_ARRAY(doom->scratch, DoomSide, doom->side_count);
    for (int i = 0; i < doom->side_count; i++)
        doom->sides[i] = read_side(&reader);

    reader = reader_over(lumps[LUMP_VERTEXES]);
    doom->vertices = ARENA_ARRAY(doom->scratch, DoomVertex, doom->vertex_count);
    for (int i = 0; i < doom->vertex_count; i++)
        doom->vertices[i].at = read_point(&reader);

    reader = reader_over(lumps[LUMP_SECTORS]);
    doom->sectors = ARENA_ARRAY(doom->scratch, DoomSector, doom->sector_count);
    for (int i = 0; i < doom->sector_count; i++)
        doom->sectors[i] = read_sector(&reader);
    return true;
}
