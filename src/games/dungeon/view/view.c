// The View table, and which screen is showing.

#include "games/dungeon/view/view.h"

#include "base/assets.h"
#include "base/text.h"

#include <string.h>

static const float ARRIVAL_SECONDS = 0.45f;

static void *open_view(ViewDesc desc) {
    static const char *const FOLLOWERS[] = {ROLE_NAMES};
    DungeonView *view = ARENA_NEW(desc.arena, DungeonView);
    view->desc = desc;
    view->rng = rng_seeded(1, RNG_EFFECTS);
    view->props = atlas_load_masked(desc.arena, desc.gfx, "dungeon", "props");
    view->scenery = atlas_load_masked(desc.arena, desc.gfx, "dungeon", "scenery");
    view->items = atlas_load_masked(desc.arena, desc.gfx, "dungeon", "items");
    view->decals = atlas_load_masked(desc.arena, desc.gfx, "dungeon", "decals");
    view->hero = puppet_load(desc.arena, desc.gfx, "hero");
    view->hands = puppet_load(desc.arena, desc.gfx, "hands");
    for (Role role = 0; role < ROLE_COUNT; role++)
        view->followers[role] = puppet_load(desc.arena, desc.gfx, FOLLOWERS[role]);
    view->renderer = renderer_create(desc.arena, desc.gfx, view->decals.texture);
    view->map_zoom = 1;
    return view;
}

static void close_view(void *self) {
    DungeonView *view = self;
    Gfx *gfx = view->desc.gfx;
    renderer_destroy(view->renderer);
    gfx_unload_texture(gfx, view->props.texture);
    gfx_unload_texture(gfx, view->scenery.texture);
    gfx_unload_texture(gfx, view->items.texture);
    gfx_unload_texture(gfx, view->decals.texture);
    gfx_unload_texture(gfx, puppet_texture(view->hero));
    gfx_unload_texture(gfx, puppet_texture(view->hands));
    for (MonsterKind kind = 0; kind < MONSTER_KIND_COUNT; kind++) {
        if (view->monsters[kind])
            gfx_unload_texture(gfx, puppet_texture(view->monsters[kind]));
    }
    for (Role role = 0; role < ROLE_COUNT; role++)
        gfx_unload_texture(gfx, puppet_texture(view->followers[role]));
    if (view->painting)
        gfx_unload_texture(gfx, view->painting);
}

Actor *actor_of(DungeonView *view, int id) {
    enum { PROBES = 8 };
    Actor *stalest = NULL;
    for (int i = 0; i < PROBES; i++) {
        Actor *actor = &view->actors[(id % ACTOR_CAPACITY + i) % ACTOR_CAPACITY];
        if (actor->id == id)
            return actor;
        stalest = !stalest || actor->used_at < stalest->used_at ? actor : stalest;
    }
    *stalest = (Actor){id, .hurt_at = LONG_AGO, .flashed_at = LONG_AGO, .appeared_at = LONG_AGO,
                       .used_at = view->ticks};
    return stalest;
}

// One painting is kept at a time: each is as large as all the dungeon's figures.
void draw_painting(DungeonView *view, const char *name, Rect area, Colour tint) {
    if (!view->painting || strcmp(name, view->painting_name) != 0) {
        char file[2 * NAME_CAPACITY];
        snprintf(file, sizeof file, "%s.jpg", name);
        if (view->painting)
            gfx_unload_texture(view->desc.gfx, view->painting);
        view->painting = gfx_load_texture(view->desc.gfx, asset("dungeon", file), TEXTURE_PAINTING);
        text_copy(view->painting_name, sizeof view->painting_name, text_of(name));
    }
    gfx_painting(view->desc.gfx, view->painting, rect_cover(area, texture_size(view->painting)),
                 (Rect){0, 0, 1, 1}, tint);
}

static void begin(void *self, const Scene *scene) {
    DungeonView *view = self;
    const Sight *sight = scene->current;
    view->controls = (Controls){.held = view->controls.held, .ignored = ~0};
    view->panel = PANEL_NONE;
    view->has_keys = sight->floor_count == 0;
    view->page = view->chosen_place = view->shop = 0;
    view->place = sight->heroes->place;
    view->remark = NULL;
    keep_music(view, scene);
    if (scene->phase == PHASE_OVER)
        return;
    memset(view->actors, 0, sizeof view->actors);
    memset(view->particles, 0, sizeof view->particles);
    memset(view->numbers, 0, sizeof view->numbers);
    memset(view->blasts, 0, sizeof view->blasts);
    memset(view->toasts, 0, sizeof view->toasts);
    view->banner = (Toast){0};
    view->flights = (Flights){0};
    view->name[0] = '\0';
    view->is_named = false;
    view->talk = sight->heroes->talk;
    view->difficulty = (int)sight->progress.difficulty;
    view->spot = -1;
    view->objective = objective_key(sight, scene->given.content);
    view->page_at = view->arrived_at = view->objective_at = view->hurt_at = view->flared_at =
        view->glared_at = view->shaken_at = view->fought_at = view->gained_at = view->refused_at =
            LONG_AGO;
    ease_camera(view, scene, true);
}

static void draw(void *self, const Scene *scene) {
    DungeonView *view = self;
    const Sight *sight = scene->current;
    gfx_enter_clip(view->desc.gfx, scene->area);
    if (scene->phase == PHASE_TITLE) {
        draw_title(view, scene);
    } else if (is_victory(scene)) {
        draw_painting(view, "dawn",
                      (Rect){scene->area.x, scene->area.y,
                             max_float(scene->area.width, scene->area.height * 1.1f),
                             scene->area.height},
                      colour_mix(BLACK, WHITE, min_float((float)scene->phase_seconds / 1.5f, 1)));
    } else if (sight->floor_count == 0 && sight->heroes->talk != TALK_NONE) {
        draw_talk(view, scene);
    } else if (sight->heroes->shop != 0) {
        draw_shop(view, scene);
    } else if (sight->floor_count == 0) {
        draw_town(view, scene);
    } else {
        Frame frame = frame_begin(view, scene);
        draw_world(&frame);
        if (view->panel == PANEL_MAP)
            draw_automap(&frame);
        else if (scene->phase == PHASE_PLAYING)
            draw_hud(&frame);
    }
    float veil = fading(scene, view->arrived_at, ARRIVAL_SECONDS);
    if (scene->phase == PHASE_PLAYING)
        veil = max_float(veil, (float)(sight->progress.ending + TICKS_PER_SECOND - ENDING_TICKS) /
                                   TICKS_PER_SECOND);
    if (veil > 0)
        gfx_fill(view->desc.gfx, scene->area, colour_fade(BLACK, veil));
    gfx_leave(view->desc.gfx);
}

static Request menus(void *self, const Scene *scene, Ui *ui, Desk *desk) {
    DungeonView *view = self;
    const Sight *sight = scene->current;
    Request request = view->controls.request;
    view->controls.request = REQUEST_NONE;
    if (scene->phase != PHASE_PLAYING)
        return scene->phase == PHASE_TITLE ? title_menus(view, scene, ui, desk)
                                           : ending_menus(view, scene, ui);

    Request asked = REQUEST_NONE;
    if (view->panel == PANEL_PACK)
        pack_menus(view, scene, ui);
    else if (view->panel == PANEL_MAP)
        automap_menus(view, scene, ui);
    else if (view->panel == PANEL_JOURNAL)
        journal_menus(view, scene, ui);
    else if (view->panel == PANEL_PARTY)
        asked = party_menus(view, scene, ui);
    else if (sight->heroes->shop != 0)
        shop_menus(view, scene, ui);
    else if (sight->floor_count > 0)
        asked = hud_menus(view, scene, ui);
    else if (sight->heroes->talk != TALK_NONE)
        talk_menus(view, scene, ui);
    else
        asked = town_menus(view, scene, ui);
    return asked != REQUEST_NONE ? asked : request;
}

static bool has_panel(const void *self) {
    const DungeonView *view = self;
    return view->panel != PANEL_NONE || view->shop != 0;
}

bool menus_have_keys(const void *self) {
    return ((const DungeonView *)self)->has_keys || has_panel(self);
}

static bool is_opening(const void *observation) {
    return !has_happened(&((const Sight *)observation)->progress, STORY_SILVER_DOOR_SEEN);
}

const View DUNGEON_VIEW = {
    .bindings = &DUNGEON_BINDINGS,
    .touch = {THUMB_STICK, .button_count = 4, .scene_shape = {4, 3}},
    .locks_pointer = true,
    .looks_around = true,
    .skin = &DUNGEON_SKIN,
    .is_opening = is_opening,
    .open = open_view,
    .close = close_view,
    .begin = begin,
    .command = dungeon_command,
    .events = dungeon_events,
    .draw = draw,
    .menus = menus,
    .menus_have_keys = menus_have_keys,
    .has_panel = has_panel,
};
