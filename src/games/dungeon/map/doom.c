// Checks a Doom map's records against each other, and makes our sectors and lines of them.

#include "games/dungeon/map/doom.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>

#define REACH (MAP_REACH * DOOM_UNITS_A_METRE)

void doom_error(const DoomMap *doom, int text_line, const char *format, ...) {
    Error cause;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause.message, sizeof cause.message, format, arguments);
    va_end(arguments);

    if (text_line > 0)
        error_set(doom->error, "%s: %s, TEXTMAP line %d: %s", doom->source, doom->map->name,
                  text_line, cause.message);
    else
        error_set(doom->error, "%s: %s: %s", doom->source, doom->map->name, cause.message);
}

void doom_list(const DoomMap *doom, const char *what, int number) {
    Unsupported entry;
    snprintf(entry.what, sizeof entry.what, "%s %d", what, number);
    map_add_unsupported(doom->map, entry.what);
}

DoomName doom_name(Text text) {
    DoomName name = {0};
    for (size_t i = 0; i < text.length && i < DOOM_NAME_LENGTH && text.start[i]; i++) {
        int letter = (uint8_t)text.start[i];
        name.text[i] = (char)(letter >= ' ' && letter <= '~' ? toupper(letter) : '?');
    }
    return name;
}

// One of the file's records, as messages name it.
typedef struct {
    const char *kind;
    int index, text_line;
} Culprit;

static bool check_index(const DoomMap *doom, Culprit culprit, const char *kind, int index,
                        int count) {
    return (index >= 0 && index < count) ||
           doom_fail(doom, culprit.text_line, "%s %d refers to %s %d, but the map has only %d",
                     culprit.kind, culprit.index, kind, index, count);
}

static bool check_reach(const DoomMap *doom, Culprit culprit, const char *what, Vec2 pair) {
    return (fabsf(pair.x) <= REACH && fabsf(pair.y) <= REACH) ||
           doom_fail(doom, culprit.text_line, "%s %d has the %s %g,%g; the limit is %g either way",
                     culprit.kind, culprit.index, what, (double)pair.x, (double)pair.y,
                     (double)REACH);
}

// Editors leave unused vertices and sidedefs behind, so only those of a line are checked.
static bool check_line(const DoomMap *doom, int index) {
    const DoomLine *line = &doom->lines[index];
    Culprit linedef = {"linedef", index, line->text_line};
    if (line->sides[0] == NO_SIDE)
        return doom_fail(doom, line->text_line, "linedef %d has no front sidedef", index);
    for (int i = 0; i < 2; i++) {
        if (!check_index(doom, linedef, "vertex", line->vertices[i], doom->vertex_count))
            return false;
        const DoomVertex *vertex = &doom->vertices[line->vertices[i]];
        if (!check_reach(doom, (Culprit){"vertex", line->vertices[i], vertex->text_line},
                         "coordinates", vertex->at))
            return false;
        if (line->sides[i] == NO_SIDE)
            continue;
        if (!check_index(doom, linedef, "sidedef", line->sides[i], doom->side_count))
            return false;
        const DoomSide *side = &doom->sides[line->sides[i]];
        if (!check_index(doom, (Culprit){"sidedef", line->sides[i], side->text_line}, "sector",
                         side->sector, doom->sector_count))
            return false;
    }
    return true;
}

static bool check_records(const DoomMap *doom) {
    if (doom->line_count == 0)
        return doom_fail(doom, 0, "it has no linedefs");
    for (int i = 0; i < doom->line_count; i++) {
        if (!check_line(doom, i))
            return false;
    }
    for (int i = 0; i < doom->sector_count; i++) {
        const DoomSector *sector = &doom->sectors[i];
        if (!check_reach(doom, (Culprit){"sector", i, sector->text_line}, "heights",
                         vec2(sector->floor, sector->ceiling)))
            return false;
    }
    for (int i = 0; i < doom->thing_count; i++) {
        const DoomThing *thing = &doom->things[i];
        if (!check_reach(doom, (Culprit){"thing", i, thing->text_line}, "coordinates", thing->at))
            return false;
    }
    return true;
}

static void add_sectors(const DoomMap *doom) {
    for (int i = 0; i < doom->sector_count; i++) {
        const DoomSector *sector = &doom->sectors[i];
        // A ceiling below its floor is just another way to close a sector.
        doom->map->sectors[doom->map->sector_count++] =
            (Sector){.floor = doom_metres(sector->floor),
                     .ceiling = doom_metres(max_float(sector->floor, sector->ceiling)),
                     .mover = NO_MOVER};
        if (sector->type != 0)
            doom_list(doom, "sector type", sector->type);
    }
}

static void add_lines(const DoomMap *doom) {
    for (const DoomLine *from = doom->lines; from < doom->lines + doom->line_count; from++) {
        Line *line = &doom->map->lines[doom->map->line_count++];
        line->from = doom_point(doom->vertices[from->vertices[0]].at);
        line->to = doom_point(doom->vertices[from->vertices[1]].at);
        line->fence = from->blocks && from->sides[1] != NO_SIDE;
        for (int i = 0; i < 2; i++)
            line->sides[i].sector =
                from->sides[i] == NO_SIDE ? NO_SECTOR : doom->sides[from->sides[i]].sector;
    }
}

// Doom's trick for unseen bridges and deep water: a sector with lines, none of which bounds it.
static void list_self_references(const DoomMap *doom) {
    enum { UNUSED, SELF_REFERRING, BOUNDED };
    int *uses = ARENA_ARRAY(doom->scratch, int, doom->sector_count);
    for (int i = 0; i < 2 * doom->line_count; i++) {
        const Side *sides = doom->map->lines[i / 2].sides;
        int sector = sides[i % 2].sector;
        if (sector != NO_SECTOR)
            uses[sector] = max_int(uses[sector],
                                   sides[0].sector == sides[1].sector ? SELF_REFERRING : BOUNDED);
    }
    for (int i = 0; i < doom->sector_count; i++) {
        if (uses[i] == SELF_REFERRING)
            map_add_unsupported(doom->map, "self-referencing sector");
    }
}

// A line without length has no direction, and bounds nothing.
static void drop_points(Map *map) {
    int kept = 0;
    for (int i = 0; i < map->line_count; i++) {
        const Line *line = &map->lines[i];
        if (line->from.x != line->to.x || line->from.y != line->to.y)
            map->lines[kept++] = *line;
    }
    map->line_count = kept;
}

bool doom_convert(DoomMap *doom, Arena *arena) {
    if (!check_records(doom))
        return false;
    Map *map = doom->map;
    map->sectors = ARENA_ARRAY(arena, Sector, doom->sector_count);
    map->lines = ARENA_ARRAY(arena, Line, doom->line_count);
    map->movers = ARENA_ARRAY(arena, MoverPlan, min_int(doom->sector_count, MAX_MOVERS));
    // Any line may become a lever.
    map->things =
        ARENA_ARRAY(arena, Thing, min_int(doom->thing_count + doom->line_count, MAX_THINGS));
    add_sectors(doom);
    add_lines(doom);
    list_self_references(doom);
    doom_add_start(doom);
    doom_add_movers(doom);
    doom_add_things(doom);
    doom_dress(doom);
    drop_points(map);
    return true;
}
