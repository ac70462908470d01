#include "games/dungeon/map/wad.h"

#include "base/file.h"
#include "base/rng.h"
#include "support/scratch.h"
#include "support/wads.h"

#include "support/test.h"

enum { HEADER_SIZE = 12, ENTRY_SIZE = 16 };

static Arena arena; // of the latest map
static Map map;
static WadCounts counts;
static Error error;

static bool read_first(Bytes file) {
    arena_release(&arena);
    error = (Error){""};
    const Wad *wad = wad_open(&arena, file, "a.wad", &error);
    return wad && wad_read_map(wad, 0, &arena, &map, &counts, &error);
}

static void load(Bytes file) {
    read_first(file);
    assert_string_equal(error.message, "");
    assert_string_equal(map.problem_count > 0 ? map.problems[0].message : "", "");
}

static void refuse(Bytes file, const char *message) {
    assert_false(read_first(file));
    assert_contains(error.message, message);
}

static int listed(const char *what) {
    for (int i = 0; i < map.unsupported_count; i++) {
        if (strcmp(map.unsupported[i].what, what) == 0)
            return map.unsupported[i].count;
    }
    return 0;
}

static int count_things(ThingKind kind) {
    int count = 0;
    for (int i = 0; i < map.thing_count; i++)
        count += map.things[i].kind == kind;
    return count;
}

static const MoverPlan *mover_of(int sector) {
    assert_int_not_equal(map.sectors[sector].mover, NO_MOVER);
    return &map.movers[map.sectors[sector].mover];
}

static void assert_at(Vec2 position, float x, float y) {
    assert_near(position.x * DOOM_UNITS_A_METRE, x, 0.01);
    assert_near(-position.y * DOOM_UNITS_A_METRE, y, 0.01);
}

static SketchLine *set_type(Sketch *sketch, int sector, int wall, int type, int tag) {
    SketchLine *line = &sketch->lines[SAMPLE_LINE(sector, wall)];
    line->type = type;
    line->arguments[0] = tag;
    return line;
}

static void add_thing(Sketch *sketch, SketchThing thing) {
    sketch->things[sketch->thing_count++] = thing;
}

static void check_sample_movers(void) {
    assert_int_equal(map.mover_count, 3);
    const MoverPlan *door = mover_of(SAMPLE_DOOR);
    assert_true(door->by_hand && !door->is_floor && door->key == NO_ITEM);
    assert_int_equal(door->name, SAMPLE_DOOR + 1);
    assert_near(door->moved, 124 / 32.0, 0);
    assert_near(door->speed, 70 / 32.0, 1e-5);
    assert_near(door->wait, 150 / 35.0, 1e-5);
    const MoverPlan *lift = mover_of(SAMPLE_LIFT);
    assert_true(lift->by_hand && lift->is_floor);
    assert_near(lift->moved, 0, 0);
    assert_near(lift->speed, 140 / 32.0, 1e-5);
    assert_near(lift->wait, 3, 1e-5);
    const MoverPlan *gate = mover_of(SAMPLE_GATE);
    assert_true(!gate->by_hand && gate->tag != 0 && gate->wait == 0);
    assert_int_equal(map_find(&map, THING_LEVER)->effect.tag, gate->tag);
    assert_int_equal(map_find(&map, THING_LEVER)->sector, SAMPLE_LEDGE);
}

TEST(the_sample_means_the_same_in_every_format) {
    for (WadFormat format = 0; format < WAD_FORMAT_COUNT; format++) {
        load(sample_wad(format));
        assert_true(counts.sectors == 7 && counts.lines == 22 && counts.things == 2);
        assert_int_equal(map.unsupported_count, 0);
        assert_near(map_floor_area(&map), 23 * 4, 1e-4);
        assert_near(map.sectors[SAMPLE_HALL].light, 3, 1e-5);
        assert_int_equal(map.sectors[SAMPLE_HALL].roof, MATERIAL_ROCK);
        assert_int_equal(map.lines[0].sides[0].wall, MATERIAL_BRICK);
        const Line *door = &map.lines[SAMPLE_LINE(SAMPLE_DOOR, SAMPLE_WEST)];
        assert_int_equal(door->sides[0].upper, MATERIAL_DOOR);
        assert_int_equal(map.lines[SAMPLE_LINE(SAMPLE_LIFT, SAMPLE_WEST)].sides[0].wall,
                         MATERIAL_METAL);
        assert_at(map_find(&map, THING_START)->position, 96, 64);
        assert_int_equal(line_side(door, map_find(&map, THING_START)->position), 0);
        assert_int_equal(map_find(&map, THING_MONSTER)->variant, MONSTER_SKELETON);
        check_sample_movers();
        assert_int_equal(count_things(THING_LEVER), 2);
        assert_int_equal(map.things[2].effect.exit, EXIT_END);
        assert_true(map.cells[map_cell_at(&map, vec2(22, -2))].reachable);
    }
}

TEST(binary_and_udmf_give_the_same_cells_and_tiles) {
    load(sample_wad(WAD_BINARY));
    Map first = map;
    Arena kept = arena;
    arena = (Arena){0};
    load(sample_wad(WAD_UDMF));
    assert_true(map.tile_count == first.tile_count && map.line_count == first.line_count);
    assert_memory_equal(map.tiles, first.tiles, sizeof(Tile) * (size_t)map.tile_count);
    assert_memory_equal(map.sectors, first.sectors, sizeof(Sector) * (size_t)map.sector_count);
    for (int i = 0; i < map.line_count; i++)
        assert_memory_equal(&map.lines[i], &first.lines[i], offsetof(Line, fence));
    for (int i = 0; i < map.grid.columns * map.grid.rows; i++)
        assert_memory_equal(&map.cells[i], &first.cells[i], sizeof(Cell));
    arena_release(&kept);
}

TEST(the_last_start_counts_and_angles_are_flipped) {
    Sketch *sketch = sample_sketch(WAD_BINARY);
    add_thing(sketch, (SketchThing){32, 48, 90, 1, .hard_only = true});
    load(wad_of_sketch(sketch));
    assert_int_equal(count_things(THING_START), 1);
    assert_at(map_find(&map, THING_START)->position, 32, 48);
    assert_near(map_find(&map, THING_START)->yaw, -PI / 2, 1e-5);
}

TEST(locked_doors_need_their_keys) {
    for (WadFormat format = 0; format < WAD_FORMAT_COUNT; format++) {
        Sketch *sketch = sample_sketch(format);
        set_type(sketch, SAMPLE_DOOR, SAMPLE_WEST, format < WAD_HEXEN ? 26 : 13, 0)->arguments[3] =
            130;
        add_thing(sketch, (SketchThing){32, 32, .type = 40});
        load(wad_of_sketch(sketch));
        assert_int_equal(mover_of(SAMPLE_DOOR)->key, text_tag(text_of("blue_key")));
        assert_int_equal(map_find(&map, THING_ITEM)->item, mover_of(SAMPLE_DOOR)->key);
    }
    Sketch *sketch = sample_sketch(WAD_BINARY);
    set_type(sketch, SAMPLE_LEDGE, SAMPLE_NORTH, 135, 2);
    load(wad_of_sketch(sketch));
    assert_true(mover_of(SAMPLE_GATE)->by_hand);
    assert_int_equal(mover_of(SAMPLE_GATE)->key, text_tag(text_of("red_key")));
    assert_int_equal(count_things(THING_LEVER), 1);
}

TEST(teleports_find_their_destinations) {
    for (WadFormat format = 0; format < WAD_FORMAT_COUNT; format++) {
        Sketch *sketch = sample_sketch(format);
        sketch->sectors[SAMPLE_LANDING].tag = 9;
        set_type(sketch, SAMPLE_ROOM, SAMPLE_WEST, format < WAD_HEXEN ? 97 : 70, 9)->on_cross =
            true;
        add_thing(sketch, (SketchThing){32, 64, .type = 14});
        add_thing(sketch, (SketchThing){672, 64, .type = 14, .id = 9});
        load(wad_of_sketch(sketch));
        Effect effect = map.lines[SAMPLE_LINE(SAMPLE_ROOM, SAMPLE_WEST)].effect;
        assert_int_equal(effect.exit, EXIT_TELEPORT);
        assert_at(effect.destination, 672, 64);
    }
}

TEST(stairs_rise_step_by_step) {
    Sketch *sketch = sample_sketch(WAD_BINARY);
    for (int i = SAMPLE_LIFT; i < SAMPLE_SECTOR_COUNT; i++)
        sketch->sectors[i] = (SketchSector){0, 192, .tag = i == SAMPLE_LIFT};
    set_type(sketch, SAMPLE_LIFT, SAMPLE_WEST, 8, 1);
    load(wad_of_sketch(sketch));
    assert_int_equal(map.lines[SAMPLE_LINE(SAMPLE_LIFT, SAMPLE_WEST)].effect.tag, 1);
    for (int i = SAMPLE_LIFT; i < SAMPLE_SECTOR_COUNT; i++) {
        assert_near(mover_of(i)->moved, 0.25 * (i - SAMPLE_LIFT + 1), 0);
        assert_true(mover_of(i)->tag == 1 && mover_of(i)->wait == 0 && mover_of(i)->name == i + 1);
    }
}

TEST(what_is_unsupported_is_listed) {
    Sketch *sketch = sample_sketch(WAD_BINARY);
    set_type(sketch, SAMPLE_HALL, SAMPLE_NORTH, 48, 0);
    set_type(sketch, SAMPLE_HALL, SAMPLE_SOUTH, 50, 2); // would shut the gate
    sketch->sectors[SAMPLE_ROOM].type = 7;
    add_thing(sketch, (SketchThing){32, 32, .type = 9999});
    add_thing(sketch, (SketchThing){32, 32, .type = 2001, .hard_only = true});
    add_thing(sketch, (SketchThing){32, 32, .type = 2001, .multiplayer_only = true});
    load(wad_of_sketch(sketch));
    assert_int_equal(map.unsupported_count, 4);
    assert_true(listed("line type 48") && listed("sector type 7") && listed("thing type 9999"));
    assert_true(listed("second behaviour of a sector"));
    assert_null(map_find(&map, THING_ITEM));
    check_sample_movers();

    sketch = sample_sketch(WAD_ZDOOM);
    set_type(sketch, SAMPLE_HALL, SAMPLE_NORTH, 80, 0);
    set_type(sketch, SAMPLE_HALL, SAMPLE_SOUTH, 160, 0);
    set_type(sketch, SAMPLE_ROOM, SAMPLE_SOUTH, 181, 0);
    load(wad_of_sketch(sketch));
    assert_true(listed("script") && listed("3D floor") && listed("slope"));
}

TEST(keys_survive_an_excess_of_things) {
    Sketch *sketch = sample_sketch(WAD_BINARY);
    for (int i = 0; i < MAX_MONSTERS; i++)
        add_thing(sketch, (SketchThing){200, 64, .type = 3004});
    for (int i = 0; i < MAX_PICKUPS / 2; i++)
        add_thing(sketch, (SketchThing){200, 64, .type = 2001});
    add_thing(sketch, (SketchThing){200, 64, .type = 13});
    load(wad_of_sketch(sketch));
    assert_int_equal(count_things(THING_MONSTER), MAX_MONSTERS);
    assert_true(listed("monster past the limit") == 1 && listed("item past the limit") == 1);
    assert_int_equal(map_find(&map, THING_ITEM)->item, text_tag(text_of("red_key")));
}

TEST(a_chest_stands_only_in_the_open) {
    Sketch *sketch = sample_sketch(WAD_BINARY);
    add_thing(sketch, (SketchThing){240, 64, .type = 2022});
    add_thing(sketch, (SketchThing){160, 16, .type = 2022});
    load(wad_of_sketch(sketch));
    assert_at(map_find(&map, THING_CHEST)->position, 240, 64);
    assert_at(map_find(&map, THING_ITEM)->position, 160, 16);
}

#define TRIANGLE                                                                  \
    "linedef{v1=0;v2=1;sidefront=0;}linedef{v1=1;v2=2;sidefront=0;}"              \
    "linedef{v1=2;v2=0;sidefront=0;}sidedef{sector=0;}sector{heightceiling=128;}" \
    "thing{x=16;y=16;type=1;}"

TEST(udmf_is_read_as_editors_write_it) {
    load(wad_of_textmap(
        bytes_of("\xef\xbb\xbf// A comment; with { marks\r\nNameSpace = \"ZDoom\";\r\n"
                 "ambient = \"a \\\"quoted\\\" }; // word\\\\\";\r\n/* over\r\ntwo * lines */\r\n"
                 "Vertex // 0\r\n{\r\nX = -0.000;\r\nY = +0.;\r\nuser_note = \"\";\r\n}\r\n"
                 "VERTEX{x=0x0;y=0x80/**/;zfloor=8.0;}vertex{x=1.285e2;y=0;}\r\n"
                 "unheard_of { x = \"text\"; flag = TRUE; }\r\n" TRIANGLE
                 "thing{x=20;y=20;type=3005;Skill3=True;single=true;}// no end of line")));
    assert_near(map_floor_area(&map) * 32 * 32, 128 * 128.5 / 2, 0.01);
    assert_int_equal(map_find(&map, THING_MONSTER)->variant, MONSTER_BAT);
    assert_int_equal(listed("slope"), 1);
}

TEST(other_games_things_are_not_guessed) {
    load(wad_of_textmap(bytes_of("namespace=\"Heretic\";vertex{x=0;y=0;}vertex{x=0;y=128;}"
                                 "vertex{x=128;y=0;}" TRIANGLE
                                 "thing{x=20;y=20;type=66;skill3=true;single=true;}")));
    assert_null(map_find(&map, THING_MONSTER));
    assert_int_equal(listed("heretic thing type 66"), 1);
}

TEST(udmf_errors_name_the_line) {
    static const char *const CASES[][2] = {
        {"\r\n\rvertex { x = 1 }", "a.wad: MAP01, TEXTMAP line 3: expected ';', but found '}'"},
        {"/*\n*/vertex {\nx = 1; }", "line 2: this vertex has no y"},
        {"vertex { x = nan; }", "x is 'nan', but must be a number"},
        {"vertex { x = 1,5; }", "x is '1,5', but must be a number"},
        {"linedef { v1 = 99999999999; }", "within 32 bits"},
        {"linedef { v1 = 0.5; }", "must be a whole number"},
        {"linedef { blocking = 1; }", "must be true or false"},
        {"sector { texturefloor = X; }", "must be in double quotes"},
        {"thing { x = 1;", "expected a name or '}', but the text ends"},
        {"a = \"b\\\";\n", "line 1: a string starts here and never ends"},
        {"\n/*/\n", "line 2: a comment starts here and never ends"},
        {"vertex x", "expected '{' or '=', but found 'x'"},
        {"", "a.wad: MAP01: it has no linedefs"},
        {"\nvertex{x=4e4;y=0;}" TRIANGLE, "line 2: vertex 0 has the coordinates 40000,0"},
        {"vertex{x=0;y=0;}\nlinedef{v1=0;v2=0;sidefront=7;}", "2: linedef 0 refers to sidedef 7"},
        {"linedef{v1=0;v2=0;sidefront=-1;}", "linedef 0 has no front sidedef"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++)
        refuse(wad_of_textmap(bytes_of(CASES[i][0])), CASES[i][1]);
}

TEST(inconsistent_records_are_named) {
    for (WadFormat format = 0; format < WAD_FORMAT_COUNT; format++) {
        Sketch *sketch = sample_sketch(format);
        sketch->lines[2].front = 70;
        refuse(wad_of_sketch(sketch), "sidedef 4 refers to sector 70, but the map has only 7");
        sketch->lines[1].to = 16;
        refuse(wad_of_sketch(sketch), "linedef 1 refers to vertex 16, but the map has only 16");
    }
    Sketch *sketch = sample_sketch(WAD_BINARY);
    sketch->vertices[0][0] = sketch->vertices[0][1] = INT16_MIN;
    sketch->vertices[3][0] = sketch->vertices[3][1] = INT16_MAX;
    refuse(wad_of_sketch(sketch), "more than a square kilometre");
}

static Bytes with_u32(Bytes file, size_t at, uint32_t value) {
    uint8_t *copy = arena_copy(scratch_arena(), file.data, file.size);
    Writer writer = writer_over(copy + at, sizeof value);
    write_u32(&writer, value);
    return (Bytes){copy, file.size};
}

TEST(a_damaged_directory_is_named) {
    Bytes file = sample_wad(WAD_BINARY);
    size_t last = file.size - ENTRY_SIZE;
    refuse(bytes_of("PK\3\4"), "a.wad: not a WAD");
    refuse(bytes_of("IWAD"), "a.wad: truncated");
    refuse(with_u32(file, 4, UINT32_MAX), "its directory has 4294967295 lumps");
    refuse(with_u32(file, 8, 0), "its directory overlaps its header");
    refuse(with_u32(file, last, UINT32_MAX), "lump 5 (SECTORS) has 182 bytes at offset 4294967295");
    refuse(with_u32(file, last + 4, 27),
           "MAP01: SECTORS has 27 bytes, which is not a whole number");
    refuse(with_u32(file, 4, 5), "MAP01: it has no SECTORS lump");
    refuse(with_u32(file, 4, 1), "a.wad: has no maps");
    refuse(with_u32(sample_wad(WAD_UDMF), 4, 2), "MAP01: it has no ENDMAP");

    size_t size = 10 * ((size_t)MAX_THINGS + 1);
    const WadLump lumps[] = {
        {.name = "e1m1"},     {"THINGS", {arena_take(scratch_arena(), size), size}},
        {.name = "LINEDEFS"}, {.name = "SIDEDEFS"},
        {.name = "VERTEXES"}, {.name = "SECTORS"},
        {.name = "SECTORS"}};
    refuse(wad_of_lumps(lumps, 7), "E1M1: it has two SECTORS lumps");
    refuse(wad_of_lumps(lumps, 6), "E1M1: THINGS has 8193 records; the limit is 8192");
}

TEST(an_unclosed_sector_is_named_with_its_coordinates) {
    for (WadFormat format = 0; format < WAD_FORMAT_COUNT; format++) {
        Sketch *sketch = sample_sketch(format);
        sketch->lines[SAMPLE_LINE(SAMPLE_ROOM, SAMPLE_NORTH)] = sketch->lines[--sketch->line_count];
        assert_true(read_first(wad_of_sketch(sketch)));
        assert_int_equal(map.problem_count, 1);
        assert_int_equal(map.problems[0].sector, SAMPLE_ROOM);
        assert_at(map.problems[0].position, 144, 128);
        assert_contains(map.problems[0].message, "not closed");
    }
}

// From memory of just its size, so that the sanitizers see any reading past the end.
static bool survives(Bytes file, int flips, Rng *rng) {
    Arena own = {0};
    uint8_t *copy = arena_copy(&own, file.data, file.size);
    for (int i = 0; i < flips; i++) {
        int at = rng_int(rng, 0, (int)file.size - 1);
        copy[at] ^= (uint8_t)(1 << rng_int(rng, 0, 7));
    }
    bool read = read_first((Bytes){copy, file.size});
    if (!read)
        assert_contains(error.message, "a.wad: ");
    arena_release(&own);
    return read;
}

TEST(a_wad_cut_short_is_refused) {
    for (WadFormat format = 0; format < WAD_FORMAT_COUNT; format++) {
        Bytes file = sample_wad(format);
        for (size_t size = 0; size < file.size; size++)
            assert_false(survives((Bytes){file.data, size}, 0, NULL));
    }
}

TEST(a_textmap_cut_short_gives_an_error_or_a_map) {
    Bytes file = sample_wad(WAD_ZDOOM);
    size_t entry = file.size - 2 * (size_t)ENTRY_SIZE;
    size_t whole = entry - ENTRY_SIZE - HEADER_SIZE;
    for (size_t size = 0; size < whole; size += (size_t)sweep(13, 1))
        survives(with_u32(file, entry + 4, (uint32_t)size), 0, NULL);
}

TEST(flipped_bits_give_an_error_or_a_map) {
    Rng rng = rng_seeded(1, RNG_RULES);
    for (WadFormat format = 0; format < WAD_FORMAT_COUNT; format++) {
        Bytes file = sample_wad(format);
        for (int round = 0; round < sweep(150, 5000); round++)
            survives(file, 1 + round % 6, &rng);
    }
}

TEST(any_mix_of_line_types_gives_sound_movers) {
    Rng rng = rng_seeded(2, RNG_RULES);
    for (int round = 0; round < sweep(120, 4000); round++) {
        Sketch *sketch = sample_sketch((WadFormat)(round % WAD_FORMAT_COUNT));
        for (SketchLine *line = sketch->lines; line < sketch->lines + sketch->line_count; line++) {
            line->type = rng_int(&rng, 0, UINT8_MAX);
            line->on_cross = rng_chance(&rng, 0.5f);
            for (int i = 0; i < COUNT_OF(line->arguments); i++)
                line->arguments[i] = rng_int(&rng, 0, i == 0 ? 2 : UINT8_MAX);
        }
        load(wad_of_sketch(sketch));
        for (const MoverPlan *mover = map.movers; mover < map.movers + map.mover_count; mover++) {
            const Sector *sector = &map.sectors[mover->sector];
            assert_ptr_equal(mover_of(mover->sector), mover);
            assert_true(mover->speed > 0 && mover->wait >= 0 && (mover->by_hand || mover->tag));
            assert_true(mover->is_floor ? mover->moved <= sector->ceiling
                                        : mover->moved >= sector->floor);
        }
    }
}

// The rest reads Freedoom's records by itself, to have something to hold the floors against.
static size_t number_at(const uint8_t *bytes, int size) {
    size_t number = 0;
    while (size-- > 0)
        number = number << 8 | bytes[size];
    return number;
}

static Bytes lump_after(Bytes file, const char *marker, size_t places) {
    const uint8_t *entry = file.data + number_at(file.data + 8, 4);
    while (strncmp((const char *)entry + 8, marker, 8) != 0)
        entry += ENTRY_SIZE;
    entry += places * ENTRY_SIZE;
    return (Bytes){file.data + number_at(entry, 4), number_at(entry + 4, 4)};
}

static double *shoelace_areas(Bytes file) {
    Bytes lines = lump_after(file, map.name, 2);
    const uint8_t *sides = lump_after(file, map.name, 3).data;
    const uint8_t *vertices = lump_after(file, map.name, 4).data;
    double *areas = ARENA_ARRAY(&arena, double, map.sector_count);
    for (const uint8_t *line = lines.data; line < lines.data + lines.size; line += 14) {
        double ends[4];
        for (size_t i = 0; i < 4; i++)
            ends[i] =
                (int16_t)number_at(vertices + 4 * number_at(line + i / 2 * 2, 2) + i % 2 * 2, 2);
        double area = (ends[2] * ends[1] - ends[0] * ends[3]) / 2;
        for (size_t i = 0; i < 2; i++) {
            size_t side = number_at(line + 10 + 2 * i, 2);
            if (side != UINT16_MAX)
                areas[number_at(sides + 30 * side + 28, 2)] += i == 0 ? area : -area;
        }
    }
    return areas;
}

static void check_floors(Bytes file) {
    double *areas = shoelace_areas(file);
    for (const Tile *tile = map.tiles; tile < map.tiles + map.tile_count; tile++) {
        float widths = tile->top_right - tile->top_left + (tile->bottom_right - tile->bottom_left);
        areas[tile->sector] -= (double)(widths / 2) * (double)(tile->bottom - tile->top) * 32 * 32;
    }
    for (int i = 0; i < map.sector_count; i++) {
        if (fabs(areas[i]) > 1)
            print_error("%s, sector %d: %g square units are missing\n", map.name, i, areas[i]);
        assert_near(areas[i], 0, 1);
    }
}

static void check_stand_ins(const Items *items) {
    for (int i = 0; i < 2 * map.line_count; i++) {
        const Side *side = &map.lines[i / 2].sides[i % 2];
        if (side->sector != NO_SECTOR && i / 2 < counts.lines && !map.lines[i / 2].fence)
            assert_true(side->wall != MATERIAL_NONE && side->upper != MATERIAL_NONE);
    }
    for (const Thing *thing = map.things; thing < map.things + map.thing_count; thing++)
        assert_true(thing->item == NO_ITEM || item_kind(items, thing->item));
}

TEST(freedoom_has_no_problems_and_complete_floors) {
    static const char *const PATHS[] = {"/usr/share/games/doom/freedoom1.wad",
                                        "/usr/share/games/doom/freedoom2.wad"};
    static Items items;
    items_load(&items);
    int loaded = 0;
    for (int i = 0; i < COUNT_OF(PATHS); i++) {
        Bytes file = {0};
        error = (Error){""};
        file_read(PATHS[i], MAP_MAX_SIZE, scratch_arena(), &file, &error);
        assert_string_equal(error.message, "");
        const Wad *wad = wad_open(scratch_arena(), file, PATHS[i], &error);
        assert_non_null(wad);
        for (int k = 0; k < wad_map_count(wad); k++, loaded++) {
            arena_release(&arena);
            assert_true(wad_read_map(wad, k, &arena, &map, &counts, &error));
            assert_int_equal(map.problem_count, 0);
            check_floors(file);
            check_stand_ins(&items);
        }
    }
    assert_int_equal(loaded, 68);
}

RUN_TESTS(CASE(the_sample_means_the_same_in_every_format),
          CASE(binary_and_udmf_give_the_same_cells_and_tiles),
          CASE(the_last_start_counts_and_angles_are_flipped), CASE(locked_doors_need_their_keys),
          CASE(teleports_find_their_destinations), CASE(stairs_rise_step_by_step),
          CASE(what_is_unsupported_is_listed), CASE(keys_survive_an_excess_of_things),
          CASE(a_chest_stands_only_in_the_open), CASE(udmf_is_read_as_editors_write_it),
          CASE(other_games_things_are_not_guessed), CASE(udmf_errors_name_the_line),
          CASE(inconsistent_records_are_named), CASE(a_damaged_directory_is_named),
          CASE(an_unclosed_sector_is_named_with_its_coordinates), CASE(a_wad_cut_short_is_refused),
          CASE(a_textmap_cut_short_gives_an_error_or_a_map),
          CASE(flipped_bits_give_an_error_or_a_map), CASE(any_mix_of_line_types_gives_sound_movers),
          CASE(freedoom_has_no_problems_and_complete_floors))
