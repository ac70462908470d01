#include "games/lootlab/view/view.h"

#include "base/assets.h"

#include <string.h>

static const float PANEL_WIDTH = 290;
static const double LONG_AGO = -100;
static const double BOUNCE_SOUND_GAP = 0.05;

Layout lab_layout(const Scene *scene) {
    Layout layout = {.room = scene->area};
    if (!scene->has_menus)
        return (Layout){.room = scene->preview ? rect_cover(layout.room, ROOM_SIZE)
                                               : rect_fit(layout.room, ROOM_SIZE)};
    Rect area = scene->area;
    if (area.height > area.width)
        layout.panel = rect_cut_bottom(
            &layout.room,
            max_float(area.height - area.width * ROOM_HEIGHT / ROOM_WIDTH, area.height * 0.55f));
    else
        layout.panel = rect_cut_right(&layout.room, min_float(PANEL_WIDTH, area.width * 0.52f));
    layout.room = rect_fit(layout.room, ROOM_SIZE);
    return layout;
}

static void *open_view(ViewDesc desc) {
    LabView *view = ARENA_NEW(desc.arena, LabView);
    view->desc = desc;
    view->atlas = atlas_load_masked(desc.arena, desc.gfx, "lootlab", "sprites");
    view->room = gfx_load_texture(desc.gfx, asset("lootlab", "room.jpg"), TEXTURE_PAINTING);
    view->order = ARENA_ARRAY(desc.arena, int, PIECE_CAPACITY);
    return view;
}

static void close_view(void *self) {
    LabView *view = self;
    gfx_unload_texture(view->desc.gfx, view->atlas.texture);
    gfx_unload_texture(view->desc.gfx, view->room);
}

static void begin(void *self, const Scene *scene) {
    (void)scene;
    LabView *view = self;
    view->flights = (Flights){0};
    memset(view->puffs, 0, sizeof view->puffs);
    for (int i = 0; i < MAX_SOURCES; i++)
        view->hit_at[i] = LONG_AGO;
    view->hurt_at = LONG_AGO;
    speaker_play_music(view->desc.speaker, view->desc.sounds, "vault");
}

static Command command(void *self, const Scene *scene, Input *input) {
    (void)scene;
    LabView *view = self;
    Command wanted = input_command(input, view->desc.bindings, 1);
    bool held = wanted.actions[ACTION_PANEL] > 0;
    view->has_keys ^= held && !view->panel_held;
    view->panel_held = held;

    Command command = {0};
    if (!view->has_keys || input->last_device == DEVICE_TOUCH)
        memcpy(command.actions, wanted.actions, sizeof wanted.actions[0] * COMMON_ACTION_COUNT);
    command.actions[ACTION_DROP] = view->wants_drop ? ACTION_FULL : wanted.actions[ACTION_DROP];
    view->wants_drop = false;
    return command;
}

static bool menus_have_keys(const void *self) {
    return ((const LabView *)self)->has_keys;
}

static void play(LabView *view, const char *effect, Vec2 position, float semitones) {
    speaker_play(view->desc.speaker, view->desc.sounds, effect,
                 (Playing){position.x / ROOM_WIDTH - 0.5f, .semitones = semitones});
}

static void puff(LabView *view, const Scene *scene, const char *clip, Vec2 position) {
    view->puffs[view->next_puff] = (Puff){clip, scene->seconds, position};
    view->next_puff = (view->next_puff + 1) % PUFF_CAPACITY;
}

static void react_to_pickup(LabView *view, const Scene *scene, const Event *event) {
    const LabTuning *tuning = scene->given.tuning;
    const LootKindTuning *kind = &tuning->loot.kinds[event->kind - KIND_TREASURE];
    Vec2 from = project(event->position, event->height + kind->size / 2);
    flights_launch(&view->flights,
                   (Flight){atlas_frame(&view->atlas, LOOT_PREFABS[kind->prefab], 0), kind->size,
                            vec2(from.x / ROOM_SIZE.x, from.y / ROOM_SIZE.y),
                            event->kind - KIND_TREASURE, .value = event->amount},
                   scene->seconds);
    float semitones;
    if (flights_pitch(&view->flights, scene->seconds, &semitones))
        play(view, LOOT_SOUNDS[kind->sound], event->position, semitones);
}

static void react_to_hit(LabView *view, const Scene *scene, const Event *event) {
    const Lab *lab = scene->current;
    for (int i = 0; i < lab->source_count; i++)
        view->hit_at[i] = lab->sources[i].id == event->id ? scene->seconds : view->hit_at[i];
    view->hurt_at = event->kind == KIND_PLAYER ? scene->seconds : view->hurt_at;
    play(view, event->kind == KIND_PLAYER ? "hurt" : "strike", event->position, 0);
    puff(view, scene, "spark", event->position);
}

static void react(LabView *view, const Scene *scene, const Event *event) {
    if (event->type == EVENT_PICKUP) {
        react_to_pickup(view, scene, event);
    } else if (event->type == EVENT_HIT) {
        react_to_hit(view, scene, event);
    } else if (event->type == EVENT_KILL) {
        play(view, event->kind == KIND_CHEST ? "chest" : "crumble", event->position, 0);
        if (event->kind != KIND_CHEST)
            puff(view, scene, "poof", event->position);
    } else if (event->type == EVENT_SHOT) {
        play(view, "swing", event->position, 0);
    }
}

// One tick stands for all the pieces that have just left the floor again.
static void listen_for_bounces(LabView *view, const Scene *scene) {
    const Lab *lab = scene->current;
    for (int i = 0; i < min_int(lab->tally.moving, lab->tally.count); i++) {
        const LootPiece *piece = &lab->pieces[i];
        if (piece->z == 0 && piece->bounces > 0 &&
            scene->seconds - view->bounce_heard_at > BOUNCE_SOUND_GAP) {
            view->bounce_heard_at = scene->seconds;
            play(view, "bounce", piece->position, (float)(piece->id % 5));
        }
    }
}

static void events(void *self, const Scene *scene, const Events *happened) {
    LabView *view = self;
    bool burst = false;
    for (const Event *event = happened->items; event < happened->items + happened->count; event++) {
        react(view, scene, event);
        if (event->type == EVENT_DROP && !burst)
            play(view, "burst", event->position, 0);
        burst |= event->type == EVENT_DROP;
    }
    listen_for_bounces(view, scene);
    if (flights_land(&view->flights, scene->seconds))
        play(view, "land", vec2(ROOM_WIDTH / 2.0f, 0), 0);
}

static void draw(void *self, const Scene *scene) {
    LabView *view = self;
    Gfx *gfx = view->desc.gfx;
    gfx_enter_clip(gfx, scene->area);
    gfx_enter(gfx, lab_layout(scene).room, ROOM_SIZE);
    lab_draw_room(view, scene);
    lab_draw_readouts(view, scene);
    gfx_leave(gfx);
    gfx_leave(gfx);
}

static bool is_opening(const void *observation) {
    const Lab *lab = observation;
    return lab->tally.tick < 90 * TICKS_PER_SECOND;
}

static const Bindings DEFAULT_BINDINGS = {
    .game = "lootlab",
    .count = ACTION_PANEL + 2,
    .rows =
        {
            {"left", {{KEY_LEFT, KEY_A}, {0}, {PAD_STICK_LEFT, PAD_LEFT}, {TOUCH_THUMB_LEFT}}},
            {"right", {{KEY_RIGHT, KEY_D}, {0}, {PAD_STICK_RIGHT, PAD_RIGHT}, {TOUCH_THUMB_RIGHT}}},
            {"up", {{KEY_UP, KEY_W}, {0}, {PAD_STICK_UP, PAD_UP}, {TOUCH_THUMB_UP}}},
            {"down", {{KEY_DOWN, KEY_S}, {0}, {PAD_STICK_DOWN, PAD_DOWN}, {TOUCH_THUMB_DOWN}}},
            {"fire", {{KEY_SPACE}, {0}, {PAD_A}, {TOUCH_BUTTON}}},
            {"drop", {{KEY_Q}, {0}, {PAD_X}}},
            {"panel", {{KEY_E}, {0}, {PAD_Y}}},
            {"pause", {{KEY_P}, {0}, {PAD_BACK}}},
        },
};

const View LOOTLAB_VIEW = {
    .bindings = &DEFAULT_BINDINGS,
    .touch = {THUMB_STICK, .button_count = 1, .scene_shape = {16, 9}},
    .is_opening = is_opening,
    .menus_have_keys = menus_have_keys,
    .open = open_view,
    .close = close_view,
    .begin = begin,
    .command = command,
    .events = events,
    .draw = draw,
    .menus = lab_menus,
};
