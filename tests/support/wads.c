#include "support/wads.h"

#include "base/maths.h"
#include "support/scratch.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { NAME_SIZE = 8, HEADER_SIZE = 12, ENTRY_SIZE = 16, ROW_WIDTH = 128, LIGHT = 160 };
enum { LIFT_TAG = 1, GATE_TAG = 2, START = 1, IMP = 3001 };

static bool has_hexen_types(WadFormat format) {
    return format == WAD_HEXEN || format == WAD_ZDOOM;
}

static void add_sample_types(Sketch *sketch) {
    static const struct {
        int line, doom_type, hexen_type, arguments[5];
    } TYPES[] = {
        {SAMPLE_LINE(SAMPLE_DOOR, SAMPLE_WEST), 1, 12, {0, 16, 150}},
        {SAMPLE_LINE(SAMPLE_LIFT, SAMPLE_WEST), 62, 206, {LIFT_TAG, 32, 105}},
        {SAMPLE_LINE(SAMPLE_LEDGE, SAMPLE_NORTH), 103, 11, {GATE_TAG, 16}},
        {SAMPLE_LINE(SAMPLE_SECTOR_COUNT, SAMPLE_WEST), 11, 243, {0}},
    };
    for (int i = 0; i < COUNT_OF(TYPES); i++) {
        SketchLine *line = &sketch->lines[TYPES[i].line];
        line->type = has_hexen_types(sketch->format) ? TYPES[i].hexen_type : TYPES[i].doom_type;
        memcpy(line->arguments, TYPES[i].arguments, sizeof line->arguments);
    }
}

Sketch *sample_sketch(WadFormat format) {
    static const int BORDERS[SAMPLE_SECTOR_COUNT + 1] = {0, 128, 144, 400, 464, 592, 608, 736};
    static const Sketch SAMPLE = {
        .sector_count = SAMPLE_SECTOR_COUNT,
        .sectors = {[SAMPLE_HALL] = {.ceiling = 128},
                    [SAMPLE_ROOM] = {.ceiling = 192},
                    [SAMPLE_LIFT] = {64, 192, .tag = LIFT_TAG},
                    [SAMPLE_LEDGE] = {64, .ceiling = 192},
                    [SAMPLE_GATE] = {64, 64, .tag = GATE_TAG},
                    [SAMPLE_LANDING] = {64, .ceiling = 192}},
        .thing_count = 2,
        .things = {{96, 64, .type = START}, {336, 64, 180, .type = IMP}},
    };
    Sketch *sketch = arena_copy(scratch_arena(), &SAMPLE, sizeof SAMPLE);
    sketch->format = format;
    for (int i = 0; i <= SAMPLE_SECTOR_COUNT; i++) {
        int south = sketch->vertex_count++;
        int north = sketch->vertex_count++;
        sketch->vertices[south][0] = sketch->vertices[north][0] = BORDERS[i];
        sketch->vertices[north][1] = ROW_WIDTH;
        // All but the first of the lines across the row face west.
        sketch->lines[sketch->line_count++] =
            i == 0 ? (SketchLine){south, north, i, .back = SKETCH_NONE}
                   : (SketchLine){north, south, i - 1,
                                  .back = i < SAMPLE_SECTOR_COUNT ? i : SKETCH_NONE};
        if (i < SAMPLE_SECTOR_COUNT) {
            sketch->lines[sketch->line_count++] =
                (SketchLine){north, north + 2, i, .back = SKETCH_NONE};
            sketch->lines[sketch->line_count++] =
                (SketchLine){south + 2, south, i, .back = SKETCH_NONE};
        }
    }
    add_sample_types(sketch);
    return sketch;
}

static Writer new_writer(size_t capacity) {
    return writer_over(arena_take(scratch_arena(), capacity), capacity);
}

static void write_name(Writer *writer, const char *name) {
    for (size_t i = 0; i < NAME_SIZE; i++)
        write_u8(writer, i < strlen(name) ? (uint8_t)name[i] : 0);
}

static void write_shorts(Writer *writer, const int *values, int count) {
    for (int i = 0; i < count; i++) {
        write_u8(writer, (uint8_t)values[i]);
        write_u8(writer, (uint8_t)((unsigned)values[i] >> 8));
    }
}
#define WRITE_SHORTS(writer, ...) \
    write_shorts(writer, (int[]){__VA_ARGS__}, COUNT_OF(((int[]){__VA_ARGS__})))

Bytes wad_of_lumps(const WadLump *lumps, int count) {
    size_t directory = HEADER_SIZE;
    for (int i = 0; i < count; i++)
        directory += lumps[i].bytes.size;
    Writer wad = new_writer(directory + ENTRY_SIZE * (size_t)count);
    write_bytes(&wad, bytes_of("PWAD"));
    write_u32(&wad, (uint32_t)count);
    write_u32(&wad, (uint32_t)directory);
    for (int i = 0; i < count; i++)
        write_bytes(&wad, lumps[i].bytes);
    uint32_t offset = HEADER_SIZE;
    for (int i = 0; i < count; i++) {
        write_u32(&wad, offset);
        write_u32(&wad, (uint32_t)lumps[i].bytes.size);
        write_name(&wad, lumps[i].name);
        offset += (uint32_t)lumps[i].bytes.size;
    }
    return writer_bytes(&wad);
}

// Each line has two sidedefs of its own, of which the second may go unused.
static int back_side(const Sketch *sketch, int line) {
    return sketch->lines[line].back == SKETCH_NONE ? SKETCH_NONE : 2 * line + 1;
}

static int side_sector(const Sketch *sketch, int side) {
    const SketchLine *line = &sketch->lines[side / 2];
    return side % 2 && line->back != SKETCH_NONE ? line->back : line->front;
}

static const char *side_middle(const Sketch *sketch, int side) {
    return sketch->lines[side / 2].back == SKETCH_NONE ? "BRICK1" : "-";
}

static Bytes binary_things(const Sketch *sketch) {
    enum { HARD = 4, ALL_SKILLS = 7, MULTIPLAYER = 0x10, HEXEN_SINGLE = 0x100 };
    Writer lump = new_writer(20 * (size_t)sketch->thing_count);
    for (int i = 0; i < sketch->thing_count; i++) {
        SketchThing thing = sketch->things[i];
        int skills = thing.hard_only ? HARD : ALL_SKILLS;
        if (sketch->format == WAD_HEXEN)
            WRITE_SHORTS(&lump, thing.id, thing.x, thing.y, 0, thing.angle, thing.type,
                         skills | (thing.multiplayer_only ? 0 : HEXEN_SINGLE), 0, 0, 0);
        else
            WRITE_SHORTS(&lump, thing.x, thing.y, thing.angle, thing.type,
                         skills | (thing.multiplayer_only ? MULTIPLAYER : 0));
    }
    return writer_bytes(&lump);
}

static Bytes binary_lines(const Sketch *sketch) {
    enum { TWO_SIDED = 4, HEXEN_USE = 0x400 };
    Writer lump = new_writer(KIB);
    for (int i = 0; i < sketch->line_count; i++) {
        SketchLine line = sketch->lines[i];
        int flags = line.blocks | (line.back == SKETCH_NONE ? 0 : TWO_SIDED);
        if (sketch->format == WAD_HEXEN) {
            WRITE_SHORTS(&lump, line.from, line.to, flags | (line.on_cross ? 0 : HEXEN_USE));
            write_u8(&lump, (uint8_t)line.type);
            for (int k = 0; k < COUNT_OF(line.arguments); k++)
                write_u8(&lump, (uint8_t)line.arguments[k]);
        } else {
            WRITE_SHORTS(&lump, line.from, line.to, flags, line.type, line.arguments[0]);
        }
        WRITE_SHORTS(&lump, 2 * i, back_side(sketch, i));
    }
    return writer_bytes(&lump);
}

static Bytes binary_wad(const Sketch *sketch) {
    Writer sides = new_writer(2 * KIB);
    for (int i = 0; i < 2 * sketch->line_count; i++) {
        WRITE_SHORTS(&sides, 0, 0);
        write_name(&sides, "WOOD1");
        write_name(&sides, "MARBLE1");
        write_name(&sides, side_middle(sketch, i));
        WRITE_SHORTS(&sides, side_sector(sketch, i));
    }
    Writer vertices = new_writer(KIB);
    for (int i = 0; i < sketch->vertex_count; i++)
        write_shorts(&vertices, sketch->vertices[i], 2);
    Writer sectors = new_writer(KIB);
    for (int i = 0; i < sketch->sector_count; i++) {
        SketchSector sector = sketch->sectors[i];
        WRITE_SHORTS(&sectors, sector.floor, sector.ceiling);
        write_name(&sectors, "FLOOR4_8");
        write_name(&sectors, "F_SKY1");
        WRITE_SHORTS(&sectors, LIGHT, sector.type, sector.tag);
    }
    const WadLump lumps[] = {{.name = "MAP01"},
                             {"THINGS", binary_things(sketch)},
                             {"LINEDEFS", binary_lines(sketch)},
                             {"SIDEDEFS", writer_bytes(&sides)},
                             {"VERTEXES", writer_bytes(&vertices)},
                             {"SECTORS", writer_bytes(&sectors)},
                             {.name = "BEHAVIOR"}};
    return wad_of_lumps(lumps, COUNT_OF(lumps) - (sketch->format != WAD_HEXEN));
}

PRINTF_LIKE(2) static void print(Writer *writer, const char *format, ...) {
    char text[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    write_bytes(writer, bytes_of(text));
}

static void print_line(Writer *text, const Sketch *sketch, int index) {
    const SketchLine *line = &sketch->lines[index];
    bool is_hexen = has_hexen_types(sketch->format);
    print(text, "linedef { v1 = %d; v2 = %d; sidefront = %d; sideback = %d;%s", line->from,
          line->to, 2 * index, back_side(sketch, index), line->blocks ? " blocking = true;" : "");
    if (line->type != 0) {
        print(text, " special = %d;", line->type);
        for (int i = 0; i < (is_hexen ? COUNT_OF(line->arguments) : 1); i++)
            print(text, " arg%d = %d;", i, line->arguments[i]);
        if (is_hexen)
            print(text, " %s = true;", line->on_cross ? "playercross" : "playeruse");
    }
    print(text, " }\n");
}

static Bytes textmap_of(const Sketch *sketch) {
    Writer text = new_writer(16 * KIB + 128 * (size_t)sketch->thing_count);
    print(&text, "namespace = \"%s\";\n", sketch->format == WAD_ZDOOM ? "zdoom" : "doom");
    for (int i = 0; i < sketch->vertex_count; i++)
        print(&text, "vertex { x = %d.0; y = %d.0; }\n", sketch->vertices[i][0],
              sketch->vertices[i][1]);
    for (int i = 0; i < sketch->line_count; i++)
        print_line(&text, sketch, i);
    for (int i = 0; i < 2 * sketch->line_count; i++)
        print(&text,
              "sidedef { sector = %d; texturetop = \"WOOD1\"; texturebottom = \"MARBLE1\"; "
              "texturemiddle = \"%s\"; }\n",
              side_sector(sketch, i), side_middle(sketch, i));
    for (int i = 0; i < sketch->sector_count; i++) {
        SketchSector sector = sketch->sectors[i];
        print(&text,
              "sector { heightfloor = %d; heightceiling = %d; id = %d; special = %d; "
              "texturefloor = \"FLOOR4_8\"; textureceiling = \"F_SKY1\"; }\n",
              sector.floor, sector.ceiling, sector.tag, sector.type);
    }
    for (int i = 0; i < sketch->thing_count; i++) {
        SketchThing thing = sketch->things[i];
        print(&text, "thing { x = %d.0; y = %d.0; angle = %d; type = %d; id = %d;%s%s }\n", thing.x,
              thing.y, thing.angle, thing.type, thing.id, thing.hard_only ? "" : " skill3 = true;",
              thing.multiplayer_only ? "" : " single = true;");
    }
    return writer_bytes(&text);
}

Bytes wad_of_textmap(Bytes textmap) {
    const WadLump lumps[] = {{.name = "MAP01"}, {"TEXTMAP", textmap}, {.name = "ENDMAP"}};
    return wad_of_lumps(lumps, COUNT_OF(lumps));
}

Bytes wad_of_sketch(const Sketch *sketch) {
    bool is_text = sketch->format == WAD_UDMF || sketch->format == WAD_ZDOOM;
    return is_text ? wad_of_textmap(textmap_of(sketch)) : binary_wad(sketch);
}

Bytes sample_wad(WadFormat format) {
    return wad_of_sketch(sample_sketch(format));
}
