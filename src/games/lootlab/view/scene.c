// The room and all that is in it, from the back to the front.

#include "games/lootlab/view/view.h"

#include <stdio.h>

// Things are sorted into this many strips of floor for each tile.
enum { STRIPS_A_TILE = 4, STRIP_COUNT = ROOM_HEIGHT * STRIPS_A_TILE };

// Beyond this many pieces, shadows and twinkles would be lost in the heap, and cost a frame.
enum { MOST_DETAILED = 2000 };

static const float PUFF_SECONDS = 0.35f;
static const Vec2 SCONCES[] = {{5.5f, 1.75f}, {12.5f, 1.75f}};
static const Colour TORCHLIGHT = HEX(0xff8a30);

typedef struct {
    LabView *view;
    const Scene *scene;
    const Lab *lab;
    const LabTuning *tuning;
    const Sprite *shadow, *spark;
    const Sprite *prefabs[LOOT_KIND_COUNT];
    int prefab_frames[LOOT_KIND_COUNT];
} Painter;

static int strip_of(float y) {
    return (int)clamp(y * STRIPS_A_TILE, 0, STRIP_COUNT - 1);
}

static void draw_shadow(const Painter *painter, Vec2 position, float width, float depth) {
    sprite_draw(painter->view->desc.gfx, painter->shadow, project(position, 0), width, 0,
                colour_fade(WHITE, depth));
}

// The pool reorders its pieces, so one is traced back along its own motion instead of being looked
// up.
static void place_piece(const Painter *painter, int index, Vec2 *position, float *z) {
    const LootPiece *piece = &painter->lab->pieces[index];
    float back = painter->scene->blend - 1;
    *position =
        vec2_advance(piece->position, piece->heading, min_float(piece->speed, piece->range) * back);
    *z = max_float(piece->z + piece->rise * back, 0);
}

static void draw_piece(const Painter *painter, int index, Colour tint) {
    const LootPiece *piece = &painter->lab->pieces[index];
    Gfx *gfx = painter->view->desc.gfx;
    float size = painter->tuning->loot.kinds[piece->kind].size;
    bool resting = loot_is_resting(&painter->lab->tally, index);
    Vec2 position;
    float z;
    place_piece(painter, index, &position, &z);

    int frames = painter->prefab_frames[piece->kind];
    int frame = resting ? 0 : (beat(painter->scene, 20) + piece->id % frames) % frames;
    float tilt = resting || frames > 1 ? (float)(piece->id % 7 - 3) * 0.07f
                                       : 0.5f * swing(painter->scene, 2, (float)(piece->id % 64));
    Vec2 at = project(position, z + size / 2);
    sprite_draw(gfx, painter->prefabs[piece->kind] + frame, at, size, tilt, tint);

    float twinkle = swing(painter->scene, 0.35f, (float)(piece->id % 64) * 2.1f) * 12 - 11;
    if (resting && twinkle > 0 && painter->lab->tally.count < MOST_DETAILED)
        sprite_draw(gfx, painter->spark, vec2(at.x + 8 * size, at.y - 8 * size), 0.6f * twinkle, 0,
                    WHITE);
}

static void draw_source(const Painter *painter, int index) {
    const Source *source = &painter->lab->sources[index];
    const Source *before = &((const Lab *)painter->scene->previous)->sources[index];
    LabView *view = painter->view;
    float hit = fading(painter->scene, view->hit_at[index], 0.3f);
    if (source->kind == SOURCE_CHEST) {
        int frame = source->life > 0 ? 0 : hit > 0.7f || source->timer < 8 ? 1 : 2;
        sprite_stretch(view->desc.gfx, atlas_frame(&view->atlas, "chest", frame),
                       project(source->position, 0), vec2(1 + 0.12f * hit, 1 - 0.08f * hit), 0,
                       WHITE);
        return;
    }
    if (source->life == 0)
        return;
    Vec2 last = before->id == source->id ? before->position : source->position;
    Vec2 position = vec2_lerp(last, source->position, painter->scene->blend);
    int frame = vec2_distance(last, source->position) > 0
                    ? beat(painter->scene, source->kind == SOURCE_RAT ? 12 : 7)
                    : 0;
    bool leftwards =
        source->heading.x != 0 ? source->heading.x < 0 : position.x > painter->lab->position.x;
    draw_shadow(painter, position, 0.85f, 0.8f);
    sprite_stretch(view->desc.gfx,
                   atlas_frame(&view->atlas, LAB_KIND_NAMES[KIND_CHEST + source->kind], frame),
                   project(position, 0), vec2(leftwards ? -1 : 1, 1), 0.2f * hit,
                   colour_mix(WHITE, LOOT_COLOURS[LOOT_HEALTH], hit));
}

static Vec2 player_position(const Scene *scene) {
    return vec2_lerp(((const Lab *)scene->previous)->position,
                     ((const Lab *)scene->current)->position, scene->blend);
}

static void draw_player(const Painter *painter) {
    const Lab *lab = painter->lab;
    const Lab *before = painter->scene->previous;
    bool sideways = fabsf(lab->facing.x) >= fabsf(lab->facing.y);
    bool striking = lab->strike > STRIKE_TICKS / 4;
    char clip[32];
    snprintf(clip, sizeof clip, "%s_%s", striking ? "strike" : "hero",
             sideways            ? "side"
             : lab->facing.y < 0 ? "up"
                                 : "down");
    int frame =
        vec2_distance(before->position, lab->position) > 0 ? 1 + beat(painter->scene, 11) % 4 : 0;
    if (striking)
        frame = lab->strike < STRIKE_TICKS - 4;
    Vec2 position = player_position(painter->scene);
    draw_shadow(painter, position, 0.9f, 0.8f);
    sprite_stretch(painter->view->desc.gfx, atlas_frame(&painter->view->atlas, clip, frame),
                   project(position, 0), vec2(sideways && lab->facing.x < 0 ? -1 : 1, 1), 0,
                   colour_mix(WHITE, LOOT_COLOURS[LOOT_HEALTH],
                              fading(painter->scene, painter->view->hurt_at, 0.4f)));
}

// The outer walls are part of the painting.
static void draw_row_of_solids(const Painter *painter, int row) {
    const Room *room = painter->scene->given.content;
    for (int column = 1; column < ROOM_WIDTH - 1 && row < ROOM_HEIGHT - 1; column++) {
        char tile = room->tiles[row][column];
        Vec2 centre = tile_centre(column, row);
        const char *name = tile == TILE_PILLAR ? "pillar" : NULL;
        if (tile == TILE_WALL && row > 0 && room->open[row - 1][column])
            name = "wall";
        if (tile == TILE_TABLE) {
            name = "table";
            centre.x += 0.5f;
            column++;
        }
        if (name)
            sprite_draw(painter->view->desc.gfx, atlas_frame(&painter->view->atlas, name, 0),
                        project(centre, 0), 1, 0, WHITE);
    }
}

static void draw_floor(const Painter *painter) {
    LabView *view = painter->view;
    Gfx *gfx = view->desc.gfx;
    const Room *room = painter->scene->given.content;
    gfx_painting(gfx, view->room, (Rect){0, 0, ROOM_SIZE.x, ROOM_SIZE.y}, (Rect){0, 0, 1, 1},
                 WHITE);
    if (view->shows_heat)
        lab_draw_heat(view);
    float reach = painter->tuning->loot.collection_radius * TILE_SIZE;
    if (painter->tuning->collect && painter->scene->has_menus && reach < BOX_LARGEST_CORNER)
        gfx_box(gfx, (Box){rect_around(project(player_position(painter->scene), 0),
                                       vec2(2 * reach, 2 * reach)),
                           colour_glow(WHITE, 0.16f), reach, true, .outline = 1});

    for (int tile = 0; tile < ROOM_WIDTH * ROOM_HEIGHT; tile++) {
        if (room->tiles[tile / ROOM_WIDTH][tile % ROOM_WIDTH] == TILE_SPIKES)
            sprite_draw(gfx, atlas_frame(&view->atlas, "spikes", 0),
                        project(tile_centre(tile % ROOM_WIDTH, tile / ROOM_WIDTH), 0), 1, 0, WHITE);
    }
    for (int i = 0; i < COUNT_OF(SCONCES); i++) {
        Vec2 at = project(SCONCES[i], 0);
        sprite_draw(
            gfx, atlas_frame(&view->atlas, "glow", 0), vec2(at.x, at.y - 8), 2.6f, 0,
            colour_glow(TORCHLIGHT, 0.36f + 0.05f * swing(painter->scene, 1.7f, (float)i * 2)));
        sprite_draw(gfx, atlas_frame(&view->atlas, "flame", beat(painter->scene, 9) + 2 * i), at, 1,
                    0, WHITE);
    }
    for (int i = 0; i < min_int(painter->lab->tally.count, MOST_DETAILED); i++) {
        Vec2 position;
        float z;
        place_piece(painter, i, &position, &z);
        draw_shadow(painter, position,
                    painter->tuning->loot.kinds[painter->lab->pieces[i].kind].size * (1 + z / 6),
                    0.9f / (1 + z / 2));
    }
}

// Loot that lies behind something tall shows faintly through it.
static void draw_hidden_pieces(const Painter *painter) {
    const LootTally *tally = &painter->lab->tally;
    for (int i = tally->moving; i < tally->count; i++) {
        Vec2 at = painter->lab->pieces[i].position;
        if (!room_has_space(painter->scene->given.content, vec2(at.x, at.y + 1), 0.1f))
            draw_piece(painter, i, colour_fade(WHITE, 0.5f));
    }
}

static void draw_puffs(const Painter *painter) {
    LabView *view = painter->view;
    for (const Puff *puff = view->puffs; puff < view->puffs + PUFF_CAPACITY; puff++) {
        float left = puff->clip ? fading(painter->scene, puff->born, PUFF_SECONDS) : 0;
        if (left == 0)
            continue;
        int frame = (int)((1 - left) * 0.99f * (float)atlas_frame_count(&view->atlas, puff->clip));
        sprite_draw(view->desc.gfx, atlas_frame(&view->atlas, puff->clip, frame),
                    project(puff->position, 0.6f), 1.4f - 0.4f * left, 0,
                    colour_fade(WHITE, 2 * left));
    }
}

void lab_draw_room(LabView *view, const Scene *scene) {
    const Lab *lab = scene->current;
    Painter painter = {view,
                       scene,
                       lab,
                       scene->given.tuning,
                       atlas_frame(&view->atlas, "shadow", 0),
                       .spark = atlas_frame(&view->atlas, "spark", 0)};
    for (LootKind kind = 0; kind < LOOT_KIND_COUNT; kind++) {
        const char *prefab = LOOT_PREFABS[painter.tuning->loot.kinds[kind].prefab];
        painter.prefabs[kind] = atlas_frame(&view->atlas, prefab, 0);
        painter.prefab_frames[kind] = atlas_frame_count(&view->atlas, prefab);
    }
    draw_floor(&painter);

    // Each strip has a chain of its pieces, linked through `order`, that ends at -1.
    int first[STRIP_COUNT];
    for (int strip = 0; strip < STRIP_COUNT; strip++)
        first[strip] = -1;
    for (int i = 0; i < lab->tally.count; i++) {
        int strip = strip_of(lab->pieces[i].position.y);
        view->order[i] = first[strip];
        first[strip] = i;
    }
    for (int strip = 0; strip < STRIP_COUNT; strip++) {
        if (strip % STRIPS_A_TILE == STRIPS_A_TILE / 2)
            draw_row_of_solids(&painter, strip / STRIPS_A_TILE);
        for (int i = 0; i < lab->source_count; i++) {
            if (strip_of(lab->sources[i].position.y) == strip)
                draw_source(&painter, i);
        }
        if (strip_of(lab->position.y) == strip)
            draw_player(&painter);
        for (int i = first[strip]; i >= 0; i = view->order[i])
            draw_piece(&painter, i, WHITE);
    }
    draw_hidden_pieces(&painter);
    draw_puffs(&painter);
}
