// The sound, sparks, shake and rumble with which each event is answered.

#include "games/brawl/view/view.h"

#include "base/text.h"

#include <stdio.h>

static void jolt(BrawlView *view, const Scene *scene, int seat, float strength) {
    const Seat *own = &view->seats[seat];
    for (Camera *camera = view->cameras; camera < view->cameras + MAX_SEATS; camera++)
        camera->shake += camera->subject == seat ? strength : 0;
    if (!scene->is_played || !own->is_taken || own->pad == NO_PAD)
        return;
    const Pad *pad = &view->desc.input->pads.seats[own->pad];
    if (pad->plugged)
        platform_rumble(pad->device, strength, 0.08f + 0.25f * strength);
}

static void say(BrawlView *view, const Scene *scene, const char *text, Particle particle) {
    text_copy(particle.text, sizeof particle.text, text_of(text));
    particle.drift = vec2(rng_between(&view->rng, -30, 30), -60);
    particle.life = 0.9f;
    particles_add(view, scene, particle);
}

static void wave(BrawlView *view, const Scene *scene, Vec2 at, float radius, Colour colour) {
    particles_add(view, scene,
                  (Particle){paint_find(view, "hoop"), .position = at, .size = 0.2f,
                             .growth = radius / 100 - 0.2f, .colour = colour, .life = 0.35f});
}

static void scatter(BrawlView *view, const Scene *scene, const char *sprite, Vec2 at, Colour colour,
                    int count) {
    particles_burst(view, scene,
                    (Particle){paint_find(view, sprite), atlas_frame_count(&view->sprites, sprite),
                               .position = at, .fall = 16, .size = 1.2f, .growth = -0.3f,
                               .colour = colour, .life = 0.45f},
                    count, 30 + 9 * (float)count);
}

static void hit(BrawlView *view, const Scene *scene, const Event *event) {
    const BrawlTuning *tuning = scene->given.tuning;
    Acting *acting = &view->acting[event->seat - 1];
    Vec2 chest = raised(event->position, CHEST_HEIGHT + 10);
    float weight =
        min_float((float)event->amount / (float)max_int(tuning->attack.charged_damage, 1), 1);
    bool adds_up = fading(scene, acting->hurt_at, 0.22f) > 0;
    acting->wounds = (adds_up ? acting->wounds : 0) + (int)event->amount;
    if (adds_up)
        view->particles[acting->wounds_particle].life = 0;
    acting->hurt_at = scene->seconds;
    flash_is_due(&acting->flashed_at, scene->seconds);
    jolt(view, scene, event->seat - 1, 0.2f + 0.6f * weight);
    const char *blow = weight > 0.7f ? "heavy_hit" : "hit";
    const char *harm = event->by == KIND_STORM ? "zap" : "burn";
    sounds_play_at(view, scene, event->by_seat > 0 ? blow : harm, event->position);
    if (event->by_seat > 0)
        particles_add(view, scene,
                      (Particle){paint_find(view, "burst"), .position = chest, .size = 0.5f,
                                 .growth = 0.5f + weight, .angle = rng_between(&view->rng, 0, TAU),
                                 .colour = WHITE, .life = 0.18f});
    scatter(view, scene, "sparkle", chest, event->by == KIND_STORM ? PINK : GOLD,
            3 + (int)(5 * weight));
    acting->wounds_particle = view->next_particle;
    say(view, scene, phrase_of_number(-acting->wounds).text,
        (Particle){.position = vec2(chest.x + 110, chest.y - 40),
                   .size = 20 + 12 * weight,
                   .colour = weight == 1 ? GOLD : WHITE});
}

static void knock_out(BrawlView *view, const Scene *scene, const Event *event) {
    Vec2 chest = raised(event->position, CHEST_HEIGHT);
    view->acting[event->seat - 1].died_at = scene->seconds;
    jolt(view, scene, event->seat - 1, 1);
    sounds_play(view, "kill");
    wave(view, scene, chest, 230, SEAT_COLOURS[event->seat - 1]);
    scatter(view, scene, "puff", chest, WHITE, 10);
    scatter(view, scene, "sparkle", chest, SEAT_COLOURS[event->seat - 1], 14);
    if (event->amount == 0)
        return;
    jolt(view, scene, event->by_seat - 1, 0.4f);
    particles_add(
        view, scene,
        (Particle){paint_find(view, "star"),
                   .position = raised(fighter_of(scene, event->by_seat - 1)->position, 270),
                   .drift = {0, -60}, .size = 0.6f, .growth = 1, .colour = WHITE, .life = 1.1f,
                   .secret_of = event->by_seat});
}

static void use_ability(BrawlView *view, const Scene *scene, const Event *event) {
    bool is_special = event->name == BRAWL_ABILITY_NAMES[ABILITY_SPECIAL];
    Vec2 chest = raised(event->position, CHEST_HEIGHT);
    char sound[32];
    snprintf(sound, sizeof sound, "%s_%s", BRAWL_KIND_NAMES[event->kind], event->name);
    view->acting[event->seat - 1].cast_at = scene->seconds;
    jolt(view, scene, event->seat - 1, 0.3f);
    wave(view, scene, chest, 150, SEAT_COLOURS[event->seat - 1]);
    if (event->kind == KIND_KRAM && is_special) {
        // It reaches everyone, wherever they are.
        sounds_play(view, sound);
        wave(view, scene, chest, 420, PINK);
        particles_burst(view, scene,
                        (Particle){paint_find(view, "swirl"), .position = raised(chest, 50),
                                   .size = 0.4f, .growth = 0.8f, .spin = 6, .colour = WHITE,
                                   .life = 0.5f},
                        6, 320);
        return;
    }
    sounds_play_at(view, scene, sound, event->position);
    if (event->kind == KIND_LUAR && !is_special)
        scatter(view, scene, "puff", chest, PALE, 9);
}

static void expire(BrawlView *view, const Scene *scene, const Event *event) {
    const BrawlTuning *tuning = scene->given.tuning;
    Vec2 chest = raised(event->position, CHEST_HEIGHT);
    const char *sound = "thud";
    switch (event->kind) {
    case KIND_DASH:
        sound = "blast";
        jolt(view, scene, event->seat - 1, 0.6f);
        wave(view, scene, event->position, tuning->usollip.blast_radius, LIME);
        scatter(view, scene, "ghost", chest, LIME, 12);
        break;
    case KIND_SHIELD:
        sound = "shield_break";
        scatter(view, scene, "sparkle", chest, SKY, 12);
        break;
    case KIND_RAGE:
    case KIND_LUAR:
        sound = event->kind == KIND_RAGE ? "expire" : "reappear";
        break;
    default:
        scatter(view, scene, event->kind == KIND_INK ? "drop" : "sparkle", chest,
                event->kind == KIND_INK ? VIOLET : WHITE, 3);
    }
    sounds_play_at(view, scene, sound, event->position);
}

static void pick_up(BrawlView *view, const Scene *scene, const Event *event) {
    const char *name = BRAWL_KIND_NAMES[event->kind];
    sounds_play_at(view, scene, name, event->position);
    scatter(view, scene, "sparkle", raised(event->position, 52), GOLD, 10);
    say(view, scene, word_in(view->desc.words, "power_ups", name),
        (Particle){.position = raised(event->position, 90), .size = 26, .colour = GOLD});
}

void react(BrawlView *view, const Scene *scene, const Event *event) {
    switch (event->type) {
    case EVENT_SHOT:
        view->acting[event->seat - 1].threw_at = scene->seconds;
        sounds_play_at(view, scene, BRAWL_KIND_NAMES[weapon_of((Kind)event->by)], event->position);
        break;
    case EVENT_HIT:
        hit(view, scene, event);
        break;
    case EVENT_BLOCK:
        view->acting[event->seat - 1].blocked_at = scene->seconds;
        jolt(view, scene, event->seat - 1, 0.15f);
        sounds_play_at(view, scene, event->kind == KIND_SHIELD ? "block" : "reflect",
                       event->position);
        break;
    case EVENT_KILL:
        knock_out(view, scene, event);
        break;
    case EVENT_ABILITY:
        use_ability(view, scene, event);
        break;
    case EVENT_EXPIRE:
        expire(view, scene, event);
        break;
    case EVENT_PICKUP:
        pick_up(view, scene, event);
        break;
    case EVENT_SPAWN:
        sounds_play_at(view, scene, event->seat > 0 ? "pick" : "spawn", event->position);
        scatter(view, scene, "puff", raised(event->position, CHEST_HEIGHT), WHITE, 7);
        break;
    case EVENT_WARN:
        sounds_play(view, "storm");
        break;
    case EVENT_ROUND_END:
        sounds_play(view, event->seat > 0 ? "round_won" : "round_drawn");
        break;
    default:
        break;
    }
}
