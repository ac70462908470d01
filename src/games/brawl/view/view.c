#include "games/brawl/view/view.h"

#include "base/assets.h"

#include <stdio.h>
#include <string.h>

static const double LONG_AGO = -100;

static const Skin SKIN = {
    .ink = HEX(0x1c1030),
    .panel = HEX(0x352658),
    .fill = HEX(0x4a3488),
    .line = HEX(0xb898f8),
    .focus = HEX(0xffc838),
    .text = HEX(0xffffff),
    .quiet = HEX(0xc8b8ec),
    .gold = HEX(0xffc838),
    .label = FACE_NEON,
    .body = FACE_PLAIN,
    .stretch = 0.1f,
    .is_cartoon = true,
};

// Each is drawn in the island's units, and baked at its own fineness.
static Atlas load_atlas(ViewDesc desc, const char *name, float scale) {
    Atlas atlas = atlas_load_masked(desc.arena, desc.gfx, "brawl", name);
    for (int i = 0; i < atlas.count; i++) {
        Rect *bounds = &atlas.sprites[i].bounds;
        *bounds = (Rect){bounds->x * scale, bounds->y * scale, bounds->width * scale,
                         bounds->height * scale};
    }
    return atlas;
}

static void *open_view(ViewDesc desc) {
    static const char *const PARTS[PART_COUNT] = {"head", "body",     "arm",  "leg",
                                                  "tail", "portrait", "icons"};
    BrawlView *view = ARENA_NEW(desc.arena, BrawlView);
    view->desc = desc;
    view->sprites = load_atlas(desc, "props", 1 / 1.6f);
    view->scenery = load_atlas(desc, "scenery", 1 / 1.25f);
    view->ground = gfx_load_texture(desc.gfx, asset("brawl", "ground.jpg"), TEXTURE_PAINTING);
    view->chart = gfx_load_texture(desc.gfx, asset("brawl", "chart.jpg"), TEXTURE_PAINTING);
    view->backdrop = gfx_load_texture(desc.gfx, asset("brawl", "title.jpg"), TEXTURE_PAINTING);
    view->rng = rng_seeded(0, RNG_EFFECTS);
    view->pointer = desc.input->pointer;
    for (int i = 0; i < CHAMPION_COUNT * PART_COUNT; i++) {
        char name[ATLAS_NAME_CAPACITY];
        snprintf(name, sizeof name, "%s_%s", BRAWL_KIND_NAMES[i / PART_COUNT],
                 PARTS[i % PART_COUNT]);
        view->parts[i / PART_COUNT][i % PART_COUNT] = paint_find(view, name);
    }
    return view;
}

static void close_view(void *self) {
    BrawlView *view = self;
    Texture *textures[] = {view->sprites.texture, view->scenery.texture, view->ground, view->chart,
                           view->backdrop};
    for (int i = 0; i < COUNT_OF(textures); i++)
        gfx_unload_texture(view->desc.gfx, textures[i]);
}

static void clear_field(BrawlView *view, const Scene *scene) {
    memset(view->particles, 0, sizeof view->particles);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        Acting *acting = &view->acting[seat];
        *acting = (Acting){.denied_at = {LONG_AGO, LONG_AGO}, .filled_at = {LONG_AGO, LONG_AGO}};
        acting->hurt_at = acting->flashed_at = acting->threw_at = LONG_AGO;
        acting->blocked_at = acting->died_at = acting->cast_at = LONG_AGO;
        view->cameras[seat].subject = seat;
    }
    panes_follow(view, scene, true);
}

static void begin(void *self, const Scene *scene) {
    BrawlView *view = self;
    view->hurries = view->is_deserted = false;
    if (scene->phase != PHASE_OVER)
        clear_field(view, scene);
}

static void events(void *self, const Scene *scene, const Events *happened) {
    BrawlView *view = self;
    const Brawl *world = sight_of(scene, 0);
    if (world->round != ((const Brawl *)scene->previous)->round)
        clear_field(view, scene);
    view->hurries &= seats_may_hurry(scene);
    panes_follow(view, scene, false);
    sounds_follow(view, scene);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        acting_follow(view, scene, seat);
        view->seats[seat].is_ready &= world->stage == STAGE_YARD;
    }
    for (int i = 0; i < happened->count; i++)
        react(view, scene, &happened->items[i]);
}

static void draw_title(const BrawlView *view, const Scene *scene) {
    Rect area = scene->area;
    gfx_enter_clip(view->desc.gfx, area);
    gfx_painting(view->desc.gfx, view->backdrop, rect_cover(area, texture_size(view->backdrop)),
                 (Rect){0, 0, 1, 1}, WHITE);
    paint(view, "logo", raised(rect_point(area, 0.5f, 0.25f), 3 * swing(scene, 0.4f, 0)),
          min_float(area.width / 560, area.height / 660), WHITE);
    gfx_leave(view->desc.gfx);
}

static void draw(void *self, const Scene *scene) {
    const BrawlView *view = self;
    if (scene->phase == PHASE_TITLE) {
        draw_title(view, scene);
        return;
    }
    MatchStage stage = sight_of(scene, 0)->stage;
    bool has_readouts = stage != STAGE_YARD && stage != STAGE_END;
    Split split = panes_split(view, scene);
    for (const Pane *pane = split.panes; pane < split.panes + split.count; pane++) {
        field_draw(view, scene, pane);
        if (has_readouts)
            hud_draw(view, scene, pane);
    }
    if (split.spare.width > 0)
        minimap_draw(view, scene, rect_fit(rect_inset(split.spare, 8), texture_size(view->chart)),
                     NULL);
    if (has_readouts)
        banners_draw(view, scene, split.count > 1);
}

static bool is_opening(const void *observation) {
    const Brawl *world = observation;
    return world->stage < STAGE_TALLY;
}

const View BRAWL_VIEW = {
    .bindings = &BRAWL_BINDINGS,
    .touch = {THUMB_STICK, .button_count = 4, .scene_shape = {1, 1}},
    .skin = &SKIN,
    .is_opening = is_opening,
    .open = open_view,
    .close = close_view,
    .begin = begin,
    .party = seats_command,
    .take_over = seats_take_over,
    .seat_of_pad = seats_of_pad,
    .events = events,
    .draw = draw,
    .menus = brawl_menus,
};
