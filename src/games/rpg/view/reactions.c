// The sight and sound of each event.

#include "games/rpg/view/view.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    RpgView *view;
    const Scene *scene;
    const Event *event;
} Cue;

void rpg_add_effect(RpgView *view, const Scene *scene, Effect effect) {
    effect.born += scene->seconds;
    view->effects[view->next_effect] = effect;
    view->next_effect = (view->next_effect + 1) % EFFECT_CAPACITY;
}

void rpg_draw_effects(RpgView *view, const Scene *scene) {
    for (const Effect *effect = view->effects; effect < view->effects + EFFECT_CAPACITY; effect++) {
        float seconds = (float)(scene->seconds - effect->born);
        if (seconds < 0 || seconds >= effect->life)
            continue;
        float age = seconds / effect->life;
        if (effect->clip) {
            sprite_draw(view->desc.gfx, rpg_frame_at(view, effect->clip, age), effect->position, 1,
                        0, WHITE);
            continue;
        }
        Vec2 at = rpg_confine(vec2(effect->position.x, effect->position.y - 8 - 14 * age), 5);
        rpg_write(view, phrase_number(view->desc.words, "field.points", effect->number).text, at,
                  (Lettering){1, colour_fade(GOLD, 4 * (1 - age)), .align = ALIGN_CENTRE});
    }
}

static void show(Cue cue, const char *clip, float life) {
    rpg_add_effect(cue.view, cue.scene, (Effect){clip, .life = life, cue.event->position});
}

static void play(Cue cue, const char *effect) {
    rpg_play(cue.view, effect, cue.event->position);
}

static void fly(Cue cue, const char *sprite, int readout, double value) {
    Vec2 from = vec2(cue.event->position.x / SCREEN_WIDTH, cue.event->position.y / SCREEN_HEIGHT);
    flights_launch(&cue.view->flights,
                   (Flight){atlas_find(&cue.view->atlas, sprite), 1, from, readout, .value = value},
                   cue.scene->seconds);
}

static void react_to_swing(Cue cue) {
    play(cue, "swing");
}

static void react_to_hit(Cue cue) {
    int kind = cue.event->kind;
    cue.view->hit_at[kind] = cue.scene->seconds;
    flash_is_due(&cue.view->flashed_at[kind], cue.scene->seconds);
    cue.view->shake += kind == KIND_LINK ? 1 : 0.3f;
    play(cue, kind == KIND_LINK ? "hurt" : kind == KIND_MOBLIN ? "moblin_hit" : "strike");
    show(cue, "spark", 0.18f);
}

static void react_to_kill(Cue cue) {
    char sound[32];
    snprintf(sound, sizeof sound, "%s_death", RPG_KIND_NAMES[cue.event->kind]);
    play(cue, sound);
    if (cue.event->kind == KIND_LINK)
        return;
    bool boss = cue.event->kind == KIND_MOBLIN;
    show(cue, boss ? "moblin_death" : "poof", boss ? 1.8f : 0.45f);
    cue.view->shake += boss ? 3 : 0;
    fly(cue, boss ? "crowned_skull" : "skull", READOUT_SCORE, cue.event->amount);
    rpg_add_effect(cue.view, cue.scene,
                   (Effect){NULL, .life = 0.8f, cue.event->position, (int)cue.event->amount});
}

static void react_to_pickup(Cue cue) {
    play(cue, RPG_KIND_NAMES[cue.event->kind]);
    const RpgTuning *tuning = cue.scene->given.tuning;
    int lacked = 2 * tuning->link.hearts - ((const Rpg *)cue.scene->previous)->link.health;
    fly(cue, RPG_KIND_NAMES[cue.event->kind], READOUT_HEALTH,
        clamp_int(lacked, 0, 2 * (int)cue.event->amount));
    for (Facing side = 0; side < FACING_COUNT; side++)
        rpg_add_effect(cue.view, cue.scene,
                       (Effect){"sparkle", 0.06 * (double)side, .life = 0.35f,
                                vec2_advance(cue.event->position, facing_vector(side), 8)});
}

static void react_to_warning(Cue cue) {
    static const char *const SOUNDS[ENEMY_KIND_COUNT] = {
        [KIND_TEKTITE] = "hop", [KIND_ARMOS] = "wake", [KIND_MOBLIN] = "moblin_roar"};
    play(cue, SOUNDS[cue.event->kind] ? SOUNDS[cue.event->kind] : "warn");
}

static void react_to_teleport(Cue cue) {
    play(cue, "teleport");
    show(cue, "appear", 0.35f);
    rpg_add_effect(cue.view, cue.scene, (Effect){"appear", .life = 0.35f, rect_centre(SCREEN)});
}

static void react_to_level(Cue cue) {
    memset(cue.view->effects, 0, sizeof cue.view->effects);
    cue.view->level_at = cue.scene->seconds;
    rpg_play(cue.view, "scroll", rect_centre(SCREEN));
}

static void react_to_clearing(Cue cue) {
    rpg_play(cue.view, "cleared", rect_centre(SCREEN));
}

void rpg_react(RpgView *view, const Scene *scene, const Event *event) {
    static void (*const REACT[EVENT_TYPE_COUNT])(Cue cue) = {
        [EVENT_SHOT] = react_to_swing,   [EVENT_HIT] = react_to_hit,
        [EVENT_KILL] = react_to_kill,    [EVENT_PICKUP] = react_to_pickup,
        [EVENT_WARN] = react_to_warning, [EVENT_TELEPORT] = react_to_teleport,
        [EVENT_LEVEL] = react_to_level,  [EVENT_CLEARED] = react_to_clearing,
    };
    if (REACT[event->type])
        REACT[event->type]((Cue){view, scene, event});
}

void rpg_follow_cast(RpgView *view, const Scene *scene) {
    const Rpg *world = scene->current;
    for (const Enemy *enemy = world->enemies; enemy < world->enemies + world->enemy_count;
         enemy++) {
        Vec2 feet = vec2(enemy->position.x, enemy->position.y + enemy_radius(enemy->kind));
        bool lands = enemy->kind == KIND_TEKTITE && enemy->mode == MODE_MOVING && enemy->timer == 1;
        if (lands || (enemy->mode == MODE_CHARGING && world->tick % 6 == 0))
            rpg_add_effect(view, scene,
                           (Effect){"dust", .life = 0.35f,
                                    vec2_advance(feet, enemy->heading, lands ? 0 : -8)});
        if (enemy->mode != MODE_ARRIVING || enemy->timer != ARRIVAL_TICKS - 1)
            continue;
        rpg_add_effect(view, scene, (Effect){"appear", .life = 0.5f, enemy->position});
        if (enemy == world->enemies || enemy->kind == KIND_MOBLIN)
            rpg_play(view, enemy->kind == KIND_MOBLIN ? "moblin_roar" : "appear", enemy->position);
    }
}
