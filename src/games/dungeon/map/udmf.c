// The Universal Doom Map Format: `name = value;` pairs, most of them in blocks such as
// `vertex { x = 0.5; y = 64.0; }`. As its specification asks, unknown names are skipped.

#include "games/dungeon/map/doom.h"

#include "games/dungeon/map/udmf_tokens.h"

#include <string.h>

typedef enum { VALUE_INT, VALUE_FLOAT, VALUE_FLAG, VALUE_NAME, VALUE_UNSUPPORTED } ValueType;

typedef struct {
    const char *name;
    size_t length; // of the name, which rules most properties out at once
    ValueType type;
    bool required;
    size_t offset;
    const char *feature; // that an unsupported one belongs to
} Property;

// clang-format off
#define NAMED(name) name, sizeof(name) - 1
#define NEEDED(name, type, Record, member) \
    {NAMED(name), VALUE_##type, true, offsetof(Record, member), NULL}
#define MAYBE(name, type, Record, member) \
    {NAMED(name), VALUE_##type, false, offsetof(Record, member), NULL}
#define UNSUPPORTED(name, feature) {NAMED(name), VALUE_UNSUPPORTED, false, 0, feature}
// clang-format on

static const Property VERTEX[] = {
    NEEDED("x", FLOAT, DoomVertex, at.x),
    NEEDED("y", FLOAT, DoomVertex, at.y),
    UNSUPPORTED("zfloor", "slope"),
    UNSUPPORTED("zceiling", "slope"),
};

static const Property LINEDEF[] = {
    NEEDED("v1", INT, DoomLine, vertices[0]),
    NEEDED("v2", INT, DoomLine, vertices[1]),
    NEEDED("sidefront", INT, DoomLine, sides[0]),
    MAYBE("sideback", INT, DoomLine, sides[1]),
    MAYBE("blocking", FLAG, DoomLine, blocks),
    MAYBE("blockplayers", FLAG, DoomLine, blocks),
    MAYBE("blockeverything", FLAG, DoomLine, blocks),
    MAYBE("special", INT, DoomLine, type),
    MAYBE("arg0", INT, DoomLine, arguments[0]),
    MAYBE("arg1", INT, DoomLine, arguments[1]),
    MAYBE("arg2", INT, DoomLine, arguments[2]),
    MAYBE("arg3", INT, DoomLine, arguments[3]),
    MAYBE("arg4", INT, DoomLine, arguments[4]),
    MAYBE("id", INT, DoomLine, id),
    MAYBE("locknumber", INT, DoomLine, lock),
    MAYBE("playercross", FLAG, DoomLine, on_cross),
    MAYBE("playeruse", FLAG, DoomLine, on_use),
    MAYBE("playerpush", FLAG, DoomLine, on_use),
    MAYBE("impact", FLAG, DoomLine, on_shot),
    UNSUPPORTED("midtex3d", "3D floor"),
};

static const Property SIDEDEF[] = {
    NEEDED("sector", INT, DoomSide, sector),
    MAYBE("texturetop", NAME, DoomSide, upper),
    MAYBE("texturebottom", NAME, DoomSide, lower),
    MAYBE("texturemiddle", NAME, DoomSide, middle),
};

static const Property SECTOR[] = {
    MAYBE("heightfloor", FLOAT, DoomSector, floor),
    MAYBE("heightceiling", FLOAT, DoomSector, ceiling),
    MAYBE("texturefloor", NAME, DoomSector, ground),
    MAYBE("textureceiling", NAME, DoomSector, roof),
    MAYBE("lightlevel", INT, DoomSector, light),
    MAYBE("special", INT, DoomSector, type),
    MAYBE("id", INT, DoomSector, tag),
    UNSUPPORTED("floorplane_a", "slope"),
    UNSUPPORTED("ceilingplane_a", "slope"),
    UNSUPPORTED("moreids", "sector with several tags"),
    UNSUPPORTED("damageamount", "sector that hurts"),
};

static const Property THING[] = {
    NEEDED("x", FLOAT, DoomThing, at.x),
    NEEDED("y", FLOAT, DoomThing, at.y),
    NEEDED("type", INT, DoomThing, type),
    MAYBE("angle", INT, DoomThing, angle),
    MAYBE("id", INT, DoomThing, id),
    MAYBE("special", INT, DoomThing, action),
    MAYBE("skill3", FLAG, DoomThing, in_medium_skill),
    MAYBE("single", FLAG, DoomThing, in_single_player),
};

typedef struct {
    const char *name;
    const Property *properties;
    int property_count, limit;
} Block;

static const Block BLOCKS[RECORD_LUMP_COUNT] = {
    [LUMP_THINGS] = {"thing", THING, COUNT_OF(THING), MAX_THINGS},
    [LUMP_LINEDEFS] = {"linedef", LINEDEF, COUNT_OF(LINEDEF), MAX_LINES},
    [LUMP_SIDEDEFS] = {"sidedef", SIDEDEF, COUNT_OF(SIDEDEF), DOOM_MAX_SIDES},
    [LUMP_VERTEXES] = {"vertex", VERTEX, COUNT_OF(VERTEX), DOOM_MAX_VERTICES},
    [LUMP_SECTORS] = {"sector", SECTOR, COUNT_OF(SECTOR), MAX_SECTORS},
};
static const Block UNKNOWN_BLOCK = {0};

// Any other has Hexen's line types and Doom's things, as ZDoom's has.
static const struct {
    const char *name;
    bool has_hexen_lines, is_other_game;
} NAMESPACES[] = {
    {"doom", false, false},   {"zdoomtranslated", false, false},
    {"heretic", false, true}, {"strife", false, true},
    {"hexen", true, true},
};

enum { USUAL_LIGHT = 160 };

// Ten times a map with all the sectors that there may be, and read within a second.
#define TEXTMAP_MAX_SIZE (32 * MIB)

typedef struct {
    DoomMap *doom;
    Tokens tokens;
    int counts[RECORD_LUMP_COUNT];
} Parser;

static bool expected(const DoomMap *doom, const char *what, Token found) {
    if (found.kind == TOKEN_UNCLOSED)
        return doom_fail(doom, found.line, "a %s starts here and never ends",
                         *found.text.start == '"' ? "string" : "comment");
    if (found.kind == TOKEN_END)
        return doom_fail(doom, found.line, "expected %s, but the text ends", what);
    return doom_fail(doom, found.line, "expected %s, but found '%.*s'", what,
                     TEXT_QUOTE(found.text));
}

static bool read_mark(Parser *parser, char mark) {
    Token token = tokens_next(&parser->tokens);
    return token_is_mark(token, mark) ||
           expected(parser->doom, (char[]){'\'', mark, '\'', '\0'}, token);
}

// Reads what follows an equals sign.
static bool read_value(Parser *parser, Token *value) {
    *value = tokens_next(&parser->tokens);
    if (value->kind != TOKEN_WORD && value->kind != TOKEN_STRING)
        return expected(parser->doom, "a value", *value);
    return read_mark(parser, ';');
}

static Text unquoted(Token string) {
    return (Text){string.text.start + 1, string.text.length - 2};
}

static bool mistyped(const DoomMap *doom, const char *name, Token value, const char *wanted) {
    return doom_fail(doom, value.line, "%s is '%.*s', but must be %s", name, TEXT_QUOTE(value.text),
                     wanted);
}

static bool store_number(const DoomMap *doom, const Property *property, Token value, void *member) {
    double number;
    if (!token_to_number(value, &number) || fabs(number) > INT32_MAX)
        return mistyped(doom, property->name, value, "a number within 32 bits");
    if (property->type == VALUE_FLOAT)
        *(float *)member = (float)number;
    else if (number == floor(number))
        *(int *)member = (int)number;
    else
        return mistyped(doom, property->name, value, "a whole number");
    return true;
}

static bool store(const DoomMap *doom, const Property *property, Token value, void *record) {
    void *member = (char *)record + property->offset;
    switch (property->type) {
    case VALUE_FLAG:
        if (!text_is(value.text, "true") && !text_is(value.text, "false"))
            return mistyped(doom, property->name, value, "true or false");
        // Several properties may share a flag.
        *(bool *)member |= text_is(value.text, "true");
        return true;
    case VALUE_NAME:
        if (value.kind != TOKEN_STRING)
            return mistyped(doom, property->name, value, "in double quotes");
        *(DoomName *)member = doom_name(unquoted(value));
        return true;
    case VALUE_UNSUPPORTED:
        if (!text_is(value.text, "false"))
            map_add_unsupported(doom->map, property->feature);
        return true;
    default:
        return store_number(doom, property, value, member);
    }
}

// Reads up to the closing brace of the block that starts on this line.
static bool read_properties(Parser *parser, const Block *block, int line, void *record) {
    uint32_t given = 0;
    for (Token name; !token_is_mark(name = tokens_next(&parser->tokens), '}');) {
        Token value;
        if (!token_is_name(name))
            return expected(parser->doom, "a name or '}'", name);
        if (!read_mark(parser, '=') || !read_value(parser, &value))
            return false;
        for (int i = 0; i < block->property_count; i++) {
            if (name.text.length != block->properties[i].length ||
                !text_is(name.text, block->properties[i].name))
                continue;
            if (!store(parser->doom, &block->properties[i], value, record))
                return false;
            given |= 1u << i;
        }
    }
    for (int i = 0; i < block->property_count; i++) {
        if (block->properties[i].required && !(given >> i & 1))
            return doom_fail(parser->doom, line, "this %s has no %s", block->name,
                             block->properties[i].name);
    }
    return true;
}

// With the values that stand where the text gives none.
static void *new_record(DoomMap *doom, RecordLump kind, int line) {
    switch (kind) {
    case LUMP_THINGS:
        doom->things[doom->thing_count] = (DoomThing){.text_line = line};
        return &doom->things[doom->thing_count++];
    case LUMP_LINEDEFS:
        doom->lines[doom->line_count] = (DoomLine){line, .sides = {NO_SIDE, NO_SIDE}};
        return &doom->lines[doom->line_count++];
    case LUMP_SIDEDEFS:
        doom->sides[doom->side_count] = (DoomSide){.text_line = line};
        return &doom->sides[doom->side_count++];
    case LUMP_VERTEXES:
        doom->vertices[doom->vertex_count] = (DoomVertex){.text_line = line};
        return &doom->vertices[doom->vertex_count++];
    default:
        doom->sectors[doom->sector_count] = (DoomSector){line, .light = USUAL_LIGHT};
        return &doom->sectors[doom->sector_count++];
    }
}

static bool read_block_of(Parser *parser, Token name) {
    for (RecordLump kind = 0; kind < RECORD_LUMP_COUNT; kind++) {
        const Block *block = &BLOCKS[kind];
        if (!text_is(name.text, block->name))
            continue;
        if (parser->counts[kind]++ == block->limit)
            return doom_fail(parser->doom, name.line, "more than %d %s blocks, which is the limit",
                             block->limit, block->name);
        return read_properties(parser, block, name.line, new_record(parser->doom, kind, name.line));
    }
    return read_properties(parser, &UNKNOWN_BLOCK, name.line, NULL);
}

static bool read_global(Parser *parser, Token name) {
    DoomMap *doom = parser->doom;
    Token value;
    if (!read_value(parser, &value))
        return false;
    if (!text_is(name.text, "namespace"))
        return true;
    if (value.kind != TOKEN_STRING)
        return mistyped(doom, "namespace", value, "in double quotes");
    doom->has_hexen_lines = true;
    for (int i = 0; i < COUNT_OF(NAMESPACES); i++) {
        if (text_is(unquoted(value), NAMESPACES[i].name)) {
            doom->has_hexen_lines = NAMESPACES[i].has_hexen_lines;
            doom->other_game = NAMESPACES[i].is_other_game ? NAMESPACES[i].name : NULL;
        }
    }
    return true;
}

// Each block takes at least its name and a brace, so a short text needs little memory.
static size_t room_for(RecordLump kind, Bytes textmap) {
    size_t most = textmap.size / (strlen(BLOCKS[kind].name) + 1);
    return most < (size_t)BLOCKS[kind].limit ? most : (size_t)BLOCKS[kind].limit;
}

bool doom_read_udmf(DoomMap *doom, Bytes textmap) {
    if (textmap.size > TEXTMAP_MAX_SIZE)
        return doom_fail(doom, 0, "its TEXTMAP is too large; the limit is %zu MiB",
                         TEXTMAP_MAX_SIZE / MIB);
    doom->things = ARENA_ARRAY(doom->scratch, DoomThing, room_for(LUMP_THINGS, textmap));
    doom->lines = ARENA_ARRAY(doom->scratch, DoomLine, room_for(LUMP_LINEDEFS, textmap));
    doom->sides = ARENA_ARRAY(doom->scratch, DoomSide, room_for(LUMP_SIDEDEFS, textmap));
    doom->vertices = ARENA_ARRAY(doom->scratch, DoomVertex, room_for(LUMP_VERTEXES, textmap));
    doom->sectors = ARENA_ARRAY(doom->scratch, DoomSector, room_for(LUMP_SECTORS, textmap));

    Parser parser = {doom, .tokens = tokens_over(textmap)};
    for (Token name; (name = tokens_next(&parser.tokens)).kind != TOKEN_END;) {
        if (!token_is_name(name))
            return expected(doom, "a name", name);
        Token mark = tokens_next(&parser.tokens);
        if (!token_is_mark(mark, '{') && !token_is_mark(mark, '='))
            return expected(doom, "'{' or '='", mark);
        if (!(token_is_mark(mark, '{') ? read_block_of(&parser, name) : read_global(&parser, name)))
            return false;
    }
    return true;
}
