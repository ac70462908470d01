#include "games/rpg/view/view.h"

#include "base/assets.h"

#include <string.h>

static const double LONG_AGO = -100;
static const Colour PAGE = HEX(0x1d1d24);

// Stored bits are set for what is switched off, so that everything starts on.
bool rpg_is_ticked(const RpgView *view, const Scene *scene, PageBox box) {
    const Rpg *world = scene->current;
    if (box >= BOX_EFFECTS)
        return !(*view->desc.switches >> (box - BOX_EFFECTS) & 1);
    if (view->has_chosen[box])
        return view->wanted[box];
    return box == BOX_INVINCIBLE ? world->invincible : world->continuous;
}

static void follow_music(RpgView *view, const Scene *scene) {
    bool playing = rpg_is_ticked(view, scene, BOX_MUSIC) && scene->phase != PHASE_OVER;
    speaker_play_music(view->desc.speaker, view->desc.sounds, playing ? "song" : NULL);
}

void rpg_flip(RpgView *view, const Scene *scene, PageBox box) {
    if (box >= BOX_EFFECTS) {
        *view->desc.switches ^= 1 << (box - BOX_EFFECTS);
    } else {
        view->wanted[box] = !rpg_is_ticked(view, scene, box);
        view->has_chosen[box] = true;
    }
    follow_music(view, scene);
    rpg_play(view, "toggle", rect_centre(SCREEN));
}

void rpg_play(RpgView *view, const char *effect, Vec2 position) {
    bool muted = *view->desc.switches & 1;
    speaker_play(muted ? NULL : view->desc.speaker, view->desc.sounds, effect,
                 (Playing){.pan = (position.x / SCREEN_WIDTH - 0.5f) * 0.9f});
}

static void *open_view(ViewDesc desc) {
    RpgView *view = ARENA_NEW(desc.arena, RpgView);
    view->desc = desc;
    view->atlas = atlas_load(desc.arena, desc.gfx, "rpg", "pixels", TEXTURE_PIXELS);
    view->ground = gfx_load_texture(desc.gfx, asset("rpg", "ground.png"), TEXTURE_PIXELS);
    view->canopy = gfx_load_texture(desc.gfx, asset("rpg", "canopy.png"), TEXTURE_PIXELS);
    view->letters = atlas_find(&view->atlas, "font");
    view->bold_letters = atlas_find(&view->atlas, "bold");
    view->rng = rng_seeded(0, RNG_EFFECTS);
    view->hovered_link = NO_WIDGET;
    return view;
}

static void close_view(void *self) {
    RpgView *view = self;
    gfx_unload_texture(view->desc.gfx, view->atlas.texture);
    gfx_unload_texture(view->desc.gfx, view->ground);
    gfx_unload_texture(view->desc.gfx, view->canopy);
}

static void begin(void *self, const Scene *scene) {
    RpgView *view = self;
    const Rpg *world = scene->current;
    follow_music(view, scene);
    view->has_ended |= scene->phase == PHASE_OVER;
    if (scene->phase == PHASE_OVER)
        return;
    memset(view->effects, 0, sizeof view->effects);
    for (Kind kind = 0; kind < KIND_COUNT; kind++)
        view->hit_at[kind] = view->flashed_at[kind] = LONG_AGO;
    view->flights = (Flights){0};
    view->level_at = world->tick == 0 ? scene->seconds : LONG_AGO;
    view->shake = 0;
    view->last_sent = 0;
    view->ending_heard = false;
    if (scene->phase == PHASE_TITLE)
        rpg_start_brawl(view, scene);
    else if (world->tick == 0)
        rpg_play(view, "start", world->link.position);
}

// The page's boxes are the truth. Where the rules' differ, a press is sent to flip them.
static Command command(void *self, const Scene *scene, Input *input) {
    RpgView *view = self;
    const Rpg *world = scene->current;
    Command wanted = input_command(input, view->desc.bindings, 1);
    int pressed = 0;
    for (PageBox box = 0; box < BOX_COUNT; box++) {
        pressed |= (wanted.actions[COMMON_ACTION_COUNT + box] > 0) << box;
        if ((pressed & ~view->last_pressed) >> box & 1)
            rpg_flip(view, scene, box);
        wanted.actions[COMMON_ACTION_COUNT + box] = 0;
    }
    view->last_pressed = pressed;

    int sent = (rpg_is_ticked(view, scene, BOX_INVINCIBLE) != world->invincible) << BOX_INVINCIBLE |
               (rpg_is_ticked(view, scene, BOX_CONTINUOUS) != world->continuous) << BOX_CONTINUOUS;
    view->last_sent = sent & ~view->last_sent;
    wanted.actions[ACTION_INVINCIBLE] = view->last_sent >> BOX_INVINCIBLE & 1 ? ACTION_FULL : 0;
    wanted.actions[ACTION_CONTINUOUS] = view->last_sent >> BOX_CONTINUOUS & 1 ? ACTION_FULL : 0;
    return wanted;
}

static void events(void *self, const Scene *scene, const Events *happened) {
    RpgView *view = self;
    const Rpg *world = scene->current;
    view->shake *= 0.86f;
    flights_land(&view->flights, scene->seconds);
    view->about_growth = lerp(view->about_growth, view->about_hovered ? 1 : 0, 0.25f);
    if (scene->phase == PHASE_TITLE)
        rpg_step_brawl(view, scene);
    if (scene->phase == PHASE_OVER && scene->phase_seconds >= ENDING_DELAY && !view->ending_heard) {
        view->ending_heard = true;
        rpg_play(view, world->outcome == OUTCOME_WON ? "victory" : "game_over",
                 rect_centre(SCREEN));
    }
    for (int i = 0; i < happened->count; i++)
        rpg_react(view, scene, &happened->items[i]);
    if (scene->phase == PHASE_PLAYING)
        rpg_follow_cast(view, scene);
}

static void draw(void *self, const Scene *scene) {
    RpgView *view = self;
    Gfx *gfx = view->desc.gfx;
    if (scene->preview) {
        gfx_enter_clip(gfx, scene->area);
        gfx_enter(gfx, rect_cover(scene->area, rect_size(SCREEN)), rect_size(SCREEN));
    } else {
        const Layout *layout = rpg_layout(scene->area);
        gfx_fill(gfx, scene->area, PAGE);
        gfx_enter(gfx, rect_fit(scene->area, layout->size), layout->size);
        rpg_draw_page(view, scene, layout);
        rpg_draw_readouts(view, scene, layout);
        rpg_draw_controls(view, scene, layout);
        gfx_enter(gfx, layout->field, rect_size(SCREEN));
    }
    if (scene->phase == PHASE_TITLE)
        rpg_draw_title(view, scene);
    else
        rpg_draw_field(view, scene);
    gfx_leave(gfx);
    if (!scene->preview)
        rpg_draw_flights(view, scene, rpg_layout(scene->area));
    gfx_leave(gfx);
}

// The title scene shows these four too.
static bool is_opening(const void *observation) {
    const Rpg *world = observation;
    for (int i = 0; i < world->enemy_count; i++) {
        if (world->enemies[i].kind >= (Kind)BRAWLER_COUNT)
            return false;
    }
    return true;
}

static const Bindings DEFAULT_BINDINGS = {
    .game = "rpg",
    .count = COMMON_ACTION_COUNT + BOX_COUNT + 1,
    .rows =
        {
            {"left", {{KEY_LEFT, KEY_A}, {0}, {PAD_STICK_LEFT, PAD_LEFT}, {TOUCH_THUMB_LEFT}}},
            {"right", {{KEY_RIGHT, KEY_D}, {0}, {PAD_STICK_RIGHT, PAD_RIGHT}, {TOUCH_THUMB_RIGHT}}},
            {"up", {{KEY_UP, KEY_W}, {0}, {PAD_STICK_UP, PAD_UP}, {TOUCH_THUMB_UP}}},
            {"down", {{KEY_DOWN, KEY_S}, {0}, {PAD_STICK_DOWN, PAD_DOWN}, {TOUCH_THUMB_DOWN}}},
            {"fire", {{KEY_SPACE}, {0}, {PAD_A, PAD_X}, {TOUCH_BUTTON}}},
            {"invincible", {{KEY_I}, {0}, {PAD_LEFT_BUMPER}}},
            {"continuous", {{KEY_K}, {0}, {PAD_RIGHT_BUMPER}}},
            {"effects", {{KEY_N}, {0}, {PAD_Y}}},
            {"music", {{KEY_M}, {0}, {PAD_RIGHT_CLICK}}},
            {"pause", {{KEY_P}, {0}, {PAD_BACK}}},
        },
};

const View RPG_VIEW = {
    .bindings = &DEFAULT_BINDINGS,
    .touch = {THUMB_PAD, .button_count = 1, .scene_shape = {8, 5}},
    .scores_unfinished = true,
    .is_opening = is_opening,
    .open = open_view,
    .close = close_view,
    .begin = begin,
    .command = command,
    .events = events,
    .draw = draw,
    .menus = rpg_menus,
};
