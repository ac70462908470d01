// Our materials and light, standing in for Doom's textures, flats and light levels.

#include "games/dungeon/map/doom.h"

#include <string.h>

// The first family with a prefix of the name has it. The last one takes all the rest.
typedef struct {
    Material material;
    const char *prefixes;
} Family;

static const Family TEXTURES[] = {
    {MATERIAL_WATER, "BFALL SFALL WFALL LFALL"},
    {MATERIAL_WOOD, "WOOD CRAT PAN"},
    {MATERIAL_ROCK, "ROCK ASH SP_ROCK SP_HOT TANROCK ZIMMER FIRE CRACKLE SKY"},
    {MATERIAL_EARTH, "BROWNHUG BROWNPIP NUKE"},
    {MATERIAL_BRICK, "BRICK BIGBRIK BROWN BROVINE BSTONE REDWALL STUCCO"},
    {MATERIAL_CRYPT, "MARB GST SK SP_ SLOPPY"},
    {MATERIAL_PILLAR, "SUPPORT AQSUPP"},
    {MATERIAL_TRIM, "LITE EXIT DOORBLU DOORRED DOORYEL AQLITE AQTRIM"},
    {MATERIAL_STEP, "STEP"},
    {MATERIAL_METAL, "METAL SHAWN SILVER BRONZE PIPE PLAT DOOR BIGDOOR AQMETL AQPIPE AQRUST"},
    {MATERIAL_TILES, "COMP TEK SPACE"},
    {MATERIAL_WALL, NULL},
};

static const Family FLATS[] = {
    {MATERIAL_WATER, "FWATER NUKAGE BLOOD LAVA SLIME0"},
    {MATERIAL_ROCK, "F_SKY RROCK GRNROCK"},
    {MATERIAL_EARTH, "GRASS MFLR8 FLAT10"},
    {MATERIAL_PLANKS, "CRATOP FLAT5_1 FLAT5_2 CEIL1"},
    {MATERIAL_CRYPT, "DEM1 SFLR"},
    {MATERIAL_METAL, "GATE STEP CONS COMP"},
    {MATERIAL_TILES, "TLITE GRNLITE FLOOR0 FLOOR1 SLIME1"},
    {MATERIAL_FLOOR, NULL},
};

// Doom's light levels, and ours for each.
static const Vec2 LIGHTS[] = {{0, 0.6f}, {96, 1}, {128, 1.8f}, {160, 3}, {255, 7}};

static Material material_of(const Family *family, const DoomName *name) {
    for (; family->prefixes; family++) {
        for (const char *prefix = family->prefixes; *prefix; prefix += strspn(prefix, " ")) {
            size_t length = strcspn(prefix, " ");
            if (strncmp(name->text, prefix, length) == 0)
                return family->material;
            prefix += length;
        }
    }
    return family->material;
}

static float light_of(int level) {
    float x = (float)clamp_int(level, 0, UINT8_MAX);
    const Vec2 *below = LIGHTS;
    while (below[1].x < x)
        below++;
    return lerp(below->y, below[1].y, (x - below->x) / (below[1].x - below->x));
}

static bool is_given(const DoomName *name) {
    return name->text[0] != '\0' && strcmp(name->text, "-") != 0;
}

// Doom draws nothing where a texture is missing, but we borrow another from the same side.
static Material wall_of(const DoomSide *side, const DoomName *wanted) {
    const DoomName *names[] = {wanted, &side->middle, &side->lower, &side->upper};
    for (int i = 0; i < COUNT_OF(names); i++) {
        if (is_given(names[i]))
            return material_of(TEXTURES, names[i]);
    }
    return MATERIAL_WALL;
}

static bool is_sky(const DoomSector *sector) {
    return strncmp(sector->roof.text, "F_SKY", strlen("F_SKY")) == 0;
}

static void dress_opening(const DoomMap *doom, Side *side, const DoomSide *given, int other) {
    const Map *map = doom->map;
    const Sector *beyond = &map->sectors[other];
    const MoverPlan *mover = beyond->mover != NO_MOVER ? &map->movers[beyond->mover] : NULL;
    float rise = beyond->floor - map->sectors[side->sector].floor;

    if (mover && mover->is_floor && mover->wait > 0)
        side->wall = MATERIAL_METAL;
    else if (rise > 0 && rise <= STEP_HEIGHT)
        side->wall = MATERIAL_STEP;
    else
        side->wall = wall_of(given, &given->lower);

    if (mover && !mover->is_floor && min_float(beyond->ceiling, mover->moved) <= beyond->floor)
        side->upper = MATERIAL_DOOR;
    else if (is_sky(&doom->sectors[other]) && is_sky(&doom->sectors[side->sector]))
        side->upper = MATERIAL_ROCK;
    else
        side->upper = wall_of(given, &given->upper);
}

static void dress_line(const DoomMap *doom, Line *line, const int sides[2]) {
    const DoomSide *front = &doom->sides[sides[0]];
    if (sides[1] == NO_SIDE) {
        line->sides[0].wall = line->sides[0].upper = wall_of(front, &front->middle);
        return;
    }
    const DoomSide *back = &doom->sides[sides[1]];
    dress_opening(doom, &line->sides[0], front, back->sector);
    dress_opening(doom, &line->sides[1], back, front->sector);
    if (is_given(&front->middle) || is_given(&back->middle))
        map_add_unsupported(doom->map, "see-through middle texture");
}

void doom_dress(const DoomMap *doom) {
    for (int i = 0; i < doom->sector_count; i++) {
        Sector *sector = &doom->map->sectors[i];
        sector->light = light_of(doom->sectors[i].light);
        sector->ground = material_of(FLATS, &doom->sectors[i].ground);
        sector->roof = material_of(FLATS, &doom->sectors[i].roof);
        if (sector->roof == MATERIAL_FLOOR || sector->roof == MATERIAL_WATER)
            sector->roof = MATERIAL_WALL;
    }
    for (int i = 0; i < doom->line_count; i++)
        dress_line(doom, &doom->map->lines[i], doom->lines[i].sides);
}
