// Music, and effects as the nearest pane hears them.

#include "games/brawl/view/view.h"

static const float EARSHOT = 1300;

void sounds_play(const BrawlView *view, const char *effect) {
    speaker_play(view->desc.speaker, view->desc.sounds, effect, (Playing){0});
}

// It comes from the side of the screen on which it is seen.
void sounds_play_at(BrawlView *view, const Scene *scene, const char *effect, Vec2 position) {
    Split split = panes_split(view, scene);
    float nearest = EARSHOT;
    float across = 0;
    for (const Pane *pane = split.panes; pane < split.panes + split.count; pane++) {
        float distance = vec2_distance(rect_centre(pane->seen), position);
        if (distance >= nearest)
            continue;
        nearest = distance;
        float x = rect_point(pane->area, (position.x - pane->seen.x) / pane->seen.width, 0).x;
        across = (x - scene->area.x) / scene->area.width;
    }
    if (nearest < EARSHOT)
        speaker_play(view->desc.speaker, view->desc.sounds, effect,
                     (Playing){.pan = clamp(1.4f * across - 0.7f, -0.8f, 0.8f),
                               .semitones = rng_between(&view->rng, -0.7f, 0.7f),
                               .decibels = -max_float(nearest - 450, 0) / 50});
}

static const char *music_for(const Scene *scene) {
    const Brawl *world = sight_of(scene, 0);
    if (scene->phase != PHASE_PLAYING)
        return scene->phase == PHASE_TITLE ? "title" : "victory";
    if (world->stage == STAGE_FIGHT)
        return brawl_count_alive(world) == 2 && world->storm.stage >= 2 ? "showdown" : "battle";
    return world->stage == STAGE_YARD ? "yard" : NULL;
}

static void count_stars(const BrawlView *view, const Brawl *world) {
    static const float SCALE[] = {0, 2, 4, 7, 9, 12};
    int ticks = world->stage_tick - TALLY_DELAY;
    int star = ticks / TALLY_BEAT - 1;
    bool is_due = false;
    for (int seat = 0; seat < MAX_SEATS; seat++)
        is_due |= star >= 0 && star < world->players[seat].round_stars;
    if (is_due && ticks % TALLY_BEAT == 0)
        speaker_play(view->desc.speaker, view->desc.sounds, "star",
                     (Playing){.semitones = SCALE[star % COUNT_OF(SCALE)]});
}

static void hear_vents(BrawlView *view, const Scene *scene) {
    const Spots *vents = &((const Island *)scene->given.content)->plan.spots[SPOT_VENT];
    for (int vent = 0; vent < vents->count; vent++) {
        int age = brawl_vent_age(sight_of(scene, 0), scene->given.tuning, vent);
        if (age == VENT_WARNING / 4 || age == VENT_WARNING)
            sounds_play_at(view, scene, age == VENT_WARNING ? "vent" : "vent_warn",
                           vents->at[vent]);
    }
}

void sounds_follow(BrawlView *view, const Scene *scene) {
    const Brawl *world = sight_of(scene, 0);
    speaker_play_music(view->desc.speaker, view->desc.sounds, music_for(scene));
    if (world->stage == STAGE_COUNTDOWN && world->stage_tick % TICKS_PER_SECOND == 1)
        sounds_play(view, "count");
    if (world->stage == STAGE_FIGHT && world->stage_tick == 0)
        sounds_play(view, "fight");
    if (world->stage == STAGE_FIGHT)
        hear_vents(view, scene);
    if (world->stage == STAGE_TALLY)
        count_stars(view, world);
}
