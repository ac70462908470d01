// Paints world.map as two pictures: the ground, and the canopy that hangs over the figures.
// docs/rpg-world.md describes the map.

#include "floors.h"
#include "plants.h"
#include "terrain.h"
#include "trees.h"

#include <stb_image_write.h>
#include <stdio.h>

enum { PATH_CAPACITY = 4096 };

// Each stage is painted over the one before, and within a stage the map's order holds.
typedef enum { STAGE_TERRAIN, STAGE_FLOORS, STAGE_ORNAMENTS, STAGE_BEDS } Stage;

typedef struct {
    const char *name;
    void (*paint)(Canvas *canvas, const Feature *feature);
    Stage stage;
    bool has_areas, has_stamp;
} Kind;

static const Kind KINDS[] = {
    {"lawn", terrain_lay_lawn, STAGE_TERRAIN, .has_areas = true},
    {"clearing", terrain_lay_clearing, STAGE_TERRAIN, .has_areas = true},
    {"pond", terrain_lay_pond, STAGE_TERRAIN, .has_areas = true},
    {"road", terrain_lay_road, STAGE_TERRAIN, .has_areas = false},
    {"stream", terrain_lay_stream, STAGE_TERRAIN, .has_areas = false},
    {"plaza", floor_plaza, STAGE_FLOORS, .has_areas = true},
    {"cobbles", floor_cobbles, STAGE_FLOORS, .has_areas = true},
    {"ice", floor_ice, STAGE_FLOORS, .has_areas = true},
    {"lava", floor_lava, STAGE_FLOORS, .has_areas = true},
    {"mud", floor_mud, STAGE_FLOORS, .has_areas = true},
    {"field", floor_field, STAGE_FLOORS, .has_areas = true},
    {"boardwalk", floor_boardwalk, STAGE_FLOORS, .has_areas = false},
    {"deck", floor_deck, STAGE_ORNAMENTS, .has_areas = true},
    {"put", plants_put, STAGE_ORNAMENTS, .has_stamp = true},
    {"trail", plants_trail, STAGE_ORNAMENTS, .has_stamp = true},
    {"ring", plants_ring, STAGE_ORNAMENTS, .has_areas = true, .has_stamp = true},
    {"rows", plants_rows, STAGE_ORNAMENTS, .has_areas = true, .has_stamp = true},
    {"bed", plants_bed, STAGE_BEDS, .has_areas = true, .has_stamp = true},
};

static const Kind *find_kind(Text name, Place place) {
    for (int i = 0; i < COUNT_OF(KINDS); i++) {
        if (text_is(name, KINDS[i].name))
            return &KINDS[i];
    }
    Error error;
    error_set_at(&error, place, "'%.*s' is not a kind of scenery", TEXT_QUOTE(name));
    stop(&error);
}

static void paint_stage(Canvas *canvas, Lines lines, Stage stage) {
    Vec2 origin = {0};
    int screen_count = 0;
    for (Text line; lines_next(&lines, &line);) {
        Text name = text_next_word(&line);
        if (text_is(name, "screen")) {
            origin = screen_origin(screen_count++);
            continue;
        }
        const Kind *kind = find_kind(name, lines.place);
        if (kind->stage != stage)
            continue;
        Feature feature = {0};
        if (kind->has_stamp)
            feature.stamp = canvas_stamp(canvas, text_next_word(&line), lines.place);
        Error error;
        if (!feature_read(&feature, line, kind->has_areas, origin, lines.place, &error))
            stop(&error);
        kind->paint(canvas, &feature);
    }
}

// The game draws the solid itself. This is its shadow, and the bare ground around it.
static void seat_solid(Canvas *canvas, Vec2 origin, Solid solid) {
    Vec2 tile = vec2((float)solid.column + 0.5f, (float)solid.row + 0.5f);
    Vec2 centre = vec2_advance(origin, tile, TILE);
    Vec2 shadow = vec2_add(centre, vec2(2, 6));
    Box box = box_around(centre, vec2(TILE / 2.0f, TILE / 2.0f), TILE / 4);
    for (int y = box.top; y < box.bottom; y++) {
        for (int x = box.left; x < box.right; x++) {
            Pixel *pixel = canvas_at(canvas, x, y);
            pixel->cover = COVER_TAKEN;
            if (ellipse_reach(offset_from(shadow, x, y), vec2(9.8f, 4.4f)) < 1)
                pixel->ground =
                    colour_of(pixel->ground.ramp, min_int(pixel->ground.shade - 1, DIM));
        }
    }
}

static void write_picture(Image image, const char *folder, const char *name) {
    char path[PATH_CAPACITY];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    if (stbi_write_png(path, image.width, image.height, image.channels, image.pixels, 0))
        return;
    Error error;
    error_set(&error, "cannot write %s", path);
    stop(&error);
}

static void write_pictures(const Canvas *canvas, Order order) {
    Image ground = image_create(order.arena, WORLD_WIDTH, WORLD_HEIGHT, 4);
    Image canopy = image_create(order.arena, WORLD_WIDTH, WORLD_HEIGHT, 4);
    for (int y = 0; y < WORLD_HEIGHT; y++) {
        for (int x = 0; x < WORLD_WIDTH; x++) {
            const Pixel *pixel = canvas_at(canvas, x, y);
            colour_to_rgba(pixel->ground, image_pixel(ground, x, y));
            colour_to_rgba(pixel->canopy, image_pixel(canopy, x, y));
        }
    }
    stbi_write_force_png_filter = 0; // flat colours pack better, and far sooner, unfiltered
    write_picture(ground, order.output, "ground.png");
    write_picture(canopy, order.output, "canopy.png");
}

void bake_rpg_world(Order order) {
    const char *source = order.inputs[0];
    Bytes file = read_input(order.arena, source);
    WorldMap map;
    Lines lines;
    Error error;
    if (!world_map_read(&map, file, source, &error) || !lines_open(&lines, file, source, &error))
        stop(&error);

    Canvas canvas = canvas_create(order);
    terrain_lay_lands(&canvas, &map);
    paint_stage(&canvas, lines, STAGE_TERRAIN);
    terrain_paint(&canvas);
    paint_stage(&canvas, lines, STAGE_FLOORS);
    paint_stage(&canvas, lines, STAGE_ORNAMENTS);
    for (int screen = 0; screen < SCREEN_COUNT; screen++) {
        for (int i = 0; i < map.screens[screen].solid_count; i++)
            seat_solid(&canvas, screen_origin(screen), map.screens[screen].solids[i]);
    }
    paint_stage(&canvas, lines, STAGE_BEDS);
    plants_grow_wild(&canvas);
    trees_grow(&canvas);
    write_pictures(&canvas, order);
}
