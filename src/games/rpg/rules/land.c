#include "games/rpg/rules/land.h"

#include "base/maths.h"
#include "base/text.h"

#include <stdlib.h>

// In tiles. They keep the edges, where the hero arrives, and the centre clear, and leave a way
// between any two solids.
enum { EDGE_MARGIN = 2, CENTRE_COLUMN = 6, CENTRE_ROW = 4, SOLID_SPACING = 3 };

const char *const LAND_NAMES[LAND_COUNT] = {
    [LAND_MEADOW] = "meadow", [LAND_FOREST] = "forest", [LAND_DESERT] = "desert",
    [LAND_SNOW] = "snow",     [LAND_MARSH] = "marsh",   [LAND_ASHES] = "ashes",
};

const char *const SOLID_NAMES[SOLID_KIND_COUNT] = {
    [SOLID_ROCK] = "rock",
    [SOLID_COLUMN] = "column",
};

// Returns `count` for a name that is not there.
static int find_name(Text name, const char *const *names, int count) {
    int index = 0;
    while (index < count && !text_is(name, names[index]))
        index++;
    return index;
}

static bool read_tile(Text *rest, const char *name, int count, int *tile, Place place,
                      Error *error) {
    NumberRule rule = {name, EDGE_MARGIN, count - 1 - EDGE_MARGIN, .whole = true};
    double number;
    if (!text_to_number(text_next_word(rest), rule, place, &number, error))
        return false;
    *tile = (int)number;
    return true;
}

static bool is_central(Solid solid) {
    return solid.column >= CENTRE_COLUMN && solid.column < SCREEN_COLUMNS - CENTRE_COLUMN &&
           solid.row >= CENTRE_ROW && solid.row < SCREEN_ROWS - CENTRE_ROW;
}

static bool add_solid(Screen *screen, Solid solid, Place place, Error *error) {
    if (screen->solid_count == MAX_SOLIDS)
        return fail_at(error, place, "a screen has at most %d solids", MAX_SOLIDS);
    if (is_central(solid))
        return fail_at(error, place, "the solid at %d %d is in the centre, which must stay clear",
                       solid.column, solid.row);
    for (int i = 0; i < screen->solid_count; i++) {
        Solid other = screen->solids[i];
        if (max_int(abs(solid.column - other.column), abs(solid.row - other.row)) < SOLID_SPACING)
            return fail_at(error, place, "the solids at %d %d and %d %d must be %d tiles apart",
                           other.column, other.row, solid.column, solid.row, SOLID_SPACING);
    }
    screen->solids[screen->solid_count++] = solid;
    return true;
}

static bool read_solids(Screen *screen, Text rest, Place place, Error *error) {
    for (Text name = text_next_word(&rest); name.length > 0; name = text_next_word(&rest)) {
        Solid solid = {.kind = (SolidKind)find_name(name, SOLID_NAMES, SOLID_KIND_COUNT)};
        if (solid.kind == SOLID_KIND_COUNT)
            return fail_at(error, place, "'%.*s' is not a kind of solid", TEXT_QUOTE(name));
        if (!read_tile(&rest, "a solid's column", SCREEN_COLUMNS, &solid.column, place, error) ||
            !read_tile(&rest, "a solid's row", SCREEN_ROWS, &solid.row, place, error) ||
            !add_solid(screen, solid, place, error))
            return false;
    }
    return true;
}

// `rest` is what follows the word "screen".
static bool read_screen(WorldMap *map, int index, Text rest, Place place, Error *error) {
    if (index == SCREEN_COUNT)
        return fail_at(error, place, "the world has only %d screens", SCREEN_COUNT);

    const char expected[] = {(char)('A' + index % WORLD_SIDE), (char)('1' + index / WORLD_SIDE), 0};
    Text name = text_next_word(&rest);
    if (!text_is(name, expected))
        return fail_at(error, place, "expected screen %s, not '%.*s'", expected, TEXT_QUOTE(name));

    Screen *screen = &map->screens[index];
    Text land = text_next_word(&rest);
    screen->land = (Land)find_name(land, LAND_NAMES, LAND_COUNT);
    if (screen->land == LAND_COUNT)
        return fail_at(error, place, "'%.*s' is not a land", TEXT_QUOTE(land));
    return read_solids(screen, rest, place, error);
}

bool world_map_read(WorldMap *map, Bytes file, const char *source, Error *error) {
    *map = (WorldMap){0};
    Lines lines;
    if (!lines_open(&lines, file, source, error))
        return false;

    int count = 0;
    for (Text line; lines_next(&lines, &line);) {
        // Every other line is scenery, which only the painter reads.
        if (!text_is(text_next_word(&line), "screen"))
            continue;
        if (!read_screen(map, count, line, lines.place, error))
            return false;
        count++;
    }
    if (count < SCREEN_COUNT)
        return fail_at(error, lines.place, "the map ends after %d of its %d screens", count,
                       SCREEN_COUNT);
    return true;
}
