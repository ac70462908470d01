// Which picture each character shows, and where.

#include "games/rpg/view/view.h"

#include <stdio.h>

static const float JUMP_HEIGHT = 13;
static const float FLYING_HEIGHT = 5;

// Anything further than this in one tick has not walked there.
static const float LONGEST_STRIDE = 16;

void rpg_add_figure(Figures *figures, Figure figure) {
    if (figures->count == FIGURE_CAPACITY)
        return;
    float feet = figure.position.y + (figure.large ? 8.0f : 0.0f);
    int at = figures->count++;
    for (; at > 0; at--) {
        const Figure *before = &figures->items[at - 1];
        if (before->position.y + (before->large ? 8.0f : 0.0f) <= feet)
            break;
        figures->items[at] = *before;
    }
    figures->items[at] = figure;
}

// The clip NAME_up, NAME_down or NAME_side.
static Phrase facing_clip(const char *name, Facing facing) {
    static const char *const SIDES[FACING_COUNT] = {"side", "side", "up", "down"};
    Phrase clip;
    snprintf(clip.text, sizeof clip.text, "%s_%s", name, SIDES[facing]);
    return clip;
}

static const struct {
    float frames_a_second;
    bool faces_four_ways;
    const char *warning; // a clip of its own, if it has one
} LOOKS[ENEMY_KIND_COUNT] = {
    [KIND_TEKTITE] = {.frames_a_second = 3},
    [KIND_KEESE] = {.frames_a_second = 12},
    [KIND_GIBDO] = {.frames_a_second = 4.5f, .faces_four_ways = true},
    [KIND_STALFOS] = {.frames_a_second = 9, .faces_four_ways = true},
    [KIND_DODONGO] = {.frames_a_second = 10},
    [KIND_ARMOS] = {.frames_a_second = 11},
    [KIND_WIZZROBE] = {.frames_a_second = 12, .faces_four_ways = true, .warning = "wizzrobe_cast"},
    [KIND_DARKNUT] = {.frames_a_second = 14},
    [KIND_AQUAMENTUS] = {.frames_a_second = 8},
    [KIND_MOBLIN] = {.frames_a_second = 8, .faces_four_ways = true, .warning = "moblin_roar"},
};

static const Sprite *enemy_sprite(const RpgView *view, const Scene *scene, const Enemy *enemy,
                                  bool moving) {
    const RpgTuning *tuning = scene->given.tuning;
    const char *name = RPG_KIND_NAMES[enemy->kind];
    int frame = beat(scene, LOOKS[enemy->kind].frames_a_second);
    bool warns = enemy->mode == MODE_WARNING;
    if (warns && LOOKS[enemy->kind].warning)
        return atlas_frame(&view->atlas, LOOKS[enemy->kind].warning, beat(scene, 5));
    if (enemy->kind == KIND_TEKTITE)
        return atlas_frame(&view->atlas, name,
                           warns                        ? 2
                           : enemy->mode == MODE_MOVING ? 3
                                                        : frame % 2);
    if (enemy->kind == KIND_ARMOS && enemy->mode <= MODE_RESTING)
        return atlas_frame(&view->atlas, "armos_asleep", 0);
    if (enemy->kind == KIND_MOBLIN && enemy->life <= tuning->moblin.flees_at)
        return atlas_frame(&view->atlas, "moblin_scared", frame);

    // One that is about to charge runs on the spot.
    frame = moving || warns || enemy->kind == KIND_KEESE ? frame : 0;
    if (LOOKS[enemy->kind].faces_four_ways)
        return atlas_frame(&view->atlas, facing_clip(name, facing_of(enemy->heading)).text, frame);
    return atlas_frame(&view->atlas, name, frame);
}

Figure rpg_enemy_figure(const RpgView *view, const Scene *scene, const Enemy *enemy, bool moving) {
    bool turns = LOOKS[enemy->kind].faces_four_ways ? facing_of(enemy->heading) == FACING_LEFT
                                                    : enemy->heading.x < 0;
    bool has_sides = LOOKS[enemy->kind].faces_four_ways || enemy->kind == KIND_DODONGO ||
                     enemy->kind == KIND_AQUAMENTUS;
    Figure figure = {
        .sprite = enemy_sprite(view, scene, enemy, moving),
        .position = enemy->position,
        .mirrored = turns && has_sides,
        .large = enemy->kind == KIND_MOBLIN,
        .tint = colour_mix(WHITE, SCARLET, fading(scene, view->hit_at[enemy->kind], 0.35f)),
        .flash = fading(scene, view->flashed_at[enemy->kind], 0.15f) * scene->comfort.flashes,
    };
    if (enemy->kind == KIND_KEESE)
        figure.lift = FLYING_HEIGHT + 1.5f * swing(scene, 2, 0);
    if (enemy->kind == KIND_TEKTITE && enemy->mode == MODE_MOVING) {
        float left = clamp(
            ((float)enemy->timer + 1 - scene->blend) / (float)max_int(enemy->duration, 1), 0, 1);
        figure.lift = JUMP_HEIGHT * 4 * left * (1 - left);
    }
    return figure;
}

static Vec2 between(const Scene *scene, Vec2 before, Vec2 now) {
    return vec2_distance(before, now) < LONGEST_STRIDE ? vec2_lerp(before, now, scene->blend) : now;
}

static void add_enemy(const RpgView *view, const Scene *scene, const Enemy *enemy,
                      Figures *figures) {
    const Rpg *before = scene->previous;
    Vec2 last = enemy->position;
    for (int i = 0; i < before->enemy_count; i++)
        last = before->enemies[i].id == enemy->id ? before->enemies[i].position : last;
    // It steps out of its smoke half way through arriving.
    if (enemy->mode == MODE_ARRIVING && enemy->timer > ARRIVAL_TICKS / 2)
        return;
    Figure figure = rpg_enemy_figure(view, scene, enemy, vec2_distance(last, enemy->position) > 0);
    figure.position = between(scene, last, enemy->position);
    const Rpg *world = scene->current;
    if (scene->phase == PHASE_OVER && world->outcome == OUTCOME_WON)
        figure.tint = colour_fade(WHITE, 1 - (float)scene->phase_seconds);
    rpg_add_figure(figures, figure);
}

static const Sprite *link_sprite(const RpgView *view, const Scene *scene, bool walking) {
    const Rpg *world = scene->current;
    const Link *link = &world->link;
    if (scene->phase == PHASE_OVER && world->outcome == OUTCOME_LOST)
        return rpg_frame_at(view, "link_death", (float)scene->phase_seconds / 1.6f);
    if (scene->phase == PHASE_OVER && scene->phase_seconds > 0.2)
        return atlas_frame(&view->atlas, "link_cheer", beat(scene, 4));
    if (link->swing > 0) {
        // The arc is on show for exactly as long as it cuts.
        int age = SWING_TICKS - link->swing;
        int frame = age < 2 ? 0 : age < SHARP_TICKS ? 1 : 2;
        return atlas_frame(&view->atlas, facing_clip("link_swing", link->facing).text, frame);
    }
    if (link->recoil_ticks > 0)
        return atlas_frame(&view->atlas, "link_hurt", 0);
    return atlas_frame(&view->atlas, facing_clip("link_walk", link->facing).text,
                       walking ? beat(scene, 11) : 0);
}

static Figure link_figure(const RpgView *view, const Scene *scene) {
    const Rpg *before = scene->previous;
    const Rpg *world = scene->current;
    const Link *link = &world->link;
    bool walking = world->scroll > 0 || vec2_distance(before->link.position, link->position) > 0;
    Figure figure = {
        .sprite = link_sprite(view, scene, walking),
        .position = between(scene, before->link.position, link->position),
        .mirrored = link->facing == FACING_LEFT,
        .tint = colour_mix(WHITE, SCARLET, fading(scene, view->hit_at[KIND_LINK], 0.5f)),
    };
    // While he is safe he is faint, with a slow pulse where other games would blink.
    if (link->safety > 0 && scene->phase == PHASE_PLAYING)
        figure.tint = colour_fade(figure.tint, 0.7f + 0.15f * swing(scene, 2.5f, 0));
    // During a scroll he walks the last step from the old screen's edge to the new one's.
    float left = max_float((float)world->scroll - scene->blend, 0) / SCROLL_TICKS;
    figure.position = vec2_advance(figure.position, facing_vector(link->facing), -14 * left);
    return figure;
}

void rpg_add_cast(const RpgView *view, const Scene *scene, Figures *figures) {
    const Rpg *world = scene->current;
    for (const Heart *heart = world->hearts; heart < world->hearts + world->heart_count; heart++)
        rpg_add_figure(figures, (Figure){atlas_frame(&view->atlas, RPG_KIND_NAMES[heart->kind], 0),
                                         heart->position,
                                         .lift = 1.5f + 1.5f * swing(scene, 0.9f, (float)heart->id),
                                         .tint = WHITE});
    for (int i = 0; i < world->enemy_count; i++)
        add_enemy(view, scene, &world->enemies[i], figures);
    rpg_add_figure(figures, link_figure(view, scene));
}
