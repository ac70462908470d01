#include "games/cosmic/view/view.h"

#include "base/assets.h"

#include <string.h>

static const Vec2 FIELD_SIZE = {FIELD_WIDTH, FIELD_HEIGHT};
static const float TITLE_HEIGHT = 50;   // in field units
static const float SCROLL_SPEED = 100;  // units a second, at the starting pace
static const float STRONGEST_SHAKE = 7; // units
static const float LOW_HEALTH = 0.25f;  // of a full bar
static const double LONG_AGO = -100;

Colour cosmic_kind_colour(Kind kind) {
    static const Colour COLOURS[KIND_COUNT] = {
        [KIND_HEALTH] = HEX(0x3dff8a),
        [KIND_RAPID_FIRE] = HEX(0x5a94ff),
        [KIND_EXTRA_DAMAGE] = HEX(0xffe14a),
        [KIND_SHOTGUN] = HEX(0xff2bd6),
    };
    return COLOURS[kind];
}

// The field keeps its shape in any window, so nobody sees further than anybody else.
Layout cosmic_layout(Rect area) {
    Layout layout = {.upright = area.height > area.width};
    float title_height = layout.upright ? 2 * TITLE_HEIGHT : TITLE_HEIGHT;
    float hud_height = layout.upright ? 200 : 0;
    Rect rest = rect_fit(area, vec2(FIELD_WIDTH, title_height + hud_height + FIELD_HEIGHT));
    float scale = rest.width / FIELD_WIDTH;
    layout.title = rect_cut_top(&rest, title_height * scale);
    layout.hud = layout.upright ? rect_cut_top(&rest, hud_height * scale) : rest;
    layout.field = rest;
    return layout;
}

static Art find_art(const Atlas *atlas) {
    Art art = {
        .large_ship_damaged = atlas_find(atlas, "large_ship_damaged"),
        .heavy_shot = atlas_find(atlas, "heavy_shot"),
        .trail = atlas_find(atlas, "trail"),
        .muzzle = atlas_find(atlas, "muzzle"),
        .exhaust = atlas_find(atlas, "exhaust"),
        .orbit = atlas_find(atlas, "orbit"),
        .fireball = atlas_find(atlas, "fireball"),
        .shockwave = atlas_find(atlas, "shockwave"),
        .flare = atlas_find(atlas, "flare"),
        .shard = atlas_find(atlas, "shard"),
        .spark = atlas_find(atlas, "spark"),
        .glow = atlas_find(atlas, "glow"),
        .star = atlas_find(atlas, "star"),
        .dot = atlas_find(atlas, "dot"),
        .streak = atlas_find(atlas, "streak"),
        .planet = atlas_find(atlas, "planet"),
        .moon = atlas_find(atlas, "moon"),
        .planet_far = atlas_find(atlas, "planet_far"),
        .fireball_frames = atlas_frame_count(atlas, "fireball"),
        .asteroid_frames = atlas_frame_count(atlas, "asteroid"),
    };
    for (Kind kind = 0; kind < KIND_COUNT; kind++)
        art.kinds[kind] = atlas_find(atlas, COSMIC_KIND_NAMES[kind]);
    return art;
}

static void *open_view(ViewDesc desc) {
    CosmicView *view = ARENA_NEW(desc.arena, CosmicView);
    view->desc = desc;
    view->atlas = atlas_load_masked(desc.arena, desc.gfx, "cosmic", "sprites");
    view->nebula = gfx_load_texture(desc.gfx, asset("cosmic", "nebula.jpg"), TEXTURE_PAINTING);
    view->art = find_art(&view->atlas);
    view->rng = rng_seeded(0, RNG_EFFECTS);
    return view;
}

static void close_view(void *self) {
    CosmicView *view = self;
    gfx_unload_texture(view->desc.gfx, view->atlas.texture);
    gfx_unload_texture(view->desc.gfx, view->nebula);
}

static void begin(void *self, const Scene *scene) {
    static const char *const MUSIC[] = {"title", "theme", NULL};
    CosmicView *view = self;
    const Cosmic *world = scene->current;
    speaker_play_music(view->desc.speaker, view->desc.sounds, MUSIC[scene->phase]);
    if (scene->phase == PHASE_OVER)
        return;

    memset(view->particles, 0, sizeof view->particles);
    memset(view->flinches, 0, sizeof view->flinches);
    for (int i = 0; i < COUNT_OF(view->trail); i++)
        view->trail[i] = cosmic_ship_position(scene);
    view->shown_health = (float)world->player.health;
    view->shake = view->bank = 0;
    view->shot_at = view->hurt_at = view->flashed_at = view->glowed_at = LONG_AGO;
    if (scene->phase == PHASE_PLAYING && world->tick == 0)
        cosmic_play_at(view, "start", rect_centre((Rect){0, 0, FIELD_WIDTH, FIELD_HEIGHT}));
}

// The ship follows a finger as fast as it can fly, so touch has no edge over keys.
static Command command(void *self, const Scene *scene, Input *input) {
    const CosmicView *view = self;
    const CosmicTuning *tuning = scene->given.tuning;
    float scale = cosmic_layout(scene->area).field.width / FIELD_WIDTH;
    return input_command(input, view->desc.bindings,
                         tuning->player.speed / TICKS_PER_SECOND * scale);
}

static void follow_ship(CosmicView *view, const Scene *scene) {
    Scene arrived = *scene;
    arrived.blend = 1;
    Vec2 position = cosmic_ship_position(&arrived);
    view->bank = lerp(view->bank, clamp((position.y - view->trail[0].y) / 5, -1, 1), 0.25f);
    memmove(view->trail + 1, view->trail, sizeof(Vec2) * TRAIL_LENGTH);
    view->trail[0] = position;

    static const Colour EMBERS[] = {HEX(0xff2bd6), HEX(0x22f0ff), HEX(0xffffff)};
    Particle ember = {PARTICLE_EMBER, .life = 0.55f, .origin = {position.x - 24, position.y}};
    ember.drift.x = -rng_between(&view->rng, 180, 330);
    ember.drift.y = rng_between(&view->rng, -36, 36);
    ember.size = rng_between(&view->rng, 0.6f, 1.5f);
    ember.colour = EMBERS[rng_int(&view->rng, 0, COUNT_OF(EMBERS) - 1)];
    cosmic_emit(view, scene, ember);
}

static void events(void *self, const Scene *scene, const Events *happened) {
    CosmicView *view = self;
    const Cosmic *world = scene->current;
    const Player *player = &world->player;
    float pace = scene->phase == PHASE_OVER ? 0.3f : world->pace;
    view->last_scrolled = view->scrolled;
    view->scrolled += (double)(pace * SCROLL_SPEED / TICKS_PER_SECOND);
    view->shake *= 0.88f;
    if (fading(scene, view->hurt_at, 0.5f) == 0)
        view->shown_health -= (float)player->full_health / 120;
    view->shown_health = max_float(view->shown_health, (float)player->health);

    if (player->health > 0)
        follow_ship(view, scene);
    for (int i = 0; i < happened->count; i++)
        cosmic_react(view, scene, &happened->items[i]);

    bool low =
        player->health > 0 && (float)player->health < LOW_HEALTH * (float)player->full_health;
    if (low && fading(scene, view->warned_at, 1) == 0) {
        view->warned_at = scene->seconds;
        cosmic_play_at(view, "low_health", player->position);
    }
}

// What shows around the stage in a window of another shape.
static void draw_surround(CosmicView *view, Rect area, Layout layout) {
    Gfx *gfx = view->desc.gfx;
    if (layout.field.x - area.x < 1 && layout.title.y - area.y < 1)
        return;
    gfx_enter_clip(gfx, area);
    gfx_painting(gfx, view->nebula, rect_cover(area, texture_size(view->nebula)),
                 (Rect){0, 0, 1, 1}, colour_fade(WHITE, 0.3f));
    Rect stage = layout.field;
    gfx_box(gfx, (Box){stage, colour_fade(CYAN, 0.45f), .outline = 2});
    gfx_leave(gfx);
}

static void draw(void *self, const Scene *scene) {
    CosmicView *view = self;
    Gfx *gfx = view->desc.gfx;
    Layout layout = cosmic_layout(scene->area);
    draw_surround(view, scene->area, layout);

    gfx_enter(gfx, layout.field, FIELD_SIZE);
    cosmic_draw_sky(view, scene);
    float flash = fading(scene, view->flashed_at, 0.25f) * scene->comfort.flashes;
    if (flash > 0)
        gfx_fill(gfx, (Rect){0, 0, FIELD_WIDTH, FIELD_HEIGHT}, colour_glow(RED, 0.2f * flash));
    gfx_leave(gfx);

    // The readouts lie under the action, so that they never hide a threat.
    if (scene->phase != PHASE_TITLE)
        cosmic_draw_hud(view, scene, layout);

    gfx_enter(gfx, layout.field, FIELD_SIZE);
    gfx_shift(gfx, tremor(scene, min_float(view->shake, 1) * STRONGEST_SHAKE));
    cosmic_draw_action(view, scene);
    gfx_leave(gfx);
    cosmic_draw_title(view, layout);
}

static bool is_opening(const void *observation) {
    const Cosmic *world = observation;
    return world->tick < 40 * TICKS_PER_SECOND;
}

static const Bindings DEFAULT_BINDINGS = {
    .game = "cosmic",
    .count = COMMON_ACTION_COUNT + 1,
    .rows =
        {
            {"left",
             {{KEY_LEFT, KEY_A},
              {0},
              {PAD_STICK_LEFT, PAD_LEFT},
              {TOUCH_DRAG_LEFT, TOUCH_THUMB_LEFT}}},
            {"right",
             {{KEY_RIGHT, KEY_D},
              {0},
              {PAD_STICK_RIGHT, PAD_RIGHT},
              {TOUCH_DRAG_RIGHT, TOUCH_THUMB_RIGHT}}},
            {"up", {{KEY_UP, KEY_W}, {0}, {PAD_STICK_UP, PAD_UP}, {TOUCH_DRAG_UP, TOUCH_THUMB_UP}}},
            {"down",
             {{KEY_DOWN, KEY_S},
              {0},
              {PAD_STICK_DOWN, PAD_DOWN},
              {TOUCH_DRAG_DOWN, TOUCH_THUMB_DOWN}}},
            {"fire",
             {{KEY_SPACE}, {MOUSE_LEFT}, {PAD_A, PAD_RIGHT_TRIGGER}, {TOUCH_FINGER, TOUCH_BUTTON}}},
            {"pause", {{KEY_P}, {MOUSE_RIGHT}, {PAD_BACK}}},
        },
};

const View COSMIC_VIEW = {
    .bindings = &DEFAULT_BINDINGS,
    .touch = {THUMB_STICK, .button_count = 1, .scene_shape = {16, 9}},
    .locks_pointer = true,
    .is_opening = is_opening,
    .open = open_view,
    .close = close_view,
    .begin = begin,
    .command = command,
    .events = events,
    .draw = draw,
    .menus = cosmic_menus,
};
