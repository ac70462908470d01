// What changes in a champion from tick to tick without an event: steps, charge and meters.

#include "games/brawl/view/view.h"

static const float STRIDE_LENGTH = 118;

static void step(BrawlView *view, const Scene *scene, int seat) {
    const Fighter *fighter = fighter_of(scene, seat);
    bool in_cover = island_cell(scene->given.content, fighter->position).is_cover;
    Particle dust = {paint_find(view, in_cover ? "leaf" : "puff"),
                     .frames = in_cover ? 1 : 4,
                     .position = raised(fighter->position, in_cover ? 70 : 4),
                     .drift = raised(vec2_scale(fighter->velocity, -4), 10),
                     .size = in_cover ? 1.2f : 0.55f,
                     .colour = colour_fade(fighter->is_slowed ? VIOLET : WHITE, 0.75f),
                     .life = 0.35f,
                     .secret_of = seat + 1};
    dust.position = vec2_advance(dust.position, fighter->velocity, -5);
    if (fighter->invisible == 0)
        particles_add(view, scene, dust);
    if (sight_of(scene, 0)->players[seat].is_person)
        sounds_play_at(view, scene, in_cover ? "rustle" : "step", fighter->position);
}

static void follow_hands(BrawlView *view, const Scene *scene, int seat) {
    enum { NO_LONGER_A_TAP = 8 };
    const BrawlTuning *tuning = scene->given.tuning;
    const Fighter *now = fighter_of(scene, seat);
    const Fighter *before = fighter_before(scene, seat);
    bool is_person = sight_of(scene, 0)->players[seat].is_person;
    if (now->is_shielding && !before->is_shielding)
        sounds_play_at(view, scene, "shield_up", now->position);
    if (is_person && now->charge == NO_LONGER_A_TAP && before->charge < now->charge)
        sounds_play_at(view, scene, "charging", now->position);
    if (brawl_charge(now, tuning) == 1 && brawl_charge(before, tuning) < 1) {
        if (is_person)
            sounds_play_at(view, scene, "charged", now->position);
        particles_add(view, scene,
                      (Particle){paint_find(view, "hoop"), .position = raised(now->position, 56),
                                 .size = 1, .growth = -0.7f, .colour = WHITE, .life = 0.2f,
                                 .secret_of = seat + 1});
    }
    for (Ability ability = 0; ability < ABILITY_COUNT; ability++) {
        float need = tuning->meters.needs[ability];
        if (now->meters[ability] < need || before->meters[ability] >= need)
            continue;
        view->acting[seat].filled_at[ability] = scene->seconds;
        if (is_person && sight_of(scene, 0)->stage == STAGE_FIGHT)
            sounds_play(view, ability == ABILITY_SPECIAL ? "special_ready" : "ultimate_ready");
    }
}

void acting_follow(BrawlView *view, const Scene *scene, int seat) {
    const Fighter *fighter = fighter_of(scene, seat);
    Acting *acting = &view->acting[seat];
    if (fading(scene, acting->hurt_at, 0.45f) == 0)
        acting->shown_health -= 2;
    acting->shown_health = max_float(acting->shown_health, (float)fighter->health);
    if (!is_alive(fighter) || scene->phase != PHASE_PLAYING)
        return;

    float stride = acting->stride + min_float(vec2_length(fighter->velocity) / STRIDE_LENGTH, 0.1f);
    if ((int)(2 * stride) > (int)(2 * acting->stride))
        step(view, scene, seat);
    acting->stride = stride - floorf(stride);
    if (fighter->is_dashing)
        particles_add(view, scene,
                      (Particle){paint_find(view, "ghost"),
                                 .position = raised(fighter->position, 50), .size = 1.3f,
                                 .growth = -1, .colour = colour_fade(LIME, 0.7f), .life = 0.4f});
    follow_hands(view, scene, seat);
}
